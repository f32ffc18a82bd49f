"""Gathers a spec's `worksheets` into the pupils' pages, the teacher's pages and their records."""

import string
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from deckgen import workers
from deckgen.artwork.pictures.emoji import emoji_credit
from deckgen.cards.deck import Deck
from deckgen.errors import Problems, under_key
from deckgen.messages import Message
from deckgen.pages.frame import PageContext, finish, left_blank
from deckgen.pages.strips import Paginator
from deckgen.scene import Page
from deckgen.spec.sheets import SheetSection
from deckgen.worksheets import WORKSHEET_TYPES
from deckgen.worksheets.lesson_plan import plan_pages
from deckgen.worksheets.worksheet import Bound


@dataclass
class Handouts:
    """`versions` has, for each letter, the pages that a pupil with that version gets.

    `two_sided` has the numbers of the pages that are to be printed back to back.
    """

    pages: list[Page] = field(default_factory=list)
    answers: list[Page] = field(default_factory=list)
    records: list[dict[str, Any]] = field(default_factory=list)
    credits: list[str] = field(default_factory=list)
    versions: dict[str, list[Page]] = field(default_factory=dict)
    two_sided: list[int] = field(default_factory=list)
    messages: list[Message] = field(default_factory=list)


@workers.kept()
def make_handouts(
    sheets: Sequence[SheetSection],
    deck: Deck | None,
    whole: PageContext,
    stage: Callable[[str], Callable[[int, int], None]],
) -> Handouts:
    whole = replace(whole, shown={})
    pages: list[Page] = []
    entries: list[list[Bound]] = [[] for _ in sheets]
    answers, problems = Paginator(), Problems()
    for index, version, seed in _versions(sheets, whole.seed):
        kind = WORKSHEET_TYPES[sheets[index].type]
        if not entries[index]:
            whole = replace(whole, first_seed=seed)
        if kind.two_sided and len(pages) % 2:
            pages.append(left_blank(whole))
        progress = stage(f"Worksheet {index + 1} of {len(sheets)} {version}".strip())
        context = replace(
            whole, seed=seed, version=version, first_page=len(pages) + 1, on_progress=progress
        )
        with problems.collect(), under_key(f"worksheets.{index}"):
            made = kind.make(sheets[index], deck, context)
            numbers = range(context.first_page, context.first_page + len(made.pages))
            answer_page = made.add_answers(answers)
            entries[index].append(Bound(sheets[index], version, made, numbers, answer_page))
            pages += made.pages
    problems.raise_if_any()

    plan = plan_pages(entries, deck, whole)
    owed = [credit for entry in entries for bound in entry for credit in bound.worksheet.credits]
    if for_titles := emoji_credit(whole.title, *(sheet.title for sheet in sheets)):
        owed.append(str(for_titles))
    credits = list(dict.fromkeys(owed))
    pages = finish(pages, whole, credits)
    handouts = Handouts(pages, finish([*plan, *answers.pages], whole, credits), credits=credits)
    for index, entry in enumerate(entries):
        handouts.records += [_record(bound, len(plan)) for bound in entry]
        for message in entry[0].worksheet.messages:
            handouts.messages.append(replace(message, key=f"worksheets.{index}"))
        if WORKSHEET_TYPES[sheets[index].type].two_sided:
            handouts.two_sided += [number for bound in entry for number in bound.pages]
    if (versions := max(map(len, entries), default=0)) > 1:
        for place, letter in enumerate(string.ascii_uppercase[:versions]):
            handouts.versions[letter] = _pages_of_version(entries, place, pages, whole)
    return handouts


def _versions(sheets: Sequence[SheetSection], seed: int) -> Iterator[tuple[int, str, int]]:
    """Each version's entry, letter and seed.

    They are counted by type, so that adding one worksheet leaves the others as they were. An
    entry that is given the spec's seed as its own keeps the questions that it had.
    """
    made: Counter[str] = Counter()
    for index, sheet in enumerate(sheets):
        for letter in string.ascii_uppercase[: sheet.versions]:
            made[sheet.type] += 1
            source = f"{seed if sheet.seed is None else sheet.seed} {sheet.type} {made[sheet.type]}"
            yield index, letter if sheet.versions > 1 else "", zlib.crc32(source.encode())


def _record(bound: Bound, plan_length: int) -> dict[str, Any]:
    return {
        "type": bound.sheet.type,
        "version": bound.version or None,
        "first_page": bound.pages[0] if bound.pages else None,
        "first_answer_page": bound.answer_page and bound.answer_page + plan_length,
    } | bound.worksheet.record


def _pages_of_version(
    entries: Sequence[Sequence[Bound]], version: int, pages: Sequence[Page], context: PageContext
) -> list[Page]:
    """The pages keep their numbers, by which the answers and the plan know them."""
    chosen: list[Page] = []
    for entry in entries:
        bound = entry[version % len(entry)]
        if WORKSHEET_TYPES[bound.sheet.type].two_sided and len(chosen) % 2:
            chosen.append(context.on_paper(left_blank(context).children))
        chosen += [pages[number - 1] for number in bound.pages]
    return chosen

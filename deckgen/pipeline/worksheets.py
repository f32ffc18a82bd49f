"""A spec's `worksheets` to the pupils' pages, the teacher's pages and their records."""

from __future__ import annotations

import string
import zlib
from collections import Counter
from dataclasses import dataclass, field, replace

from deckgen.cards.deck import Deck
from deckgen.errors import Problems, under_key
from deckgen.handouts.answer_book import AnswerBook
from deckgen.handouts.deck import DECK_WORKSHEETS
from deckgen.handouts.frame import Setting, Worksheet, finish
from deckgen.pipeline.choosing import Choice, bundled_choice
from deckgen.pipeline.planning import Plan
from deckgen.pipeline.record import Record
from deckgen.pipeline.reporting import Reporter
from deckgen.scene import Page
from deckgen.spec.sheets import SheetSection


@dataclass
class Handouts:
    pages: list[Page] = field(default_factory=list)
    answers: list[Page] = field(default_factory=list)
    records: list[Record] = field(default_factory=list)
    credits: list[str] = field(default_factory=list)


def make_handouts(plan: Plan, deck: Deck | None, reporter: Reporter) -> Handouts:
    handouts, answers, problems = Handouts(), AnswerBook(), Problems()
    made: Counter[str] = Counter()
    sheets = plan.spec.settings.worksheets
    for index, sheet in enumerate(sheets):
        for version in string.ascii_uppercase[: sheet.versions] if sheet.versions > 1 else [""]:
            made[sheet.type] += 1
            setting = replace(
                plan.setting,
                # By type, so that adding one worksheet leaves the others as they were.
                seed=zlib.crc32(f"{plan.setting.seed} {sheet.type} {made[sheet.type]}".encode()),
                version=version,
                first_page=len(handouts.pages) + 1,
                on_progress=reporter.stage(
                    f"Worksheet {index + 1} of {len(sheets)} {version}".strip()
                ),
            )
            with problems.collect(), under_key(f"worksheets.{index}"):
                worksheet = _make(sheet, deck, setting)
                record = {
                    "type": sheet.type,
                    "version": version or None,
                    "first_page": setting.first_page,
                    "first_answer_page": answers.add(worksheet),
                }
                handouts.records.append(record | worksheet.record)
                handouts.pages += worksheet.pages
                handouts.credits += [c for c in worksheet.credits if c not in handouts.credits]
    problems.raise_if_any()
    handouts.pages = finish(handouts.pages, plan.setting, handouts.credits)
    handouts.answers = finish(answers.pages, plan.setting, handouts.credits)
    return handouts


def stand_in_choice(plan: Plan) -> Choice | None:
    """A deck of bundled art, if the worksheets need one and the spec asks for none."""
    types = {sheet.type for sheet in plan.spec.settings.worksheets} & set(DECK_WORKSHEETS)
    if not types:
        return None
    twin = "twin-cube" in types and "find-the-match" not in types
    return bundled_choice("twin" if twin else "plane-13", plan.setting.language)


def _make(sheet: SheetSection, deck: Deck | None, setting: Setting) -> Worksheet:
    if sheet.type in DECK_WORKSHEETS:
        assert deck is not None
        return DECK_WORKSHEETS[sheet.type](sheet, deck, setting)
    from deckgen.handouts.sprouts import SPROUTS_WORKSHEETS  # brings SciPy, which is slow to load

    return SPROUTS_WORKSHEETS[sheet.type](sheet, setting)

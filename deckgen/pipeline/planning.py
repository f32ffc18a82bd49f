"""A spec to a plan: every choice and check that needs no picture decoded and no card laid out."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from deckgen.errors import DeckgenError, Problem, Problems, under_key
from deckgen.handouts.frame import TITLE, Setting
from deckgen.packing import CardShape
from deckgen.pipeline.choosing import Choice, choose_deck
from deckgen.pipeline.printing import check_printing
from deckgen.pipeline.reporting import Reporter
from deckgen.spec.card import CardSection
from deckgen.spec.loading import Spec
from deckgen.spec.settings import MAX_TITLE
from deckgen.spec.sheets import SheetSection
from deckgen.spec.sprouts_sheets import SPROUTS_SHEETS
from deckgen.text import Font, load_font, load_language, missing_characters, shape

_CORNER_RADIUS = 3.5


@dataclass(frozen=True)
class Plan:
    """`choice` is None when the spec asks only for worksheets."""

    spec: Spec
    setting: Setting
    shape: CardShape
    choice: Choice | None


@contextmanager
def located(spec: Spec) -> Iterator[None]:
    """Gives the problems raised inside their file and line in the spec."""
    try:
        yield
    except DeckgenError as error:
        raise spec.origin.error(*error.problems) from None


def make_plan(spec: Spec, reporter: Reporter) -> Plan:
    """Raises with all the problems that it finds, the spec's own included."""
    settings = spec.settings
    reporter.note(*spec.notes)
    reporter.warn(*spec.warnings)
    problems = Problems()
    problems.found += spec.problems
    language, font, choice = load_language("en"), None, None
    with problems.collect("language"):
        language = load_language(settings.language)
    with problems.collect("font"):
        font = load_font(spec.scope.resolve(settings.font)) if settings.font else None
    card = _card_shape(settings.card)
    if settings.asks_for_deck and spec.is_sound("symbols"):
        with problems.collect():
            choice = choose_deck(spec, language, reporter)
    if settings.asks_for_deck and spec.is_sound("card", "print"):
        with problems.collect("print"):
            check_printing(settings.print, card, spec.scope)
    if choice and spec.is_sound("design"):
        with problems.collect("print.only"):
            _check_card_numbers(settings.print.only or (), len(choice.design.cards))
    with problems.collect("title"):
        shape(settings.title or "", _title_fonts(font))
    for index, sheet in enumerate(settings.worksheets):
        with problems.collect(f"worksheets.{index}.title"):
            shape(sheet.title or "", _title_fonts(font))
    if any(isinstance(sheet, SPROUTS_SHEETS) for sheet in settings.worksheets):
        with problems.collect("worksheets"):
            _check_sprouts(settings.worksheets)
    with located(spec):
        problems.raise_if_any()
    title = (settings.title or "").strip() or _title_from(spec.name, font)
    setting = Setting(settings.print.page_size, language, title, settings.seed, font)
    return Plan(spec, setting, card, choice)


def _card_shape(section: CardSection) -> CardShape:
    rounded = section.shape in ("square", "rectangle")
    return CardShape(section.shape, *section.extent, _CORNER_RADIUS if rounded else 0)


def _check_sprouts(sheets: Sequence[SheetSection]) -> None:
    from deckgen.handouts import sprouts  # brings SciPy, which is slow to load

    problems = Problems()
    for index, sheet in enumerate(sheets):
        if isinstance(sheet, SPROUTS_SHEETS):
            with problems.collect(), under_key(f"worksheets.{index}"):
                sprouts.check_sprouts_sheet(sheet)
    problems.raise_if_any()
    sprouts.check_workload(sheets)


def _check_card_numbers(numbers: tuple[int, ...], cards: int) -> None:
    if max(numbers, default=0) > cards:
        what = f"there is no card {max(numbers)}"
        raise DeckgenError(Problem(what, f"The cards are numbered from 1 to {cards}."))


def _title_fonts(font: Font | None) -> tuple[Font, ...]:
    return (*TITLE.fonts, font) if font else TITLE.fonts


def _title_from(name: str, font: Font | None) -> str:
    """`holiday-photos` is "Holiday photos". A file's name is no reason to fail a build."""
    unprintable = missing_characters(name, _title_fonts(font))
    words = re.sub(r"[\s_-]+", " ", "".join(c for c in name if c not in unprintable)).strip()
    return (words[:1].upper() + words[1:MAX_TITLE]) or "deckgen"

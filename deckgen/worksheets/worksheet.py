"""Declares what a worksheet type provides, and the `Worksheet` that it makes."""

import importlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any, NamedTuple

from deckgen.cards.deck import Deck
from deckgen.messages import Message
from deckgen.pages.frame import PageContext
from deckgen.pages.strips import Paginator, Rows
from deckgen.scene import Page
from deckgen.spec.sheets import SheetSection

PAGE_SECONDS = 0.1  # to draw a page and write it as PDF and SVG


class Activity(NamedTuple):
    """Some pages, and their line in the teacher's plan. `ask` is a question for the class."""

    title: str
    minutes: int
    ask: str
    pages: Sequence[Page]


@dataclass(frozen=True)
class Worksheet:
    """One version of one entry under `worksheets`. `record` goes into NAME.json.

    Its answers are whole pages, or `answer_rows`, which may share a page with its neighbours'.
    """

    activities: Sequence[Activity]
    answers: list[Page] = field(default_factory=list)
    record: dict[str, Any] = field(default_factory=dict)
    credits: Sequence[str] = ()
    messages: Sequence[Message] = ()
    answer_rows: Rows | None = None

    @property
    def pages(self) -> list[Page]:
        return [page for activity in self.activities for page in activity.pages]

    def add_answers(self, book: Paginator) -> int | None:
        """Returns the number of the page on which they begin, if there are any."""
        return book.add_rows(self.answer_rows) if self.answer_rows else book.add_pages(self.answers)


class Bound(NamedTuple):
    """A worksheet among the others: its pages' numbers, and its first answer's after any plan."""

    sheet: SheetSection
    version: str
    worksheet: Worksheet
    pages: range
    answer_page: int | None

    def pages_of(self, activity: int) -> range:
        lengths = [len(each.pages) for each in self.worksheet.activities]
        return self.pages[sum(lengths[:activity]) :][: lengths[activity]]


@dataclass(frozen=True)
class Mode:
    """Says how the page's form changes once `option` is given.

    It `hides` some options and `shows` others. A list in `single` takes one item, this at first.
    """

    option: str
    hides: tuple[str, ...] = ()
    shows: tuple[str, ...] = ()
    single: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class WorksheetType:
    """`module`, in this package, has `make`, and `check` if it has anything to check.

    It is loaded when first used, because Sprouts brings SciPy, which is slow to load.
    A version takes about `seconds`, unless the options matter and the module has its own `cost`.
    `stand_in` names the design that suits it best, for a spec that asks for no deck.
    A `two_sided` one starts on the front of a sheet. One that `takes_spares` shows also the user's
    symbols that the deck has no room for.

    The page lists it under `heading`, offers to shuffle it if it `varies`, and follows its `modes`.
    """

    title: str
    module: str
    seconds: float = 2 * PAGE_SECONDS
    needs_deck: bool = False
    stand_in: str | None = None
    two_sided: bool = False
    takes_spares: bool = False
    is_written: bool = False  # pupils write its second side
    heading: str = "With the cards of your deck"
    varies: bool = True
    modes: tuple[Mode, ...] = ()

    @property
    def _code(self) -> ModuleType:
        return importlib.import_module(f"{__package__}.{self.module}")

    def check(self, sheet: SheetSection) -> None:
        """Raises DeckgenError, with keys relative to the entry, before anything is drawn."""
        if hasattr(self._code, "check"):
            self._code.check(sheet)

    def cost(self, sheet: SheetSection) -> float:
        """Rough seconds on one core, for all its versions.

        They come from the spec alone, never from a clock, so every machine accepts the same specs.
        """
        own = getattr(self._code, "cost", None)
        return float(own(sheet)) if own else self.seconds * sheet.versions

    def make(self, sheet: SheetSection, deck: Deck | None, context: PageContext) -> Worksheet:
        given = (sheet, deck, context) if self.needs_deck else (sheet, context)
        worksheet: Worksheet = self._code.make(*given)
        return worksheet


def own_record(
    names: Iterable[str],
    cards: Iterable[Iterable[int]],
    questions: Iterable[tuple[Iterable[int], Iterable[int]]],
) -> dict[str, Any]:
    """For a worksheet with its own small deck, which its questions index."""
    return {
        "symbols": [{"name": name} for name in names],
        "cards": [{"symbols": sorted(card)} for card in cards],
        "questions": [{"cards": list(asked), "answer": sorted(key)} for asked, key in questions],
    }

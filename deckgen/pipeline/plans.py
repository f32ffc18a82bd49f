"""Holds what has been chosen for a game and for each of its decks, for the later steps."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from deckgen.artwork.reading.sources import SymbolSource
from deckgen.artwork.sides import Sides
from deckgen.design import Design
from deckgen.errors import DeckgenError
from deckgen.outputs.printout import PrintJob
from deckgen.spec.reader import Spec
from deckgen.spec.sheets import SheetSection
from deckgen.worksheets import takes_spares


@dataclass(frozen=True)
class Choice:
    """`spares` are the user's own sound symbols for which the deck has no place."""

    design: Design
    sources: tuple[SymbolSource, ...]
    spares: tuple[SymbolSource, ...]
    sides: Sides

    def spares_for(self, sheets: Sequence[SheetSection]) -> tuple[SymbolSource, ...]:
        """The spares, if one of these worksheets wants them."""
        return self.spares if takes_spares(sheets) else ()


@dataclass(frozen=True, kw_only=True)
class Plan(PrintJob):
    """What a game and a deck both have."""

    spec: Spec
    worksheets: tuple[SheetSection, ...] = ()


@dataclass(frozen=True, kw_only=True)
class DeckPlan(Plan):
    """`piles` has each card's pile. `number` tells the decks of a set apart."""

    choice: Choice
    piles: tuple[int, ...] | None = None
    number: int | None = None

    @property
    def sources(self) -> tuple[SymbolSource, ...]:
        """The symbols to draw: those that are on paper already, as they were drawn there."""
        return self.revision.sources if self.revision else self.choice.sources

    @property
    def lost_cards(self) -> set[int] | None:
        """The indices of the cards in a reprint."""
        return {number - 1 for number in self.section.lost_cards} or None

    @property
    def back_count(self) -> int:
        """Each copy of each pile has a back of its own."""
        return self.section.copies * len(set(self.piles or [0]))


@dataclass(frozen=True, kw_only=True)
class GamePlan(Plan):
    """With no `decks`, the spec asks only for worksheets, which may show a `stand_in` deck."""

    decks: tuple[DeckPlan, ...]
    stand_in: DeckPlan | None = None

    @property
    def first(self) -> DeckPlan | None:
        """The deck that the game's own worksheets show."""
        return self.decks[0] if self.decks else self.stand_in

    @property
    def is_reprint(self) -> bool:
        return any(deck.lost_cards for deck in self.decks)


@contextmanager
def located(spec: Spec) -> Iterator[None]:
    """Gives the problems raised inside their file and line in the spec."""
    try:
        yield
    except DeckgenError as error:
        raise spec.origin.error(*error.problems) from None

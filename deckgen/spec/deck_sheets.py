"""Declares the worksheet types that are made from a deck, and the teacher's plan."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from deckgen.messages import worded
from deckgen.spec.fields import AnyCase, Invalid, Section
from deckgen.spec.sheets import SheetSection
from deckgen.spec.sides import SideName

MOST_SYMBOLS = 200  # on worksheets, with the spares
_TWO = Field(min_length=2, max_length=2)
TwoSides = Annotated[tuple[SideName, ...], _TWO]


class FindTheMatchSheet(SheetSection):
    """Rows of the deck's cards on which pupils find the shared symbols."""

    type: Literal["find-the-match"]
    pages: Annotated[int, Field(ge=1, le=50)] = 2
    """Fewer are made if the deck runs out of different questions."""
    task: Annotated[Literal["ring", "write", "both"], AnyCase] = "both"
    """Whether pupils ring the match, write its name, or do both."""
    sides: TwoSides | None = None
    """Ask only about matches between these two of the cards' sides."""


class MissingSymbolSheet(SheetSection):
    """A small deck with gaps, which can be filled in only one way."""

    type: Literal["missing-symbol"]
    level: Annotated[Literal["easy", "medium", "hard"], AnyCase] = "medium"
    """`easy` and `medium` are two puzzles of 7 cards; `hard` is one of 13."""


class BuildADeckSheet(SheetSection):
    """A guided path to the decks of 7 and 13 cards, and to why 8 symbols a card give 57."""

    type: Literal["build-a-deck"]


class TwinCubeSheet(SheetSection):
    """The puzzle of 8 cards and 28 symbols in which any three cards share exactly two."""

    type: Literal["twin-cube"]
    hints: bool = True
    """Add a page of hints in steps, and a page of cubes to work on."""


class Pairing(Section):
    """What the types share that set one side of each symbol against another."""

    type: str
    count: Annotated[int, Field(ge=3, le=MOST_SYMBOLS)] | None = None
    """Use just this many symbols, chosen at random."""
    sides: TwoSides | None = None
    """Which two, as in `[picture, German]`. Unless given, the side being taught and one more."""
    faces: Annotated[tuple[Annotated[int, Field(ge=1)], ...], _TWO] | None = None
    """As `sides`, but by each symbol's own order of faces, counted from 1: `[2, 3]`."""

    @model_validator(mode="after")
    def _one_way_of_choosing(self) -> Self:
        if self.sides and self.faces:
            raise Invalid("the sides are chosen twice", worded("Remove {faces}."), "faces")
        return self


class BingoSheet(Pairing, SheetSection):
    """A different board for each player, and the caller's list and slips."""

    type: Literal["bingo"]
    players: Annotated[int, Field(ge=1, le=40)] = 30
    """How many boards, up to 40."""
    grid: Annotated[int, Field(ge=2, le=5)] | None = None
    """Squares along a board's side, 2 to 5. Unless given, what suits the number of symbols."""
    free: bool = False
    """Give away the centre square, so that 24 symbols fill a `grid` of 5."""
    per_page: Annotated[int, Field(ge=1, le=4)] | None = None
    """Boards on a page: 1, 2 or 4. Unless given, 2, or 4 where the squares stay large."""

    @model_validator(mode="after")
    def _can_be_laid_out(self) -> Self:
        if self.free and self.grid in (2, 4):
            what = f"a board of {self.grid} × {self.grid} has no centre square"
            raise Invalid(what, worded("Set {grid} to 3 or 5."), "free")
        if self.per_page == 3:
            raise Invalid("a page does not cut into 3 boards", "Use 1, 2 or 4.", "per_page")
        return self


class JoinUpSheet(Pairing, SheetSection):
    """Two shuffled columns, to be joined with lines."""

    type: Literal["join-up"]
    per_page: Annotated[int, Field(ge=4, le=14)] | None = None
    """The most pairs on a page, 4 to 14. Unless given, 10, or 7 for beginners."""


class WriteInSheet(Pairing, SheetSection):
    """One side is shown, and pupils write the other. With versions, it is a test."""

    type: Literal["write-in"]
    help: Annotated[Literal["none", "bank", "first-letter", "trace"], AnyCase] = "none"
    """A bank of the answers, each answer's first letter, or pale letters to trace."""
    per_page: Annotated[int, Field(ge=1, le=24)] | None = None
    """The most questions on a page, up to 24. Unless given, what suits the answers."""


class CrosswordSheet(Pairing, SheetSection):
    """A crossword of the words, with another side for its clues."""

    type: Literal["crossword"]
    per_page: Annotated[int, Field(ge=4, le=16)] = 14
    """The most words in one puzzle, 4 to 16."""


class FlashcardsSheet(Pairing, SheetSection):
    """Cards with one face on each side. Printed one-sided, they are a pairs game."""

    type: Literal["flashcards"]
    per_page: Annotated[int, Field(ge=1, le=24)] | None = None
    """Cards on a sheet, 1 to 24. Unless given, 10 or 12."""


class DominoesSheet(Pairing, SheetSection):
    """Dominoes to cut out, which close into one loop only if every match is right."""

    type: Literal["dominoes"]


class LessonPlanSheet(SheetSection):
    """A page for the teacher: which pages make each lesson, and what to ask."""

    type: Literal["lesson-plan"]
    title: Annotated[str, Field(max_length=100)] | None = None
    """Names the lesson that starts here."""
    minutes: Annotated[int, Field(ge=10, le=240)] = 45
    """A lesson's length. What does not fit begins another lesson."""
    play: Annotated[int, Field(ge=0, le=60)] = 0
    """Minutes at the start for playing with the cards."""

    @model_validator(mode="after")
    def _one_version(self) -> Self:
        if self.versions > 1:
            cure = worded("Give {versions} to the worksheets instead.")
            raise Invalid("one plan covers every version", cure, "versions")
        return self

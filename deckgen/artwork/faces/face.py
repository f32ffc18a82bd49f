"""Declares what every kind of face answers, and what it is given to draw itself."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, MutableMapping
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import Any, ClassVar

from deckgen.artwork.drawing.masks import Art
from deckgen.artwork.formulas.amounts import Reading, amounts
from deckgen.artwork.formulas.times import times
from deckgen.artwork.pictures.file import PictureFile
from deckgen.artwork.sides import WORD, Side
from deckgen.artwork.symbol import FREE
from deckgen.messages import mention
from deckgen.scene import WHITE, Colour
from deckgen.spec.words import WordsSection
from deckgen.text import Font, bundled_font

ArtCache = MutableMapping[Any, Art]


@dataclass(frozen=True)
class ArtOptions:
    """`largest_mm` is about the biggest that any symbol will print. It turns up to `rotation`.

    Pictures found in `cache`, by content and options, are not decoded again.
    """

    largest_mm: float
    background: Colour = WHITE
    font: Font | None = None
    words: WordsSection = field(default_factory=WordsSection)
    cache: ArtCache = field(default_factory=dict)
    rotation: float = FREE

    @property
    def fonts(self) -> tuple[Font, ...]:
        return (*filter(None, [self.font]), bundled_font(bold=True))


@dataclass(frozen=True)
class Face(ABC):
    """One way in which a symbol shows on a card.

    `file` is the picture that it shows, if any. `cell` counts a symbol's words and pictures as
    they were written, so the faces that are drawn from one word share it.
    """

    name: str
    _: KW_ONLY
    file: PictureFile | None = None
    colour: Colour | None = None  # the ink that the user chose for it
    rival: str | None = None  # the symbol that has the picture which this word looked up
    max_angle: float = FREE
    cell: int = field(default=0, compare=False)
    sides: tuple[Side, ...] = field(default=(WORD,), compare=False)  # two, in the row `10, 10`

    # Its name in FACE_KINDS.
    kind: ClassVar[str]
    # Words are read, so the layout and the worksheets treat them apart from pictures.
    is_word: ClassVar[bool] = False
    # Whether it comes of seeking a word's picture, which may not have been found.
    is_looked_up: ClassVar[bool] = False
    # Whether a name such as `1/4` is a number to it, and not a note or a colour.
    may_be_number: ClassVar[bool] = True

    @classmethod
    @abstractmethod
    def read(cls, word: str, colour: Colour | None, language: str) -> Face:
        """Raises DeckgenError for a word that this kind cannot show."""

    @abstractmethod
    def draw(self, ink: Colour, options: ArtOptions) -> Art:
        """A face that has colours of its own ignores `ink`."""

    @abstractmethod
    def identities(self) -> Iterator[Hashable]:
        """What a player would know it by. Two faces that share one of these are the same."""

    @property
    def fingerprint(self) -> str:
        """What a reprint knows it by. Records hold a digest of this, so it must never change."""
        return f"{self.kind} {self.name}"

    @property
    def record(self) -> dict[str, Any]:
        """For NAME.json: how it is drawn, and from what text."""
        return {"draw": self.kind, "text": self.name}

    def readings(self, decimal_marks: str) -> list[Reading]:
        """The values that it may stand for, likeliest first: `12:30` is a time or a division."""
        years = re.fullmatch(r"(\d{4})[-–](\d{4})", self.name)
        if self.file or not self.may_be_number or (years and years[1] < years[2]):
            return []
        as_time, as_number = times(self.name), amounts(self.name, decimal_marks)
        return [*as_time, *as_number] if ":" in self.name else [*as_number, *as_time]

    def as_recorded(self, record: dict[str, Any]) -> Face:
        """As it was printed, given its entry in NAME.json."""
        return self

    def is_called(self, name: str) -> bool:
        """Whether a player would know it by `name`, and so could match the two."""
        return True

    @property
    def meant_colour(self) -> Colour | None:
        """The colour that it stands for. Beside such a face, a word's ink would mislead."""
        return None

    @property
    def lettering(self) -> str:
        """The text that it prints."""
        return self.name

    @property
    def shown(self) -> str:
        """How messages name it."""
        return self.name

    @property
    def mention(self) -> str:
        """`shown` in backticks, with its picture for the page to show."""
        return mention(self.shown, self.file.shown) if self.file else f"`{self.shown}`"

    def describe(self, folder: Path) -> dict[str, Any]:
        """For the page to show and edit, with any path relative to `folder`."""
        return {"word": self.name, "colour": self.colour and self.colour.hex}

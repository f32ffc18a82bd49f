"""Declares what every kind of face answers, and what it is given to read and draw itself."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Mapping, MutableMapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from deckgen.artwork.drawing.masks import Art
from deckgen.artwork.formulas.amounts import Reading, amounts
from deckgen.artwork.formulas.times import times
from deckgen.artwork.pictures.file import PictureFile
from deckgen.artwork.sides import WORD, Side
from deckgen.artwork.symbol import FREE
from deckgen.files import FileScope
from deckgen.messages import mention
from deckgen.scene import WHITE, Colour
from deckgen.spec.lists import ListsSection
from deckgen.spec.pictures import PicturesSection
from deckgen.spec.sides import SAME, MatchSection
from deckgen.spec.symbols import FaceEntry
from deckgen.spec.words import WordsSection
from deckgen.text import Font, Language, bundled_font

if TYPE_CHECKING:
    from deckgen.artwork.faces.image import ImageFace
    from deckgen.artwork.reading.library import Library

ArtCache = MutableMapping[Any, Art]


@dataclass(frozen=True)
class ReadingContext:
    """What an entry is read against. `by_sides` is as the spec's `goes_by_sides`.

    `libraries` are those of `words.pictures`. `printed_pictures` are those that are already
    on paper, by their symbols' names.
    """

    scope: FileScope
    language: Language
    pictures: PicturesSection = field(default_factory=PicturesSection)
    words: WordsSection = field(default_factory=WordsSection)
    lists: ListsSection = field(default_factory=ListsSection)
    by_sides: bool = False
    match: MatchSection = SAME
    column_language: str = ""
    libraries: Sequence[Library] = ()
    printed_pictures: Mapping[str, Sequence[str]] = field(default_factory=dict)

    @property
    def word_language(self) -> str:
        return self.column_language or "".join(self.words.language[:1]) or self.language.code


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
    def fonts(self) -> list[Font]:
        return [*filter(None, [self.font]), bundled_font(bold=True)]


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

    @classmethod
    @abstractmethod
    def read(cls, entry: FaceEntry, context: ReadingContext) -> Face:
        """Raises DeckgenError for an entry that this kind cannot show."""

    @abstractmethod
    def draw(self, options: ArtOptions, inks: Sequence[Colour]) -> list[Art]:
        """One drawing, or one in each of the `inks` that fall to this face."""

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
        if self.file or (years and years[1] < years[2]):
            return []
        as_time, as_number = times(self.name), amounts(self.name, decimal_marks)
        return [*as_time, *as_number] if ":" in self.name else [*as_number, *as_time]

    def as_recorded(self, record: dict[str, Any]) -> Face:
        """As it was printed, given its entry in NAME.json."""
        return self

    def underlined(self) -> Face:
        """With a line under it, if it is text that could be misread upside down."""
        return self

    def is_called(self, name: str) -> bool:
        """Whether a player would know it by `name`, and so could match the two."""
        return True

    @property
    def image(self) -> ImageFace | None:
        """Itself, if it is drawn from a picture's file."""
        return None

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
        return self.file.shown if self.file else self.name

    @property
    def mention(self) -> str:
        """`shown` in backticks, with its picture for the page to show."""
        return mention(self.shown, self.file.shown) if self.file else f"`{self.shown}`"

    def describe(self, folder: Path) -> dict[str, Any]:
        """For the page to show and edit, with any path relative to `folder`."""
        return {"word": self.name, "colour": self.colour and self.colour.hex}

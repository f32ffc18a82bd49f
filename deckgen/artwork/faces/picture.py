"""Shows a word as the picture that the dictionary has for it, or else as text."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from deckgen.artwork.drawing.masks import Art
from deckgen.artwork.faces.face import ArtOptions, Face, ReadingContext
from deckgen.artwork.faces.image import ImageFace
from deckgen.artwork.faces.text import Word, tidy_words
from deckgen.artwork.pictures.emoji import emoji_picture
from deckgen.artwork.pictures.file import PictureFile
from deckgen.artwork.reading.dictionary import find_picture
from deckgen.scene import Colour
from deckgen.spec.symbols import FaceEntry


@dataclass(frozen=True)
class WordWithoutPicture(Word):
    """`rival` is the symbol that has this word's picture, if that is why it has none."""

    rival: str | None = None


@dataclass(frozen=True, kw_only=True)
class WordPicture(Face):
    file: PictureFile = field()
    colour: Colour | None = None  # for the word, should it lose the picture

    @classmethod
    def read(cls, entry: FaceEntry, context: ReadingContext) -> Face:
        word = tidy_words(entry.word or "")
        file = emoji_picture(find_picture(word, context.word_language) or "")
        if not file:
            return WordWithoutPicture(word, entry.colour)
        return cls(word, file=replace(file, edge=context.pictures.edge), colour=entry.colour)

    @property
    def _picture(self) -> ImageFace:
        return ImageFace(self.name, file=self.file)

    def draw(self, options: ArtOptions, inks: Sequence[Colour]) -> list[Art]:
        return self._picture.draw(options, inks)

    def identities(self) -> Iterator[Hashable]:
        yield self.name.replace("\n", " ")
        yield from self._picture.identities()

    @property
    def fingerprint(self) -> str:
        return self._picture.fingerprint

    @property
    def record(self) -> dict[str, Any]:
        return self._picture.record

    def as_recorded(self, record: dict[str, Any] | None) -> WordPicture:
        return replace(self, file=self._picture.as_recorded(record).file)

    @property
    def lettering(self) -> str:
        return ""

    @property
    def shown(self) -> str:
        return self.name

    def describe(self, folder: Path) -> dict[str, Any]:
        return {"word": self.name, "art": self.file.bundled}

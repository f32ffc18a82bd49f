"""Holds the faces of `draw: picture`: a word's picture, or the word itself until it has one."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from deckgen.artwork.faces.face import Face, ReadingContext
from deckgen.artwork.faces.image import ImageFace
from deckgen.artwork.faces.text import Word, tidy_words
from deckgen.spec.symbols import FaceEntry


@dataclass(frozen=True)
class WordWithoutPicture(Word):
    language: str = field(default="", compare=False)

    is_looked_up = True


class WordPicture(ImageFace):
    kind = "picture"
    is_looked_up = True

    @classmethod
    def read(cls, entry: FaceEntry, context: ReadingContext) -> Face:
        """Its picture depends on the rest of the list, so `word_pictures` finds that later."""
        word = tidy_words(entry.word or "")
        return WordWithoutPicture(word, colour=entry.colour, language=context.word_language)

    def identities(self) -> Iterator[Hashable]:
        yield self.name.replace("\n", " ")
        yield from super().identities()

    @property
    def record(self) -> dict[str, Any]:
        return super().record | {"draw": self.kind, "text": self.file.shown}

    @property
    def shown(self) -> str:
        return self.name

    def describe(self, folder: Path) -> dict[str, Any]:
        return {"word": self.name, "art": self.file.bundled or self.file.shown}

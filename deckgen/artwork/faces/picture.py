"""Shows a word as the picture that the dictionary has for it, or else as text."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from deckgen.artwork.faces.face import Face, ReadingContext
from deckgen.artwork.faces.image import ImageFace
from deckgen.artwork.faces.text import Word, tidy_words
from deckgen.artwork.pictures.emoji import emoji_picture
from deckgen.artwork.reading.dictionary import find_picture
from deckgen.spec.symbols import FaceEntry


class WordWithoutPicture(Word):
    is_looked_up = True


class WordPicture(ImageFace):
    kind = "picture"
    is_looked_up = True

    @classmethod
    def read(cls, entry: FaceEntry, context: ReadingContext) -> Face:
        word = tidy_words(entry.word or "")
        file = emoji_picture(find_picture(word, context.word_language) or "")
        if not file:
            return WordWithoutPicture(word, colour=entry.colour)
        return cls(word, file=replace(file, edge=context.pictures.edge), colour=entry.colour)

    def identities(self) -> Iterator[Hashable]:
        yield self.name.replace("\n", " ")
        yield from super().identities()

    @property
    def shown(self) -> str:
        return self.name

    def describe(self, folder: Path) -> dict[str, Any]:
        return {"word": self.name, "art": self.file.bundled}

"""Shows a word or phrase in bold letters."""

import re
import unicodedata
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from deckgen.artwork.drawing.lettering import lettering
from deckgen.artwork.drawing.masks import Art
from deckgen.artwork.faces.face import ArtOptions, Face
from deckgen.artwork.symbol import FREE
from deckgen.errors import DeckgenError, Problem
from deckgen.inputs.table import MAX_WORD_LENGTH
from deckgen.scene import Colour

_MUSIC = re.compile("[♩-♯\U0001d100-\U0001d1ff]")  # these are read only one way up
_INVISIBLE = re.compile("[\xad\u200b\u2060\ufeff]")


@dataclass(frozen=True)
class Word(Face):
    """`has_underline` is None until the deck decides it. `lines` overrides where it is broken."""

    has_underline: bool | None = None
    lines: tuple[str, ...] = ()

    kind = "text"
    is_word = True

    @classmethod
    def read(cls, word: str, colour: Colour | None, language: str) -> Face:
        return cls(word, colour=colour, max_angle=0 if _MUSIC.search(word) else FREE)

    def draw(self, ink: Colour, options: ArtOptions) -> Art:
        word = lettering(self.name, options.fonts, bool(self.has_underline), self.lines)
        return word.painted(ink)

    @property
    def record(self) -> dict[str, Any]:
        drawn = {"underlined": self.has_underline, "lines": self.lines}
        return super().record | {key: value for key, value in drawn.items() if value}

    def as_recorded(self, record: dict[str, Any]) -> Face:
        lines = tuple(map(str, record.get("lines", ())))
        return replace(self, has_underline=bool(record.get("underlined")), lines=lines)

    def identities(self) -> Iterator[Hashable]:
        yield self.name.replace("\n", " ")

    @property
    def fingerprint(self) -> str:
        return f"word {self.name}"


@dataclass(frozen=True)
class WordWithoutPicture(Word):
    """A word of `draw: picture`, until its picture is found."""

    language: str = field(default="", compare=False)

    is_looked_up = True


def tidy_words(text: str) -> str:
    """Text as it will print, so that two spellings of it count as the same word."""
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    text = "\n".join(" ".join(line.split()) for line in text.splitlines() if line.strip())
    if all(unicodedata.category(char) in ("Cf", "Mn") for char in text):
        raise DeckgenError(Problem("this entry is blank", "Write a word in it, or remove it."))
    if len(text) > MAX_WORD_LENGTH:
        what = f"`{text[:30]}...` is over the limit of {MAX_WORD_LENGTH} characters a symbol"
        raise DeckgenError(Problem(what, "Shorten it, or put each word on a line of its own."))
    return text

"""A symbol before it is drawn: its name, what it shows, and where the user asked for it."""

from __future__ import annotations

import functools
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from deckgen.errors import DeckgenError, Problem
from deckgen.scene import Colour
from deckgen.spec.symbols import CENTRE, CropName

MAX_SYMBOLS = 5_000
MAX_FILE_BYTES = 200_000_000
HEIC_SUFFIXES = (".heic", ".heif", ".hif")
PICTURE_SUFFIXES = (
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".webp", ".avif", ".gif", ".bmp", ".tif", ".tiff"),
    *HEIC_SUFFIXES,
    ".svg",
)
LIST_SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx")


@dataclass(frozen=True)
class Place:
    """An entry of the spec, or a line of the word list that the entry names."""

    entry: int
    file: str | None = None
    line: int | None = None

    def problem(self, what: str, cure: str) -> Problem:
        return Problem(what, cure, self.file, self.line, f"symbols.{self.entry}")

    def __str__(self) -> str:
        return f"line {self.line} of {self.file}" if self.file else f"entry {self.entry + 1}"


@dataclass(frozen=True)
class Word:
    name: str
    colour: Colour | None = None


@dataclass(frozen=True)
class PictureFile:
    """`shown` is how messages name it. `bundled` is the emoji or path of art that deckgen has."""

    name: str
    path: Path
    shown: str
    caption: str = ""
    crop: CropName = "auto"
    focus: tuple[float, float] = CENTRE
    bundled: str | None = None
    credit: str | None = None

    def size(self) -> int:
        """In bytes. Raises DeckgenError if the file is gone or over the limit."""
        try:
            size = self.path.stat().st_size
        except OSError as error:
            raise self._unreadable(error) from None
        if size > MAX_FILE_BYTES:
            what = f"`{self.shown}` is over the limit of {MAX_FILE_BYTES // 10**6} MB a picture"
            raise DeckgenError(Problem(what, "Save a smaller copy."))
        return size

    def is_svg(self) -> bool:
        """By content where that is plain, since downloads often get the wrong extension."""
        try:
            with self.path.open("rb") as file:
                start = file.read(1024)
        except OSError as error:
            raise self._unreadable(error) from None
        if start.startswith((b"\x89PNG", b"\xff\xd8\xff", b"RIFF", b"GIF8")):
            return False
        is_markup = start.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")
        return self.path.suffix.lower() == ".svg" or (is_markup and b"<svg" in start)

    @functools.cached_property
    def digest(self) -> str:
        try:
            with self.path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest()
        except OSError as error:
            raise self._unreadable(error) from None

    def _unreadable(self, error: OSError) -> DeckgenError:
        what = f"`{self.shown}` cannot be read ({error.strerror})"
        return DeckgenError(Problem(what, "Check that it is still there, and its permissions."))


Face = Word | PictureFile


@dataclass(frozen=True)
class SymbolSource:
    """`set_name` is the bundled set that it came from, if any."""

    name: str
    faces: tuple[Face, ...]
    place: Place
    set_name: str | None = None

    def fingerprint(self) -> str:
        """A digest of the words, emoji and files, the same in every language and release."""
        parts = [
            f"word {face.name}" if isinstance(face, Word) else f"art {face.bundled or face.digest}"
            for face in self.faces
        ]
        return hashlib.sha256("\0".join(parts).encode("utf-8", "replace")).hexdigest()[:12]


def some_of(names: Sequence[str], most: int = 12) -> str:
    """`names` for a message, cut short if they are many."""
    shown = ", ".join(f"`{name}`" for name in names[:most])
    return f"{shown} and {len(names) - most:,} more" if len(names) > most else shown

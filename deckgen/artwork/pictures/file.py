"""Describes a picture's file and the crop that was asked for. It decodes nothing."""

import functools
import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from deckgen.artwork.pictures.frames import Frame
from deckgen.artwork.symbol import Credit
from deckgen.errors import DeckgenError, Problem
from deckgen.messages import mention
from deckgen.spec.pictures import CropName, EdgeChoice

MAX_FILE_BYTES = 200_000_000
HEIC_SUFFIXES = (".heic", ".heif", ".hif")
PICTURE_SUFFIXES = (
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".webp", ".avif", ".gif", ".bmp", ".tif", ".tiff"),
    *HEIC_SUFFIXES,
    ".svg",
)


@dataclass(frozen=True)
class PictureFile:
    """`shown` is how messages name it. `bundled` is the emoji or path of art that deckgen has.

    `focus` and `zoom` are None where they are automatic. `frame` overrides both: it is the one
    that is already on paper.
    """

    path: Path
    shown: str
    crop: CropName = "auto"
    focus: tuple[float, float] | None = None
    bundled: str | None = None
    credit: Credit | None = None
    zoom: float | None = None
    edge: EdgeChoice = "auto"
    frame: Frame | None = None
    in_library: bool = False

    @property
    def mention(self) -> str:
        return mention(self.shown, self.shown)

    def size(self) -> int:
        """In bytes. Raises DeckgenError if the file is gone or over the limit."""
        with self._reading():
            size = self.path.stat().st_size
        if size > MAX_FILE_BYTES:
            what = f"`{self.shown}` is over the limit of {MAX_FILE_BYTES // 10**6} MB a picture"
            raise DeckgenError(Problem(what, "Save a smaller copy."))
        return size

    def is_svg(self) -> bool:
        """By content where that is plain, since downloads often get the wrong extension."""
        with self._reading(), self.path.open("rb") as file:
            start = file.read(1024)
        if start.startswith((b"\x89PNG", b"\xff\xd8\xff", b"RIFF", b"GIF8")):
            return False
        is_markup = start.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")
        return self.path.suffix.lower() == ".svg" or (is_markup and b"<svg" in start)

    @functools.cached_property
    def digest(self) -> str:
        with self._reading(), self.path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            what = f"`{self.shown}` cannot be read ({error.strerror})"
            cure = "Check that it is still there, and its permissions."
            raise DeckgenError(Problem(what, cure)) from None

"""The path under `print.backs` becomes a picture for the back."""

from __future__ import annotations

import os
from pathlib import Path

from deckgen.artwork.symbol import Look
from deckgen.cards.backs import picture_size
from deckgen.errors import DeckgenError, Problem, did_you_mean
from deckgen.files import FileScope
from deckgen.packing import CardShape

_LEAST_DPI = 150


def find_back(written: str, scope: FileScope) -> Path:
    path = scope.resolve(written)
    if os.path.isfile(path):
        return path
    what = f"`{written}` is a folder" if os.path.isdir(path) else f"there is no picture `{written}`"
    cure = "Write `none`, `pattern`, or the path of one picture, relative to the spec."
    hint = did_you_mean(written, ["none", "pattern"])
    raise DeckgenError(Problem(what, hint + cure, key="print.backs"))


def load_back(written: str, shape: CardShape, scope: FileScope) -> tuple[Look, list[str]]:
    raise NotImplementedError


def sharpness_warnings(picture: Look, shape: CardShape) -> list[str]:
    if picture.pixels is None:
        return []
    dpi = picture.pixels / picture_size(shape, picture) * 25.4
    if dpi >= _LEAST_DPI:
        return []
    return [f"the back's picture prints at {dpi:.0f} dpi and may look blurred; use a bigger one"]

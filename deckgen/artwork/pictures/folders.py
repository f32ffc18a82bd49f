"""Lists a folder's pictures in natural order, and names the files that it passed over."""

import json
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from deckgen.artwork.pictures.file import PICTURE_SUFFIXES
from deckgen.errors import DeckgenError, Problem

_CLUTTER = {"thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx", "@eadir", "icon\r"}
_SPEC_SUFFIXES = (".yaml", ".yml")
_LARGEST_RECORD = 50_000_000


class Contents(NamedTuple):
    pictures: tuple[Path, ...]
    skipped: tuple[str, ...]


def read_folder(folder: Path, shown: str) -> Contents:
    """Leaves out hidden files, specs and deckgen's own output without a word."""
    try:
        paths = sorted(folder.iterdir(), key=_natural_order)
        ours = _own_output(folder)
        pictures, skipped = [], []
        for path in paths:
            name = path.name.lower()
            if name.startswith(".") or name in _CLUTTER or path.name in ours:
                continue
            if path.is_dir():
                skipped += [] if _own_output(path) else [f"{path.name}/"]
            elif name.endswith(PICTURE_SUFFIXES) and (path.is_file() or not path.exists()):
                pictures.append(path)  # a broken link is a missing picture, not one to skip
            elif not name.endswith(_SPEC_SUFFIXES):
                skipped.append(path.name)
    except OSError as error:
        what = f"the folder `{shown}` cannot be read ({error.strerror})"
        raise DeckgenError(Problem(what, "Check its permissions.")) from None
    return Contents(tuple(pictures), tuple(skipped))


def _natural_order(path: Path) -> tuple[list[str | int], str]:
    """2 before 10, whatever the case, and alike on systems that store accents differently."""
    name = unicodedata.normalize("NFD", path.name)
    parts = re.split("([0-9]+)", name.rpartition(".")[0].casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], name


def _own_output(folder: Path) -> set[str]:
    """The files and folders here that the records of earlier builds list."""
    names = set()
    for file in folder.glob("*.json"):
        try:
            if file.is_file() and file.stat().st_size <= _LARGEST_RECORD:
                record = json.loads(file.read_bytes())
                if record["generator"] == "deckgen":
                    names |= {name.partition("/")[0] for name in record["files"]}
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            continue
    return names

"""A file that a build will write, before its bytes are made."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from deckgen.scene import Document
from deckgen.writers import write_pdf


@dataclass(frozen=True)
class PlannedFile:
    """`name` is relative to the output folder, with `/`. `about` is for the closing summary."""

    name: str
    content: Callable[[], bytes]
    about: str = ""


def planned_pdf(name: str, document: Document, about: str) -> PlannedFile:
    return PlannedFile(name, partial(write_pdf, document), about)


def numbered(stem: str, number: int, total: int) -> str:
    """`card-07`: padded so that the files sort in order."""
    return f"{stem}-{number:0{max(2, len(str(total)))}}"

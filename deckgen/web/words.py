"""Turns a list's cells into entries for `symbols`, and answers the first release's `/words`."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from deckgen.artwork.pictures.emoji import emoji_and_caption, emoji_picture
from deckgen.artwork.reading.face_reader import is_picture_path
from deckgen.artwork.reading.sources import MAX_SYMBOLS
from deckgen.errors import DeckgenError, Problem
from deckgen.inputs import ListOptions, WordList, read_table, read_word_list
from deckgen.web.storage.names import file_name
from deckgen.web.storage.store import UPLOADS

_LONGEST_PHRASE = 3


def read_words(received: Path, columns: str | None, header: bool | None) -> dict[str, Any]:
    """`ask` means that the user must say what a row is: `faces`, `symbols` or, whole, `lines`."""
    options = ListOptions(header=header, columns=columns)
    rows = read_table(received, options, received.name).kept
    if columns == "lines" or (len(rows) == 1 and _is_one_phrase(",".join(rows[0].cells))):
        options = replace(options, separator="none", columns="faces")
    try:
        words = read_word_list(received, options, received.name)
        # The page invites `dog, perro` on any pasted line, however few the lines that have it.
        is_whole = not (received.suffix or options.separator or words.table.separator)
        if is_whole and any(", " in row.text and row.text[0] != "(" for row in rows):
            words = read_word_list(received, replace(options, separator=", "), received.name)
    except DeckgenError as error:
        if columns is None and any(o.key == "lists.columns" for o in error.problems[0].offers):
            lines = [re.split(r"[,;\t] ?", "\t".join(row.filled)) for row in rows]
            return {"ask": max(lines, key=len)}
        raise
    _check(words)
    is_doubted = any(message.kind == "warning" for message in words.messages)
    cells = [list(faces.values()) for _, faces in words.symbols]
    return {
        "entries": [_entry([" ".join(row)] if columns == "lines" else row) for row in cells],
        "note": f"Read {received.name} as {words.how}." if is_doubted else "",
        "header": words.table.rows[0].left_out in ("header", "title"),
    }


def _check(words: WordList) -> None:
    if len(words.symbols) > MAX_SYMBOLS:
        what = f"there are more words than the limit of {MAX_SYMBOLS:,}"
        raise DeckgenError(Problem(what, "Keep only those that you want in the deck."))
    cells = ((line, column) for line, faces in words.symbols for column in faces)
    if fault := next(filter(None, map(words.table.faults.get, cells)), None):
        raise DeckgenError(fault)


def _is_one_phrase(text: str) -> bool:
    """A whole list is never one symbol, but what is added to a list can be: `ice cream`."""
    words = text.split()
    is_list = any(mark in text for mark in ",;") or any(map(emoji_picture, words[1:]))
    return len(words) <= _LONGEST_PHRASE and not is_list


def _entry(row: list[str]) -> dict[str, Any]:
    faces = [cell_face(cell) for cell in row]
    return faces[0] if len(faces) == 1 else {"faces": faces}


def cell_face(cell: str) -> dict[str, Any]:
    if is_picture_path(cell):
        return {"image": f"{UPLOADS}/{file_name(cell)}"}
    if parts := emoji_and_caption(cell):
        return {"image": parts[0], "caption": parts[1]}
    return {"image": cell} if emoji_picture(cell) else {"word": cell}

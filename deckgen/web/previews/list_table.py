"""Reads pasted text or an uploaded list into a table from which the page lets the user choose."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from deckgen.artwork.faces.text import tidy_words
from deckgen.artwork.pictures.emoji import emoji_and_caption, emoji_picture
from deckgen.artwork.reading.face_reader import is_picture_path
from deckgen.errors import DeckgenError
from deckgen.inputs.separators import NUMBER
from deckgen.inputs.table import MAX_SYMBOLS, ListOptions, Row, Table, too_big
from deckgen.inputs.word_list import SMALLEST_DECK, WordList, read_word_list
from deckgen.messages import Message
from deckgen.spec.overrides import override_value
from deckgen.web.messages import page_words
from deckgen.web.storage.names import file_name
from deckgen.web.storage.store import UPLOADS

_MOST_CELLS = 100_000
_PAIRINGS = {"equals": " = ", "dash": " - "}


def list_table(received: Path, options: ListOptions) -> dict[str, Any]:
    """Every row and column is there, with the reason if it is better left out."""
    words = read_word_list(received, options, received.name)
    if separator := not options.separator and _separator_for_adding(words, received):
        words = read_word_list(received, replace(options, separator=separator), received.name)
    table = words.table
    rows = [row for row in table.rows if row.cells and row.left_out != "markup"]
    there = sorted({i for row in rows for i, cell in enumerate(row.cells) if cell})
    if len(table.kept) > MAX_SYMBOLS or len(rows) * len(there) > _MOST_CELLS:
        raise too_big(table.file, f"{MAX_SYMBOLS:,} rows or {_MOST_CELLS:,} cells")
    return {
        "columns": [table.left_out.get(i, "") for i in there],
        "rows": [_row(row, there, table) for row in rows],
        "by_rows": words.by_rows or (len(words.columns) <= 2 and not options.columns),
        "separator": {", ": "comma"}.get(table.separator or "", table.separator or "none"),
        "sheets": table.sheets,
        "sheet": table.sheet,
        "encoding": table.code_page,
        "doubts": [
            _doubt(message, table) for message in table.messages if message.kind == "warning"
        ],
    }


def _separator_for_adding(words: WordList, received: Path) -> str | None:
    """A whole list is never one symbol or one pair, but what is added to a deck can be."""
    rows = words.table.kept
    if len(rows) == 1 and words.table.kind == "typed" and NUMBER.fullmatch(rows[0].text):
        return "none"
    for name, mark in _PAIRINGS.items() if len(rows) < 3 and not received.suffix else ():
        if all(mark in row.text for row in rows) and words.table.separator != "tab":
            return name
    if words.table.separator == "space":
        cells = rows[0].cells
        is_phrase = len(cells) < SMALLEST_DECK and not any(map(emoji_picture, cells[1:]))
        return "none" if is_phrase else None
    # The page invites `dog, perro` on any pasted line, however few the lines that have it.
    is_whole = not (received.suffix or words.table.separator)
    return ", " if is_whole and any(", " in r.text and r.text[0] != "(" for r in rows) else None


def _doubt(message: Message, table: Table) -> dict[str, Any]:
    """The table's own ticks choose rows and columns, so only the other offers become buttons."""
    offers = ((offer.key.removeprefix("lists."), offer) for offer in message.offers)
    return {
        "text": page_words(message.text).removeprefix(f"{table.file}: "),
        "offers": [
            {"reading": {key: override_value(key, offer.value)}, "about": offer.about}
            for key, offer in offers
            if key not in ("use", "skip")
        ],
    }


def _row(row: Row, columns: list[int], table: Table) -> dict[str, Any]:
    cells = [_cell(row, column, table) if row.at(column) else None for column in columns]
    return {"line": row.line, "mark": row.mark, "left_out": row.left_out, "cells": cells}


def _cell(row: Row, column: int, table: Table) -> dict[str, Any]:
    place, face = (row.line, column), cell_face(row.at(column))
    cell = {"text": row.at(column), "face": face, "inexact": place in table.inexact}
    if fault := table.faults.get((row.line, row.at(column))):
        return cell | {"fault": page_words(fault.what)}
    try:
        if text := face.get("word") or face.get("caption"):
            tidy_words(text)
    except DeckgenError as error:
        return cell | {"fault": page_words(error.problems[0].what)}
    return cell


def cell_face(cell: str) -> dict[str, Any]:
    """The entry under `symbols` that shows what a list's cell holds."""
    if is_picture_path(cell):
        return {"image": f"{UPLOADS}/{file_name(cell)}"}
    if parts := emoji_and_caption(cell):
        return {"image": parts[0], "caption": parts[1]}
    return {"image": cell} if emoji_picture(cell) else {"word": cell}

"""A file or a Python sequence that lists someone's cards becomes a `Listing`."""

from __future__ import annotations

import os
import re
from dataclasses import replace
from pathlib import Path

from deckgen.design.listings.cells import Row, split_words
from deckgen.design.listings.listing import Listing, Options, check_limit
from deckgen.design.listings.matrix import is_matrix, read_matrix
from deckgen.design.listings.rows import read_rows
from deckgen.design.listings.structured import from_data, parse
from deckgen.errors import DeckgenError
from deckgen.tables import Table, read_table, read_text, table_from_text

__all__ = ["Listing", "Options", "read_listing"]

_LONGEST_CELL = 50_000
_STRUCTURED_SUFFIXES = (".json", ".yaml", ".yml")
_STRUCTURED_START = re.compile(r"(?:\s*#.*\n)*\s*(?:\[\s*[\[{]|\{\s*\"|---|cards:|- +[\[-])")


def read_listing(source: object, options: Options) -> Listing:
    if isinstance(source, str | os.PathLike):
        listing = _from_file(Path(source), replace(options, file=os.fspath(source)))
    else:
        listing = from_data(source, "Python data", options)
    listing.check_size()
    return listing


def _from_file(path: Path, options: Options) -> Listing:
    try:
        text, encoding = read_text(path)
    except DeckgenError:
        return _from_table(read_table(path), options)  # A workbook, or the same problem again.
    promised = path.suffix.lower() in _STRUCTURED_SUFFIXES
    if promised or _STRUCTURED_START.match(text[:2000]):
        try:
            data, language = parse(text, options, json_only=path.suffix.lower() == ".json")
            return from_data(data, f"{encoding} {language}", options)
        except DeckgenError:
            if promised:
                raise
    return _from_table(table_from_text(text, encoding, path), options)


def _from_table(table: Table, options: Options) -> Listing:
    rows = [Row(line, cells) for line, cells in zip(table.lines, table.rows, strict=True)]
    longest = max((len(text) for row in rows for text in row.cells), default=0)
    check_limit(longest, _LONGEST_CELL, "characters in one line or cell", options)
    how = table.how
    if table.separator is None and rows:
        how += " separated by spaces"
    if all(len(row.cells) == 1 for row in rows):
        grid = [Row(row.line, split_words(row.cells[0])) for row in rows]
    else:
        grid = rows
    if options.read_as == "matrix" or (options.read_as is None and is_matrix(grid, options)):
        return read_matrix(grid, how, options)
    return read_rows(rows, how, options)

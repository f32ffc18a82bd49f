"""Reads someone's cards, from a file or a Python sequence, into a `Listing`."""

import os
import re
from dataclasses import replace
from pathlib import Path

from deckgen.design.listings.cells import split_words
from deckgen.design.listings.listing import Listing, Options
from deckgen.design.listings.matrix import read_matrix
from deckgen.design.listings.rows import read_rows
from deckgen.design.listings.stacked import read_stacked
from deckgen.design.listings.structured import from_data, parse
from deckgen.errors import DeckgenError
from deckgen.inputs.delimited import table_from_text
from deckgen.inputs.documents import OUTSIDE
from deckgen.inputs.files import read_zipped
from deckgen.inputs.formats import ZIP
from deckgen.inputs.table import Row, Table
from deckgen.inputs.text import decode, read_bytes
from deckgen.inputs.titles import mark_markup

_LONGEST_CELL = 50_000
_STRUCTURED_SUFFIXES = (".json", ".yaml", ".yml")
_STRUCTURED_START = re.compile(r"(?:\s*#.*\n)*\s*(?:\[\s*[\[{]|\{\s*\"|---|cards:|- +[\[-])")
_ASSIGNMENT = re.compile(r"\s*(?:(?:const|let|var) +)?\w+ *= *(?=\[\s*\[)")
_STATED_WAY = re.compile(r"#? *one card (?:a|per) (row|column)\.?", re.IGNORECASE)


def read_listing(source: object, options: Options) -> Listing:
    if isinstance(source, str | os.PathLike):
        listing = _from_file(Path(source), replace(options, file=os.fspath(source)))
    else:
        listing = from_data(source, "Python data", options)
    listing.check_size()
    return listing


def _from_file(path: Path, options: Options) -> Listing:
    data, file = read_bytes(path), str(path)
    if data.startswith(ZIP):
        return _from_table(read_zipped(data, file, options.lists), options)
    decoded = decode(data, file, options.lists.encoding, options.lists.code_pages)
    text, promised = decoded.text, path.suffix.lower() in _STRUCTURED_SUFFIXES
    if name := _ASSIGNMENT.match(text):  # `cards = [[...]]`, copied from a program.
        text = "\n" * name[0].count("\n") + text[name.end() :].rstrip().removesuffix(";")
    if promised or _STRUCTURED_START.match(text[:2000]):
        try:
            cards, language = parse(text, options, json_only=path.suffix.lower() == ".json")
            listing = from_data(cards, f"{decoded.encoding} {language}", options)
            no_rows = table_from_text(decoded._replace(text=""), file, "typed", options.lists)
            return replace(listing, doubts=no_rows.messages)  # They are about the encoding.
        except DeckgenError:
            if promised:
                raise
    table = table_from_text(decoded._replace(text=text), file, "spreadsheet", options.lists)
    return _from_table(table, options)


def _from_table(table: Table, options: Options) -> Listing:
    """Hidden rows count: a filter hides cards that are still in the deck."""
    for fault in table.faults.values():
        raise DeckgenError(fault)
    mark_markup(table)
    rows = [row for row in table.rows if row.cells and row.left_out not in ("markup", OUTSIDE)]
    longest = max((len(text) for row in rows for text in row.cells), default=0)
    options.check_limit(longest, _LONGEST_CELL, "characters in one line or cell")
    if rows and (stated := _STATED_WAY.fullmatch(rows[0].cells[0])):
        rows, options = rows[1:], replace(options, stated_columns=stated[1].lower() == "column")
    listing = _below_counts(rows, table.how, options) or _from_rows(rows, table.how, options)
    return replace(listing, doubts=table.messages)


def _from_rows(rows: list[Row], how: str, options: Options) -> Listing:
    rows = [replace(row) for row in rows]  # The readers change them.
    if not options.read_as and (stacked := read_stacked(rows, how, options)):
        return stacked
    grid, spaced = rows, how
    if not any(row.cells[1:] for row in rows):
        grid = [Row(row.line, split_words(row.at(0))) for row in rows]
        spaced += " separated by spaces"
    return read_matrix(grid, spaced, options) or read_rows(rows, how, options)


def _below_counts(rows: list[Row], how: str, options: Options) -> Listing | None:
    """The cards, if the first line only counts them and their symbols, as in `7 3` or `7 7 3`."""
    first = rows[0].text if len(rows) > 4 and options.read_as != "rows" else ""
    if not re.fullmatch(r"[0-9]{1,4}([ ,]+[0-9]{1,4}){0,4}", first):
        return None
    try:
        listing = _from_rows(rows[1:], how, options)
        listing.check_size()
    except DeckgenError:
        return None
    if not _are_counts(re.findall(r"\d+", first), listing):
        return None
    return replace(listing, how=f"{listing.how}; line {rows[0].line} holds counts (`{first}`)")


def _are_counts(words: list[str], below: Listing) -> bool:
    """Whether each of a line's numbers is one of the deck's own, beginning with a total."""
    cards, symbols, numbers = below.cards, set(below.symbols), list(map(int, words))
    totals, sizes, uses = {len(cards), len(symbols)}, set(map(len, cards)), set(below.uses.values())
    if numbers[0] not in totals or not set(numbers) <= {*totals, *sizes, *uses, 1, 2, 3}:
        return False
    # A deck whose symbols are used unevenly lacks cards, and this line may be one of them.
    could_be_card = len(symbols.intersection(words)) == len(words) >= max(2, min(sizes) - 1)
    return len(uses) == 1 or (len(cards) in numbers and not could_be_card)

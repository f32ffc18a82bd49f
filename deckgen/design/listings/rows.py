"""Reads a card from each row or column of cells, without notes, header and labels.

How well the deck keeps a rule may choose how every row is read. It never leaves a row out, as the
row that fits worst is the faulty card that the user is looking for.
"""

import re

from deckgen.design.listings import cells as cell
from deckgen.design.listings.listing import MAX_CARDS, MOST_NOTES, Listing, Options, say_reading
from deckgen.design.listings.notes import find_cards, ignored_columns, indent, skipped_lines
from deckgen.design.listings.typed import separate_cells
from deckgen.design.wording import rule
from deckgen.inputs.table import Row, usual
from deckgen.messages import either, option, worded

_EXPORT_ESCAPE = re.compile(r"^'(?=[=+\-@'])")


def read_rows(everything: list[Row], how: str, options: Options) -> Listing:
    options.check_limit(len(everything), MAX_CARDS + 2 * MOST_NOTES, "rows")
    rows = [row for row in everything if not row.at(0).startswith(("# ", "// "))]
    separator = separate_cells(rows)
    how += f" separated by {separator}" if separator else ""
    labelled = any(row.mark for row in rows)
    for row in rows if labelled else ():
        row.cells = (row.mark, *row.cells)
    if options.by_columns:
        return read_columns(rows, how, options)
    body = find_cards(rows, options)
    width = usual(len(row.cells) for row in body)
    above = [row for row in rows if row.line < body[0].line and len(row.cells) >= width > 1]
    header = max(above, key=lambda row: len(row.filled), default=Row(0, ()))
    skipped, margin = skipped_lines(everything, body), min(map(indent, body), default=0)
    for row in (header, *body):
        row.cells = row.cells[margin:]
    if sum(map(cell.is_label, header.cells)) > 2:
        return read_columns([header, *body], how, options, skipped)
    if not labelled and options.by_columns is None:
        _ask_if_columns_fit(body, options)
    others = set() if labelled else _other_columns(header)
    label = 0 if labelled else _label_column(body, header, others, options)
    for row in body:
        row.mark = "" if label is None else row.at(label)
        kept = (text for i, text in enumerate(row.cells) if text and i != label and i not in others)
        row.cells = tuple(_EXPORT_ESCAPE.sub("", text) for text in kept)
    if all(len(row.cells) == 1 for row in body):
        for row in body:
            row.cells = cell.split_list(row.at(0))
    how += f": one card a row{skipped}"
    how += "" if label is None else f"; column {margin + label + 1} names the cards"
    return Listing(body, how + ignored_columns(header, sorted(others - {label})), options)


def read_columns(rows: list[Row], how: str, options: Options, skipped: str = "") -> Listing:
    how, columns = f"{how}: one card a column", [c for c in cell.turned(rows) if c.filled]
    if any(cell.is_label(column.at(0)) for column in columns):
        how += f", as its header says{skipped}"
        cards = [Row(0, c.filled[1:], mark=c.at(0)) for c in columns if cell.numbered(c.at(0))]
        return Listing(cards, how, options)
    return Listing([Row(0, column.filled) for column in columns], how, options)


def _other_columns(header: Row) -> set[int]:
    """Beside columns headed `symbol 1`, `symbol 2` and so on, one such as `notes`."""
    series = [bool(cell.numbered(text) or cell.about_symbols(text)) for text in header.cells]
    others = {column for column, text in enumerate(header.cells) if text and not series[column]}
    return others if sum(series) > 1 else set()


def _label_column(body: list[Row], header: Row, others: set[int], options: Options) -> int | None:
    """The one headed `card`, or else the first, if its cells differ and are no card's symbols."""
    for column, text in enumerate(header.cells):
        if cell.about_cards(text) and not cell.numbered(text):
            return column
    if 0 in others or cell.about_symbols(header.at(0)):
        return 0 if 0 in others else None
    first = [row.at(0) for row in body]
    rest = {text for row in body for text in row.cells[1:] if text}
    if len(body) < 3 or not rest or len(set(first)) < cell.MOSTLY * len(body):
        return None
    if rest.isdisjoint(first):  # Unless they are card numbers, repeats in the column are matches.
        return 0 if len(set(first)) == len(first) or all(map(cell.numbered, first)) else None
    are_numbers = cell.mostly(map(cell.numbered, first))
    return 0 if are_numbers and _numbers_are_labels(body, options) else None


def _numbers_are_labels(body: list[Row], options: Options) -> bool:
    """Numbers in the first column may be symbols too: `1 2 4`, `2 3 5`, `3 4 6`, ..."""
    whole = [row.filled for row in body]
    as_symbols = options.fit(whole)
    as_labels = options.fit([tuple(filter(None, row.cells[1:])) for row in body])
    repeats = sum(card[0] in card[1:] for card in whole if card) / len(body)
    if 2 * as_labels.misfit < as_symbols.misfit + repeats:
        return True
    if 2 * as_symbols.misfit < as_labels.misfit or options.read_as == "rows":
        return False
    cure = (
        "If they are symbols, say so with " + say_reading("rows") + ". "
        "If they number the cards, add a header row that begins with `card`"
    )
    if not as_labels.faults and (shared := as_labels.shared) != as_symbols.shared:
        cure += ", or give " + either(f"`--shared {shared}`", page=option("design.shared", shared))
        cure += f" (without them, {rule(as_labels.flip, shared)})"
    what = "the numbers in the first column could be symbols or card numbers"
    raise options.error(what, cure + ".", body[0].line)


def _ask_if_columns_fit(body: list[Row], options: Options) -> None:
    """A few long rows may be the first, second, ... symbols of many cards."""
    rows, columns = ([row.filled for row in way] for way in (body, cell.turned(body)))
    if not 2 < len(rows) < len(columns) <= MAX_CARDS:
        return
    sound = len(set(map(frozenset, rows))) == len(rows) and all(len(set(r)) == len(r) for r in rows)
    rows_fit = sound and options.fit(rows).misfit < 0.5
    if not rows_fit and options.fit(columns).misfit < 1 - cell.MOSTLY:
        what = "the rows do not make a deck, but each column could be a card"
        cure = worded(
            "If so, say {}, or put `# one card a column` on the first line. "
            "If each row is a card, say {}.",
            say_reading("columns"),
            say_reading("rows"),
        )
        raise options.error(what, cure, body[0].line)

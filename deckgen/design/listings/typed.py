"""Lines as people type them (`Card 1: [cat, dog]`) become plain rows of cells."""

from __future__ import annotations

import re
from itertools import islice

from deckgen.design.listings import cells as cell
from deckgen.design.listings.cells import Row

_TYPED_LABEL = re.compile(
    rf"(\D{{0,20}}[0-9]+)\s*(?:\.? *(?i:{cell.CARD_WORDS}) *:|[:=)]|\.(?!\d)|\s[-–])\s*(.*)"
    r"|([^:]{1,30}): +(.*)"
)
_TYPED_MARKS = {"dashes": r" [-–—] ", "slashes": r" / ", "wide spaces": r"(?<![ :.)=]) {2,}"}
_MOST_ANDS = 3
_AND = re.compile(r"(?:^| )(?:and|&) ")


def split_at_typed_mark(rows: list[Row]) -> tuple[list[Row], str] | None:
    """`ice cream - dog - key` has no separator that a spreadsheet knows."""
    for name, mark in _TYPED_MARKS.items():
        parts = [tuple(map(str.strip, re.split(mark, row.cells[0]))) for row in rows]
        several = [cells for cells in parts if len(cells) > 2]
        if len(several) < max(2, cell.MOSTLY * (len(rows) - 2)):
            continue
        # Numbers padded into columns are still separated by single spaces.
        if not any(re.search(r"\d \d", text) for cells in several for text in cells):
            split = [Row(row.line, cells) for row, cells in zip(rows, parts, strict=True)]
            spaced = [len(cell.split_words(row.cells[0])) for row in rows]
            if name != "wide spaces" or _agreement(list(map(len, parts))) > _agreement(spaced):
                return split, name
    return None


def _agreement(sizes: list[int]) -> int:
    return sizes.count(cell.usual(sizes))


def without_comments(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    comments = [row for row in rows if row.cells[0].startswith(("# ", "// "))]
    return [row for row in rows if row not in comments], comments


def separate_cells(rows: list[Row]) -> tuple[list[Row], bool]:
    """Split off typed labels (`Card 1: ...`), brackets and, if nothing else separates, spaces."""
    rows = _without_full_stops(_without_bullets(rows))
    unsplit = sum(len(row.cells) == 1 for row in rows) > cell.MOSTLY * len(rows)
    matches = [_TYPED_LABEL.fullmatch(row.cells[0]) for row in rows]
    labels = {match[1] or match[3] for match in matches if match}
    # A label's own symbol is one that other cards have too; `3:15` is a symbol, not a label.
    whole = {text for row in rows for text in row.cells[1:]}
    labelled = len(labels) > 0.6 * len(rows) and not any(row.cells[0] in whole for row in rows)
    if unsplit and any(re.match(r"\S*\d[:=)]\d", row.cells[0]) for row in rows):
        labelled = False
    separated = []
    for row, match in zip(rows, matches, strict=True):
        label: tuple[str, ...] = ()
        cells = row.cells
        if labelled:
            label = (match[1] or match[3],) if match else ("",)
            cells = ((match[2] or match[4] or "") if match else cells[0], *cells[1:])
        separated.append((row.line, label, cells))
    bracketed = sum(_in_brackets(cells) for _, _, cells in separated) > cell.MOSTLY * len(rows) - 1
    result = []
    for line, label, cells in separated:
        if bracketed and _in_brackets(cells):
            cells = tuple(text.strip(" '\"") for text in "\0".join(cells)[1:-1].split("\0"))
        if unsplit and len(cells) == 1:
            cells = cell.split_words(cells[0])
        result.append(Row(line, label + cells))
    if unsplit and not labelled:
        result = _without_card_word(result)
    return _resplit_strays(result if unsplit else _split_at_and(result), labelled), labelled


def _without_bullets(rows: list[Row]) -> list[Row]:
    firsts = [cell.BULLET.sub("", row.cells[0]) for row in rows]
    bulleted = sum(first != row.cells[0] for first, row in zip(firsts, rows, strict=True))
    if bulleted < cell.MOSTLY * len(rows):
        return rows
    return [Row(row.line, (first, *row.cells[1:])) for first, row in zip(firsts, rows, strict=True)]


def _without_full_stops(rows: list[Row]) -> list[Row]:
    if sum(row.cells[-1].endswith((".", ";")) for row in rows) < cell.MOSTLY * len(rows):
        return rows
    if sum(text.endswith(".") for row in rows for text in row.cells[1:-1]) > len(rows) / 2:
        return rows  # Abbreviations, which have their stops everywhere.
    return [Row(line, (*cells[:-1], re.sub(r"(?<=.)[.;]$", "", cells[-1]))) for line, cells in rows]


def _split_at_and(rows: list[Row]) -> list[Row]:
    """`cat, dog and sun`; but not `cat, fish and chips`, where only some cards end like that."""
    ending = sum(bool(_AND.search(row.cells[-1])) for row in rows)
    inside = sum(bool(_AND.search(text)) for row in rows for text in row.cells[:-1])
    if ending < cell.MOSTLY * len(rows) or inside >= ending:
        return rows
    known = {text for row in rows for text in row.cells[:-1]}

    def parts(text: str) -> tuple[str, ...]:
        ands = islice(_AND.finditer(text), _MOST_ANDS)
        cuts = [(text[: found.start()], text[found.end() :]) for found in ands]
        best = max(cuts, key=lambda cut: len(known.intersection(cut)), default=(text,))
        return tuple(filter(None, best))

    return [Row(line, (*cells[:-1], *parts(cells[-1]))) for line, cells in rows]


def _in_brackets(cells: tuple[str, ...]) -> bool:
    return cells[0][:1] + cells[-1][-1:] in ("[]", "()", "{}")


def _without_card_word(rows: list[Row]) -> list[Row]:
    """`Card 3 a b c` split at spaces has its label in two cells."""
    two = [" ".join(row.cells[:2]) for row in rows]
    fits = [cell.about_cards(text) and bool(cell.numbered(text)) for text in two]
    if sum(fits) < cell.MOSTLY * len(rows):
        return rows
    return [
        Row(row.line, (label, *row.cells[2:])) if fit else row
        for row, label, fit in zip(rows, two, fits, strict=True)
    ]


def _resplit_strays(rows: list[Row], labelled: bool) -> list[Row]:
    """A card typed with another separator than the rest must not pass for a title."""
    known = {text for row in rows if len(row.cells) > 1 + labelled for text in row.cells}

    def mended(row: Row) -> Row:
        parts = cell.split_list(row.cells[-1]) if len(row.cells) == 1 + labelled else ()
        if len(parts) > 1 and 2 * sum(part in known for part in parts) > len(parts):
            return Row(row.line, row.cells[:-1] + parts)
        return row

    return [mended(row) for row in rows]

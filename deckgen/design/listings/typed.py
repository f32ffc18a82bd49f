"""Splits cards as people type them (`Card 1: [cat, dog and sun].`) into a label and symbols.

Whatever most lines have, be it a bullet, a label, brackets or a full stop, is part of no symbol.
"""

import re
from collections import Counter
from itertools import islice

from deckgen.design.listings.cells import CARD_WORDS, MOSTLY, mostly, split_list, split_words
from deckgen.inputs.numbering import BULLET
from deckgen.inputs.separators import SEPARATORS
from deckgen.inputs.table import Cells, Row, tidy_cells

# While a row is handled as one line, a NUL stands between its cells.
_LABEL = re.compile(
    rf"""([^\d\0]{{0,20}}[0-9]+) \s* (?:
            [:：=)] | \.?[ ]*(?i:{CARD_WORDS})[ ]*: | \.(?!\d)  # B1 =, 1. Karte: or 1.
            | \s[-–](?!.*[ ][-–][ ])                            # 1 -, if no more dashes follow
        ) \s*
        | ([^:\0]{{1,30}}) (?: :[ ]+ | ：)                       # Anna:
        | ((?i:{CARD_WORDS})[ ]\#?[0-9]+) (?: [ ]+(?![-–/][ ]) | $)  # Card 1, with no sign
    """,
    re.VERBOSE,
)
_BRACKETS = re.compile(r"\[.*\]|\(.*\)|\{.*\}")
_AND = re.compile(r"(?:^| )(?:and|&) ")
# In order of rank. Single spaces beat wide ones, as numbers are padded into columns.
_SEPARATORS = {
    "commas": "，",
    "dashes": SEPARATORS["dash"],
    "slashes": " / ",
    "spaces": " +",
    "wide spaces": " {2,}",
}


def separate_cells(rows: list[Row]) -> str:
    """Puts each row's label in its `mark`. Returns the separator, if the file gave none."""
    lines = ["\0".join(row.cells) for row in rows]
    for bullet in {found[0] for found in map(BULLET.match, lines) if found}:
        if mostly(line.startswith(bullet) for line in lines):
            lines = [line.removeprefix(bullet) for line in lines]
    abbreviations = sum(text.endswith(".") for row in rows for text in row.cells[1:-1])
    if mostly(line.endswith((".", ";")) for line in lines) and 2 * abbreviations <= len(lines):
        lines = [re.sub(r"(?<=[^\0])[.;]$", "", line) for line in lines]
    for index, label in _labels(lines).items():
        rows[index].mark, lines[index] = label[label.lastindex or 0], lines[index][label.end() :]
    are_bracketed = sum(map(bool, map(_BRACKETS.fullmatch, lines))) > MOSTLY * len(lines) - 1
    for row, line in zip(rows, lines, strict=True):
        row.cells = tuple(line.split("\0"))
        if are_bracketed and _BRACKETS.fullmatch(line):
            row.cells = tuple(text.strip(" '\"") for text in line[1:-1].split("\0"))
    separator = _split_lines(rows) if mostly(not row.cells[1:] for row in rows) else ""
    if separator != "spaces":
        _split_at_and(rows)
    # A card typed with another separator than the rest must not pass for a title.
    known = {text for row in rows if row.cells[1:] for text in row.cells}
    for row in rows:
        parts = split_list(row.at(0)) if len(row.cells) == 1 else ()
        if len(parts) > 1 and 2 * sum(part in known for part in parts) > len(parts):
            row.cells = parts
    return separator


def _labels(lines: list[str]) -> dict[int, re.Match[str]]:
    """Labels differ from line to line and turn up nowhere else, unlike the symbol `3:15`."""
    found = {index: label for index, label in enumerate(map(_LABEL.match, lines)) if label}
    symbols = {text for line in lines for text in line.split("\0")[1:]}
    for line in lines:
        if line.split("\0")[0] in symbols or re.fullmatch(r"[^\s\0]*\d[:=)]\d[^\0]*", line):
            return {}
    # In `Card 1 (red), cat, dog`, what follows the number is no symbol, but more of the label.
    unsigned = {lines[i][label.end() :].split("\0")[0] for i, label in found.items() if label[3]}
    if symbols and unsigned - {""} and unsigned.isdisjoint(symbols):
        return {}
    return found if len({label.groups() for label in found.values()}) > 0.6 * len(lines) else {}


def _split_lines(rows: list[Row]) -> str:
    """The separator is the one that gives most cards of one size."""

    def agreement(name: str) -> int:
        sizes = Counter(size for row in rows if (size := len(_split(row.at(0), name))) > 2)
        runs_through = name == "spaces" or 2 * sizes.total() > len(rows)
        return max(sizes.values(), default=0) if runs_through else -1

    best = max(_SEPARATORS, key=agreement)
    for row in rows:
        row.cells = row.cells if row.cells[1:] else _split(row.at(0), best)
    return best


def _split(text: str, name: str) -> Cells:
    return split_words(text) if name == "spaces" else tidy_cells(re.split(_SEPARATORS[name], text))


def _split_at_and(rows: list[Row]) -> None:
    """`cat, dog and sun`; but not `cat, fish and chips`, where only some cards end like that."""
    ending = [row for row in rows if row.cells and _AND.search(row.cells[-1])]
    inside = [text for row in rows for text in row.cells[:-1]]
    if len(ending) < MOSTLY * len(rows) or len(list(filter(_AND.search, inside))) >= len(ending):
        return
    known = set(inside)
    for row in ending:
        *others, last = row.cells
        cuts = [(last[: m.start()], last[m.end() :]) for m in islice(_AND.finditer(last), 3)]
        row.cells = (*others, *filter(None, max(cuts, key=lambda cut: len(known & set(cut)))))

"""Splits text into cells, and knows the cells that name or number a card."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from deckgen.inputs.table import Cells, Row

MOSTLY = 0.8

CARD_WORDS = "cards?|karten?|cartes?|cartas?|kaart|karta|kártya|kort|tarjeta"
_SYMBOL_WORDS = r"s[yiíz]+mb[oó]l\w*|pictures?|images?|icons?|items?|words?|bild|kép"
about_cards = re.compile(rf"(?:{CARD_WORDS})(?![^\W\d_])", re.IGNORECASE).match
about_symbols = re.compile(rf"(?:{_SYMBOL_WORDS})(?![^\W\d_])", re.IGNORECASE).match
_NUMBERED = re.compile(r"(\D{0,20}?)[\s#_-]*([0-9]{1,6})(?:[.,]0+)?\s*[.:)]?")
_WORD = re.compile(r""" "([^"]+)"(?!\S) | '([^']+)'(?!\S) | (\S+) """, re.VERBOSE)


def split_words(text: str) -> Cells:
    """Split at spaces, except within quotation marks."""
    return tuple(match[match.lastindex or 0] for match in _WORD.finditer(text))


def split_list(text: str) -> Cells:
    """Split one card that was typed into one cell, at whatever it uses."""
    for separator in "\t;,":
        if separator in text:
            return tuple(filter(None, (part.strip() for part in text.split(separator))))
    return split_words(text)


def numbered(cell: str) -> tuple[str, int] | None:
    """`Card 3` is ("card", 3), and `3.` is ("", 3)."""
    match = _NUMBERED.fullmatch(cell)
    return (match[1].casefold(), int(match[2])) if match else None


def in_turn(cells: Sequence[str]) -> set[str]:
    """`Card 1` beside `Card 2` is a card even with nothing on it; `Deck 1` or `2024` is not."""
    uses = Counter(map(numbered, cells))
    once = [(cell, *number) for cell in cells if (number := numbered(cell)) and uses[number] == 1]
    return {cell for cell, word, n in once if uses[word, n - 1] or uses[word, n + 1]}


def card_label(cell: str) -> str:
    """What follows the word `card` when a message names it."""
    parts = numbered(cell)
    return str(parts[1]) if parts and (not parts[0] or about_cards(parts[0])) else cell


def is_label(cell: str) -> bool:
    return bool(about_cards(cell) and numbered(cell))


def mostly(answers: Iterable[object]) -> bool:
    given = list(map(bool, answers))
    return sum(given) >= MOSTLY * len(given)


def turned(rows: Iterable[Row]) -> list[Row]:
    """The columns, as rows that stand on no line."""
    return [Row(0, column) for column in zip_longest(*(row.cells for row in rows), fillvalue="")]

"""Writes the tables of docs/choosing-a-deck.md from the code.

python docs/make_catalogue.py
"""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from deckgen.design import find_design
from deckgen.design.catalogue import matching_decks

PAGE = Path(__file__).with_name("choosing-a-deck.md")
MAIN_RULES = ((2, 1), (2, 2), (3, 1), (3, 2))
SYMBOL_COUNTS = (7, 13, 20, 21, 30, 31, 50, 57)


def table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    head, *body = (f"| {' | '.join(map(str, line))} |\n" for line in (columns, *rows))
    return "".join([head, "|---" * len(columns) + "|\n", *body])


def catalogue() -> str:
    rows = []
    for flip, shared in MAIN_RULES:
        decks = matching_decks(flip, shared)
        sizes = sorted({deck.per_card for deck in decks})
        most = max(deck.cards for deck in decks)
        rows.append((f"Any {flip} share {shared}", ", ".join(map(str, sizes)), most))
    return table(["Rule", "Symbols on a card", "Most cards"], rows)


def auto() -> str:
    decks = [find_design(symbols=count) for count in SYMBOL_COUNTS]
    cards = ["Cards", *(len(deck.cards) for deck in decks)]
    per_card = ["Per card", *(deck.per_card for deck in decks)]
    return table(["Symbols", *map(str, SYMBOL_COUNTS)], [cards, per_card])


def refreshed(page: str) -> str:
    for make in (auto, catalogue):
        start, end = f"<!-- {make.__name__} -->\n", f"<!-- /{make.__name__} -->"
        before, _, after = re.split(f"{start}|{end}", page)
        page = f"{before}{start}{make()}{end}{after}"
    return page


if __name__ == "__main__":
    PAGE.write_text(refreshed(PAGE.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")

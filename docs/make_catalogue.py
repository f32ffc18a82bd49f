"""Writes the tables of docs/choosing-a-deck.md from the code.

python docs/make_catalogue.py
"""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from deckgen.design import browsing, find_design

PAGE = Path(__file__).with_name("choosing-a-deck.md")
SYMBOL_COUNTS = (7, 12, 13, 20, 21, 26, 30, 31, 50, 53, 56, 57)


def table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [columns, ["---"] * len(columns), *rows]
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


def catalogue() -> str:
    sections = []
    for heading, decks in browsing.tables(browsing.matching_decks()):
        rows = [(f"`{name}`", *size, alias and f"`{alias}`") for name, *size, alias in decks]
        sections.append(f"### {heading}\n\n{table(browsing.COLUMNS, rows)}")
    return "\n".join(sections)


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

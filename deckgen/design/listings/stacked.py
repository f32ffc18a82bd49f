"""Gathers cards that each take several lines."""

import re
from itertools import pairwise

from deckgen.design.listings import cells as cell
from deckgen.design.listings.listing import MOST_NOTES, Listing, Options
from deckgen.design.listings.notes import skipped_lines
from deckgen.inputs.table import Row, usual


def read_stacked(rows: list[Row], how: str, options: Options) -> Listing | None:
    """None if each card is a row already."""
    for gather, form in (
        (_under_labels, "each card's symbols below its name"),
        (_beside_labels, "one card and one symbol a row"),
        (_in_paragraphs, "one symbol a line, with a blank line between cards"),
    ):
        cards = gather(rows)
        if len(cards) > 1 and usual(len(card.cells) for card in cards) > 1:
            above = [row for row in rows if row.line < cards[0].line]
            return Listing(cards, f"{how}: {form}{skipped_lines(above, [])}", options)
    return None


def _under_labels(rows: list[Row]) -> list[Row]:
    """`Card 1` on a line of its own, and its symbols below."""
    starts = [i for i, row in enumerate(rows) if not row.cells[1:] and cell.is_label(row.at(0))]
    blocks = _blocks(rows, starts)
    if len(starts) < 3 or starts[0] > MOST_NOTES or not cell.mostly(b[1:] for b in blocks):
        return []
    cards = [_card(label.line, label.at(0), below) for label, *below in blocks]
    for card in cards if usual(map(len, blocks)) == 2 else ():
        card.cells = cell.split_list(card.at(0)) if len(card.cells) == 1 else card.cells
    return cards


def _beside_labels(rows: list[Row]) -> list[Row]:
    """`card,symbol`, as a database has it. Without that header, they are cards of two symbols."""
    cards: dict[str, Row] = {}
    for start, header in enumerate(rows[:MOST_NOTES], 1):
        is_header = cell.about_cards(header.at(0)) and not cell.numbered(header.at(0))
        if is_header and header.at(1) and not any(row.cells[2:] for row in rows[start - 1 :]):
            cards = {}
            for row in rows[start:]:
                card = cards.setdefault(row.at(0), Row(row.line, (), mark=row.at(0)))
                card.cells += row.cells[1:]
    return list(cards.values())


def _in_paragraphs(rows: list[Row]) -> list[Row]:
    """One symbol a line, and a blank line between cards."""
    if any(row.cells[1:] for row in rows) or 2 * len({row.cells for row in rows}) > len(rows):
        return []
    starts = [i for i, row in enumerate(rows) if not i or row.line > rows[i - 1].line + 1]
    cards = [_card(block[0].line, "", block) for block in _blocks(rows, starts)]
    return cards if len(cards) > 2 else []


def _blocks(rows: list[Row], starts: list[int]) -> list[list[Row]]:
    return [rows[start:end] for start, end in pairwise([*starts, len(rows)])]


def _card(line: int, label: str, rows: list[Row]) -> Row:
    texts = (re.sub(r"^[-*•] +", "", text) for row in rows for text in row.filled)
    return Row(line, tuple(texts), mark=label)

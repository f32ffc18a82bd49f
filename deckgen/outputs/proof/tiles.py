"""Draws each face at its smallest printed size, and the symbols by how often they match."""

import itertools
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from deckgen.artwork.checks.quality import LEAST_DPI
from deckgen.artwork.symbol import ART_SIZE, Look
from deckgen.cards.deck import Card, Deck
from deckgen.outputs.guide.symbol_list import faces_in_a_row
from deckgen.outputs.guide.theme import DEEP, PALE, RING
from deckgen.pages.card_figures import aspect, paper_for, printable
from deckgen.pages.fitting import batched
from deckgen.pages.frame import BODY, INK, RULE, SOFT_INK, PageContext
from deckgen.pages.strips import Strip, stacked
from deckgen.scene import Box, Node, Shape, placed, rectangle
from deckgen.text import Style, label, text_width

_NAME = Style(7, bold=True, colour=INK)
_FIGURES = Style(6.5, colour=SOFT_INK)
_COARSE = Style(6.5, bold=True, colour=RING)
_GAP, _LINE = 2.0, 2.9
_NARROWEST, _WIDEST_NAME = 20.0, 42.0
_ICON, _BAR, _WORD_SIZE = 8.0, 40.0, 11.0


class PrintedFace(NamedTuple):
    """A face that is on some card. Sizes are of its longer side; `angle` is its furthest turn."""

    symbol: int
    look: Look
    smallest: float
    largest: float
    angle: float


def printed_faces(deck: Deck) -> list[PrintedFace]:
    marks = (mark for card in deck.cards for mark in card.marks)
    in_order = sorted(marks, key=lambda mark: (mark.symbol, mark.look.face, mark.placement.size))
    faces = []
    for (symbol, _), same in itertools.groupby(in_order, lambda m: (m.symbol, m.look.face)):
        each = list(same)
        angle = max(abs((mark.placement.angle + 180) % 360 - 180) for mark in each)
        smallest, largest = each[0].placement.size, each[-1].placement.size
        faces.append(PrintedFace(symbol, each[0].look, smallest, largest, angle))
    return faces


def size_strips(
    faces: Sequence[PrintedFace], deck: Deck, context: PageContext, width: float
) -> Iterator[Strip]:
    """The smallest come first. They stay true to size on paper for which the page is scaled."""
    row: list[tuple[PrintedFace, float, float]] = []
    for face in sorted(faces, key=lambda face: face.smallest):
        size = min(face.smallest / context.onto_paper.a, width - _GAP)
        name = text_width(printable(face.look.name, context), context.users(_NAME))
        wide = max(size * min(1, aspect(face.look)) + _GAP, _NARROWEST, min(name, _WIDEST_NAME))
        if row and sum(each[2] + _GAP for each in row) + wide > width:
            yield _size_row(row, deck, context)
            row = []
        row.append((face, size, wide))
    yield _size_row(row, deck, context)


def _size_row(
    row: list[tuple[PrintedFace, float, float]], deck: Deck, context: PageContext
) -> Strip:
    height = max(size * min(1, 1 / aspect(face.look)) for face, size, _ in row) + _GAP
    nodes: list[Node] = []
    x, most = 0.0, 0
    for face, size, width in row:
        tile = Box(x, 0, width, height)
        nodes.append(Shape(rectangle(tile, 1.5), deck.background, RULE))
        nodes.append(placed(face.look.drawing, *tile.centre, size / ART_SIZE))
        lines = _captions(face, context)
        for number, (text, style) in enumerate(lines, 1):
            place = tile.centre[0], height + _LINE * number
            nodes.append(label(text, *place, style, "centre", width=width, users_text=True))
        x, most = x + width + _GAP, max(most, len(lines))
    return Strip(nodes, height + _LINE * most + 1, space=_GAP)


def _captions(face: PrintedFace, context: PageContext) -> list[tuple[str, Style]]:
    pixels, sizes = face.look.pixels, (face.smallest, face.largest)
    lines = [(printable(face.look.name, context), context.users(_NAME))]
    lines.append((f"{_span(map(round, sizes))} mm", _FIGURES))
    if pixels:
        dpi = [int(pixels * 25.4 / size) for size in sizes]
        lines.append((f"{_span(dpi)} dpi", _COARSE if min(dpi) < LEAST_DPI else _FIGURES))
    return lines


def _span(ends: Iterable[int]) -> str:
    return "–".join(map(str, dict.fromkeys(ends)))


def match_counts(deck: Deck) -> tuple[list[int], int]:
    """In how many of the ways to turn up cards each symbol is a match, and how many there are."""
    flip = deck.design.flip

    def ways(cards: Sequence[Card]) -> int:
        if deck.piles < flip:
            return math.comb(len(cards), flip)
        piles = Counter(card.pile for card in cards).values()
        return sum(map(math.prod, itertools.combinations(piles, flip)))

    holders: list[list[Card]] = [[] for _ in deck.symbols]
    for card in deck.cards:
        for symbol in card.symbols:
            holders[symbol].append(card)
    return list(map(ways, holders)), ways(deck.cards)


def match_strips(deck: Deck, context: PageContext, width: float) -> Iterator[Strip]:
    counts, ways = match_counts(deck)
    in_order = sorted(range(len(counts)), key=lambda symbol: -counts[symbol])
    for count, same in itertools.groupby(in_order, counts.__getitem__):
        looks = [deck.symbols[symbol].looks[0] for symbol in same]
        text = context.language.count(
            "{n} symbol is the match in {count} of {ways} cases ({share}%).",
            "{n} symbols are each the match in {count} of {ways} cases ({share}%).",
            len(looks),
            count=count,
            ways=ways,
            share=f"{100 * count / max(ways, 1):.1f}",
        )
        bar = Box(0, 0.6, _BAR, 3)
        heading = [
            Shape(rectangle(bar), PALE),
            Shape(rectangle(bar._replace(width=_BAR * count / max(*counts, 1))), DEEP),
            label(text, _BAR + 3, 3.4, BODY, width=width - _BAR - 3),
        ]
        has_words = any(look.is_word for look in looks)
        across = int(width / (_ICON + 1) / (2.4 if has_words else 1))
        cells = Box(0, 0, width, _ICON).cells(across, 1, 1)
        rows = [_icons(row, cells, deck, context) for row in batched(looks, across)]
        yield from (stacked(Strip(heading, 4.5, space=3), rows[0]), *rows[1:])


def _icons(looks: Sequence[Look], cells: Sequence[Box], deck: Deck, context: PageContext) -> Strip:
    paper, nodes = paper_for(deck), list[Node]()
    for look, cell in zip(looks, cells, strict=False):
        nodes.append(Shape(rectangle(cell, 1), paper))
        nodes += faces_in_a_row([look], cell.inset(0.5), _WORD_SIZE, paper, context)
    return Strip(nodes, _ICON, space=1.5)

"""Makes dominoes that close into exactly one loop, so that the chain checks itself."""

import itertools
import math
import random
from collections.abc import Sequence

from deckgen.cards.deck import Deck
from deckgen.pages.frame import INK, Frame, PageContext, answer_frame, class_frame
from deckgen.pages.widgets import CUT, badge
from deckgen.scene import Box, Node, Page, Shape, Stroke, line, rectangle
from deckgen.spec.deck_sheets import DominoesSheet
from deckgen.worksheets.painter import Painter
from deckgen.worksheets.pairs import ChosenPairs, Needs, Pair, choose_pairs
from deckgen.worksheets.worksheet import PAGE_SECONDS, Cost, Worksheet

Domino = tuple[Pair, Pair]

_MOST = 60
_FEWEST_ROWS, _MOST_ROWS = 5, 7
_EDGE = Stroke(INK, 0.6)


def cost(sheet: DominoesSheet) -> Cost:
    pages = math.ceil((sheet.count or _MOST) / (2 * _MOST_ROWS))
    return Cost(PAGE_SECONDS * 2 * pages * sheet.versions)


def make(sheet: DominoesSheet, deck: Deck, context: PageContext) -> Worksheet:
    say, chance = context.language.say, random.Random(context.seed)
    chosen = choose_pairs(sheet, deck, context, Needs(_MOST))
    # Each symbol ends one domino and begins one other, so there is no other way to lay them.
    order = chance.sample(chosen.pairs, len(chosen.pairs))
    loop = list(zip(order, [*order[1:], order[0]], strict=True))
    printed = _shuffled(loop, chance)
    title = sheet.title or say("Dominoes")
    task = say(
        "Cut out the dominoes. Lay them end to end, so that the halves that touch go together. "
        "If all are right, the last one meets the first and they make one loop."
    )
    method = say("Read along each row. The last domino joins the first.")
    record = {
        "dominoes": [{"symbols": [left.symbol, right.symbol]} for left, right in printed],
        "loop": [printed.index(domino) for domino in loop],
    }
    pages = _to_cut_out(chosen, printed, class_frame(context, title, chosen.instruction(task)))
    answers = _in_order(chosen, loop, answer_frame(context, title, chosen.instruction(method)))
    return chosen.worksheet(title, 5 + 5 * math.ceil(len(loop) / 15), pages, answers, record)


def _shuffled(loop: Sequence[Domino], chance: random.Random) -> list[Domino]:
    """No domino is printed just after the one that it follows."""
    while True:
        order = chance.sample(loop, len(loop))
        if len(loop) < 3 or all(a[1] is not b[0] for a, b in itertools.pairwise(order)):
            return order


def _to_cut_out(chosen: ChosenPairs, dominoes: Sequence[Domino], frame: Frame) -> tuple[Page, ...]:
    """As large as the fewest pages allow."""
    pages = math.ceil(len(dominoes) / (2 * _MOST_ROWS))
    cells = frame.body.cells(2, max(_FEWEST_ROWS, math.ceil(len(dominoes) / (2 * pages))))
    paint = _painter(chosen, cells[0].inset(2), chosen.letter_height(7))
    return tuple(
        frame.page(
            node
            for domino, cell in zip(dominoes[start:], cells, strict=False)
            for node in (Shape(rectangle(cell), stroke=CUT), *_domino(domino, cell.inset(2), paint))
        )
        for start in range(0, len(dominoes), len(cells))
    )


def _in_order(chosen: ChosenPairs, loop: Sequence[Domino], frame: Frame) -> tuple[Page, ...]:
    cells = frame.body.cells(3, 10 if len(loop) <= 30 else 12, 4)
    paint, pages = _painter(chosen, cells[0], 4), []
    for start in range(0, len(loop), len(cells)):
        nodes: list[Node] = []
        for number, (domino, cell) in enumerate(zip(loop[start:], cells, strict=False), start + 1):
            nodes += _domino(domino, cell, paint)
            nodes.append(badge(str(number), cell.centre[0], cell.y, radius=2.2))
        pages.append(frame.page(nodes))
    return tuple(pages)


def _painter(chosen: ChosenPairs, domino: Box, letters: float) -> Painter:
    return Painter(
        chosen.firsts + chosen.seconds,
        domino.cells(2, 1)[0],
        chosen.paper,
        letters,
        is_cut_out=True,
    )


def _domino(domino: Domino, box: Box, paint: Painter) -> list[Node]:
    (left, right), x = box.cells(2, 1), box.centre[0]
    return [
        paint(domino[0].second, left),
        paint(domino[1].first, right),
        Shape(rectangle(box, 3), stroke=_EDGE),
        Shape(line(x, box.y + 2.5, x, box.bottom - 2.5), stroke=_EDGE),
    ]

"""Makes dominoes that close into exactly one loop, so that the chain checks itself."""

import itertools
import math
import random
from collections.abc import Iterator, Sequence

from deckgen.cards.deck import Deck
from deckgen.pages.frame import INK, Frame, PageContext, answer_frame, plain_frame
from deckgen.pages.widgets import CUT, badge, outline
from deckgen.scene import Box, Node, Page, Shape, Stroke, line
from deckgen.spec.deck_sheets import DominoesSheet
from deckgen.worksheets.painter import Painter
from deckgen.worksheets.pairs import ChosenPairs, Pair, pairs_cost
from deckgen.worksheets.worksheet import Worksheet

Domino = tuple[Pair, Pair]

_FEWEST_ROWS, _MOST_ROWS = 5, 7
_EDGE = Stroke(INK, 0.6)


def cost(sheet: DominoesSheet) -> float:
    return pairs_cost(sheet, 2 * _MOST_ROWS)


def make(sheet: DominoesSheet, deck: Deck, context: PageContext) -> Worksheet:
    say, chosen = context.language.say, ChosenPairs(sheet, deck, context)
    pairs = chosen.pairs
    if deck.sides.match.apart(1):  # with both 4 + 6 and 6 + 4, the loop could close too soon
        pairs = list({frozenset((p.first.name, p.second.name)): p for p in pairs}.values())
    # Each symbol ends one domino and begins one other, so there is no other way to lay them.
    order = chosen.chance.sample(pairs, len(pairs))
    loop = list(zip(order, [*order[1:], order[0]], strict=True))
    printed = _shuffled(loop, chosen.chance)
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
    pages = _pages(chosen, printed, plain_frame(context, title, chosen.instruction(task)), False)
    answers = _pages(chosen, loop, answer_frame(context, title, chosen.instruction(method)), True)
    return chosen.worksheet(title, 5 + 5 * math.ceil(len(loop) / 15), pages, answers, **record)


def _shuffled(loop: Sequence[Domino], chance: random.Random) -> list[Domino]:
    """No domino is printed just after the one that it follows."""
    while True:
        order = chance.sample(loop, len(loop))
        if len(loop) < 3 or all(a[1] is not b[0] for a, b in itertools.pairwise(order)):
            return order


def _pages(
    chosen: ChosenPairs, dominoes: Sequence[Domino], frame: Frame, solved: bool
) -> list[Page]:
    """Those to cut out are as large as the fewest pages allow. The answers' are numbered."""
    if solved:
        cells, margin, letters = frame.body.cells(3, 10 if len(dominoes) <= 30 else 12, 4), 0, 4.0
    else:
        pages = math.ceil(len(dominoes) / (2 * _MOST_ROWS))
        cells = frame.body.cells(2, max(_FEWEST_ROWS, math.ceil(len(dominoes) / (2 * pages))))
        margin, letters = 2, chosen.letter_height(7)
    half = cells[0].inset(margin).cells(2, 1)[0]
    paint = Painter(chosen.firsts + chosen.seconds, half, chosen.paper, letters, is_cut_out=True)

    def draw(number: int, domino: Domino, cell: Box) -> Iterator[Node]:
        box = cell.inset(margin)
        (left, right), x = box.cells(2, 1), box.centre[0]
        yield from (paint(domino[0].second, left), paint(domino[1].first, right))
        yield outline(box, _EDGE, 3)
        yield Shape(line(x, box.y + 2.5, x, box.bottom - 2.5), stroke=_EDGE)
        yield badge(str(number), x, box.y, radius=2.2) if solved else outline(cell, CUT)

    return frame.in_cells(dominoes, cells, draw)

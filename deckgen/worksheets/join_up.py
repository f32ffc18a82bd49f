"""Sets the symbols' faces in two shuffled columns, for pupils to join with lines."""

import math
import random
import string
from collections.abc import Sequence

from deckgen.cards.deck import Deck
from deckgen.pages.frame import INK, STRONG, PageContext, answer_frame, pupil_frame
from deckgen.pages.widgets import badge, centred, panel
from deckgen.scene import Box, Node, Shape, Stroke, circle, line
from deckgen.spec.deck_sheets import JoinUpSheet
from deckgen.worksheets.pairs import ChosenPairs, Painter, Pair, choose_pairs
from deckgen.worksheets.worksheet import PAGE_SECONDS, Activity, Cost, Worksheet

_MOST = 60
_COLUMN, _TAG, _TALLEST_ROW, _GAP = 52.0, 9.0, 36.0, 2.0
_LETTERS = 6.0
_JOIN = Stroke(INK, 0.6)


def cost(sheet: JoinUpSheet) -> Cost:
    pages = math.ceil((sheet.count or _MOST) / sheet.per_page)
    return Cost(PAGE_SECONDS * 2 * pages * sheet.versions)


def make(sheet: JoinUpSheet, deck: Deck, context: PageContext) -> Worksheet:
    say, chance = context.language.say, random.Random(context.seed)
    stock = choose_pairs(sheet, deck, context, _MOST)
    title = sheet.title or say("Join the pairs")
    task = say("Draw a line from each box on the left to the box on the right that goes with it.")
    frame = pupil_frame(context, title, task)
    shuffled = chance.sample(stock.pairs, len(stock.pairs))
    count = math.ceil(len(shuffled) / sheet.per_page)
    pages, answers, questions = [], [], []
    for page in range(count):
        left = shuffled[page::count]
        right = _deranged(left, chance)
        key = answer_frame(context, title, page=page + 1)
        pages.append(frame.page(_columns(stock, left, right, frame.body, False)))
        answers.append(key.page(_columns(stock, left, right, key.body, True)))
        questions.append(
            {
                "left": [pair.symbol for pair in left],
                "right": [pair.symbol for pair in right],
                "answer": [right.index(pair) for pair in left],
            }
        )
    ask = say("Which pair did you leave until last? How will you remember it next time?")
    return Worksheet(
        tuple(pages),
        tuple(answers),
        {"questions": questions},
        stock.credits,
        activities=(Activity(title, 5 * count, ask),),
        messages=stock.messages,
    )


def _deranged(pairs: Sequence[Pair], chance: random.Random) -> list[Pair]:
    """So that no line runs straight across."""
    while True:
        order = chance.sample(pairs, len(pairs))
        if len(pairs) < 2 or all(a is not b for a, b in zip(order, pairs, strict=True)):
            return order


def _columns(
    stock: ChosenPairs, left: Sequence[Pair], right: Sequence[Pair], body: Box, solved: bool
) -> list[Node]:
    height = min(body.height, _TALLEST_ROW * len(left))
    lefts, rights = (
        Box(x, body.y, _COLUMN, height).cells(1, len(left), _GAP)
        for x in (body.x + _TAG, body.right - _TAG - _COLUMN)
    )
    first, second = (
        Painter(looks, lefts[0], stock.paper, _LETTERS) for looks in (stock.firsts, stock.seconds)
    )
    start, end = lefts[0].right + 3, rights[0].x - 3
    nodes: list[Node] = []
    for row, (here, there) in enumerate(zip(lefts, rights, strict=True)):
        y = here.centre[1]
        nodes += [panel(here), first(left[row].first, here)]
        nodes += [panel(there), second(right[row].second, there)]
        nodes += [Shape(circle(x, y, 1.2), INK) for x in (start, end)]
        nodes.append(badge(str(row + 1), body.x + 3.2, y))
        nodes.append(badge(string.ascii_uppercase[row], body.right - 3.2, y, solid=False))
        if solved:
            partner = right.index(left[row])
            nodes.append(Shape(line(start, y, end, rights[partner].centre[1]), stroke=_JOIN))
            nodes.append(centred(string.ascii_uppercase[partner], body.x + 3.2, y + 6, STRONG))
    return nodes

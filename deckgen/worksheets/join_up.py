"""Sets the symbols' faces in two shuffled columns, for pupils to join with lines."""

import random
import string
from collections.abc import Sequence

from deckgen.cards.deck import Deck
from deckgen.pages.frame import INK, STRONG, PageContext, answer_frame, pupil_frame
from deckgen.pages.widgets import badge, centred, panel
from deckgen.scene import Box, Node, Shape, Stroke, circle, line
from deckgen.spec.deck_sheets import JoinUpSheet
from deckgen.worksheets.painter import Painter
from deckgen.worksheets.pairs import ChosenPairs, Pair, pairs_cost
from deckgen.worksheets.worksheet import Worksheet

_ROWS, _ROWS_FOR_BEGINNERS = 10, 7
_COLUMN, _TAG, _TALLEST_ROW, _GAP = 52.0, 9.0, 36.0, 2.0
_LETTERS = 6.0
_JOIN = Stroke(INK, 0.6)


def cost(sheet: JoinUpSheet) -> float:
    return pairs_cost(sheet, sheet.per_page or _ROWS_FOR_BEGINNERS)


def make(sheet: JoinUpSheet, deck: Deck, context: PageContext) -> Worksheet:
    say, chosen = context.language.say, ChosenPairs(sheet, deck, context)
    title = sheet.title or say("Join the pairs")
    task = say("Draw a line from each box on the left to the box on the right that goes with it.")
    frame = pupil_frame(context, title, chosen.instruction(task))
    rows = sheet.per_page or (_ROWS_FOR_BEGINNERS if chosen.are_for_beginners else _ROWS)
    pages, answers, questions = [], [], []
    for page, left in enumerate(chosen.in_pages(rows), start=1):
        right = _deranged(left, chosen.chance)
        key = answer_frame(context, title, page=page)
        pages.append(frame.page(_columns(chosen, left, right, frame.body, False)))
        answers.append(key.page(_columns(chosen, left, right, key.body, True)))
        lefts, rights = ([pair.symbol for pair in column] for column in (left, right))
        questions.append({"left": lefts, "right": rights, "answer": list(map(rights.index, lefts))})
    return chosen.worksheet(title, 5 * len(pages), pages, answers, questions=questions)


def _deranged(pairs: Sequence[Pair], chance: random.Random) -> list[Pair]:
    """So that no line runs straight across."""
    while True:
        order = chance.sample(pairs, len(pairs))
        if len(pairs) < 2 or all(a is not b for a, b in zip(order, pairs, strict=True)):
            return order


def _columns(
    chosen: ChosenPairs, left: Sequence[Pair], right: Sequence[Pair], body: Box, solved: bool
) -> list[Node]:
    height = min(body.height, _TALLEST_ROW * len(left))
    lefts, rights = (
        Box(x, body.y, _COLUMN, height).cells(1, len(left), _GAP)
        for x in (body.x + _TAG, body.right - _TAG - _COLUMN)
    )
    first, second = (
        Painter(looks, lefts[0], chosen.paper, chosen.letter_height(_LETTERS))
        for looks in (chosen.firsts, chosen.seconds)
    )
    start, end = lefts[0].right + 3, rights[0].x - 3
    nodes: list[Node] = []
    for row, (here, there) in enumerate(zip(lefts, rights, strict=True)):
        y = here.centre[1]
        nodes += [panel(here), first(left[row].first, here)]
        nodes += [panel(there), second(right[row].second, there)]
        nodes += [Shape(circle(x, y, 1.2), INK) for x in (start, end)]
        if solved or not chosen.are_for_beginners:  # who would try to match these too
            nodes.append(badge(str(row + 1), body.x + 3.2, y))
            nodes.append(badge(string.ascii_uppercase[row], body.right - 3.2, y, solid=False))
        if solved:
            partner = right.index(left[row])
            nodes.append(Shape(line(start, y, end, rights[partner].centre[1]), stroke=_JOIN))
            nodes.append(centred(string.ascii_uppercase[partner], body.x + 3.2, y + 6, STRONG))
    return nodes

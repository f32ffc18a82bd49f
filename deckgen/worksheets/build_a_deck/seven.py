"""Shows the 7-card deck as steps to follow, as the Fano plane, and as a grid."""

import math
from collections.abc import Sequence

from deckgen.pages.fitting import centred_cells
from deckgen.pages.frame import BORDER, INK
from deckgen.pages.strips import Strip, stacked
from deckgen.pages.tables import tick_grid
from deckgen.pages.widgets import answer_line, badge, centred, step
from deckgen.scene import WHITE, Box, Node, Point, Shape, Stroke, circle, line, rectangle
from deckgen.text import Language
from deckgen.worksheets.small_cards import SymbolKit, bank, small_card

CARDS = ((0, 1, 2), (0, 3, 4), (0, 5, 6), (1, 3, 5), (1, 4, 6), (2, 3, 6), (2, 4, 5))
#: How many of each card's symbols are printed: after the first step, they leave one solution.
GIVEN = (3, 2, 1, 3, 1, 2, 1)

_LINE = Stroke(INK, 0.6)
_SIDE = 92.0


def building(kit: SymbolKit, language: Language, width: float, solved: bool) -> list[Strip]:
    say, letters = language.say, kit.letters
    first = say(
        "Cards 1, 2 and 3 all have symbol {a}, so they may share nothing else. Fill their gaps "
        "with the symbols not used yet, in the order shown. Draw them or write their letters.",
        a=letters[0],
    )
    second = say(
        "Cards 4 and 5 match card 1 with {b}, and cards 6 and 7 match it with {c}. Each still "
        "needs one symbol from card 2 and one from card 3. Never use the same two together twice!",
        b=letters[1],
        c=letters[2],
    )
    check = say("How many pairs of cards are there to check? On how many cards is each symbol?")
    answer = say("7 × 6 ÷ 2 = 21 pairs. Each symbol is on 3 cards.")
    return [
        stacked(step(1, say("Start with one symbol"), first, width), bank(kit, 7, width)),
        _cards(kit, range(3), width, solved),
        stacked(
            step(2, say("Add four more cards"), second, width),
            _cards(kit, range(3, 7), width, solved),
        ),
        stacked(
            step(3, say("Check your deck"), check, width),
            answer_line(answer if solved else None, width),
        ),
    ]


def pictures(kit: SymbolKit, language: Language, width: float, solved: bool) -> list[Strip]:
    say = language.say
    plane = say(
        "In the Fano plane each card is a line through its three symbols. The circle counts as "
        "a line too. Write each card’s number in the ring on its line."
    )
    grid = say("Put a dot wherever a card has a symbol. What do you notice about any two columns?")
    answer = say(
        "They have a dot in the same row exactly once, so any two symbols meet on one card."
    )
    return [
        stacked(step(4, say("The deck as a picture"), plane, width), _fano(kit, width, solved)),
        stacked(
            step(5, say("The deck as a grid"), grid, width),
            _grid(kit, width, solved),
            answer_line(answer if solved else None, width),
        ),
    ]


def _cards(kit: SymbolKit, which: Sequence[int], width: float, solved: bool) -> Strip:
    area = Box(0, 0, width, 41)
    nodes = [
        small_card(kit, card + 1, CARDS[card], CARDS[card][GIVEN[card] :], box, solved)
        for card, box in zip(which, centred_cells(len(which), 4, area), strict=True)
    ]
    return Strip(nodes, area.height, space=3)


def fano_points(side: float) -> list[Point]:
    """Symbols 0, 1 and 3 are the corners; the last card is the circle through the midpoints."""
    height = side * math.sqrt(3) / 2
    top, left, right = (0.0, 0.0), (-side / 2, height), (side / 2, height)
    return [
        top,
        left,
        _along(top, left, 0.5),
        right,
        _along(top, right, 0.5),
        _along(left, right, 0.5),
        (0, height * 2 / 3),
    ]


def _along(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _fano(kit: SymbolKit, width: float, solved: bool) -> Strip:
    points = [(width / 2 + x, 7 + y) for x, y in fano_points(_SIDE)]
    (x, y), radius = points[6], _SIDE / math.sqrt(12)
    nodes: list[Node] = [Shape(circle(x, y, radius), stroke=_LINE)]
    rings = []
    for card in CARDS[:-1]:
        corner, *others = sorted(card, key=lambda symbol: symbol not in (0, 1, 3))
        far = max((points[s] for s in others), key=lambda end: math.dist(points[corner], end))
        nodes.append(Shape(line(*points[corner], *far), stroke=_LINE))
        rings.append(_along(points[corner], far, 0.47 if 6 in card else 0.22))
    rings.append((x + radius, y))
    for number, ring in enumerate(rings, start=1):
        nodes.append(badge(str(number) if solved else "", *ring, solid=False, radius=3.7))
    for symbol, (x, y) in enumerate(points):
        box = Box(x - 11, y - 4.2, 22, 8.4) if kit.wordy else Box(x, y, 0, 0).inset(-7)
        nodes.append(Shape(rectangle(box, 2 if kit.wordy else 7), WHITE, BORDER))
        nodes.append(kit.drawn(symbol, box.inset(1.2 if kit.wordy else 2.1)))
    return Strip(nodes, points[1][1] + 7, space=2)


def _grid(kit: SymbolKit, width: float, solved: bool) -> Strip:
    box = Box(width / 2 - 70, 10, 147, 7 * 7.4)
    nodes = tick_grid(box, 7, [card if solved or not at else () for at, card in enumerate(CARDS)])
    for symbol, cell in enumerate(box._replace(y=0, height=9).cells(7, 1, 2)):
        nodes.append(kit.drawn(symbol, cell))
    for number, row in enumerate(box.cells(1, 7), start=1):
        nodes.append(centred(str(number), box.x - 4, row.centre[1]))
    return Strip(nodes, box.bottom, space=2)

"""Guides pupils through building a deck: 7 cards, their picture and grid, 13, and why 57."""

import math
import random
from collections.abc import Iterator, Sequence

from deckgen.cards.deck import Deck
from deckgen.pages.fitting import centred_cells
from deckgen.pages.frame import (
    BORDER,
    INK,
    RULE,
    STRONG,
    TINT,
    Frame,
    PageContext,
    answer_frame,
    pupil_frame,
)
from deckgen.pages.strips import Strip, flow
from deckgen.pages.widgets import badge, centred, outline, tick_grid
from deckgen.scene import WHITE, Box, Node, Point, Shape, Stroke, circle, line, rectangle
from deckgen.spec.deck_sheets import BuildADeckSheet
from deckgen.text import Style, label
from deckgen.worksheets.small_cards import SymbolKit
from deckgen.worksheets.steps import Steps
from deckgen.worksheets.worksheet import Activity, Worksheet, own_record

SEVEN = ((0, 1, 2), (0, 3, 4), (0, 5, 6), (1, 3, 5), (1, 4, 6), (2, 3, 6), (2, 4, 5))
#: How many of each card's symbols are printed: after the first step, they leave one solution.
_GIVEN_OF_SEVEN = (3, 2, 1, 3, 1, 2, 1)

_LINE = Stroke(INK, 0.6)
_FANO_SIDE = 92.0

# The cell in row r and column c lies on line (a·r + b·c) mod 3 of the direction (a, b).
_DIRECTIONS = ((1, 0), (0, 1), (2, 1), (1, 1))
_THIRTEEN = (
    *(
        (9 + extra, *(cell for cell in range(9) if (a * (cell // 3) + b * (cell % 3)) % 3 == line))
        for extra, (a, b) in enumerate(_DIRECTIONS)
        for line in range(3)
    ),
    (9, 10, 11, 12),
)
_GIVEN_OF_THIRTEEN = (4, *[1] * 11, 0)

_LETTER = Style(12, bold=True, colour=INK)
_CARD_NUMBER = Style(8, colour=INK)
_SIZES = (2, 3, 4, 5, 6, 8, 10)


def make(sheet: BuildADeckSheet, deck: Deck, context: PageContext) -> Worksheet:
    say = context.language.say
    kit = SymbolKit(deck, len(_THIRTEEN), random.Random(context.seed))
    title = sheet.title or say("Build a deck")
    rule = say("The rule: any two cards have exactly one symbol in common.")

    def parts(frame: Frame, solved: bool) -> Iterator[Activity]:
        steps = Steps(context.language, frame.body.width, solved)
        ask = say("Could you add an eighth card? What goes wrong when you try?")
        yield Activity(title, 15, ask, flow(_seven(steps, kit), frame))
        ask = say("What happens to the grid if cards and symbols swap places?")
        yield Activity(title, 10, ask, flow(_pictures(steps, kit), frame))
        ask = say("Why do two cards that run different ways always meet exactly once?")
        yield Activity(title, 10, ask, flow(_thirteen(steps, kit, frame.body), frame))
        ask = say("Does the count show that a deck exists, or only that no bigger one can?")
        yield Activity(title, 15, ask, flow(_why_57(steps), frame))

    cards, given = SEVEN + _THIRTEEN, _GIVEN_OF_SEVEN + _GIVEN_OF_THIRTEEN
    gaps = [card[count:] for card, count in zip(cards, given, strict=True)]
    record = own_record(kit.names, cards, (([at], gap) for at, gap in enumerate(gaps) if gap))
    asked = list(parts(pupil_frame(context, title, rule), False))
    key = answer_frame(context, title, rule)
    answers = [page for part in parts(key, True) for page in part.pages]
    return Worksheet(asked, answers, record, deck.credits)


def _seven(steps: Steps, kit: SymbolKit) -> list[Strip]:
    say, letters = steps.language.say, kit.letters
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
        steps.step(1, say("Start with one symbol"), first, kit.bank(7, steps.width)),
        _cards(steps, kit, range(3)),
        steps.step(2, say("Add four more cards"), second, _cards(steps, kit, range(3, 7))),
        steps.step(3, say("Check your deck"), check, answer=answer),
    ]


def _pictures(steps: Steps, kit: SymbolKit) -> list[Strip]:
    say = steps.language.say
    plane = say(
        "In the Fano plane each card is a line through its three symbols. The circle counts as "
        "a line too. Write each card’s number in the ring on its line."
    )
    grid = say("Put a dot wherever a card has a symbol. What do you notice about any two columns?")
    answer = say(
        "They have a dot in the same row exactly once, so any two symbols meet on one card."
    )
    return [
        steps.step(4, say("The deck as a picture"), plane, _fano(steps, kit)),
        steps.step(5, say("The deck as a grid"), grid, _grid(steps, kit), answer=answer),
    ]


def _cards(steps: Steps, kit: SymbolKit, which: Sequence[int]) -> Strip:
    area = Box(0, 0, steps.width, 41)
    nodes = [
        kit.card(card + 1, SEVEN[card], SEVEN[card][_GIVEN_OF_SEVEN[card] :], box, steps.solved)
        for card, box in zip(which, centred_cells(len(which), 4, area), strict=True)
    ]
    return Strip(nodes, area.height, space=3)


def fano_points(side: float) -> list[Point]:
    """Symbols 0, 1 and 3 are the corners; the last card is the circle through the midpoints."""
    height = side * math.sqrt(3) / 2
    top, left, right = (0.0, 0.0), (-side / 2, height), (side / 2, height)
    halves = [_along(*ends, 0.5) for ends in ((top, left), (top, right), (left, right))]
    return [top, left, halves[0], right, halves[1], halves[2], (0, height * 2 / 3)]


def _along(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _fano(steps: Steps, kit: SymbolKit) -> Strip:
    points = [(steps.width / 2 + x, 7 + y) for x, y in fano_points(_FANO_SIDE)]
    (x, y), radius = points[6], _FANO_SIDE / math.sqrt(12)
    nodes: list[Node] = [Shape(circle(x, y, radius), stroke=_LINE)]
    rings = []
    for card in SEVEN[:-1]:
        corner, *others = sorted(card, key=lambda symbol: symbol not in (0, 1, 3))
        far = max((points[s] for s in others), key=lambda end: math.dist(points[corner], end))
        nodes.append(Shape(line(*points[corner], *far), stroke=_LINE))
        rings.append(_along(points[corner], far, 0.47 if 6 in card else 0.22))
    rings.append((x + radius, y))
    for number, ring in enumerate(rings, start=1):
        nodes.append(badge(str(number) if steps.solved else "", *ring, solid=False, radius=3.7))
    for symbol, (x, y) in enumerate(points):
        box = Box.around(x, y, 22, 8.4) if kit.wordy else Box.around(x, y, 14, 14)
        nodes.append(Shape(rectangle(box, 2 if kit.wordy else 7), WHITE, BORDER))
        nodes.append(kit.drawn(symbol, box.inset(1.2 if kit.wordy else 2.1)))
    return Strip(nodes, points[1][1] + 7, space=2)


def _grid(steps: Steps, kit: SymbolKit) -> Strip:
    box = Box(steps.width / 2 - 70, 10, 147, 7 * 7.4)
    dots = [card if steps.solved or card == SEVEN[0] else () for card in SEVEN]
    nodes = tick_grid(box, 7, dots)
    for symbol, cell in enumerate(box._replace(y=0, height=9).cells(7, 1, 2)):
        nodes.append(kit.drawn(symbol, cell))
    for number, row in enumerate(box.cells(1, 7), start=1):
        nodes.append(centred(str(number), box.x - 4, row.centre[1]))
    return Strip(nodes, box.bottom, space=2)


def _thirteen(steps: Steps, kit: SymbolKit, body: Box) -> list[Strip]:
    say = steps.language.say
    text = say(
        "Nine symbols stand in a square. Each row, column and wrapped-round diagonal makes a "
        "card: the small numbers say which. Cards that run the same way never meet, so they share "
        "an extra symbol. What must go on card 13?"
    )
    strips = [steps.heading(6, say("Thirteen cards"), text), kit.bank(13, body.width)]
    room = body.height - sum(strip.height for strip in strips) - strips[1].space
    height = min(room / 4 - 2.5, 44)
    for direction in range(4):
        boxes = centred_cells(5, 5, Box(0, 0, body.width, height))
        cards = range(3 * direction, 3 * direction + 3)
        if kit.wordy:
            boxes = Box(27, 0, body.width - 27, height).cells(4, 1, 2)
            boxes.insert(0, Box(0, 0, 25, height))
        nodes = _square(kit, cards, boxes[0])
        for card, box in zip([*cards, 12], boxes[1:], strict=True):
            if card < 12 or direction == 3:
                gaps = _THIRTEEN[card][_GIVEN_OF_THIRTEEN[card] :]
                nodes.append(kit.card(card + 1, _THIRTEEN[card], gaps, box, steps.solved))
        strips.append(Strip(nodes, height, space=2.5))
    return strips


def _square(kit: SymbolKit, cards: range, box: Box) -> list[Node]:
    """The nine letters, each with the number of the one of `cards` that takes it."""
    nodes: list[Node] = []
    cells = Box(*box.centre, 0, 0).inset(-min(box.width, box.height, 30) / 2).cells(3, 3)
    for card in cards:
        for symbol in _THIRTEEN[card][1:]:
            cell = cells[symbol]
            nodes += [
                Shape(rectangle(cell), TINT if card == cards[0] else WHITE, RULE),
                centred(kit.letters[symbol], cell.centre[0] - 1, cell.centre[1] - 1, _LETTER),
                centred(str(card + 1), cell.right - 2.1, cell.bottom - 1.9, _CARD_NUMBER),
            ]
    return nodes


def _why_57(steps: Steps) -> list[Strip]:
    say, piles = steps.language.say, _piles(steps.width)
    limit = say(
        "Now put 8 symbols on each card, and let no symbol be on every card. Choose a symbol, and "
        "a card that does not have it. Every card with your symbol must match that card, and no "
        "two of them can do so with the same symbol. Why not? So how many cards can have your "
        "symbol?"
    )
    limit_answer = say("Those two would share two symbols. So a symbol is on at most 8 cards.")
    total = say(
        "Take any card. Every other card has exactly one of its 8 symbols, so the rest of the "
        "deck falls into 8 piles. How many cards can a pile hold? How many can the deck have?"
    )
    total_answer = say("A pile holds at most 7 cards, so the deck has at most 1 + 8 × 7 = 57.")
    table = say(
        "Count in the same way to fill in the table. What is the most for n symbols a card?"
    )
    table_answer = say(
        "1 + n × (n − 1). All the decks in the table exist, but the count alone does not "
        "promise that: there is no deck of 43 cards with 7 symbols each."
    )
    exception = say(
        "Now allow one symbol to be on every card. Can a deck with 8 symbols a card then have "
        "more cards than you found in step 8? Would it make a good game?"
    )
    exception_answer = say(
        "Yes, as many as you like: give each card that symbol and 7 of its own. But the match is "
        "always the same, so there is no game. The limit of 57 needs no symbol to be on every card."
    )
    return [
        steps.step(7, say("How often can a symbol appear?"), limit, answer=limit_answer),
        steps.step(8, say("How big can the deck be?"), total, piles, answer=total_answer, lines=1),
        steps.step(9, say("Other sizes"), table, _table(steps), answer=table_answer, lines=1),
        steps.step(10, say("The exception"), exception, answer=exception_answer),
    ]


def _piles(width: float) -> Strip:
    """One long card with its 8 symbols, and under each the 7 other cards that have it."""
    card = Box(width / 2 - 60, 0, 120, 12)
    nodes: list[Node] = [outline(card, BORDER, 6)]
    for letter, slot in zip("ABCDEFGH", card.inset(2).cells(8, 1), strict=True):
        x, y = slot.centre
        nodes += [Shape(line(x, y, x, 40), stroke=RULE), badge(letter, x, y)]
        nodes += [Shape(circle(x, 15.5 + 4.1 * row, 1.8), WHITE, BORDER) for row in range(7)]
    return Strip(nodes, 42, space=3)


def _table(steps: Steps) -> Strip:
    say, box = steps.language.say, Box(58, 0, steps.width - 58, 16)
    most = [str(1 + n * (n - 1)) if steps.solved or n == 3 else "" for n in _SIZES]
    nodes: list[Node] = [
        label(say("Symbols a card"), 9, 5.3, STRONG, width=47),
        label(say("Most cards"), 9, 13.3, STRONG, width=47),
    ]
    for text, cell in zip([*map(str, _SIZES), *most], box.cells(len(_SIZES), 2), strict=True):
        nodes += [outline(cell, BORDER), centred(text, *cell.centre)]
    return Strip(nodes, box.height, space=3)

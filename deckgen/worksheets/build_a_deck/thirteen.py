"""Reads the 13-card deck off a square of nine symbols, in its four directions."""

from deckgen.pages.fitting import centred_cells
from deckgen.pages.frame import INK, RULE, TINT
from deckgen.pages.strips import Strip
from deckgen.pages.widgets import centred, step
from deckgen.scene import WHITE, Box, Node, Shape, rectangle
from deckgen.text import Language, Style
from deckgen.worksheets.small_cards import SymbolKit, bank, small_card

# The cell in row r and column c lies on line (a·r + b·c) mod 3 of the direction (a, b).
_DIRECTIONS = ((1, 0), (0, 1), (2, 1), (1, 1))
CARDS = (
    *(
        (9 + extra, *(cell for cell in range(9) if (a * (cell // 3) + b * (cell % 3)) % 3 == line))
        for extra, (a, b) in enumerate(_DIRECTIONS)
        for line in range(3)
    ),
    (9, 10, 11, 12),
)
GIVEN = (4, *[1] * 11, 0)

_LETTER = Style(12, bold=True, colour=INK)
_CARD_NUMBER = Style(8, colour=INK)


def building(kit: SymbolKit, language: Language, body: Box, solved: bool) -> list[Strip]:
    text = language.say(
        "Nine symbols stand in a square. Each row, column and wrapped-round diagonal makes a "
        "card: the small numbers say which. Cards that run the same way never meet, so they share "
        "an extra symbol. What must go on card 13?"
    )
    strips = [step(6, language.say("Thirteen cards"), text, body.width), bank(kit, 13, body.width)]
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
                gaps = CARDS[card][GIVEN[card] :]
                nodes.append(small_card(kit, card + 1, CARDS[card], gaps, box, solved))
        strips.append(Strip(nodes, height, space=2.5))
    return strips


def _square(kit: SymbolKit, cards: range, box: Box) -> list[Node]:
    """The nine letters, each with the number of the one of `cards` that takes it."""
    nodes: list[Node] = []
    cells = Box(*box.centre, 0, 0).inset(-min(box.width, box.height, 30) / 2).cells(3, 3)
    for card in cards:
        for symbol in CARDS[card][1:]:
            cell = cells[symbol]
            nodes += [
                Shape(rectangle(cell), TINT if card == cards[0] else WHITE, RULE),
                centred(kit.letters[symbol], cell.centre[0] - 1, cell.centre[1] - 1, _LETTER),
                centred(str(card + 1), cell.right - 2.1, cell.bottom - 1.9, _CARD_NUMBER),
            ]
    return nodes

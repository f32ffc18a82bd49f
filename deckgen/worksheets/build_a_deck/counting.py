"""Shows why 8 symbols a card allow at most 57 cards, unless one symbol is on every card."""

from deckgen.pages.frame import BORDER, RULE, STRONG
from deckgen.pages.strips import Strip, stacked
from deckgen.pages.widgets import answer_line, badge, centred, step
from deckgen.scene import WHITE, Box, Node, Shape, circle, line, rectangle
from deckgen.text import Language, label

_SIZES = (2, 3, 4, 5, 6, 8, 10)


def why_57(language: Language, width: float, solved: bool) -> list[Strip]:
    say = language.say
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

    def answered(answer: str, lines: int = 2) -> Strip:
        return answer_line(answer if solved else None, width, lines)

    return [
        stacked(
            step(7, say("How often can a symbol appear?"), limit, width), answered(limit_answer)
        ),
        stacked(
            step(8, say("How big can the deck be?"), total, width),
            _piles(width),
            answered(total_answer, 1),
        ),
        stacked(
            step(9, say("Other sizes"), table, width),
            _table(language, width, solved),
            answered(table_answer, 1),
        ),
        stacked(step(10, say("The exception"), exception, width), answered(exception_answer)),
    ]


def _piles(width: float) -> Strip:
    """One long card with its 8 symbols, and under each the 7 other cards that have it."""
    card = Box(width / 2 - 60, 0, 120, 12)
    nodes: list[Node] = [Shape(rectangle(card, 6), stroke=BORDER)]
    for letter, slot in zip("ABCDEFGH", card.inset(2).cells(8, 1), strict=True):
        x, y = slot.centre
        nodes += [Shape(line(x, y, x, 40), stroke=RULE), badge(letter, x, y)]
        nodes += [Shape(circle(x, 15.5 + 4.1 * row, 1.8), WHITE, BORDER) for row in range(7)]
    return Strip(nodes, 42, space=3)


def _table(language: Language, width: float, solved: bool) -> Strip:
    box = Box(58, 0, width - 58, 16)
    most = [str(1 + n * (n - 1)) if solved or n == 3 else "" for n in _SIZES]
    nodes: list[Node] = [
        label(language.say("Symbols a card"), 9, 5.3, STRONG, width=47),
        label(language.say("Most cards"), 9, 13.3, STRONG, width=47),
    ]
    for text, cell in zip([*map(str, _SIZES), *most], box.cells(len(_SIZES), 2), strict=True):
        nodes += [Shape(rectangle(cell), stroke=BORDER), centred(text, *cell.centre)]
    return Strip(nodes, box.height, space=3)

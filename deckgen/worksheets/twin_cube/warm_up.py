"""Leads up to the Twin puzzle with a deck of 4 cards, and then the deck of 14 symbols."""

import itertools

from deckgen.pages.strips import Strip, stacked
from deckgen.pages.widgets import answer_line, step
from deckgen.text import Language
from deckgen.worksheets.twin_cube import facts
from deckgen.worksheets.twin_cube.cubes import grid

_PAIRS = list(itertools.combinations(range(4), 2))
#: The symbols on card A. They can be completed in only one way.
GIVEN = 7


def warm_up_strips(language: Language, width: float, solved: bool) -> list[Strip]:
    say, (fourteen, _) = language.say, facts.solutions()
    pairs = say(
        "Put 6 symbols on 4 cards, so that each symbol is on 2 cards and any two cards share "
        "exactly one symbol. The first is done."
    )
    count = say(
        "Now take 8 cards. Each symbol must be on 4 of them, and any three cards must share "
        "exactly one symbol. How many sets of three cards are there? How many of those sets does "
        "one symbol serve? Why does that make 14 symbols?"
    )
    counted = say("There are 8 × 7 × 6 ÷ 6 = 56 sets, and a symbol serves 4: 56 ÷ 4 = 14.")
    finish = say("The symbols on card A are done. Finish that deck. What pattern do you see?")
    pattern = say("Each new symbol is on just the four cards that one of A’s symbols is not on.")
    return [
        stacked(
            step(1, say("Four cards"), pairs, width),
            grid(_PAIRS, 55, 7, shown=None if solved else 1),
        ),
        stacked(
            step(2, say("Count first"), count, width),
            answer_line(counted if solved else None, width),
        ),
        stacked(
            step(3, say("Eight cards"), finish, width),
            grid(fourteen, 119, 7, shown=None if solved else GIVEN),
            answer_line(pattern if solved else None, width, lines=1),
        ),
    ]

"""Leads to the cube deck: a warm-up with 6 symbols and then 14, and five hints."""

import itertools
from collections.abc import Iterator

from deckgen.pages.frame import Frame
from deckgen.pages.strips import Strip
from deckgen.pages.widgets import CUT, outline
from deckgen.scene import Box, Node, Page
from deckgen.text import Language
from deckgen.worksheets.steps import Steps
from deckgen.worksheets.twin_cube import facts
from deckgen.worksheets.twin_cube.cubes import cube, grid

_PAIRS = list(itertools.combinations(range(4), 2))
#: The symbols on card A. They can be completed in only one way.
GIVEN = 7
_SLIP_MARGIN = 5.0


def warm_up_strips(steps: Steps) -> list[Strip]:
    say, (fourteen, _) = steps.language.say, facts.solutions()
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
    small = grid(_PAIRS, 55, 7, shown=None if steps.solved else 1)
    large = grid(fourteen, 119, 7, shown=None if steps.solved else GIVEN)
    return [
        steps.step(1, say("Four cards"), pairs, small),
        steps.step(2, say("Count first"), count, answer=counted),
        steps.step(3, say("Eight cards"), finish, large, answer=pattern, lines=1),
    ]


def slips(language: Language, frame: Frame) -> Page:
    body = frame.body
    hints = list(hint_strips(Steps(language, body.width - 2 * _SLIP_MARGIN, solved=False)))
    spare = (body.height - sum(hint.height for hint in hints)) / len(hints)
    nodes: list[Node] = []
    top = body.y
    for hint in hints:
        slip = Box(body.x, top, body.width, hint.height + spare)
        nodes.append(outline(slip, CUT))
        nodes.append(hint.at(slip.x + _SLIP_MARGIN, top + spare / 2))
        top = slip.bottom
    return frame.page(nodes)


def hint_strips(steps: Steps) -> Iterator[Strip]:
    """No title or task holds another hint's answer."""
    say = steps.language.say
    task = say(
        "Swap two rows of your 14-symbol deck. Does it still keep its rule? What do you get if you "
        "put it beside the first deck?"
    )
    answer = say(
        "It does: only the cards’ names have changed. Any three cards share one symbol in each "
        "half, so the two halves solve the puzzle."
    )
    yield steps.step(1, say("Use what you have"), task, answer=answer, lines=0)
    task = say(
        "Let the cards be a cube’s corners. Three corners can lie in only these three ways. How "
        "many sets of each kind are there?"
    )
    answer = say(
        "An L is a face less one corner: 6 × 4 = 24. Each edge has two corners that are next to "
        "neither of its ends: 12 × 2 = 24. The third kind is the three neighbours of one corner, "
        "so there are 8. Together they make all 56."
    )
    boxes = Box(25, 0, steps.width - 50, 28).cells(3, 1)
    cubes = Strip(list(map(cube, boxes, facts.CASES)), 28, space=2)
    yield steps.step(2, say("Think of a cube"), task, cubes, answer=answer, lines=0)
    task = say(
        "Two edges are skew if they neither meet nor run parallel. How many skew pairs are there? "
        "Give each pair a symbol, and put it on the pair’s four corners."
    )
    answer = say("Each of the 12 edges is skew to 4 others: 12 × 4 ÷ 2 = 24 pairs.")
    yield steps.step(3, say("Skew edges"), task, answer=answer, lines=0)
    task = say("Take one set of three corners of each kind. How many symbols does it share now?")
    yield steps.step(4, say("Test it"), task, answer=say("2, 2 and 0."), lines=0)
    task = say("Place any symbols that are left, so that they serve only sets that need them.")
    answer = say("Two on each of the two tetrahedra whose edges are diagonals of the faces.")
    yield steps.step(5, say("Finish the deck"), task, answer=answer, lines=0)

"""Leads to the cube deck in five hints: on slips to cut apart, or with their answers."""

from deckgen.pages.frame import Frame
from deckgen.pages.strips import Strip, stacked
from deckgen.pages.widgets import CUT, answer_line, step
from deckgen.scene import Box, Node, Page, Shape, rectangle
from deckgen.text import Language
from deckgen.worksheets.twin_cube.cubes import cube
from deckgen.worksheets.twin_cube.facts import CASES

_SLIP_MARGIN = 5.0


def slips(language: Language, frame: Frame) -> Page:
    body = frame.body
    hints = hint_strips(language, body.width - 2 * _SLIP_MARGIN, solved=False)
    spare = (body.height - sum(hint.height for hint in hints)) / len(hints)
    nodes: list[Node] = []
    top = body.y
    for hint in hints:
        slip = Box(body.x, top, body.width, hint.height + spare)
        nodes.append(Shape(rectangle(slip), stroke=CUT))
        nodes.append(hint.at(slip.x + _SLIP_MARGIN, top + spare / 2))
        top = slip.bottom
    return frame.page(nodes)


def hint_strips(language: Language, width: float, solved: bool) -> list[Strip]:
    strips = []
    for number, (title, question, answer) in enumerate(_hints(language), start=1):
        parts = [step(number, title, question, width)]
        if number == 2:
            boxes = Box(25, 0, width - 50, 28).cells(3, 1)
            cubes = [cube(box, case) for box, case in zip(boxes, CASES, strict=True)]
            parts.append(Strip(cubes, 28, space=2))
        if solved:
            parts.append(answer_line(answer, width))
        strips.append(stacked(*parts))
    return strips


def _hints(language: Language) -> list[tuple[str, str, str]]:
    """Each one's title, question and answer. No title or question holds another's answer."""
    say = language.say
    return [
        (
            say("Use what you have"),
            say(
                "Swap two rows of your 14-symbol deck. Does it still keep its rule? What do you "
                "get if you put it beside the first deck?"
            ),
            say(
                "It does: only the cards’ names have changed. Any three cards share one symbol in "
                "each half, so the two halves solve the puzzle."
            ),
        ),
        (
            say("Think of a cube"),
            say(
                "Let the cards be a cube’s corners. Three corners can lie in only these three "
                "ways. How many sets of each kind are there?"
            ),
            say(
                "An L is a face less one corner: 6 × 4 = 24. Each edge has two corners that are "
                "next to neither of its ends: 12 × 2 = 24. The third kind is the three neighbours "
                "of one corner, so there are 8. Together they make all 56."
            ),
        ),
        (
            say("Skew edges"),
            say(
                "Two edges are skew if they neither meet nor run parallel. How many skew pairs "
                "are there? Give each pair a symbol, and put it on the pair’s four corners."
            ),
            say("Each of the 12 edges is skew to 4 others: 12 × 4 ÷ 2 = 24 pairs."),
        ),
        (
            say("Test it"),
            say("Take one set of three corners of each kind. How many symbols does it share now?"),
            say("2, 2 and 0."),
        ),
        (
            say("Finish the deck"),
            say("Place any symbols that are left, so that they serve only sets that need them."),
            say("Two on each of the two tetrahedra whose edges are diagonals of the faces."),
        ),
    ]

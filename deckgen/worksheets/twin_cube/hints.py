"""Leads to the cube deck in five steps, as questions or with their answers."""

from deckgen.pages.strips import Strip, stacked
from deckgen.pages.widgets import answer_line, step
from deckgen.scene import Box
from deckgen.text import Language
from deckgen.worksheets.twin_cube.cubes import cube
from deckgen.worksheets.twin_cube.facts import CASES


def hint_strips(language: Language, width: float, solved: bool) -> list[Strip]:
    strips = []
    for number, (title, question, answer) in enumerate(_hints(language), start=1):
        parts = [step(number, title, question, width)]
        if number == 2:
            boxes = Box(25, 0, width - 50, 28).cells(3, 1)
            cubes = [cube(box, case) for box, case in zip(boxes, CASES, strict=True)]
            parts.append(Strip(cubes, 28, space=2))
        strips.append(stacked(*parts, answer_line(answer if solved else None, width)))
    return strips


def _hints(language: Language) -> list[tuple[str, str, str]]:
    say = language.say
    return [
        (
            say("Count first"),
            say(
                "How many sets of three cards are there? How many of them does one symbol serve? "
                "Why does that make 28 symbols?"
            ),
            say("There are 56 sets. Each needs 2 symbols and a symbol serves 4: 56 × 2 ÷ 4 = 28."),
        ),
        (
            say("Think of a cube"),
            say(
                "Let the cards be a cube’s corners. Three corners can lie in only these three "
                "ways. How many sets of each kind are there?"
            ),
            say("24, 24 and 8, which makes 56."),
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
            say("For each kind of set in step 2, how many skew pairs cover all three corners?"),
            say("2, 2 and 0."),
        ),
        (
            say("The last four symbols"),
            say("One kind of set still shares nothing. Where must the last four symbols go?"),
            say("Two on each of the two tetrahedra whose edges are diagonals of the faces."),
        ),
    ]

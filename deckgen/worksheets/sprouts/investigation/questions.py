"""Sets questions, tables and pictures on a pupil's page, and again with the answers in."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from deckgen.pages.fitting import first_to_fit
from deckgen.pages.frame import BODY, INK, RULE, STRONG, TINT
from deckgen.pages.tables import Table, draw_table
from deckgen.pages.widgets import NUMBER_ROOM, number_badge, panel
from deckgen.scene import Box, Node, Shape, line, rectangle
from deckgen.sprouts.drawing import Diagram, render
from deckgen.text import Style, label, paragraph

_GAP = 4.0
_LINE_SPACING = 8.0
_ANSWER = Style(9.5, colour=INK, leading=1.28)
_GAME_HEIGHT = 34.0
PICTURE_HEIGHT = 44.0


@dataclass(frozen=True)
class Pictures:
    """Side by side, each with its name in a corner."""

    diagrams: Sequence[Diagram]
    names: Sequence[str]


@dataclass(frozen=True)
class Question:
    """`lines` is its share of the room left for writing. `beside` is a small lettered picture.

    `game` is a wide one that is shown only with the answer.
    """

    words: str
    answer: str = ""
    lines: int = 0
    exhibits: Sequence[Table | Pictures] = ()
    beside: Diagram | None = None
    game: Diagram | None = None


def lay_out(questions: Sequence[Question], body: Box, first: int, answered: bool) -> list[Node]:
    """Wordier languages get smaller type before they get no room to write."""
    shares = [0 if answered else question.lines for question in questions]

    def draft(scale: float) -> tuple[tuple[float, float], float]:
        used = sum(_block(q, body, 0, scale, answered, 0)[1] + _GAP for q in questions)
        return (scale, used), used - _GAP + _LINE_SPACING * sum(map(bool, shares))

    scale, used = first_to_fit(map(draft, (1, 0.94, 0.88, 0.82, 0.76)), body, questions[0].words)
    spare = body.height + _GAP - used
    lines = _shared_lines(int(spare / _LINE_SPACING), shares)
    padding = min(5, (spare - _LINE_SPACING * sum(lines)) / len(questions))
    nodes: list[Node] = []
    top = body.y
    for number, (question, count) in enumerate(zip(questions, lines, strict=True), start=first):
        block, height = _block(question, body._replace(y=top), number, scale, answered, count)
        nodes += block
        top += height + _GAP + padding
    return nodes


def _shared_lines(available: int, shares: Sequence[int]) -> list[int]:
    """Each line goes to whoever has least of their share, and nobody gets over twice theirs."""
    lines = [0] * len(shares)
    for _ in range(min(available, 2 * sum(shares))):
        wanting = (index for index, share in enumerate(shares) if share)
        lines[min(wanting, key=lambda index: lines[index] / shares[index])] += 1
    return lines


def _block(
    question: Question, area: Box, number: int, scale: float, answered: bool, lines: int
) -> tuple[list[Node], float]:
    x, width = area.x + NUMBER_ROOM, area.width - NUMBER_ROOM
    nodes, y = number_badge(number, area.x, area.y + 3.8), area.y
    if question.beside:
        box = Box(area.right - 48, y, 48, 36)
        nodes += [panel(box), render(question.beside, box.inset(1.5), letters=True)]
    beside = question.beside is not None
    words = paragraph(
        _whole_formulas(question.words), x, y, width - 53 * beside, BODY.scaled(scale)
    )
    nodes.append(words.drawing)
    y += max(words.height, 36 * beside)
    for exhibit in question.exhibits:
        if isinstance(exhibit, Table):
            drawing, height = draw_table(exhibit, x, y + 2, width, answered)
        else:
            drawing, height = _pictures(exhibit, x, y + 2, width)
        nodes += drawing
        y += 2 + height
    if answered and question.answer:
        style = _ANSWER.scaled(scale)
        text = paragraph(_whole_formulas(question.answer), x + 2.5, y + 3, width - 5, style)
        box = Box(x, y + 1.5, width, text.height + 3)
        nodes += [Shape(rectangle(box, 1.5), TINT), text.drawing]
        y = box.bottom
    if answered and question.game:
        box = Box(x, y + 1.5, width, _GAME_HEIGHT * scale)
        nodes += [panel(box), render(question.game, box.inset(1), letters=True)]
        y = box.bottom
    for _ in range(lines):
        y += _LINE_SPACING
        nodes.append(Shape(line(x, y, area.right, y), stroke=RULE))
    return nodes, y - area.y


def _whole_formulas(words: str) -> str:
    """No line breaks beside a sign."""
    return re.sub(r" ([−+×=≥]) ", "\N{NO-BREAK SPACE}\\1\N{NO-BREAK SPACE}", words)


def _pictures(pictures: Pictures, x: float, y: float, width: float) -> tuple[list[Node], float]:
    cells = Box(x, y, width, PICTURE_HEIGHT).cells(len(pictures.diagrams), 1, _GAP)
    nodes: list[Node] = []
    for diagram, name, cell in zip(pictures.diagrams, pictures.names, cells, strict=True):
        nodes += [panel(cell), render(diagram, cell.inset(1), mark_dead=False)]
        nodes.append(label(name, cell.x + 2.2, cell.y + 4.8, STRONG))
    return nodes, PICTURE_HEIGHT + 1

"""Sets questions, tables and pictures on a pupil's page, and again with the answers in."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from deckgen.pages.fitting import first_to_fit
from deckgen.pages.frame import BODY, BORDER, INK, RULE, STRONG, TINT
from deckgen.pages.widgets import NUMBER_ROOM, centred, number_badge, outline, panel
from deckgen.scene import Box, Node, Shape, line, rectangle
from deckgen.sprouts.drawing import Diagram
from deckgen.sprouts.drawing.rendering import render
from deckgen.text import Style, label, paragraph

_GAP = 4.0
_LINE_SPACING = 8.0
_ANSWER = Style(9.5, colour=INK, leading=1.28)
_GAME_HEIGHT = 34.0
PICTURE_HEIGHT = 44.0
_ROW = 7.5
_HEADER = 10.5
_COLUMN_TITLE = Style(9, bold=True, colour=INK, leading=1.15)


@dataclass(frozen=True)
class Table:
    """The pupil fills in the columns after the first, or only as many as are `asked`.

    The first column is `first_width` times as wide as the others.
    """

    titles: Sequence[str]
    rows: Sequence[Sequence[object]]
    first_width: int = 1
    asked: int | None = None


@dataclass(frozen=True)
class Question:
    """`lines` is its share of the room left for writing, unless it has a `table` to fill in.

    `beside` is a small lettered picture. `pictures` stand in a row, each with its name. `game` is a
    wide one, shown only with the answer.
    """

    words: str
    answer: str = ""
    lines: int = 2
    pictures: Mapping[str, Diagram] | None = None
    table: Table | None = None
    beside: Diagram | None = None
    game: Diagram | None = None


def lay_out(questions: Sequence[Question], body: Box, first: int, answered: bool) -> list[Node]:
    """Wordier languages get smaller type before they get no room to write."""
    shares = [0 if answered or question.table else question.lines for question in questions]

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
    beside, text = question.beside is not None, _whole_formulas(question.words)
    words = paragraph(text, x, y, width - 53 * beside, BODY.scaled(scale))
    nodes.append(words.drawing)
    y += max(words.height, 36 * beside)
    if question.pictures:
        cells = Box(x, y + 2, width, PICTURE_HEIGHT).cells(len(question.pictures), 1, _GAP)
        for (name, diagram), cell in zip(question.pictures.items(), cells, strict=True):
            nodes += [panel(cell), render(diagram, cell.inset(1), mark_dead=False)]
            nodes.append(label(name, cell.x + 2.2, cell.y + 4.8, STRONG))
        y += PICTURE_HEIGHT + 3
    if question.table:
        drawing, height = _table(question.table, x, y + 2, width, answered)
        nodes += drawing
        y += 2 + height
    if answered and question.answer:
        style = _ANSWER.scaled(scale)
        answer = paragraph(_whole_formulas(question.answer), x + 2.5, y + 3, width - 5, style)
        box = Box(x, y + 1.5, width, answer.height + 3)
        nodes += [Shape(rectangle(box, 1.5), TINT), answer.drawing]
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


def _table(
    table: Table, x: float, y: float, width: float, answered: bool
) -> tuple[list[Node], float]:
    """Returns the drawing and its height."""
    wordy = any(len(title) > 8 for title in table.titles)
    header = Box(x, y, width, _HEADER if wordy else _ROW)
    grid = Box(x, header.bottom, width, _ROW * len(table.rows))
    nodes: list[Node] = [Shape(rectangle(header), TINT)]
    for title, cell in zip(table.titles, _columns(header, table), strict=True):
        nodes += [_column_title(title, cell), outline(cell, RULE)]
    asked = range(len(table.titles))[1:][: table.asked]
    for values, row in zip(table.rows, grid.cells(1, len(table.rows)), strict=True):
        for column, (value, cell) in enumerate(zip(values, _columns(row, table), strict=True)):
            nodes.append(outline(cell, RULE))
            if answered or column not in asked:
                style = STRONG if column in asked else BODY
                nodes.append(centred(str(value), *cell.centre, style, cell.width - 2))
    whole = header._replace(height=grid.bottom - y)
    return [*nodes, outline(whole, BORDER)], whole.height


def _columns(row: Box, table: Table) -> list[Box]:
    cells = row.cells(len(table.titles) + table.first_width - 1, 1)
    first = cells[0]._replace(width=cells[0].width * table.first_width)
    return [first, *cells[table.first_width :]]


def _column_title(title: str, cell: Box) -> Node:
    x, _, width, height = cell.inset(0.8)
    used = paragraph(title, x, 0, width, _COLUMN_TITLE, height=height).height
    top = cell.centre[1] - used / 2
    return paragraph(title, x, top, width, _COLUMN_TITLE, "centre", height=height).drawing

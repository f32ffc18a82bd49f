"""Draws a ruled table, with cells for the pupil to fill in."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from deckgen.pages.frame import BODY, BORDER, INK, RULE, TINT
from deckgen.pages.widgets import centred
from deckgen.scene import Box, Node, Shape, circle, rectangle
from deckgen.text import Style, paragraph

_ROW = 7.5
_HEADER = 10.5
_COLUMN_TITLE = Style(9, bold=True, colour=INK, leading=1.15)


@dataclass(frozen=True)
class Fill:
    """A table cell that is blank on the pupil's page."""

    answer: object


@dataclass(frozen=True)
class Table:
    """Any cell that is not a `Fill` is printed for the pupil too.

    The first column is `first_width` times as wide as the others.
    """

    titles: Sequence[str]
    rows: Sequence[Sequence[object]]
    first_width: int = 1


def draw_table(
    table: Table, x: float, y: float, width: float, answered: bool
) -> tuple[list[Node], float]:
    """Returns the drawing and its height."""
    wordy = any(len(title) > 8 for title in table.titles)
    header = Box(x, y, width, _HEADER if wordy else _ROW)
    grid = Box(x, header.bottom, width, _ROW * len(table.rows))
    nodes: list[Node] = [Shape(rectangle(header), TINT)]
    for title, cell in zip(table.titles, _columns(header, table), strict=True):
        nodes += [_column_title(title, cell), Shape(rectangle(cell), stroke=RULE)]
    values = [value for row in table.rows for value in row]
    cells = [cell for row in grid.cells(1, len(table.rows)) for cell in _columns(row, table)]
    for value, cell in zip(values, cells, strict=True):
        nodes.append(Shape(rectangle(cell), stroke=RULE))
        if isinstance(value, Fill) and not answered:
            continue
        words = str(value.answer if isinstance(value, Fill) else value)
        style = replace(BODY, bold=isinstance(value, Fill))
        nodes.append(centred(words, *cell.centre, style, cell.width - 2))
    whole = header._replace(height=grid.bottom - y)
    return [*nodes, Shape(rectangle(whole), stroke=BORDER)], whole.height


def _columns(row: Box, table: Table) -> list[Box]:
    cells = row.cells(len(table.titles) + table.first_width - 1, 1)
    return [
        cells[0]._replace(width=cells[0].width * table.first_width),
        *cells[table.first_width :],
    ]


def _column_title(title: str, cell: Box) -> Node:
    x, _, width, height = cell.inset(0.8)
    used = paragraph(title, x, 0, width, _COLUMN_TITLE, height=height).height
    top = cell.centre[1] - used / 2
    return paragraph(title, x, top, width, _COLUMN_TITLE, "centre", height=height).drawing


def tick_grid(box: Box, columns: int, rows: Sequence[Collection[int]]) -> list[Node]:
    """One row a card, with a dot in the column of each of its symbols."""
    cells = box.cells(columns, len(rows))
    radius = min(cells[0].width, cells[0].height) * 0.27
    nodes: list[Node] = [Shape(rectangle(cell), stroke=RULE) for cell in cells]
    for row, symbols in enumerate(rows):
        nodes += [Shape(circle(*cells[row * columns + s].centre, radius), INK) for s in symbols]
    return [*nodes, Shape(rectangle(box), stroke=BORDER)]

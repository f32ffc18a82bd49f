"""Draws the parts of a handout: badges, headings, panels, notes and grids of dots."""

from collections.abc import Collection, Sequence

from deckgen.pages.fitting import first_to_fit
from deckgen.pages.frame import BODY, BORDER, HEADING, INK, RULE, STRONG, TINT
from deckgen.pages.strips import Strip
from deckgen.scene import WHITE, Box, Node, Shape, Stroke, circle, grey, group, placed, rectangle
from deckgen.text import Style, label, paragraph

WRITING = Stroke(grey(0.35), 0.3)
CUT = Stroke(grey(0.6), 0.2, dash=(1.5, 1.5))
NUMBER_ROOM = 8.0
_NUMBER = Style(9.5, bold=True, colour=WHITE)


def centred(
    text: str, x: float, y: float, style: Style = STRONG, width: float | None = None
) -> Node:
    return label(text, x, y + style.cap_height / 2, style, "centre", width=width)


def badge(text: str, x: float, y: float, *, solid: bool = True, radius: float = 3.2) -> Node:
    """A number or letter in a disc."""
    style = Style(radius * (3.3 if len(text) < 3 else 2.4), True, WHITE if solid else INK)
    disc = Shape(circle(x, y, radius), INK if solid else WHITE, Stroke(INK, 0.3))
    return group([disc, centred(text, x, y, style)])


def number_badge(number: int, x: float, baseline: float) -> list[Node]:
    """A white number on a dark disc, which with its gap takes `NUMBER_ROOM` from `x`."""
    style = _NUMBER if number < 100 else _NUMBER.scaled(0.75)
    centre = x + 3, baseline - _NUMBER.cap_height / 2
    return [Shape(circle(*centre, 3), INK), centred(str(number), *centre, style)]


def heading_strip(text: str, width: float) -> Strip:
    return Strip([label(text, 0, 3.5, HEADING, width=width)], 4.5, space=6)


def outline(box: Box, stroke: Stroke, radius: float = 0) -> Node:
    return Shape(rectangle(box, radius), stroke=stroke)


def panel(box: Box, radius: float = 3) -> Node:
    return outline(box, RULE, radius)


def tinted_note(words: str, box: Box) -> list[Node]:
    """A band with its words in the middle."""
    text = box.inset(2.5)._replace(x=box.x + 4, width=box.width - 8)
    block = paragraph(words, text.x, text.y, text.width, BODY, height=text.height)
    drop = (text.height - block.height) / 2
    return [Shape(rectangle(box, 3), TINT), placed(block.drawing, 0, drop)]


def paragraphs(texts: Sequence[tuple[str, Style]], box: Box, gap: float) -> list[Node]:
    """One below another. They shrink together by up to a quarter to fit `box`."""

    def draft(scale: float) -> tuple[list[Node], float]:
        nodes, top = [], box.y
        for words, style in texts:
            if words:
                block = paragraph(words, box.x, top, box.width, style.scaled(scale))
                nodes.append(block.drawing)
                top += block.height + gap * scale
        return nodes, top - gap * scale - box.y

    return first_to_fit(map(draft, (1, 0.95, 0.9, 0.85, 0.8, 0.75)), box, texts[0][0])


def tick_grid(box: Box, columns: int, rows: Sequence[Collection[int]]) -> list[Node]:
    """One row a card, with a dot in the column of each of its symbols."""
    cells = box.cells(columns, len(rows))
    radius = min(cells[0].width, cells[0].height) * 0.27
    nodes: list[Node] = [outline(cell, RULE) for cell in cells]
    for row, symbols in enumerate(rows):
        nodes += [Shape(circle(*cells[row * columns + s].centre, radius), INK) for s in symbols]
    return [*nodes, outline(box, BORDER)]

"""Draws the parts of a handout: badges, headings, steps, lines to write on, panels and notes."""

from collections.abc import Sequence

from deckgen.pages.fitting import first_to_fit
from deckgen.pages.frame import BODY, HEADING, INK, RULE, STRONG, TINT
from deckgen.pages.strips import Strip
from deckgen.scene import (
    WHITE,
    Box,
    Node,
    Shape,
    Stroke,
    circle,
    grey,
    group,
    line,
    placed,
    rectangle,
)
from deckgen.text import Style, label, paragraph

WRITING = Stroke(grey(0.35), 0.3)
CUT = Stroke(grey(0.6), 0.2, dash=(1.5, 1.5))
NUMBER_ROOM = 8.0
_NUMBER = Style(9.5, bold=True, colour=WHITE)
_INDENT = 9.0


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


def step(number: int, title: str, text: str, width: float) -> Strip:
    room = width - _INDENT
    block = paragraph(text, _INDENT, 6.5, room, BODY)
    nodes = [badge(str(number), 3.2, 3.2), label(title, _INDENT, 4.7, HEADING, width=room)]
    return Strip([*nodes, block.drawing], 6.5 + block.height, space=5)


def answer_line(answer: str | None, width: float, lines: int = 2) -> Strip:
    """Lines to write on, or the answer that belongs there."""
    if answer is None:
        levels = range(8, 9 * lines, 9)
        return Strip(
            [Shape(line(_INDENT, y, width, y), stroke=WRITING) for y in levels], levels[-1]
        )
    block = paragraph(answer, _INDENT, 0, width - _INDENT, STRONG)
    return Strip([block.drawing], block.height, space=1.5)


def panel(box: Box, radius: float = 3) -> Node:
    return Shape(rectangle(box, radius), stroke=RULE)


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

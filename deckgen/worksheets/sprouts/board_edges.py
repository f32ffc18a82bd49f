"""Draws a glued board's border: arrows, numbered ticks, and a line that uses them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from deckgen.pages.frame import BORDER, INK, SOFT_INK
from deckgen.pages.widgets import outline
from deckgen.scene import Box, Node, Path, Point, Shape, Stroke, circle, line, placed, polygon
from deckgen.text import Style, label

#: The room that ticks and their numbers take outside a glued board.
TICK_ROOM = 5.5

# Whether the bottom edge is glued to the top reversed, and whether the left is to the right.
_REVERSED = {"torus": (False, False), "klein": (False, True), "projective": (True, True)}
_TICK_SPACING = 15.0
_TICK_LENGTH = 1.4
_NUMBER = Style(7.5, colour=SOFT_INK)
_EDGE = Stroke(SOFT_INK, 0.35)
_LINE = Stroke(INK, 0.6)
_ARROWHEAD = Shape(polygon([(1.5, 0), (-1.5, -1.2), (-0.8, 0), (-1.5, 1.2)]), INK)
_SPOT = Shape(circle(0, 0, 1.1), INK)
_BAR = Shape(line(0, -1.8, 0, 1.8), stroke=_LINE)
_CROSS = Shape(line(0, -2, 0, 2) + line(-2, 0, 2, 0), stroke=_LINE)


@dataclass(frozen=True)
class Edge:
    """Its arrows point, and its numbers rise, from `start` to `end`."""

    start: Point
    end: Point
    outward: Point
    numbers: range
    arrowheads: int

    def at(self, share: float) -> Point:
        (x0, y0), (x1, y1) = self.start, self.end
        return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share

    def tick(self, number: int) -> Point:
        return self.at((self.numbers.index(number) + 1) / (len(self.numbers) + 1))

    def arrows(self) -> Iterator[Node]:
        (x0, y0), (x1, y1) = self.start, self.end
        length, angle = math.dist(self.start, self.end), math.degrees(math.atan2(y1 - y0, x1 - x0))
        size = min(1.35, 0.55 + length / 120)
        for head in range(self.arrowheads):
            offset = 2.4 * size * (head - (self.arrowheads - 1) / 2)
            yield placed(_ARROWHEAD, *self.at(0.5 + offset / length), size, angle)

    def numbered_ticks(self) -> Iterator[Node]:
        dx, dy = self.outward
        for number in self.numbers:
            x, y = self.tick(number)
            yield Shape(line(x, y, x + dx * _TICK_LENGTH, y + dy * _TICK_LENGTH), stroke=_EDGE)
            baseline = y + dy * 3.2 + _NUMBER.cap_height / 2
            yield label(str(number), x + dx * 3.7, baseline, _NUMBER, "centre")


def glued_edges(box: Box, surface: str) -> tuple[Edge, Edge, Edge, Edge]:
    """Top, bottom, right and left. Two ticks with the same number are the same place."""
    bottom_reversed, left_reversed = _REVERSED[surface]
    across = range(1, 1 + _tick_count(box.width))
    down = range(across.stop, across.stop + _tick_count(box.height))
    bottom = [(box.x, box.bottom), (box.right, box.bottom)][:: -1 if bottom_reversed else 1]
    left = [(box.x, box.y), (box.x, box.bottom)][:: -1 if left_reversed else 1]
    return (
        Edge((box.x, box.y), (box.right, box.y), (0, -1), across, 1),
        Edge(bottom[0], bottom[1], (0, 1), across, 1),
        Edge((box.right, box.y), (box.right, box.bottom), (1, 0), down, 2),
        Edge(left[0], left[1], (-1, 0), down, 2),
    )


def border(box: Box, surface: str = "plane", numbered: bool = True) -> list[Node]:
    if surface == "plane":
        return [outline(box, BORDER, 3)]
    nodes: list[Node] = [outline(box, _EDGE)]
    for edge in glued_edges(box, surface):
        nodes += edge.arrows()
        if numbered:
            nodes += edge.numbered_ticks()
    return nodes


def crossing_picture(box: Box, surface: str, variant: str = "sprouts") -> list[Node]:
    """One move that leaves by the right edge and comes back by the left."""
    _, _, right, left = glued_edges(box, surface)
    leaves, returns = right.tick(right.numbers[0]), left.tick(right.numbers[0])
    start = box.x + box.width * 0.64, box.y + box.height * 0.66
    end = box.x + box.width * 0.44, box.centre[1]
    # The line runs straight where it meets an edge.
    before, after = (leaves[0] - 5, leaves[1]), (returns[0] + 5, returns[1])
    out = _s_curve(start, before) + line(*before, *leaves)
    back = line(*returns, *after) + _s_curve(after, end)
    new_spot = (after[0] + end[0]) / 2, (after[1] + end[1]) / 2
    # Halfway along, an S-curve is twice as steep as its chord.
    slope = math.degrees(math.atan2(2 * (end[1] - returns[1]), end[0] - returns[0] - 5))
    marks = (_CROSS, _BAR) if variant == "brussels" else (_SPOT, _SPOT)
    return [
        *border(box, surface),
        Shape(out + back, stroke=_LINE),
        placed(_ARROWHEAD, leaves[0] - 2.4, leaves[1], 0.9),
        placed(_ARROWHEAD, returns[0] + 3, returns[1], 0.9),
        *(placed(marks[0], *spot) for spot in (start, end)),
        placed(marks[1], *new_spot, angle=slope),
    ]


def _s_curve(start: Point, end: Point) -> Path:
    middle = (start[0] + end[0]) / 2
    return Path((("M", (start,)), ("C", ((middle, start[1]), (middle, end[1]), end))))


def _tick_count(length: float) -> int:
    """Even, which leaves the middle of the edge to the arrows."""
    return 2 * max(1, round(length / _TICK_SPACING / 2))

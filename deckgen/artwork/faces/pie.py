"""Draws a fraction as the shaded slices of a circle."""

import math
from dataclasses import dataclass

from deckgen.artwork.drawing.masks import Art
from deckgen.artwork.faces.figure import figure_art
from deckgen.artwork.faces.share import Share, shade
from deckgen.scene import (
    WHITE,
    Box,
    Colour,
    Node,
    Point,
    Shape,
    Stroke,
    circle,
    line,
    placed,
    polygon,
)

_RIM = 0.09  # of the radius
# Several pies touch, so that they read as one symbol.
_STEP = 2 + _RIM / 2


@dataclass(frozen=True)
class Pie(Share):
    kind = "pie"

    def on_white(self, ink: Colour) -> Art:
        nodes, boxes = [], []
        for index, shaded in enumerate(self.value.wholes):
            x, y = index % 2 * _STEP, index // 2 * _STEP
            nodes += [placed(node, x, y) for node in self._pie(shaded, ink, shade(ink))]
            boxes.append(Box(x - 1, y - 1, 2, 2).inset(-_RIM / 2))
        return figure_art(nodes, boxes, ink, is_round=True)

    def _pie(self, shaded: int, ink: Colour, fill: Colour) -> list[Node]:
        parts = self.value.in_a_whole
        arc = (_on_rim(shaded / parts * step / 60) for step in range(61))
        spoke = Stroke(ink, 0.07 if parts <= 12 else 0.045)
        return [
            Shape(circle(0, 0, 1), WHITE),
            *[Shape(polygon([(0, 0), *arc]), fill)] * (shaded > 0),
            *(
                Shape(line(0, 0, *_on_rim(n / parts)), stroke=spoke)
                for n in range(parts)
                if parts > 1
            ),
            Shape(circle(0, 0, 1), stroke=Stroke(ink, _RIM)),
        ]


def _on_rim(turns: float) -> Point:
    return math.sin(math.tau * turns), -math.cos(math.tau * turns)

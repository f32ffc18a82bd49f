"""Draws a fraction as the shaded pieces of a strip."""

from dataclasses import dataclass

from deckgen.artwork.drawing.masks import Art, enclosing
from deckgen.artwork.faces.figure import figure_art
from deckgen.artwork.faces.share import Share, shade
from deckgen.scene import WHITE, Box, Colour, Shape, Stroke, rectangle

_HEIGHT, _GAP, _RIM = 0.36, 0.08, 0.036  # of the length
_MOST_IN_A_ROW = 10


@dataclass(frozen=True)
class Bar(Share):
    kind = "bar"

    def on_white(self, ink: Colour) -> Art:
        parts, wholes = self.value.in_a_whole, self.value.wholes
        rows = 2 if parts > _MOST_IN_A_ROW and parts % 2 == 0 else 1
        height = min(_HEIGHT, 0.7 / len(wholes))
        bars = [Box(0, index * (height + _GAP), 1, height) for index in range(len(wholes))]
        divider = Stroke(ink, 0.026 if parts / rows <= _MOST_IN_A_ROW else 0.016)
        nodes = []
        for bar, shaded in zip(bars, wholes, strict=True):
            for index, cell in enumerate(sorted(bar.cells(parts // rows, rows))):
                fill = shade(ink) if index < shaded else WHITE
                nodes.append(Shape(rectangle(cell), fill, divider))
            nodes.append(Shape(rectangle(bar), stroke=Stroke(ink, _RIM)))
        return figure_art(nodes, [enclosing(bars).inset(-_RIM / 2)], ink)

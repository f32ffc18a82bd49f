"""Draws a number as strokes in gates of five."""

from dataclasses import dataclass

from deckgen.artwork.drawing.masks import Art, enclosing
from deckgen.artwork.faces.face import ArtOptions, ReadingContext
from deckgen.artwork.faces.figure import Figure, figure_art, whole_number
from deckgen.scene import Box, Colour, Path, Shape, Stroke, line, rectangle

MOST = 40
# Lengths are shares of a stroke's height.
_APART, _ACROSS, _DOWN, _PEN, _MARGIN = 0.26, 1.36, 1.3, 0.11, 0.26


@dataclass(frozen=True)
class Tally(Figure[int]):
    kind = "tally"
    takes = f"a whole number from 1 to {MOST}"

    @classmethod
    def value_of(cls, word: str, context: ReadingContext) -> int | None:
        return whole_number(word, 1, MOST)

    def art(self, ink: Colour, options: ArtOptions) -> Art:
        """The strokes lie on a slate, so that two tallies side by side are never counted as one."""
        columns = 2 if self.value <= 20 else 3
        strokes = Path()
        for index in range(self.value):
            gate, place = divmod(index, 5)
            x, y = gate % columns * _ACROSS, gate // columns * _DOWN
            if place < 4:
                strokes += line(x + place * _APART, y, x + place * _APART, y + 1)
            else:
                strokes += line(x - 0.15, y + 0.8, x + 3 * _APART + 0.15, y + 0.2)
        marks = strokes.bounds()
        slate = enclosing([marks, Box(marks.centre[0] - 0.2, 0, 0.4, 1)]).inset(-_MARGIN)
        nodes = [
            Shape(rectangle(slate, 0.2), ink.mixed(options.background, 0.86), Stroke(ink, 0.03)),
            Shape(strokes, stroke=Stroke(ink, _PEN)),
        ]
        return figure_art(nodes, [slate.inset(-0.015)], ink)

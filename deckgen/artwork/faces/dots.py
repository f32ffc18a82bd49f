"""Draws a number as counters in ten-frames."""

from dataclasses import dataclass, field, replace

from deckgen.artwork.drawing.masks import Art, enclosing, to_standard
from deckgen.artwork.faces.face import ArtOptions, ReadingContext
from deckgen.artwork.faces.figure import Figure, figure_art, whole_number
from deckgen.scene import Box, Colour, Shape, Stroke, circle, rectangle

MOST = 40
_RIM, _GAP, _COUNTER = 0.13, 0.3, 0.68  # of a cell


@dataclass(frozen=True)
class Dots(Figure[int]):
    max_angle: float = field(default=0, kw_only=True)  # the rows are counted from the top left

    kind = "dots"
    takes = f"a whole number from 0 to {MOST}"

    @classmethod
    def value_of(cls, word: str, context: ReadingContext) -> int | None:
        return whole_number(word, 0, MOST)

    def art(self, ink: Colour, options: ArtOptions) -> Art:
        frames = [Box(0, index * (2 + _GAP), 5, 2) for index in range(-(-self.value // 10) or 1)]
        cells = [cell for frame in frames for cell in frame.cells(5, 2)]
        grid = Stroke(ink.mixed(options.background, 0.35), 0.07)
        nodes = [
            *(Shape(rectangle(cell), stroke=grid) for cell in cells),
            *(Shape(rectangle(frame), stroke=Stroke(ink, _RIM)) for frame in frames),
            *(Shape(circle(*cell.centre, _COUNTER / 2), ink) for cell in cells[: self.value]),
        ]
        whole = enclosing(frames).inset(-_RIM / 2)
        # Counters must be told apart as letters are, so they are kept as large.
        height = _COUNTER * to_standard(whole).a
        return replace(figure_art(nodes, [whole], ink), letter_height=height)

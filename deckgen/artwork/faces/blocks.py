"""Draws a number as base-ten blocks: flats of a hundred, rods of ten and single cubes."""

import math
from dataclasses import dataclass

from deckgen.artwork.drawing.masks import Art, enclosing
from deckgen.artwork.faces.face import ArtOptions, ReadingContext
from deckgen.artwork.faces.figure import Figure, on_tray, whole_number
from deckgen.scene import Box, Colour, Node, Path, Shape, Stroke, line, rectangle

MOST = 999
_GAP = 1.0  # as wide as a cube, so that rods can be counted and are not taken for a flat
_HUNDRED, _TEN, _ONE = map(Colour.from_hex, ("7db9f0", "6fcf6a", "ffc21a"))
_DARK = Colour.from_hex("1c2833")


@dataclass(frozen=True)
class Blocks(Figure[int]):
    kind = "blocks"
    takes = f"a whole number from 1 to {MOST}"

    @classmethod
    def value_of(cls, word: str, context: ReadingContext) -> int | None:
        return whole_number(word, 1, MOST)

    def art(self, ink: Colour, options: ArtOptions) -> Art:
        """Each size of block keeps one colour, as in a classroom's set."""
        hundreds, tens, ones = map(int, f"{self.value:03}")
        step, small_step = 10 + _GAP, 1 + _GAP
        small_width = (tens + math.ceil(ones / 5)) * small_step
        across = math.ceil(math.sqrt(hundreds + small_width / step))
        flats = [Box(n % across * step, n // across * step, 10, 10) for n in range(hundreds)]
        row, column = divmod(hundreds, across)
        if column and column * step + small_width > across * step + small_step:
            row, column = row + 1, 0
        x, y = column * step, row * step
        rods = [Box(x + n * small_step, y, 1, 10) for n in range(tens)]
        cubes = [
            Box(x + (tens + n // 5) * small_step, y + 9 - n % 5 * small_step, 1, 1)
            for n in range(ones)
        ]
        kinds = ((flats, _HUNDRED), (rods, _TEN), (cubes, _ONE))
        nodes = [node for boxes, fill in kinds for box in boxes for node in _block(box, fill)]
        return on_tray(nodes, enclosing([*flats, *rods, *cubes]).inset(-_GAP), ink)


def _block(box: Box, fill: Colour) -> list[Node]:
    cuts = [line(box.x + n, box.y, box.x + n, box.bottom) for n in range(1, round(box.width))]
    cuts += [line(box.x, box.y + n, box.right, box.y + n) for n in range(1, round(box.height))]
    grid = Shape(sum(cuts, Path()), stroke=Stroke(fill.mixed(_DARK, 0.6), 0.1, cap="butt"))
    edge = Shape(rectangle(box), stroke=Stroke(_DARK, 0.2))
    return [Shape(rectangle(box), fill), *[grid] * bool(cuts), edge]

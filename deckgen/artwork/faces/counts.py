"""Draws a whole number as dice, counters, a tally, base-ten blocks or a numeral."""

import math
from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import ClassVar

from deckgen.artwork.drawing.masks import Art, enclosing, figure_art, outlined_art, to_standard
from deckgen.artwork.faces.face import ArtOptions
from deckgen.artwork.faces.figure import Figure, centred_text, on_tray, whole_number
from deckgen.scene import WHITE, Box, Colour, Node, Path, Shape, Stroke, circle, line, rectangle

# For 1 to 6, the places of the pips among nine, in reading order.
_PIPS = ("4", "26", "246", "0268", "02468", "023568")
_HUNDRED, _TEN, _ONE, _DARK = map(Colour.from_hex, ("7db9f0", "6fcf6a", "ffc21a", "1c2833"))


class _Count(Figure[int]):
    limits: ClassVar[tuple[int, int]]

    def __init_subclass__(cls) -> None:
        cls.takes = "a whole number from {} to {}".format(*cls.limits)

    @classmethod
    def value_of(cls, word: str, language: str) -> int | None:
        return whole_number(word, *cls.limits)


class Dice(_Count):
    kind, limits = "dice", (1, 12)

    def draw(self, ink: Colour, options: ArtOptions) -> Art:
        step = 1.04  # two dice all but touch, so that they read as one symbol
        throws = [self.value] if self.value <= 6 else [(self.value + 1) // 2, self.value // 2]
        nodes = []
        for index, throw in enumerate(throws):
            die = Box(index * step, 0, 1, 1)
            places = die.inset(0.11).cells(3, 3)
            pips = (circle(*places[int(place)].centre, 0.1) for place in _PIPS[throw - 1])
            nodes.append(Shape(rectangle(die, 0.17), ink))
            nodes += [Shape(pip, options.background) for pip in pips]
        return figure_art(nodes, [Box(0, 0, 1 + step * (len(throws) - 1), 1)], ink)


class Dots(_Count):
    """Counters in ten-frames."""

    kind, limits = "dots", (0, 40)
    max_angle = 0  # the rows are counted from the top left

    def draw(self, ink: Colour, options: ArtOptions) -> Art:
        rim, gap, counter = 0.13, 0.3, 0.68  # of a cell
        frames = [Box(0, index * (2 + gap), 5, 2) for index in range(-(-self.value // 10) or 1)]
        cells = [cell for frame in frames for cell in frame.cells(5, 2)]
        grid = Stroke(ink.mixed(options.background, 0.35), 0.07)
        nodes = [
            *(Shape(rectangle(cell), stroke=grid) for cell in cells),
            *(Shape(rectangle(frame), stroke=Stroke(ink, rim)) for frame in frames),
            *(Shape(circle(*cell.centre, counter / 2), ink) for cell in cells[: self.value]),
        ]
        whole = enclosing(frames).inset(-rim / 2)
        # Counters must be told apart as letters are, so they are kept as large.
        height = counter * to_standard(whole).a
        return replace(figure_art(nodes, [whole], ink), letter_height=height)


class Tally(_Count):
    kind, limits = "tally", (1, 40)

    def draw(self, ink: Colour, options: ArtOptions) -> Art:
        """The strokes lie on a slate, so that two tallies side by side are never counted as one."""
        apart, across, down = 0.26, 1.36, 1.3  # shares of a stroke's height
        columns = 2 if self.value <= 20 else 3
        strokes = Path()
        for index in range(self.value):
            gate, place = divmod(index, 5)
            x, y = gate % columns * across, gate // columns * down
            if place < 4:
                strokes += line(x + place * apart, y, x + place * apart, y + 1)
            else:
                strokes += line(x - 0.15, y + 0.8, x + 3 * apart + 0.15, y + 0.2)
        marks = strokes.bounds()
        slate = enclosing([marks, Box(marks.centre[0] - 0.2, 0, 0.4, 1)]).inset(-apart)
        nodes = [
            Shape(rectangle(slate, 0.2), ink.mixed(options.background, 0.86), Stroke(ink, 0.03)),
            Shape(strokes, stroke=Stroke(ink, 0.11)),
        ]
        return figure_art(nodes, [slate.inset(-0.015)], ink)


class Blocks(_Count):
    """Flats of a hundred, rods of ten and single cubes."""

    kind, limits = "blocks", (1, 999)

    def draw(self, ink: Colour, options: ArtOptions) -> Art:
        """Each size of block keeps one colour, as in a classroom's set."""
        hundreds, tens, ones = map(int, f"{self.value:03}")
        gap = 1.0  # as wide as a cube, so that rods can be counted and are not taken for a flat
        step, small_step = 10 + gap, 1 + gap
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
        return on_tray(nodes, enclosing([*flats, *rods, *cubes]).inset(-gap), ink)


def _block(box: Box, fill: Colour) -> list[Node]:
    cuts = [line(box.x + n, box.y, box.x + n, box.bottom) for n in range(1, round(box.width))]
    cuts += [line(box.x, box.y + n, box.right, box.y + n) for n in range(1, round(box.height))]
    grid = Shape(sum(cuts, Path()), stroke=Stroke(fill.mixed(_DARK, 0.6), 0.1, cap="butt"))
    edge = Shape(rectangle(box), stroke=Stroke(_DARK, 0.2))
    return [Shape(rectangle(box), fill), *[grid] * bool(cuts), edge]


class Numeral(_Count):
    """The dictionary's picture of a number."""

    limits = 0, 1000

    def identities(self) -> Iterator[Hashable]:
        yield self.name

    def draw(self, ink: Colour, options: ArtOptions) -> Art:
        """On a tile, to show on any card; underlined, since a 6 upside down is a 9."""
        half = 0.29 * len(self.name)
        tile = Box(-half, -0.34, 2 * half, 0.84).inset(-0.17)
        marks = [
            centred_text(self.name, (0, 0), 1, WHITE, options),
            Shape(line(0.08 - half, 0.49, half - 0.08, 0.49), stroke=Stroke(WHITE, 0.06)),
        ]
        return outlined_art([Shape(rectangle(tile, 0.2), ink)], 0, over=marks)

"""Draws a fraction as the shaded slices of a pie, or the shaded pieces of a bar."""

import math
import re
import unicodedata
from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from deckgen.artwork.drawing.inks import caption_ink, readable_on
from deckgen.artwork.drawing.masks import Art, enclosing, figure_art
from deckgen.artwork.faces.face import ArtOptions
from deckgen.artwork.faces.figure import Figure
from deckgen.artwork.formulas.arithmetic import numbers
from deckgen.scene import (
    WHITE,
    Box,
    Colour,
    Shape,
    Stroke,
    circle,
    line,
    placed,
    polygon,
    rectangle,
)

MOST_PARTS = 20
MOST_WHOLES = 4
_MOST_IN_A_ROW = 10
_SHADE = 0.52  # pale enough that lines still part the shaded pieces, even on a photocopy
_PIE_RIM = 0.09  # of the radius


class Parts(NamedTuple):
    shaded: int
    in_a_whole: int

    @property
    def wholes(self) -> list[int]:
        """How many parts are shaded in each whole that is drawn."""
        starts = range(0, self.shaded or 1, self.in_a_whole)
        return [min(self.in_a_whole, self.shaded - start) for start in starts]


class _Share(Figure[Parts]):
    takes = (
        f"a fraction, decimal or percentage from 0 to {MOST_WHOLES} with up to {MOST_PARTS} parts "
        "to a whole, such as `3/4`, `1 1/2`, `0.4` or `25%`"
    )

    @classmethod
    def value_of(cls, word: str, language: str) -> Parts | None:
        """2/4 keeps its quarters. Anything but a fraction is shown in its lowest terms."""
        typed = re.fullmatch(r"[\d ]+[/⁄] ?(\d+)", unicodedata.normalize("NFKC", word))
        for number in numbers(word):
            parts = int(typed[1]) if typed else number.denominator
            if 0 <= number <= MOST_WHOLES and parts <= MOST_PARTS:
                return Parts(int(number * parts), parts)
        return None

    def draw(self, ink: Colour, options: ArtOptions) -> Art:
        """The empty parts are white on any card: if they were dark, 3/4 would read as 1/4."""
        if caption_ink(options.background) != WHITE:
            return self.on_white(ink)
        return replace(self.on_white(readable_on(WHITE, ink)), ink=None)

    @abstractmethod
    def on_white(self, ink: Colour) -> Art: ...


class Pie(_Share):
    kind = "pie"

    def on_white(self, ink: Colour) -> Art:
        step = 2 + _PIE_RIM / 2  # several pies touch, so that they read as one symbol
        nodes, boxes = [], []
        for index, shaded in enumerate(self.value.wholes):
            x, y = index % 2 * step, index // 2 * step
            nodes += [placed(node, x, y) for node in self._pie(shaded, ink)]
            boxes.append(Box(x - 1, y - 1, 2, 2).inset(-_PIE_RIM / 2))
        return figure_art(nodes, boxes, ink, is_round=True)

    def _pie(self, shaded: int, ink: Colour) -> Iterator[Shape]:
        parts = self.value.in_a_whole
        yield Shape(circle(0, 0, 1), WHITE)
        if shaded:
            arc = (_on_rim(shaded / parts * step / 60) for step in range(61))
            yield Shape(polygon([(0, 0), *arc]), ink.mixed(WHITE, _SHADE))
        spoke = Stroke(ink, 0.07 if parts <= 12 else 0.045)
        for number in range(parts if parts > 1 else 0):
            yield Shape(line(0, 0, *_on_rim(number / parts)), stroke=spoke)
        yield Shape(circle(0, 0, 1), stroke=Stroke(ink, _PIE_RIM))


def _on_rim(turns: float) -> tuple[float, float]:
    return math.sin(math.tau * turns), -math.cos(math.tau * turns)


class Bar(_Share):
    kind = "bar"

    def on_white(self, ink: Colour) -> Art:
        tallest, gap, rim = 0.36, 0.08, 0.036  # of the length
        parts, wholes = self.value.in_a_whole, self.value.wholes
        rows = 2 if parts > _MOST_IN_A_ROW and parts % 2 == 0 else 1
        height = min(tallest, 0.7 / len(wholes))
        bars = [Box(0, index * (height + gap), 1, height) for index in range(len(wholes))]
        divider = Stroke(ink, 0.026 if parts / rows <= _MOST_IN_A_ROW else 0.016)
        nodes = []
        for bar, shaded in zip(bars, wholes, strict=True):
            for index, cell in enumerate(sorted(bar.cells(parts // rows, rows))):
                fill = ink.mixed(WHITE, _SHADE) if index < shaded else WHITE
                nodes.append(Shape(rectangle(cell), fill, divider))
            nodes.append(Shape(rectangle(bar), stroke=Stroke(ink, rim)))
        return figure_art(nodes, [enclosing(bars).inset(-rim / 2)], ink)

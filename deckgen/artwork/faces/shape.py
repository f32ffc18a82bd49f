"""Draws a plane shape or a solid, given its name."""

import cmath
import math
from collections.abc import Sequence

from deckgen.artwork.drawing.masks import Art, outlined_art
from deckgen.artwork.faces.face import ArtOptions
from deckgen.artwork.faces.figure import Figure
from deckgen.artwork.reading.dictionary import find_value
from deckgen.scene import WHITE, Colour, Shape, Stroke, polygon

# A corner is x + yj, with y downwards. A drawing is its flat parts from the back, each with how
# much white is mixed into its ink. The edges of a part with None show what lies behind them.
_Corners = Sequence[complex]
_Parts = list[tuple[_Corners, float | None]]
_EDGE = 0.08
_LIT, _PLAIN, _SHADED = 0.85, 0.55, 0.25


def _regular(sides: int) -> list[complex]:
    """Standing on a side."""
    return [cmath.rect(1, math.tau * (0.25 + (n + 0.5) / sides)) for n in range(sides)]


def _arc(height: float, start: float = 0, end: float = 1, y: float = 0) -> list[complex]:
    """Of an ellipse 2 wide, clockwise from its right end, between shares of a turn."""
    turns = (math.tau * (start + (end - start) * step / 72) for step in range(73))
    return [complex(math.cos(turn), y + height * math.sin(turn)) for turn in turns]


def _prism(front: _Corners, depth: complex) -> _Parts:
    """`front` runs clockwise, so the sides that show are those that turn towards `depth`."""
    edges = zip(front, [*front[1:], front[0]], strict=True)
    sides = [(a, b) for a, b in edges if (depth / (b - a)).imag < 0]
    return [
        *(([a, b, b + depth, a + depth], _SHADED if (b - a).imag > 0 else _LIT) for a, b in sides),
        (front, _PLAIN),
    ]


_PLANE: dict[str, _Corners] = {
    "circle": _arc(1),
    "semicircle": _arc(1, 0.5, 1),
    "oval": _arc(0.6),
    "triangle": _regular(3),
    "isosceles triangle": [-0.5, -1.9j, 0.5],
    "right-angled triangle": [0, -1.2j, 1.9],
    "scalene triangle": [0, -0.5 - 0.9j, 1.5],
    "square": _regular(4),
    "rectangle": [0, 2, 2 + 1.1j, 1.1j],
    "rhombus": [-1, -0.58j, 1, 0.58j],
    "parallelogram": [0.55, 2.2, 1.65 + 0.9j, 0.9j],
    "trapezium": [0.5, 1.5, 2 + 1j, 1j],
    "kite": [-0.6, -0.5j, 0.6, 1.4j],
    "pentagon": _regular(5),
    "hexagon": _regular(6),
    "heptagon": _regular(7),
    "octagon": _regular(8),
    "nonagon": _regular(9),
    "decagon": _regular(10),
    "star": [cmath.rect(0.45 if n % 2 else 1.1, math.tau * (n / 10 - 0.25)) for n in range(10)],
}
_DRAWINGS: dict[str, _Parts] = {
    **{name: [(corners, _PLAIN)] for name, corners in _PLANE.items()},
    "cube": _prism(_regular(4), 0.52 - 0.45j),
    "cuboid": _prism([0, 1.8, 1.8 + 0.75j, 0.75j], 0.42 - 0.36j),
    "triangular prism": _prism(_regular(3), 1.5 - 0.5j),
    "hexagonal prism": _prism(_regular(6), 1.2 - 0.5j),
    "cylinder": [([*_arc(0.35, 0, 0.5, y=2.1), -1, 1], _PLAIN), (_arc(0.35), _LIT)],
    "cone": [([-1, 1, -2.3j], _PLAIN), (_arc(0.35), _SHADED)],
    "sphere": [(_arc(1), _PLAIN), (_arc(0.3), _LIT)],
    "hemisphere": [(_arc(1, 0, 0.5), _PLAIN), (_arc(0.3), _LIT)],
    "pyramid": [
        ([-1, 0.5, 1.1 - 0.55j, -0.4 - 0.55j], _SHADED),
        ([-1, -0.4 - 0.55j, 0.05 - 1.9j], _LIT),
        ([1.1 - 0.55j, -0.4 - 0.55j, 0.05 - 1.9j], _LIT),
        ([-1, 0.5, 0.05 - 1.9j], None),
        ([0.5, 1.1 - 0.55j, 0.05 - 1.9j], None),
    ],
    "tetrahedron": [
        ([-1, 0.35 + 0.5j, 1 - 0.15j], _SHADED),
        ([-1, 1 - 0.15j, -1.6j], _LIT),
        ([-1, 0.35 + 0.5j, -1.6j], None),
        ([0.35 + 0.5j, 1 - 0.15j, -1.6j], None),
    ],
}


class NamedShape(Figure[str]):
    kind = "shape"
    may_be_number = False
    takes = f"one of these, in any of the dictionary's languages: {', '.join(_DRAWINGS)}"

    @classmethod
    def value_of(cls, word: str, language: str) -> str | None:
        return find_value("geometry", word, language, "en")

    def draw(self, ink: Colour, options: ArtOptions) -> Art:
        shapes = [
            Shape(
                polygon((at.real, at.imag) for at in corners),
                None if white is None else ink.mixed(WHITE, white),
                Stroke(ink, _EDGE),
            )
            for corners, white in _DRAWINGS[self.value]
        ]
        return outlined_art(shapes, _EDGE, ink)

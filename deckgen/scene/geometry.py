"""Describes points, boxes and affine transforms."""

from __future__ import annotations

import math
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, distance: float) -> Box:
        x, y, width, height = self
        return Box(x + distance, y + distance, width - 2 * distance, height - 2 * distance)

    def cells(self, columns: int, rows: int, gap: float = 0) -> list[Box]:
        """Equal boxes that tile this one, in reading order."""
        width = (self.width - gap * (columns - 1)) / columns
        height = (self.height - gap * (rows - 1)) / rows
        return [
            Box(self.x + column * (width + gap), self.y + row * (height + gap), width, height)
            for row in range(rows)
            for column in range(columns)
        ]


class Transform(NamedTuple):
    """The matrix of SVG and PDF: x' = a·x + c·y + e, y' = b·x + d·y + f."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @classmethod
    def placing(cls, x: float, y: float, scale: float = 1, angle: float = 0) -> Transform:
        """Scale, turn clockwise by `angle` degrees, then move the origin to (x, y)."""
        cos, sin = scale * math.cos(math.radians(angle)), scale * math.sin(math.radians(angle))
        return cls(cos, sin, -sin, cos, x, y)

    def apply(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def then(self, outer: Transform) -> Transform:
        linear = outer._replace(e=0, f=0)
        return Transform(
            *linear.apply(self.a, self.b),
            *linear.apply(self.c, self.d),
            *outer.apply(self.e, self.f),
        )


IDENTITY = Transform()

"""Builds paths of straight lines and cubic curves, and has the common ones ready made."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from deckgen.scene.geometry import Box, Point, Transform

# An SVG command in absolute coordinates, with its points: one for M and L, three for C.
Segment = tuple[Literal["M", "L", "C", "Z"], tuple[Point, ...]]

# A cubic with handles this long is within 0.03% of a quarter circle.
_HANDLE = 0.5522847498


@dataclass(frozen=True)
class Path:
    segments: tuple[Segment, ...] = ()

    def __add__(self, other: Path) -> Path:
        return Path(self.segments + other.segments)

    def transformed(self, transform: Transform) -> Path:
        return Path(
            tuple(
                (command, tuple(transform.apply(*point) for point in points))
                for command, points in self.segments
            )
        )

    def flattened(self, steps: int = 12) -> list[list[Point]]:
        """One list of points for each subpath, with `steps` points along every curve."""
        runs: list[list[Point]] = []
        for command, points in self.segments:
            if command == "M":
                runs.append([points[0]])
            elif command == "C":
                start = runs[-1][-1]
                runs[-1] += [_on_cubic((start, *points), (i + 1) / steps) for i in range(steps)]
            else:
                runs[-1].append(points[0] if points else runs[-1][0])
        return runs

    def bounds(self) -> Box:
        xs, ys = zip(*(point for run in self.flattened() for point in run), strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _on_cubic(controls: Sequence[Point], along: float) -> Point:
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = controls
    left = 1 - along
    a, b, c, d = left**3, 3 * left * left * along, 3 * left * along * along, along**3
    return a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3


def polyline(points: Iterable[Point]) -> Path:
    return Path(tuple(("L" if i else "M", (point,)) for i, point in enumerate(points)))


def line(x1: float, y1: float, x2: float, y2: float) -> Path:
    return polyline([(x1, y1), (x2, y2)])


def polygon(points: Iterable[Point]) -> Path:
    return polyline(points) + Path((("Z", ()),))


def rectangle(box: Box, radius: float = 0) -> Path:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    if radius <= 0:
        return polygon([(left, top), (right, top), (right, bottom), (left, bottom)])
    near = radius * (1 - _HANDLE)
    return Path(
        (
            ("M", ((right - radius, top),)),
            ("C", ((right - near, top), (right, top + near), (right, top + radius))),
            ("L", ((right, bottom - radius),)),
            ("C", ((right, bottom - near), (right - near, bottom), (right - radius, bottom))),
            ("L", ((left + radius, bottom),)),
            ("C", ((left + near, bottom), (left, bottom - near), (left, bottom - radius))),
            ("L", ((left, top + radius),)),
            ("C", ((left, top + near), (left + near, top), (left + radius, top))),
            ("Z", ()),
        )
    )


def circle(x: float, y: float, radius: float) -> Path:
    rounded = rectangle(Box(x - radius, y - radius, 2 * radius, 2 * radius), radius)
    return Path(tuple(segment for segment in rounded.segments if segment[0] != "L"))


def smooth(points: Sequence[Point]) -> Path:
    """The Catmull–Rom curve through `points`."""
    padded = [points[0], *points, points[-1]]
    segments: list[Segment] = [("M", (points[0],))]
    for index in range(len(points) - 1):
        before, start, end, after = padded[index : index + 4]
        leaving = start[0] + (end[0] - before[0]) / 6, start[1] + (end[1] - before[1]) / 6
        arriving = end[0] - (after[0] - start[0]) / 6, end[1] - (after[1] - start[1]) / 6
        segments.append(("C", (leaving, arriving, end)))
    return Path(tuple(segments))

"""Describes a drawing for every writer: immutable, in millimetres, x to the right and y down."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

Point = tuple[float, float]
# An SVG command in absolute coordinates, with its points: one for M and L, three for C.
Segment = tuple[Literal["M", "L", "C", "Z"], tuple[Point, ...]]
Duplex = Literal["long-edge", "short-edge"] | None  # the edge over which a printer turns a sheet

# A cubic with handles this long is within 0.03% of a quarter circle.
_HANDLE = 0.5522847498


class Colour(NamedTuple):
    """In sRGB."""

    red: int
    green: int
    blue: int

    @classmethod
    def from_hex(cls, code: str) -> Colour:
        """From `#rrggbb`."""
        return cls(*bytes.fromhex(code.removeprefix("#")))

    @property
    def hex(self) -> str:
        return f"#{bytes(self).hex()}"

    @property
    def luminance(self) -> float:
        """Relative luminance as WCAG defines it: 0 is black and 1 is white."""
        red, green, blue = (
            level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
            for level in (channel / 255 for channel in self)
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    def contrast(self, other: Colour) -> float:
        """The WCAG contrast ratio, from 1 to 21."""
        darker, lighter = sorted((self.luminance, other.luminance))
        return (lighter + 0.05) / (darker + 0.05)

    def mixed(self, other: Colour, share: float) -> Colour:
        return Colour(*(round(a + (b - a) * share) for a, b in zip(self, other, strict=True)))


@dataclass(frozen=True)
class SpotColour:
    """A separation of its own in a PDF. Elsewhere it shows as `preview`."""

    name: str
    cmyk: tuple[float, float, float, float]
    preview: Colour

    @property
    def hex(self) -> str:
        return self.preview.hex


def grey(lightness: float) -> Colour:
    level = round(255 * lightness)
    return Colour(level, level, level)


BLACK = grey(0)
WHITE = grey(1)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> Box:
        return cls(x - width / 2, y - height / 2, width, height)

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
    rounded = rectangle(Box.around(x, y, 2 * radius, 2 * radius), radius)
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


@dataclass(frozen=True)
class Stroke:
    colour: Colour | SpotColour
    width: float
    dash: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "round"
    join: Literal["miter", "round", "bevel"] = "round"
    miter_limit: float = 4
    opacity: float = 1


@dataclass(frozen=True)
class Shape:
    path: Path
    fill: Colour | None = None
    stroke: Stroke | None = None
    even_odd: bool = False
    fill_opacity: float = 1


@dataclass(frozen=True)
class Bitmap:
    """Upright sRGB pixels stretched over `box`. Writers embed `data` with whatever it carries."""

    data: bytes = field(repr=False)
    format: Literal["png", "jpeg"]
    box: Box


@dataclass(frozen=True, eq=False)
class Typeface:
    """A TrueType font. `outline` draws a string at size 1 from the origin, without kerning."""

    name: str
    data: bytes = field(repr=False)
    outline: Callable[[str], Path] = field(repr=False)


@dataclass(frozen=True)
class Text:
    """One searchable line, starting at (x, y) on its baseline. `deckgen.text` makes these."""

    string: str
    x: float
    y: float
    size: float
    typeface: Typeface
    colour: Colour


@dataclass(frozen=True)
class Group:
    """`clip` is in the children's own coordinates."""

    children: tuple[Node, ...]
    transform: Transform = IDENTITY
    clip: Path | None = None


@dataclass(frozen=True, eq=False)
class Stamp:
    """A drawing that a file stores once, however often this very object appears in it."""

    drawing: Node


Node: TypeAlias = Shape | Bitmap | Text | Group | Stamp


@dataclass(frozen=True)
class Page:
    """The origin is the top left corner. `trim` and `bleed` are the boxes a print shop reads."""

    width: float
    height: float
    children: tuple[Node, ...]
    trim: Box | None = None
    bleed: Box | None = None

    @classmethod
    def around(cls, drawing: Node, width: float, height: float) -> Page:
        """With the drawing's origin in the middle."""
        return cls(width, height, (placed(drawing, width / 2, height / 2),))


@dataclass(frozen=True)
class Document:
    title: str
    pages: tuple[Page, ...]
    language: str = "en"
    duplex: Duplex = None
    description: str = ""


def group(children: Iterable[Node], clip: Path | None = None) -> Group:
    return Group(tuple(children), clip=clip)


def placed(node: Node, x: float, y: float, scale: float = 1, angle: float = 0) -> Group:
    """`node` scaled, turned clockwise by `angle` degrees, and with its origin at (x, y)."""
    return Group((node,), Transform.placing(x, y, scale, angle))

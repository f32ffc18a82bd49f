"""Converts an SVG to flat-coloured shapes, for vector art and for the emoji in a line of text.

Whatever such shapes cannot show is dropped.
"""

import io
import math
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import svgelements

from deckgen.scene import Colour, Path, Segment, Shape, Stroke, Transform

_MOST_CHARACTERS = 400_000  # beyond this, pixels are smaller and quicker than vectors
_NOT_FLAT = re.compile(
    r"<(text|image)\b|\b(fill|stroke|filter|mask|marker[-a-z]*)\s*[:=]\s*\"?url\(|mix-blend-mode"
    r"\s*:\s*(?!normal)"
)
_ARC_STEP = math.pi / 4


def flat_shapes(text: str, side: float | None = None) -> list[Shape] | None:
    """In the SVG's units, or in a square of that `side`. None if it plainly needs more."""
    if len(text) > _MOST_CHARACTERS or _NOT_FLAT.search(text):
        return None
    try:
        document = svgelements.SVG.parse(io.StringIO(text), reify=False, width=side, height=side)
        elements = (e for e in document.elements() if isinstance(e, svgelements.Shape))
        return [shape for element in elements for shape in _shapes(element)]
    except Exception:  # the parser trips in many ways on what the renderer can still draw
        return None


def _shapes(element: Any) -> Iterator[Shape]:
    values, matrix = element.values, element.transform
    transform = Transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f)
    path = Path(tuple(_segments(element))).transformed(transform)
    if len(path.segments) < 2 or values.get("visibility") in ("hidden", "collapse"):
        return
    opacity = float(values.get("opacity", 1))
    shapes = []
    if fill := _colour(element.fill):
        even_odd = values.get("fill-rule") == "evenodd"
        shapes.append(Shape(path, fill, None, even_odd, element.fill.opacity * opacity))
    if (colour := _colour(element.stroke)) and element.stroke_width:
        scale = math.sqrt(abs(matrix.determinant))
        dashes = re.findall(r"[\d.]+", values.get("stroke-dasharray", ""))
        cap, join = values.get("stroke-linecap"), values.get("stroke-linejoin")
        stroke = Stroke(
            colour,
            element.stroke_width * scale,
            tuple(float(dash) * scale for dash in dashes) if any(map(float, dashes)) else (),
            cap if cap in ("round", "square") else "butt",
            join if join in ("round", "bevel") else "miter",
            max(1, float(values.get("stroke-miterlimit", 4))),
            element.stroke.opacity * opacity,
        )
        # PDF and SVG blend a see-through stroke with its own fill differently.
        if shapes and stroke.opacity == 1 and "stroke" not in values.get("paint-order", "")[:6]:
            shapes = [replace(shapes[0], stroke=stroke)]
        else:
            under = values.get("paint-order", "").startswith("stroke")
            shapes.insert(0 if under else 1, Shape(path, stroke=stroke))
    yield from shapes


def _colour(paint: Any) -> Colour | None:
    if paint is None or paint.value is None or not paint.alpha:
        return None
    return Colour(paint.red, paint.green, paint.blue)


def _segments(element: Any) -> Iterator[Segment]:
    closed = False
    for segment in element.segments(transformed=False):
        if closed and not isinstance(segment, svgelements.Move):
            yield "M", _points(segment.start)
        closed = isinstance(segment, svgelements.Close)
        if closed:
            yield "Z", ()
        elif isinstance(segment, svgelements.Move):
            yield "M", _points(segment.end)
        elif isinstance(segment, svgelements.CubicBezier):
            yield "C", _points(segment.control1, segment.control2, segment.end)
        elif isinstance(segment, svgelements.QuadraticBezier):
            ends = segment.start, segment.end
            yield "C", _points(*(end + (segment.control - end) * (2 / 3) for end in ends), ends[1])
        elif isinstance(segment, svgelements.Arc) and segment.sweep:
            for curve in segment.as_cubic_curves(math.ceil(abs(segment.sweep) / _ARC_STEP)):
                yield "C", _points(curve.control1, curve.control2, curve.end)
        else:
            yield "L", _points(segment.end)


def _points(*points: Any) -> tuple[tuple[float, float], ...]:
    return tuple((float(point.x), float(point.y)) for point in points)

"""Draws the rays, confetti and title rosette of the backs and the box, around the origin."""

import itertools
import math
import random
from collections.abc import Callable, Sequence
from typing import TypeVar

from deckgen.cards.colour_scheme import ColourScheme
from deckgen.scene import (
    WHITE,
    Node,
    Path,
    Point,
    Shape,
    Stroke,
    Transform,
    circle,
    group,
    placed,
    polygon,
    smooth,
)
from deckgen.text import Font, Style, label, text_width, wrap

_RAYS = 18
_SCALLOPS = 18
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_NEIGHBOURS = (8, 13, 21, 34)  # on that spiral, neighbours are a Fibonacci number of steps apart

Choice = TypeVar("Choice")


def polar(radius: float, angle: float) -> Point:
    """`angle` is in radians, clockwise from the top."""
    return radius * math.sin(angle), -radius * math.cos(angle)


def rays(scheme: ColourScheme, reach: float) -> Node:
    half = math.pi / _RAYS / 2
    wedges = (
        polygon([(0, 0), polar(reach * 1.1, middle - half), polar(reach * 1.1, middle + half)])
        for middle in (4 * half * ray for ray in range(_RAYS))
    )
    return Shape(sum(wedges, Path()), scheme.rays)


def pattern(
    outline: Path, scheme: ColourScheme, pitch: float, is_free: Callable[..., bool]
) -> Node:
    """Rays, and confetti about `pitch` apart wherever `is_free(x, y, radius)` allows."""
    reach = max(math.hypot(*point) for point in outline.flattened()[0]) + pitch / 2
    count = math.ceil((reach / pitch / 0.56) ** 2) + 1
    kinds, colours = _mixed(_CONFETTI, count, seed=1), _mixed(scheme.accents, count, seed=2)
    pieces = [rays(scheme, reach)]
    for index, ((piece, size), colour) in enumerate(zip(kinds, colours, strict=True)):
        # A sunflower's spiral spreads them evenly, with no rows to show a crooked cut.
        x, y = polar(0.56 * pitch * math.sqrt(index), index * _GOLDEN_ANGLE)
        if is_free(x, y, size * pitch):
            placing = Transform.placing(x, y, size * pitch, index * 47)
            pen = Stroke(colour, pitch / 22)  # rounds the points off
            pieces.append(Shape(piece.transformed(placing), colour, pen))
    return group([Shape(outline, scheme.ground), group(pieces, outline)])


def rosette(
    scheme: ColourScheme, radius: float, title: str, font: Font | None, tallest: float = 2
) -> Node:
    """A scalloped white disc with the title, which is at most `tallest` radii high."""
    steps = _SCALLOPS * 6
    edge = smooth(
        [
            polar(radius * (0.965 + 0.035 * math.cos(_SCALLOPS * angle)), angle)
            for angle in (2 * math.pi * step / steps for step in range(steps + 1))
        ]
    )
    outline = Stroke(scheme.accents[0], radius / 40) if scheme.ground.luminance > 0.75 else None
    room = radius * 1.46
    style = Style(20, bold=True, colour=scheme.deep, leading=1.12, fallback=font)
    words = big_words(title, style, lambda w, h: min(room / math.hypot(w, h), tallest * radius / h))
    shadow = placed(Shape(edge, scheme.deep, fill_opacity=0.45), 0, radius / 18)
    return group(
        [
            *([] if scheme.low_ink else [shadow]),
            Shape(edge, WHITE, outline),
            Shape(circle(0, 0, radius * 0.83), stroke=Stroke(scheme.accents[0], radius / 24)),
            words,
        ]
    )


def big_words(words: str, style: Style, scale_for: Callable[[float, float], float]) -> Node:
    """Centred, and broken into the lines whose width and height get the greatest scale."""

    def measured(lines: list[str]) -> tuple[float, float]:
        width = max(style.em, *(text_width(line, style) for line in lines))
        return width, (len(lines) - 1) * style.line_height + style.em

    whole = text_width(words, style)
    breaks = (wrap(words, whole * twentieths / 20, style) for twentieths in range(21, 1, -1))
    lines = max(breaks, key=lambda lines: scale_for(*measured(lines)))
    first = (style.cap_height - (len(lines) - 1) * style.line_height) / 2
    drawn = (
        label(line, 0, first + row * style.line_height, style, "centre")
        for row, line in enumerate(lines)
    )
    return placed(group(drawn), 0, 0, scale_for(*measured(lines)))


def _mixed(choices: Sequence[Choice], count: int, seed: int) -> list[Choice]:
    """One for each place on the spiral, and unlike its neighbours' where that can be."""
    chance = random.Random(seed)
    picks: list[int] = []
    for index in range(count):
        near = [picks[index - step] for step in _NEIGHBOURS if step <= index]
        picks.append(min(range(len(choices)), key=lambda pick: near.count(pick) + chance.random()))
    return [choices[pick] for pick in picks]


def _star(points: int, waist: float) -> Path:
    radii = itertools.islice(itertools.cycle((1, waist)), 2 * points)
    return polygon(polar(radius, math.pi * step / points) for step, radius in enumerate(radii))


# Each outline, with its radius as a share of the pitch.
_CONFETTI = (
    (_star(5, 0.5), 0.3),
    (circle(0, 0, 1), 0.1),
    (_star(3, 0.5), 0.2),
    (circle(0, 0, 1), 0.17),
    (_star(4, 0.36), 0.27),
    (circle(0, 0, 1), 0.07),
    (_star(2, 0.72), 0.2),
)

"""Draws a diagram in black and white in a box, with each caption in the clearest place."""

from dataclasses import dataclass

import numpy as np

from deckgen.scene import BLACK, WHITE, Box, Node, Path, Segment, Shape, Stroke, circle, group, line
from deckgen.sprouts.drawing import Curve, Diagram
from deckgen.sprouts.drawing.plane import (
    Numbers,
    Points,
    as_complex,
    as_pairs,
    edge_distances,
    respaced,
)
from deckgen.sprouts.game import spot_name
from deckgen.text import Style, label, text_width

_CAP_HEIGHT = 0.72  # of the em
_DIRECTIONS = np.exp(1j * np.linspace(0, 2 * np.pi, 32, endpoint=False))
_UP_AND_LEFT = np.exp(-0.7j * np.pi)
_INK_SPACING = 0.4
_AMPLE = 1.6  # mm of white round a caption


@dataclass(frozen=True)
class Pen:
    """Sizes on paper, whatever the scale: millimetres, but points for the `text`."""

    line: float = 0.4
    heavy: float = 1.05
    spot: float = 1.2
    text: float = 9


_USUAL_PEN = Pen()


def render(
    diagram: Diagram,
    box: Box,
    *,
    letters: bool | int = False,
    lives: bool = False,
    heavy: bool = False,
    dashed: bool = False,
    mark_dead: bool = True,
    pen: Pen = _USUAL_PEN,
) -> Node:
    """The board, scaled evenly and centred in `box`, without a frame.

    `letters` is True for every spot, or how many of the first spots to name. `lives` writes each
    live spot's lives beside it. The last curve may be `heavy`, and the last that is not heavy may
    be `dashed`. A dead spot is a ring with a cross in it, unless `mark_dead` is off.
    """
    placed = in_box(diagram, box)
    strokes = [Stroke(BLACK, pen.line)] * len(placed.curves)
    if heavy:
        strokes[-1] = Stroke(BLACK, pen.heavy)
    if dashed:
        strokes[-1 - heavy] = Stroke(BLACK, 0.6 * pen.heavy, (1.2 * pen.heavy, 1.6 * pen.heavy))
    nodes: list[Node] = [
        Shape(curve_path(curve), stroke=stroke)
        for curve, stroke in zip(placed.curves, strokes, strict=True)
    ]
    for spot, left in enumerate(placed.lives):
        dead = mark_dead and not left
        nodes += _cross(placed, spot, pen) if placed.arms else _dot(*placed.spots[spot], dead, pen)
    named = len(placed.spots) if letters is True else int(letters)
    names = [spot_name(spot, diagram.numbered) for spot in range(named)]
    return group([*nodes, *_captions(placed, box, names, lives, pen)])


def in_box(diagram: Diagram, box: Box) -> Diagram:
    """The diagram's points where `render` puts them on the page."""
    return diagram.fitted(box.width, box.height).mapped(lambda x, y: (box.x + x, box.y + y))


def curve_path(curve: Curve) -> Path:
    """The cubic spline through each of a curve's pieces."""
    segments: list[Segment] = []
    for piece in curve.pieces:
        points = as_complex(piece)
        lengths = np.abs(np.diff(points))
        slopes, thirds = _slopes(points, lengths), lengths / 3
        controls = points[:-1] + slopes[:-1] * thirds, points[1:] - slopes[1:] * thirds, points[1:]
        segments.append(("M", piece[:1]))
        segments += [("C", cubic) for cubic in zip(*map(as_pairs, controls), strict=True)]
    return Path(tuple(segments))


def _slopes(points: Points, lengths: Numbers) -> Points:
    """Of the spline that bends without a jump, and evenly at its ends. SciPy's is slow to load."""
    chords = np.diff(points) / lengths
    if len(chords) == 1:
        return chords.repeat(2)
    before, after = lengths[:-1], lengths[1:]
    weights = np.diag([1, *2 * (before + after), 1])
    weights += np.diag([*after, 1], -1) + np.diag([1, *before], 1)
    inner = 3 * (after * chords[:-1] + before * chords[1:])
    return np.asarray(np.linalg.solve(weights, [2 * chords[0], *inner, 2 * chords[-1]]))


def _dot(x: float, y: float, dead: bool, pen: Pen) -> list[Node]:
    """Solid, or for a dead spot a ring with a cross in it."""
    if not dead:
        return [Shape(circle(x, y, pen.spot), fill=BLACK)]
    thin, reach = Stroke(BLACK, 0.22 * pen.spot), 0.7 * pen.spot
    cross = line(x - reach, y - reach, x + reach, y + reach)
    cross += line(x - reach, y + reach, x + reach, y - reach)
    return [Shape(circle(x, y, pen.spot), fill=WHITE, stroke=thin), Shape(cross, stroke=thin)]


def _cross(diagram: Diagram, spot: int, pen: Pen) -> list[Node]:
    """Free arms are bold. The dot keeps a cross with none from looking like two lines crossing."""
    centre, bold = diagram.spots[spot], Stroke(BLACK, 1.6 * pen.line)
    used = {curve.points[index] for curve in diagram.curves for index in (1, -2)}
    free = [tip for tip in diagram.arms[spot] if tip not in used]
    arms = [Shape(line(*centre, *tip), stroke=bold) for tip in free]
    return [*arms, Shape(circle(*centre, 0.68 * pen.spot), fill=BLACK)]


def _captions(diagram: Diagram, box: Box, names: list[str], lives: bool, pen: Pen) -> list[Node]:
    """`diagram` is in page coordinates. With both, the lives are the letter's subscript."""
    if not names and not lives:
        return []
    bold, spot_radius = Style(pen.text, bold=True), 1.25 * pen.spot
    spots, ink = as_complex(diagram.spots), _ink(diagram, spot_radius)
    nodes: list[Node] = []
    for spot, left in enumerate(diagram.lives):
        name = names[spot] if spot < len(names) else ""
        count = str(left) if lives and left else ""
        if not name + count:
            continue
        light = Style(0.8 * pen.text if name else pen.text)
        name_width = text_width(name, bold)
        half = complex(name_width + text_width(count, light), _CAP_HEIGHT * bold.em) / 2
        centre = _clearest(spots, spot, half, spot_radius, ink, box)
        x, y = centre.real - half.real, centre.imag + half.imag
        if name:
            nodes.append(label(name, x, y, bold))
        if count:
            nodes.append(label(count, x + name_width, y + (0.15 * bold.em if name else 0), light))
        corners = centre + np.array([half, half.conjugate(), -half, -half.conjugate(), half])
        ink = np.concatenate([ink, respaced(corners, _INK_SPACING)])
    return nodes


def _ink(diagram: Diagram, spot_radius: float) -> Points:
    lines = [piece for curve in diagram.curves for piece in curve.pieces]
    lines += [(diagram.spots[spot], tip) for spot, tips in enumerate(diagram.arms) for tip in tips]
    dots = as_complex(diagram.spots)[:, None] + spot_radius * _DIRECTIONS[::2]
    return np.concatenate([dots.ravel(), *(respaced(as_complex(p), _INK_SPACING) for p in lines)])


def _clearest(
    spots: Points, spot: int, half: complex, radius: float, ink: Points, box: Box
) -> complex:
    """The centre for a caption whose bottom right corner is `half` from its centre."""
    steps = np.arange(8)[:, None] * 0.45
    own_reach = np.abs(_DIRECTIONS.real) * half.real + np.abs(_DIRECTIONS.imag) * half.imag
    centres = (spots[spot] + _DIRECTIONS * (radius + 0.5 + own_reach + steps)).ravel()
    near = ink[np.abs(ink - spots[spot]) < radius + 2 * abs(half) + 4 + _AMPLE]
    x, y = np.abs(near.real - centres.real[:, None]), np.abs(near.imag - centres.imag[:, None])
    white = _least_gaps(x - half.real, y - half.imag)
    inside = edge_distances(centres - complex(box.x, box.y), box.width, box.height) - abs(half)
    away = np.abs(centres[:, None] - spots)
    mistakable = np.maximum(1.3 * away[:, spot] - np.delete(away, spot, 1).min(1, initial=1e9), 0)
    around = np.minimum(np.sqrt(x * x + y * y), 6).mean(axis=1)
    habit = ((centres - spots[spot]) / away[:, spot] / _UP_AND_LEFT).real
    score = 3 * np.minimum(white, 0.7) + 0.5 * np.minimum(white, _AMPLE) + around + 0.05 * habit
    score += 3 * np.minimum(inside, 0) - mistakable - 1.1 * steps.repeat(len(_DIRECTIONS))
    return complex(centres[score.argmax()])


def _least_gaps(x: Numbers, y: Numbers) -> Numbers:
    """For each row of ink, this far beyond a caption's sides, the least gap; negative inside it."""
    outside = np.sqrt((np.maximum(x, 0) ** 2 + np.maximum(y, 0) ** 2).min(axis=1))
    return np.asarray(outside + np.minimum(np.maximum(x, y).min(axis=1), 0))

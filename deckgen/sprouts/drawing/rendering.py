"""Draws a diagram in black and white, in a box."""

from dataclasses import dataclass

import numpy as np

from deckgen.scene import (
    BLACK,
    WHITE,
    Box,
    Node,
    Path,
    Point,
    Segment,
    Shape,
    Stroke,
    circle,
    group,
    line,
    polyline,
)
from deckgen.sprouts.drawing.captions import captions
from deckgen.sprouts.drawing.diagram import Curve, Diagram
from deckgen.sprouts.drawing.plane import Numbers, Points, as_complex, as_pairs
from deckgen.sprouts.game import spot_name


@dataclass(frozen=True)
class Pen:
    """Sizes on paper, whatever the scale: millimetres, but points for the `text`."""

    line: float = 0.4
    picked: float = 1.05
    spot: float = 1.2
    text: float = 9


_USUAL_PEN = Pen()


def render(
    diagram: Diagram,
    box: Box,
    *,
    letters: bool | int = False,
    numbered: bool = False,
    lives: bool = False,
    picked: int | None = None,
    dashed: int | None = None,
    mark_dead: bool = True,
    pen: Pen = _USUAL_PEN,
) -> Node:
    """The board, scaled evenly and centred in `box`, without a frame.

    `letters` is True for every spot, or how many of the first spots to name; `numbered` names
    them 1, 2, 3. `lives` writes each live spot's lives beside it. `picked` and `dashed` index
    `diagram.curves` (-1 is the last move): one curve is heavy, and the other broken. A dead spot
    is a ring with a cross in it, unless `mark_dead` is off, as for a puzzle about lives.
    """
    placed = in_box(diagram, box)
    strokes = [Stroke(BLACK, pen.line)] * len(placed.curves)
    if picked is not None:
        strokes[picked] = Stroke(BLACK, pen.picked)
    if dashed is not None:
        strokes[dashed] = Stroke(BLACK, 0.6 * pen.picked, (1.2 * pen.picked, 1.6 * pen.picked))
    nodes: list[Node] = [
        Shape(curve_path(curve), stroke=stroke)
        for curve, stroke in zip(placed.curves, strokes, strict=True)
    ]
    for spot, left in enumerate(placed.lives):
        if placed.arms:
            nodes += _cross(placed, spot, pen)
        else:
            nodes += spot_mark(placed.spots[spot], dead=mark_dead and not left, pen=pen)
    named = len(placed.spots) if letters is True else int(letters)
    names = [spot_name(spot, numbered) for spot in range(named)]
    return group([*nodes, *captions(placed, box, names, lives, pen.text, 1.25 * pen.spot)])


def in_box(diagram: Diagram, box: Box) -> Diagram:
    """The diagram's points where `render` puts them on the page."""
    return diagram.fitted(box.width, box.height).mapped(lambda x, y: (box.x + x, box.y + y))


def curve_path(curve: Curve) -> Path:
    """The cubic spline through each of a curve's pieces."""
    return Path(tuple(segment for piece in curve.pieces for segment in _spline(piece).segments))


def _spline(piece: tuple[Point, ...]) -> Path:
    points = as_complex(piece)
    lengths = np.abs(np.diff(points))
    slopes, thirds = _slopes(points, lengths), lengths / 3
    controls = points[:-1] + slopes[:-1] * thirds, points[1:] - slopes[1:] * thirds, points[1:]
    cubics: list[Segment] = [("C", cubic) for cubic in zip(*map(as_pairs, controls), strict=True)]
    return polyline(piece[:1]) + Path(tuple(cubics))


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


def spot_mark(centre: Point, dead: bool = False, pen: Pen = _USUAL_PEN) -> list[Node]:
    """A solid dot, or for a dead spot a ring with a cross in it. Also serves a key."""
    x, y = centre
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

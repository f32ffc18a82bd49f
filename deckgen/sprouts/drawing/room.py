"""Measures how much room a picture leaves between its lines, in millimetres."""

import math

import numpy as np
from scipy.spatial.distance import pdist

from deckgen.sprouts.drawing.diagram import Diagram
from deckgen.sprouts.drawing.network import Network
from deckgen.sprouts.drawing.paper import Paper
from deckgen.sprouts.drawing.plane import as_rows, offsets_from_segments
from deckgen.sprouts.drawing.reading import Face, read_faces

# Two places are neighbours on the same ink, not a gap, unless the way round is this much longer.
_DETOUR = 2.0
_CELLS = 160


def clearance(diagram: Diagram) -> float:
    """The narrowest gap: between two spots, or from a spot or curve across blank paper to a curve.

    Lines that are close only because they meet at a spot do not count, unless the angle between
    them is under 60°. A picture of one lone spot has infinite clearance.
    """
    network = Network(diagram)
    points = network.points
    least = float(pdist(as_rows(points[: len(diagram.spots)])).min(initial=math.inf))
    if len(network.tails):
        tails, heads = points[network.tails], points[network.heads]
        gaps = np.abs(offsets_from_segments(points[:, None], tails, heads)[0])
        across = network.walking_distances(math.inf) > _DETOUR * gaps + 1e-9
        least = min(least, float(gaps[across].min(initial=math.inf)))
    # No chord of a circle is much of a short cut, so a plain loop is measured across.
    loops = [curve.points for curve in diagram.curves if curve.start == curve.end]
    return min([least, *(float(pdist(loop).max()) for loop in loops)])


def pencil_room(diagram: Diagram) -> float:
    """The width of the largest blank disc in the tightest region where a move is still possible.

    Infinite when the game is over. Good to about a hundredth of the board's side.
    """
    lives = diagram.lives
    scale = _CELLS / math.sqrt(diagram.width * diagram.height)
    enlarged = diagram.fitted(diagram.width * scale, diagram.height * scale)
    faces = read_faces(enlarged)
    widths = [
        2 * Paper(enlarged, face).widest() / scale
        for face in faces
        if _has_move(face, lives, bool(diagram.arms))
    ]
    return min(widths, default=math.inf)


def _has_move(face: Face, lives: tuple[int, ...], arms: bool) -> bool:
    corners = [spot for outline in face for spot in outline.walk]
    return (len(corners) if arms else sum(lives[spot] for spot in set(corners))) >= 2

"""Reads a picture from its geometry alone: the position that it shows, and the room it leaves."""

import math

import numpy as np
from scipy.spatial import KDTree
from scipy.spatial.distance import pdist

from deckgen.sprouts.drawing import Diagram, DrawingError
from deckgen.sprouts.drawing.network import TOUCHING, Face, Network
from deckgen.sprouts.drawing.paper import Paper
from deckgen.sprouts.drawing.plane import (
    Points,
    as_rows,
    edge_distances,
    encloses,
    offsets_from_segments,
    signed_area,
)
from deckgen.sprouts.game import Position, spot_name
from deckgen.sprouts.game.region import SURFACES, Region

# Two places are neighbours on the same ink, not a gap, unless the way round is this much longer.
_DETOUR = 2.0
_CELLS = 160


def read_position(diagram: Diagram, surface: str = "plane") -> Position:
    """Raises DrawingError if curves cross or touch, leave the board, or overload a spot.

    As no curve touches the border, the outside region has all of the surface's shape.
    """
    outside, *inside = map(region_of, read_faces(diagram))
    regions = [Region(outside.boundaries, SURFACES[surface]), *inside]
    return Position(diagram.lives, regions, surface, diagram.variant)


def shows(diagram: Diagram, position: Position) -> bool:
    try:
        return read_position(diagram, position.surface) == position
    except DrawingError:
        return False


def region_of(face: Face) -> Region:
    return Region(outline.walk for outline in face)


def read_faces(diagram: Diagram) -> list[Face]:
    """The outlines of each region. The outside comes first; any other starts with its rim."""
    network = Network(diagram)
    _check_rules(network)
    outlines = list(network.outlines())
    rims = sorted((o for o in outlines if o.is_rim), key=lambda rim: -signed_area(rim.ring))
    outside: Face = []
    faces = [[rim] for rim in rims]
    for island in (outline for outline in outlines if not outline.is_rim):
        # Just left of an island is outside every rim that belongs to the island itself.
        probe = island.ring[island.ring.real.argmin()] - TOUCHING / 2
        around = (face for face in faces if encloses(face[0].ring, probe))
        next(around, outside).append(island)
    return [outside, *faces]


def _check_rules(network: Network) -> None:
    diagram, points = network.diagram, network.points
    for spot, lives in enumerate(diagram.lives):
        if lives < 0:
            raise DrawingError(f"spot {spot_name(spot)} has too many line ends")
    if not (edge_distances(points, diagram.width, diagram.height) >= 0).all():
        raise DrawingError("the picture leaves its board")
    if KDTree(as_rows(points)).query_pairs(TOUCHING) or (network.lengths == 0).any():
        raise DrawingError("two points of the picture coincide")
    if not len(network.tails):
        return
    tails, heads = points[network.tails], points[network.heads]
    middles, longest = KDTree(as_rows((tails + heads) / 2)), network.lengths.max()
    near = KDTree(as_rows(points)).sparse_distance_matrix(middles, longest, output_type="ndarray")
    point, segment = near["i"], near["j"]
    offsets, _ = offsets_from_segments(points[point], tails[segment], heads[segment])
    own = (point == network.tails[segment]) | (point == network.heads[segment])
    if (np.abs(offsets[~own]) <= TOUCHING).any():
        raise DrawingError("a curve touches a curve or passes through a spot")
    one, other = middles.query_pairs(longest, output_type="ndarray").T
    a, b, c, d = tails[one], heads[one], tails[other], heads[other]
    apart = (a != c) & (a != d) & (b != c) & (b != d)
    if (apart & _straddles(a, b, c, d) & _straddles(c, d, a, b)).any():
        raise DrawingError("two curves cross")


def _straddles(a: Points, b: Points, c: Points, d: Points) -> np.ndarray:
    """Whether c and d are on opposite sides of the line from a to b."""
    across = (b - a).conj()
    return np.asarray(((c - a) * across).imag * ((d - a) * across).imag < -(TOUCHING**3))


def clearance(diagram: Diagram) -> float:
    """The narrowest gap: between two spots, or from a spot or curve across blank paper to a curve.

    Lines that are close only because they meet at a spot do not count, unless the angle between
    them is under 60°. A picture of one lone spot has infinite clearance.
    """
    network = Network(diagram)
    points = network.points
    between_spots = pdist(as_rows(points[: len(diagram.spots)]))
    tails, heads = points[network.tails], points[network.heads]
    gaps = np.abs(offsets_from_segments(points[:, None], tails, heads)[0])
    across = network.walking_distances(math.inf) > _DETOUR * gaps + 1e-9
    # No chord of a circle is much of a short cut, so a plain loop is measured across.
    loops = [pdist(curve.points).max() for curve in diagram.curves if curve.start == curve.end]
    return float(np.concatenate([between_spots, gaps[across], loops]).min(initial=math.inf))


def pencil_room(diagram: Diagram) -> float:
    """The width of the largest blank disc in the tightest region where a move is still possible.

    Infinite when the game is over. Good to about a hundredth of the board's side.
    """
    scale = _CELLS / math.sqrt(diagram.width * diagram.height)
    enlarged = diagram.scaled(scale)
    widths = [
        2 * float(Paper(enlarged, face).room.max(initial=0)) / scale
        for face in read_faces(enlarged)
        if diagram.allows_move([spot for outline in face for spot in outline.walk])
    ]
    return min(widths, default=math.inf)

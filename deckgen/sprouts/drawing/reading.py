"""Reads the position that a picture shows, from its geometry alone."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from deckgen.sprouts.drawing.diagram import Diagram, DrawingError
from deckgen.sprouts.drawing.network import TOUCHING, Network
from deckgen.sprouts.drawing.plane import (
    Points,
    as_rows,
    edge_distances,
    encloses,
    offsets_from_segments,
    signed_area,
)
from deckgen.sprouts.game import SURFACES, Position, Region, spot_name


class Wedge(NamedTuple):
    """A corner on paper: blank from the angle `opens`, clockwise for `width`.

    It is at a spot, or at the tip of one of its arms, and is point `step` of its outline.
    """

    spot: int
    point: complex
    opens: float
    width: float
    step: int


@dataclass(frozen=True, eq=False)
class Outline:
    """A boundary on paper, with its region on the left. A rim surrounds its region."""

    ring: Points
    wedges: tuple[Wedge, ...]
    is_rim: bool

    @property
    def walk(self) -> tuple[int, ...]:
        return tuple(wedge.spot for wedge in self.wedges)


Face = list[Outline]


def read_position(diagram: Diagram, surface: str = "plane") -> Position:
    """Raises DrawingError if curves cross or touch, leave the board, or overload a spot.

    As no curve touches the border, the outside region has all of the surface's shape.
    """
    outside, *inside = map(region_of, read_faces(diagram))
    regions = [Region(outside.boundaries, SURFACES[surface]), *inside]
    return Position(diagram.lives, regions, surface, diagram.variant)


def region_of(face: Face) -> Region:
    return Region(outline.walk for outline in face)


def read_faces(diagram: Diagram) -> list[Face]:
    """The outlines of each region. The outside comes first; any other starts with its rim."""
    network = Network(diagram)
    _check_rules(network)
    outlines = _outlines(network)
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


def _outlines(network: Network) -> list[Outline]:
    points = network.points
    outlines = [
        Outline(points[[spot]], (Wedge(spot, points[spot], 0, math.tau, 0),), False)
        for spot, ways in network.fans.items()
        if not ways
    ]
    for walk in network.walks():
        run: list[int] = []
        wedges = []
        for arrival, way in zip([walk[-1], *walk], walk, strict=False):
            here = way[0]
            if here in network.free_arms or not network.tips:
                opens = network.direction(here, arrival[-2])
                width = (network.direction(here, way[1]) - opens) % math.tau or math.tau
                spot = network.free_arms.get(here, here)
                wedges.append(Wedge(spot, points[here], opens, width, len(run)))
            run += way[:-1]
        outlines.append(Outline(points[run], tuple(wedges), signed_area(points[run]) < -TOUCHING))
    return outlines

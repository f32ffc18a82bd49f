"""Cuts a diagram into numbered points joined by straight segments: a network."""

import cmath
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from deckgen.scene import Point
from deckgen.sprouts.drawing import Curve, Diagram, DrawingError
from deckgen.sprouts.drawing.plane import Numbers, Points, as_complex, as_pairs, signed_area
from deckgen.sprouts.game import spot_name

# Points nearer than this are the same point.
TOUCHING = 1e-6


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
    #: The network's number for each point of the ring.
    run: Sequence[int] = ()

    @property
    def walk(self) -> tuple[int, ...]:
        return tuple(wedge.spot for wedge in self.wedges)


#: A region on paper.
Face = list[Outline]


def wedges_at(face: Face, spot: int) -> list[Wedge]:
    return [wedge for outline in face for wedge in outline.wedges if wedge.spot == spot]


class Network:
    """The spots are the first points, then come the tips of arms, then the rest of the curves.

    A strand is the run of points from one spot to the next, or to the tip of a free arm.
    """

    def __init__(self, diagram: Diagram) -> None:
        self.diagram = diagram
        self._places = list(diagram.spots)
        self.tips = [[self._add(tip) for tip in tips] for tips in diagram.arms]
        self.free_arms = {tip: spot for spot, tips in enumerate(self.tips) for tip in tips}
        self.curves = [self._thread(curve) for curve in diagram.curves]
        self.strands: list[list[int]] = []
        for curve, run in zip(diagram.curves, self.curves, strict=True):
            middle = 0 if curve.spot is None else run.index(curve.spot, 1)
            self.strands += [run[: middle + 1], run[middle:]] if middle else [run]
        self.strands += [[spot, tip] for tip, spot in self.free_arms.items()]
        self.points = as_complex(self._places)
        segments = [pair for strand in self.strands for pair in pairwise(strand)]
        self.tails = np.array([tail for tail, _ in segments], dtype=np.intp)
        self.heads = np.array([head for _, head in segments], dtype=np.intp)

    @property
    def lengths(self) -> Numbers:
        return np.abs(self.points[self.heads] - self.points[self.tails])

    def direction(self, start: int, end: int) -> float:
        return cmath.phase(self.points[end] - self.points[start])

    @cached_property
    def fans(self) -> dict[int, list[list[int]]]:
        """The strands that leave each spot and free tip, in clockwise order to the eye."""
        fans: dict[int, list[list[int]]] = {spot: [] for spot in range(len(self.diagram.spots))}
        for strand in self.strands:
            for way in (strand, strand[::-1]):
                fans.setdefault(way[0], []).append(way)
        for ways in fans.values():
            ways.sort(key=lambda way: self.direction(way[0], way[1]))
        return fans

    def outlines(self) -> Iterator[Outline]:
        points = self.points
        for spot, ways in self.fans.items():
            if not ways:
                yield Outline(points[[spot]], (Wedge(spot, points[spot], 0, math.tau, 0),), False)
        # To keep the region on the left, leave each spot by the next strand clockwise.
        onward = {
            (back[0], back[1]): ways[(index + 1) % len(ways)]
            for ways in self.fans.values()
            for index, back in enumerate(ways)
        }
        while onward:
            run: list[int] = []
            (here, before), wedges = next(iter(onward)), []
            while way := onward.pop((here, before), None):
                if here in self.free_arms or not self.tips:
                    opens = self.direction(here, before)
                    width = (self.direction(here, way[1]) - opens) % math.tau or math.tau
                    spot = self.free_arms.get(here, here)
                    wedges.append(Wedge(spot, points[here], opens, width, len(run)))
                run += way[:-1]
                here, before = way[-1], way[-2]
            yield Outline(points[run], tuple(wedges), signed_area(points[run]) < -TOUCHING, run)

    def walking_distances(self, limit: float) -> Numbers:
        """From each point to each segment along the lines; infinite beyond `limit`."""
        size = len(self.points)
        graph = csr_array((self.lengths, (self.tails, self.heads)), shape=(size, size))
        apart = dijkstra(graph, directed=False, limit=limit)
        return np.asarray(np.minimum(apart[:, self.tails], apart[:, self.heads]))

    def redrawn(self, points: Points) -> Diagram:
        """The diagram with its points moved to these."""
        places = as_pairs(points)
        return replace(
            self.diagram,
            spots=places[: len(self.diagram.spots)],
            curves=tuple(
                replace(curve, points=tuple(places[point] for point in run))
                for curve, run in zip(self.diagram.curves, self.curves, strict=True)
            ),
            arms=tuple(tuple(places[tip] for tip in tips) for tips in self.tips),
        )

    def _add(self, place: Point) -> int:
        self._places.append(place)
        return len(self._places) - 1

    def _thread(self, curve: Curve) -> list[int]:
        if curve.comes_back is not None:
            raise DrawingError("a curve that crosses the border cannot be read")
        points, last = curve.points, len(curve.points) - 1
        known = {0: curve.start, last: curve.end}
        if curve.spot is not None:
            known[middle_of(curve, self.diagram)] = curve.spot
        for index, spot in known.items():
            if math.dist(points[index], self._places[spot]) > TOUCHING:
                raise DrawingError(f"a curve misses its spot {spot_name(spot)}")
        if self.tips:
            known[1] = self._take_arm(curve.start, points[1])
            known[last - 1] = self._take_arm(curve.end, points[-2])
        return [known[i] if i in known else self._add(point) for i, point in enumerate(points)]

    def _take_arm(self, spot: int, place: Point) -> int:
        for tip in self.tips[spot]:
            if tip in self.free_arms and math.dist(place, self._places[tip]) <= TOUCHING:
                del self.free_arms[tip]
                return tip
        raise DrawingError(f"a curve does not leave {spot_name(spot)} along a free arm")


def middle_of(curve: Curve, diagram: Diagram) -> int:
    """Which of a move's inner points is nearest to its new spot."""
    if curve.spot is None or len(curve.points) < 3:
        raise DrawingError("a curve has no point for its new spot")
    gaps = [math.dist(point, diagram.spots[curve.spot]) for point in curve.points[1:-1]]
    return 1 + gaps.index(min(gaps))

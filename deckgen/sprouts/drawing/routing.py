"""Finds a rough curve between two corners of a region, with each island on its right side.

Each island that would fall on the wrong side is first tied to the right one by a temporary wall.
The cheapest way from corner to corner then has no choice but to pass it correctly.
"""

import cmath
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from itertools import product
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from deckgen.sprouts.drawing import DrawingError
from deckgen.sprouts.drawing.network import Face, Outline, Wedge
from deckgen.sprouts.drawing.paper import BLANK, Paper, traced
from deckgen.sprouts.drawing.plane import Points, as_rows, encloses, respaced, signed_area
from deckgen.sprouts.game import Move, Position
from deckgen.sprouts.game.region import SURFACES

_LEAD = 3.0  # a curve leaves its corner straight for this far
_STUB = 4.0  # the wall that holds a loop open
_SHORE = BLANK + 1.1

Ends = tuple[Wedge, Wedge]
#: Whether each outline is to be on a curve's right.
Sides = Mapping[Outline, bool]


class Route(NamedTuple):
    cost: float
    points: Points


def ends_of(move: Move, position: Position, face: Face) -> list[Ends]:
    """Each pair of corners that the move may mean: a symmetrical boundary offers several."""
    walks = position.regions[move.region].boundaries
    directions = (1,) if SURFACES[position.surface].orientable else (1, -1)

    def readings(boundary: int) -> Iterator[tuple[Wedge, ...]]:
        for outline, direction in product(face, directions):
            wedges = outline.wedges[::direction]
            for turn in (wedges[index:] + wedges[:index] for index in range(len(wedges))):
                if tuple(wedge.spot for wedge in turn) == walks[boundary]:
                    yield turn

    found = (
        (near[move.start.place], far[move.end.place])
        for near in readings(move.start.boundary)
        for far in (readings(move.end.boundary) if move.kind == "join" else [near])
    )
    return list(dict.fromkeys(found))


def framed(paper: Paper, sides: Sides, shuts_right: bool | None = None) -> list[Sides]:
    """Outside everything, either side may be the one closed in: the frame goes on the other."""
    if paper.rim in sides:
        return [sides]
    return [{**sides, paper.rim: side} for side in (False, True) if side != shuts_right]


def find_routes(paper: Paper, ends: Ends, plans: Iterable[Sides]) -> Iterator[Route | None]:
    """The one curve between two outlines, or a curve for each plan; None where there is no room."""
    own, other = (next(o for o in paper.outlines if end in o.wedges) for end in ends)
    for sides in plans if own is other else [{}]:
        try:
            if own is other:
                yield _Split(paper, own, ends, sides).route()
            else:
                yield route_between(paper, *ends)
        except DrawingError:
            yield None


def route_between(paper: Paper, start: Wedge, end: Wedge, ports: Sequence[complex] = ()) -> Route:
    """The cheapest curve, whatever it encloses. It runs straight to a port at each end."""
    first, last = ports or (_port(start), _port(end))
    way, cost = paper.way(paper.cell_at(first), paper.cell_at(last))
    if len(way) > 4:
        way[1:-1] = (way[:-2] + way[1:-1] + way[2:]) / 3
    return Route(cost, np.concatenate([[start.point], way, [end.point]]))


def _port(wedge: Wedge) -> complex:
    return wedge.point + cmath.rect(_LEAD, wedge.opens + wedge.width / 2)


class _Split:
    """`banks` are the points of ink that belong to the right side (True) and to the left."""

    def __init__(self, paper: Paper, own: Outline, ends: Ends, sides: Sides) -> None:
        self.paper, (self.start, self.end) = copy(paper), ends
        self.sides = {outline: side for outline, side in sides.items() if outline is not own}
        self.loose = {o: traced(o.ring) for o in paper.outlines if o is not own}
        # The outlines that must be parted from the rim, unless the curve starts on the rim.
        rim_side = self.sides.get(paper.rim)
        self.inner = [o for o, side in self.sides.items() if rim_side not in (None, side)]
        ring = np.roll(own.ring, -self.start.step)
        ring, steps = np.append(ring, ring[0]), (self.end.step - self.start.step) % len(own.ring)
        self.ahead = ring[: steps + 1]
        if steps:
            self.ports = _port(self.start), _port(self.end)
            self.banks = {True: _left_bank(self.ahead), False: _left_bank(ring[steps:])}
        else:
            self._open_loop(ring)

    def route(self) -> Route:
        wrong = self.inner
        while True:
            while wrong := [outline for outline in wrong if outline in self.loose]:
                self._tie_nearest([o for o in wrong if self.sides[o] == self.sides[wrong[0]]])
            route = route_between(self.paper, self.start, self.end, self.ports)
            wrong = self._wrong(route.points)
            if not wrong:
                return route
            wrong = [outline for outline in wrong if outline in self.loose]
            if not wrong:
                raise DrawingError("a wall did not hold")
            if self.paper.rim in wrong:
                wrong = [self.paper.rim]

    def _open_loop(self, ring: Points) -> None:
        centre, lone = self.start.point, len(ring) == 2
        heading = self._loop_heading() if lone else (_port(self.start) - centre) / _LEAD
        stub = respaced(np.array([centre, centre + _STUB * heading]), 0.5)
        behind = 2 * centre - stub if lone else _left_bank(ring)
        self.banks = {True: stub[2:], False: behind[2:] if lone else behind}
        self.paper.add_wall(np.concatenate([stub, behind]) if lone else stub)
        self.ports = centre - 1j * _LEAD * heading, centre + 1j * _LEAD * heading

    def _loop_heading(self) -> complex:
        """Which way the right side of a lone spot's loop faces."""
        centre = self.start.point
        if self.inner:
            points = np.concatenate([self.loose[outline] for outline in self.inner])
            aim = points[np.abs(points - centre).argmin()]
        else:
            off_course = np.abs(np.abs(self.paper.cells - centre) - 2 * _STUB)
            aim = self.paper.cells[(self.paper.room - 2 * off_course).argmax()]
        heading = complex((aim - centre) / abs(aim - centre))
        return -heading if self.sides.get(self.paper.rim) else heading

    def _wrong(self, points: Points) -> list[Outline]:
        right = np.concatenate([self.ahead, points[-2:0:-1]])
        bounded = signed_area(right) < 0
        return [
            outline
            for outline, side in self.sides.items()
            if (encloses(right, outline.ring[0]) == bounded) != side
        ]

    def _tie_nearest(self, outlines: list[Outline]) -> None:
        """Wall one of these outlines, which all want the same side, to that side."""
        side, loose = self.sides[outlines[0]], list(self.loose)
        groups = [*self.loose.values(), self.banks[not side], self.banks[side]]
        ink = np.concatenate(groups)
        owners = np.repeat(np.arange(len(groups)), [len(points) for points in groups])
        tree = KDTree(as_rows(ink))
        shore = np.flatnonzero((self.paper.room > BLANK) & (self.paper.room < _SHORE))
        beside = owners[tree.query(as_rows(self.paper.cells[shore]))[1]]
        sources = shore[beside == len(groups) - 1]
        targets = shore[np.isin(beside, [loose.index(outline) for outline in outlines])]
        way, _ = self.paper.way(sources, targets, shunned=self.ports)
        first, last = tree.query(as_rows(way[[0, -1]]))[1]
        wall = respaced(np.concatenate([[ink[first]], way, [ink[last]]]), 0.4)
        self.paper.add_wall(wall)
        tied = self.loose.pop(loose[owners[last]])
        self.banks[side] = np.concatenate([self.banks[side], wall[2:], tied])


def _left_bank(line: Points) -> Points:
    """Points just to the left of a line, so that its two sides can be told apart."""
    points = respaced(line, 0.5)
    steps = np.diff(points)
    return np.asarray((points[1:] + points[:-1]) / 2 - 0.6j * steps)

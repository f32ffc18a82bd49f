"""Finds a rough curve between two corners of a region, with each island on its right side.

Each island that would fall on the wrong side is first tied to the right one by a temporary wall.
The cheapest way from corner to corner then has no choice but to pass it correctly.
"""

import cmath
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from deckgen.sprouts.drawing.diagram import Diagram, DrawingError
from deckgen.sprouts.drawing.paper import BLANK, Paper, traced
from deckgen.sprouts.drawing.plane import Points, as_rows, encloses, respaced, signed_area
from deckgen.sprouts.drawing.reading import Face, Outline, Wedge

_LEAD = 3.0  # a curve leaves its corner straight for this far
_STUB = 4.0  # the wall that holds a loop open
_SHORE = BLANK + 1.1


class Route(NamedTuple):
    cost: float
    points: Points


def route_between(paper: Paper, start: Wedge, end: Wedge) -> Route:
    """The cheapest curve, whatever it encloses."""
    return _through(paper, start, end, (_port(start), _port(end)))


def route_split(
    diagram: Diagram,
    paper: Paper,
    face: Face,
    own: Outline,
    ends: tuple[Wedge, Wedge],
    on_right: Mapping[Outline, bool],
    frame_sides: Sequence[bool] = (False, True),
) -> list[Route]:
    """Curves between corners of `own` that have each outline in `on_right` on the side given.

    Outside everything, either part may be the one that is closed in: there is a curve for each
    side that the board's frame may take. Those for which there is no room are left out.
    """
    if face[0].is_rim:
        plans = [(on_right, face[0] if face[0] in on_right else None)]
    else:
        width, height = diagram.width, diagram.height
        frame = Outline(np.array([0, 1j * height, width + 1j * height, width]), (), True)
        plans = [({**on_right, frame: side}, frame) for side in frame_sides]
    routes = []
    for sides, outer in plans:
        try:
            routes.append(_Split(paper.copy(), face, own, ends, sides, outer).route())
        except DrawingError:
            continue
    return routes


def _port(wedge: Wedge) -> complex:
    return wedge.point + cmath.rect(_LEAD, wedge.opens + wedge.width / 2)


def _through(paper: Paper, start: Wedge, end: Wedge, ports: tuple[complex, complex]) -> Route:
    way, cost = paper.way(paper.cell_at(ports[0]), paper.cell_at(ports[1]))
    if len(way) > 4:
        way[1:-1] = (way[:-2] + way[1:-1] + way[2:]) / 3
    return Route(cost, np.concatenate([[start.point], way, [end.point]]))


class _Split:
    """`banks` are the points of ink that belong to the right side (True) and to the left."""

    def __init__(
        self,
        paper: Paper,
        face: Face,
        own: Outline,
        ends: tuple[Wedge, Wedge],
        sides: Mapping[Outline, bool],
        outer: Outline | None,
    ) -> None:
        self.paper, self.sides, self.outer = paper, sides, outer
        self.start, self.end = ends
        self.loose = {o: traced(o.ring) for o in dict.fromkeys([*face, *sides]) if o is not own}
        self.inner = [o for o in sides if outer is not None and sides[o] != sides[outer]]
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
            route = _through(self.paper, self.start, self.end, self.ports)
            wrong = self._wrong(route.points)
            if not wrong:
                return route
            wrong = [outline for outline in wrong if outline in self.loose]
            if not wrong:
                raise DrawingError("a wall did not hold")
            if self.outer in wrong:
                wrong = [self.outer]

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
        return -heading if self.outer is not None and self.sides[self.outer] else heading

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

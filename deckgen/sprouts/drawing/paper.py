"""Lays a grid over a region, and finds the roomiest short way across it."""

import math
from collections.abc import Sequence

import numpy as np
from scipy import ndimage
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from deckgen.sprouts.drawing import Diagram, DrawingError
from deckgen.sprouts.drawing.network import Face, Outline
from deckgen.sprouts.drawing.plane import Indices, Numbers, Points, respaced

# A step between cells this far from ink cannot jump a line.
BLANK = 1.2
# At this distance from ink, a step costs double.
_COMFORT = 6.0
_STEPS = np.array([1, 1 + 1j, 1j, -1 + 1j, -1, -1 - 1j, -1j, 1 - 1j])


class Paper:
    """`cells` are the centres of the region's blank cells; `room` is their distance from ink.

    The region lies within its `rim`. For the outside region, that is the board's frame.
    A diagram that was shrunk by `scale`, for a coarser grid, gets the ways that it would have had.
    """

    def __init__(self, diagram: Diagram, face: Face, scale: float = 1) -> None:
        width, height = diagram.width, diagram.height
        frame = Outline(np.array([0, 1j * height, width + 1j * height, width]), (), True)
        self.rim, self.outlines = (face[0], face) if face[0].is_rim else (frame, [*face, frame])
        self._comfort = _COMFORT * scale
        self._blank = np.zeros((math.ceil(height) + 1, math.ceil(width) + 1), bool)
        self._blank[1:-1, 1:-1] = True
        room = self._ink(np.concatenate([traced(outline.ring) for outline in face]))
        self._rows, self._columns = np.nonzero((room > BLANK) & self._inside(face))
        self.cells: Points = self._columns + 1j * self._rows
        self.room: Numbers = room[self._rows, self._columns]
        numbers = np.full(room.shape, -1, dtype=np.int32)
        numbers[self._rows, self._columns] = np.arange(len(self.cells))
        down, right = _STEPS.imag.astype(int), _STEPS.real.astype(int)
        beside = numbers[self._rows[:, None] + down, self._columns[:, None] + right]
        linked = beside >= 0
        self._targets = beside[linked]
        self._lengths = np.broadcast_to(np.abs(_STEPS), beside.shape)[linked]
        self._firsts = np.concatenate([[0], np.cumsum(linked.sum(axis=1))]).astype(np.int32)

    def add_wall(self, points: Points) -> None:
        self.room = self._ink(points)[self._rows, self._columns]

    def cell_at(self, point: complex) -> Indices:
        """The blank cell nearest to a point, alone in an array."""
        gaps = np.where(self.room > BLANK, np.abs(self.cells - point), np.inf)
        if gaps.min(initial=np.inf) > 2:
            raise DrawingError("there is no room to leave a spot")
        return np.array([gaps.argmin()])

    def way(
        self, sources: Indices, targets: Indices, shunned: Sequence[complex] = ()
    ) -> tuple[Points, float]:
        """The cheapest way from any source to any target, well clear of `shunned`, and its cost."""
        if not len(sources) or not len(targets):
            raise DrawingError("there is no room beside a boundary")
        room = self.room
        for point in shunned:
            room = np.minimum(room, np.abs(self.cells - point) - 1.3)
        cost = np.where(room > BLANK, 1 + (self._comfort / np.maximum(room, BLANK)) ** 2, np.inf)
        size = len(self.cells)
        weights = self._lengths * cost[self._targets]
        graph = csr_array((weights, self._targets, self._firsts), shape=(size, size))
        sources = sources[np.isfinite(cost[sources])]
        totals, previous, _ = dijkstra(
            graph, indices=sources, min_only=True, return_predecessors=True
        )
        way = [targets[totals[targets].argmin()]]
        if not np.isfinite(totals[way[0]]):
            raise DrawingError("there is no room for a curve")
        while previous[way[-1]] >= 0:
            way.append(previous[way[-1]])
        return self.cells[way[::-1]], float(totals[way[0]])

    def _ink(self, points: Points) -> Numbers:
        """Marks the points, and returns each cell's distance from ink."""
        rows = np.rint(points.imag).astype(int).clip(0, self._blank.shape[0] - 1)
        columns = np.rint(points.real).astype(int).clip(0, self._blank.shape[1] - 1)
        self._blank = self._blank.copy()  # copies of the paper share the old one
        self._blank[rows, columns] = False
        return np.asarray(ndimage.distance_transform_edt(self._blank))

    def _inside(self, face: Face) -> np.ndarray:
        """Even-odd filling, row by row: a region is in its rim and in none of its islands."""
        height, width = self._blank.shape
        tails = np.concatenate([outline.ring for outline in face])
        heads = np.concatenate([np.roll(outline.ring, -1) for outline in face])
        levels = np.arange(height)[:, None]
        rows, segments = np.nonzero((tails.imag <= levels) != (heads.imag <= levels))
        tail, span = tails[segments], (heads - tails)[segments]
        columns = np.ceil(tail.real + (rows - tail.imag) * span.real / span.imag).astype(int)
        crossings = np.zeros((height, width + 1), int)
        np.add.at(crossings, (rows, columns.clip(0, width)), 1)
        return np.asarray(crossings.cumsum(axis=1)[:, :-1] % 2 == face[0].is_rim)


def traced(ring: Points) -> Points:
    """Points all round a ring, close enough to ink every cell on the way."""
    return respaced(np.append(ring, ring[0]), 0.5) if len(ring) > 1 else ring

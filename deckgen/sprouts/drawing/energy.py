"""Treats a picture's lines as springy wire, whose energy is least when it looks calm.

Lengths are in working units, in which lines like to be GAP apart.
"""

import math
from itertools import repeat

import numpy as np
from scipy.sparse import csc_array
from scipy.spatial.distance import cdist

from deckgen.sprouts.drawing.network import Network
from deckgen.sprouts.drawing.plane import Indices, Numbers, Points, as_rows, offsets_from_segments

GAP = 14.0
ARM = 5.0
SPACING = 4.0

_TENSION = 0.5
_BENDING = 190.0
_EVENNESS = 4.0
_ARM_STIFFNESS = 40.0
_REPULSION = 7.0
_SPOT_GAP = 21.0
_SPOT_REPULSION = 40.0
# The spots that a game starts from stand alone in its first picture, so they keep further apart.
_STARTING_SPOT_GAP = 42.0
_HALO = 7.0
_PRESSURE = 40.0
_DEAD_AREA = 550.0
_LIVE_AREA = 1000.0  # where the rim alone still allows a move
MARGIN = 11.0
_MARGIN_REPULSION = 5.0
# Places on the same ink want this share of the way round between them: less than a circle gives.
_CHORD = 0.6
_LEEWAY = 0.45  # of the gap to another line, which may be moving too
_PLAIN_LINES_APART = math.radians(65)


class State:
    """Gathers an energy, its gradient, and how hard each point is hemmed in.

    `leeway` is how far each point may move with no risk of a crossing.
    """

    def __init__(self, size: int) -> None:
        self.energy = 0.0
        self.gradient: Points = np.zeros(size, np.complex128)
        self.crowding: Numbers = np.zeros(size)
        self.leeway: Numbers = np.full(size, _LEEWAY * SPACING)

    def add(self, points: Indices, slopes: Points) -> None:
        np.add.at(self.gradient, points, slopes)

    def repel(
        self, points: Indices, gaps: Numbers, wanted: Numbers | float, strength: float
    ) -> Numbers:
        """The slopes of a barrier that fades smoothly to nothing at the wanted gap."""
        share = np.minimum(gaps / wanted, 1)
        self.energy += strength * float((1 / share + share - 2).sum())
        curvature = (share < 1) * (2 * strength) / (share * gaps * gaps)
        self.crowding += np.bincount(points, curvature, len(self.crowding))
        return np.asarray(strength * (1 - 1 / (share * share)) / wanted)


class Wire:
    def __init__(self, network: Network, arm: float = ARM) -> None:
        self.arm = arm
        self.network, self.size = network, len(network.points)
        self.tails, self.heads = network.tails, network.heads
        counts = [len(strand) - 1 for strand in network.strands]
        tips = [tip for tips in network.tips for tip in tips]
        spots = len(network.diagram.spots)
        inner, outer = np.sort([self.tails, self.heads], axis=0)
        self.is_arm = (inner < spots) & np.isin(outer, tips)
        self.strand = np.where(self.is_arm, len(counts), np.repeat(range(len(counts)), counts))
        self.counts = np.maximum(np.bincount(self.strand), 1)
        self.springs = np.where(self.is_arm, _ARM_STIFFNESS, _EVENNESS)
        self.tension = np.where(self.is_arm, 0, _TENSION)

        self.joints, (self.angles, stiffness, self.most_errors) = _joints(network)
        first, second = self._sides(network.points)
        sides = np.abs(first) + np.abs(second)
        self.bending = _BENDING * stiffness / np.maximum(sides / 2, SPACING / 2)

        walking = network.walking_distances(GAP / _CHORD)
        self.wanted = np.minimum(_CHORD * walking, GAP)
        halo = halos(network)
        self.wanted += halo[:, None] * np.isinf(walking)
        self.margins = np.tile(MARGIN + halo, 4)
        self.sight = np.maximum(self.wanted, SPACING) + network.lengths / 2 + 1
        self.sight[walking == 0] = 0
        self.spot_pairs = np.triu_indices(spots, 1)
        starting = self.spot_pairs[1] < spots - network.diagram.moves
        self.spot_gaps = np.where(starting, _STARTING_SPOT_GAP, _SPOT_GAP)
        self.rims = _rims(network)

    def state(self, points: Points) -> State:
        state = State(self.size)
        self._stretch(points, state)
        self._bend(points, state)
        self._inflate(points, state)
        self._part_spots(points, state)
        self._keep_on_board(points, state)
        self._part_lines(points, state)
        return state

    def stiffness(self, points: Points, diagonal: Numbers, pinned: np.ndarray) -> csc_array:
        """Roughly the energy's second derivative, which lets a long curve move as one."""
        nodes, (first, second) = self.joints, 1 / self._sides(points)
        terms = np.array([-first, first - second, second])
        bends = self.bending * terms.conj()[:, None] * terms
        pull = self.tension / SPACING + 0.1 * self.springs
        tails, heads, each = self.tails, self.heads, np.arange(self.size)
        rows = np.concatenate([nodes.repeat(3, 0).ravel(), tails, heads, tails, heads, each])
        columns = np.concatenate([np.tile(nodes, (3, 1)).ravel(), tails, heads, heads, tails, each])
        values = np.concatenate([bends.ravel(), pull, pull, -pull, -pull, diagonal])
        kept = (rows == columns) | ~(pinned[rows] | pinned[columns])
        return csc_array((values[kept], (rows[kept], columns[kept])), shape=(self.size,) * 2)

    def _sides(self, points: Points) -> Points:
        """From each joint's centre to its first neighbour, and to its second."""
        first, centre, second = points[self.joints]
        return np.array([first - centre, second - centre])

    def _stretch(self, points: Points, state: State) -> None:
        spans = points[self.heads] - points[self.tails]
        lengths = np.abs(spans)
        usual = (np.bincount(self.strand, lengths) / self.counts)[self.strand]
        excess = lengths - np.where(self.is_arm, self.arm, usual)
        state.energy += float(self.tension @ lengths + self.springs @ excess**2 / 2)
        pull = (self.tension + self.springs * excess) / lengths * spans
        state.add(self.heads, pull)
        state.add(self.tails, -pull)

    def _bend(self, points: Points, state: State) -> None:
        first, second = self._sides(points)
        error = np.minimum(np.angle(second / first) % math.tau - self.angles, self.most_errors)
        torque = self.bending * error
        state.energy += float(torque @ error) / 2
        on_first, on_second = -1j * torque / first.conj(), 1j * torque / second.conj()
        at_first, at_centre, at_second = self.joints
        state.add(at_first, on_first)
        state.add(at_second, on_second)
        state.add(at_centre, -on_first - on_second)

    def _inflate(self, points: Points, state: State) -> None:
        (rim, before, point, after), wanted = self.rims
        inwards = 0.5j * (points[before] - points[after])
        areas = -np.bincount(rim, (points[point].conj() * inwards).real, len(wanted)) / 2
        share = np.sqrt(np.clip(areas / wanted, 1e-4, 1))
        state.energy += _PRESSURE * float((1 / share + share - 2).sum())
        pressure = _PRESSURE * (1 / (share * share) - 1) / (2 * share * wanted)
        state.add(point, pressure[rim] * inwards)

    def _part_spots(self, points: Points, state: State) -> None:
        one, other = self.spot_pairs
        offsets = points[one] - points[other]
        gaps = np.abs(offsets)
        push = state.repel(one, gaps, self.spot_gaps, _SPOT_REPULSION) * offsets / gaps
        state.add(one, push)
        state.add(other, -push)

    def _keep_on_board(self, points: Points, state: State) -> None:
        x, y, board = points.real, points.imag, self.network.diagram
        gaps = np.concatenate([x, y, board.width - x, board.height - y])
        near = np.flatnonzero(gaps < self.margins)
        point, inwards = near % self.size, np.array([1, 1j, -1, -1j])[near // self.size]
        gaps = np.maximum(gaps[near], 0.05)
        slopes = state.repel(point, gaps, self.margins[near], _MARGIN_REPULSION)
        state.add(point, slopes * inwards)

    def _part_lines(self, points: Points, state: State) -> None:
        tails, heads = points[self.tails], points[self.heads]
        near = np.flatnonzero(cdist(as_rows(points), as_rows((tails + heads) / 2)) < self.sight)
        point, segment = np.divmod(near, len(tails))
        offsets, share = offsets_from_segments(points[point], tails[segment], heads[segment])
        gaps = np.maximum(np.abs(offsets), 1e-9)
        push = state.repel(point, gaps, self.wanted.ravel()[near], _REPULSION) * offsets / gaps
        tail, head = self.tails[segment], self.heads[segment]
        state.add(point, push)
        state.add(tail, (share - 1) * push)
        state.add(head, -share * push)
        for ends in (point, tail, head):
            np.minimum.at(state.leeway, ends, _LEEWAY * gaps)


def halos(network: Network) -> Numbers:
    """The extra room round each point: a spot with lives for a loop needs room for one."""
    extra = np.zeros(len(network.points))
    if not network.tips:
        lives = np.array(network.diagram.lives)
        extra[: len(lives)] = _HALO * (lives >= 2)
    return extra


def _rims(network: Network) -> tuple[Indices, Numbers]:
    """Each point on a rim, as (rim, before, point, after); and the area that each rim wants."""
    rows: list[tuple[int, ...]] = []
    wanted: list[float] = []
    for outline in network.outlines():
        if outline.is_rim:
            run = outline.run
            rows += zip(repeat(len(wanted)), [run[-1], *run], run, [*run[1:], run[0]])
            wanted.append(_LIVE_AREA if network.diagram.allows_move(outline.walk) else _DEAD_AREA)
    return np.array(rows, dtype=np.intp).reshape(-1, 4).T, np.array(wanted)


def _joints(network: Network) -> tuple[Indices, Numbers]:
    """Where segments meet: rows (first, centre, second) and (angle, stiffness, most error).

    The best angle runs clockwise from first to second. The most error is 0 where any wider will do.
    """
    rows: list[tuple[float, ...]] = [
        (first, centre, second, math.pi, 1, math.inf)
        for strand in network.strands
        for first, centre, second in zip(strand, strand[1:], strand[2:], strict=False)
    ]
    # The two points on either side of a spot that a curve should sweep through.
    through: dict[int, set[int]] = {}
    plain: set[tuple[int, int]] = set()
    for curve, run in zip(network.diagram.curves, network.curves, strict=True):
        if curve.start == curve.end:
            through[curve.start] = {run[1], run[-2]}
        if curve.spot is None:
            plain |= {(run[0], run[1]), (run[-1], run[-2])}
        else:
            middle = run.index(curve.spot)
            through[curve.spot] = {run[middle - 1], run[middle + 1]}
    for spot, ways in network.fans.items():
        beside = [way[1] for way in ways]
        if len(beside) < 2:
            continue
        for first, second in zip(beside, beside[1:] + beside[:1], strict=True):
            wish = math.tau / len(beside), 0.4, math.inf
            if len(beside) == 4:
                wish = math.pi / 2, 8.0, math.inf
            elif {first, second} == through.get(spot):
                wish = math.pi, 1.5 if len(beside) == 3 else 0.6, math.inf
            elif spot in through:
                wish = math.pi / 2, 0.4, math.inf
            elif {(spot, first), (spot, second)} <= plain:
                wish = _PLAIN_LINES_APART, 4.0, 0
            rows.append((first, spot, second, *wish))
    table = np.array(rows).reshape(-1, 6).T
    return table[:3].astype(np.intp), table[3:]

"""Treats a picture's lines as springy wire, whose energy is least when it looks calm.

Lengths are in working units, in which lines like to be GAP apart.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np
from scipy.sparse import csc_array
from scipy.spatial.distance import cdist

from deckgen.sprouts.drawing.joints import joints_of
from deckgen.sprouts.drawing.network import Network
from deckgen.sprouts.drawing.plane import (
    Indices,
    Numbers,
    Points,
    as_rows,
    offsets_from_segments,
)
from deckgen.sprouts.drawing.rims import rims_of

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
MARGIN = 11.0
_MARGIN_REPULSION = 5.0
# Places on the same ink want this share of the way round between them: less than a circle gives.
_CHORD = 0.6


class State(NamedTuple):
    """`leeway` is how far each point may move with no risk of a crossing."""

    energy: float
    gradient: Points
    leeway: Numbers
    crowding: Numbers


class Wire:
    def __init__(self, network: Network, arm: float = ARM) -> None:
        self.arm = arm
        self.network, self.size = network, len(network.points)
        self.tails, self.heads = network.tails, network.heads
        counts = [len(strand) - 1 for strand in network.strands]
        tips = [tip for tips in network.tips for tip in tips]
        spots = len(network.diagram.spots)
        self.is_arm = np.isin(self.tails + self.heads - np.minimum(self.tails, self.heads), tips)
        self.is_arm &= np.minimum(self.tails, self.heads) < spots
        self.strand = np.where(self.is_arm, len(counts), np.repeat(range(len(counts)), counts))
        self.counts = np.maximum(np.bincount(self.strand), 1)
        self.springs = np.where(self.is_arm, _ARM_STIFFNESS, _EVENNESS)
        self.tension = np.where(self.is_arm, 0, _TENSION)

        self.joints = joints = joints_of(network)
        points = network.points
        sides = np.abs(points[joints.first] - points[joints.centre])
        sides += np.abs(points[joints.second] - points[joints.centre])
        self.bending = _BENDING * joints.stiffness / np.maximum(sides / 2, SPACING / 2)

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
        self.rims = rims_of(network)

    def state(self, points: Points) -> State:
        forces = _Forces(self.size)
        self._stretch(points, forces)
        self._bend(points, forces)
        self._inflate(points, forces)
        self._part_spots(points, forces)
        self._keep_on_board(points, forces)
        leeway = self._part_lines(points, forces)
        return State(forces.energy, forces.total(), leeway, forces.crowding)

    def stiffness(self, points: Points, diagonal: Numbers, pinned: np.ndarray) -> csc_array:
        """Roughly the energy's second derivative, which lets a long curve move as one."""
        joints = self.joints
        first = 1 / (points[joints.first] - points[joints.centre])
        second = 1 / (points[joints.second] - points[joints.centre])
        nodes = np.array([joints.first, joints.centre, joints.second])
        terms = np.array([-first, first - second, second])
        bends = self.bending * terms.conj()[:, None] * terms
        pull = self.tension / SPACING + 0.1 * self.springs
        tails, heads, each = self.tails, self.heads, np.arange(self.size)
        rows = np.concatenate([nodes.repeat(3, 0).ravel(), tails, heads, tails, heads, each])
        columns = np.concatenate([np.tile(nodes, (3, 1)).ravel(), tails, heads, heads, tails, each])
        values = np.concatenate([bends.ravel(), pull, pull, -pull, -pull, diagonal])
        kept = (rows == columns) | ~(pinned[rows] | pinned[columns])
        return csc_array((values[kept], (rows[kept], columns[kept])), shape=(self.size,) * 2)

    def _stretch(self, points: Points, forces: _Forces) -> None:
        spans = points[self.heads] - points[self.tails]
        lengths = np.abs(spans)
        usual = (np.bincount(self.strand, lengths) / self.counts)[self.strand]
        excess = lengths - np.where(self.is_arm, self.arm, usual)
        forces.energy += float(self.tension @ lengths + self.springs @ excess**2 / 2)
        pull = (self.tension + self.springs * excess) / lengths * spans
        forces.add(self.heads, pull)
        forces.add(self.tails, -pull)

    def _bend(self, points: Points, forces: _Forces) -> None:
        joints = self.joints
        first = points[joints.first] - points[joints.centre]
        second = points[joints.second] - points[joints.centre]
        error = np.minimum(np.angle(second / first) % math.tau - joints.angle, joints.most_error)
        torque = self.bending * error
        forces.energy += float(torque @ error) / 2
        on_first, on_second = -1j * torque / first.conj(), 1j * torque / second.conj()
        forces.add(joints.first, on_first)
        forces.add(joints.second, on_second)
        forces.add(joints.centre, -on_first - on_second)

    def _inflate(self, points: Points, forces: _Forces) -> None:
        rim, before, point, after, wanted = self.rims
        inwards = 0.5j * (points[before] - points[after])
        areas = -np.bincount(rim, (points[point].conj() * inwards).real, len(wanted)) / 2
        share = np.sqrt(np.clip(areas / wanted, 1e-4, 1))
        forces.energy += _PRESSURE * float((1 / share + share - 2).sum())
        pressure = _PRESSURE * (1 / (share * share) - 1) / (2 * share * wanted)
        forces.add(point, pressure[rim] * inwards)

    def _part_spots(self, points: Points, forces: _Forces) -> None:
        one, other = self.spot_pairs
        offsets = points[one] - points[other]
        gaps = np.abs(offsets)
        push = forces.repel(one, gaps, self.spot_gaps, _SPOT_REPULSION) * offsets / gaps
        forces.add(one, push)
        forces.add(other, -push)

    def _keep_on_board(self, points: Points, forces: _Forces) -> None:
        x, y, board = points.real, points.imag, self.network.diagram
        gaps = np.concatenate([x, y, board.width - x, board.height - y])
        near = np.flatnonzero(gaps < self.margins)
        point, inwards = near % self.size, np.array([1, 1j, -1, -1j])[near // self.size]
        gaps = np.maximum(gaps[near], 0.05)
        slopes = forces.repel(point, gaps, self.margins[near], _MARGIN_REPULSION)
        forces.add(point, slopes * inwards)

    def _part_lines(self, points: Points, forces: _Forces) -> Numbers:
        tails, heads = points[self.tails], points[self.heads]
        near = np.flatnonzero(cdist(as_rows(points), as_rows((tails + heads) / 2)) < self.sight)
        point, segment = np.divmod(near, len(tails))
        offsets, share = offsets_from_segments(points[point], tails[segment], heads[segment])
        gaps = np.maximum(np.abs(offsets), 1e-9)
        push = forces.repel(point, gaps, self.wanted.ravel()[near], _REPULSION) * offsets / gaps
        tail, head = self.tails[segment], self.heads[segment]
        forces.add(point, push)
        forces.add(tail, (share - 1) * push)
        forces.add(head, -share * push)
        nearest = np.full(self.size, SPACING)
        np.minimum.at(nearest, np.concatenate([point, tail, head]), np.concatenate([gaps] * 3))
        return np.asarray(0.45 * nearest)


def halos(network: Network) -> Numbers:
    """The extra room round each point: a spot with lives for a loop needs room for one."""
    extra = np.zeros(len(network.points))
    if not network.tips:
        lives = np.array(network.diagram.lives)
        extra[: len(lives)] = _HALO * (lives >= 2)
    return extra


class _Forces:
    """Gathers an energy, its gradient, and how hard each point is hemmed in."""

    def __init__(self, size: int) -> None:
        self.energy = 0.0
        self.crowding: Numbers = np.zeros(size)
        self._points: list[Indices] = []
        self._slopes: list[Points] = []

    def add(self, points: Indices, slopes: Points) -> None:
        self._points.append(points)
        self._slopes.append(slopes)

    def repel(
        self, points: Indices, gaps: Numbers, wanted: Numbers | float, strength: float
    ) -> Numbers:
        """The slopes of a barrier that fades smoothly to nothing at the wanted gap."""
        share = np.minimum(gaps / wanted, 1)
        self.energy += strength * float((1 / share + share - 2).sum())
        curvature = (share < 1) * (2 * strength) / (share * gaps * gaps)
        self.crowding += np.bincount(points, curvature, len(self.crowding))
        return np.asarray(strength * (1 - 1 / (share * share)) / wanted)

    def total(self) -> Points:
        gradient = np.zeros(len(self.crowding), np.complex128)
        np.add.at(gradient, np.concatenate(self._points), np.concatenate(self._slopes))
        return gradient

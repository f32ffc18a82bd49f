"""Does the drawing's sums on points, which are held as complex numbers."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from deckgen.scene import Point

Points = NDArray[np.complex128]
Numbers = NDArray[np.float64]
Indices = NDArray[np.intp]


def as_complex(points: Sequence[Point]) -> Points:
    return np.array(points, dtype=float).reshape(-1, 2).view(np.complex128).ravel()


def as_pairs(points: Points) -> tuple[Point, ...]:
    return tuple(zip(points.real.tolist(), points.imag.tolist(), strict=True))


def as_rows(points: Points) -> Numbers:
    return np.ascontiguousarray(points).view(np.float64).reshape(-1, 2)


def respaced(line: Points, spacing: float, least: int = 1) -> Points:
    """Evenly spaced points along a polyline, with the same ends and at least `least` segments."""
    along = np.concatenate([[0.0], np.cumsum(np.abs(np.diff(line)))])
    count = max(least, round(along[-1] / spacing))
    return np.asarray(np.interp(np.arange(count + 1) * (along[-1] / count), along, line))


def turns(line: Points) -> Numbers:
    """How far a polyline turns clockwise at each inner point, in radians."""
    steps = np.diff(line)
    return np.angle(steps[1:] * steps[:-1].conj())


def offsets_from_segments(points: Points, tails: Points, heads: Points) -> tuple[Points, Numbers]:
    """From the nearest place on each segment to its point, and how far along that place is."""
    span, offset = heads - tails, points - tails
    share = np.minimum(np.maximum((offset / span).real, 0), 1)
    return offset - share * span, share


def signed_area(ring: Points) -> float:
    """Positive when the ring runs clockwise to the eye."""
    return float((np.vdot(ring[:-1], ring[1:]) + ring[-1].conjugate() * ring[0]).imag / 2)


def encloses(ring: Points, point: complex) -> bool:
    rays = ring - point
    return bool(abs(np.angle(np.roll(rays, -1) * rays.conj()).sum()) > np.pi)


def edge_distances(points: Points, width: float, height: float) -> Numbers:
    """How far inside the board each point is."""
    x, y = points.real, points.imag
    return np.asarray(np.minimum(np.minimum(x, width - x), np.minimum(y, height - y)))

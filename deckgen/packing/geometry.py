"""Does plane geometry on arrays of points: hulls, enclosing circles and distances.

These few lines cost less time over a whole deck than importing scipy does.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from deckgen.packing.model import Placement

Array = NDArray[Any]
Floats = NDArray[np.floating]


def cross(first: Floats, second: Floats) -> Floats:
    return first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0]


def lengths(vectors: Floats) -> Floats:
    return np.sqrt(vectors[..., 0] ** 2 + vectors[..., 1] ** 2)


def placed(points: Floats, place: Placement) -> Floats:
    """Points in mm from the centre of a symbol's box, turned and moved to its place."""
    cos, sin = np.cos(np.radians(place.angle)), np.sin(np.radians(place.angle))
    moved: Floats = points @ np.array([[cos, sin], [-sin, cos]]) + (place.x, place.y)
    return moved


def edges_of(polygon: Floats) -> Floats:
    return np.roll(polygon, -1, axis=-2) - polygon


def area_of(polygon: Floats) -> float:
    return float(cross(polygon, edges_of(polygon)).sum() / 2)


def centroid_of(polygon: Floats) -> Floats:
    edges = edges_of(polygon)
    weights = cross(polygon, edges)
    centroid: Floats = ((2 * polygon + edges) * weights[:, None]).sum(axis=0) / (3 * weights.sum())
    return centroid


def convex_hull(points: Floats) -> Floats:
    """The hull's corners by rising angle (Andrew's monotone chain)."""
    ordered = sorted(points.tolist())
    hull: list[list[float]] = []
    for sweep in (ordered, ordered[::-1]):
        chain: list[list[float]] = []
        for x, y in sweep:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2:]
                if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                    break
                chain.pop()
            chain.append([x, y])
        hull += chain[:-1]
    return np.array(hull)


def enclosing_radius(points: Floats) -> float:
    """The radius of the smallest circle round the points (Welzl's method, without recursion)."""
    spots = [complex(x, y) for x, y in np.random.default_rng(0).permutation(points).tolist()]
    centre, radius = spots[0], 0.0
    for i, first in enumerate(spots):
        if abs(first - centre) <= radius + 1e-7:
            continue
        centre, radius = first, 0.0
        for j, second in enumerate(spots[:i]):
            if abs(second - centre) <= radius + 1e-7:
                continue
            centre, radius = (first + second) / 2, abs(first - second) / 2
            for third in spots[:j]:
                if abs(third - centre) > radius + 1e-7:
                    centre = _circumcentre(first, second, third)
                    radius = abs(first - centre)
    return radius


def _circumcentre(first: complex, second: complex, third: complex) -> complex:
    ratio = (third - first) / (second - first)
    return first + (second - first) * (ratio - abs(ratio) ** 2) / (2j * ratio.imag)


def offsets_from_edges(x: Array, y: Array, starts: Array, edges: Array) -> tuple[Array, Array]:
    """The way to each point from the nearest point of each edge; the arguments broadcast."""
    x, y = x - starts[..., 0], y - starts[..., 1]
    run, rise = edges[..., 0], edges[..., 1]
    along = np.clip((x * run + y * rise) / (run * run + rise * rise), 0, 1)
    return x - along * run, y - along * rise


def edges_facing(star: Floats, points: Floats) -> Array:
    """Which edge the ray to each point crosses, in a polygon that is star-shaped about (0, 0)."""
    corners = np.arctan2(star[:, 1], star[:, 0])
    order = np.argsort(corners, kind="stable")
    facing: Array = order[np.searchsorted(corners[order], np.arctan2(*points.T[::-1])) - 1]
    return facing


def reach_in(star: Floats, points: Floats, facing: Array | None = None) -> Floats:
    """How far out each point lies in a star-shaped polygon: 0 at its centre, 1 on its edge."""
    facing = edges_facing(star, points) if facing is None else facing
    edges = edges_of(star)
    return cross(points, edges[facing]) / cross(star, edges)[facing]


def holds(polygons: Floats, points: Floats) -> Array:
    """Whether each polygon holds its own point (the even-odd rule)."""
    corners = polygons - points[:, None]
    above = corners[..., 1] > 0
    turning = cross(corners, np.roll(corners, -1, axis=1)) > 0
    crossings = (above != np.roll(above, -1, axis=1)) & (turning != above)
    return np.asarray(crossings.sum(axis=1) % 2 == 1)

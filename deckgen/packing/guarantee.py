"""Measures layouts exactly, polygon against polygon, and shrinks them until the gaps hold.

Nothing here trusts the search or its distance fields. A symbol that shrinks stays inside its old
outline, so whatever has passed once need not be measured again.
"""

import numpy as np

from deckgen.packing import geometry
from deckgen.packing.arena import Arena
from deckgen.packing.geometry import Array
from deckgen.packing.space import Obstacle
from deckgen.packing.trials import Trials

SPARE_MM = 0.002  # covers the rounding of placements
ATTEMPTS = 16
STRETCH = 8  # edges that share a bounding circle
PAIRS_AT_ONCE = 128


def safe_radii(arena: Arena, trials: Trials) -> Array:
    """Radii at which every rule holds; zero for a whole card where shrinking does not help."""
    radii = trials.radii(arena.search_floor).astype(float)
    first, second = _pairs_in_reach(arena, trials, radii)
    spare = SPARE_MM / arena.unit_mm
    lost = np.zeros(len(radii), bool)
    for attempt in range(ATTEMPTS):
        polygons = _place(arena, trials, radii)
        half_edge = (arena.atlas.longest_edge[trials.outline] * radii).ravel() / 2
        shortfall = _past_the_margin(arena, polygons, half_edge) + spare
        if obstacle := arena.space.obstacle:
            too_near = _too_near(arena, obstacle, polygons, half_edge) + spare
            shortfall = np.maximum(shortfall, too_near)

        # Polygons that cross have a corner within half an edge of each other, so a gap of at
        # least that, measured from the corners alone, rules crossing out.
        gap = np.maximum(np.maximum(half_edge[first], half_edge[second]), arena.gap) + spare
        lacking = gap - _distances(polygons, first, second, gap)
        for symbol in (first, second):
            np.maximum.at(shortfall, symbol, lacking * 0.7)

        shortfall = shortfall.reshape(radii.shape)
        failing = ~(shortfall <= 0).all(axis=1)
        shrunk = _shrink(arena, radii, (shortfall + spare) * (shortfall > 0) * 1.5**attempt)
        lost |= failing & ~(shrunk < radii).any(axis=1)
        if not (failing & ~lost).any():
            break
        radii[failing] = shrunk[failing]
        unsettled = (lacking > 0) & ~lost[first // radii.shape[1]]
        first, second = first[unsettled], second[unsettled]
    radii[failing | lost] = 0
    return radii


def _shrink(arena: Arena, radii: Array, by: Array) -> Array:
    """Smaller radii that still keep the smallest size and the size ratio."""
    radii = np.maximum(np.maximum(radii - by, radii * 0.95), arena.least_radius)
    shrunk: Array = np.minimum(radii, radii.min(axis=1, keepdims=True) * arena.options.size_ratio)
    return shrunk


def _pairs_in_reach(arena: Arena, trials: Trials, radii: Array) -> tuple[Array, Array]:
    atlas, count = arena.atlas, radii.shape[1]
    reach = (atlas.reach + atlas.longest_edge)[trials.outline] * radii + arena.gap / 2
    first, second = np.triu_indices(count, 1)
    apart = np.hypot(*(axis[:, first] - axis[:, second] for axis in (trials.x, trials.y)))
    row, pair = np.nonzero(apart < reach[:, first] + reach[:, second])
    return row * count + first[pair], row * count + second[pair]


def _place(arena: Arena, trials: Trials, radii: Array) -> Array:
    x, y, cos, sin, radius = (part[:-1, None] for part in trials.poses(radii.astype(np.float32)))
    cos, sin = cos * radius, sin * radius
    own_x, own_y = arena.atlas.corners[:, trials.outline.ravel()]
    return np.stack([x + own_x * cos - own_y * sin, y + own_x * sin + own_y * cos], axis=-1)


def _past_the_margin(arena: Arena, polygons: Array, half_edge: Array) -> Array:
    """Cards are convex, so an outline is within the margin if its corners are."""
    x, y = polygons[..., 0] * arena.unit_mm, polygons[..., 1] * arena.unit_mm
    past_margin = arena.margin_mm - arena.space.shape.depth(x, y).min(axis=1)
    from_reserved = arena.space.distance_from_discs(x, y).min(axis=1)
    past: Array = np.maximum(past_margin / arena.unit_mm, half_edge - from_reserved / arena.unit_mm)
    return past


def _too_near(arena: Arena, obstacle: Obstacle, polygons: Array, half_edge: Array) -> Array:
    """If a polygon's edges are clear, each part of the obstacle is wholly in it or wholly out."""
    in_mm, islands = polygons * arena.unit_mm, obstacle.islands
    apart = obstacle.distance(in_mm[..., 0], in_mm[..., 1]).min(axis=1) / arena.unit_mm
    lacking: Array = np.hypot(arena.gap, half_edge) - apart
    for symbol, polygon in enumerate(in_mm):
        is_near = (islands > polygon.min(axis=0)) & (islands < polygon.max(axis=0))
        if geometry.holds(polygon[None], islands[is_near.all(axis=1)]).any():
            lacking[symbol] = 1
    return lacking


def _distances(polygons: Array, first: Array, second: Array, enough: Array) -> Array:
    """From the corners of either polygon of a pair to the other, where that is under `enough`."""
    corners = polygons.reshape(len(polygons), -1, STRETCH, 2)
    edges = geometry.edges_of(polygons).reshape(corners.shape)
    middles = corners[:, :, STRETCH // 2]
    spans = geometry.lengths(edges).reshape(*corners.shape[:2], 2, -1).sum(axis=3).max(axis=2)
    distances = enough.copy()
    for start in range(0, len(first), PAIRS_AT_ONCE):
        pairs = slice(start, start + PAIRS_AT_ONCE)
        ones, others, nearest = first[pairs], second[pairs], distances[pairs]
        dx, dy = (middles[ones, :, None, axis] - middles[others, None, :, axis] for axis in (0, 1))
        apart = np.sqrt(dx * dx + dy * dy)
        bound = np.minimum(enough[pairs], apart.min(axis=(1, 2)))[:, None, None]
        pair, here, there = np.nonzero(apart - spans[ones, :, None] - spans[others, None] < bound)
        sides = (ones[pair], here), (others[pair], there)
        for points, stretch in (sides, sides[::-1]):
            x, y = corners[points].T[:, :, None].copy()
            starts, runs = (part[stretch].T.copy().transpose(1, 2, 0) for part in (corners, edges))
            dx, dy = geometry.offsets_from_edges(x, y, starts, runs)
            np.minimum.at(nearest, pair, np.sqrt((dx * dx + dy * dy).min(axis=(0, 1))))
        for inner, outer in ((ones, others), (others, ones)):
            nearest[geometry.holds(polygons[outer], polygons[inner, 0])] = 0
    return distances

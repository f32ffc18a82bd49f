"""Layouts are measured exactly, polygon against polygon, and shrunk until gap and margin hold."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from deckgen.packing import geometry
from deckgen.packing.arena import Arena
from deckgen.packing.contacts import Contacts, Poses
from deckgen.packing.geometry import Array
from deckgen.packing.shapes import distance_from_reserved
from deckgen.packing.squeeze import ABOVE_MINIMUM
from deckgen.packing.trials import Trials

SPARE_MM = 0.002  # covers the rounding of placements
ATTEMPTS = 40
POINTS_AT_ONCE = 256


def safe_radii(arena: Arena, trials: Trials) -> Array:
    """Radii at which every rule holds; zero for a whole card where shrinking does not help."""
    radii = trials.radii(arena.least_radius * ABOVE_MINIMUM).astype(float)
    trials = replace(trials, angle=trials.angle.astype(float))
    rows = np.arange(len(radii))
    for attempt in range(ATTEMPTS):
        shortfall = _shortfalls(arena, trials.take(rows), radii[rows])
        failing = (shortfall > 0).any(axis=1)
        rows, shortfall = rows[failing], shortfall[failing]
        if not len(rows):
            break
        cut = (shortfall + 0.0005) * 1.3**attempt / radii[rows]
        radii[rows] *= 1 - np.minimum(cut, 0.1) * (shortfall > 0)
        ceiling = radii[rows].min(axis=1, keepdims=True) * arena.options.size_ratio
        radii[rows] = np.minimum(radii[rows], ceiling)
    radii[rows] = 0
    return radii


def _shortfalls(arena: Arena, trials: Trials, radii: Array) -> Array:
    """By how much each symbol is too near to something; zero or less where it is not."""
    atlas, unit = arena.atlas, arena.unit_mm
    poses = Poses.of(trials, radii)
    outline = trials.outline.ravel()
    x, y, cos, sin, radius = (part[:-1, None] for part in poses)
    own_x, own_y = atlas.polygons[outline].transpose(2, 0, 1) * radius
    corner_x, corner_y = x + own_x * cos - own_y * sin, y + own_x * sin + own_y * cos
    half_edge = atlas.longest_edge[outline] * radii.ravel() / 2

    # Cards are convex, so an outline is inside the margin if its corners are.
    in_mm = corner_x * unit, corner_y * unit
    shortfall = (arena.options.margin - arena.shape.depth(*in_mm).min(axis=1)) / unit
    from_reserved = distance_from_reserved(arena.reserved, *in_mm).min(axis=1) / unit
    shortfall = np.maximum(shortfall, half_edge / 2 - from_reserved)

    # Polygons that do not cross are nearest at a corner, and those that cross have a corner within
    # half an edge of the other. The fields, which err by less than that, pick the corners to try.
    gap = np.maximum(arena.gap, half_edge)
    within = float(gap.max() + half_edge.max()) + SPARE_MM / unit
    contacts = Contacts(atlas, trials.outline, poses, atlas.corners, within)
    between_symbols = contacts.other < radii.size
    owner, other = contacts.owner[between_symbols], contacts.other[between_symbols]
    near_x, near_y = (part[between_symbols] for part in contacts.positions(poses))
    polygons = np.stack([corner_x, corner_y], axis=-1).astype(np.float32)
    lacking = gap[owner] - _signed_distances(near_x, near_y, polygons, other)
    for symbol in (owner, other):
        np.maximum.at(shortfall, symbol, lacking / 2)
    result: Array = shortfall.reshape(radii.shape) + SPARE_MM / unit
    return result


def _signed_distances(x: Array, y: Array, polygons: Array, which: Array) -> Array:
    """From each point to its polygon; negative inside."""
    distances = np.empty(len(x))
    all_edges = geometry.edges_of(polygons)
    for start in range(0, len(x), POINTS_AT_ONCE):
        part = slice(start, start + POINTS_AT_ONCE)
        px, py = x[part, None].astype(np.float32), y[part, None].astype(np.float32)
        corners, edges = polygons[which[part]], all_edges[which[part]]
        dx, dy = geometry.offsets_from_edges(px, py, corners, edges)
        above = corners[..., 1] > py
        left = edges[..., 0] * (py - corners[..., 1]) > edges[..., 1] * (px - corners[..., 0])
        crossings = (above != np.roll(above, -1, axis=1)) & (left != above)
        sign = 1 - 2 * (crossings.sum(axis=1) % 2)
        distances[part] = sign * np.sqrt((dx * dx + dy * dy).min(axis=1))
    return distances

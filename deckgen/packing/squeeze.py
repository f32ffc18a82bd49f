"""Grows the symbols of trial layouts, sliding and turning them until their outlines jam."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from deckgen.packing import tuning
from deckgen.packing.arena import Arena, Atlas
from deckgen.packing.geometry import Array
from deckgen.packing.tables import cell_at
from deckgen.packing.trials import Forces, Poses, Trials, advance
from deckgen.packing.tuning import Squeeze

# Wider gaps reach past the fields, where the cell on the way to the pivot gives the best plane.
WIDE_GAP = 0.25


class Pushes(NamedTuple):
    """Each point that is too near: whose it is, what it meets, how deep, where and which way."""

    owner: Array
    other: Array
    depth: Array
    x: Array
    y: Array
    push_x: Array
    push_y: Array


def squeeze(arena: Arena, trials: Trials, plan: Squeeze) -> Array:
    """Move the trials in place, and return the strain that is left in each."""
    atlas, gap = arena.atlas, arena.search_gap
    points = atlas.corners if plan.every_corner else atlas.feelers
    pace = replace(tuning.PACE, rescale=0) if plan.holds_scale else tuning.PACE
    speeds = np.zeros((5, *trials.x.shape), np.float32)
    for step, pressure in enumerate(plan.pressures):
        radii = trials.radii(arena.search_floor)
        poses = trials.poses(radii)
        if step % plan.relist_every == 0:
            contacts = Contacts(atlas, trials.outline, poses, points, gap + plan.skin)
        forces = _forces(trials, contacts.pushes(poses, gap), gap)
        advance(arena, trials, radii, forces, pressure, speeds, pace)

    poses = trials.poses(trials.radii(arena.search_floor))
    pushes = Contacts(atlas, trials.outline, poses, atlas.feelers, gap).pushes(poses, gap)
    # Deep overlaps are tangles, which cost far more than their depth to undo.
    strain = pushes.depth**2 * (1 + (pushes.depth / plan.last) ** 2)
    rows, count = trials.x.shape
    symbol = np.minimum(pushes.owner, pushes.other)  # never the card, which comes last
    return tuning.POINT_STRAIN * np.bincount(symbol // count, strain, rows)


def _forces(trials: Trials, pushes: Pushes, gap: float) -> Forces:
    def total(index: Array, values: Array | None) -> Array:
        return np.bincount(index, values, trials.x.size + 1)[:-1].reshape(trials.x.shape)

    owner, other, depth, x, y, push_x, push_y = pushes
    parts = (push_x, push_y, x * push_y - y * push_x, x * push_x + y * push_y)
    force_x, force_y, torque, outward = (
        (total(owner, part) - total(other, part)).astype(np.float32) for part in parts
    )
    torque -= trials.x * force_y - trials.y * force_x
    outward -= trials.x * force_x + trials.y * force_y
    # The other symbol is pushed at its own edge, which lies across the gap from the point.
    outward += total(other, depth * np.maximum(gap - depth, 0))
    return Forces(force_x, force_y, torque, outward, total(owner, None) + total(other, None))


class Contacts:
    """The points within `within` of another symbol or of the card's edge.

    Few points are, and they change slowly, so one list serves for several steps.
    """

    def __init__(
        self, atlas: Atlas, outline: Array, poses: Poses, points: Array, within: float
    ) -> None:
        self.atlas, self.outline, self.within = atlas, np.append(outline, -1), within
        owner, other = _neighbours(atlas.reach[outline], poses, within)
        found = self._near(poses, owner, other, points.take(self.outline[owner], axis=1))
        if atlas.landmarks.size:
            symbols = np.arange(outline.size)
            card, marks = np.full_like(symbols, len(symbols)), atlas.landmarks[:, None]
            more = self._near(poses, card, symbols, marks.repeat(len(card), 1))
            found = [np.concatenate(parts) for parts in zip(found, more, strict=True)]
        self.owner, self.other, self.point_x, self.point_y = found[:4]
        self.cells, self.first_cell, self.middle = found[4:]
        self.cell_size = atlas.cell_size[self.outline]

    def pushes(self, poses: Poses, gap: float) -> Pushes:
        # Where the points now are on the card, and then in the grid of what each is near.
        x, y, cos, sin, radius = poses
        x, y, cos, sin = _gather((x, y, cos * radius, sin * radius), self.owner)
        point_x = x + self.point_x * cos - self.point_y * sin
        point_y = y + self.point_x * sin + self.point_y * cos
        cell_size = poses.radius * self.cell_size
        frames = (poses.x, poses.y, poses.cos / cell_size, poses.sin / cell_size)
        x, y, cos, sin = _gather(frames, self.other)
        dx, dy = point_x - x, point_y - y
        grid_x, grid_y = dx * cos + dy * sin, dy * cos - dx * sin
        look_x, look_y = grid_x, grid_y
        if gap > WIDE_GAP:
            inward = self.middle / np.maximum(np.maximum(abs(grid_x), abs(grid_y)), self.middle)
            look_x, look_y = grid_x * inward, grid_y * inward
        cell = cell_at(look_x + self.middle, look_y + self.middle, self.cells, self.first_cell)
        planes = self.atlas.planes.take(cell, axis=0)
        distance = planes[:, 0] * grid_x + planes[:, 1] * grid_y + planes[:, 2]
        depth = gap - distance * cell_size.take(self.other)

        hit = np.flatnonzero(depth > 0)
        owner, other, depth = self.owner.take(hit), self.other.take(hit), depth.take(hit)
        slope_x, slope_y = planes.take(hit, axis=0).T[:2]
        cos, sin = poses.cos.take(other) * depth, poses.sin.take(other) * depth
        push_x, push_y = slope_x * cos - slope_y * sin, slope_x * sin + slope_y * cos

        # Outlines that cross would hold each other fast, so those are parted centre from centre.
        crossed = np.flatnonzero((depth > gap) & (np.maximum(owner, other) < len(cell_size) - 1))
        if len(crossed):
            dx, dy = (axis[owner[crossed]] - axis[other[crossed]] for axis in (poses.x, poses.y))
            strength = depth[crossed] / np.sqrt(dx * dx + dy * dy + 1e-9)
            push_x[crossed], push_y[crossed] = dx * strength, dy * strength
        return Pushes(owner, other, depth, point_x.take(hit), point_y.take(hit), push_x, push_y)

    def _near(self, poses: Poses, owner: Array, other: Array, points: Array) -> list[Array]:
        """The owners' `points` that are near the other: whose, near what, where, on which grid."""
        atlas, field = self.atlas, self.outline[other]
        cells, cell_size = atlas.cells[field], atlas.cell_size[field]

        # Take each owner's points straight into the other's grid.
        x, y, cos, sin, radius = poses
        zoom = 1 / (radius[other] * cell_size)
        to_cos, to_sin = cos[other] * zoom, sin[other] * zoom
        dx, dy, middle = x[owner] - x[other], y[owner] - y[other], cells.astype("f4") / 2
        own_cos, own_sin = (cos * radius)[owner], (sin * radius)[owner]
        turn_cos = (own_cos * to_cos + own_sin * to_sin)[:, None]
        turn_sin = (own_sin * to_cos - own_cos * to_sin)[:, None]
        point_x, point_y = points
        grid_x = point_x * turn_cos - point_y * turn_sin
        grid_x += (dx * to_cos + dy * to_sin + middle)[:, None]
        grid_y = point_x * turn_sin + point_y * turn_cos
        grid_y += (dy * to_cos - dx * to_sin + middle)[:, None]
        first_cell = atlas.first_cell[field]
        cell = cell_at(grid_x, grid_y, cells[:, None], first_cell[:, None])
        limit = self.within / radius[other] + 0.71 * cell_size
        near = np.flatnonzero(atlas.distances.take(cell) < limit[:, None])

        pair = near // points.shape[2]
        grids = cells[pair], first_cell[pair], middle[pair]
        return [owner[pair], other[pair], point_x.take(near), point_y.take(near), *grids]


def _gather(columns: tuple[Array, ...], index: Array) -> list[Array]:
    return [column.take(index, mode="wrap") for column in columns]


def _neighbours(reach: Array, poses: Poses, within: float) -> tuple[Array, Array]:
    """Ordered pairs of symbols whose circles are near, then every symbol with the card."""
    count = reach.shape[1]
    x, y, radius = (part[:-1].reshape(reach.shape) for part in (poses.x, poses.y, poses.radius))
    reach = reach * radius + within / 2
    apart = (x[:, :, None] - x[:, None]) ** 2 + (y[:, :, None] - y[:, None]) ** 2
    near = (apart < (reach[:, :, None] + reach[:, None]) ** 2) & ~np.eye(count, dtype=bool)
    owner, column = np.divmod(np.flatnonzero(near), count)
    return (
        np.concatenate([owner, np.arange(reach.size)]),
        np.concatenate([owner - owner % count + column, np.full(reach.size, reach.size)]),
    )

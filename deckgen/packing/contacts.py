"""Lists the outline points that are near something else in each trial layout."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from deckgen.packing.atlas import Atlas
from deckgen.packing.geometry import Array
from deckgen.packing.trials import Trials

# Wider gaps reach past the fields, where the cell on the way to the pivot gives the best plane.
WIDE_GAP = 0.25


class Poses(NamedTuple):
    """Every symbol of a batch in one row, and last of all the card, which never moves."""

    x: Array
    y: Array
    cos: Array
    sin: Array
    radius: Array

    @classmethod
    def of(cls, trials: Trials, radii: Array) -> Poses:
        table = np.empty((5, radii.size + 1), radii.dtype)
        parts = (trials.x, trials.y, np.cos(trials.angle), np.sin(trials.angle), radii)
        for row, part in zip(table, parts, strict=True):
            row[:-1] = part.ravel()
        table[:, -1] = (0, 0, 1, 0, 1)
        return cls(*table)


class Pushes(NamedTuple):
    """Each point that is too near: whose it is, what it meets, how deep, where and which way."""

    owner: Array
    other: Array
    depth: Array
    x: Array
    y: Array
    push_x: Array
    push_y: Array


class Contacts:
    """The points within `within` of another symbol or of the card's edge.

    Few points are, and they change slowly, so one list serves for several steps.
    """

    def __init__(
        self, atlas: Atlas, outline: Array, poses: Poses, points: Array, within: float
    ) -> None:
        self.atlas = atlas
        owner, other = _neighbours(atlas.reach[outline], poses, within)
        outline = np.append(outline, -1)
        own_points = points.take(outline[owner], axis=1)
        found = _near(atlas, outline, poses, owner, other, own_points, within)
        if atlas.landmarks.size:
            symbols = np.arange(len(outline) - 1)
            card, marks = np.full_like(symbols, len(symbols)), atlas.landmarks[:, None]
            more = _near(atlas, outline, poses, card, symbols, marks.repeat(len(card), 1), within)
            found = [np.concatenate(parts) for parts in zip(found, more, strict=True)]
        self.owner, self.other, self.point_x, self.point_y = found[:4]
        self.cells, self.first_cell, self.middle = found[4:]
        self.cell_size = atlas.cell_size[outline]

    def _positions(self, poses: Poses) -> tuple[Array, Array]:
        """Where the points now are on the card."""
        x, y, cos, sin, radius = poses
        x, y, cos, sin = _gather((x, y, cos * radius, sin * radius), self.owner)
        return (
            x + self.point_x * cos - self.point_y * sin,
            y + self.point_x * sin + self.point_y * cos,
        )

    def pushes(self, poses: Poses, gap: float) -> Pushes:
        point_x, point_y = self._positions(poses)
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


def _near(
    atlas: Atlas,
    outline: Array,
    poses: Poses,
    owner: Array,
    other: Array,
    points: Array,
    within: float,
) -> list[Array]:
    """Of each owner's `points`, those near the other: whose, near what, where, on which grid."""
    field = outline[other]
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
    limit = within / radius[other] + 0.71 * cell_size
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


def cell_at(x: Array, y: Array, cells: Array, first_cell: Array) -> Array:
    """The cell that holds each point, or the nearest one."""
    column, cell = x.astype(np.int32), y.astype(np.int32)
    last = cells - 1
    for index in (column, cell):
        np.maximum(index, 0, out=index)
        np.minimum(index, last, out=index)
    cell *= cells
    cell += column
    cell += first_cell
    return cell

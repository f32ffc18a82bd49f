"""Tabulates the distance to an outline, so that a contact costs one look-up."""

from dataclasses import dataclass

import numpy as np

from deckgen.packing import geometry
from deckgen.packing.geometry import Array, edges_of

CELLS = 56
BORDER = 0.35  # in radii: how far a symbol's field reaches past its outline


@dataclass(frozen=True)
class Field:
    """Signed distances at the centres of a square grid about (0, 0), and which way they rise."""

    half_side: float
    distance: Array
    slope_x: Array
    slope_y: Array


def cell_centres(half_side: float, cells: int) -> tuple[Array, Array]:
    ticks = ((np.arange(cells) + 0.5) * 2 / cells - 1) * half_side
    x, y = np.meshgrid(ticks, ticks)
    return x, y


def field_of(star: Array) -> Field:
    """The field of a polygon that is star-shaped about (0, 0)."""
    polygon = star.astype(np.float32)
    half_side = float(np.abs(polygon).max()) + BORDER
    x, y = (axis.astype(np.float32) for axis in cell_centres(half_side, CELLS))
    across = (x[0, :, None] - polygon[:, 0]) ** 2
    down = (y[:, :1] - polygon[:, 1]) ** 2
    corner = (down[:, None] + across).argmin(axis=2)
    edge = np.stack([corner - 1, corner])
    dx, dy = geometry.offsets_from_edges(x, y, polygon[edge], edges_of(polygon)[edge])
    apart = np.sqrt(dx * dx + dy * dy) + 1e-9
    first = apart[0] < apart[1]
    dx, dy, apart = (np.where(first, pair[0], pair[1]) for pair in (dx, dy, apart))
    inside = geometry.reach_in(star, np.column_stack([x.ravel(), y.ravel()])) < 1
    apart[inside.reshape(apart.shape)] *= -1
    return Field(half_side, apart, dx / apart, dy / apart)

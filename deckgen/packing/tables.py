"""Tabulates an outline for the search: the distance to it, and how far its hull reaches."""

import math
from typing import NamedTuple

import numpy as np

from deckgen.packing import geometry
from deckgen.packing.geometry import Array, edges_of

CELLS = 56
BORDER = 0.35  # in radii: how far a symbol's field reaches past its outline

DIRECTIONS = 512  # a power of two, so that an angle wraps with a bit mask
MEASURED = 128
TIPS = 16
BLUR = 0.08  # radians; two straight sides that meet would otherwise chatter
BAY_GIVE = 0.25  # a hull shrinks as the outline's share of it, to this power


class Field(NamedTuple):
    """Signed distances at the centres of a square grid about (0, 0), and which way they rise."""

    half_side: float
    distance: Array
    slope_x: Array
    slope_y: Array


def cell_centres(half_side: float, cells: int) -> tuple[Array, Array]:
    ticks = ((np.arange(cells) + 0.5) * 2 / cells - 1) * half_side
    return np.meshgrid(ticks, ticks)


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


class Hull:
    """Each table holds the reach as its real part, and how fast that rises with the angle.

    `outer` is what the card's edge meets. Neighbours meet `inner`, which is a little smaller
    because they will settle into the outline's bays. `tips` are points all round, x then y.
    """

    def __init__(self, polygon: Array, area: float) -> None:
        ways = np.exp(1j * math.tau * (np.arange(MEASURED) / MEASURED + 0.5 / DIRECTIONS))
        along = polygon[:, :1] * ways.real + polygon[:, 1:] * ways.imag
        waves = np.arange(MEASURED // 2 + 1)
        spectrum = np.fft.rfft(along.max(axis=0)) * np.exp(-((waves * BLUR) ** 2) / 2)
        reach, rise = np.fft.irfft([spectrum, spectrum * 1j * waves], DIRECTIONS)
        self.outer = ((reach + 1j * rise) * DIRECTIONS / MEASURED).astype(np.complex64)
        hull_area = math.pi * float((self.outer**2).real.mean())
        self.inner = self.outer * min(area / hull_area, 1) ** BAY_GIVE
        furthest = along.argmax(axis=0)[:: MEASURED // TIPS]
        self.tips = polygon[furthest].T.astype(np.float32)

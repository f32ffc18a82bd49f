"""Outlines and the card become tables of distances, so that a contact costs one look-up."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from deckgen.packing import geometry
from deckgen.packing.geometry import Array, edges_of, lengths
from deckgen.packing.outline import CORNERS, Outline

CELLS = 56
CARD_CELLS = 256
BORDER = 0.35  # in radii: how far a symbol's field reaches past its outline
FEELERS = 32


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


def field_of(outline: Outline) -> Field:
    polygon = outline.polygon.astype(np.float32)
    half_side = float(np.abs(polygon).max()) + BORDER
    x, y = (axis.astype(np.float32) for axis in cell_centres(half_side, CELLS))
    across = (x[0, :, None] - polygon[:, 0]) ** 2
    down = (y[:, :1] - polygon[:, 1]) ** 2
    corner = (down[:, None] + across).argmin(axis=2)
    edge = np.stack([corner - 1, corner])
    dx, dy = geometry.offsets_from_edges(x, y, polygon[edge], edges_of(polygon)[edge])
    apart = np.sqrt(dx * dx + dy * dy) + 1e-9
    dx, dy, apart = (np.where(apart[0] < apart[1], *pair) for pair in (dx, dy, apart))
    inside = geometry.reach_in(outline.polygon, np.column_stack([x.ravel(), y.ravel()])) < 1
    apart[inside.reshape(apart.shape)] *= -1
    return Field(half_side, apart, dx / apart, dy / apart)


def feelers_of(outline: Outline) -> Array:
    """A few of the outline's corners: the one that sticks out most in each stretch."""
    polygon, stretch = outline.polygon, CORNERS // FEELERS
    before, after = np.roll(polygon, stretch, axis=0), np.roll(polygon, -stretch, axis=0)
    bulge = geometry.cross(polygon - before, after - before) / lengths(after - before)
    # On a smooth curve, the middle of the stretch wins.
    bulge = bulge.reshape(FEELERS, stretch) - 0.002 * np.abs(np.arange(stretch) - stretch / 2)
    feelers: Array = polygon[np.arange(FEELERS) * stretch + bulge.argmax(axis=1)]
    return feelers


class Atlas:
    """Everything about some outlines and their card, in arrays indexed by outline.

    The card's field comes last. Each cell holds the plane that touches the distance at the cell's
    centre, in grid coordinates: accurate within the cell, and a fair guess beyond the grid.
    """

    def __init__(self, outlines: Sequence[Outline], card: Field) -> None:
        self.polygons = np.stack([outline.polygon for outline in outlines])
        self.corners = _by_axis(self.polygons)
        self.feelers = _by_axis(np.stack([feelers_of(outline) for outline in outlines]))
        self.reach = lengths(self.polygons).max(axis=1).astype(np.float32)
        self.longest_edge = lengths(edges_of(self.polygons)).max(axis=1)
        self.area = np.array([geometry.area_of(outline.polygon) for outline in outlines])
        self.ink_area = np.array([outline.ink_area for outline in outlines])

        fields = [*map(field_of, outlines), card]
        self.cells = np.array([len(field.distance) for field in fields], np.int32)
        self.first_cell = (np.cumsum(self.cells**2) - self.cells**2).astype(np.int32)
        self.cell_size = (2 * np.array([f.half_side for f in fields]) / self.cells).astype("f4")
        self.planes = np.concatenate([_planes(field) for field in fields])
        self.distances = np.concatenate([field.distance.ravel() for field in fields], dtype="f4")


def _by_axis(points: Array) -> Array:
    return np.ascontiguousarray(points.transpose(2, 0, 1), np.float32)


def _planes(field: Field) -> Array:
    cells = len(field.distance)
    ticks = np.arange(cells) + 0.5
    level = field.distance * cells / (2 * field.half_side)
    level = level - field.slope_x * ticks - field.slope_y * ticks[:, None]
    # The fourth column pads a row to 16 bytes, which numpy gathers fastest.
    columns = [field.slope_x, field.slope_y, level, level]
    return np.stack(columns, axis=-1, dtype=np.float32).reshape(-1, 4)

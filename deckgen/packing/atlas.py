"""Stores a batch's outlines and its card as flat arrays, for the search to index."""

from collections.abc import Sequence

import numpy as np

from deckgen.packing import geometry
from deckgen.packing.fields import Field
from deckgen.packing.geometry import Array, edges_of, lengths
from deckgen.packing.outline import CORNERS, Outline

FEELERS = 32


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
    """Every outline's points and field, with the card's field last.

    Each of `planes` touches the distance at its cell's centre, in cells from the grid's middle:
    accurate within the cell, and a fair guess beyond the grid. `landmarks` are the card's own
    feelers, on its obstacle: a speck or a thin line would slip between a symbol's.
    """

    def __init__(self, outlines: Sequence[Outline], card: Field, landmarks: Array) -> None:
        self.landmarks = landmarks.T.astype(np.float32)
        polygons = np.stack([outline.polygon for outline in outlines])
        self.corners = _by_axis(polygons)
        self.feelers = _by_axis(np.stack([feelers_of(outline) for outline in outlines]))
        self.reach = lengths(polygons).max(axis=1).astype(np.float32)
        self.longest_edge = lengths(edges_of(polygons)).max(axis=1)
        self.area = np.array([outline.area for outline in outlines])
        self.ink_area = np.array([outline.ink_area for outline in outlines])
        self.letter_height = np.array([outline.letter_height for outline in outlines])

        hulls = [outline.hull for outline in outlines]
        self.hulls = np.array([(hull.inner, hull.outer) for hull in hulls]).ravel()
        self.tips = np.stack([hull.tips for hull in hulls], axis=2)

        fields = [*(outline.field for outline in outlines), card]
        self.cells = np.array([len(field.distance) for field in fields], np.int32)
        self.first_cell = (np.cumsum(self.cells**2) - self.cells**2).astype(np.int32)
        self.cell_size = (2 * np.array([f.half_side for f in fields]) / self.cells).astype("f4")
        self.planes = np.concatenate([_planes(field) for field in fields])
        self.distances = np.concatenate([field.distance.ravel() for field in fields], dtype="f4")


def _by_axis(points: Array) -> Array:
    return np.ascontiguousarray(points.transpose(2, 0, 1), np.float32)


def _planes(field: Field) -> Array:
    cells = len(field.distance)
    ticks = np.arange(cells) + 0.5 - cells / 2
    level = field.distance * cells / (2 * field.half_side)
    level = level - field.slope_x * ticks - field.slope_y * ticks[:, None]
    # The fourth column pads a row to 16 bytes, which numpy gathers fastest.
    columns = [field.slope_x, field.slope_y, level, level]
    return np.stack(columns, axis=-1, dtype=np.float32).reshape(-1, 4)

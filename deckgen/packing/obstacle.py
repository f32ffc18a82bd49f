"""Tabulates, over the card, the distance to the fixed things that symbols must avoid."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PIL import Image, ImageDraw

from deckgen.packing.geometry import Array

CELLS = 900  # along the card's longer side
LANDMARKS = 256  # at most
LANDMARK_SPACING = 20  # cells, at least


@dataclass(frozen=True, eq=False)
class Obstacle:
    """`mask` is centred on the card and covers it, in square cells of `cell` mm."""

    mask: Array
    cell: float

    @classmethod
    def blank(cls, width: float, height: float) -> Obstacle:
        cell = max(width, height) / CELLS
        return cls(np.zeros((math.ceil(height / cell), math.ceil(width / cell)), bool), cell)

    def with_polygons(self, polygons: Iterable[Array]) -> Obstacle:
        image = Image.fromarray(self.mask).copy()
        for polygon in polygons:
            cells = np.floor(polygon / self.cell + self._middle).astype(int)
            ImageDraw.Draw(image).polygon(cells.ravel().tolist(), fill=1, outline=1)
        return Obstacle(np.asarray(image) > 0, self.cell)

    def distance(self, x: Array, y: Array) -> Array:
        """In mm, never more than the truth, and negative inside."""
        from scipy import ndimage  # slow to load, and few builds need it

        middle_x, middle_y = self._middle - 0.5
        cells = [y / self.cell + middle_y, x / self.cell + middle_x]
        between: Array = ndimage.map_coordinates(self._distances, cells, order=1, mode="nearest")
        # Ink may lie anywhere in a cell, and blending four cells may overshoot by as much.
        return (between - math.sqrt(2)) * self.cell

    @cached_property
    def islands(self) -> Array:
        """A point of each separate part, in mm."""
        from scipy import ndimage

        labels = ndimage.label(self.mask, np.ones((3, 3)))[0]
        return self._points(self.mask)[np.unique(labels[self.mask], return_index=True)[1]]

    @cached_property
    def landmarks(self) -> Array:
        """Points spread evenly along its edges, in mm, with one on any speck that stands alone."""
        edge = self._points(self.mask & (self._distances == 0))
        spacing = LANDMARK_SPACING * self.cell
        while True:
            squares = np.floor(edge / spacing) @ (1, 4 * CELLS)
            points: Array = edge[np.unique(squares, return_index=True)[1]]
            if len(points) <= LANDMARKS:
                return points
            spacing *= 1.2

    def _points(self, cells: Array) -> Array:
        points: Array = (np.argwhere(cells)[:, ::-1] + 0.5 - self._middle) * self.cell
        return points

    @property
    def _middle(self) -> Array:
        middle: Array = np.array(self.mask.shape[::-1]) / 2
        return middle

    @cached_property
    def _distances(self) -> Array:
        from scipy.ndimage import distance_transform_edt

        outside, inside = distance_transform_edt(~self.mask), distance_transform_edt(self.mask)
        distances: Array = (outside - np.maximum(inside - 1, 0)).astype(np.float32)
        return distances

"""Measures the room that is left at any point on a card, by its shape and what lies on it."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from PIL import Image, ImageDraw

from deckgen.packing.geometry import Array

Disc = tuple[float, float, float]

CELLS = 900  # of an obstacle, along the card's longer side
LANDMARKS = 256  # at most
LANDMARK_SPACING = 20  # cells, at least
_SIN_60 = math.sqrt(3) / 2


@dataclass(frozen=True)
class CardShape:
    """A circle, square, rectangle or hexagon (points left and right), in mm."""

    kind: str
    width: float
    height: float
    corner_radius: float = 0

    def depth(self, x: Array, y: Array) -> Array:
        """How far points lie inside the edge."""
        x, y = np.abs(x), np.abs(y)
        if self.kind == "hexagon":
            return np.asarray(self.width / 2 * _SIN_60 - np.maximum(y, x * _SIN_60 + y / 2))
        corner = min(self.width, self.height) / 2
        if self.kind != "circle":
            corner = min(corner, self.corner_radius)
        x, y = x - self.width / 2 + corner, y - self.height / 2 + corner
        beyond = np.sqrt(np.maximum(x, 0) ** 2 + np.maximum(y, 0) ** 2)
        return np.asarray(corner - beyond - np.minimum(np.maximum(x, y), 0))

    def area_within(self, inset: float) -> float:
        """The area left when the edge is moved in; a little more where corners are rounded."""
        width, height = self.width - 2 * inset, self.height - 2 * inset
        if self.kind == "hexagon":
            return height**2 * _SIN_60
        return width * height * (math.pi / 4 if self.kind == "circle" else 1)

    def widened_to(self, width: float) -> CardShape:
        """The same shape at another size; a rectangle's height goes up to a whole mm."""
        height = self.height * width / self.width
        if self.kind == "rectangle":
            height = math.ceil(height - 1e-9)
        return CardShape(self.kind, width, height, self.corner_radius)

    def size_if_grown(self, times: float) -> str:
        return self.widened_to(math.ceil(self.width * times)).size_text

    @property
    def size_text(self) -> str:
        """The size as a spec gives it."""
        height = f"x{self.height:g}" if self.kind == "rectangle" else ""
        return f"{self.width:g}{height}mm"


@dataclass(frozen=True, eq=False)
class Obstacle:
    """Fixed ink to avoid. `mask` is centred on the card and covers it, in cells of `cell` mm."""

    mask: Array
    cell: float

    @classmethod
    def blank(cls, width: float, height: float) -> Obstacle:
        cell = max(width, height) / CELLS
        return cls(np.zeros((math.ceil(height / cell), math.ceil(width / cell)), bool), cell)

    def distance(self, x: Array, y: Array) -> Array:
        """In mm, never more than the truth, and negative inside."""
        from scipy import ndimage  # slow to load, and few builds need it

        middle_x, middle_y = self.middle - 0.5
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
        return np.asarray((np.argwhere(cells)[:, ::-1] + 0.5 - self.middle) * self.cell)

    @property
    def middle(self) -> Array:
        return np.asarray(np.array(self.mask.shape[::-1]) / 2)

    @cached_property
    def _distances(self) -> Array:
        from scipy.ndimage import distance_transform_edt

        outside, inside = distance_transform_edt(~self.mask), distance_transform_edt(self.mask)
        return np.asarray(outside - np.maximum(inside - 1, 0), np.float32)


@dataclass(frozen=True)
class CardSpace:
    """A card, with what lies in its symbols' way.

    Ink may touch the `discs` (x, y, radius), which lie near the edge, but not the obstacle.
    """

    shape: CardShape
    discs: tuple[Disc, ...] = ()
    obstacle: Obstacle | None = None

    def with_polygons(self, polygons: Sequence[Array]) -> CardSpace:
        if not polygons:
            return self
        obstacle = self.obstacle or Obstacle.blank(self.shape.width, self.shape.height)
        image = Image.fromarray(obstacle.mask).copy()
        for polygon in polygons:
            cells = np.floor(polygon / obstacle.cell + obstacle.middle).astype(int)
            ImageDraw.Draw(image).polygon(cells.ravel().tolist(), fill=1, outline=1)
        return replace(self, obstacle=Obstacle(np.asarray(image) > 0, obstacle.cell))

    def room_at(self, x: Array, y: Array, margin: float, gap: float) -> Array:
        """How far points are from everywhere that ink may not go."""
        room: Array = np.minimum(self.shape.depth(x, y) - margin, self.distance_from_discs(x, y))
        return np.minimum(room, self.obstacle.distance(x, y) - gap) if self.obstacle else room

    def distance_from_discs(self, x: Array, y: Array) -> Array:
        """How far points are from the discs and from the strips that join them to the card's edge.

        With its strip, a disc can never end up inside a symbol whose outline keeps clear of it.
        """
        distance = np.full(np.shape(x), np.inf)
        for disc_x, disc_y, radius in self.discs:
            offset = math.hypot(disc_x, disc_y)
            out_x, out_y = (disc_x / offset, disc_y / offset) if offset else (0, 1)
            dx, dy = x - disc_x, y - disc_y
            along = np.maximum(dx * out_x + dy * out_y, 0)
            away = np.sqrt((dx - along * out_x) ** 2 + (dy - along * out_y) ** 2)
            distance = np.minimum(distance, away - radius)
        return distance

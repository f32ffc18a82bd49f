"""Works out the space that the search may use, from a card and the layout's rules.

Its unit of length is about a symbol's radius, so one set of tuning values serves every card size
and every number of symbols.
"""

import math
from collections.abc import Sequence

import numpy as np

from deckgen.packing.geometry import Array, cross, edges_of, lengths
from deckgen.packing.hands import Hand
from deckgen.packing.model import LayoutOptions
from deckgen.packing.outline import CORNERS, Outline
from deckgen.packing.space import CardSpace
from deckgen.packing.tables import Field, cell_centres

SMALLEST_MM = 3.0  # below this a symbol is a speck, whatever was asked for
# Viewers and printers round a turned picture outwards by a pixel or two, so keep a little more.
EXTRA_GAP_MM, EXTRA_MARGIN_MM = 0.28, 0.23
LEAST_SEARCH_GAP = 0.04  # the exact check keeps half an outline's edge clear, even with no gap
CARD_CELLS = 192
SPOTS = 1024
PROBES_A_SYMBOL = 12
FEELERS = 32


class Arena:
    def __init__(self, hands: Sequence[Hand], space: CardSpace, options: LayoutOptions) -> None:
        self.space, self.options = space, options
        shape, per_card = space.shape, len(hands[0])
        self.margin_mm = options.margin + EXTRA_MARGIN_MM
        half_side = max(shape.width, shape.height) / 2 - self.margin_mm
        x, y = cell_centres(half_side * 1.2, CARD_CELLS)
        room = space.room_at(x, y, self.margin_mm, options.gap + EXTRA_GAP_MM)
        cell = half_side * 2.4 / CARD_CELLS
        free = room >= min(0, room.max())
        self.unit_mm = math.sqrt(int(free.sum()) * cell**2 / per_card / math.pi)
        self.gap = (options.gap + EXTRA_GAP_MM) / self.unit_mm
        self.search_gap = max(self.gap, LEAST_SEARCH_GAP)
        self.usual_radius = max(1 - 0.6 * self.gap, 0.1)  # wide gaps leave less for the symbols
        self.least_radius = (max(options.min_size or 0, SMALLEST_MM) / 2 + 1e-4) / self.unit_mm
        self.search_floor = self.least_radius * 1.015  # leaves the exact check room to shrink
        self.roomiest = max(float(room.max()), cell) / self.unit_mm

        # Places to put a symbol, evenly spread and away from the edge.
        inner = np.flatnonzero(room >= min(0.4 * self.unit_mm, room.max() - cell))
        chosen = np.random.default_rng(0).choice(inner, SPOTS)
        self.spots = (np.stack([x.flat[chosen], y.flat[chosen]]) / self.unit_mm).astype("f4")

        # A coarse grid over the card, on which to look for empty patches.
        stride = max(1, round(math.sqrt(free.sum() / per_card / PROBES_A_SYMBOL)))
        coarse = (slice((CARD_CELLS - 1) % stride // 2, None, stride),) * 2
        probes = np.stack([x[coarse], y[coarse]])[:, free[coarse]]
        self.probes = (probes / self.unit_mm).astype("f4")

        # The card stands one gap further out, so that it is kept away from like any symbol.
        slope_y, slope_x = np.gradient(room, cell)
        distance = room / self.unit_mm + self.search_gap
        card = Field(half_side * 1.2 / self.unit_mm, distance, slope_x, slope_y)
        landmarks = space.obstacle.landmarks if space.obstacle else np.zeros((0, 2))
        outlines = list(dict.fromkeys(each.outline for hand in hands for each in hand))
        self.atlas = Atlas(outlines, card, landmarks / self.unit_mm)


class Atlas:
    """Every outline's points and field, with the card's field last.

    Each of `planes` touches the distance at its cell's centre, in cells from the grid's middle:
    accurate within the cell, and a fair guess beyond the grid. `landmarks` are the card's own
    feelers, on its obstacle: a speck or a thin line would slip between a symbol's.
    """

    def __init__(self, outlines: Sequence[Outline], card: Field, landmarks: Array) -> None:
        self.index = {outline: index for index, outline in enumerate(outlines)}
        self.landmarks = landmarks.T.astype(np.float32)
        polygons = np.stack([outline.polygon for outline in outlines])
        self.corners = _by_axis(polygons)
        self.feelers = _by_axis(np.stack([_feelers_of(outline) for outline in outlines]))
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


def _feelers_of(outline: Outline) -> Array:
    """A few of the outline's corners: the one that sticks out most in each stretch."""
    polygon, stretch = outline.polygon, CORNERS // FEELERS
    before, after = np.roll(polygon, stretch, axis=0), np.roll(polygon, -stretch, axis=0)
    bulge = cross(polygon - before, after - before) / lengths(after - before)
    # On a smooth curve, the middle of the stretch wins.
    bulge = bulge.reshape(FEELERS, stretch) - 0.002 * np.abs(np.arange(stretch) - stretch / 2)
    feelers: Array = polygon[np.arange(FEELERS) * stretch + bulge.argmax(axis=1)]
    return feelers

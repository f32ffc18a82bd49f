"""Works out the space that the search may use, from a card and the layout's rules.

Its unit of length is about a symbol's radius, so one set of tuning values serves every card size
and every number of symbols.
"""

import math
from collections.abc import Sequence

import numpy as np

from deckgen.packing.atlas import Atlas
from deckgen.packing.fields import Field, cell_centres
from deckgen.packing.model import LayoutOptions
from deckgen.packing.outline import Outline
from deckgen.packing.shapes import CardShape, Reserved, room_at

SMALLEST_MM = 3.0  # below this a symbol is a speck, whatever was asked for
# Viewers and printers round a turned picture outwards by a pixel or two, so keep a little more.
EXTRA_GAP_MM, EXTRA_MARGIN_MM = 0.28, 0.23
LEAST_SEARCH_GAP = 0.04  # the exact check keeps half an outline's edge clear, even with no gap
CARD_CELLS = 192
SPOTS = 1024
PROBES_A_SYMBOL = 12


class Arena:
    def __init__(
        self,
        outlines: Sequence[Outline],
        shape: CardShape,
        options: LayoutOptions,
        reserved: Reserved,
        per_card: int,
    ) -> None:
        self.shape, self.options, self.reserved = shape, options, reserved
        self.margin_mm = options.margin + EXTRA_MARGIN_MM
        half_side = max(shape.width, shape.height) / 2 - self.margin_mm
        x, y = cell_centres(half_side * 1.2, CARD_CELLS)
        room = room_at(shape, self.margin_mm, options.gap + EXTRA_GAP_MM, reserved, x, y)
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
        landmarks = reserved.obstacle.landmarks if reserved.obstacle else np.zeros((0, 2))
        self.atlas = Atlas(outlines, card, landmarks / self.unit_mm)

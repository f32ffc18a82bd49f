"""Finds the points that a card's symbols cover, and a free spot for a badge."""

import math

import numpy as np

from deckgen.artwork.symbol import Look
from deckgen.cards.deck import Card, Deck
from deckgen.packing.geometry import Array, placed

_CELLS = 96
_SPOT_STEP = 0.5
_EDGE_CLEARANCE = 0.8
_INK_CLEARANCE = 0.6
_SMALLEST_SPOT = 1.0


def ink_points(look: Look) -> Array:
    """Rows of x and y around the origin, where the look's longer side is 1."""
    rows, columns = look.mask.shape
    cell = math.ceil(max(rows, columns) / _CELLS)
    padded = np.pad(look.mask, ((0, -rows % cell), (0, -columns % cell)))
    inked = padded.reshape(len(padded) // cell, cell, -1, cell).any(axis=(1, 3))
    centres = (np.argwhere(inked)[:, ::-1] + 0.5) * cell
    points: Array = (centres - (columns / 2, rows / 2)) / max(rows, columns)
    return points


def card_ink(card: Card) -> Array:
    """In millimetres from the card's centre."""
    return np.concatenate(
        [placed(ink_points(mark.look) * mark.placement.size, mark.placement) for mark in card.marks]
    )


def free_spot(deck: Deck, card: Card, radius: float) -> tuple[float, float, float]:
    """A disc of up to `radius` that is clear of the ink, and near the rim if there is room."""
    from scipy.spatial import KDTree  # slow to load, and few builds need it

    shape = deck.shape
    step = _SPOT_STEP * max(1, shape.width / 85)
    x, y = np.meshgrid(*(np.arange(-s / 2, s / 2, step) for s in (shape.width, shape.height)))
    x, y = x.ravel(), y.ravel()
    depth = shape.depth(x, y) - deck.border_width
    if art := deck.art:
        depth = np.minimum(depth, art.ink.distance(x, y))
    rim = np.abs(depth - radius - 2 * _EDGE_CLEARANCE) <= step / 2
    ink = KDTree(card_ink(card))
    for tried in (rim, depth > _SMALLEST_SPOT):
        spots = np.column_stack([x[tried], y[tried]])
        room = ink.query(spots)[0] - _INK_CLEARANCE
        if deck.numbered:
            *number, number_radius = deck.number_spot
            room = np.minimum(room, np.hypot(*(spots - number).T) - number_radius - 1)
        if tried is not rim:
            room = np.minimum(room, depth[tried] - _EDGE_CLEARANCE)
        best = int(room.argmax())
        if room[best] >= radius:
            break
    found = float(np.clip(room[best], _SMALLEST_SPOT, radius))
    return float(spots[best, 0]), float(spots[best, 1]), found

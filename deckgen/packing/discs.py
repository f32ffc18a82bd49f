"""Places equal discs on a card, as large as they will go.

Where the gap is wider than the symbols their outlines hardly matter, and the search, which feels
only what is near an outline, is slow and does worse than this.
"""

from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from deckgen.packing.arena import EXTRA_GAP_MM, EXTRA_MARGIN_MM
from deckgen.packing.geometry import Array
from deckgen.packing.space import CardSpace

STARTS, STEPS = 16, 250
NUDGE_MM = 0.01


class Discs(NamedTuple):
    """In mm. The radius is negative where not even points can be kept far enough apart."""

    centres: Array  # complex
    radius: float


@lru_cache(maxsize=16)
def equal_discs(count: int, space: CardSpace, gap: float, margin: float) -> Discs:
    shape, gap = space.shape, gap + EXTRA_GAP_MM
    room = partial(space.room_at, margin=margin + EXTRA_MARGIN_MM, gap=gap)
    x, y = np.random.default_rng(0).uniform(-0.3, 0.3, (2, STARTS, count))
    centres = x * shape.width + 1j * y * shape.height
    centres[::2, 0] = 0  # or all would make for the edge
    radius = np.full((STARTS, 1), -gap / 2)
    itself = np.diag(np.full(count, np.inf))
    speed = np.zeros_like(centres)
    for pressure in np.geomspace(0.4, 0.001, STEPS) * shape.width / count**0.5:
        ways = centres[:, :, None] - centres[:, None]
        apart = abs(ways) + itself + 1e-9
        overlap = np.maximum(2 * radius[..., None] + gap - apart, 0)
        x, y = centres.real, centres.imag
        here = room(x, y)
        inward = (room(x + NUDGE_MM, y) - here + 1j * (room(x, y + NUDGE_MM) - here)) / NUDGE_MM
        outside = np.maximum(radius - here, 0)
        speed = 0.6 * speed + 0.2 * ((ways * (overlap / apart)).sum(axis=2) + 2 * outside * inward)
        centres = centres + speed
        radius += 0.15 * (pressure - (overlap.sum(axis=2) + outside).mean(axis=1, keepdims=True))
    apart = (abs(centres[:, :, None] - centres[:, None]) + itself).min(axis=2)
    radii = np.minimum((apart - gap) / 2, room(centres.real, centres.imag)).min(axis=1)
    return Discs(centres[radii.argmax()], float(radii.max()))

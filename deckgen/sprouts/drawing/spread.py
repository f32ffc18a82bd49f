"""Scatters the starting spots as a person would."""

import math
from random import Random

import numpy as np

from deckgen.scene import Point
from deckgen.sprouts.drawing.diagram import Diagram
from deckgen.sprouts.drawing.plane import Numbers, Points, as_pairs
from deckgen.sprouts.game import Variant

_CANDIDATES = 8
_SHOVES = 40
# In millimetres. With shorter arms, a printed cross looks like a blot.
_CLEAR_ARM = 2.6


def spread_spots(count: int, width: float, height: float, seed: int = 0) -> tuple[Point, ...]:
    """Spots with room to play round each, numbered in reading order."""
    if count < 1:
        raise ValueError("a board needs at least one spot")
    random = Random(f"spots {seed}")
    pitch = math.sqrt(width * height / (count + 1))
    margin = min(0.44 * pitch, 0.3 * min(width, height))
    low, high = complex(margin, margin), complex(width - margin, height - margin)
    centre = (low + high) / 2
    if count == 1:
        shift = complex(random.uniform(-1, 1), random.uniform(-1, 1)) * margin / 4
        return as_pairs(np.array([centre + shift]))

    shares = np.array([random.random() for _ in range(2 * _CANDIDATES * count)])
    x, y = shares.reshape(2, _CANDIDATES, count)
    boards = low + x * (high - low).real + 1j * y * (high - low).imag
    # Spots only shove those too near them, so they stop short of a lattice.
    wanted = 0.8 * pitch
    for _ in range(_SHOVES):
        apart = boards[:, :, None] - boards[:, None, :]
        gaps = np.abs(apart) + 1e-9
        boards = boards + 0.4 * (apart / gaps * np.maximum(wanted - gaps, 0)).sum(axis=2)
        boards = centre + (boards - centre) / np.maximum(_reach(boards - centre, high - centre), 1)
    for axis, middle in ((boards.real, centre.real), (boards.imag, centre.imag)):
        axis += middle - (axis.min(axis=1, keepdims=True) + axis.max(axis=1, keepdims=True)) / 2

    def flaws(spots: Points) -> float:
        gaps = np.abs(spots[:, None] - spots)[np.triu_indices(count, 1)]
        crowded = max(0.0, wanted - gaps.min())
        lopsided = abs(spots.mean() - centre)
        return float((4 * crowded + lopsided) / pitch + _thinness(spots))

    spots = min(boards, key=flaws)
    rows = np.floor((spots.imag - spots.imag.min()) / (0.55 * pitch))
    return as_pairs(spots[np.lexsort((spots.real, rows))])


def blank_board(
    count: int, width: float, height: float, seed: int = 0, variant: Variant = "sprouts"
) -> Diagram:
    """Lone spots, or upright crosses."""
    spots = spread_spots(count, width, height, seed)
    if variant == "sprouts":
        return Diagram(width, height, spots)
    pitch = math.sqrt(width * height / (count + 1))
    arm = max(0.1 * pitch, min(0.18 * pitch, _CLEAR_ARM))
    arms = tuple(((x + arm, y), (x, y + arm), (x - arm, y), (x, y - arm)) for x, y in spots)
    return Diagram(width, height, spots, arms=arms)


def _reach(offsets: Points, corner: complex) -> Numbers:
    """1 on a rounded rectangle. Square corners would catch four spots the same way every time."""
    x, y = np.abs(offsets.real / corner.real), np.abs(offsets.imag / corner.imag)
    return np.asarray((x**3 + y**3) ** (1 / 3))


def _thinness(spots: Points) -> float:
    """Above zero when three or more spots are nearly in a row."""
    offsets = spots - spots.mean()
    alignment = abs((offsets**2).sum()) / (np.abs(offsets) ** 2).sum()
    return max(0.0, float(alignment) - 0.6) if len(spots) > 2 else 0.0

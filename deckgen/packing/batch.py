"""Some equally full cards become their placements."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from deckgen.packing.arena import Arena
from deckgen.packing.geometry import Array
from deckgen.packing.guarantee import safe_radii
from deckgen.packing.model import LayoutOptions, Placement
from deckgen.packing.outline import Outline
from deckgen.packing.search import EFFORTS, Effort, search
from deckgen.packing.shapes import CardShape, Disc

LAST_RESORT = Effort(starts=4, rounds=1, variants=3, polish_steps=80)

Card = tuple[Placement, ...]


@dataclass(frozen=True)
class Batch:
    numbers: tuple[int, ...]  # of the cards in the deck
    symbols: Array  # a row for each card, of indices into `outlines`
    ranks: Array
    outlines: tuple[Outline, ...]
    shape: CardShape
    options: LayoutOptions
    reserved: tuple[Disc, ...]

    def arena(self) -> Arena:
        return Arena(self.outlines, self.shape, self.options, self.reserved, self.symbols.shape[1])


def pack_batch(batch: Batch, on_round: Callable[[], None] = lambda: None) -> list[Card | None]:
    """Each card's placements, or None where its symbols do not fit."""
    arena, options = batch.arena(), batch.options
    rows = list(range(len(batch.numbers)))
    cards = _attempt(batch, arena, rows, options.size_ratio, EFFORTS[options.effort], on_round)
    if failed := [row for row in rows if cards[row] is None]:
        for row, card in zip(failed, last_resort(batch, arena, failed), strict=True):
            cards[row] = card
    return cards


def last_resort(batch: Batch, arena: Arena, rows: list[int]) -> list[Card | None]:
    """Symbols all of one size. It is the same at every effort, so it can vouch for a card size."""
    return _attempt(batch, arena, rows, 1, LAST_RESORT, lambda: None)


def _attempt(
    batch: Batch,
    arena: Arena,
    rows: list[int],
    size_ratio: float,
    effort: Effort,
    on_round: Callable[[], None],
) -> list[Card | None]:
    seed = batch.options.seed % 2**64
    dice = [np.random.default_rng([seed, batch.numbers[row]]) for row in rows]
    symbols = batch.symbols[rows]
    trials = search(arena, symbols, batch.ranks[rows], size_ratio, effort, dice, on_round)
    radii = safe_radii(arena, trials)
    x, y, radii_mm = (part.astype(float) * arena.unit_mm for part in (trials.x, trials.y, radii))
    poses = np.stack([x, y, trials.angle, radii_mm], axis=-1).tolist()
    return [
        tuple(_placement(batch.outlines[s], *pose) for s, pose in zip(card, places, strict=True))
        if smallest >= arena.least_radius
        else None
        for card, places, smallest in zip(symbols, poses, radii.min(axis=1), strict=True)
    ]


def _placement(outline: Outline, x: float, y: float, angle: float, radius: float) -> Placement:
    centre = complex(x, y) + complex(*outline.box_centre) * radius * complex(
        math.cos(angle), math.sin(angle)
    )
    return Placement(
        x=round(centre.real, 4),
        y=round(centre.imag, 4),
        size=round(outline.box_side * radius, 4),
        angle=round(math.remainder(math.degrees(angle), 360), 4) + 0.0,
        diameter=round(2 * radius, 4),
    )

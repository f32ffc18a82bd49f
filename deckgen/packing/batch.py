"""A deck becomes batches of equally full cards, and a batch becomes its cards' placements."""

from __future__ import annotations

import cmath
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from deckgen.packing.arena import Arena
from deckgen.packing.guarantee import safe_radii
from deckgen.packing.model import LayoutOptions, Placement
from deckgen.packing.outline import Outline
from deckgen.packing.search import search
from deckgen.packing.shapes import CardShape, Disc
from deckgen.packing.sizes import Ranks
from deckgen.packing.tuning import EFFORTS, SECOND_TRY, Effort

SYMBOLS_A_BATCH = 480  # enough to hide numpy's cost a call, few enough to stay in the cache

Card = tuple[Placement, ...]
Tick = Callable[[], None]


@dataclass(frozen=True)
class Batch:
    """Cards by their number in the deck, with the outline and size rank of each symbol."""

    numbers: tuple[int, ...]
    outlines: tuple[tuple[Outline, ...], ...]
    ranks: tuple[Ranks, ...]
    shape: CardShape
    options: LayoutOptions
    reserved: tuple[Disc, ...]

    def select(self, rows: Iterable[int]) -> Batch:
        rows = list(rows)
        return replace(
            self,
            numbers=tuple(self.numbers[row] for row in rows),
            outlines=tuple(self.outlines[row] for row in rows),
            ranks=tuple(self.ranks[row] for row in rows),
        )

    def split(self, workers: int = 1) -> list[Batch]:
        """Batches of equally full cards, in the same order, that share out evenly."""
        batches = []
        for count in sorted(set(map(len, self.outlines)), reverse=True):
            rows = [row for row, card in enumerate(self.outlines) if len(card) == count]
            parts = math.ceil(len(rows) * count / SYMBOLS_A_BATCH / workers) * workers
            batches += [self.select(part) for part in np.array_split(rows, min(parts, len(rows)))]
        return batches


def pack_batch(batch: Batch, on_round: Tick) -> list[Card]:
    """Each card's placements, which are empty where its symbols do not fit."""
    cards = _attempt(batch, EFFORTS[batch.options.effort], on_round)
    failed = [row for row, card in enumerate(cards) if not card]
    if failed:
        for row, card in zip(failed, pack_evenly(batch.select(failed)), strict=True):
            cards[row] = card if smallest(card) >= (batch.options.min_size or 0) else ()
    if rescued := [row for row in failed if cards[row]]:
        for row, card in zip(rescued, _attempt(batch.select(rescued), SECOND_TRY), strict=True):
            cards[row] = card or cards[row]
    return cards


def pack_evenly(batch: Batch) -> list[Card]:
    """The last resort: symbols all of one size, as large as they will go.

    It is the same whatever the effort, ratio and smallest size, so it can vouch for a card size.
    """
    options = replace(batch.options, size_ratio=1, min_size=None)
    return _attempt(replace(batch, options=options), SECOND_TRY)


def smallest(card: Card) -> float:
    return min((placement.diameter for placement in card), default=0)


def _attempt(batch: Batch, effort: Effort, on_round: Tick = lambda: None) -> list[Card]:
    used = dict.fromkeys(outline for card in batch.outlines for outline in card)
    index = {outline: place for place, outline in enumerate(used)}
    symbols = np.array([[index[outline] for outline in card] for card in batch.outlines])
    arena = Arena(list(used), batch.shape, batch.options, batch.reserved, symbols.shape[1])
    seed = batch.options.seed % 2**64
    dice = [np.random.default_rng([seed, number]) for number in batch.numbers]

    ranks = Ranks(*np.stack(batch.ranks, axis=1))
    trials = search(arena, symbols, ranks, effort, dice, on_round)
    radii = safe_radii(arena, trials)
    x, y, radii = (part.astype(float) * arena.unit_mm for part in (trials.x, trials.y, radii))
    poses = np.stack([x, y, trials.angle, radii], axis=-1).tolist()
    return [
        tuple(map(_placement, outlines, card)) if fits else ()
        for outlines, card, fits in zip(batch.outlines, poses, radii.all(axis=1), strict=True)
    ]


def _placement(outline: Outline, pose: Sequence[float]) -> Placement:
    x, y, angle, radius = pose
    centre = complex(x, y) + complex(*outline.box_centre) * cmath.rect(radius, angle)
    return Placement(
        x=round(centre.real, 4),
        y=round(centre.imag, 4),
        size=round(outline.box_side * radius, 4),
        angle=round(math.remainder(math.degrees(angle), 360), 4) + 0.0,  # never -0.0
        diameter=round(2 * radius, 4),
    )

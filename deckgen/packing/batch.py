"""Groups equally full cards into batches, and lays out one batch."""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

import numpy as np

from deckgen.packing.arena import SMALLEST_MM, Arena
from deckgen.packing.discs import Discs, equal_discs
from deckgen.packing.geometry import lengths
from deckgen.packing.guarantee import SPARE_MM, safe_radii
from deckgen.packing.model import LayoutOptions, OwnLayout, Placement
from deckgen.packing.obstacle import Obstacle
from deckgen.packing.outline import Outline
from deckgen.packing.search import search
from deckgen.packing.shapes import CardShape, Reserved
from deckgen.packing.sizes import Ranks
from deckgen.packing.tuning import AIRY_HAND, AIRY_SEARCHES, EFFORTS, SECOND_TRY, Effort
from deckgen.packing.turns import Turns
from deckgen.workers import Tick

SYMBOLS_A_BATCH = 480  # enough to hide numpy's cost a call, few enough to stay in the cache

Card = tuple[Placement, ...]


@dataclass(frozen=True)
class Batch:
    """Cards by their number in the deck, with the outline, size rank and angles of each symbol."""

    numbers: tuple[int, ...]
    outlines: tuple[tuple[Outline, ...], ...]
    ranks: tuple[Ranks, ...]
    turns: tuple[Turns, ...]
    shape: CardShape
    options: LayoutOptions
    reserved: Reserved
    own_seed: int | None = None

    def select(self, rows: Iterable[int]) -> Batch:
        rows = list(rows)
        return replace(
            self,
            numbers=tuple(self.numbers[row] for row in rows),
            outlines=tuple(self.outlines[row] for row in rows),
            ranks=tuple(self.ranks[row] for row in rows),
            turns=tuple(self.turns[row] for row in rows),
        )

    def alone(self, row: int, own: OwnLayout) -> Batch:
        """One card's unpinned symbols, with its pinned ones in their way."""
        outlines, reserved = self.outlines[row], self.reserved
        free = [column for column in range(len(outlines)) if column not in own.pins]
        if own.pins and free:
            obstacle = reserved.obstacle or Obstacle.blank(self.shape.width, self.shape.height)
            pinned = (outlines[column].polygon_at(place) for column, place in own.pins.items())
            reserved = replace(reserved, obstacle=obstacle.with_polygons(pinned))
        return replace(
            self.select([row]),
            outlines=(tuple(outlines[column] for column in free),),
            ranks=(Ranks(*(part[free] for part in self.ranks[row])),),
            turns=(Turns(*(part[free] for part in self.turns[row])),),
            reserved=reserved,
            own_seed=own.seed,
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
    discs = _discs_for_wide_gaps(batch)
    if discs and 4 * discs.radius < batch.options.gap:
        return _pack_evenly_or_fail(batch)
    cards = _attempt(batch, EFFORTS[batch.options.effort], on_round)
    failed = [row for row, card in enumerate(cards) if not card]
    if failed:
        for row, card in zip(failed, _pack_evenly_or_fail(batch.select(failed)), strict=True):
            cards[row] = card
    if rescued := [row for row in failed if cards[row]]:
        for row, card in zip(rescued, _attempt(batch.select(rescued), SECOND_TRY), strict=True):
            cards[row] = card or cards[row]
    return cards


def _pack_evenly_or_fail(batch: Batch) -> list[Card]:
    least = batch.options.min_size or 0
    return [card if smallest(card) >= least else () for card in pack_evenly(batch)]


def pack_evenly(batch: Batch) -> list[Card]:
    """The last resort: symbols all of one size, as large as they will go.

    It is the same whatever the effort, ratio and smallest size, so it can vouch for a card size.
    """
    if discs := _discs_for_wide_gaps(batch):
        return _on_discs(batch, discs)
    options = replace(batch.options, size_ratio=1, min_size=None)
    cards = _attempt(replace(batch, options=options), SECOND_TRY)
    if batch.reserved.obstacle and not all(cards):  # discs cannot get caught on it
        spare = _on_discs(batch, _discs(batch))
        return [card or other for card, other in zip(cards, spare, strict=True)]
    return cards


def _discs(batch: Batch) -> Discs:
    count, options = len(batch.outlines[0]), batch.options
    return equal_discs(count, batch.shape, options.gap, options.margin, batch.reserved)


def _discs_for_wide_gaps(batch: Batch) -> Discs | None:
    """Places for a card's symbols, if the gap is wider than they are."""
    count, shape, options = len(batch.outlines[0]), batch.shape, batch.options
    if count * (3 * options.gap) ** 2 < shape.area_within(options.margin):
        return None  # far from it, so there is no need to find out
    discs = _discs(batch)
    return discs if 2 * discs.radius < options.gap else None


def _on_discs(batch: Batch, discs: Discs) -> list[Card]:
    return [_card_on_discs(*card, discs) for card in zip(batch.outlines, batch.turns, strict=True)]


def _card_on_discs(outlines: Sequence[Outline], turns: Turns, discs: Discs) -> Card:
    """Each outline lies within its disc, and the discs were measured, so every rule holds."""
    reach = max(float(lengths(outline.polygon).max()) for outline in outlines)
    radius = (discs.radius - SPARE_MM) / reach
    if 2 * radius < SMALLEST_MM:
        return ()
    angles = ((turns.first + turns.last) / 2).tolist()
    return tuple(
        _placement(outline, (centre.real, centre.imag, angle, radius))
        for outline, centre, angle in zip(outlines, discs.centres.tolist(), angles, strict=True)
    )


def smallest(card: Card) -> float:
    return min((placement.diameter for placement in card), default=0)


def _attempt(batch: Batch, effort: Effort, on_round: Tick = lambda: None) -> list[Card]:
    """The fullest of each card's searches."""
    searches = [_searches_for(card) for card in batch.outlines]
    rows = batch.select(np.repeat(range(len(searches)), searches))
    found = iter(_search(rows, [n for count in searches for n in range(count)], effort, on_round))
    return [
        max(islice(found, count), key=partial(_ink, outlines))
        for outlines, count in zip(batch.outlines, searches, strict=True)
    ]


def _searches_for(outlines: Sequence[Outline]) -> int:
    """A hand of airy pictures makes the barest card. Words and line art are bare on every card."""
    least, most = AIRY_HAND
    inked = sum(outline.ink_area / outline.area for outline in outlines) / len(outlines)
    has_writing = any(math.isfinite(outline.letter_height) for outline in outlines)
    return AIRY_SEARCHES if least < inked < most and not has_writing else 1


def _ink(outlines: Sequence[Outline], card: Card) -> float:
    return sum(o.ink_area * place.diameter**2 for o, place in zip(outlines, card, strict=False))


def _search(batch: Batch, repeats: Sequence[int], effort: Effort, on_round: Tick) -> list[Card]:
    used = dict.fromkeys(outline for card in batch.outlines for outline in card)
    index = {outline: place for place, outline in enumerate(used)}
    symbols = np.array([[index[outline] for outline in card] for card in batch.outlines])
    arena = Arena(list(used), batch.shape, batch.options, batch.reserved, symbols.shape[1])
    seed = batch.options.seed % 2**64
    own = [] if batch.own_seed is None else [1, batch.own_seed % 2**64]
    rows = zip(batch.numbers, repeats, strict=True)
    dice = [np.random.default_rng([seed, number, repeat, *own]) for number, repeat in rows]

    ranks = Ranks(*np.stack(batch.ranks, axis=1))
    turns = Turns(*np.stack(batch.turns, axis=1))
    trials = search(arena, symbols, ranks, turns, effort, dice, on_round)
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

"""Groups equally full cards into batches, and lays out one batch."""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

import numpy as np

from deckgen.packing.arena import SMALLEST_MM, Arena
from deckgen.packing.discs import Discs, equal_discs
from deckgen.packing.geometry import lengths
from deckgen.packing.guarantee import SPARE_MM, safe_radii
from deckgen.packing.hands import Hand
from deckgen.packing.model import LayoutOptions, OwnLayout, Placement
from deckgen.packing.outline import Outline
from deckgen.packing.search import search
from deckgen.packing.space import CardSpace
from deckgen.packing.tuning import AIRY_HAND, AIRY_SEARCHES, EFFORTS, SECOND_TRY, Effort
from deckgen.workers import Tick

SYMBOLS_A_BATCH = 480  # enough to hide numpy's cost a call, few enough to stay in the cache

Card = tuple[Placement, ...]
Placed = dict[int, Card]  # by number, and without the cards whose symbols do not fit


@dataclass(frozen=True)
class Batch:
    """Cards by their number in the deck."""

    hands: Mapping[int, Hand]
    space: CardSpace
    options: LayoutOptions
    own_seed: int | None = None

    @property
    def per_card(self) -> int:
        return max(map(len, self.hands.values()))

    def select(self, numbers: Iterable[int]) -> Batch:
        return replace(self, hands={number: self.hands[number] for number in numbers})

    def alone(self, number: int, own: OwnLayout) -> Batch:
        """One card's unpinned symbols, with its pinned ones in their way."""
        hand = self.hands[number]
        free = [showing for column, showing in enumerate(hand) if column not in own.pins]
        pinned = [hand[column].outline.polygon_at(place) for column, place in own.pins.items()]
        space = self.space.with_polygons(pinned) if free else self.space
        return Batch({number: free}, space, self.options, own.seed)

    def split(self, workers: int = 1) -> list[Batch]:
        """Batches of equally full cards, in the same order, that share out evenly."""
        batches = []
        for count in sorted(set(map(len, self.hands.values())), reverse=True):
            numbers = [number for number, hand in self.hands.items() if len(hand) == count]
            parts = math.ceil(len(numbers) * count / SYMBOLS_A_BATCH / workers) * workers
            shares = np.array_split(numbers, min(parts, len(numbers)))
            batches += [self.select(share.tolist()) for share in shares]
        return batches

    def discs(self) -> Discs:
        return equal_discs(self.per_card, self.space, self.options.gap, self.options.margin)


def pack_batch(batch: Batch, on_round: Tick) -> Placed:
    discs, options = _discs_for_wide_gaps(batch), batch.options
    is_all_gaps = discs and 4 * discs.radius < options.gap
    placed = {} if is_all_gaps else _attempt(batch, EFFORTS[options.effort], on_round)
    if failed := [number for number in batch.hands if number not in placed]:
        evenly, least = pack_evenly(batch.select(failed)), options.min_size or 0
        rescued = {number: card for number, card in evenly.items() if smallest(card) >= least}
        placed |= rescued
        if rescued and not is_all_gaps:
            placed |= _attempt(batch.select(rescued), SECOND_TRY)
    return placed


def pack_evenly(batch: Batch) -> Placed:
    """The last resort: symbols all of one size, as large as they will go.

    It is the same whatever the effort, ratio and smallest size, so it can vouch for a card size.
    """
    if discs := _discs_for_wide_gaps(batch):
        return _on_discs(batch, discs)
    options = replace(batch.options, size_ratio=1, min_size=None)
    placed = _attempt(replace(batch, options=options), SECOND_TRY)
    if batch.space.obstacle and len(placed) < len(batch.hands):  # discs cannot get caught on it
        return _on_discs(batch, batch.discs()) | placed
    return placed


def _discs_for_wide_gaps(batch: Batch) -> Discs | None:
    """Places for a card's symbols, if the gap is wider than they are."""
    options = batch.options
    if batch.per_card * (3 * options.gap) ** 2 < batch.space.shape.area_within(options.margin):
        return None  # far from it, so there is no need to find out
    discs = batch.discs()
    return discs if 2 * discs.radius < options.gap else None


def _on_discs(batch: Batch, discs: Discs) -> Placed:
    """Each outline lies within its disc, and the discs were measured, so every rule holds."""
    placed = {}
    for number, hand in batch.hands.items():
        reach = max(float(lengths(each.outline.polygon).max()) for each in hand)
        radius = (discs.radius - SPARE_MM) / reach
        if 2 * radius >= SMALLEST_MM:
            placed[number] = tuple(
                _placement(s.outline, at.real, at.imag, (s.first_angle + s.last_angle) / 2, radius)
                for s, at in zip(hand, discs.centres.tolist(), strict=True)
            )
    return placed


def smallest(card: Card) -> float:
    return min((placement.diameter for placement in card), default=0)


def _attempt(batch: Batch, effort: Effort, on_round: Tick = lambda: None) -> Placed:
    """The fullest of each card's searches."""
    rows = [(n, repeat) for n, hand in batch.hands.items() for repeat in range(_searches_for(hand))]
    own = [] if batch.own_seed is None else [1, batch.own_seed % 2**64]
    dice = [np.random.default_rng([batch.options.seed % 2**64, *row, *own]) for row in rows]
    hands = [batch.hands[number] for number, _ in rows]
    arena = Arena(hands, batch.space, batch.options)
    trials = search(arena, hands, effort, dice, on_round)
    radii = safe_radii(arena, trials)
    x, y, radii = (part.astype(float) * arena.unit_mm for part in (trials.x, trials.y, radii))
    poses = np.stack([x, y, trials.angle, radii], axis=-1).tolist()
    placed: Placed = {}
    for row in np.flatnonzero(radii.all(axis=1)):
        number, hand = rows[row][0], hands[row]
        card = tuple(_placement(s.outline, *pose) for s, pose in zip(hand, poses[row], strict=True))
        if _ink(hand, card) > _ink(hand, placed.get(number, ())):
            placed[number] = card
    return placed


def _searches_for(hand: Hand) -> int:
    """A hand of airy pictures makes the barest card. Words and line art are bare on every card."""
    least, most = AIRY_HAND
    inked = sum(each.outline.ink_area / each.outline.area for each in hand) / len(hand)
    has_writing = any(math.isfinite(each.outline.letter_height) for each in hand)
    return AIRY_SEARCHES if least < inked < most and not has_writing else 1


def _ink(hand: Hand, card: Card) -> float:
    return sum(s.outline.ink_area * place.diameter**2 for s, place in zip(hand, card, strict=False))


def _placement(outline: Outline, x: float, y: float, angle: float, radius: float) -> Placement:
    centre = complex(x, y) + complex(*outline.box_centre) * cmath.rect(radius, angle)
    return Placement(
        x=round(centre.real, 4),
        y=round(centre.imag, 4),
        size=round(outline.box_side * radius, 4),
        angle=round(math.remainder(math.degrees(angle), 360), 4) + 0.0,  # never -0.0
        diameter=round(2 * radius, 4),
    )

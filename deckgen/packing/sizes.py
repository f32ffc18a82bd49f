"""Gives each symbol a size on each of its cards: large on some, small on others."""

import math
import random
import statistics
from collections import Counter, defaultdict
from collections.abc import Container, Sequence
from typing import NamedTuple

import numpy as np

from deckgen.packing import tuning
from deckgen.packing.geometry import Array

_Group = tuple[str, int, int]


class Ranks(NamedTuple):
    """For each symbol on a card, or on each of several cards."""

    rank: Array  # from 0, the card's smallest, to 1
    extreme: Array  # 1 where the symbol is at its largest in the deck, -1 at its smallest, else 0


def size_ranks(
    cards: Sequence[Sequence[int]], seed: int, large: Container[int] = ()
) -> list[Ranks]:
    """The art plays no part in this, so new art for one symbol leaves other cards alone.

    The `large` symbols are above the others on every card.
    """
    uses = Counter(symbol for card in cards for symbol in card)
    tiers = max(2, min(max(map(len, cards)), statistics.median_low(uses.values())))
    dice = random.Random(seed)
    # A symbol keeps its standing within a tier, so two tiers are never next-door sizes for it.
    standing = {symbol: dice.random() for symbol in sorted(uses)}
    standing |= {symbol: tiers + height for symbol, height in standing.items() if symbol in large}
    places = [(card, symbol) for card, symbols in enumerate(cards) for symbol in symbols]
    dealt = iter(_deal_tiers(places, tiers, dice))
    heights = ([next(dealt) + standing[symbol] for symbol in card] for card in cards)
    ranks = [np.argsort(np.argsort(h, kind="stable")) / max(len(h) - 1, 1) for h in heights]

    showings = defaultdict(list)
    for card, symbols in enumerate(cards):
        for column, symbol in enumerate(symbols):
            showings[symbol].append((ranks[card][column], card, column))
    extremes = [np.zeros(len(card)) for card in cards]
    for own in (own for symbol, own in showings.items() if symbol not in large):
        for way, (_, card, column) in ((-1, min(own)), (1, max(own))):
            extremes[card][column] += way
    return list(map(Ranks, ranks, extremes))


def _deal_tiers(places: list[tuple[int, int]], tiers: int, dice: random.Random) -> list[int]:
    """Give each (card, symbol) a tier, so that every card and every symbol has all tiers evenly.

    This is Kőnig's edge colouring, with each card's and symbol's places split into groups of
    `tiers`: a tier that is free at one end is freed at the other by swapping along a path.
    """
    seen: Counter[tuple[str, int]] = Counter()
    ends: list[list[_Group]] = []
    for card, symbol in places:
        owners = [("card", card), ("symbol", symbol)]
        ends.append([(*owner, seen[owner] // tiers) for owner in owners])
        seen.update(owners)

    tier_of = [0] * len(places)
    holder: defaultdict[_Group, dict[int, int]] = defaultdict(dict)

    def give(place: int, tier: int) -> None:
        tier_of[place] = tier
        for end in ends[place]:
            holder[end][tier] = place

    for place, groups in enumerate(ends):
        on_card, for_symbol = ([t for t in range(tiers) if t not in holder[g]] for g in groups)
        choices = [tier for tier in on_card if tier in for_symbol] or on_card
        wanted, spare = choices[int(dice.random() * len(choices))], for_symbol[0]
        path: list[int] = []
        group, tier = groups[1], wanted
        while tier in holder[group]:
            path.append(holder[group][tier])
            group, tier = ends[path[-1]][1 - len(path) % 2], wanted + spare - tier
        for step in path:
            for end in ends[step]:
                del holder[end][tier_of[step]]
        for step in path:
            give(step, wanted + spare - tier_of[step])
        give(place, wanted)
    return tier_of


def size_bounds(
    ranks: Ranks, areas: Array, inks: Array, legible: Array, size_ratio: float
) -> tuple[Array, Array]:
    """The least and most log size of each symbol, from minus the log of the ratio up to 0.

    A thin symbol is drawn longer than a round one of its rank, and an airy one smaller than a
    solid one, but each is still large on one card and small on another.

    `legible` is the share of the largest size under which its letters would be small. That comes
    first, so a long phrase is large on every card, and the longest is as large as any symbol.
    """
    spread = math.log(size_ratio)
    thinness = -np.log(areas / tuning.THIN_AREA)
    boost = tuning.THIN_BOOST * thinness + tuning.VERY_THIN_BOOST * np.maximum(thinness, 0)
    boost += tuning.AIRY_CUT * np.log(inks / areas)
    small = np.clip((1 - tuning.RANGE) / 2 + boost, 0.1, 0.95 - tuning.RANGE)
    highest = np.where(ranks.extreme < 0, small, 1)
    lowest = np.where(ranks.extreme > 0, small + tuning.RANGE, 0)

    wish = _stretched(ranks.rank * max(spread, math.log(2)) + boost)
    wish = _stretched(np.clip(wish, lowest, highest))
    # Mixed shapes fit better with more give. Like ones would only drift towards one size.
    inner_drift = max(tuning.DRIFT, 1 / wish.shape[1]) + thinness.std(axis=1, keepdims=True)
    give = np.where((wish == 0) | (wish == 1), tuning.END_DRIFT, inner_drift)
    least, most = (spread * (np.clip(wish + way * give, lowest, highest) - 1) for way in (-1, 1))
    legible = legible / np.maximum(legible.max(axis=1, keepdims=True), 1)
    floor = np.log(np.maximum(legible, 0.1))
    return np.maximum(least, floor), np.maximum(most, floor)


def _stretched(rows: Array) -> Array:
    """Each row scaled to run from 0 to 1."""
    rows = rows - rows.min(axis=1, keepdims=True)
    stretched: Array = rows / np.maximum(rows.max(axis=1, keepdims=True), 1e-9)
    return stretched

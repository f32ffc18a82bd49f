"""Gives each symbol a size and a range of angles on each of its cards, different on each.

The art plays no part in sizes, and a symbol with its own limit on turning has its own dice, so
new art for one symbol leaves other cards alone.
"""

import math
import random
import statistics
from collections import Counter, defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass

from deckgen.packing.model import FREE, LayoutOptions
from deckgen.packing.outline import Outline

APART = 1 / 3  # of each sector stays unused, between one showing's angles and the next's

_Group = tuple[str, int, int]


@dataclass
class Showing:
    """One symbol on one card. `vary` fills in all but the first two fields."""

    symbol: int
    outline: Outline
    rank: float = 0  # of its size: from 0, the card's smallest, to 1
    extreme: int = 0  # 1 where the symbol is at its largest in the deck, -1 at its smallest
    first_angle: float = 0  # in radians
    last_angle: float = 0


Hand = Sequence[Showing]


def vary(hands: Sequence[Hand], options: LayoutOptions, large: Container[int] = ()) -> None:
    """The `large` symbols are above the others on every card."""
    by_symbol = defaultdict(list)
    for hand in hands:
        for showing in hand:
            by_symbol[showing.symbol].append(showing)
    _deal_ranks(hands, large, random.Random(options.seed))
    dice = random.Random(f"turns {options.seed}")
    for symbol, showings in by_symbol.items():
        if symbol not in large:
            by_size = sorted(showings, key=lambda showing: showing.rank)
            by_size[0].extreme -= 1
            by_size[-1].extreme += 1
        _deal_angles(showings, options.max_angle, dice)
        for limit in {showing.outline.max_angle for showing in showings}:
            if limit < options.max_angle:
                limited = [showing for showing in showings if showing.outline.max_angle == limit]
                _deal_angles(limited, limit, random.Random(f"turns {options.seed} {symbol}"))


def _deal_angles(showings: Sequence[Showing], max_angle: float, dice: random.Random) -> None:
    if max_angle >= FREE:
        start, sector = dice.random() * math.tau, math.tau / len(showings)
    else:
        start = -math.radians(max_angle) * 0.999  # so that rounding cannot pass the limit
        sector = -2 * start / (len(showings) - APART)
    for step, showing in enumerate(sorted(showings, key=lambda _: dice.random())):
        showing.first_angle = start + step * sector
        showing.last_angle = start + (step + 1 - APART) * sector


def _deal_ranks(hands: Sequence[Hand], large: Container[int], dice: random.Random) -> None:
    places = [(card, showing.symbol) for card, hand in enumerate(hands) for showing in hand]
    uses = Counter(symbol for _, symbol in places)
    tiers = max(2, min(max(map(len, hands)), statistics.median_low(uses.values())))
    # A symbol keeps its standing within a tier, so two tiers are never next-door sizes for it.
    standing = {symbol: dice.random() + tiers * (symbol in large) for symbol in sorted(uses)}
    dealt = iter(_deal_tiers(places, tiers, dice))
    for hand in hands:
        heights = [next(dealt) + standing[showing.symbol] for showing in hand]
        for place, column in enumerate(sorted(range(len(hand)), key=heights.__getitem__)):
            hand[column].rank = place / max(len(hand) - 1, 1)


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

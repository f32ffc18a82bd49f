"""Shares a deck's cards among even piles, so that each symbol is in as many of them as can be.

The search counts steps and has its own dice: a change to it would move cards between piles.
"""

import functools

from deckgen.design.stable import StableRandom
from deckgen.design.verifier import Cards

_MOST_SWAPS_WEIGHED = 150_000
_RESTING_STEPS = 3


@functools.lru_cache(maxsize=16)
def deal_piles(cards: Cards, count: int) -> tuple[int, ...]:
    """Each card's pile. Cards are swapped, to give one symbol at a time a pile that it lacks."""
    piles = [index % count for index in range(len(cards))]
    homes: dict[int, list[int]] = {}
    for index, card in enumerate(cards):
        for symbol in card:
            homes.setdefault(symbol, []).append(index)
    tally = {s: [sum(piles[i] == p for i in own) for p in range(count)] for s, own in homes.items()}
    hands = list(map(frozenset, cards))

    def loss(card: int, other: int) -> int:
        """How many more gaps there are once `card` has taken the place of `other`."""
        here, there = piles[card], piles[other]
        return sum(
            (tally[s][here] == 1) - (tally[s][there] == 0) for s in hands[card] - hands[other]
        )

    dice, moved = StableRandom(count), [-_RESTING_STEPS] * len(cards)
    best, fewest, weighed, step = tuple(piles), len(homes) * count, 0, 0
    while weighed < _MOST_SWAPS_WEIGHED:
        gaps = [(s, p) for s, row in tally.items() for p in range(count) if not row[p]]
        if len(gaps) < fewest:
            best, fewest = tuple(piles), len(gaps)
        if not (mendable := [(s, p) for s, p in gaps if max(tally[s]) > 1]):
            break
        symbol, pile = mendable[dice.below(len(mendable))]
        swaps = [
            (step - max(moved[a], moved[b]) < _RESTING_STEPS, loss(a, b) + loss(b, a), a, b)
            for a in homes[symbol]
            if tally[symbol][piles[a]] > 1
            for b in range(len(cards))
            if piles[b] == pile
        ]
        least = min(swaps)[:2]
        *_, one, other = swaps[dice.pick([i for i, swap in enumerate(swaps) if swap[:2] == least])]
        for index, to in ((one, pile), (other, piles[one])):
            for held in cards[index]:
                tally[held][piles[index]] -= 1
                tally[held][to] += 1
            piles[index], moved[index] = to, step
        weighed, step = weighed + len(swaps) + len(gaps), step + 1
    return best

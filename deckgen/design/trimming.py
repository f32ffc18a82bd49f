"""Cuts a deck down to fewer cards, keeping its symbols as evenly used as it can.

The variance of symbol use is the same for every choice of cards, because the rule fixes it. What
can differ is the gap between the most and the least used symbol, so that is what is made small.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations
from math import comb
from operator import itemgetter

from deckgen.design.advice import entry_offer
from deckgen.design.catalogue import with_rule
from deckgen.design.stable import StableRandom
from deckgen.design.verifier import Cards, Design
from deckgen.errors import DeckgenError, Problem
from deckgen.messages import counted, option, worded

# Changing any of these would change people's decks.
_MOST_TO_TRY_ALL = 5_000
_WORK = 3_000_000  # Symbols looked at, over the whole search.
_MOST_SWAPS = 3_000
_LONGEST_REST = 4


def keep_cards(design: Design, count: int | None, symbols: int | None = None) -> Design:
    """`count` of the design's cards, with symbol use as even as can be found."""
    if count is None or count == len(design.cards):
        return design
    if count > len(design.cards):
        raise _more_cards_than_there_are(design, count, symbols)
    kept = _playable(design.cards, count)
    if not kept:
        fewest = next(n for n in range(count, len(design.cards) + 1) if _playable(design.cards, n))
        what = f"with only {counted(count, 'card')}, one symbol would be on every card"
        raise DeckgenError(Problem(what, f"Keep at least {fewest} cards.", key="design.cards"))
    used = sorted(set().union(*kept))
    number = {symbol: index for index, symbol in enumerate(used)}
    cards = tuple(tuple(number[symbol] for symbol in card) for card in kept)
    names = design.symbol_names and tuple(design.symbol_names[symbol] for symbol in used)
    return replace(design, cards=cards, symbol_names=names)


def _more_cards_than_there_are(design: Design, count: int, symbols: int | None) -> DeckgenError:
    what = f"this deck has only {len(design.cards)} cards, so it cannot keep {count:,}"
    cure = worded("Use {} or fewer.", option("cards", len(design.cards)))
    bigger = [entry for entry in with_rule(design.flip, design.shared) if entry.cards >= count]
    if bigger and design.symbol_names is None:
        offer = min(bigger, key=lambda entry: (entry.per_card, -entry.cards))
        problem = Problem(what, cure + " Or start from a bigger deck:", key="design.cards")
        return DeckgenError(problem.offering(entry_offer(offer, symbols)))
    return DeckgenError(Problem(what, cure, key="design.cards"))


def _playable(cards: Cards, count: int) -> Cards:
    """The most even `count` cards; none, if they would all have one symbol."""
    kept = tuple(cards[index] for index in _even_subset(cards, count))
    return () if set(kept[0]).intersection(*kept) else kept


def _even_subset(cards: Cards, count: int) -> list[int]:
    """Which `count` cards to keep, in their order in the deck."""
    symbols = 1 + max(map(max, cards))
    if comb(len(cards), count) <= _MOST_TO_TRY_ALL:
        every = combinations(range(len(cards)), count)
        tried = ((list(kept), _uses(cards, kept, symbols)) for kept in every)
    elif 2 * count > len(cards) and len(set(_uses(cards, range(len(cards)), symbols))) == 1:
        # Where the whole deck is even, the cards kept are exactly as even as those dropped.
        return sorted(set(range(len(cards))) - set(_even_subset(cards, len(cards) - count)))
    else:
        # A plane's first cards are its most even ones, whether kept or dropped.
        starts = range(count), range(len(cards) - count, len(cards))
        tried = (step for start in starts for step in _swaps(cards, list(start), symbols))
    return sorted(min(tried, key=lambda step: _unevenness(step[1], count))[0])


def _uses(cards: Cards, kept: Iterable[int], symbols: int) -> list[int]:
    uses = [0] * symbols
    for index in kept:
        for symbol in cards[index]:
            uses[symbol] += 1
    return uses


def _unevenness(uses: list[int], count: int) -> tuple[bool, int, int]:
    most, least = max(uses), min(uses)
    return most == count, most - least, uses.count(most) + uses.count(least)


def _swaps(cards: Cards, kept: list[int], symbols: int) -> Iterator[tuple[list[int], list[int]]]:
    """A tabu search: swap the kept card that does most harm for the one that does most good."""
    random = StableRandom(len(kept))
    uses = _uses(cards, kept, symbols)
    total = sum(uses)
    harm = [(use * symbols - total) ** 6 for use in range(max(len(kept), max(uses)) + 2)]
    rise = [harm[use + 1] - harm[use] for use in range(len(harm) - 1)]
    fall = [0] + [-step for step in rise]
    # The spare place, always 0, lets a one-symbol card's getter return a tuple too.
    getters = [itemgetter(*card, symbols) for card in cards]
    dropped = sorted(set(range(len(cards))) - set(kept))
    resting_until = [0] * len(cards)

    def move(source: list[int], target: list[int], change: int, step: int) -> None:
        table = rise if change > 0 else fall
        effects = [*(table[use] for use in uses), 0]
        free = [index for index in source if resting_until[index] <= step] or source
        costs = [sum(getters[index](effects)) for index in free]
        lowest = min(costs)
        cheapest = [card for card, cost in zip(free, costs, strict=True) if cost == lowest]
        index = random.pick(cheapest)
        source.remove(index)
        target.append(index)
        resting_until[index] = step + 1 + random.below(_LONGEST_REST)
        for symbol in cards[index]:
            uses[symbol] += change

    for step in range(min(_MOST_SWAPS, _WORK // (2 * sum(map(len, cards))) + 1)):
        yield kept[:], uses[:]
        move(kept, dropped, -1, step)
        move(dropped, kept, 1, step)

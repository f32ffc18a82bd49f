"""Finds the deck with the most cards that a number of symbols allows.

Any subset of a deck keeps its rule. So cards are dropped from each catalogue deck, one at a time,
always one that carries the rarest symbol. At each step the symbols that can no longer be part of a
match are discarded, and short cards are padded with symbols that never match.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from math import comb, isqrt

from deckgen.design.catalogue import AUTO, CATALOGUE, Entry, best, rank, with_rule
from deckgen.design.families.blocks import Blocks
from deckgen.design.families.triples import pairs_and_triples, triples_needed
from deckgen.design.stable import StableRandom

MOST_PER_CARD = 30

# Changing any of these would change people's decks.
_TRIES = 24
_BIG_DECK = 100
_TRIES_ON_BIG_DECKS = 2
_FULLEST_CARD = 12
_SPARE_PER_CARD = 2  # A pairs deck with fuller cards than this must lose too many to be of use.


@dataclass(frozen=True)
class _Remnant:
    """What is left of a catalogue deck, counting only the symbols that can still match."""

    entry: Entry
    kept: tuple[int, ...]
    symbols: int
    places: int
    fullest: int
    emptiest: int

    def padded(self, per_card: int) -> Entry:
        entry, cards = self.entry, len(self.kept)
        # A symbol on fewer than `flip` cards never matches, so one can pad `flip` - 1 of them.
        gaps = cards * per_card - self.places
        padding = max(-(-gaps // (entry.flip - 1)), per_card - self.emptiest)
        family = entry.family if (cards, per_card) == (entry.cards, entry.per_card) else AUTO
        figures = entry.flip, entry.shared, cards, self.symbols + padding, per_card
        return Entry(family, *figures, partial(self._blocks, per_card, padding), padding)

    def _blocks(self, per_card: int, padding: int) -> Blocks:
        number = {card: index for index, card in enumerate(self.kept)}
        left = (tuple(number[c] for c in block if c in number) for block in self.entry.blocks())
        blocks = [block for block in left if len(block) >= self.entry.flip]
        sizes = Counter(card for block in blocks for card in block)
        for _ in range(padding):
            short = [card for card in number.values() if sizes[card] < per_card]
            neediest = sorted(short, key=lambda card: sizes[card])[: self.entry.flip - 1]
            blocks.append(tuple(neediest))
            sizes.update(neediest)
        return blocks


def comfortable_per_card(flip: int) -> int:
    """Where `auto` stops when it is free to choose: fuller cards make a slower game."""
    return {2: 8, 3: 14}.get(flip, 30)


def card_sizes(flip: int, shared: int, per_card: int | None = None) -> range:
    """The card sizes that `auto` chooses among. Two symbols a card is no game, unless asked for."""
    if per_card is not None:
        return range(per_card, per_card + 1)
    fewest = max(3, flip + shared - 1)
    return range(fewest, max(fewest, comfortable_per_card(flip)) + 1)


def best_fit(flip: int, shared: int, per_card: int | None, symbols: int | None) -> Entry | None:
    """The most cards within `symbols`, then the fewest symbols."""
    sizes = card_sizes(flip, shared, per_card)
    if plane := whole_plane(flip, shared, sizes[-1], symbols):
        return plane
    return best(fit for fit in fits(flip, shared, sizes) if fit.is_within(symbols))


def fit_using(flip: int, shared: int, per_card: int | None, least: int, most: int) -> Entry | None:
    """The best deck of `least` to `most` symbols. A symbol that never matches costs it a card.

    There is none if over half of the symbols would never match.
    """
    sizes = card_sizes(flip, shared, per_card)
    usual = best_fit(flip, shared, per_card, most)
    if usual and usual.symbols >= least:
        return usual
    if per_card is None:  # A plane of n symbols has about the root of n on a card.
        sizes = range(sizes.start, max(sizes.stop, min(isqrt(least) + 3, _FULLEST_CARD + 1)))
    found = (fit for size in sizes for fit in _candidates(flip, shared, size))
    fitting = (f for f in found if least <= f.symbols <= most and 2 * f.padding <= f.symbols)
    return min(fitting, key=lambda fit: (fit.padding - fit.cards, fit.padding), default=None)


def whole_plane(flip: int, shared: int, per_card: int, symbols: int | None) -> Entry | None:
    """No deck of pairs with cards this full, or less so, has more cards; that saves the search."""
    decks = with_rule(flip, shared, CATALOGUE)
    return best((e for e in decks if e.family == "plane" and e.is_within(symbols)), per_card)


def fits(flip: int, shared: int, per_card: range) -> list[Entry]:
    """For each card size and number of cards, the deck that needs the fewest symbols."""
    return [fit for size in per_card for fit in _cheapest(flip, shared, size)]


@cache
def _cheapest(flip: int, shared: int, per_card: int) -> list[Entry]:
    by_cards: dict[int, Entry] = {}
    for fit in _candidates(flip, shared, per_card):
        by_cards[fit.cards] = min(by_cards.get(fit.cards, fit), fit, key=rank)
    return list(by_cards.values())


def _candidates(flip: int, shared: int, per_card: int) -> Iterator[Entry]:
    pairs = (flip, shared) == (2, 1)
    for entry in with_rule(flip, shared):
        if not pairs or entry.per_card <= per_card + _SPARE_PER_CARD:
            yield from (r.padded(per_card) for r in _remnants(entry) if r.fullest <= per_card)
    if pairs and per_card > 1:
        yield from (remnant.padded(per_card) for remnant in _merged_pairs(per_card))


def _merged_pairs(per_card: int) -> Iterator[_Remnant]:
    """Where cards are few for their size, these beat anything cut from a plane."""
    for cards in range(per_card + 2, 2 * per_card + 2):
        if triples := triples_needed(cards, per_card):
            symbols = comb(cards, 2) - 2 * triples
            places = cards * (cards - 1) - 3 * triples
            build = partial(pairs_and_triples, cards, triples)
            entry = Entry(AUTO, 2, 1, cards, symbols, per_card, build)
            yield _Remnant(entry, tuple(range(cards)), symbols, places, per_card, places // cards)


@cache
def _remnants(entry: Entry) -> list[_Remnant]:
    tries = _TRIES if entry.cards < _BIG_DECK else _TRIES_ON_BIG_DECKS
    if entry.family == "affine" or entry not in CATALOGUE:
        tries = 1  # A plane's own remnants pass through the one; the other's are all alike.
    found: dict[tuple[int, ...], _Remnant] = {}
    for seed in range(tries):
        for left in _drop_cards(entry, StableRandom(seed), thorough=seed % 4 < 3):
            figures = len(left.kept), left.symbols, left.places, left.fullest, left.emptiest
            found.setdefault(figures, left)
    return list(found.values())


def _drop_cards(entry: Entry, random: StableRandom, thorough: bool) -> Iterator[_Remnant]:
    """If `thorough`, a symbol that can no longer match is still chased off its last cards."""
    cards, flip = entry.symbols_by_card, entry.flip
    holders: dict[int, list[int]] = {}
    for index, card in enumerate(cards):
        for symbol in card:
            holders.setdefault(symbol, []).append(index)
    matching = {index: len(card) for index, card in enumerate(cards)}
    symbols = len(holders)
    while len(matching) > flip:
        uses = list(map(len, holders.values()))
        if max(uses) == len(matching):
            return  # One symbol is on every card, and will stay so.
        counts = matching.values()
        yield _Remnant(entry, tuple(matching), symbols, sum(counts), max(counts), min(counts))
        rarest = min(uses)
        symbol = random.pick([symbol for symbol, on in holders.items() if len(on) == rarest])
        dropped = random.pick(holders[symbol])
        del matching[dropped]
        for symbol in filter(holders.__contains__, cards[dropped]):
            left = holders[symbol]
            left.remove(dropped)
            if len(left) == flip - 1:
                symbols -= 1
                for index in left:
                    matching[index] -= 1
            if len(left) < (1 if thorough else flip):
                del holders[symbol]

"""Finds the deck with the most cards that a number of symbols allows.

Any subset of a deck keeps its rule. So cards are dropped from each catalogue deck, one at a time,
always one that carries the rarest symbol. At each step the symbols that can no longer be part of a
match are discarded, and short cards are padded with symbols that never match.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from math import comb, isqrt

from deckgen.design import wording
from deckgen.design.catalogue import CATALOGUE, Entry, cards_of, with_rule
from deckgen.design.families.triples import pairs_and_triples, triples_needed
from deckgen.design.stable import StableRandom

AUTO = "auto"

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


@dataclass(frozen=True)
class Fit:
    """A remnant padded to `per_card`."""

    remnant: _Remnant
    per_card: int
    padding: int

    @property
    def flip(self) -> int:
        return self.remnant.entry.flip

    @property
    def shared(self) -> int:
        return self.remnant.entry.shared

    @property
    def cards(self) -> int:
        return len(self.remnant.kept)

    @property
    def symbols(self) -> int:
        return self.remnant.symbols + self.padding

    @property
    def name(self) -> str:
        """The catalogue's name for it, if it is a whole catalogue deck."""
        entry = self.remnant.entry
        whole = (self.cards, self.per_card) == (entry.cards, entry.per_card)
        return entry.name if whole and entry.family != AUTO else AUTO

    @property
    def size(self) -> str:
        return wording.size(self.cards, self.symbols, self.per_card)

    def build(self) -> tuple[tuple[int, ...], ...]:
        """The cards, with the padding numbered last."""
        entry = self.remnant.entry
        cards = [cards_of(entry)[index] for index in self.remnant.kept]
        uses = [0] * entry.symbols
        for card in cards:
            for symbol in card:
                uses[symbol] += 1
        matching = [symbol for symbol, count in enumerate(uses) if count >= entry.flip]
        number = {symbol: index for index, symbol in enumerate(matching)}
        built = [[number[symbol] for symbol in card if symbol in number] for card in cards]
        for symbol in range(len(matching), self.symbols):
            short = sorted((card for card in built if len(card) < self.per_card), key=len)
            for neediest in short[: entry.flip - 1]:
                neediest.append(symbol)
        return tuple(map(tuple, built))


def comfortable_per_card(flip: int) -> int:
    """Where `auto` stops when it is free to choose: fuller cards make a slower game."""
    return {2: 8, 3: 14}.get(flip, 30)


def card_sizes(flip: int, shared: int, per_card: int | None = None) -> range:
    """The card sizes that `auto` chooses among. Two symbols a card is no game, unless asked for."""
    if per_card is not None:
        return range(per_card, per_card + 1)
    fewest = max(3, flip + shared - 1)
    return range(fewest, max(fewest, comfortable_per_card(flip)) + 1)


def best_fit(flip: int, shared: int, per_card: range, symbols: int | None) -> Fit | None:
    """The most cards within `symbols`, then the fewest symbols."""
    if per_card and (plane := whole_plane(flip, shared, per_card[-1], symbols)):
        return plane
    within = (
        fit for fit in fits(flip, shared, per_card) if symbols is None or fit.symbols <= symbols
    )
    return min(within, key=lambda fit: (-fit.cards, _cost(fit)), default=None)


def fit_using(flip: int, shared: int, per_card: int | None, least: int, most: int) -> Fit | None:
    """The best deck of `least` to `most` symbols. A symbol that never matches costs it a card.

    There is none if over half of the symbols would never match.
    """
    sizes = card_sizes(flip, shared, per_card)
    usual = best_fit(flip, shared, sizes, most)
    if usual and usual.symbols >= least:
        return usual
    if per_card is None:  # A plane of n symbols has about the root of n on a card.
        sizes = range(sizes.start, max(sizes.stop, min(isqrt(least) + 3, _FULLEST_CARD + 1)))
    found = (
        Fit(remnant, size, _padding(remnant, size))
        for size in sizes
        for remnant in _candidates(flip, shared, size)
        if remnant.fullest <= size
    )
    fitting = (f for f in found if least <= f.symbols <= most and 2 * f.padding <= f.symbols)
    return min(fitting, key=lambda fit: (fit.padding - fit.cards, fit.padding), default=None)


def whole_plane(flip: int, shared: int, per_card: int, symbols: int | None) -> Fit | None:
    """No deck of pairs with cards this full, or less so, has more cards; that saves the search."""
    for entry in with_rule(flip, shared, CATALOGUE):
        is_within = symbols is None or entry.symbols <= symbols
        if entry.family == "plane" and entry.per_card == per_card and is_within:
            return Fit(next(_drop_cards(entry, StableRandom(0), thorough=True)), per_card, 0)
    return None


def fits(flip: int, shared: int, per_card: range) -> list[Fit]:
    """For each card size and number of cards, the deck that needs the fewest symbols."""
    return [fit for size in per_card for fit in _cheapest(flip, shared, size)]


def _cost(fit: Fit) -> tuple[int, bool, int]:
    return fit.symbols, fit.name == AUTO, fit.padding


@cache
def _cheapest(flip: int, shared: int, per_card: int) -> list[Fit]:
    by_cards: dict[int, Fit] = {}
    for remnant in _candidates(flip, shared, per_card):
        if remnant.fullest <= per_card:
            fit = Fit(remnant, per_card, _padding(remnant, per_card))
            if fit.cards not in by_cards or _cost(fit) < _cost(by_cards[fit.cards]):
                by_cards[fit.cards] = fit
    return list(by_cards.values())


def _candidates(flip: int, shared: int, per_card: int) -> Iterator[_Remnant]:
    pairs = (flip, shared) == (2, 1)
    for entry in with_rule(flip, shared):
        if not pairs or entry.per_card <= per_card + _SPARE_PER_CARD:
            yield from _remnants(entry)
    if pairs and per_card > 1:
        yield from _merged_pairs(per_card)


def _merged_pairs(per_card: int) -> Iterator[_Remnant]:
    """Where cards are few for their size, these beat anything cut from a plane."""
    for cards in range(per_card + 2, 2 * per_card + 2):
        if triples := triples_needed(cards, per_card):
            symbols = comb(cards, 2) - 2 * triples
            places = cards * (cards - 1) - 3 * triples
            build = partial(pairs_and_triples, cards, triples)
            entry = Entry(AUTO, 2, 1, cards, symbols, per_card, build)
            yield _Remnant(entry, tuple(range(cards)), symbols, places, per_card, places // cards)


def _padding(remnant: _Remnant, per_card: int) -> int:
    # A symbol on fewer than `flip` cards never matches, so one can pad `flip` - 1 of them.
    gaps = len(remnant.kept) * per_card - remnant.places
    return max(-(-gaps // (remnant.entry.flip - 1)), per_card - remnant.emptiest)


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
    cards, flip = cards_of(entry), entry.flip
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

"""Chooses the groups of cards to ask about: no group twice, and the answers spread evenly."""

import functools
import itertools
import random
from collections import Counter
from collections.abc import Callable, Sequence

from deckgen.artwork.sides import Side
from deckgen.artwork.symbol import Symbol
from deckgen.cards.deck import Deck
from deckgen.pages.card_figures import faces_shown, match_of

Group = tuple[int, ...]

_ATTEMPTS = 20


def choose_groups(deck: Deck, count: int, seed: int, sides: Sequence[Side] = ()) -> list[Group]:
    """Up to `count` groups of indices into `deck.cards`, whose match shows the `sides`.

    A symbol with faces is asked about only where it shows different ones, the one being taught
    among them, if it ever does. With piles, the cards come from as many piles as they can.
    """
    chance = random.Random(seed)
    groups = _evenest(deck, count, chance, lambda group: _asks_something(deck, group, sides))
    if not groups and not sides:
        groups = _evenest(deck, count, chance, lambda group: True)
    chance.shuffle(groups)
    return [tuple(chance.sample(group, len(group))) for group in groups]


def _evenest(
    deck: Deck, count: int, chance: random.Random, is_fit: Callable[[Group], bool]
) -> list[Group]:
    @functools.cache
    def candidates(symbol: int) -> dict[Group, list[int]]:
        """The groups that have `symbol` in their match, each with that whole match."""
        homes = [place for place, card in enumerate(deck.cards) if symbol in card.symbols]
        groups = itertools.combinations(homes, deck.design.flip)
        return {
            group: match_of([deck.cards[place] for place in group])
            for group in groups
            if is_fit(group)
        }

    def attempt() -> tuple[int, list[Group]]:
        """Always serves the symbol that has been the answer least, on the cards seen least."""
        symbols = chance.sample(range(len(deck.symbols)), len(deck.symbols))
        symbols.sort(key=lambda symbol: len(deck.symbols[symbol].faces) == 1)
        chosen, asked, seen = list[Group](), Counter[int](), Counter[int]()
        while symbols and len(chosen) < count:
            symbol = min(symbols, key=lambda symbol: asked[symbol])
            costs = [
                (sum(asked[s] for s in match), sum(seen[c] for c in group), chance.random(), group)
                for group, match in candidates(symbol).items()
                if group not in chosen
            ]
            if not costs:
                symbols.remove(symbol)
                continue
            group = min(costs)[-1]
            chosen.append(group)
            asked.update(candidates(symbol)[group])
            seen.update(group)
        unevenness = sum(times**2 for times in asked.values())
        return unevenness, chosen

    # With one symbol a match, the first attempt is already as even as can be.
    attempts = _ATTEMPTS if deck.design.shared > 1 else 1
    return min((attempt() for _ in range(attempts)), key=lambda tried: tried[0])[1]


def can_ask(deck: Deck, symbol: Symbol, sides: Sequence[Side]) -> bool:
    """Where cards are in piles, or `sides` are named, a word is not matched with itself."""
    if sides:
        return None not in deck.sides.pick(symbol.faces, sides)
    return len(symbol.faces) > 1 or not (deck.piles and deck.sides.match.is_same)


def _asks_something(deck: Deck, group: Group, sides: Sequence[Side]) -> bool:
    cards = [deck.cards[place] for place in group]
    if deck.piles and len({card.pile for card in cards}) < min(deck.piles, len(cards)):
        return False
    taught = deck.sides.usual_pair[0]
    for number in match_of(cards):
        symbol, shown = deck.symbols[number], {look.face for look in faces_shown(cards, number)}
        needed = [look for look in symbol.faces if taught in look.sides]
        picked = deck.sides.pick(symbol.faces, sides) if sides else needed
        if not can_ask(deck, symbol, sides) or len(shown) < min(2, len(symbol.faces)):
            return False
        if any(look and look.face not in shown for look in picked):
            return False
    return True

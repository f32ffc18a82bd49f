"""Chooses the groups of cards to ask about: no group twice, and the answers spread evenly."""

import functools
import itertools
import random
from collections import Counter
from collections.abc import Callable

from deckgen.cards.deck import Deck
from deckgen.pages.card_figures import faces_shown, match_of

Group = tuple[int, ...]
# The groups that have a given symbol in their match, each with that whole match.
_Candidates = Callable[[int], dict[Group, list[int]]]

_ATTEMPTS = 20


def choose_groups(deck: Deck, count: int, seed: int) -> list[Group]:
    """Up to `count` groups of indices into `deck.cards`.

    A symbol with faces is asked about only where it shows different ones, if it ever does.
    With piles, the cards come from as many different piles as they can.
    """
    chance = random.Random(seed)
    groups = _evenest(deck, count, chance, True) or _evenest(deck, count, chance, False)
    chance.shuffle(groups)
    return [tuple(chance.sample(group, len(group))) for group in groups]


def _evenest(deck: Deck, count: int, chance: random.Random, varied: bool) -> list[Group]:
    @functools.cache
    def candidates(symbol: int) -> dict[Group, list[int]]:
        homes = [place for place, card in enumerate(deck.cards) if symbol in card.symbols]
        groups = itertools.combinations(homes, deck.design.flip)
        return {
            group: match_of([deck.cards[place] for place in group])
            for group in groups
            if not varied or _faces_differ(deck, group)
        }

    # With one symbol a match, the first attempt is already as even as can be.
    attempts = _ATTEMPTS if deck.design.shared > 1 else 1
    tried = [_pick(deck, count, chance, candidates) for _ in range(attempts)]
    return min(tried, key=lambda result: sum(uses**2 for uses in result[1].values()))[0]


def _faces_differ(deck: Deck, group: Group) -> bool:
    cards = [deck.cards[place] for place in group]
    if deck.piles and len({card.pile for card in cards}) < min(deck.piles, len(cards)):
        return False
    return all(
        len(faces_shown(cards, symbol)) > 1
        for symbol in match_of(cards)
        if len(deck.symbols[symbol].faces) > 1
    )


def _pick(
    deck: Deck, count: int, chance: random.Random, candidates: _Candidates
) -> tuple[list[Group], Counter[int]]:
    """Always serves the symbol that has been the answer least, on the cards seen least."""
    symbols = chance.sample(range(len(deck.symbols)), len(deck.symbols))
    symbols.sort(key=lambda symbol: len(deck.symbols[symbol].faces) == 1)
    chosen: list[Group] = []
    answered: Counter[int] = Counter()
    seen: Counter[int] = Counter()
    while symbols and len(chosen) < count:
        symbol = min(symbols, key=lambda symbol: answered[symbol])
        costs = [
            (sum(answered[s] for s in match), sum(seen[c] for c in group), chance.random(), group)
            for group, match in candidates(symbol).items()
            if group not in chosen
        ]
        if not costs:
            symbols.remove(symbol)
            continue
        group = min(costs)[-1]
        chosen.append(group)
        answered.update(candidates(symbol)[group])
        seen.update(group)
    return chosen, answered

"""Decks for the tests, and a check of the rule that owes nothing to deckgen's own."""

from itertools import combinations

import pytest

from deckgen.design import find_design
from deckgen.errors import DeckgenError

WORDS = (
    *("anchor", "bomb", "cactus", "clock", "café", "dolphin", "eye"),
    *("fire", "ghost", "heart", "igloo", "käse", "ladybird"),
)


def keeps_rule(cards, flip, shared):
    groups = combinations([set(card) for card in cards], flip)
    return all(len(set.intersection(*group)) == shared for group in groups)


def word_deck():
    """The 13-card plane, in words."""
    return [[WORDS[symbol] for symbol in card] for card in find_design("plane-13").cards]


def named_deck(name):
    return [[f"s{symbol}" for symbol in card] for card in find_design(name).cards]


def refusal(function, *args, **kwargs):
    """The one problem that the call raises."""
    with pytest.raises(DeckgenError) as caught:
        function(*args, **kwargs)
    (problem,) = caught.value.problems
    return problem

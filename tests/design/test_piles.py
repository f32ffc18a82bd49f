import itertools
from collections import Counter

import pytest

from deckgen import find_design
from deckgen.design.piles import deal_piles


def gaps(cards, piles, count):
    found = {(symbol, pile) for card, pile in zip(cards, piles, strict=True) for symbol in card}
    return len({symbol for symbol, _ in found}) * count - len(found)


@pytest.mark.parametrize(
    ("name", "count"),
    [("plane-13", 2), ("plane-21", 2), ("plane-21", 3), ("plane-31", 2), ("plane-57", 2)],
)
def test_piles_are_even_and_each_has_every_symbol(name, count):
    cards = find_design(name).cards
    piles = deal_piles(cards, count)
    sizes = Counter(piles)
    assert len(sizes) == count
    assert max(sizes.values()) - min(sizes.values()) <= 1
    assert gaps(cards, piles, count) == 0


@pytest.mark.slow_unless(name="plane-7")
@pytest.mark.parametrize("name", ["plane-7", "affine-9", "twin", "mobee"])
@pytest.mark.parametrize("count", [2, 3])
def test_a_small_deck_lacks_no_more_than_it_must(name, count):
    cards = find_design(name).cards
    sizes = Counter(index % count for index in range(len(cards)))
    every = itertools.product(range(count), repeat=len(cards))
    fewest = min(gaps(cards, piles, count) for piles in every if Counter(piles) == sizes)
    assert gaps(cards, deal_piles(cards, count), count) == fewest


def test_cards_stay_in_their_piles_from_release_to_release():
    assert deal_piles(find_design("plane-13").cards, 2) == (0, 1, 0, 1, 0, 0, 0, 1, 0, 1, 1, 1, 0)

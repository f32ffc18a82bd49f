import itertools

import numpy as np
import pytest

from deckgen.packing import LayoutOptions
from deckgen.packing.hands import Showing, vary
from tests.packing.ink import OUTLINES

PLANE_57 = [[(card + step) % 57 for step in (0, 1, 3, 13, 32, 36, 43, 52)] for card in range(57)]
PAIRS = list(itertools.combinations(range(9), 2))
EACH_ON_TWO = [[n for n, pair in enumerate(PAIRS) if card in pair] for card in range(9)]


def ranks_by_symbol(cards, seed):
    hands = [[Showing(symbol, OUTLINES[0]) for symbol in card] for card in cards]
    vary(hands, LayoutOptions(seed=seed))
    ranks = np.array([[showing.rank for showing in hand] for hand in hands])
    return [ranks[np.array(cards) == symbol] for symbol in np.unique(cards)]


@pytest.mark.parametrize("seed", [1, 2, -3])
def test_in_a_plane_every_symbol_has_every_size_once(seed):
    for ranks in ranks_by_symbol(PLANE_57, seed):
        assert sorted(ranks * 7) == pytest.approx(range(8))


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_symbol_on_two_cards_is_large_on_one_and_small_on_the_other(seed):
    for ranks in ranks_by_symbol(EACH_ON_TWO, seed):
        assert ranks.min() < 0.5 < ranks.max()

import itertools
from collections import Counter

import numpy as np
import pytest

from deckgen.artwork.symbol import Look, Symbol
from deckgen.cards.looks import choose_looks


def plane(order, differences):
    size = order * order + order + 1
    return [[(start + step) % size for step in differences] for start in range(size)]


FANO = plane(2, (0, 1, 3))
DOBBLE = plane(7, (0, 1, 3, 13, 32, 36, 43, 52))


def symbols(count, kinds, colours=1):
    looks = [
        Look("", kind == "word", None, np.ones((1, 1), bool), face=face)
        for face, kind in enumerate(kinds)
        for _ in range(colours)
    ]
    return [Symbol(str(number), tuple(looks)) for number in range(count)]


@pytest.mark.parametrize(
    ("kinds", "differing"), [(["word"] * 2, 16), (["picture", "word", "word"], 21)]
)
def test_as_many_matches_as_possible_differ_and_every_card_is_mixed(kinds, differing):
    chosen = choose_looks(DOBBLE, symbols(57, kinds))
    hands = [dict(zip(*pair, strict=True)) for pair in zip(DOBBLE, chosen, strict=True)]
    pairs = itertools.combinations(hands, 2)
    assert sum(a[s] != b[s] for a, b in pairs for s in a.keys() & b.keys()) == 57 * differing
    assert all(min(map(looks.count, range(len(kinds)))) >= 8 // len(kinds) for looks in chosen)


def test_colours_take_turns_within_a_face():
    chosen = choose_looks(DOBBLE, symbols(57, ["word"] * 2, colours=4))
    uses = Counter(zip(itertools.chain(*DOBBLE), itertools.chain(*chosen), strict=True))
    assert set(uses.values()) == {1}


def test_the_choice_stays_as_older_decks_were_printed():
    assert choose_looks(FANO, symbols(7, ["picture", "word"])) == [
        [0, 1, 1],
        [1, 0, 0],
        [1, 0, 1],
        [1, 0, 0],
        [1, 0, 0],
        [1, 1, 0],
        [0, 1, 0],
    ]

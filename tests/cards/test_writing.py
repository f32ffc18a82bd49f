import itertools

import numpy as np
import pytest
from scipy.spatial import KDTree

from deckgen import find_design
from deckgen.artwork.drawing.lettering import lettering
from deckgen.artwork.symbol import ART_SIZE, Look, Symbol
from deckgen.cards.deal import deal
from deckgen.cards.deck import Deck
from deckgen.cards.ink import ink_points
from deckgen.packing import LayoutOptions
from deckgen.packing.geometry import placed
from deckgen.text import bundled_font
from tests.packing.ink import SHAPES

PHRASES = [
    *("yes", "no", "sorry", "thanks", "hello", "good night", "see you soon", "well done"),
    *("what time is it?", "my name is Sam", "where is the station?", "I am ten years old"),
    "could you say that again more slowly, please?",
]


def written(text):
    word = lettering(text, (bundled_font(bold=True),))
    return Look(text, True, None, word.mask, letter_height=word.letter_height)


def dealt(looks, per_card, **options):
    symbols = [Symbol(look.name, (look,)) for look in looks]
    deck = Deck(find_design(per_card=per_card), tuple(symbols), (), SHAPES["circle"])
    return deal(deck, LayoutOptions(**options))[0].cards


def letters(mark):
    return mark.look.letter_height * mark.placement.size / ART_SIZE


def ink(mark):
    return placed(ink_points(mark.look) * mark.placement.size, mark.placement)


@pytest.fixture(scope="module")
def phrase_cards():
    return dealt(list(map(written, PHRASES)), 4, max_angle=0)


def test_a_long_phrase_is_never_small(phrase_cards):
    assert min(letters(mark) for card in phrase_cards for mark in card.marks) > 3
    for card in phrase_cards:
        sizes = [mark.placement.diameter for mark in card.marks]
        assert max(sizes) <= 2.001 * min(sizes)


def test_phrases_lie_further_apart_than_their_letters_are_high(phrase_cards):
    for card in phrase_cards:
        phrases = [mark for mark in card.marks if " " in mark.look.name]
        for one, other in itertools.combinations(phrases, 2):
            apart = KDTree(ink(one)).query(ink(other))[0].min()
            assert apart > min(letters(one), letters(other))


def test_one_never_lies_over_two_as_a_third_stroke_would():
    heights = {"一": 12, "二": 70, "三": 84, "四": 90, "五": 90, "六": 90, "七": 90}
    looks = [
        Look(sign, True, None, np.ones((height, 96), bool), letter_height=72)
        for sign, height in heights.items()
    ]
    stacked = 0
    for seed in range(8):
        for card in dealt(looks, 3, max_angle=0, effort="draft", seed=seed):
            bars = [mark for mark in card.marks if mark.look.name in "一二三"]
            for one, other in itertools.combinations(bars, 2):
                largest = max(one.placement.size, other.placement.size)
                if abs(one.placement.x - other.placement.x) < largest / 4:
                    stacked += 1
                    # The strokes of 二 are just under half its width apart.
                    assert KDTree(ink(one)).query(ink(other))[0].min() > 0.75 * largest
    assert stacked

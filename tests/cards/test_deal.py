import numpy as np
import pytest

from deckgen import find_design
from deckgen.artwork.symbol import Look, Symbol
from deckgen.cards.deal import deal
from deckgen.cards.deck import Deck
from deckgen.packing import LayoutOptions
from tests.packing.ink import MASKS, SHAPES, least_gap, least_margin

CIRCLE = SHAPES["circle"]
UPRIGHT, TILTING = 5, 7


def dealt(limits, max_angle=180):
    """Each card's symbols with their places, given the largest angle of some symbols' faces."""
    symbols = [
        Symbol(
            name,
            tuple(
                Look(name, False, None, mask, face=face, max_angle=limit)
                for face, limit in enumerate(limits.get(number, [180]))
            ),
        )
        for number, (name, mask) in enumerate(MASKS.items())
    ]
    options = LayoutOptions(effort="draft", max_angle=max_angle)
    deck = Deck(find_design(per_card=4), tuple(symbols), (), CIRCLE)
    return [card.marks for card in deal(deck, options)[0].cards]


@pytest.mark.parametrize("max_angle", [180, 60, 10])
@pytest.mark.slow_unless(max_angle=60)
def test_each_face_obeys_the_smaller_of_its_own_angle_and_the_layouts(max_angle):
    cards = dealt({UPRIGHT: [0], TILTING: [20, 180]}, max_angle)
    for limit in (0, 20, 180):
        angles = [m.placement.angle for card in cards for m in card if m.look.max_angle == limit]
        assert min(limit, max_angle) / 5 <= np.abs(angles).max() <= min(limit, max_angle)
    for card in cards:
        symbols, places = [mark.symbol for mark in card], [mark.placement for mark in card]
        assert least_gap(symbols, places) >= 1.5
        assert least_margin(symbols, places, CIRCLE) >= 3


def test_an_upright_symbol_moves_only_the_cards_that_carry_it():
    for before, after in zip(dealt({}), dealt({UPRIGHT: [0]}), strict=True):
        moved = [mark.placement for mark in before] != [mark.placement for mark in after]
        assert moved == any(mark.symbol == UPRIGHT for mark in before)

from dataclasses import replace

import numpy as np
import pytest

from deckgen.packing import LayoutOptions, Outline, batch, pack_deck, search
from deckgen.packing.hands import Showing, vary
from tests.packing.ink import MASKS, NAMES, OUTLINES, PLANE_13, SHAPES, ink_on_card

CIRCLE = SHAPES["circle"]
DRAFT = LayoutOptions(effort="draft")


@pytest.fixture(scope="module")
def layout():
    return pack_deck(PLANE_13, OUTLINES, CIRCLE, LayoutOptions())


def test_one_card_alone_is_as_in_the_whole_deck(layout):
    alone = pack_deck(PLANE_13, OUTLINES, CIRCLE, LayoutOptions(), only={7})
    assert alone.cards == tuple(card if n == 7 else () for n, card in enumerate(layout.cards))


def test_batching_changes_nothing(layout, monkeypatch):
    monkeypatch.setattr(batch, "SYMBOLS_A_BATCH", 20)
    monkeypatch.setattr(search, "SYMBOLS_AT_ONCE", 70)
    assert pack_deck(PLANE_13, OUTLINES, CIRCLE, LayoutOptions()) == layout


def test_new_art_moves_only_the_cards_that_carry_it(layout):
    outlines = [Outline.from_mask(MASKS["star"][:120]), *OUTLINES[1:]]
    changed = pack_deck(PLANE_13, outlines, CIRCLE, LayoutOptions())
    moved = [before != after for before, after in zip(layout.cards, changed.cards, strict=True)]
    assert moved == [0 in card for card in PLANE_13]


def test_sizes_follow_the_symbol_and_not_its_looks():
    looks = np.arange(13 * 4).reshape(13, 4).tolist()
    outlines = [OUTLINES[symbol] for card in PLANE_13 for symbol in card]
    by_look = pack_deck(looks, outlines, CIRCLE, DRAFT, symbols=PLANE_13)
    assert by_look == pack_deck(PLANE_13, OUTLINES, CIRCLE, DRAFT)


def test_another_seed_gives_another_layout():
    first, second = (pack_deck(PLANE_13, OUTLINES, CIRCLE, replace(DRAFT, seed=s)) for s in (1, 2))
    assert not set(first.cards) & set(second.cards)


def test_each_symbol_varies_in_size_and_angle(layout):
    places = np.array(layout.cards)
    for symbol in range(13):
        own = places[np.array(PLANE_13) == symbol]
        diameters = [place.diameter for place in own]
        assert max(diameters) / min(diameters) >= 1.25
        angles = sorted(place.angle for place in own)
        assert np.diff(angles, append=angles[0] + 360).min() >= 29.99


def test_a_limited_rotation_is_shared_out_too():
    places = np.array(pack_deck(PLANE_13, OUTLINES, CIRCLE, replace(DRAFT, max_angle=44)).cards)
    for symbol in range(13):
        angles = sorted(place.angle for place in places[np.array(PLANE_13) == symbol])
        assert np.diff(angles).min() >= 7.9


def test_more_effort_gives_fuller_cards_in_the_same_sectors():
    solid = [NAMES.index(name) for name in ("star", "horseshoe", "short word", "block")]
    fano = [[(start + step) % 7 for step in (2, 4, 5, 6)] for start in range(7)]
    hands = [[Showing(symbol, OUTLINES[solid[0]]) for symbol in card] for card in fano]
    vary(hands, LayoutOptions())
    first = np.degrees([[showing.first_angle for showing in hand] for hand in hands])
    last = np.degrees([[showing.last_angle for showing in hand] for hand in hands])
    inks = []
    for effort in ("draft", "normal", "best"):
        options = LayoutOptions(effort=effort)
        cards = pack_deck([solid] * 7, OUTLINES, CIRCLE, options, symbols=fano).cards
        angles = np.array([[place.angle for place in card] for card in cards])
        assert ((angles - first + 0.01) % 360 <= last - first + 0.02).all()
        sizes = np.array([[place.diameter for place in card] for card in cards])
        inks.append((sizes**2 @ [OUTLINES[symbol].ink_area for symbol in solid]).sum())
    assert inks[0] < inks[1] < inks[2]


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_discs_fill_every_shape(shape):
    layout = pack_deck([[0] * 8] * 3, OUTLINES, shape, LayoutOptions())
    for places in layout.cards:
        assert sum(np.pi * p.diameter**2 / 4 for p in places) > 0.53 * shape.area_within(0)


def test_a_few_long_words_do_not_huddle_on_one_side():
    card = [NAMES.index("long word")] * 3
    fano = [[(start + step) % 7 for step in (0, 1, 3)] for start in range(7)]
    for places in pack_deck([card] * 7, OUTLINES, CIRCLE, LayoutOptions(), symbols=fano).cards:
        ink = np.vstack(list(map(ink_on_card, card, places)))
        assert np.hypot(*ink.mean(axis=0)) < 8


def test_cards_may_differ_in_length():
    cards = [[0], [], [1, 2], [3, 4, 5]]
    assert [len(card) for card in pack_deck(cards, OUTLINES, CIRCLE, DRAFT).cards] == [1, 0, 2, 3]


def test_progress_rises_to_the_number_of_cards():
    calls = []
    pack_deck(PLANE_13, OUTLINES, CIRCLE, LayoutOptions(), on_progress=lambda *c: calls.append(c))
    assert calls == sorted(calls)
    assert len(set(calls)) > 3
    assert calls[-1] == (13, 13)


def test_a_hand_of_airy_pictures_keeps_the_fullest_of_several_searches(monkeypatch):
    striped = [
        mask & (np.indices(mask.shape)[0] % 4 > 0) for mask in map(MASKS.get, ("disc", "block"))
    ]
    outlines = [Outline.from_mask(mask) for mask in striped]

    def inks():
        cards = pack_deck([[0, 1] * 3] * 6, outlines, CIRCLE, DRAFT).cards
        sizes = np.array([[place.diameter for place in card] for card in cards])
        return sizes**2 @ [outline.ink_area for outline in outlines * 3]

    several = inks()
    monkeypatch.setattr(batch, "AIRY_SEARCHES", 1)
    assert (several >= (one := inks())).all()
    assert several.sum() > one.sum()

import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial import Delaunay, KDTree

from deckgen.packing import LayoutOptions, batch, pack_deck
from tests.packing.ink import NAMES, OUTLINES, SHAPES, ink_on_card, least_gap, least_margin

hands = st.lists(st.sampled_from(range(len(NAMES))), min_size=2, max_size=12, unique=True)
any_options = st.builds(
    LayoutOptions,
    gap=st.sampled_from([0, 0.5, 1.5, 4]),
    margin=st.sampled_from([0, 3, 7]),
    effort=st.sampled_from(["draft", "draft", "normal"]),
    max_angle=st.sampled_from([0, 25, 180]),
    size_ratio=st.sampled_from([1, 1.5, 2, 4]),
    min_size=st.sampled_from([None, 8]),
    seed=st.integers(-(2**70), 2**70),
)


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(st.lists(hands, min_size=1, max_size=2), st.sampled_from(list(SHAPES.values())), any_options)
def test_every_rule_holds_on_awkward_outlines(cards, shape, options):
    layout = pack_deck(cards, OUTLINES, shape, options)
    for card, places in zip(cards, layout.cards, strict=True):
        diameters = [place.diameter for place in places]
        assert len(places) == len(card)
        assert least_gap(card, places) >= max(options.gap, 0.02)
        assert least_margin(card, places, shape) >= options.margin
        assert min(diameters) >= (options.min_size or 0)
        assert max(diameters) / min(diameters) <= options.size_ratio + 1e-3
        assert max(abs(place.angle) for place in places) <= options.max_angle


@pytest.mark.slow_unless(host="ring")
@pytest.mark.parametrize("host", ["ring", "sprinkle", "long word", "horseshoe"])
def test_nothing_sits_inside_another_symbol(host):
    card = [NAMES.index(name) for name in (host, "disc", "star", "off-centre", "needle")]
    options = LayoutOptions(size_ratio=4, gap=0.5, effort="draft")
    for places in pack_deck([card] * 10, OUTLINES, SHAPES["circle"], options).cards:
        host_ink, *others = map(ink_on_card, card, places)
        hull = Delaunay(host_ink, qhull_options="QJ")
        for ink in others:
            assert hull.find_simplex(ink.mean(axis=0)) < 0


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_a_gap_wider_than_the_symbols_holds(shape):
    card = [NAMES.index(name) for name in ("needle", "corner", "long word", "star", "sprinkle")]
    options = LayoutOptions(gap=30, max_angle=20)
    (places,) = pack_deck([card], OUTLINES, shape, options, reserved=[(0, 34, 3)]).cards
    inks = list(map(ink_on_card, card, places))
    for one, other in itertools.combinations(inks, 2):
        assert KDTree(one).query(other)[0].min() >= 30
    assert KDTree(np.vstack(inks)).query((0, 34))[0] >= 3
    assert least_margin(card, places, shape) >= 3
    assert max(abs(place.angle) for place in places) <= 20


def test_reserved_discs_stay_clear():
    cards = [[0, 1, 2, 4, 5, 7, 9]] * 6
    options = LayoutOptions(margin=1, effort="draft")
    layout = pack_deck(cards, OUTLINES, SHAPES["circle"], options, reserved=[(0, 36, 4)])
    for card, places in zip(cards, layout.cards, strict=True):
        ink = np.vstack(list(map(ink_on_card, card, places)))
        assert np.hypot(ink[:, 0], ink[:, 1] - 36).min() >= 4


@pytest.mark.parametrize(("too_big", "gap"), [(0.15, 1.5), (0.05, 4), (0.02, 1.5)])
def test_a_search_that_crowds_the_symbols_is_caught(monkeypatch, too_big, gap):
    """Slight crowding tries the exact check hardest: heavy shrinking overshoots into safety."""
    honest_search = batch.search

    def careless_search(*arguments):
        trials = honest_search(*arguments)
        trials.scale += too_big
        return trials

    monkeypatch.setattr(batch, "search", careless_search)
    card = [0, 1, 2, 4, 5, 7, 9, 10]
    options = LayoutOptions(gap=gap, effort="draft")
    for places in pack_deck([card] * 3, OUTLINES, SHAPES["circle"], options).cards:
        assert least_gap(card, places) >= gap
        assert least_margin(card, places, SHAPES["circle"]) >= 3

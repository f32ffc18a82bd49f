import re
from dataclasses import replace

import pytest

from deckgen.errors import DeckgenError
from deckgen.packing import LayoutOptions, batch, pack_deck
from tests.packing.ink import OUTLINES, PLANE_13, SHAPES

CARDS = PLANE_13[:5]
CIRCLE = SHAPES["circle"]


@pytest.mark.slow_unless(key="card.margin")
@pytest.mark.parametrize(
    ("kind", "demand", "key"),
    [
        ("circle", {"min_size": 42}, "layout.min_size"),
        ("hexagon", {"min_size": 200}, "layout.min_size"),
        ("rectangle", {"min_size": 45}, "layout.min_size"),
        ("circle", {"gap": 50, "margin": 10}, "layout.gap"),
        ("square", {"margin": 38}, "card.margin"),
        ("rectangle", {"margin": 35}, "card.margin"),
    ],
)
def test_an_impossible_demand_names_a_card_size_that_meets_it(kind, demand, key):
    shape, options = SHAPES[kind], LayoutOptions(effort="draft", **demand)
    with pytest.raises(DeckgenError) as refusal:
        pack_deck(CARDS, OUTLINES, shape, options)
    (problem,) = refusal.value.problems
    assert problem.key == key

    width, height = re.search(r"to (\d+)(?:x(\d+))?mm", problem.cure).groups()
    height = float(height) if height else shape.height * float(width) / shape.width
    layout = pack_deck(CARDS, OUTLINES, replace(shape, width=float(width), height=height), options)
    assert min(p.diameter for card in layout.cards for p in card) >= demand.get("min_size", 3)


def test_the_size_named_is_not_far_too_large():
    # Four discs of 40 mm, 1.5 mm apart, need 41.5·√2 + 40 mm, and two margins: 104.7 mm.
    with pytest.raises(DeckgenError, match=r"to 10[5-9]mm"):
        pack_deck([[0] * 4], OUTLINES, CIRCLE, LayoutOptions(min_size=40))


def test_a_huge_gap_is_refused_without_a_search(monkeypatch):
    monkeypatch.delattr(batch, "search")
    # Seven discs of 11 mm round an eighth, 100 mm apart, need 111 / sin(π/7) + 11 + 6 = 272.8 mm.
    with pytest.raises(DeckgenError, match=r"to 2[78]\dmm"):
        pack_deck([[0] * 8], OUTLINES, CIRCLE, LayoutOptions(gap=100, effort="best"))
    with pytest.raises(DeckgenError, match="gaps of 30mm"):
        pack_deck([[0] * 8], OUTLINES, CIRCLE, LayoutOptions(gap=30))


def test_thirty_symbols_on_a_small_card_are_too_small_to_read():
    options = LayoutOptions(effort="draft")
    (warning,) = pack_deck([[0, 7, 9] * 10], OUTLINES, CIRCLE, options).warnings
    assert "too small to read" in warning
    assert not pack_deck([[0, 7, 9, 1] * 2], OUTLINES, CIRCLE, options).warnings


def test_a_smallest_size_that_leaves_no_variety_is_pointed_out():
    layout = pack_deck([[0] * 4], OUTLINES, CIRCLE, LayoutOptions(min_size=30.5))
    (warning,) = layout.warnings
    assert "much the same size" in warning

import json
import math
import re

import pytest
import yaml
from PIL import Image, ImageDraw

import deckgen
from deckgen.errors import DeckgenError
from deckgen.packing import LayoutOptions, OwnLayout, pack_deck
from tests.packing.ink import OUTLINES, PLANE_13, SHAPES, least_gap, least_margin


@pytest.fixture
def build(tmp_path):
    """Builds seven cards of three discs, and gives their layouts from NAME.json."""
    for number in range(7):
        image = Image.new("RGBA", (300, 300))
        ImageDraw.Draw(image).ellipse((0, 0, 299, 299), fill=(30 * number, 90, 200 - 25 * number))
        image.save(tmp_path / f"s{number}.png")

    def run(cards=None, overrides=None, **card):
        spec = {
            "design": {"name": "dobble", "per_card": 3},
            "symbols": [{"image": f"s{number}.png"} for number in range(7)],
            "card": card,
            "layout": {"effort": "draft", "cards": cards or {}},
        }
        (tmp_path / "x.yaml").write_text(yaml.safe_dump(spec))
        built = deckgen.build(
            tmp_path / "x.yaml", tmp_path / "out", formats=["svg"], overrides=overrides
        )
        run.warnings = [warning for warning in built.warnings if "layout.cards" in warning]
        return [c["layout"] for c in json.loads((tmp_path / "out/x.json").read_text())["cards"]]

    return run


def pin(symbol, x=0, y=0, size=20, angle=0):
    return {"symbol": symbol, "x": x, "y": y, "size": size, "angle": angle}


def test_a_cards_own_seed_moves_that_card_alone(build):
    plain, first, second = build(), build({3: {"seed": 0}}), build({3: {"seed": 2}})
    assert plain[2] != first[2] != second[2] != plain[2]
    assert plain[:2] + plain[3:] == first[:2] + first[3:]


def test_a_recorded_layout_can_be_pasted_back_whole_or_in_part(build):
    plain = build()
    other = build({1: {"seed": 5}, 2: {"seed": 5}})
    pasted = build({1: {"pin": other[0]}, 2: {"pin": other[1][:2]}})
    assert pasted[0] == other[0]
    assert pasted[1][:2] == other[1][:2]
    assert pasted[2:] == plain[2:]


def test_a_pin_survives_new_art(build, tmp_path):
    Image.new("RGBA", (300, 100), (200, 0, 0, 250)).save(tmp_path / "s0.png")
    first = build({1: {"pin": [pin("s0", -10, 5, 30, 15)]}})[0][0]
    del first["side"]
    assert first == {"face": "s0", "x_mm": -10, "y_mm": 5, "size_mm": 30, "angle": 15}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pins", "card", "other", "by"),
    [
        ([pin("s0", x=32)], {}, "the cut", 2.5),
        ([pin("s0", x=28)], {"border": {"width": 5}}, "the border", 2),
        ([pin("s0", x=-10), pin("s1", x=11)], {}, "`s0`", 0.5),
        ([pin("s0", x=-10), pin("s1", x=6)], {}, "`s0`", 5.5),
        ([pin("s0", size=40), pin("s1", size=10)], {}, "`s0`", 16.5),
        ([pin("s0", y=29)], {"numbers": True}, "the card's number", 1.5),
    ],
)
def test_a_pin_that_breaks_a_rule_is_moved_by_the_distance_named(build, pins, card, other, by):
    layout = build({1: {"pin": pins}}, **card)[0]
    (warning,) = build.warnings
    (moved,) = (mark for mark in layout if mark["face"] == pins[-1]["symbol"])
    shift = math.hypot(moved["x_mm"] - pins[-1]["x"], moved["y_mm"] - pins[-1]["y"])
    assert moved["size_mm"] == pins[-1]["size"]
    assert by - 0.25 < shift < (by + 1.5 if by < 10 else 28)  # a small disc leaves a large one

    key, value = re.search(r'--set "(.*?)=(.*)"', warning).groups()
    assert build({1: {"pin": pins}}, {key: value}, **card)[0] == layout
    assert not build.warnings
    name, _, rest = warning.partition(", pinned on card 1, is ")
    distance, _, rest = rest.partition("mm too near ")
    assert name == f"`{pins[-1]['symbol']}`"
    assert rest.startswith(other)
    assert math.isclose(
        float(distance), by, abs_tol=0.25
    )  # masks are a pixel larger than their ink


@pytest.mark.parametrize(
    ("cards", "said"),
    [
        ({0: {"seed": 1}}, "`0` is not a card's number"),
        ({1: {"pin": [pin("s0"), pin("s0", x=25)]}}, "pinned twice"),
        ({1: {"pin": [pin("s0", size=78)]}}, "pins on card 1 leave no room"),
    ],
)
def test_what_cannot_be_pinned_is_an_error_with_its_cure(build, cards, said):
    with pytest.raises(DeckgenError, match=said):
        build(cards)


def test_a_pin_for_another_deck_is_left_out_with_a_warning(build):
    plain = build()
    assert build({8: {"seed": 1}, 1: {"pin": [pin("s9")]}}) == plain
    assert "no `s9` on card 1" in build.warnings[0]
    assert "no card 8" in build.warnings[1]


def test_a_moved_pin_that_covers_another_is_blamed_by_its_place_in_the_spec(build):
    left_out, tiny, over_the_edge = pin("s9"), pin("s0", x=15, size=2), pin("s1", x=40, size=50)
    with pytest.raises(DeckgenError, match=r"`s1`, pinned .* too near `s0`") as raised:
        build({1: {"pin": [left_out, tiny, over_the_edge]}})
    assert [problem.key for problem in raised.value.problems] == ["layout.cards.1.pin.2"]


@pytest.mark.slow_unless(shape=SHAPES["hexagon"])
@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_awkward_symbols_pack_round_a_pin_and_keep_the_gap(shape):
    own = {
        number: OwnLayout(pins={0: OUTLINES[card[0]].placed(number - 6, 2, 28, 30 * number)})
        for number, card in enumerate(PLANE_13)
        if number % 3 == len(shape.kind) % 3
    }
    options = LayoutOptions(effort="draft")
    cards = pack_deck(PLANE_13, OUTLINES, shape, options, own=own).cards
    for number, wanted in own.items():
        assert cards[number][0] == wanted.pins[0]
        assert least_gap(PLANE_13[number], cards[number]) >= 1.5
        assert least_margin(PLANE_13[number], cards[number], shape) >= 3
    alone = pack_deck(PLANE_13, OUTLINES, shape, options, own=own, only={number})
    assert alone.cards[number] == cards[number]

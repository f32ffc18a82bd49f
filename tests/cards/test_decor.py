import json
import re

import numpy as np
import pytest
import yaml
from PIL import Image, ImageDraw
from scipy import ndimage

import deckgen
from deckgen.errors import DeckgenError

DPI = 127  # five pixels a millimetre
GREEN, BLUE = (0, 255, 0), (0, 0, 255)
FRAME = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 85 85">{}<g fill="#0f0">
<path d="M0 76h85v9H0z"/><path d="M38 38h9v9h-9z"/><circle cx="25" cy="25" r=".5"/></g></svg>"""
RED_WORDS = [
    {"word": word, "colour": "red"} for word in ["cat", "dog", "hen", "pig", "cow", "fox", "owl"]
]


@pytest.fixture
def build(tmp_path):
    (tmp_path / "frame.svg").write_text(FRAME.format(""))

    def run(card, formats=("png",), layout=None, **printing):
        spec = {
            "design": {"name": "dobble", "per_card": 3},
            "symbols": RED_WORDS,
            "card": card,
            "layout": {"effort": "draft"} | (layout or {}),
            "print": {"dpi": DPI, "cut": "none"} | printing,
        }
        (tmp_path / "x.yaml").write_text(yaml.safe_dump(spec))
        return deckgen.build(tmp_path / "x.yaml", tmp_path / "out", formats=formats)

    return run


def pictures(tmp_path, pattern="x-png/card*.png"):
    files = sorted((tmp_path / "out").glob(pattern))
    assert files
    return [np.asarray(Image.open(file).convert("RGBA")).astype(int) for file in files]


def painted(pixels, colour):
    return (abs(pixels - (*colour, 255)) < 60).all(axis=2)


def least_gap(pixels, colour):
    """From the red words to the colour, in mm."""
    return (
        ndimage.distance_transform_edt(~painted(pixels, colour))[painted(pixels, (255, 0, 0))].min()
        / 5
    )


@pytest.mark.slow_unless(shape="hexagon")
@pytest.mark.parametrize("shape", ["circle", "square", "hexagon", "rectangle"])
def test_a_border_fills_the_bleed_and_its_own_width(build, tmp_path, shape):
    build({"shape": shape, "border": {"colour": "blue", "width": "5mm"}}, bleed=3)
    for pixels in pictures(tmp_path):
        depth = ndimage.distance_transform_edt(np.pad(pixels[..., 3], 1) > 127)[1:-1, 1:-1] / 5
        is_blue = painted(pixels, BLUE)
        assert is_blue[(depth > 0.5) & (depth < 7.6)].all()
        assert not is_blue[depth > 8.4].any()
        assert least_gap(pixels, BLUE) >= 1.5


@pytest.mark.slow_unless(art="frame.png")
@pytest.mark.parametrize("art", ["frame.svg", "frame.png", "frame.jpg"])
def test_symbols_and_numbers_keep_clear_of_art_and_it_runs_into_the_bleed(build, tmp_path, art):
    image = Image.new("RGBA", (850, 850), (255, 255, 255, 0))
    for box in ((0, 760, 850, 850), (380, 380, 470, 470), (245, 245, 255, 255)):
        ImageDraw.Draw(image).rectangle(box, GREEN)
    image.save(tmp_path / "frame.png")
    image.convert("RGB").save(tmp_path / "frame.jpg", quality=90)
    assert not build({"art": art, "numbers": True}, bleed=3).warnings
    for pixels in pictures(tmp_path):
        is_green = painted(pixels, GREEN)
        assert is_green[208:247, 208:247].all()  # the logo, in the middle
        assert is_green[140, 140]  # the speck
        assert is_green[398:450, 200:255].all()  # the foot, with no number on it, and the bleed
        assert not is_green[:130].any()
        assert least_gap(pixels, GREEN) >= 1.5


@pytest.mark.slow
def test_an_export_is_filled_to_its_corners(build, tmp_path):
    build({"art": "frame.svg", "border": "blue"}, ["svg"], export=["game-crafter"])
    (pixels,) = pictures(tmp_path, "x-game-crafter/card-01.png")
    assert painted(pixels, BLUE)[2, 2]
    assert painted(pixels, GREEN)[[562, -2], 562].all()


@pytest.mark.parametrize(
    ("card", "said"),
    [
        ({"art": "fram.svg"}, "Did you mean `frame.svg`"),
        ({"art": "solid.png"}, "covers the card"),
        ({"art": "clear.png"}, "has nothing on"),
        ({"art": "mesh.svg"}, "the room that the art leaves"),
        ({"border": {"width": 45}}, "card.border"),
    ],
)
def test_decor_that_leaves_no_card_are_refused(build, tmp_path, card, said):
    Image.new("RGB", (85, 85), "tan").save(tmp_path / "solid.png")
    Image.new("RGBA", (85, 85)).save(tmp_path / "clear.png")
    lines = "".join(f"M{at} 0v85M0 {at}h85" for at in range(0, 85, 5))
    (tmp_path / "mesh.svg").write_text(FRAME.format(f'<path d="{lines}" stroke="red"/>'))
    with pytest.raises(DeckgenError, match=said):
        build(card)


def test_art_of_other_proportions_is_warned_of(build):
    (warning,) = build({"art": "frame.svg", "shape": "rectangle"}).warnings
    assert "63 × 88 mm" in warning


def test_a_pin_on_the_art_is_moved_off_it(build):
    pins = {"cards": {1: {"pin": {"symbol": "cat", "x": 0, "y": 0, "size": 30}}}}
    warnings = build({"art": "frame.svg"}, ["svg"], pins).warnings
    assert any(
        re.match("`cat`, pinned on card 1, .* the card's art.* is moved", w) for w in warnings
    )


@pytest.mark.slow
def test_a_reprint_must_have_the_same_decor_and_the_lost_cards_own_layout(build, tmp_path):
    card = {"art": "frame.svg", "border": "blue"}
    pin = {"symbol": "cat", "x": 15, "y": -20, "size": 20}
    layout = {"cards": {1: {"pin": [pin]}, 2: {"seed": 4}}}
    build(card, ["svg"], layout)
    assert json.loads((tmp_path / "out/x.json").read_text())["card"]["border"]["width_mm"] == 2
    build(card, ["svg"], layout, only=[1, 2])
    build(card, ["svg"], only=[3])
    with pytest.raises(DeckgenError, match="card 2's own seed"):
        build(card, ["svg"], only=[2])
    with pytest.raises(DeckgenError, match="border has changed"):
        build(card | {"border": "red"}, ["svg"], only=[3])
    (tmp_path / "frame.svg").write_text(FRAME.format('<circle r="30"/>'))
    with pytest.raises(DeckgenError, match="art has changed"):
        build(card, ["svg"], only=[3])

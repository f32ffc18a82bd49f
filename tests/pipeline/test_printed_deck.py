"""Builds decks of flat-coloured pictures, and reads them back from the pixels of the PDF."""

import itertools
import json
import math

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageDraw
from scipy import ndimage

import deckgen

PIXELS_PER_MM = 8
BACKGROUND = (255, 240, 210)
INKS = [ink for ink in itertools.product((0, 60, 120, 180), repeat=3) if min(ink) == 0 < max(ink)]


@pytest.fixture(scope="module")
def pictures(tmp_path_factory):
    """Stars, bars and blobs, off centre in wide transparent margins."""
    folder = tmp_path_factory.mktemp("pictures")
    for index, ink in enumerate(INKS[:28]):
        corners, dent, squeeze = 2 * (3 + index % 5), 0.45 + index % 3 / 4, 1 - index % 4 / 6
        points = [
            (260 + reach * math.cos(angle), 230 + reach * squeeze * math.sin(angle))
            for corner in range(corners)
            for reach, angle in [(200 * dent ** (corner % 2), math.tau * corner / corners)]
        ]
        image = Image.new("RGBA", (600, 500), (*ink, 0))
        ImageDraw.Draw(image).polygon(points, (*ink, 255))
        image.save(folder / f"shape {index + 1}.png")
    return folder


def read_card(page, place, diameter):
    """The symbols found, the card's width, and the least gap and margin, in millimetres."""
    x, y = (round(place[axis] * PIXELS_PER_MM) for axis in ("x_mm", "y_mm"))
    half = round((diameter / 2 + 0.8) * PIXELS_PER_MM)
    pixels = page[y - half : y + half, x - half : x + half]
    channels = np.moveaxis(pixels, 2, 0).copy()
    rows, columns = np.indices(pixels.shape[:2]) + 0.5 - half
    from_centre = np.hypot(rows, columns) / PIXELS_PER_MM

    def painted(colour):
        red, green, blue = np.abs(channels - np.reshape(colour, (3, 1, 1)).astype(np.int16)) <= 3
        return red & green & blue

    inside = from_centre < diameter / 2 + 0.5
    disc = ndimage.binary_fill_holes(painted(BACKGROUND) & inside)
    width = 2 * math.sqrt(disc.sum() / math.pi)
    rows_off, columns_off = rows[disc].mean(), columns[disc].mean()
    assert math.hypot(rows_off, columns_off) < 0.2 * PIXELS_PER_MM
    found = {i: mask for i, ink in enumerate(INKS) if (mask := painted(ink) & inside).sum() > 100}
    ink = np.any(list(found.values()), axis=0)
    assert all(
        ndimage.label(ndimage.binary_dilation(m, iterations=3))[1] == 1 for m in found.values()
    )
    gap = min(ndimage.distance_transform_edt(~mask)[ink & ~mask].min() for mask in found.values())
    reach = np.hypot(rows[ink] - rows_off, columns[ink] - columns_off).max()
    margin = diameter / 2 - reach / PIXELS_PER_MM
    return set(found), width / PIXELS_PER_MM, gap / PIXELS_PER_MM, margin


@pytest.mark.slow_unless(cards=13)
@pytest.mark.parametrize(
    ("design", "cards", "flip", "shared", "paper", "size", "gap", "margin"),
    [
        ({"name": "dobble", "per_card": 4}, 13, 2, 1, "A4", 60, 3, 5),
        ({"name": "mobee", "per_card": 7}, 8, 3, 1, "Letter", 70, 1.5, 3),
        ({"name": "twin"}, 8, 3, 2, "A4", 85, 1.5, 3),
    ],
)
def test_the_print_keeps_the_rule_and_the_measures(
    pictures, tmp_path, design, cards, flip, shared, paper, size, gap, margin
):
    overrides = {
        "design": design,
        "card": {"size": size, "margin": margin, "background": f"#{bytes(BACKGROUND).hex()}"},
        "layout.gap": gap,
        "print.paper": paper,
    }
    built = deckgen.build(pictures, tmp_path, formats="pdf", overrides=overrides)
    record = json.loads((tmp_path / f"{built.name}.json").read_text(encoding="utf-8"))
    document = pypdfium2.PdfDocument(tmp_path / f"{built.name}-cards.pdf")
    scale = PIXELS_PER_MM * 25.4 / 72
    pages = [np.asarray(page.render(scale).to_pil().convert("RGB")) for page in document]
    sides = sorted(side * 25.4 / 72 for side in document[0].get_size())
    assert sides == pytest.approx({"A4": [210, 297], "Letter": [215.9, 279.4]}[paper], abs=0.01)

    hands = []
    for card in record["cards"]:
        (place,) = card["printed"]
        hand, width, least_gap, least_margin = read_card(pages[place["page"] - 1], place, size)
        assert {f"shape {i + 1}" for i in hand} == {
            record["symbols"][s]["name"] for s in card["symbols"]
        }
        assert size - 0.5 < width <= size  # the cut line covers the very edge
        assert least_gap >= gap
        assert least_margin >= margin - 0.5 / PIXELS_PER_MM  # a pixel's centre is not its ink
        hands.append(hand)
    assert len(hands) == cards
    assert {len(set.intersection(*group)) for group in itertools.combinations(hands, flip)} == {
        shared
    }

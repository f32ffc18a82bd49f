import csv
import io
import re
import zlib
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
import resvg_py
from PIL import Image
from scipy import ndimage

from deckgen.design import design_from_file, verify
from deckgen.errors import DeckgenError
from deckgen.packing import CardShape
from deckgen.scene import Colour
from deckgen.spec.card import Border
from tests.outputs.support import (
    CREAM,
    CREDIT,
    HEXAGON,
    INKS,
    POKER,
    ROUND,
    blobs,
    content,
    disc_deck,
    painted,
    pdf,
    pixels,
    planned,
    words,
)


def picture(printing, name):
    return Image.open(io.BytesIO(content(printing, name)))


def colours(image):
    return np.asarray(image.convert("RGB"), np.int16)


def symbols_in(image):
    return {index for index, ink in enumerate(INKS) if painted(image, ink).sum() > 200}


def rendered_svg(svg, size):
    png = resvg_py.svg_to_bytes(svg_string=svg.decode(), dpi=96, width=size[0], height=size[1])
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA").resize(size)


def test_a_cards_svg_and_png_agree_are_true_to_size_and_hold_the_credit():
    deck = disc_deck(POKER)
    printing = planned(deck, ("svg", "png"), bleed="3mm", dpi="254", backs="pattern")
    stems = [f"card-0{number}" for number in range(1, 8)] + ["back"]
    names = [f"x-{kind}/{stem}.{kind}" for kind in ("svg", "png") for stem in stems]
    assert [file.name for file in printing.files] == names
    svg, png = content(printing, "x-svg/card-03.svg"), picture(printing, "x-png/card-03.png")
    root = ElementTree.fromstring(svg)
    assert (root.get("width"), root.get("height"), png.size) == ("69mm", "94mm", (690, 940))
    assert png.info["dpi"] == pytest.approx((254, 254))
    assert CREDIT in svg.decode() and png.info["Description"] == CREDIT
    assert symbols_in(colours(png)) == set(deck.cards[2].symbols)
    difference = np.abs(np.asarray(rendered_svg(svg, png.size), np.int16) - np.asarray(png))
    assert (difference[np.asarray(png)[..., 3] == 255] > 40).mean() < 0.005


def test_a_shop_gets_one_card_a_page_with_true_bleed_and_boxes():
    printing = planned(disc_deck(), (), export="shop", backs="pattern", back_colour="navy")
    document = pdf(printing, "shop")
    assert len(document) == 14
    for page in (document[0], document[1]):
        assert np.array(page.get_trimbox()) * 25.4 / 72 == pytest.approx([3, 3, 88, 88], abs=0.01)
        assert np.array(page.get_bleedbox()) * 25.4 / 72 == pytest.approx([0, 0, 91, 91], abs=0.01)
    front, back = (pixels(document[page])[1:-1, 1:-1] for page in (0, 1))
    assert painted(front[:40], CREAM).all()
    assert painted(back[:24], (255, 255, 255)).mean() < 0.05
    assert document.get_metadata_dict()["Subject"] == CREDIT
    assert "sRGB" in printing.notes[0]
    assert b"CutContour" not in content(printing, "x-shop.pdf")


@pytest.mark.slow
def test_every_export_holds_the_rules_and_the_index_with_their_own_backs():
    exports = ["shop", "game-crafter", "tabletop-simulator", "cricut", "photo-lab"]
    options = {"export": exports, "extras": ["rules", "index"], "backs": "pattern"}
    printing = planned(disc_deck(), ("svg",), **options)
    names = [file.name for file in printing.files]
    extras = sum(bool(re.match("x-svg/(rules|index)", name)) for name in names)
    pages = [words(page) for page in pdf(printing, "shop")]
    assert extras > 3 and len(pages) == 2 * (7 + extras)
    assert "How to play" in pages[14] and "play" in pages[15]
    assert "disc 6" in pages[-2] and "symbols" in pages[-1]
    assert sum(name.startswith("x-photo-lab/cards") for name in names) == 7 + extras
    assert sum(name.startswith("x-game-crafter/") for name in names) == 7 + extras + 4
    assert "back-index.png: index-01" in content(printing, "x-game-crafter/README.txt").decode()
    listed = re.findall(
        r"number (\d+)", content(printing, "x-tabletop-simulator/README.txt").decode()
    )
    assert sum(map(int, listed)) == 7 + extras
    cuts = (content(printing, name) for name in names if re.match("x-cricut.*svg", name))
    assert sum(svg.count(b"Z") for svg in cuts) == 7 + extras


def test_the_cut_contour_is_a_spot_colour_on_the_cut():
    printing = planned(disc_deck(), (), cut_contour=True)
    assert re.search(rb"/Separation\s*/CutContour", content(printing, "x-shop.pdf"))
    ring = blobs(~painted(pixels(pdf(printing, "shop")[0], 16)[:-1, :-1], CREAM), 80, 16)
    assert ring[0] == pytest.approx((45.5, 45.5, 85.1, 85.1), abs=0.2)


def test_the_cut_contour_overprints_the_art_under_it():
    pdf_bytes = content(planned(disc_deck(), (), cut_contour=True), "x-shop.pdf")
    overprinting = set(re.findall(rb"/(\w+)\s*<<\s*/OP true", pdf_bytes))
    pages = map(
        zlib.decompress, re.findall(rb"(?s)Flate[^>]*>>\s*stream\n(.*?)endstream", pdf_bytes)
    )
    contours = [page.partition(b"/CutContour CS")[2] for page in pages if b"CutContour" in page]
    assert len(contours) == 7
    for contour in contours:
        before_the_stroke = re.split(rb"\sS\s", contour)[0]
        assert overprinting & set(re.findall(rb"/(\w+) gs", before_the_stroke))


@pytest.mark.parametrize("size", [60, 120])
def test_game_crafter_cards_of_any_size_stay_inside_its_safe_circle(size):
    deck = disc_deck(CardShape("circle", size, size), reach=0.41)
    printing = planned(deck, (), export="game-crafter")
    image = colours(picture(printing, "x-game-crafter/card-01.png"))
    assert image.shape[:2] == picture(printing, "x-game-crafter/back.png").size == (1125, 1125)
    assert 475 < np.hypot(*(np.argwhere(~painted(image, CREAM)) - 562).T).max() <= 487
    assert CREDIT.encode() in content(printing, "x-game-crafter/README.txt")


@pytest.mark.slow_unless(sheets=1)
@pytest.mark.parametrize(("per_card", "sheets"), [(3, 1), (9, 2)])
def test_tabletop_sheets_hold_each_card_once_and_end_with_the_hidden_face(per_card, sheets):
    deck = disc_deck(per_card=per_card, reach=0.38)
    printing = planned(deck, (), export="tabletop-simulator", back_colour="navy")
    notes = content(printing, "x-tabletop-simulator/README.txt").decode()
    listed = re.findall(r"(\S+): width (\d+), height (\d+), number (\d+)", notes)
    assert len(listed) == sheets
    assert "choose Cloud" in notes
    assert sum(int(entry[3]) for entry in listed) == len(deck.cards)
    name, *figures = listed[-1]
    columns, rows, number = map(int, figures)
    image = np.asarray(picture(printing, f"x-tabletop-simulator/{name}"))
    assert max(image.shape) <= 4096 and columns <= 10 and rows <= 7 and number < columns * rows
    cells = [cell for row in np.vsplit(image, rows) for cell in np.hsplit(row, columns)]
    for card, cell in zip(deck.cards[-number:], cells, strict=False):
        found = symbols_in(cell[::3, ::3].astype(np.int16))
        assert found == {symbol % len(INKS) for symbol in card.symbols}
    assert painted(cells[-1].astype(np.int16), (0, 0, 128)).mean() > 0.2


@pytest.mark.slow_unless(paper="letter", shape=HEXAGON)
@pytest.mark.parametrize(
    ("paper", "area"), [("letter", (6.76, 9.26)), ("a4", (6.5, 9.95)), ("a3", (6.76, 9.95))]
)
@pytest.mark.parametrize("shape", [ROUND, HEXAGON])
def test_cricut_sheets_fit_its_area_and_cut_at_the_cards_size(paper, area, shape):
    printing = planned(disc_deck(shape), (), export="cricut", paper=paper, bleed="1", dpi="254")
    cut = 0
    for stem in [file.name[9:-4] for file in printing.files if file.name.endswith(".png")]:
        image = picture(printing, f"x-cricut/{stem}.png")
        assert image.width / 254 <= area[0] and image.height / 254 <= area[1]
        paths = rendered_svg(content(printing, f"x-cricut/{stem}.svg"), image.size)
        cards = np.array(sorted(blobs(np.asarray(image)[..., 3] > 128, per_mm=10)))
        cuts = blobs(ndimage.maximum_filter(np.asarray(paths)[..., 3], 2) > 5, per_mm=10)
        assert len(cards) == len(cuts)
        for x, y, width, height in cuts:
            assert np.abs(cards - (x, y, width - 0.2, height - 0.2)).max(axis=1).min() < 0.65
        assert np.abs(cards[:, 2:] - (shape.width, shape.height)).max() < 0.25
        assert image.getbbox() == (0, 0, *image.size)
        width = re.search(rf"{stem}: (\S+)", content(printing, "x-cricut/README.txt").decode())[1]
        assert float(width) == pytest.approx(image.width / 100, abs=0.011)
        cut += len(cuts)
    assert cut == 7


@pytest.mark.parametrize(
    ("shape", "options", "key"),
    [
        (POKER, {"export": "game-crafter"}, "print.export"),
        (ROUND, {"export": "cricut", "paper": "a5"}, "print.export"),
        (CardShape("circle", 195, 195), {"export": "cricut"}, "print.export"),
        (CardShape("circle", 195, 195), {"box": True}, "print.box"),
        (ROUND, {"export": "cricut", "dpi": "1200"}, "print.dpi"),
        (ROUND, {"calibration": True, "paper": "4x6in"}, "print.calibration"),
    ],
)
def test_what_does_not_suit_the_card_or_paper_is_refused(shape, options, key):
    with pytest.raises(DeckgenError) as raised:
        planned(disc_deck(shape), **options)
    assert [problem.key for problem in raised.value.problems] == [key]


@pytest.mark.parametrize(
    "names",
    [
        ["=1+1", "-5", "+x", "@home", "'tis", 'a, "b"', "ő; ű"],
        ["1", "2", "3", "4", "5", "6", "7"],
        ["card", "symbol 1", "007", "7", "#1", "a b", "'=x"],
    ],
)
def test_the_table_holds_no_formula_and_reads_back_as_the_same_deck(names, tmp_path):
    deck, file = disc_deck(names=names), tmp_path / "x.csv"
    file.write_bytes(content(planned(deck, (), export="csv"), "x.csv"))
    assert file.read_bytes().startswith(b"\xef\xbb\xbfcard,symbol 1,symbol 2,symbol 3\r\n1,")
    rows = csv.reader(io.StringIO(file.read_text("utf-8-sig")))
    assert not any(cell[0] in "=+-@" for row in rows for cell in row)
    assert verify(file).valid
    design = design_from_file(file)
    read = [{design.symbol_names[symbol] for symbol in card} for card in design.cards]
    assert read == [{names[symbol] for symbol in card.symbols} for card in deck.cards]


def test_a_border_reaches_the_corners_of_the_shops_and_the_tabletops_cards():
    navy = Colour(0, 0, 128)
    deck = replace(disc_deck(), border=Border(colour="navy", width="2mm"))
    printing = planned(deck, (), export=["shop", "tabletop-simulator"])
    sheet = colours(picture(printing, "x-tabletop-simulator/faces-01.png"))
    for image in (pixels(pdf(printing, "shop")[0]), sheet):
        assert painted(image[2:20, 2:20], navy).all()


def test_a_deck_with_backs_is_told_that_the_cricut_sheets_have_none():
    for backs in ("none", "pattern"):
        notes = planned(disc_deck(), (), export="cricut", backs=backs).notes
        assert any("no backs" in note for note in notes) == (backs == "pattern")

from dataclasses import replace

import numpy as np
import pypdfium2.raw as pdfium
import pytest
from scipy import ndimage

from deckgen.errors import DeckgenError
from deckgen.packing import CardShape
from deckgen.scene import WHITE, Colour
from tests.outputs.support import (
    CREAM,
    CREDIT,
    HEXAGON,
    INKS,
    PER_MM,
    POKER,
    ROUND,
    around,
    blobs,
    content,
    disc_deck,
    inked,
    painted,
    pdf,
    pixels,
    planned,
    seen_from_the_front,
    words,
)


def places_on(printing, page):
    return {
        index: (place["x_mm"], place["y_mm"])
        for index, places in printing.printed.items()
        for place in places
        if place["page"] == page
    }


@pytest.mark.slow_unless(paper="Letter")
@pytest.mark.parametrize("paper", ["a4", "Letter"])
def test_six_cards_lie_at_their_size_where_the_record_says(paper):
    deck = disc_deck()
    printing = planned(deck, paper=paper, cut="none")
    image = pixels(pdf(printing)[0], 16)
    cards = blobs(painted(image, CREAM), per_mm=16)
    assert len(cards) == 6
    for (index, centre), card in zip(places_on(printing, 1).items(), cards, strict=True):
        assert card == pytest.approx((*centre, 85, 85), abs=0.2)
        face = around(image, *centre, 30, 16)
        found = {symbol for symbol in range(7) if painted(face, INKS[symbol]).sum() > 1000}
        assert found == set(deck.cards[index].symbols)


@pytest.mark.parametrize(
    ("shape", "options"),
    [
        (ROUND, {}),
        (ROUND, {"paper": "letter"}),
        (ROUND, {"paper": "a5", "margin": "8"}),
        (POKER, {"paper": "letter"}),
    ],
)
def test_the_footer_is_printable_clear_of_the_cards_and_its_ruler_is_true(shape, options):
    printing = planned(disc_deck(shape, per_card=4), **options)
    page = pdf(printing)[0]
    ink = inked(pixels(page))
    edge = round((float(options.get("margin", 5)) - 0.2) * PER_MM)
    assert ink[edge:-edge, edge:-edge].sum() == ink.sum()
    patches = blobs(ink, least=2)
    sizes = [sorted(patch[2:]) for patch in patches]
    cards = [s for s in sizes if s == pytest.approx([shape.width, shape.height], abs=0.45)]
    assert len(cards) == len(places_on(printing, 1))
    assert any(size == pytest.approx([2.5, 100.15], abs=0.3) for size in sizes)
    assert "Print at 100%" in words(page)
    assert CREDIT in words(page)


def test_the_cut_line_is_fine_pale_and_centred_on_the_cut():
    printing = planned(disc_deck(background=WHITE))
    x, y = places_on(printing, 1)[0]
    page, per_mm = pdf(printing)[0], 100
    width, height = (side * 25.4 / 72 for side in page.get_size())
    crop = [side * 72 / 25.4 for side in (x - 43.5, height - y - 0.1, width - x + 41.5, y - 0.1)]
    strip = page.render(scale=per_mm * 25.4 / 72, crop=crop).to_pil().convert("L")
    row = np.asarray(strip)[5]
    line = np.flatnonzero(row < 220) / per_mm
    assert 0.1 < np.ptp(line) <= 0.2
    assert line.mean() == pytest.approx(1, abs=0.03)
    assert row.min() > 150


def test_bleed_extends_the_background_and_leaves_the_symbols_alone():
    plain, bled = (planned(disc_deck(), bleed=bleed, spacing="7") for bleed in ("0", "3mm"))
    image = pixels(pdf(bled)[0])
    x, y = places_on(bled, 1)[0]
    assert blobs(inked(image))[0] == pytest.approx((x, y, 91, 91), abs=0.25)
    before = pixels(pdf(plain)[0])
    discs = [blobs(painted(each, INKS[0]))[0] for each in (before, image)]
    assert discs[0][2:] == pytest.approx(discs[1][2:], abs=0.2)


def test_spacing_grows_to_hold_the_bleed():
    centres = list(places_on(planned(disc_deck(), bleed="3mm"), 1).values())
    assert centres[1][0] - centres[0][0] == pytest.approx(91)


@pytest.mark.parametrize("shape", [ROUND, POKER, HEXAGON])
@pytest.mark.parametrize("cut", ["ring", "marks"])
def test_rings_and_marks_lie_just_outside_the_cut(shape, cut):
    deck = disc_deck(shape, background=WHITE)
    blank = replace(deck, cards=(replace(deck.cards[0], marks=()),))
    printing = planned(blank, cut=cut, paper="100x120mm", margin="3")
    x, y = places_on(printing, 1)[0]
    image = pixels(pdf(printing)[0], 16)
    rows, columns = np.nonzero(image[: round((y + shape.height / 2 + 1.5) * 16), :, 0] < 150)
    depth = shape.depth((columns + 0.5) / 16 - x, (rows + 0.5) / 16 - y)
    assert depth.max() < 0.08
    assert depth.max() > -0.5
    assert depth.min() > -2.5


def test_marks_outlast_the_cuts_that_make_strips():
    printing = planned(disc_deck(POKER), cut="marks")
    x, y = places_on(printing, 1)[0]
    image = pixels(pdf(printing)[0])
    strip = image[:, round((x - 31) * PER_MM) : round((x + 31) * PER_MM)]
    dark_rows = np.flatnonzero((np.ptp(strip, axis=2) < 60) & (strip[..., 0] < 160)) // len(
        strip[0]
    )
    for edge in (y - 44, y + 44):
        assert np.abs((dark_rows + 0.5) / PER_MM - edge).min() < 0.2


@pytest.mark.slow_unless(paper="a5")
@pytest.mark.parametrize("paper", ["a5", "a5 landscape"])
@pytest.mark.parametrize("duplex", ["long-edge", "short-edge", "manual"])
@pytest.mark.parametrize(
    "shape", [CardShape("circle", 50, 50), CardShape("rectangle", 40, 62, 3.5)], ids=str
)
def test_every_back_lies_behind_its_front_the_same_way_up(paper, duplex, shape):
    """With two copies, the letter below the title shows where a back's foot is."""
    options = {"paper": paper, "duplex": duplex, "spacing": "4", "cut": "none", "copies": 2}
    printing = planned(disc_deck(shape), backs="pattern", back_colour=["navy", "navy"], **options)
    cards = pdf(printing)
    pages = list(cards)
    if duplex == "manual":
        fronts, backs = pages, list(pdf(printing, "backs"))
    else:
        fronts, backs = pages[::2], pages[1::2]
    assert len(fronts) == len(backs) == 2
    front = pixels(fronts[-1])
    back = seen_from_the_front(pixels(backs[-1]), duplex)
    faces = blobs(painted(front, CREAM))
    assert 0 < len(faces) < 7  # the sheet is part filled
    overrun = np.zeros(back.shape[:2], bool)
    rows, columns = (np.indices(overrun.shape) + 0.5) / PER_MM
    for x, y, width, height in faces:
        turned = round(width) != shape.width
        across, down = (rows - y, x - columns) if turned else (columns - x, rows - y)
        overrun |= shape.depth(across, down) > -2
        (top_x, top_y), size = ((1, 0) if turned else (0, -1)), min(width, height)
        assert inked(around(front, x + top_x * size / 4, y + top_y * size / 4, 1)).all()
        away = size * 0.93 * (0.3 if shape.kind == "circle" else 0.34)
        top, foot = (
            around(back, x + way * top_x * away, y + way * top_y * away, 1) for way in (1, -1)
        )
        assert painted(foot, (0, 0, 128)).mean() > painted(top, (0, 0, 128)).mean() + 0.1
    for axis in (0, 1):
        edges = (
            np.flatnonzero(mask.any(axis))[[0, -1]] / PER_MM for mask in (inked(back), overrun)
        )
        assert next(edges) == pytest.approx(next(edges), abs=0.2)
    assert not (inked(back) & ~ndimage.binary_dilation(overrun, iterations=2)).any()
    rim = ndimage.binary_erosion(overrun, iterations=2) & ~ndimage.binary_erosion(
        overrun, iterations=6
    )
    assert inked(back)[rim].mean() > 0.95  # the rest is white confetti


def test_duplex_is_recorded_and_asked_of_the_viewer():
    printing = planned(disc_deck(), backs="pattern", duplex="short-edge")
    assert [places[0]["page"] for places in printing.printed.values()] == [1] * 6 + [3]
    document = pdf(printing)
    assert pdfium.FPDF_VIEWERREF_GetDuplex(document) == pdfium.DuplexFlipShortEdge
    assert not pdfium.FPDF_VIEWERREF_GetPrintScaling(document)
    assert document.get_metadata_dict()["Title"] == "Our deck"


def read_calibration(printing, duplex, drift):
    """What a user reads when the printer puts the back `drift` mm too far right and down."""
    front, back = (pixels(page, 10)[..., 0] < 128 for page in pdf(printing, "calibration"))
    back = np.roll(back, (round(drift[1] * 10), round(drift[0] * 10)), axis=(0, 1))
    through = seen_from_the_front(front, duplex)
    lines = [patch for patch in blobs(through, 0.2, 10) if max(patch[2:]) > 100]
    steps = [p for p in blobs(back, 0.1, 10) if min(p[2:]) < 0.5 and 4 < max(p[2:]) < 4.5]
    reading = []
    for axis in (0, 1):
        line = next(patch for patch in lines if patch[2 + axis] < 1)
        scale = sorted(step[axis] for step in steps if step[2 + axis] < 1)
        assert len(scale) == 21
        reading.append(np.abs(np.array(scale) - line[axis]).argmin() / 2 - 5)
    return reading


@pytest.mark.parametrize("paper", ["a5", "a5 landscape"])
@pytest.mark.parametrize("duplex", ["long-edge", "short-edge"])
@pytest.mark.slow_unless(paper="a5")
def test_the_offset_read_from_the_calibration_sheet_undoes_the_printers_drift(paper, duplex):
    options = {"paper": paper, "duplex": duplex, "backs": "pattern", "cut": "none", "spacing": "5"}
    deck, drift = disc_deck(), (1.5, -2.0)
    reading = read_calibration(planned(deck, calibration=True, **options), duplex, drift)
    document = list(pdf(planned(deck, back_offset=list(map(str, reading)), **options)))
    back = np.roll(
        pixels(document[-1]), (round(drift[1] * PER_MM), round(drift[0] * PER_MM)), (0, 1)
    )
    x, y, *_ = blobs(painted(pixels(document[-2]), CREAM))[0]
    behind = blobs(inked(seen_from_the_front(back, duplex)))[0]
    assert behind[:2] == pytest.approx((x, y), abs=0.2)


@pytest.mark.parametrize("ink", ["colour", "grey"])
def test_copies_without_backs_differ_by_a_mark_that_touches_no_symbol(ink):
    deck = disc_deck(CardShape("circle", 40, 40), reach=0.36)
    single, copies = (planned(deck, copies=count, ink=ink) for count in (1, 2))
    assert len(pdf(copies)) == 1
    plain, marked = (pixels(pdf(each)[0]) for each in (single, copies))
    first, second = (
        around(marked, place["x_mm"], place["y_mm"], 19.5) for place in copies.printed[0]
    )
    unmarked = around(plain, *places_on(single, 1)[0], 19.5)
    mark = np.abs(first - unmarked).max(axis=2) > 60
    assert 3 < mark.sum() / PER_MM**2 < 12
    assert (unmarked[mark][:, 1] > 230).all()
    assert (np.abs(first - second).max(axis=2) > 60)[ndimage.binary_fill_holes(mark)].any()


def test_each_copy_has_its_own_back_colour():
    printing = planned(disc_deck(), backs="pattern", copies=2, back_colour=["teal", "maroon"])
    image = pixels(pdf(printing)[3], 3)
    teal, maroon = (painted(image, ink).sum() for ink in [(0, 128, 128), (128, 0, 0)])
    assert maroon / teal == pytest.approx(5, rel=0.1)


def test_grey_has_no_colour_takes_less_ink_and_stores_each_symbol_once():
    options = {"backs": "pattern", "box": True}
    colour, grey = (planned(disc_deck(), ink=ink, **options) for ink in ("colour", "gray"))
    for part, page in [("cards", 0), ("cards", 1), ("box", 0)]:
        before, after = (pixels(pdf(each, part)[page], 2) for each in (colour, grey))
        assert np.ptp(after, axis=2).max() <= 1
        assert (255 - after).sum() < 0.6 * (255 - before).sum()
    forms = [content(each, "x-cards.pdf").count(b"/Subtype /Form") for each in (colour, grey)]
    assert forms == [8, 8]


def test_grey_keeps_a_dark_background_that_was_not_made_white_beforehand():
    printing = planned(disc_deck(background=Colour(0, 0, 60)), ink="grey")
    assert around(pixels(pdf(printing)[0]), *places_on(printing, 1)[0], 1).max() < 110


@pytest.mark.parametrize(
    ("duplex", "names"),
    [("long-edge", ["x-reprint.pdf"]), ("manual", ["x-reprint.pdf", "x-reprint-backs.pdf"])],
)
def test_a_reprint_is_only_its_own_sheets(duplex, names):
    deck = disc_deck()
    chosen = replace(deck, cards=(deck.cards[2], deck.cards[6]))
    options = {"backs": "pattern", "box": True, "export": "csv", "duplex": duplex}
    printing = planned(chosen, ("pdf", "svg"), only=["3", "7"], **options)
    assert [file.name for file in printing.files] == names
    assert len(blobs(painted(pixels(pdf(printing, "reprint")[0], 2), CREAM), per_mm=2)) == 2


def test_a_card_that_fills_the_paper_loses_the_ruler_with_a_warning():
    printing = planned(disc_deck(CardShape("rectangle", 138, 200, 3.5)), paper="a5")
    assert "no room for the ruler" in printing.warnings[0]


def test_all_the_quick_faults_come_at_once():
    with pytest.raises(DeckgenError) as raised:
        planned(disc_deck(CardShape("circle", 250, 250)), backs="patern")
    size, backs = raised.value.problems
    assert size.key == "card.size"
    assert size.cure == "Set `card.size` to 200mm or less, or `print.paper` to Tabloid."
    assert (backs.key, backs.cure[:24]) == ("print.backs", "Did you mean `pattern`? ")


def test_the_same_deck_gives_the_same_bytes():
    options = {"backs": "pattern", "box": True, "calibration": True, "copies": 2}
    first, second = (planned(disc_deck(), ("pdf", "svg"), **options) for _ in range(2))
    assert [f.content() for f in first.files] == [f.content() for f in second.files]

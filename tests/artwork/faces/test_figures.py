"""Each drawn kind shows its value in print, or says what it takes."""

import math
from typing import get_args

import numpy as np
import pytest
from scipy import ndimage

from deckgen.artwork.faces import FACE_KINDS, ArtOptions
from deckgen.scene import BLACK
from deckgen.spec.words import KindName
from tests.artwork.helpers import gather, load, look_of, printed, problems, stray_ink

SAMPLES = {
    "maths": ["1 1/2", "sqrt(1/4)", "SO_4^2-"],
    "pie": ["3/8", "2 1/3"],
    "bar": ["7/20", "5/4"],
    "clock": ["3:30"],
    "dots": ["0", "26"],
    "dice": ["5", "12"],
    "tally": ["1", "37"],
    "swatch": ["white"],
    "blocks": ["1", "999"],
    "shape": ["kite", "pyramid"],
    "coins": ["£18.88"],
    "note": ["Bb5 dotted quaver", "C2", "semibreve"],
}


def pixels(folder, word, kind):
    return printed(look_of(folder, {"word": word, "draw": kind, "colour": "black"}), 400)


def blobs(marked, least):
    labels, count = ndimage.label(marked)
    return int((ndimage.sum(marked, labels, range(1, count + 1)) >= least).sum())


def parts(image):
    """How many are shaded, and how many are white."""
    level = np.where(image[..., 3] > 200, image[..., 0], 0)
    greys = ndimage.binary_erosion((level > 90) & (level < 200), iterations=2)
    return blobs(greys, 200), blobs(level > 245, 200)


def is_black(image):
    return (image[..., 3] > 200) & (image[..., :3].max(axis=2) < 40)


def test_the_spec_offers_the_kinds_in_the_table():
    assert {*get_args(KindName), "image"} == set(FACE_KINDS)


@pytest.mark.parametrize(("kind", "word"), [(k, w) for k in SAMPLES for w in SAMPLES[k]])
def test_all_ink_lies_in_the_mask_and_the_record_says_how_it_was_drawn(tmp_path, kind, word):
    look = look_of(tmp_path, {"word": word, "draw": kind})
    assert stray_ink(look) == 0
    assert look.record == {"draw": kind, "text": word}


@pytest.mark.parametrize("kind", ["pie", "bar"])
@pytest.mark.parametrize(
    ("word", "shaded", "empty"),
    [("2/4", 2, 2), ("0,4", 2, 3), ("35%", 7, 13), ("1 1/3", 4, 2), ("⅝", 5, 3), ("1¼", 5, 3)],
)
def test_a_fraction_has_its_shaded_and_its_empty_parts(tmp_path, kind, word, shaded, empty):
    image = pixels(tmp_path, word, kind)
    assert parts(image) == (shaded, empty)


@pytest.mark.parametrize("kind", ["pie", "bar"])
def test_the_empty_parts_are_the_white_ones_on_a_dark_card_too(tmp_path, kind):
    (symbol,) = load(tmp_path, [{"word": "3/4", "draw": kind}], background=BLACK).symbols
    image = printed(symbol.looks[0], 400)
    assert blobs((image[..., 3] > 200) & (image[..., :3].min(axis=2) > 245), 200) == 1


@pytest.mark.parametrize("number", [0, 7, 10, 13, 40])
def test_dots_can_be_counted(tmp_path, number):
    counters = ndimage.binary_erosion(is_black(pixels(tmp_path, str(number), "dots")), iterations=8)
    assert blobs(counters, 50) == number


def test_pips_can_be_counted(tmp_path):
    for number in range(1, 13):
        assert blobs(pixels(tmp_path, str(number), "dice").min(axis=2) > 250, 200) == number


@pytest.mark.parametrize(("number", "marks"), [(4, 4), (5, 1), (13, 5), (37, 9)])
def test_a_tally_has_gates_and_loose_strokes(tmp_path, number, marks):
    strokes = ndimage.binary_erosion(is_black(pixels(tmp_path, str(number), "tally")), iterations=2)
    assert blobs(strokes[20:-20, 20:-20], 50) == marks


@pytest.mark.parametrize(
    ("word", "hour", "minute"),
    [("15:30", 105, 180), ("quarter to 2", 52.5, 270), ("4", 120, 0), ("10.10", 305, 60)],
)
def test_a_clocks_hands_point_to_the_time(tmp_path, word, hour, minute):
    image = pixels(tmp_path, word, "clock")
    y, x = np.mgrid[-199.5:200, -199.5:200]
    ring = abs(np.hypot(x, y) - 50) < 8
    red = (image[..., 0] > 180) & (image[..., 1] < 60)
    for hand, degrees in ((is_black(image), hour), (red, minute)):
        angle = math.degrees(math.atan2(x[hand & ring].mean(), -y[hand & ring].mean()))
        assert abs((angle - degrees + 180) % 360 - 180) < 5


@pytest.mark.parametrize(
    ("entry", "colour"),
    [
        ({"word": "Brown"}, (130, 73, 28)),
        ({"word": "teal"}, (0, 128, 128)),
        ({"word": "#102030"}, (16, 32, 48)),
        ({"word": "grass", "colour": "lime"}, (0, 255, 0)),
    ],
)
def test_a_swatch_is_its_colour(tmp_path, entry, colour):
    assert tuple(printed(look_of(tmp_path, entry | {"draw": "swatch"}))[160, 160, :3]) == colour


def test_beside_swatches_a_words_ink_is_no_colour(tmp_path):
    entries = [{"word": word, "draw": ["text", "swatch"]} for word in ("red", "blue", "green")]
    inks = {symbol.looks[0].drawing.drawing.fill for symbol in load(tmp_path, entries).symbols}
    assert [len(set(ink)) for ink in inks] == [1]


def test_a_fraction_is_stacked_and_a_subscript_is_small(tmp_path):
    fraction, water, plain = (
        look_of(tmp_path, {"word": word, "draw": "maths"}) for word in ("3/4", "H_2O", "H2O")
    )
    assert blobs(printed(fraction)[..., 3].max(axis=1) > 0, 1) == 3
    assert water.letter_height < 0.8 * plain.letter_height


@pytest.mark.parametrize(
    ("kind", "word", "takes"),
    [
        ("maths", "sqrt(2", "a formula"),
        ("maths", r"\oint x", "a formula"),
        ("maths", "{}", "a formula"),
        ("pie", "37%", "up to 20 parts"),
        ("pie", "1/0", "a fraction"),
        ("bar", "-1/2", "from 0 to 4"),
        ("clock", "25:00", "a time"),
        ("dots", "9^9^9", "0 to 40"),
        ("dice", "13", "1 to 12"),
        ("tally", "2.5", "a whole number"),
        ("swatch", "dog", "a colour's name"),
    ],
)
def test_a_value_that_cannot_be_drawn_says_what_the_kind_takes(tmp_path, kind, word, takes):
    (problem,) = problems(tmp_path, [{"word": word, "draw": kind}])
    assert problem.what == f"`draw: {kind}` cannot show `{word}`"
    assert takes in problem.cure


def test_two_times_that_make_one_clock_are_refused(tmp_path):
    (problem,) = problems(tmp_path, [{"word": w, "draw": "clock"} for w in ("3:30", "15:30")])
    assert "15:30" in problem.what


def test_any_entry_limits_its_turning_and_a_clock_stays_upright(tmp_path):
    entries = [
        {"word": "3:30", "draw": ["text", "clock"], "rotation": "20"},
        {"faces": [{"image": "🐶", "rotation": "upright"}, "dog"]},
        {"set": "twin", "rotation": "45"},
    ]
    sources = gather(tmp_path, entries).sources
    angles = [[face.max_angle for face in source.faces] for source in sources]
    assert angles == [[20, 0], [0, 180], *[[45]] * 4]


@pytest.mark.parametrize("kind", ["dots", "dice", "tally"])
def test_a_thousand_is_not_drawn_as_one(tmp_path, kind):
    (problem,) = problems(tmp_path, [{"word": "1,000", "draw": kind}])
    assert "cannot show `1,000`" in problem.what


def value(folder, word, kind, language="en"):
    entries = [{"word": word, "draw": kind}]
    return gather(folder, entries, words={"language": language}).sources[0].faces[0].value


@pytest.mark.parametrize("number", [7, 90, 305, 999])
def test_blocks_can_be_counted(tmp_path, number):
    image = printed(look_of(tmp_path, {"word": str(number), "draw": "blocks"}), 900)
    red, green, blue = np.moveaxis(image[..., :3], 2, 0)
    kinds = (blue > red + 25, (green > red + 25) & (green > blue + 25), (red > 240) & (blue < 60))
    counts = [blobs(ndimage.binary_opening(kind, iterations=2), 30) for kind in kinds]
    assert counts == [int(digit) for digit in f"{number:03}"]


@pytest.mark.parametrize(
    ("word", "sign", "pieces"),
    [
        ("£1.35", "£", (100, 20, 10, 5)),
        ("7,50 €", "€", (500, 200, 50)),
        ("41¢", "$", (25, 10, 5, 1)),
        ("10p + 10p + £1", "£", (100, 10, 10)),
    ],
)
def test_coins_add_up_to_their_sum(tmp_path, word, sign, pieces):
    assert value(tmp_path, word, "coins") == (sign, pieces)


@pytest.mark.parametrize(("word", "corners"), [("Dreieck", 3), ("trapezoid", 4), ("Achteck", 8)])
def test_a_shape_has_its_corners(tmp_path, word, corners):
    entries = [{"word": word, "draw": "shape"}]
    (source,) = gather(tmp_path, entries, words={"language": "de"}).sources
    (outline,) = source.faces[0].draw(BLACK, ArtOptions(40)).drawing.children
    assert len(set(outline.path.flattened()[0])) == corners


@pytest.mark.parametrize(("word", "spaces"), [("E4", 0), ("G4", 1), ("C5", 2.5), ("B2", 1)])
def test_a_note_stands_at_its_height_above_the_bottom_line(tmp_path, word, spaces):
    ink = is_black(pixels(tmp_path, word, "note"))
    labels, count = ndimage.label(ink[:, -round(0.06 * ink.shape[1])])
    lines = [y for (y,) in ndimage.center_of_mass(labels > 0, labels, range(1, count + 1))]
    head = ndimage.binary_erosion(ink[:, round(0.55 * ink.shape[1]) :], iterations=5)
    above = (lines[-1] - ndimage.center_of_mass(head)[0]) / (lines[1] - lines[0])
    assert (count, above) == (5, pytest.approx(spaces, abs=0.15))


def test_notes_have_each_languages_names(tmp_path):
    assert value(tmp_path, "B4", "note", "de") == value(tmp_path, "B♭4", "note")
    assert value(tmp_path, "H4", "note", "de") == value(tmp_path, "B4", "note")
    assert value(tmp_path, "noire", "note", "fr") == value(tmp_path, "quarter note", "note")


@pytest.mark.parametrize(
    ("kind", "word"),
    [
        *[("blocks", "1000"), ("shape", "blob"), ("note", "C8"), ("note", "G4 loud")],
        *[("coins", word) for word in ("135", "£1 + 5c", "£0.00", "0.5p", "£9999", "2 m")],
    ],
)
def test_blocks_shapes_notes_and_coins_refuse_what_they_cannot_show(tmp_path, kind, word):
    assert "It takes" in problems(tmp_path, [{"word": word, "draw": kind}])[0].cure

"""The guide, the worksheets and reprints, from whole builds."""

import json

import numpy as np
import pypdfium2
import pytest
import yaml
from PIL import Image, ImageDraw

import deckgen
from deckgen import DeckgenError
from deckgen.cards.colour_scheme import back_colours
from tests.outputs.support import painted, pixels, words

SHEET = [{"type": "find-the-match", "pages": 1}]
CAPTIONED = {"symbols": "classic", "pictures": {"captions": True}}
WORDS = ["one", "two", "three", "four", "five", "six", "seven"]


@pytest.fixture
def build(tmp_path):
    def built(formats="pdf", **keys):
        spec = {"design": "plane-7", "layout": {"effort": "draft"}} | keys
        (tmp_path / "x.yaml").write_text(yaml.safe_dump(spec), encoding="utf-8")
        return deckgen.build(tmp_path / "x.yaml", tmp_path / "out", formats=formats)

    return built


@pytest.fixture
def pdf(tmp_path):
    return lambda part: pypdfium2.PdfDocument((tmp_path / f"out/x-{part}.pdf").read_bytes())


def ink(page):
    return (255 - pixels(page, 2)).mean() / 255


def test_grey_ink_reaches_the_guide_and_the_worksheets(build, pdf):
    build(worksheets=SHEET)
    in_colour = ink(pdf("guide")[0])
    build(worksheets=SHEET, print={"ink": "grey"})
    for part in ("guide", "worksheets", "answers"):
        assert np.ptp(pixels(pdf(part)[0], 2), axis=2).max() <= 1
    assert ink(pdf("guide")[0]) < 0.55 * in_colour


@pytest.mark.slow
@pytest.mark.parametrize("art", [{"symbols": WORDS}, CAPTIONED])
def test_a_dark_deck_has_the_worksheets_of_a_white_one(build, pdf, art):
    build(worksheets=SHEET, **art)
    white = pixels(pdf("worksheets")[0], 2)
    build(worksheets=SHEET, card={"background": "navy"}, **art)
    assert np.abs(pixels(pdf("worksheets")[0], 2) - white).max() < 20
    assert painted(pixels(pdf("cards")[0], 1), (0, 0, 128)).mean() > 0.2


def test_grey_ink_turns_white_words_on_black_into_dark_words_on_white(build, pdf):
    keys = {"card": {"background": "black"}, "words": {"colours": ["white"]}}
    build(symbols=WORDS, print={"ink": "grey"}, **keys)
    assert 0.03 < (pixels(pdf("cards")[0], 2) < 160).mean() < 0.2


def test_a_white_picture_keeps_its_dark_card(build, pdf, tmp_path):
    image = Image.new("RGBA", (600, 600))
    ImageDraw.Draw(image).regular_polygon((300, 300, 290), 5, fill="white")
    image.save(tmp_path / "ghost.png")
    built = build(symbols=["ghost.png", *WORDS[:6]], card={"background": "navy"}, worksheets=SHEET)
    assert any("stay dark" in warning for warning in built.warnings)
    assert painted(pixels(pdf("worksheets")[0], 1), (0, 0, 128)).mean() > 0.1


def test_every_handout_carries_the_credit(build, pdf, tmp_path):
    build("pdf,svg,png", worksheets=SHEET, print={"dpi": 30, "paper": "A5"})
    for part in ("guide", "worksheets", "answers"):
        assert "Twemoji" in pdf(part).get_metadata_value("Subject")
    assert "<desc>Emoji: Twemoji" in (tmp_path / "out/x-svg/worksheet-01.svg").read_text("utf-8")
    with Image.open(tmp_path / "out/x-png/worksheet-01.png") as picture:
        assert "Twemoji" in picture.info["Description"]
    assert "Art: Twemoji ©" in words(pdf("guide")[1])


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "width"), [("4x6in", 210), ("1000x1400mm", 210), ("A5", 148)])
def test_handouts_are_on_a4_when_the_paper_suits_only_cards(build, pdf, paper, width):
    build(worksheets=SHEET, print={"paper": paper})
    for part in ("guide", "worksheets"):
        assert pdf(part)[0].get_width() * 25.4 / 72 == pytest.approx(width, abs=0.1)


def test_it_says_when_no_answers_are_written(build):
    assert any("answers come only as a PDF" in n for n in build("svg", worksheets=SHEET).notes)


def test_it_warns_of_a_name_that_the_guide_cannot_print(build, tmp_path):
    Image.new("RGB", (900, 900), "teal").save(tmp_path / "𐀀.jpg")
    assert any("`𐀀`" in warning for warning in build(symbols=["𐀀.jpg", *WORDS[:6]]).warnings)


def test_a_reprint_for_one_copy_is_one_card_with_that_copys_back(build, pdf):
    options = {"copies": 4, "backs": "pattern"}
    build(print=options)
    assert any("all 4 copies" in note for note in build(print=options | {"only": 2}).notes)
    build(print=options | {"only": 2, "only_copy": "c"})
    backs = pixels(pdf("reprint")[1], 2)
    areas = [painted(backs, colour).sum() / 4 for colour in back_colours(())[:4]]
    assert [area > 500 for area in areas] == [False, False, True, False]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"copies": 3, "only": 1, "only_copy": "D"}, "from A to C"),
        ({"only": 1, "only_copy": "A"}, "Set `copies` as it was"),
        ({"copies": 3, "only_copy": "A"}, "no cards are named"),
        ({"copies": 3, "only": 1, "only_copy": 3}, "not a copy's letter"),
    ],
)
def test_a_copy_that_cannot_be_reprinted_is_refused(build, options, message):
    with pytest.raises(DeckgenError, match=message):
        build(print=options)


def test_a_reprint_with_captions_in_another_language_is_refused(build):
    build(**CAPTIONED)
    with pytest.raises(DeckgenError, match=r"the caption `\w+` is now"):
        build(language="hu", print={"only": 1}, **CAPTIONED)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"seed": 5}, "its seed was 1"),
        ({"title": "New"}, "the title on its backs was `X`"),
        ({"card": {"background": "pink"}}, "background was #ffffff"),
        ({"print": {"only": 1, "backs": "pattern"}}, "`copies: 2`"),
    ],
)
def test_a_reprint_that_would_not_be_the_lost_card_is_refused(build, change, message):
    options = {"copies": 2, "backs": "pattern"}
    build(print=options)
    with pytest.raises(DeckgenError, match=message):
        build(**{"print": options | {"only": 1}} | change)


def test_each_version_has_a_file_of_its_own(build, pdf):
    build(worksheets=[SHEET[0] | {"versions": 2}, "missing-symbol"])
    assert len(pdf("worksheets")) == 3
    for letter in "AB":
        own, shared = map(words, pdf(f"worksheets-{letter}"))
        assert f"Version {letter}" in own and "Missing symbols" in shared


def test_words_that_the_deck_has_no_room_for_are_on_the_flashcards(build, tmp_path):
    build(symbols=[*WORDS, "eight", "nine"], worksheets=["flashcards"])
    record = json.loads((tmp_path / "out/x.json").read_text("utf-8"))
    cards = record["worksheets"][0]["flashcards"]
    names = [record["symbols"][card["symbol"]]["name"] for card in cards]
    assert names == [card["faces"][0] for card in cards]
    assert sorted(names) == sorted([*WORDS, "eight", "nine"])

"""Backs, the box, the extras, the print shop's files and the worksheets' options, on the page."""

import base64
import io

import numpy as np
import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

from deckgen.spec.schema import json_schema
from tests.web.steps import (
    SMALL,
    downloaded,
    pdf_text,
    press,
    problems_at,
    saved_spec,
    settle,
)
from tests.web.visitor import QUICK, WORDS, photo, unzipped

DECK = QUICK | {"symbols": WORDS}


def previews(visitor, subject, spec):
    news = visitor.finish(visitor.start(f"finishing/{subject}", spec))
    return {file["name"]: file for file in news["result"]["files"]}


def pictured(address):
    return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2])))


def is_picture_of(address, pdf):
    shown = pictured(address).convert("RGB")
    printed = pypdfium2.PdfDocument(pdf)[0].render().to_pil().convert("RGB")
    one, other = (np.asarray(each.resize((40, 40)), float) for each in (shown, printed))
    return np.abs(one - other).max() < 16


@pytest.mark.slow
def test_a_preview_is_of_the_file_that_the_download_has_even_after_the_cards_change(visitor):
    printing = {"box": "true", "extras": "rules", "export": ["shop", "csv"], "backs": "pattern"}
    stale = previews(visitor, "shop", DECK | {"print": printing, "seed": "5"})["mine-shop.pdf"]
    spec = DECK | {"print": printing}
    shown = {}
    for subject in ("backs", "box", "extras", "shop"):
        shown |= previews(visitor, subject, spec)
    files = visitor.build("cards", spec)
    for name in ("mine-cards.pdf", "mine-box.pdf", "mine-extras.pdf", "mine-shop.pdf"):
        assert is_picture_of(shown[name]["pictures"][0], files[name])
        assert shown[name]["count"] == len(pypdfium2.PdfDocument(files[name]))
    assert not is_picture_of(stale["pictures"][0], files["mine-shop.pdf"])
    (table,) = (file["text"] for name, file in shown.items() if name.endswith(".csv"))
    assert "cat" in table


@pytest.mark.parametrize(
    ("printing", "added"),
    [
        ({}, []),
        ({"backs": "pattern"}, ["backs"]),
        ({"box": "true"}, ["box"]),
        ({"extras": "tin-label"}, ["extras"]),
        ({"extras": "proof"}, ["extras"]),
        ({"export": "csv"}, ["shop"]),
    ],
)
def test_only_what_is_asked_for_is_said_to_be_in_the_download(visitor, printing, added):
    said = visitor.outline(DECK | {"print": printing})["printing"]["added"]
    assert [name for name, is_added in said.items() if is_added] == added


def test_a_preview_follows_a_change_of_ink(visitor):
    def lightness(ink):
        printing = {"ink": ink, "export": "shop"}
        spec = DECK | {"card": {"background": "black"}, "print": printing}
        address = previews(visitor, "shop", spec)["mine-shop.pdf"]["pictures"][0]
        return np.median(pictured(address).convert("L"))

    # In grey ink a dark card is printed white, so the cards laid out before will not do.
    assert lightness("colour") < 30
    assert lightness("grey") > 225


def test_a_set_has_a_back_for_each_deck_and_one_box(visitor):
    spec = DECK | {"decks": [{"title": "A"}, {"title": "B"}], "print": {"box": "true"}}
    assert len(set(previews(visitor, "backs", spec)[""]["pictures"])) == 2
    assert list(previews(visitor, "box", spec)) == ["mine-box.pdf"]


def test_a_damaged_record_does_not_stop_the_next_download(visitor, home):
    visitor.build("cards", DECK)
    next(home.rglob("cards/mine.json")).write_bytes(b"{")
    assert "mine-cards.pdf" in visitor.build("cards", DECK)


@pytest.mark.slow
def test_the_box_and_the_print_shop_are_in_plain_view_and_reach_the_download(open_page, tmp_path):
    page = open_page(SMALL)
    expect(page.get_by_role("tab", name="Backs and box")).to_be_in_viewport(ratio=1)
    page.get_by_role("tab", name="Backs and box").click()
    tab = page.locator("#finishing")
    expect(tab.get_by_label("Right")).to_be_hidden()
    press(page, "Add to my download")
    tab.get_by_label("Right").fill("0,5")
    page.get_by_role("radio", name="Box").click()
    expect(page.get_by_alt_text("mine-box.pdf, page 1")).to_be_visible()
    expect(tab.get_by_label("Add the box")).not_to_be_checked()
    (tmp_path / "us.jpg").write_bytes(photo(1))
    with page.expect_file_chooser() as chooser:
        tab.get_by_label("Picture on the box").select_option(label="My picture…")
    chooser.value.set_files(tmp_path / "us.jpg")
    expect(tab.get_by_label("Add the box")).to_be_checked()
    page.get_by_role("radio", name="Print shop").click()
    expect(tab.get_by_label("Colour profile")).to_be_hidden()
    tab.get_by_label("A PDF for a print shop").check()
    tab.get_by_label("Sheets for a Cricut").check()
    tab.get_by_role("button", name="Colour profile").click()
    expect(tab.get_by_label("Colour profile")).to_be_focused()
    box, cricut = downloaded(page, "mine-box.pdf", "mine-cricut.zip")
    assert box.startswith(b"%PDF")
    assert {name.partition("/")[0] for name in unzipped(cricut)} == {"mine-cricut"}
    assert saved_spec(page)["print"]["back_offset"] == ["0,5", "0"]


def test_every_option_has_a_field_and_shows_where_it_applies(open_page):
    page = open_page(SMALL + "card: {border: navy, size: 70mm}")
    settle(page)
    schema = json_schema()["$defs"]
    sections = ("design", "pictures", "words", "lists", "card", "layout", "print")
    options = {f"{s}.{o}" for s in sections for o in schema[f"{s.title()}Section"]["properties"]}
    slots = page.locator(".field .problems").evaluate_all("a => a.map(e => e.dataset.problemsFor)")
    assert options - set(slots) == {"layout.cards"}
    page.locator("#more summary").evaluate_all("all => all.forEach(e => e.click())")
    cards = page.locator("#cards")
    for label in ("Separator", "Read as", "Reprint for copy"):
        expect(cards.get_by_label(label, exact=True)).to_be_hidden()
    expect(cards.get_by_label("Border", exact=True)).to_have_value("navy")
    cards.get_by_label("Width of the border").fill("3")
    cards.get_by_label("Font", exact=True).select_option(label="The school font")
    for shape in ("rectangle", "circle"):
        cards.get_by_label("Card shape").select_option(shape)
    spec = saved_spec(page)
    assert spec["font"] == "school"
    assert (spec["card"]["border"], spec["card"]["size"]) == (
        {"colour": "navy", "width": "3"},
        "70mm",
    )


@pytest.mark.slow
def test_shuffling_the_cards_or_the_worksheets_leaves_the_other_alone(open_page):
    page = open_page(SMALL + "worksheets: [{type: find-the-match, pages: 1}, join-up]")

    def answers():
        page.get_by_role("tab", name="Worksheets").click()
        return pdf_text(*downloaded(page, "mine-answers.pdf"))

    before = answers()
    page.get_by_role("tab", name="Cards").click()
    press(page, "Shuffle")
    downloaded(page, "mine-cards.pdf")
    assert answers() == before
    press(page, "Shuffle")
    assert answers() != before
    page.get_by_role("tab", name="Cards").click()
    page.locator("#more summary").evaluate_all("all => all.forEach(e => e.click())")
    page.get_by_label("Reprint only").fill("3")
    assert len(pypdfium2.PdfDocument(*downloaded(page, "mine-reprint.pdf"))) == 1


def test_an_entry_given_the_spec_s_seed_keeps_its_pages(visitor):
    def pages(spec):
        return visitor.finish(visitor.start("previews/worksheets", spec))["result"]["pages"]

    sheet = {"type": "sprouts", "spots": "4"}
    first = pages({"seed": "7", "worksheets": [sheet]})
    assert pages({"seed": "8", "worksheets": [sheet | {"seed": "7"}]}) == first
    assert pages({"seed": "8", "worksheets": [sheet]}) != first


@pytest.mark.slow
def test_a_reprint_before_any_download_offers_the_whole_deck(open_page):
    page = open_page(SMALL + "print: {only: 3}")
    page.locator("#download").click()
    expect(page.get_by_role("dialog")).to_contain_text("Download the whole deck first.")
    press(page, "print the whole deck")
    expect(page.get_by_role("link", name="mine-cards.pdf")).to_be_visible()


@pytest.mark.slow
def test_sprouts_needs_no_cards_and_takes_a_teacher_s_own_moves(open_page):
    sheets = "worksheets: [{type: sprouts-puzzles, level: easy}, lesson-plan]"
    page = open_page(SMALL + "card: {size: huge}\n" + sheets)
    page.get_by_role("tab", name="Worksheets").click()
    page.get_by_label("Easy").click()
    expect(page.get_by_label("Easy")).to_be_checked()
    expect(page.get_by_label("Hard")).not_to_be_checked()
    expect(page.get_by_label("Spots", exact=True)).to_be_hidden()
    page.get_by_label("Your own moves").fill("1(5)1[2,3]")
    page.get_by_label("Spots", exact=True).fill("4")
    expect(page.get_by_label("Easy")).to_be_hidden()
    expect(page.get_by_alt_text("Worksheets, page 1")).to_be_visible()
    assert saved_spec(page)["worksheets"][0]["moves"] == "1(5)1[2,3]"

    page.get_by_role("button", name="Remove Sprouts puzzles").dblclick()
    expect(page.locator(".sheet")).to_have_count(1)
    page.get_by_role("button", name="Bingo").click()
    page.locator("#page-list").get_by_role("button", name="Show me where").click()
    expect(page.get_by_label("Card size")).to_be_focused()


@pytest.mark.slow
def test_an_error_is_not_hidden_behind_download_on_a_phone(open_page):
    page = open_page(SMALL)
    page.set_viewport_size({"width": 400, "height": 700})
    settle(page)
    size = page.get_by_label("Card size")
    size.evaluate("input => input.scrollIntoView({ block: 'end' })")
    size.fill("huge")
    expect(problems_at(page, "card.size")).to_contain_text("is not a length")
    settle(page)
    page.wait_for_function(
        """() => {
            const box = (selector) => document.querySelector(selector).getBoundingClientRect();
            const { top, bottom } = box(".field .problem");
            return top > 0 && bottom <= box("#download").top;
        }"""
    )


@pytest.mark.slow
def test_labels_are_chosen_by_name_or_measured(open_page):
    page = open_page(SMALL)
    page.get_by_text("More options").click()
    page.locator("summary:visible", has_text="Printing").click()
    sheets = page.get_by_label("Pre-cut labels")
    sheets.select_option("Avery 5294")
    expect(problems_at(page, "print.labels")).to_contain_text("circles of 63.5 mm")
    sheets.select_option(label="Another sheet")
    page.get_by_label("Top", exact=True).fill("12,5")
    expect(problems_at(page, "print.labels")).to_be_empty()
    labels = {"first": ["15mm", "12,5"], "pitch": ["95mm", "95mm"]}
    assert saved_spec(page)["print"]["labels"] == labels


def test_photo_prints_are_previewed(visitor):
    shown = previews(visitor, "shop", DECK | {"print": {"export": "photo-lab"}})["mine-photo-lab"]
    width, height = pictured(shown["pictures"][0]).size
    assert shown["count"] == 7 and width / height == pytest.approx(2 / 3, abs=0.01)

"""Problems, offers and reprints on the page, for one deck and for a boxed set."""

import json

import pypdfium2
import pytest
from playwright.sync_api import expect

from deckgen.spec.overrides import overridden
from tests.web.steps import SMALL, downloaded, press, saved_files, saved_spec
from tests.web.visitor import QUICK, WORDS

DECK = QUICK | {"symbols": WORDS}


@pytest.mark.slow
def test_lost_cards_are_clicked_and_reprinted_under_a_new_title(open_page):
    page = open_page(SMALL)
    downloaded(page, "mine-cards.pdf")
    page.locator("#cards").get_by_label("Title", exact=True).fill("Pets")
    press(page, "Reprint lost cards")
    cards = page.locator("#card-list .card")
    expect(cards.locator(".card-number")).to_have_text(list("1234567"))
    for index in (6, 1, 2, 1):
        cards.nth(index).click()
    expect(page.locator("#reprint-bar")).to_contain_text("just these cards: 3, 7.")
    expect(page.locator('.card[aria-pressed="true"]')).to_have_text(["3", "7"])
    expect(page.locator("#download")).to_have_text("Download reprint")
    assert len(pypdfium2.PdfDocument(*downloaded(page, "mine-reprint.pdf"))) == 1

    page.locator("#cards").get_by_label("Card shape").select_option("square")
    page.locator("#download").click()
    expect(page.get_by_role("dialog")).to_contain_text("circle")
    page.keyboard.press("Escape")
    press(page, "Stop reprinting")
    expect(page.locator("#reprint-bar")).to_be_hidden()
    assert "print" not in saved_spec(page)


@pytest.mark.slow
def test_a_set_names_the_deck_at_fault_and_its_offers_work_from_any_deck(open_page):
    decks = [
        {"print": {"only": "3"}, "worksheets": "sprouts-rules"},
        {"worksheets": "sprouts-rules"},
        {"design": "twin"},
    ]
    page = open_page(json.dumps(DECK | {"decks": decks}))
    dialog, bar = page.get_by_role("dialog"), page.locator("#set-bar")
    press(bar, "Deck 3")
    expect(page.locator("#card-list")).to_contain_text("Deck 3: ")
    press(bar, "Deck 2")
    expect(page.locator("#reprint-bar")).to_contain_text("3 of Deck 1")
    expect(page.locator("#card-list .back")).to_be_visible()
    page.locator("#download").click()
    press(dialog, "print the whole deck")
    expect(dialog).to_contain_text("Deck 3: ")
    dialog.locator(".offer").first.click()
    expect(dialog.get_by_role("link", name="mine-3-cards.pdf")).to_be_visible()
    page.keyboard.press("Escape")
    first, second, third = saved_spec(page)["decks"]
    assert first == second == decks[1] and third != decks[2]

    press(bar, "Deck 3")
    page.locator("#tab-worksheets").click()
    assert all(downloaded(page, "mine-1-worksheets.pdf", "mine-2-worksheets.pdf"))


@pytest.mark.parametrize(
    "fault",
    [
        {"design": {"flip": "3", "shared": "1", "cards": "60"}},
        {"design": {"name": "plane-7", "cards": "60"}},
        {"design": {"name": "dobble", "per_card": "7"}},
        {"card": {"size": "250mm"}},
        {"card": {"size": "60x80mm"}},
        {"print": {"paper": "100x150mm", "calibration": "true"}},
        {"worksheets": [{"type": "sprouts", "joined": "A-B", "variant": "brussels"}]},
    ],
    ids=str,
)
def test_advice_comes_with_buttons_and_each_one_works(visitor, fault):
    def problems(spec):
        return visitor.finish(visitor.start("previews/worksheets", spec))["problems"]

    spec = DECK | {"worksheets": [{"type": "join-up"}]} | fault
    spec["symbols"] = [{"faces": [word, word.upper() + "!"]} for word in WORDS]
    (problem,) = problems(spec)
    assert problem["offers"]
    for offer in problem["offers"]:
        ((key, value),) = offer["changes"].items()
        assert problems(overridden(spec, key, value)) == [], offer


@pytest.mark.slow
def test_unticking_the_print_shop_takes_its_profile_along_and_a_broken_file_is_explained(open_page):
    page = open_page(SMALL + "print: {cut_contour: true}")
    page.route("**/finishing/*", lambda route: None)
    page.get_by_role("tab", name="Backs and box").click()
    page.get_by_role("radio", name="Print shop").click()
    page.get_by_label("A PDF for a print shop").uncheck()
    expect(page.locator("#toast")).to_contain_text("Left out the print shop's PDF")
    assert "print" not in saved_spec(page)

    press(page, "My decks")
    expect(page.locator('[aria-current="true"]')).to_contain_text("cat, dog, hen and 4 more")
    with page.expect_file_chooser() as chooser:
        press(page, "Open a saved zip")
    chooser.value.set_files({"name": "a.yaml", "mimeType": "text/plain", "buffer": b"a: [b"})
    expect(page.get_by_text("a.yaml, line 1: this cannot be read as a deck")).to_be_visible()
    expect(page.get_by_text("not valid YAML")).to_be_hidden()


@pytest.mark.slow
@pytest.mark.parametrize("is_set", [False, True])
def test_a_printed_deck_marks_its_changed_cards_and_offers_them_alone(open_page, is_set):
    page = open_page(SMALL + "decks: [{}, {}]" * is_set)
    name = "mine-1" if is_set else "mine"
    page.locator("#download").click()
    press(page, "I have printed this")
    expect(page.locator("#remarks")).to_contain_text("No card differs")
    expect(page.locator("#shuffle")).to_be_hidden()
    assert sum(file.startswith("printed/") for file in saved_files(page)) == 1 + is_set
    page.keyboard.press("Escape")

    page.get_by_role("button", name=f"Remove {WORDS[0]}").click()
    page.locator("#add-words").click()
    page.get_by_role("textbox", name="Words").fill("zebra")
    page.get_by_role("dialog").get_by_role("button", name="Add").click()
    expect(page.locator("#remarks")).to_contain_text(f"zebra takes the place of {WORDS[0]}")
    expect(page.locator("#card-list figure.changed").first).to_contain_text("Changed")
    page.locator("#download").click()
    expect(page.get_by_role("dialog")).to_contain_text("just the 3 changed cards")
    expect(page.get_by_role("link", name=f"{name}-reprint.pdf")).to_contain_text("3 cards")
    expect(page.get_by_role("link", name=f"{name}-take-out.pdf")).to_be_visible()
    press(page, "Get every card")
    expect(page.get_by_role("link", name=f"{name}-cards.pdf")).to_be_visible()
    press(page, "I have printed this")
    expect(page.locator("#card-list figure.changed")).to_have_count(0)


@pytest.mark.slow
def test_a_renamed_deck_still_shows_the_number_by_which_problems_name_it(open_page):
    page = open_page(SMALL + "decks: [{title: Woods}, {}]")
    before = "button => getComputedStyle(button, '::before').content"
    renamed, plain = (page.locator(".deck-choice").nth(n).evaluate(before) for n in (0, 1))
    assert "Deck 1: " in renamed and plain == "none"


@pytest.mark.slow
def test_a_printing_that_cannot_be_recorded_says_so(open_page):
    page = open_page(SMALL)
    page.route("**/printed/*", lambda route: route.abort())
    page.locator("#download").click()
    press(page, "I have printed this")
    expect(page.get_by_role("dialog", name="not marked as printed")).to_contain_text("not running")

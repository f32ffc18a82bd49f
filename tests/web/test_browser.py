import base64
import itertools
import json
import re
import zipfile

import pypdfium2
import pytest
import yaml
from playwright.sync_api import expect

import deckgen
from tests.web.steps import (
    A_SET,
    SMALL,
    downloaded,
    pdf_text,
    press,
    problems_at,
    saved_spec,
    saved_zip,
    settle,
)
from tests.web.visitor import WORDS, photo, unzipped


@pytest.mark.slow
def test_the_sample_deck_fits_a_phone(open_page):
    page = open_page()
    page.set_viewport_size({"width": 360, "height": 700})
    expect(page.locator("#summary")).to_have_text("57 cards, 8 symbols on each")
    expect(page.locator("#card-list img")).to_have_count(6)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.slow
def test_paper_size_and_language_are_in_view_on_a_laptop(open_page):
    page = open_page()
    page.set_viewport_size({"width": 1280, "height": 720})
    expect(page.locator("#tiles .tile")).to_have_count(57)
    for label in ("Paper", "Card size", "Language"):
        expect(page.locator("#printing").get_by_label(label, exact=True)).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_a_photo_deck_from_dropped_files_to_pdf_to_zip_and_back(open_page, tmp_path):
    page = open_page(A_SET)
    settle(page)
    names = ["<img src=x>.jpg", *(f"photo {n}.jpg" for n in range(1, 8))]
    files = [(name, base64.b64encode(photo(n)).decode()) for n, name in enumerate(names)]
    page.evaluate(
        """files => {
            const dataTransfer = new DataTransfer();
            for (const [name, data] of files) {
                const bytes = Uint8Array.from(atob(data), (char) => char.charCodeAt(0));
                dataTransfer.items.add(new File([bytes], name));
            }
            dispatchEvent(new DragEvent("drop", { dataTransfer }));
        }""",
        files,
    )
    expect(page.locator("#remarks")).to_contain_text("no place for them: photo 7")
    page.get_by_role("button", name="photo 2", exact=True).press("Delete")
    expect(page.locator(".tile")).to_have_count(7)
    press(page, "photo 1")
    window = page.locator(".crop-window")
    expect(window).to_be_visible()
    page.wait_for_function("() => document.querySelector('.crop-frame img').naturalWidth > 0")
    for _ in range(7):  # with no face found, the frame starts as the whole photo
        window.press("+")
    window.hover()
    page.mouse.down()
    page.mouse.move(0, 300)
    page.mouse.up()
    window.press("ArrowRight")
    page.get_by_role("dialog").get_by_label("Caption").fill("<b>Granny</b>")
    press(page, "Done")
    expect(page.locator(".tile small")).to_have_text("<b>Granny</b>")
    page.locator("#cards").get_by_label("Paper", exact=True).select_option("Letter")
    page.reload()
    expect(page.locator(".tile small")).to_have_text("<b>Granny</b>")
    cards, guide = downloaded(page, "mine-cards.pdf", "mine-guide.pdf")
    assert sorted(map(round, pypdfium2.PdfDocument(cards)[0].get_size())) == [612, 792]
    assert "<b>Granny</b>" in pdf_text(guide)
    assert saved_spec(page)["symbols"][1]["focus"].startswith(
        "28.7% "
    )  # the far left, and one step

    saved = tmp_path / "mine.zip"
    saved.write_bytes(saved_zip(page))
    with zipfile.ZipFile(saved) as archive:
        assert "my-files/photo 2.jpg" not in archive.namelist()
        archive.extractall(tmp_path)
    deckgen.build(tmp_path / "mine.yaml", tmp_path / "out", formats="pdf")
    assert (tmp_path / "out/mine-cards.pdf").read_bytes() == cards
    page = open_page(SMALL)
    press(page, "My decks")
    with page.expect_file_chooser() as chooser:
        press(page, "Open a saved zip")
    chooser.value.set_files(saved)
    expect(page.locator(".tile img")).to_have_count(7)
    assert downloaded(page, "mine-cards.pdf") == [cards]


def test_a_word_deck_is_pasted_played_and_printed(open_page):
    page = open_page(A_SET)
    settle(page)
    words = ["<i>no</i>", "010", "=1+1", "ice cream", *WORDS[:3]]
    for batch, hint in ((words[:6], "1 more word gives 7 cards"), (words[5:], "7 cards, 3")):
        page.locator("#add-words").click()
        page.get_by_role("textbox", name="Words").fill("\n".join(batch))
        press(page, "Add these")
        expect(page.locator("#cards .table")).to_contain_text(hint)
    expect(page.locator(".tile .face")).to_have_text(words)

    page.get_by_role("tab", name="Try the deck").click()
    expect(page.locator(".played")).to_have_count(2)
    first, second = (
        set(card.locator(".mark").evaluate_all("all => all.map(e => e.ariaLabel)"))
        for card in page.locator(".played").all()
    )
    page.get_by_role("button", name=min(first - second), exact=True).press("Enter")
    expect(page.locator("#play-verdict")).to_contain_text("Not on every card")
    (match,) = first & second
    page.get_by_role("button", name=match, exact=True).first.click(force=True)
    expect(page.locator("#score")).to_have_text("1 round won")

    files = unzipped(*downloaded(page, "mine-print.zip"))
    record = json.loads(files["mine.json"])
    assert [symbol["name"] for symbol in record["symbols"]] == words
    hands = [set(card["symbols"]) for card in record["cards"]]
    assert [len(a & b) for a, b in itertools.combinations(hands, 2)] == [1] * 21
    assert len(pypdfium2.PdfDocument(files["mine-cards.pdf"])) == 2
    # The guide draws each word and does not repeat it, so only its example call is text.
    assert any(f"{word}!" in pdf_text(files["mine-guide.pdf"]) for word in words)


@pytest.mark.slow
def test_a_sprouts_sheet_with_an_error_beside_its_field(open_page):
    page = open_page(SMALL)
    page.get_by_role("tab", name="Worksheets").click()
    page.get_by_role("button", name="Sprouts boards").click()
    spots = page.get_by_label("Spots", exact=True)
    spots.fill("99")
    expect(problems_at(page, "worksheets.0.spots")).to_contain_text("12")
    expect(spots).to_have_attribute("aria-invalid", "true")
    spots.fill("2")
    page.get_by_label("Pages", exact=True).fill("2")
    expect(page.get_by_alt_text(re.compile("^Worksheets, page"))).to_have_count(2)
    expect(spots).to_have_attribute("aria-invalid", "false")
    sheets, answers = downloaded(page, "mine-worksheets.pdf", "mine-answers.pdf")
    assert len(pypdfium2.PdfDocument(sheets)) == 2
    assert "Sprouts" in pdf_text(sheets)
    assert "second" in pdf_text(answers).lower()
    page.get_by_role("button", name="Remove Sprouts boards").press("Enter")
    expect(page.locator(".sheet-type").first).to_be_focused()


@pytest.mark.slow
def test_an_opened_spec_keeps_what_the_controls_do_not_touch(open_page):
    text = SMALL + "design: auto\nworksheets: sprouts\nprint: {back_offset: [1mm, 2mm], papr: A5}"
    page = open_page(text)
    press(page, "Remove it")
    size = page.get_by_label("Card size")
    size.fill("huge")
    expect(problems_at(page, "card.size")).to_contain_text("is not a length")
    size.fill("70mm")
    press(page, "Shuffle")
    page.locator("#undo").click()
    expected = yaml.load(text, yaml.BaseLoader) | {"card": {"size": "70mm"}}
    del expected["print"]["papr"]
    assert saved_spec(page) == expected


@pytest.mark.slow
def test_a_late_preview_never_replaces_a_newer_one(open_page):
    page = open_page(SMALL)
    settle(page)
    held = []

    def hold_the_first_answer(route):
        response = route.fetch()
        if not held and response.json().get("result"):
            held.append((route, response))
            page.evaluate("document.body.dataset.held = 1")
        else:
            route.fulfill(response=response)

    page.route("**/api/jobs/*", hold_the_first_answer)
    page.get_by_label("Card shape").select_option("square")
    page.wait_for_selector("body[data-held]")
    page.get_by_label("Card shape").select_option("rectangle")
    settle(page)
    card = page.locator("#card-list img").first
    newer = card.get_attribute("src")
    route, response = held[0]
    with page.expect_event("requestfinished"):
        route.fulfill(response=response)
    page.wait_for_timeout(300)
    assert card.get_attribute("src") == newer
    assert card.evaluate("image => image.naturalWidth < image.naturalHeight")


@pytest.mark.slow
def test_a_long_build_shows_progress_and_can_be_cancelled(open_page):
    page = open_page("worksheets: {type: sprouts-puzzles, versions: 6, pages: 4}")
    page.get_by_role("tab", name="Worksheets").click()
    page.locator("#download").click()
    expect(page.get_by_role("dialog")).to_contain_text("Worksheet 1 of 1")
    with page.expect_request(lambda sent: sent.method == "DELETE") as cancelling:
        press(page, "Cancel")
    while "finished" not in (news := page.request.get(cancelling.value.url).json()):
        pass
    assert news["result"] is None


@pytest.mark.slow
def test_the_game_follows_the_symbols_that_there_are(open_page):
    page = open_page(A_SET)
    summary = page.locator("#summary")
    press(page, "Food")
    page.get_by_role("radio", name="Twin").click()
    expect(summary).to_have_text("8 cards, 14 symbols on each")
    first = page.locator(".tile .face").first
    name = first.get_attribute("aria-label")
    first.press("Delete")
    expect(first).not_to_have_attribute("aria-label", name)
    expect(page.locator(".tile")).to_have_count(28)
    expect(summary).to_have_text("8 cards, 14 symbols on each")
    first.press("Delete")
    expect(page.locator(".tile")).to_have_count(27)
    expect(page.locator("#rule")).to_have_text("Any 3 cards share exactly 2 symbols.")


@pytest.mark.slow
def test_a_deck_that_cannot_be_made_has_a_button_for_each_way_out(open_page):
    page = open_page(SMALL + "design: twin")
    table = page.locator("#cards .table")
    table.get_by_role("button", name="5 cards, 5 symbols").click()
    expect(page.locator("#summary")).to_have_text("5 cards, 4 symbols on each")
    page = open_page("symbols: [cat, dog]\ndesign: {per_card: 3}\nlayout: {effort: draft}")
    press(page, "Fill up with ready-made pictures")
    expect(page.locator(".tile .word")).to_have_text(["cat", "dog"])
    expect(page.locator("#summary")).to_have_text("7 cards, 3 symbols on each")


@pytest.mark.slow
def test_an_option_that_a_message_names_leads_to_its_field(open_page):
    page = open_page(SMALL.replace("draft", "draft, min_size: 60mm"))
    page.locator("#card-list").get_by_role("button", name="Card size", exact=True).click()
    expect(page.get_by_role("textbox", name="Card size")).to_be_focused()


@pytest.mark.slow
def test_a_second_window_follows_the_first_without_being_clicked(open_page):
    page = open_page("worksheets: sprouts-rules")
    other = page.context.new_page()
    other.goto(page.url)
    titles = [tab.locator("#sheet-printing").get_by_label("Title") for tab in (page, other)]
    expect(titles[1]).to_have_attribute("placeholder", "Mine")
    titles[0].fill("Class 4")
    expect(titles[1]).to_have_value("Class 4")


@pytest.mark.slow
def test_the_offer_on_a_note_is_a_button_that_changes_the_deck(open_page):
    words = ", ".join(f"w{number}" for number in range(73))
    page = open_page(f"symbols: [{words}]\nlayout: {{effort: draft}}")
    expect(page.locator("#summary")).to_have_text("57 cards, 8 symbols on each")
    page.locator("#remarks .note").get_by_role("button", name="73 cards").click()
    expect(page.locator("#summary")).to_have_text("73 cards, 9 symbols on each")
    expect(page.locator("#remarks .offer")).to_have_count(0)

import json

import pytest
import yaml
from playwright.sync_api import expect

from deckgen.files import bundled_specs
from tests.web.steps import SMALL, press, saved_files, saved_spec
from tests.web.visitor import WORDS, photo, unzipped, zipped


def rename(page, button, name):
    press(page, button)
    page.get_by_role("textbox", name="Name", exact=True).fill(name)
    page.keyboard.press("Enter")


def remove(page, word):
    page.locator("#tiles").get_by_role("button", name=word, exact=True).press("Delete")


def open_zip(page, files):
    press(page, "My decks")
    with page.expect_file_chooser() as chooser:
        press(page, "Open a saved zip")
    chooser.value.set_files(
        {"name": "a.zip", "mimeType": "application/zip", "buffer": zipped(files)}
    )


@pytest.mark.slow
def test_a_deck_is_kept_renamed_copied_deleted_and_restored(open_page, address):
    page = open_page("title: Empty")
    with page.expect_response("**/thumbnail"):
        open_zip(
            page, {"pets.yaml": SMALL + "title: Zoo\nprint: {box_art: a.jpg}", "a.jpg": photo(1)}
        )
    page.route("**/previews/*", lambda route: route.abort())
    pets = page.request.get(f"{address}api/project").json()["id"]
    press(page, "My decks")
    with page.expect_download() as download:
        page.locator("#save").click()
        press(page, "New")
        page.get_by_role("button", name="First words").click()
    expect(page.locator("#tiles .tile")).to_have_count(13)
    late = page.request.get(f"{address}api/projects/{pets}/zip")
    assert late.body() == download.value.path().read_bytes()
    assert unzipped(late.body())["a.jpg"] == photo(1)

    press(page, "My decks")
    dialog = page.get_by_role("dialog")
    rename(page, "Rename Zoo", "<i>Farm</i>")
    press(page, "Copy <i>Farm</i>")
    copy = dialog.locator(".start", has_text="<i>Farm</i> (copy)")
    expect(copy).to_be_focused()
    expect(copy.locator("img")).to_have_js_property("naturalWidth", 240)
    copy.click()
    expect(page.locator("#tiles .tile")).to_have_count(7)
    press(page, "My decks")
    press(page, "Delete <i>Farm</i> (copy)")
    expect(copy).to_have_count(0)
    press(dialog, "Undo")
    expect(copy).to_contain_text("Open now")
    press(page, "Delete <i>Farm</i>")
    dialog.get_by_text("Deleted in the last 30 days").click()
    press(page, "Restore <i>Farm</i>")
    expect(dialog.get_by_role("button", name="Delete <i>Farm</i>", exact=True)).to_be_visible()
    page.keyboard.press("Escape")
    assert saved_files(page)["a.jpg"] == photo(1)

    open_zip(page, {"mine.json": json.dumps({"generator": "deckgen"}), "png/1.png": photo(1)})
    expect(dialog).to_contain_text("finished files to print")


@pytest.mark.slow
def test_undo_outlasts_a_reload_and_a_toast_takes_back_only_its_own_change(open_page):
    page = open_page(SMALL)
    page.route("**/previews/*", lambda route: route.abort())
    tiles, paper = (
        page.locator("#tiles .tile"),
        page.locator("#cards").get_by_label("Paper", exact=True),
    )
    remove(page, "dog")
    expect(tiles).to_have_count(6)
    paper.select_option("Letter")
    press(page.locator("#toast"), "Undo")
    expect(tiles.nth(1)).to_contain_text("dog")
    expect(paper).to_have_value("Letter")
    expect(page.locator("body:has(:focus)")).to_have_count(1)
    press(page, "Remove all")
    expect(tiles).to_have_count(0)
    page.reload()
    expect(page.locator("#undo")).to_be_enabled()
    page.keyboard.press("Control+z")
    expect(tiles).to_have_count(7)
    assert saved_spec(page) == yaml.safe_load(SMALL) | {"print": {"paper": "Letter"}}


@pytest.mark.slow
def test_edits_made_while_the_server_is_away_are_announced_and_kept(open_page):
    page = open_page(SMALL)
    expect(page.locator("#tiles .tile")).to_have_count(7)
    page.route("**/api/**", lambda route: route.abort())
    page.locator("#cards").get_by_label("Paper", exact=True).select_option("Letter")
    page.locator("#cards").get_by_label("Title", exact=True).fill("Kept")
    expect(page.locator("#unsaved")).to_contain_text("Start deckgen again.")
    remove(page, "dog")
    expect(page.get_by_role("dialog")).to_contain_text("That change was not made")
    address = page.url
    page.goto("about:blank")
    page.unroute("**/api/**")
    page.goto(address)
    expect(page.locator("#cards").get_by_label("Title", exact=True)).to_have_value("Kept")
    assert saved_spec(page)["print"] == {"paper": "Letter"}
    expect(page.locator("#unsaved")).to_be_empty()


@pytest.mark.slow
def test_back_closes_a_dialog_then_goes_to_the_last_tab_and_the_bar_always_fits(open_page):
    page = open_page("title: Empty")
    page.get_by_role("tab", name="Worksheets").click()
    for width in (1261, 1041, 861, 481, 360):
        page.set_viewport_size({"width": width, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") == width
    press(page, "New")
    titles = page.locator(".start b").all_inner_texts()
    assert len(titles) == 8
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("#worksheets")).to_be_visible()
    press(page, "My decks")
    page.keyboard.press("Escape")
    page.go_back()
    expect(page.locator("#cards")).to_be_visible()

    asked = []
    page.route(
        "**/api/new", lambda route: asked.append(route.request.post_data_json) or route.abort()
    )
    for title in titles:
        press(page, "New")
        page.locator(".start", has=page.get_by_text(title, exact=True)).click()
        press(page, "OK")
    assert len({each["example"] for each in asked} & set(bundled_specs())) == 8


@pytest.mark.slow
def test_a_boxed_set_is_made_edited_a_deck_at_a_time_and_downloaded_whole(open_page):
    page = open_page(SMALL + "title: Games\nseed: 4")
    tiles, bar = page.locator("#tiles .tile"), page.locator("#set-bar")
    page.locator("#make-set").click()
    expect(bar.get_by_role("button", name="Deck 2")).to_be_focused()
    title = page.locator("#cards").get_by_label("Title", exact=True)
    title.press_sequentially("E")
    title.press("Backspace")
    expect(title).to_have_value("")
    expect(title).to_have_attribute("placeholder", "Games")
    rename(page, "Rename this deck", "Hard")
    script = "async changes => void (await import('/static/js/state/project.js')).set(changes)"
    page.evaluate(script, {"symbols": "food", "design.per_card": "3", "layout.effort": "draft"})
    page.evaluate(
        "async () => void (await import('/static/js/state/project.js')).set({seed: undefined})"
    )
    page.locator("#cards").get_by_label("Paper", exact=True).select_option("Letter")
    press(bar, "+ Add a deck")
    press(bar, "Remove this deck")
    press(bar, "Deck 1")
    expect(tiles).to_have_count(7)
    remove(page, "dog")
    expect(tiles).to_have_count(6)
    press(bar, "Hard")
    press(page.locator("#toast"), "Undo")
    expect(tiles).to_have_count(7)
    quick = {"layout": {"effort": "draft"}}
    assert saved_spec(page) == {
        "title": "Games",
        "print": {"box": "true", "paper": "Letter"},
        "decks": [
            quick | {"symbols": WORDS, "seed": "4"},
            quick | {"title": "Hard", "symbols": "food", "design": {"per_card": "3"}},
        ],
    }
    press(bar, "Hard")
    page.locator("#download").click()
    for name in ("mine-1-cards.pdf", "mine-2-cards.pdf", "mine-guide.pdf", "mine-box.pdf"):
        expect(page.get_by_role("link", name=name)).to_be_visible()
    page.keyboard.press("Escape")
    page.locator("#tab-worksheets").click()
    expect(page.locator(".sheet-type").first).to_contain_text("Find the match")
    page.get_by_role("button", name="Sprouts boards").click()
    page.locator("#download").click()
    expect(page.get_by_role("link", name="mine-2-worksheets.pdf")).to_be_visible()
    page.keyboard.press("Escape")
    press(bar, "Deck 1")
    press(bar, "Remove this deck")
    expect(bar).to_be_hidden()
    alone = saved_spec(page)
    assert (alone["title"], alone["symbols"], "decks" in alone) == ("Games", "food", False)


@pytest.mark.slow
def test_two_decks_from_one_start_are_told_apart(open_page):
    page = open_page(SMALL)
    for _ in range(2):
        with page.expect_response("**/api/new"):
            press(page, "New")
            page.get_by_role("button", name="Family photos").click()
    press(page, "My decks")
    expect(page.locator(".kept-decks b", has_text="Our family")).to_have_text(
        ["Our family (2)", "Our family"], timeout=20_000
    )

"""Naming and checking photos, filling up, and framing the backs, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.artwork.pictures.scenes import astronaut, scene
from tests.web.steps import DRAFT, press, saved_spec, settle
from tests.web.test_editor import jpeg
from tests.web.visitor import photo, zipped


@pytest.fixture
def open_family(open_page, address):
    def open_on(more=""):
        page = open_page(f"{DRAFT}symbols: [a, b]")
        photos = {f"photos/IMG_410{number}.jpg": photo(number) for number in range(5)}
        photos["photos/Eileen.jpg"] = jpeg(astronaut())
        photos["photos/us.jpg"] = jpeg(scene((900, 500), (330, 160, 0.9), (560, 170, 0.9)))
        spec = f"{DRAFT}symbols: photos/\npictures: {{captions: own}}\n{more}"
        sent = {"data": zipped({"mine.yaml": spec} | photos), "headers": {"X-Deckgen": "1"}}
        assert page.request.post(f"{address}api/open?name=mine.zip", **sent).ok
        page.reload()
        return page

    return open_on


@pytest.mark.slow
def test_photos_are_named_in_turn_with_the_doubtful_first(open_family):
    page = open_family()
    press(page, "Name and check photos")
    boxes = page.locator(".naming input")
    expect(boxes.first).to_be_focused()
    assert [box.input_value() for box in boxes.all()] == [""] * 5 + ["Eileen", "us"]
    assert page.locator(".naming img").first.bounding_box()["width"] > 230
    for name in ("Rex", "Rex"):
        page.keyboard.type(name)
        page.keyboard.press("Tab")
    press(page, "Done")
    expect(boxes.nth(1)).to_be_focused()
    boxes.nth(1).fill("Home")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Home", exact=True)).to_be_visible()
    page.get_by_role("button", name="Animals").click()
    expect(page.locator("#tiles .tile")).to_have_count(13)
    captions = [entry.get("caption") for entry in saved_spec(page)["symbols"]]
    assert captions == [None, "Rex", "Home", *[None] * 5]


@pytest.mark.slow
def test_a_note_s_photo_opens_its_editor_from_the_cards_and_from_download(open_family):
    page = open_family()
    page.locator("#remarks").get_by_role("button", name="IMG 4102").first.click()
    expect(page.get_by_label("Caption", exact=True)).to_have_value("")
    page.keyboard.press("Escape")
    page.locator("#download").click()
    page.locator("dialog").get_by_role("button", name="IMG 4103").first.click()
    expect(page.get_by_role("heading", name="IMG 4103")).to_be_visible()
    page.keyboard.press("Escape")
    page.locator("#tiles").get_by_role("button", name="Eileen", exact=True).click()
    expect(page.get_by_label("Caption", exact=True)).to_have_value("Eileen")


@pytest.mark.slow
def test_someone_is_added_to_a_group_that_was_split_before(open_family):
    page = open_family()
    press(page, "Split photos/us.jpg into people")  # offered, though the page was reloaded
    page.get_by_label("Name of person 1").fill("Ana")
    page.get_by_label("Name of person 2").fill("Ben")
    press(page, "Make 2 symbols")
    expect(page.locator("#tiles .tile")).to_have_count(8)
    page.reload()
    page.locator("#tiles").get_by_role("button", name="Ana", exact=True).click()
    press(page, "Split a group…")
    expect(page.get_by_label("Name of person 1")).to_have_value("Ana")
    press(page, "Add someone")
    page.get_by_label("Name of person 3").fill("Cleo")
    press(page, "Make 3 symbols")
    expect(page.locator("#tiles .tile")).to_have_count(9)
    assert [entry.get("caption") for entry in saved_spec(page)["symbols"][6:]] == [
        "Ana",
        "Ben",
        "Cleo",
    ]


@pytest.mark.slow
def test_a_rounded_frame_keeps_its_shape_when_it_is_moved(open_family):
    page = open_family()
    press(page, "Name and check photos")
    press(page, "Frame IMG 4101")
    page.locator(".cropper img").evaluate("image => image.decode()")
    page.locator(".crop-window[data-shape=rounded]").press("+")
    for _ in range(2):
        page.get_by_role("button", name="Done").last.click()
    (entry,) = (each for each in saved_spec(page)["symbols"] if "zoom" in each)
    assert (entry["crop"], entry["zoom"]) == ("rounded", "1.1")


@pytest.mark.slow
def test_the_backs_are_framed_beside_their_preview(open_family):
    page = open_family("print: {backs: photos/us.jpg}")
    settle(page)
    page.get_by_role("tab", name="Backs and box").click()
    page.get_by_text("Frame it", exact=True).first.click()
    page.locator(".back-framing img").evaluate("image => image.decode()")
    expect(page.get_by_text("The preview shows what prints")).to_be_visible()
    page.locator(".back-framing .crop-window:visible").press("+")
    expect(page.get_by_text("The preview shows what prints")).to_be_hidden()
    expect(page.locator("[role=tabpanel]:visible select").first).to_have_value("photos/us.jpg")
    backs = saved_spec(page)["print"]["backs"]
    assert (backs["image"], backs["zoom"]) == ("photos/us.jpg", "1.1")
    expect(page.locator(".problem")).to_have_count(0)


@pytest.mark.slow
def test_the_tins_label_is_framed_from_the_backs_picture_and_shown_first(open_family):
    page = open_family("print: {backs: photos/us.jpg, extras: tin-label}")
    settle(page)
    page.get_by_role("tab", name="Backs and box").click()
    page.get_by_role("radio", name="Extras").check(force=True)
    page.get_by_text("Frame it", exact=True).locator("visible=true").click()
    page.locator(".back-framing img").evaluate("image => image.decode()")
    page.locator(".back-framing .crop-window:visible").press("+")
    printing = saved_spec(page)["print"]
    assert (printing["backs"], printing["tin_art"]["zoom"]) == ("photos/us.jpg", "1.1")
    expect(page.locator(".output.loose:visible img")).to_have_count(1)

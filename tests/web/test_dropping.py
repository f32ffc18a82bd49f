"""Folders dropped on the page, and the clipboard pasted into it."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.web.steps import A_SET, press, settle
from tests.web.visitor import photo

_PASTE = """([text, files]) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    for (const [name, bytes] of files) {
        clipboardData.items.add(new File([Uint8Array.from(bytes)], name));
    }
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def drop(page, path):
    """As the system does it: a script cannot make a folder to drop."""
    browser = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": step, "x": 600, "y": 400, "data": data})


def paste(page, text, *names):
    page.evaluate(_PASTE, [text, [(name, list(photo(name))) for name in names]])


@pytest.mark.slow
def test_a_dropped_folder_gives_its_sound_pictures_once_and_names_the_rest(open_page, tmp_path):
    files = {f"{n}.jpg": photo(n) for n in (1, 2, 10)} | {f"{n}.mov": b"film" for n in range(7)}
    files |= {"copy.jpg": photo(1), "cut.jpg": photo(3)[:2000], "readme.txt": b"Our\nholiday"}
    folder = tmp_path / "outer/holiday"
    folder.mkdir(parents=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    page = open_page(A_SET)
    settle(page)
    drop(page, folder.parent)
    expect(page.get_by_role("dialog")).to_contain_text("no files directly in that folder")
    press(page, "OK")
    expect(page.locator("dialog")).to_have_count(0)
    drop(page, folder)
    refused = ["4.mov and 2 more", "cut.jpg is damaged", "readme.txt is not a picture"]
    expect(page.locator("dialog .problem")).to_contain_text(refused)
    tiles = page.locator(".tile .face")
    expect(tiles).to_have_count(3)
    assert tiles.evaluate_all("all => all.map(tile => tile.title)") == ["1", "2", "10"]


@pytest.mark.slow
def test_the_clipboard_gives_pictures_or_a_spreadsheets_cells(open_page):
    page = open_page(A_SET)
    settle(page)
    cells = "".join(f"{n}+{n}\t{2 * n}\n" for n in range(2, 9))
    paste(page, cells, "image.png")
    expect(page.get_by_role("textbox", name="Words")).to_have_value(cells)
    press(page, "Add these")
    expect(page.locator(".tile")).to_have_count(7)
    paste(page, "", "image.png")
    expect(page.locator(".tile img")).to_have_count(1)
    expect(page.locator("dialog")).to_have_count(0)
    paste(page, "a.jpg\nb.jpg", "a.jpg", "b.jpg")
    expect(page.locator(".tile img")).to_have_count(3)
    page.get_by_role("tab", name="Try the deck").click()
    expect(page.locator("#play-prompt")).to_contain_text("may look different on each card")


@pytest.mark.slow
def test_a_warning_about_a_photo_leads_to_it(open_page, tmp_path):
    for number in range(7):
        (tmp_path / f"{number}.jpg").write_bytes(photo(number))
    with Image.open(tmp_path / "5.jpg") as image:
        image.save(tmp_path / "6.jpg", quality=50)
    page = open_page(A_SET)
    settle(page)
    drop(page, tmp_path)
    page.locator("#remarks").get_by_role("button", name="6.jpg", exact=True).click()
    expect(page.get_by_role("dialog", name="6").get_by_role("combobox").first).to_be_visible()


def test_a_dropped_list_shows_its_doubt_and_the_offer_settles_it(open_page, tmp_path):
    rows = "square\tfour sides\nof one length\ncircle\tround\ncube\tsix faces\ncone\ta point\n"
    (tmp_path / "shapes.txt").write_text(rows)
    (tmp_path / "cards.apkg").write_bytes(b"PK\x03\x04")
    page = open_page(A_SET)
    settle(page)
    drop(page, tmp_path / "cards.apkg")
    expect(page.get_by_role("dialog")).to_contain_text("Notes in Plain Text")
    press(page, "OK")
    drop(page, tmp_path / "shapes.txt")
    expect(page.locator(".doubt")).to_contain_text("line 2 of one length")
    press(page, "Join such a line to the one above")
    expect(page.locator(".doubt")).to_have_count(0)
    expect(page.locator(".list-rows")).to_contain_text("four sides of one length")

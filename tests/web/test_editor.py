"""A symbol's editor: framing a photo, splitting a group, and choosing faces."""

import base64
import io
import json
import threading

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from deckgen.artwork.pictures import decoder
from deckgen.web.jobs import Jobs
from tests.artwork.pictures.scenes import astronaut, scene
from tests.web.steps import DRAFT
from tests.web.visitor import QUICK, WORDS, photo, zipped


def jpeg(image):
    file = io.BytesIO()
    image.save(file, "JPEG", quality=92)
    return file.getvalue()


def before_a_wall():
    wall, figure = Image.new("RGB", (900, 700), (250, 250, 248)), Image.new("L", (512, 512))
    ImageDraw.Draw(figure).ellipse((140, 10, 310, 330), 255)
    wall.paste(astronaut(), (200, 150), figure)
    return jpeg(wall)


def deck(symbols, **photos):
    return zipped(
        {"mine.yaml": f"{DRAFT}symbols: {symbols}"} | {f"{n}.jpg": p for n, p in photos.items()}
    )


@pytest.fixture
def open_deck(open_page, address):
    def open_on(symbols, **photos):
        page = open_page(f"{DRAFT}symbols: [a, b]")
        sent = {"data": deck(symbols, **photos), "headers": {"X-Deckgen": "1"}}
        assert page.request.post(f"{address}api/open?name=mine.zip", **sent).ok
        page.reload()
        return page

    return open_on


def press(page, name):
    page.get_by_role("dialog").last.get_by_role("button", name=name, exact=True).click()


def finish(page, button="Done"):
    """The symbols that the page then saves."""
    with page.expect_request(lambda sent: sent.url.endswith("/outline")) as asked:
        press(page, button)
    return asked.value.post_data_json["spec"]["symbols"]


def frame(page):
    """The middle of the frame on the screen, and its width, once the server has answered."""
    expect(page.locator("dialog [aria-busy=true]")).to_have_count(0)
    page.wait_for_function("() => document.querySelector('.crop-frame > img').naturalWidth")
    box = page.locator(".crop-window").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, box["width"]


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end)
    page.mouse.up()


def touch(page, *steps):
    session = page.context.new_cdp_session(page)
    for kind, points in zip(("touchStart", "touchMove", "touchEnd"), (*steps, []), strict=True):
        fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


def pixels(address):
    return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGBA")


@pytest.mark.slow
def test_a_red_photo_is_framed_by_mouse_fingers_and_keys_and_prints_as_shown(open_deck):
    twins = "[{image: a.jpg, caption: Ana}, {image: b.jpg, caption: Ana}, c, d, e, f, g]"
    page = open_deck(twins, a=photo(1), b=before_a_wall())
    page.locator(".tile.wrong .face").click()
    x, y, width = automatic = frame(page)
    whole = page.locator(".crop-frame > img").bounding_box()
    assert (x - whole["x"]) / whole["width"] == pytest.approx(425 / 900, abs=0.03)
    assert width < whole["height"] / 2

    drag(page, (x, y), (x + 20, y + 10))
    assert frame(page) == pytest.approx((x + 20, y + 10, width), abs=1)
    touch(page, [(x, y)], [(x - 20, y + 20)])
    assert frame(page) == pytest.approx((x, y + 30, width), abs=1)
    touch(page, [(x - 40, y), (x + 40, y)], [(x - 50, y), (x + 50, y)])
    assert frame(page)[2] == pytest.approx(width * 1.25, rel=0.03)
    press(page, "Back to automatic")
    assert frame(page) == pytest.approx(automatic, abs=1)
    page.locator(".crop-window").press("+")
    page.keyboard.press("ArrowRight")
    assert frame(page) == pytest.approx((x + 0.06 * width / 1.1, y, width / 1.1), abs=1)

    page.get_by_role("dialog").get_by_label("Caption").fill("")
    page.get_by_role("dialog").get_by_label("Edge", exact=True).select_option("In colour")
    frame(page)
    printed = pixels(page.locator(".printed img").get_attribute("src"))
    assert printed.getpixel((5, 180))[:3] == pytest.approx((0xE5, 0x53, 0x3D), abs=12)
    assert printed.getpixel((5, 5))[3] == 0
    assert printed.getpixel((50, 280))[3] == 255  # the wall is there: it is no cut-out
    entry = finish(page)[1]
    assert float(entry["zoom"]) == pytest.approx(1.1 * whole["height"] / width, rel=0.02)
    expect(page.locator("#card-list img")).not_to_have_count(0)
    expect(page.locator(".tile.wrong")).to_have_count(0)


@pytest.mark.slow
def test_a_group_photo_gives_a_named_symbol_for_each_person(open_page):
    page = open_page(f"{DRAFT}symbols: [a, b, c, d]")
    group = jpeg(scene((900, 500), (170, 160, 0.9), (420, 170, 0.9)))
    with page.expect_file_chooser() as chooser:
        page.locator("#add-photos").click()
    chooser.value.set_files({"name": "us.jpg", "mimeType": "image/jpeg", "buffer": group})
    offer = page.get_by_role("button", name="Split us.jpg into people")
    offer.click()
    page.get_by_label("Name of person 1").fill("Ana")
    page.keyboard.press("Enter")
    page.keyboard.type("Ben")
    page.keyboard.press("Escape")
    offer.click()
    expect(page.get_by_label("Name of person 2")).to_have_value("Ben")

    press(page, "Add someone")
    x, y, _ = frame(page)
    drag(page, (x, y), (x + 500, y))
    page.get_by_label("Name of person 3").fill("Ana")
    press(page, "Make 3 symbols")
    expect(page.locator("dialog input:invalid")).to_be_focused()
    page.get_by_label("Name of person 3").fill("Cleo")
    people = finish(page, "Make 3 symbols")[4:]
    assert [person["caption"] for person in people] == ["Ana", "Ben", "Cleo"]
    across = [float(person["focus"].partition("%")[0]) for person in people]
    assert across[:2] == pytest.approx([170 / 9, 420 / 9], abs=2) and across[2] > 80
    expect(offer).to_be_hidden()
    assert page.evaluate("document.activeElement !== document.body")


@pytest.mark.slow
def test_faces_are_added_drawn_and_taken_off(open_page):
    page = open_page(f"{DRAFT}symbols: [3/4, dog, c, d, e, f, g]")
    dialog = page.get_by_role("dialog")
    page.locator(".tile .face").first.click()
    dialog.get_by_label("Pie").check()
    expect(dialog.locator(".kind:has-text('Pie') img")).to_be_visible()
    dialog.get_by_label("Clock").check()
    expect(dialog.get_by_role("alert")).to_contain_text("It takes a time")
    dialog.get_by_label("Clock").uncheck()
    press(page, "A word")
    page.keyboard.type("0.75")
    dialog.get_by_label("It turns").select_option("Never")
    faces = [{"word": "3/4", "draw": ["text", "pie"]}, {"word": "0.75"}]
    assert finish(page)[0] == {"faces": faces, "rotation": "upright"}

    page.locator(".tile .face").nth(1).click()
    dialog.get_by_label("Picture", exact=True).check()
    press(page, "Search for a picture…")
    page.get_by_label("A picture of").fill("poodle")
    press(page, "poodle")
    expect(dialog.get_by_label("Picture", exact=True)).not_to_be_checked()
    assert finish(page)[1] == {"faces": [{"word": "dog"}, {"image": "🐩"}]}

    page.locator(".tile .face").first.click()
    dialog.get_by_role("button", name="Take this word off").first.click()
    expect(dialog.get_by_label("Word", exact=True)).to_be_focused()
    assert finish(page)[0] == {"word": "0.75", "rotation": "upright"}


def test_the_editor_shows_the_frame_that_the_deck_records(visitor):
    path = visitor.upload("ana.jpg", before_a_wall(), "pictures").json["path"]
    entries = [{"image": path}, {"image": path, "focus": "20% 70%", "zoom": "2", "crop": "square"}]
    entries[1]["caption"] = "Wall"
    spec = QUICK | {"symbols": [*entries, *WORDS[:5]]}
    record = json.loads(visitor.build("cards", spec)["mine.json"])
    for entry, symbol in zip(entries, record["symbols"], strict=False):
        shown = visitor.client.get(visitor.at("face"), query_string={"entry": json.dumps(entry)})
        assert all(shown.json[key] == symbol["faces"][0][key] for key in ("frame", "shape"))


def test_a_face_is_drawn_with_the_decks_colours_or_refused(visitor):
    def ask(entry, deck="{}"):
        return visitor.client.get(visitor.at("face"), query_string={"entry": entry, "deck": deck})

    dark = '{"card": {"background": "#000080"}, "words": {"colours": "#ffff00"}}'
    colours = pixels(ask('{"word": "I"}', dark).json["picture"])
    assert colours.getpixel((2, 2))[:3] == pytest.approx((0, 0, 128), abs=6)
    assert colours.getpixel((180, 180))[:3] == pytest.approx((255, 255, 0), abs=6)
    wrong = ["[", "[]", "{}", '{"set": "food"}', '{"word": 3}', '{"word": "a", "draw": "pie"}']
    assert {ask(entry).status_code for entry in wrong} == {400, 422}


def test_a_photo_is_decoded_as_it_arrives_and_once_more_for_print(visitor, monkeypatch):
    opened, load = [], decoder.JpegImagePlugin.JpegImageFile.load_prepare

    def counted(image):
        opened.extend([image.size] * (image.width > image.height))  # the card's own are square
        load(image)

    data = photo(77, (3200, 2400))
    monkeypatch.setattr(decoder.JpegImagePlugin.JpegImageFile, "load_prepare", counted)
    path = visitor.upload("big.jpg", data, "pictures").json["path"]
    assert visitor.client.get(visitor.at("tile"), query_string={"image": path}).status_code == 200
    assert len(opened) == 1
    for caption in ("Ana", "Anna"):
        spec = QUICK | {"symbols": [{"image": path, "caption": caption}, *WORDS[:6]]}
        assert visitor.finish(visitor.start("previews/cards", spec, cards=[0]))["result"]
    assert len(opened) == 2


def test_a_job_waits_for_the_one_before_only_until_that_is_cancelled():
    jobs, started, stuck = Jobs(), threading.Event(), threading.Event()
    slow = jobs.start(lambda reporter: (started.set(), stuck.wait()))
    quick = jobs.start(lambda reporter: {"after_cancel": slow.cancelled})
    started.wait()
    slow.cancelled = True
    assert quick.finished.wait(60) and quick.result == {"after_cancel": True}
    assert not slow.finished.is_set()
    stuck.set()
    jobs.close()

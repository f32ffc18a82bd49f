import json

import pytest
from playwright.sync_api import expect

from tests.web.steps import SMALL, downloaded, press, saved_spec, settle
from tests.web.visitor import QUICK, WORDS

DECK = QUICK | {"symbols": "food", "design": {"per_card": "3"}}


def arranged(visitor, spec, pins, number=1):
    return visitor.finish(visitor.start("arrangements", spec, number=number, own={"pin": pins}))


def as_pins(card):
    return [
        {
            "symbol": mark["name"],
            "x": f"{(mark['x'] - 0.5) * card['width']:.2f}",
            "y": f"{(mark['y'] - 0.5) * card['height']:.2f}",
            "size": f"{mark['size']:.2f}",
            "angle": f"{mark['angle']:.2f}",
        }
        for mark in card["marks"]
        if mark["pinned"]
    ]


@pytest.mark.slow_unless(card={})
@pytest.mark.parametrize(
    "card", [{}, {"shape": "hexagon", "numbers": "true"}, {"shape": "rectangle", "border": "navy"}]
)
def test_pins_over_the_edge_and_on_each_other_give_way_and_then_build(visitor, card):
    spec = DECK | {"card": card}
    names = [mark["name"] for mark in arranged(visitor, spec, [])["result"]["marks"]]
    pins = [{"symbol": name, "x": "0", "y": "38", "size": "24"} for name in names[:2]]
    result = arranged(visitor, spec, pins)["result"]
    first, second = as_pins(result)
    assert result["gave_way"]
    assert first["size"] == second["size"] == "24.00"
    assert abs(float(first["x"])) < 12 < 18 < float(first["y"]) < 34
    own = {"effort": "draft", "cards": {"1": {"pin": [first, second]}}}
    record = json.loads(visitor.build("cards", spec | {"layout": own})["mine.json"])
    assert record["cards"][0]["layout"][0]["y_mm"] == float(first["y"])


def test_a_pin_moves_or_shrinks_only_if_it_must(visitor):
    name = arranged(visitor, DECK, [])["result"]["marks"][0]["name"]
    pin = {"symbol": name, "x": "3.21", "y": "-4.00", "size": "30.00", "angle": "15.00"}
    result = arranged(visitor, DECK, [pin])["result"]
    assert (as_pins(result), result["gave_way"]) == ([pin], False)
    (huge,) = as_pins(arranged(visitor, DECK, [pin | {"size": "120"}])["result"])
    assert 65 < float(huge["size"]) < 79
    assert arranged(visitor, DECK, [], number=8)["problems"][0]["what"] == "there is no card 8"
    assert "job" not in visitor.start("arrangements", DECK, number=1, own={"pin": "here"})


def pictures(page):
    settle(page)
    return page.locator("#card-list img").evaluate_all("all => all.map(image => image.src)")


def middle(element):
    """Once it has glided to its place."""
    element.evaluate("it => Promise.allSettled(it.getAnimations().map(each => each.finished))")
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=2)
    page.mouse.up()
    settle(page, ".board")


@pytest.mark.slow
def test_one_card_is_laid_out_afresh_and_pinned_by_mouse_and_key(open_page):
    page = open_page(SMALL)
    before = pictures(page)
    page.locator("#card-list img").evaluate_all("all => all.map(image => image.dataset.first = 1)")
    card = page.locator("#card-list .card").nth(1)
    card.click()
    settle(page, ".board")
    press(page, "Lay out afresh")
    settle(page, ".board")
    changed = [old != new for old, new in zip(before, pictures(page), strict=True)]
    assert changed == [False, True, False, False, False, False]

    symbol, board = page.locator(".board .mark").first, page.locator(".board").bounding_box()
    drag(page, middle(symbol), (board["x"] + 2, board["y"] + board["height"] / 2))
    expect(page.get_by_role("dialog")).to_contain_text("moved to where it fits")
    drag(page, middle(symbol), middle(page.locator(".board")))
    x, y = middle(symbol)
    grip_x, grip_y = middle(symbol.locator(".grip"))
    measure = "mark => [mark.offsetWidth, parseFloat(mark.style.rotate)]"
    width, angle = symbol.evaluate(measure)
    drag(page, (grip_x, grip_y), (x - (grip_y - y) / 2, y + (grip_x - x) / 2))
    halved, turned = symbol.evaluate(measure)
    assert [halved, (turned - angle) % 360] == pytest.approx([width / 2, 90], abs=3)
    for key in ("ArrowDown", "ArrowDown", "ArrowDown"):
        page.keyboard.press(key)
    settle(page, ".board")
    name = symbol.get_attribute("aria-label")
    press(page, "Done")
    expect(card).to_be_focused()
    expect(page.locator("#card-list figcaption")).to_have_text("1 pin")
    expect(page.locator("#card-list img[data-first]")).to_have_count(5)  # not even drawn again
    (pin,) = saved_spec(page)["layout"]["cards"]["2"]["pin"]
    assert pin["symbol"] == name
    assert [float(pin["x"]), float(pin["y"])] == pytest.approx([0, 3], abs=0.6)

    card.press("Enter")
    page.get_by_role("dialog").get_by_role("button", pressed=True).press("Enter")
    expect(page.locator("#card-list figcaption")).to_have_count(0)


@pytest.mark.slow
def test_a_finger_drags_a_symbol_on_a_phone(open_page, browser):
    if browser.browser_type.name != "chromium":
        pytest.skip("only Chromium can be sent a moving finger")
    page = open_page(SMALL)
    page.set_viewport_size({"width": 375, "height": 700})
    page.locator("#card-list .card").first.click()
    settle(page, ".board")
    touch, symbol = page.context.new_cdp_session(page), page.locator(".board .mark").first
    goal = middle(page.locator(".board"))
    for kind, points in (("Start", [middle(symbol)]), ("Move", [goal]), ("End", [])):
        fingers = [{"x": x, "y": y} for x, y in points]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
    expect(page.locator("#card-list figcaption")).to_have_text("1 pin")
    assert middle(symbol) == pytest.approx(goal, abs=15)
    expect(page.get_by_role("button", name="Done")).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_a_pin_moves_inwards_for_as_long_as_a_setting_lasts_in_any_deck(open_page, visitor):
    spec = QUICK | {"symbols": WORDS}
    name = arranged(visitor, spec, [])["result"]["marks"][0]["name"]
    own = {"1": {"pin": [{"symbol": name, "x": "25", "y": "0", "size": "20"}]}}
    spec["decks"] = [{"seed": "2"}, {"layout": {"cards": own}}]
    page = open_page(json.dumps(spec | {"card": {"size": "60mm"}}))
    assert downloaded(page, "mine-2-cards.pdf")
    press(page, "Deck 2")
    expect(page.locator("#remarks")).to_contain_text("so it is moved")
    expect(page.locator("#card-list figcaption")).to_have_text("1 pin")
    expect(page.locator("#undo")).to_be_disabled()
    page.locator("#card-list .card").first.click()
    settle(page, ".board")
    press(page, "Lay out afresh")
    press(page, "Done")
    page.get_by_label("Card size").fill("")
    expect(page.locator("#remarks")).not_to_contain_text("so it is moved")
    assert saved_spec(page)["decks"][1]["layout"]["cards"]["1"]["pin"] == own["1"]["pin"]


@pytest.mark.slow
def test_a_move_by_key_is_in_a_download_that_follows_at_once(open_page):
    page = open_page(SMALL)
    page.locator("#card-list .card").first.click()
    settle(page, ".board")
    page.locator(".board .mark").first.press("-")
    with page.expect_request("**/builds/cards") as asked:
        page.keyboard.press("Escape")
        page.locator("#download").click()
    assert len(asked.value.post_data_json["spec"]["layout"]["cards"]["1"]["pin"]) == 1

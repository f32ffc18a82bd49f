import json

import pytest
from playwright.sync_api import expect

from tests.web.steps import DRAFT, SMALL, press, settle
from tests.web.visitor import QUICK, WORDS


def choose_size(page, label):
    menu = page.get_by_label("On each card")
    menu.select_option(menu.locator("option", has_text=label).get_attribute("value"))


@pytest.mark.slow
def test_a_size_replaces_a_named_deck_and_outlasts_another_game(open_page):
    page = open_page(f"symbols: food\ndesign: affine-25\n{DRAFT}")
    summary = page.locator("#summary")
    expect(page.get_by_label("On each card")).to_have_value("6")
    choose_size(page, "5 symbols")
    choose_size(page, "6 symbols: 31")
    expect(summary).to_have_text("31 cards, 6 symbols on each")
    choose_size(page, "4 symbols")
    expect(summary).to_contain_text("13 cards")
    page.get_by_role("radio", name="Møbee").click()
    expect(summary).to_contain_text("10 cards")
    page.get_by_role("radio", name="Dobble").click()
    expect(summary).to_contain_text("13 cards")

    page.get_by_role("radio", name="Twin").click()
    expect(summary).to_have_text("8 cards, 14 symbols on each")
    expect(page.locator("#tiles img")).to_have_count(28)
    choose_size(page, "8 symbols")
    choose_size(page, "Automatic")
    expect(summary).to_have_text("12 cards, 11 symbols on each")
    choose_size(page, "the cube deck")
    expect(summary).to_have_text("8 cards, 14 symbols on each")


@pytest.mark.slow
def test_cards_too_full_for_the_symbols_are_offered_a_size_and_the_focus_stays(open_page):
    page = open_page(f"symbols: animals\ndesign: {{per_card: 12}}\n{DRAFT}")
    page.locator("#remarks").get_by_role("button", name="57 cards, 8 symbols").press("Enter")
    expect(page.locator("#summary")).to_have_text("57 cards, 8 symbols on each")
    expect(page.locator("#summary")).to_be_focused()


@pytest.mark.slow
def test_all_the_cards_stay_in_view_through_a_shuffle(open_page):
    page = open_page(SMALL)
    settle(page)
    cards = page.locator("#card-list .card")
    page.get_by_role("button", name="Show all cards").press("Enter")
    expect(cards).to_have_count(7)
    expect(cards.nth(5)).to_be_focused()
    last = cards.last.locator("img")
    before = last.get_attribute("src")
    press(page, "Shuffle")
    expect(last).not_to_have_attribute("src", before)
    expect(cards).to_have_count(7)
    expect(page.get_by_label("A pile for each side")).to_be_hidden()


def win(page):
    expect(page.locator(".played")).to_have_count(2)
    first, second = (
        set(card.locator(".mark").evaluate_all("all => all.map(e => e.dataset.symbol)"))
        for card in page.locator(".played").all()
    )
    (match,) = first & second
    page.locator(f'.played [data-symbol="{match}"]').first.press("Enter")


@pytest.mark.slow
def test_piles_have_their_backs_and_are_played_against_each_other(open_page):
    pairs = [{"faces": [word, f"el {word[::-1]}"]} for word in WORDS]
    page = open_page(json.dumps(QUICK | {"symbols": pairs}))
    page.get_by_role("tab", name="Try the deck").click()
    win(page)
    expect(page.locator("#score")).to_have_text("1 round won")
    page.get_by_role("tab", name="Cards").click()
    page.get_by_label("A pile for each side").check()
    backs = page.locator("#card-list .back")
    expect(backs).to_have_text(["Pile I, the back", "Pile II, the back"])
    assert len({image.get_attribute("src") for image in backs.locator("img").all()}) == 2
    choose_size(page, "3 symbols")
    page.get_by_role("tab", name="Try the deck").click()
    for _ in range(5):
        expect(page.locator("#hand figcaption")).to_have_text(["Pile I", "Pile II"])
        press(page, "Turn up new cards")
    expect(page.locator("#score")).to_be_empty()


# Clicks on the ink of each symbol's own picture, and gives the names that were taken for others.
_MISNAMED = """async card => {
    const { markAt } = await import("/static/js/cards/marks.js");
    const side = 700, wrong = [];
    const table = { getBoundingClientRect: () => new DOMRect(0, 0, side, side) };
    let clicks = 0;
    for (const mark of card.marks) {
        const image = Object.assign(new Image(), { src: mark.picture });
        await image.decode();
        const pen = new OffscreenCanvas(side, side).getContext("2d");
        const [width, height] = [mark.width * side, mark.height * side];
        pen.translate(mark.x * side, mark.y * side);
        pen.rotate(mark.angle * Math.PI / 180);
        pen.drawImage(image, -width / 2, -height / 2, width, height);
        const { data } = pen.getImageData(0, 0, side, side);
        const inked = (at) => data[4 * at + 3] > 128;
        for (let at = 1; at < side * side; at++) {
            if (!inked(at) || (inked(at - 1) && inked(at + 1)) || ++clicks % 5) continue;
            const click = { clientX: at % side, clientY: Math.floor(at / side) };
            if (markAt(card.marks, click, table) !== mark) wrong.push(mark.name);
        }
    }
    return [clicks / 5, wrong];
}"""


@pytest.mark.slow
def test_the_very_edge_of_a_symbol_is_not_taken_for_its_neighbour(open_page, visitor):
    spec = {"symbols": "animals", "design": {"per_card": "4"}, "layout": {"gap": "1mm"}}
    card = visitor.finish(visitor.start("arrangements", spec, number=1, own={}))["result"]
    clicks, misnamed = open_page(SMALL).evaluate(_MISNAMED, card)
    assert clicks > 200
    assert misnamed == []

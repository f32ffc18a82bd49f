"""Plays NAME-play.html in a browser, from the file alone."""

import itertools
import json
import re

import pytest
from playwright.sync_api import expect

import deckgen
from tests.web.steps import press
from tests.web.visitor import QUICK, WORDS, photo

PHONE = {"width": 390, "height": 740}
MARKUP = "</script><img src=x onerror=alert(1)>"


def built(folder, spec):
    (folder / "x.yaml").write_text(json.dumps(QUICK | {"print": {"export": "play"}} | spec))
    return deckgen.build(folder / "x.yaml", folder / "out", formats=["pdf"])


@pytest.fixture
def play(browser, tmp_path):
    """Opens a spec's game with the clock in the test's hands. An error or a request fails."""
    context = browser.new_context(viewport=PHONE, has_touch=True, offline=True)
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("console", lambda line: line.type == "error" and faults.append(line.text))
    page.on("request", lambda sent: sent.url.startswith(("file:", "data:")) or faults.append(sent))

    def open_on(spec, name="x-play.html"):
        built(tmp_path, spec)
        alone = (tmp_path / "out" / name).rename(tmp_path / "alone.html")
        page.clock.install(time=0)
        page.goto(alone.as_uri())
        page.clock.pause_at(3600)
        return page

    yield open_on
    context.close()
    assert not faults


def table(page):
    """Each card's symbols by number, with the name and the key that each has there."""
    cards = page.locator(".played").evaluate_all(
        """cards => cards.map(card => [...card.querySelectorAll(".mark")].map(
            mark => [mark.dataset.symbol, [mark.ariaLabel, mark.ariaKeyShortcuts]]))"""
    )
    cards = [dict(card) for card in cards]
    return cards, sorted(set(cards[0]).intersection(*cards))


def tap(page, place, symbol):
    page.locator(".played").nth(place).locator(f'[data-symbol="{symbol}"]').tap(force=True)


def test_a_playtest_reports_slow_symbols_and_mistakes_as_text(play):
    page = play({"title": MARKUP, "symbols": [*WORDS[:6], {"word": "<b>&"}]})
    expect(page.locator("h2")).to_have_text(MARKUP)
    expect(page.locator("main")).not_to_contain_text("photos")
    page.get_by_role("button", name="One player").press("Enter")
    expect(page.locator("kbd").first).to_be_visible()
    (first, second), (slow,) = table(page)
    one, other = (next(s for s in card if s != slow) for card in (first, second))
    page.keyboard.press(first[one][1])
    expect(page.locator("#play-verdict")).to_have_text(f"Not on every card: {first[one][0]}")
    tap(page, 1, other)
    page.clock.run_for(9000)
    tap(page, 1, slow)
    expect(page.locator("#score")).to_have_text("1 round won")
    for _ in range(14):
        page.clock.run_for(1400)
        (card, _), (match,) = table(page)
        page.keyboard.press(card[match][1])
    page.clock.run_for(1400)
    expect(page.locator("h2")).to_have_text("15 rounds won")
    press(page, "Copy the results")
    expect(page.get_by_role("status")).to_contain_text("Copied")
    searches, mistakes = page.locator("textarea").input_value().split("Mistaken")
    rows = re.findall(r"\d\. (.*): (\S+) \| (\d) \| 0", searches)
    assert "<b>&" in [name for name, _, _ in rows] and sum(int(row[2]) for row in rows) == 15
    assert rows[0][0] == first[slow][0] and float(rows[0][1]) == round(9 / int(rows[0][2]), 1)
    (pair,) = re.findall(r"\d\. (.*) / (.*): 1", mistakes)
    assert set(pair) == {first[one][0], second[other][0]}


def test_two_players_share_a_phone_and_a_wrong_tap_costs_a_wait(play):
    pairs = [{"faces": [str(n), str(20 - n)]} for n in (1, 2, 3, 4, 5, 7, 8)]
    page = play({"symbols": pairs, "match": {"sum": 20}, "language": "de"})
    press(page, "Zu zweit")
    expect(page.locator("#play-prompt")).to_contain_text("20")
    boxes = [card.bounding_box() for card in page.locator(".played").all()]
    assert all(box["width"] > 240 and box["y"] + box["height"] < PHONE["height"] for box in boxes)
    for _ in range(3):
        cards, (match,) = table(page)
        assert sum(int(card[match][0]) for card in cards) == 20
        page.keyboard.press("Tab")
        page.locator("#hand").press(next(key for s, (_, key) in cards[0].items() if s != match))
        tap(page, 0, match)
        expect(page.locator(".matched")).to_have_count(0)
        tap(page, 1, match)
        expect(page.locator("#play-verdict")).to_have_text(re.compile(r"2: \d \+ \d+ = 20"))
        page.clock.run_for(1400)
    press(page, "Spiel beenden")
    expect(page.locator("h2")).to_have_text("Spieler 2 gewinnt!")
    expect(page.locator(".rule")).to_have_text("0 : 3")


def test_a_tap_in_the_hole_of_a_ring_chooses_the_ring(play, tmp_path):
    for n, ink in enumerate(["red", "blue", "green", "orange", "navy", "black", "teal"]):
        ring = f'<circle cx="5" cy="5" r="4.5" fill="none" stroke="{ink}"/>'
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{ring}</svg>'
        (tmp_path / f"{n}.svg").write_text(svg)
    page = play({"symbols": [f"{n}.svg" for n in range(7)]})
    press(page, "One player")
    tap(page, 0, table(page)[1][0])
    expect(page.locator("#score")).to_have_text("1 round won")


@pytest.mark.slow
@pytest.mark.parametrize(("design", "flip", "shared"), [("mobee", 3, 1), ("twin", 3, 2)])
def test_any_rule_is_judged_in_each_deck_of_a_set(play, design, flip, shared):
    decks = [{"design": {"name": "dobble", "per_card": 3}}, {"design": design}]
    page = play({"decks": decks}, "x-2-play.html")
    press(page, "One player")
    cards, match = table(page)
    assert (len(cards), len(match)) == (flip, shared)
    for symbol in set(cards[0]) - set(match):
        page.locator("#hand").press(cards[0][symbol][1])
    for symbol in match:
        expect(page.locator("#score")).to_be_empty()
        page.locator("#hand").press(cards[0][symbol][1])
    expect(page.locator("#score")).to_have_text("1 round won")
    page.clock.run_for(1400)
    press(page, "Show me")
    expect(page.locator(".matched")).to_have_count(flip * shared)
    press(page, "End the game")
    expect(page.locator("table").first.locator("tr").nth(1)).to_have_text(re.compile("01$"))


def test_the_file_has_every_card_of_a_revised_deck_and_says_that_it_holds_photos(tmp_path):
    assert not built(tmp_path, {"symbols": WORDS}).warnings
    (tmp_path / "out/x.json").rename(tmp_path / "first.json")
    (tmp_path / "out").rename(tmp_path / "first")
    (tmp_path / "Anna.jpg").write_bytes(photo(1))
    revision = {"printed": "first.json", "print": {"export": "play", "only": "changed"}}
    result = built(tmp_path, {"symbols": [*WORDS[:6], "Anna.jpg"]} | revision)
    assert any("holds your photos" in text for text in result.warnings)
    page = (tmp_path / "out/x-play.html").read_text("utf-8")
    deck = json.loads(re.search('json">(.*)</script>', page)[1])
    record = json.loads((tmp_path / "out/x.json").read_text("utf-8"))
    assert deck["has_own_pictures"] and len(deck["cards"]) == 7
    shown = (sorted(card["marks"], key=lambda mark: mark["x"]) for card in deck["cards"])
    laid = (sorted(card["layout"], key=lambda mark: mark["x_mm"]) for card in record["cards"])
    for mark, printed in zip(itertools.chain(*shown), itertools.chain(*laid), strict=True):
        assert deck["symbols"][mark["symbol"]]["name"] == printed["face"]
        assert (mark["y"] - 0.5) * 85 == pytest.approx(printed["y_mm"], abs=3)

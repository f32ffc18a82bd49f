"""A teacher picks sides and reasons from menus, and a pasted list brings its columns' names."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.steps import DRAFT, SMALL, press, saved_spec, settle
from tests.web.visitor import zipped

SPANISH = [
    "perro",
    "dog",
    "gato",
    "cat",
    "casa",
    "house",
    "libro",
    "book",
    "sol",
    "sun",
    "luna",
    "moon",
    "pie",
    "foot",
    "pan",
    "bread",
]
SPANISH += ["aunque", "although", "luego", "later"]
PAIRS = "\n".join(f"{one}, {other}" for one, other in zip(SPANISH[::2], SPANISH[1::2], strict=True))


def paste(page, text, button="Add these"):
    page.locator("#add-words").click()
    page.get_by_label("Words", exact=True).fill(text)
    expect(page.locator(".tally")).to_contain_text("to add")
    page.locator(".instead input").check()
    press(page, button)


def test_the_outline_names_the_sides_even_of_a_deck_that_cannot_be_made(visitor):
    symbols = [{"faces": [f"a{n}", f"b{n}"]} for n in range(7)]
    spec = {"symbols": symbols, "words": {"language": ["de", "en"]}, "sides": ["French"]}
    outline = visitor.outline(spec)
    assert [side["label"] for side in outline["sides"]["all"]] == ["German", "English"]
    assert outline["problems"][0]["key"] == "sides"
    outline = visitor.outline(spec | {"sides": ["en", "de"]})
    assert not outline["added"] and not any(tile["spare"] for tile in outline["tiles"])


@pytest.mark.slow
def test_a_pasted_unit_is_used_whole_and_its_sides_are_picked_by_name(open_page):
    page = open_page(SMALL)
    paste(page, f"Spanish, English\n{PAIRS}", "Add and find pictures")
    press(page, "Use these pictures")
    expect(page.locator("#summary")).to_have_text("5 cards, 4 symbols on each")
    sides = page.locator("#sides")
    sides.get_by_label("Side 3").select_option(label="Picture")
    sides.get_by_label("Side 2").select_option(label="Picture")
    sides.get_by_label("Side 3").select_option(label="Nothing more")
    page.get_by_label("A pile for each side").check()
    expect(page.locator("#card-list")).to_contain_text("Pile I: Spanish")
    spec = saved_spec(page)
    assert spec["sides"] == ["Spanish", "picture"]
    assert spec["words"] == {"headings": ["Spanish", "English"], "language": ["es", "en"]}


@pytest.mark.slow
def test_bonds_get_their_reason_from_a_menu(open_page):
    bonds = "".join(f"  - faces: [{n}, {12 - n}]\n" for n in range(7))
    page = open_page(f"{DRAFT}symbols:\n{bonds}")
    page.get_by_label("Things match because").select_option(label="They add up to…")
    expect(page.locator("#remarks")).to_contain_text("makes 12, not 10")
    page.get_by_label("Their sum").fill("12")
    expect(page.locator("#rule")).to_have_text("Numbers match if they add up to 12.")
    settle(page)
    expect(page.locator("#remarks .warning")).to_have_count(0)


@pytest.mark.slow
def test_the_language_of_the_print_changes_the_usual_title_and_no_picture(open_page):
    words = "words: {draw: [text, picture]}\nsymbols: [cat, dog, pig, fox, sun, bus, bed]\n"
    page = open_page(f"title: My deck\n{DRAFT}{words}")
    page.locator("#printing").get_by_label("Language", exact=True).select_option("fr")
    spec = saved_spec(page)
    assert (spec["title"], spec["words"]["language"]) == ("Mon jeu", "en")


def test_a_list_spelt_out_keeps_its_blanks_and_tells_its_headings(visitor):
    table = "English,French,Spanish\nred,,rojo\n,bleu,azul\n"
    table += "".join(f"e{n},f{n},s{n}\n" for n in range(5))
    files = {"a.yaml": "symbols: w.csv\nsides: [Spanish, French]", "w.csv": table}
    outline = visitor.outline(visitor.open("a.zip", zipped(files)).json["spec"])
    assert outline["sides"]["headings"] == ["English", "French", "Spanish"]
    assert [tile["entry"]["faces"] for tile in outline["tiles"][:2]] == [
        [{"word": "red"}, "", {"word": "rojo"}],
        ["", {"word": "bleu"}, {"word": "azul"}],
    ]


@pytest.mark.slow
def test_a_picture_that_is_searched_for_replaces_the_one_before(open_page):
    page = open_page(f"{DRAFT}symbols: [{{faces: [pet, 🐶]}}, b, c, d, e, f, g]\n")
    page.locator("#tiles button").first.click()
    press(page, "Search for a picture…")
    page.get_by_label("A picture of").fill("tiger")
    page.get_by_role("button", name="tiger").first.click()
    press(page, "Done")
    expect(page.locator("#tiles img").first).not_to_have_attribute(
        "src", re.compile("%F0%9F%90%B6")
    )
    (word, picture) = saved_spec(page)["symbols"][0]["faces"]
    assert (word, picture["image"] in "🐯🐅") == ({"word": "pet"}, True)


@pytest.mark.slow
def test_sides_that_are_not_names_get_a_message_and_no_fault_in_the_page(open_page):
    symbols = ", ".join(f"{{faces: [one{c}, two{c}]}}" for c in "abcdefg")
    page = open_page(f"symbols: [{symbols}]\nsides: {{a: b}}")
    expect(page.locator(".problem:visible").first).to_contain_text("takes text")

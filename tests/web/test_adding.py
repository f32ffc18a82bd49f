"""Lists, their pictures, tiles and sets, in the browser."""

import openpyxl
import pytest
from playwright.sync_api import expect

from deckgen.files import bundled_specs
from tests.artwork.helpers import library_files, zipped
from tests.web.steps import A_SET, DRAFT, press, settle
from tests.web.test_dropping import drop, paste
from tests.web.visitor import photo

NOUNS = [("dog", "perro", "m"), ("cat", "gato", "m"), ("cow", "vaca", "f"), ("bee", "abeja", "f")]


def type_words(page, text):
    page.locator("#add-words").click()
    page.get_by_role("textbox", name="Words").fill(text)


def expect_tiles(page, names):
    expect(page.locator(".tile .face")).to_have_count(len(names))
    for tile, name in zip(page.locator(".tile .face").all(), names, strict=True):
        expect(tile).to_have_text(name, use_inner_text=True)


@pytest.mark.slow
def test_one_line_is_one_pair_or_phrase_added_once(open_page):
    page = open_page(f"symbols: [{{word: owl}}]\n{DRAFT}")
    for line, noun in (("shark, tiburón", "symbol"), ("the big red bus", "word")):
        type_words(page, line)
        page.get_by_role("button", name="Add these").dblclick()
        expect(page.locator("#toast")).to_contain_text(f"Added 1 {noun}.")
    type_words(page, "shark, tiburón")
    expect(page.locator(".list-rows tr").last).to_contain_text("already in the deck")
    expect(page.get_by_role("button", name="Add these")).to_be_disabled()

    page.get_by_role("textbox", name="Words").fill("1, ichi\n2, ni\n3, san")
    expect(page.locator("th.out")).to_contain_text("numbering")
    expect(page.locator(".cell.out")).to_have_text(["1", "2", "3"])
    page.get_by_label("Split at").select_option("Nothing")
    expect(page.locator(".cell")).to_have_text(["1, ichi", "2, ni", "3, san"])
    page.get_by_label("Split at").select_option("Commas")
    page.get_by_role("checkbox", name="Column 1").check()
    page.get_by_role("checkbox", name="Row 3").uncheck()
    press(page, "Add these")
    expect_tiles(page, ["owl", "shark tiburón", "the big red bus", "1 ichi", "2 ni"])


@pytest.mark.slow
def test_a_list_replaces_an_example_s_symbols_but_one_word_joins_them(open_page):
    page = open_page(bundled_specs()["vocabulary"].read_text(encoding="utf-8"))
    page.route("**/previews/*", lambda route: route.abort())
    type_words(page, "shark, requin")
    expect(page.get_by_label("Replace the example's 31 symbols")).not_to_be_checked()
    words = ["cat", "dog", "hen", "owl", "pig", "fox", "bee"]
    page.get_by_role("textbox", name="Words").fill("\n".join(words))
    expect(page.locator(".tally")).to_have_text("7 symbols to add")
    page.get_by_label("Replace the example's").uncheck()
    expect(page.locator(".tally")).to_have_text("3 symbols to add, 4 left out")
    page.get_by_label("Replace the example's").check()
    press(page, "Add these")
    expect_tiles(page, words)
    type_words(page, "\n".join(word + "s" for word in words))
    expect(page.get_by_label("Replace the deck's 7 symbols")).not_to_be_checked()


@pytest.mark.slow
def test_the_sheet_heading_columns_and_encoding_are_chosen(open_page, tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Cover"
    book.active.append(["Homework"])
    sheet = book.create_sheet("Nouns")
    for row in [("English", "Spanish", "Gender"), *NOUNS]:
        sheet.append(row)
    book.save(tmp_path / "words.xlsx")
    page = open_page(A_SET)
    settle(page)
    drop(page, tmp_path / "words.xlsx")
    expect(page.locator("select[name=Sheet]")).to_have_value("Cover")
    page.locator("select[name=Sheet]").select_option("Nouns")
    expect(page.locator("th.out")).to_contain_text("Gender")
    expect(page.locator(".tally")).to_have_text("4 symbols to add, 1 left out")
    page.get_by_role("checkbox", name="Gender").check()
    expect(page.locator(".reason")).to_have_text(["heading", "", "repeats “m”", "", "repeats “f”"])
    page.get_by_label("It starts with a heading").uncheck()
    expect(page.locator(".reason").first).to_have_text("")
    page.get_by_label("It starts with a heading").check()
    expect(page.get_by_label("It starts with a heading")).to_be_focused()
    expect(page.get_by_role("checkbox", name="Gender")).to_be_checked()
    page.get_by_role("checkbox", name="Gender").uncheck()
    page.get_by_role("checkbox", name="English").uncheck()
    press(page, "Add these")
    expect_tiles(page, ["perro", "gato", "vaca", "abeja"])

    (tmp_path / "old.txt").write_bytes("café\nthé\nélève".encode("mac-roman"))
    drop(page, tmp_path / "old.txt")
    page.get_by_label("If letters look wrong").select_option("mac-roman")
    expect(page.locator(".cell")).to_have_text(["café", "thé", "élève"])


@pytest.mark.slow
def test_pictures_are_found_chosen_and_never_shared(open_page):
    page = open_page(f"symbols: [{{word: 3/4, draw: [text, pie]}}]\n{DRAFT}")
    type_words(page, "le chien\nle chiot\nle chat\nla vache\nla vérité")
    press(page, "Add and find pictures")
    expect(page.get_by_label("The words are in")).to_have_value("fr")
    missed = page.locator(".found .missed")
    expect(missed).to_contain_text(["“le chien” has its picture", "la vérité"])
    press(page, "Search for a picture for le chiot")
    search = page.get_by_role("dialog").last
    search.locator("input").fill("chien")
    search.locator("button:has(img)").first.click()
    expect(missed).to_contain_text(["“le chiot” has its picture", "la vérité"])
    press(page, "No picture for la vache")
    press(page, "Use these pictures")
    expect(page.locator(".tile:has(img)")).to_have_text(["3/4×", "le chiot×", "le chat×"])
    page.wait_for_function("() => document.querySelector('.tile img').naturalWidth > 0")


@pytest.mark.slow
def test_a_set_is_swapped_even_after_a_removal_and_twins_additions_show(open_page):
    page = open_page(f"symbols: {{set: animals}}\ndesign: {{per_card: 3}}\n{DRAFT}")
    tiles = page.locator(".tile .face")
    expect(tiles).to_have_count(7)
    first, second = (tile.get_attribute("title") for tile in tiles.all()[:2])
    tiles.first.hover()
    page.get_by_role("button", name=f"Remove {first}", exact=True).dblclick()
    expect(tiles.first).to_have_attribute("title", second)
    page.locator(".set[value=food]").click()
    expect(page.locator("#toast")).to_contain_text("Swapped 7 pictures for Food")
    expect(tiles.first).not_to_have_attribute("title", second)

    page = open_page(f"symbols: {{set: food}}\ndesign: twin\n{DRAFT}")
    expect(tiles).to_have_count(28)
    expect(page.locator(".tile.added img")).to_have_count(4)


@pytest.mark.slow
def test_a_deck_opened_without_its_files_is_mended_by_its_folder(open_page, tmp_path):
    spec = f"symbols: [my-files/a.jpg, elsewhere/b.jpg, my-files/w.txt]\n{DRAFT}"
    (tmp_path / "my-files").mkdir()
    (tmp_path / "mine.yaml").write_text(spec)
    (tmp_path / "my-files/w.txt").write_text("c.jpg\ncat\ndog\nhen\nowl")
    for name in "abc":
        (tmp_path / f"my-files/{name}.jpg").write_bytes(photo(name))
    page = open_page(spec)
    expect(page.locator(".tile.wrong")).to_have_count(3)
    drop(page, tmp_path)
    expect(page.locator("#toast")).to_have_text("Found files that the deck was missing.")
    expect(page.locator("#summary")).to_have_text("7 cards, 3 symbols on each")
    expect(page.locator(".tile.wrong, dialog")).to_have_count(0)


@pytest.mark.slow
def test_photos_refused_for_one_reason_give_one_message(open_page):
    page = open_page(A_SET)
    settle(page)

    def as_without_the_extra(route):
        problem = {"what": f"HEIC needs an extra: {route.request.url[-6:]}", "cure": "Install it."}
        route.fulfill(status=422, json={"problems": [problem]})

    page.route("**/pictures?name=*.heic", as_without_the_extra)
    paste(page, "", "a.heic", "b.heic", "c.heic")
    expect(page.locator("dialog .problem")).to_contain_text(["So too: b.heic, c.heic"])
    expect(page.locator("dialog .problem")).to_have_count(1)


@pytest.mark.slow
def test_a_library_is_added_once_and_a_deck_takes_its_pictures(open_page, address, tmp_path):
    page = open_page(f"symbols: [der Hund, schwimmen, rot, zwölf, der Tisch]\n{DRAFT}")
    press(page, "Find pictures")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Add a library").click()
    chooser.value.set_files(zipped(tmp_path / "art.zip", library_files("swim_,_to", "dog", "cat")))
    expect(page.locator(".libraries")).to_contain_text("art, 3 pictures")
    expect(page.locator(".found img[alt^=libraries]")).to_have_count(2)
    press(page, "Use these pictures")
    expect(page.locator(".tile img")).to_have_count(5)
    settle(page)
    page.request.delete(f"{address}/api/libraries?name=libraries/art", headers={"X-Deckgen": "1"})
    page.reload()
    expect(page.locator(".tile img")).to_have_count(5)
    page.wait_for_function(
        "() => [...document.querySelectorAll('.tile img')].every((img) => img.naturalWidth)"
    )

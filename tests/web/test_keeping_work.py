"""No work is lost or put in another deck: with two tabs, slow replies, or a server that is away."""

import pytest
import yaml
from playwright.sync_api import expect

from tests.web.steps import SMALL, press, saved_spec
from tests.web.visitor import WORDS, photo


@pytest.fixture
def page(open_page):
    """On seven words. No test here needs the cards, which would take most of its time."""
    page = open_page(SMALL)
    page.context.route("**/previews/*", lambda route: None)
    expect(page.locator("#tiles .tile")).to_have_count(7)
    return page


@pytest.fixture
def stored(page, address):
    """Gives the spec of the deck that the test began on, once no tab has anything pending."""
    first = page.request.get(f"{address}api/project").json()["id"]

    def stored():
        page.evaluate("import('/static/js/state/pending.js').then((m) => m.finishedInEveryTab())")
        return page.request.get(f"{address}api/projects/{first}").json()["spec"]

    return stored


def second_tab(page):
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.locator("#tiles .tile")).to_have_count(7)
    return other


def start_another_deck(tab):
    press(tab, "New")
    press(tab, "A plain deck")
    expect(field(tab, "Title")).to_have_value("My deck")


def field(tab, label):
    return tab.locator("#cards").get_by_label(label, exact=True)


def held_back(tab, pattern):
    """Gives the function that lets those requests go."""
    routes = []
    tab.route(pattern, lambda route: routes.append(route))

    def release():
        while not routes:
            tab.wait_for_timeout(20)
        tab.route(pattern, lambda route: route.continue_())
        for route in routes:
            route.continue_()

    return release


def choose_photos(tab, open_chooser, *names):
    with tab.expect_file_chooser() as chooser:
        open_chooser()
    files = [{"name": name, "mimeType": "image/jpeg", "buffer": photo(name)} for name in names]
    chooser.value.set_files(files)


def edit_word(tab, word, text):
    tab.locator("#tiles").get_by_role("button", name=word, exact=True).click()
    tab.get_by_role("dialog").get_by_label("Word", exact=True).fill(text)


@pytest.mark.slow
def test_photos_land_where_they_began_though_another_tab_opens_another_deck(page, stored):
    other, release = second_tab(page), held_back(page, "**/pictures?*")
    choose_photos(page, page.locator("#add-photos").click, "a.jpg", "b.jpg")
    start_another_deck(other)
    release()
    expect(page.locator("#tiles .tile")).to_have_count(9)
    assert stored()["symbols"][7:] == [{"image": "my-files/a.jpg"}, {"image": "my-files/b.jpg"}]
    assert saved_spec(other)["symbols"] == [{"set": "animals"}]


@pytest.mark.slow
def test_a_slow_upload_goes_to_its_own_deck_after_new(page, stored):
    page.get_by_role("tab", name="Backs and box").click()
    page.route("**/finishing/*", lambda route: None)
    release, backs = held_back(page, "**/files?*"), page.locator("#finishing select").first
    choose_photos(page, lambda: backs.select_option(label="My picture…"), "back.jpg")
    start_another_deck(page)
    release()
    expect(page.locator("#toast")).to_contain_text("Mine: Added back.jpg.")
    assert stored()["print"] == {"backs": "my-files/back.jpg"}
    assert "print" not in saved_spec(page)


@pytest.mark.slow
def test_an_editor_keeps_its_change_when_dismissed_and_that_of_another_tab_too(page, stored):
    other = second_tab(page)
    edit_word(page, "owl", "owlet")
    other.locator("#tiles").get_by_role("button", name="cat", exact=True).press("Delete")
    expect(page.locator("#tiles .tile")).to_have_count(6)
    page.keyboard.press("Escape")
    expect(page.locator("#toast")).to_contain_text("Changed owl.")
    assert stored()["symbols"] == ["dog", "hen", {"word": "owlet"}, "pig", "fox", "bee"]


@pytest.mark.slow
def test_changes_made_while_the_server_is_away_are_merged_and_a_conflict_is_shown(page, stored):
    other = second_tab(page)
    edit_word(page, "owl", "owlet")
    for tab in (page, other):
        tab.route("**/api/**", lambda route: route.abort())
    press(page, "Done")
    field(page, "Title").fill("Pets")
    field(other, "Paper").select_option("Letter")
    for tab, size in ((page, "70mm"), (other, "60mm")):
        field(tab, "Card size").fill(size)
        expect(tab.locator("#card-list")).to_contain_text("is not running")
        expect(tab.get_by_role("button", name="Show me where")).to_have_count(0)
    for tab in (page, other):
        tab.unroute("**/api/**")
        expect(tab.locator("#summary")).to_have_text("7 cards, 3 symbols on each")
        expect(tab.locator("#unsaved")).not_to_contain_text("not saved")
    expect(other.locator("#unsaved")).to_contain_text("Card size (to “70mm”)")
    expect(field(page, "Card size")).to_have_value("60mm")
    press(other, "Use the other change")
    expect(other.locator("#unsaved")).to_be_empty()
    expect(field(page, "Card size")).to_have_value("70mm")
    changes = {"title": "Pets", "print": {"paper": "Letter"}, "card": {"size": "70mm"}}
    symbols = [{"word": "owlet"} if word == "owl" else word for word in WORDS]
    assert stored() == yaml.safe_load(SMALL) | changes | {"symbols": symbols}


@pytest.mark.slow
def test_undo_says_what_it_took_back_and_leaves_another_tabs_change(page, stored):
    other = second_tab(page)
    field(page, "Paper").select_option("Letter")
    field(other, "Card shape").select_option("square")
    expect(field(page, "Card shape")).to_have_value("square")
    press(page, "Undo")
    expect(page.locator("#toast")).to_have_text("Undone: the change to Paper.")
    assert stored() == yaml.safe_load(SMALL) | {"card": {"shape": "square"}}
    page.keyboard.press("Control+Shift+Z")
    expect(page.locator("#toast")).to_have_text("Redone: the change to Paper.")
    assert stored()["print"] == {"paper": "Letter"}
    expect(page.locator("#redo")).to_be_disabled()


@pytest.mark.slow
def test_quit_waits_for_an_upload_in_another_tab(page):
    other, at_quit = second_tab(page), []
    release = held_back(page, "**/pictures?*")
    first = page.evaluate("import('/static/js/state/project.js').then((m) => m.openProject().id)")

    def stay_running(route):
        url = route.request.url.replace("quit", f"projects/{first}")
        at_quit.append(len(other.request.get(url).json()["spec"]["symbols"]))
        route.fulfill(json={})

    other.route("**/api/quit", stay_running)
    choose_photos(page, page.locator("#add-photos").click, "a.jpg")
    expect(page.get_by_role("dialog")).to_be_visible()
    press(other, "Quit")
    release()
    expect(other.locator("#farewell")).to_be_visible()
    assert at_quit == [8]


@pytest.mark.slow
def test_an_unticked_row_stays_so_and_closing_the_list_says_where_the_words_are(page):
    page.locator("#add-words").click()
    box = page.get_by_label("Words", exact=True)
    box.fill("ant\nelk\nyak")
    page.get_by_label("Row 2").uncheck()
    box.fill("ape\nant\nelk\nyaks")
    expect(page.get_by_label("Row 4")).to_be_checked()
    expect(page.get_by_label("Row 3")).not_to_be_checked()
    expect(page.get_by_label("Row 2")).to_be_checked()
    page.keyboard.press("Escape")
    expect(page.locator("#toast")).to_contain_text("kept under Add words")


ANN, BEN = ({"image": "us.jpg", "zoom": zoom} for zoom in "23")
BINGO, RULES = {"type": "bingo"}, {"type": "sprouts-rules"}
MERGES = [  # the key, its value before, here and there, and then merged; whether that conflicts
    ("symbols", ["a", "b", "c"], ["a", "c"], ["a", "b", "c", "d"], ["a", "c", "d"], False),
    ("symbols", ["a", "b"], ["a", "b", "x"], ["y", "a", "b"], ["y", "a", "b", "x"], False),
    ("symbols", [ANN, BEN], [BEN], [ANN, BEN | {"caption": "B"}], [BEN | {"caption": "B"}], False),
    ("symbols", ["a", ANN], ["a", "b"], ["a", ANN | {"caption": "A"}], ["a", "b"], True),
    ("symbols", [{"set": "s"}], ["a", "b"], ["b", "c"], ["a", "b"], True),
    ("symbols", [{"set": "s"}, "a"], "s", [{"set": "s"}, "a", "b"], [{"set": "s"}, "b"], False),
    (
        *("worksheets", [BINGO, RULES], [RULES, BINGO], [BINGO | {"grid": "3"}, RULES]),
        *([RULES, BINGO | {"grid": "3"}], False),
    ),
    (
        "design",
        "twin",
        {"name": "twin", "piles": "true"},
        "dobble",
        {"name": "dobble", "piles": "true"},
        False,
    ),
]


def test_lists_are_merged_item_by_item(page):
    script = """async ([key, ...values]) => {
      const { merged } = await import("/static/js/state/merging.js");
      const conflicts = [];
      const versions = values.map((value) => ({ name: "", ids: ["0"], spec: { [key]: value } }));
      return [merged(...versions, conflicts).spec[key], conflicts.length > 0];
    }"""
    for case in MERGES:
        assert page.evaluate(script, list(case[:4])) == list(case[4:])


@pytest.mark.slow
def test_a_change_follows_its_deck_into_a_set_that_was_made_meanwhile(page, stored):
    edit_word(page, "owl", "owlet")
    second_tab(page).locator("#make-set").click()
    expect(page.locator("#set-bar")).to_be_visible()
    press(page, "Done")
    expect(page.locator("#toast")).to_contain_text("Changed owl.")
    first = stored()["decks"][0]
    assert (first["symbols"][3], first["layout"]) == ({"word": "owlet"}, {"effort": "draft"})


@pytest.mark.slow
def test_the_page_works_with_the_browsers_storage_switched_off(page, stored):
    page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, name, { get() { throw new DOMException("denied"); } });"""
    )
    page.reload()
    page.locator("#add-words").click()
    page.get_by_role("textbox", name="Words").fill("yak")
    press(page, "Add these")
    expect(page.locator("#tiles .tile")).to_have_count(8)
    assert len(stored()["symbols"]) == 8

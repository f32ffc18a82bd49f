"""Decks whose cards must be sorted: a pile for each face, and several decks in one box."""

import hashlib
import json
import re

import pypdfium2
import pytest

import deckgen
from tests.outputs.support import around, painted, pixels, words

QUICK = "layout: {effort: draft}\n"
PAIRS = "symbols:\n" + "".join(f"  - faces: [one{c}, two{c}]\n" for c in "abcdefghijklm")
PILES = QUICK + PAIRS + "design: {piles: true}\nprint: {back_colour: [red, blue]}\n"
SET = f"""{QUICK}title: Both
symbols: animals
card: {{size: 70mm}}
print: {{box: true, back_colour: [red, blue], export: csv, thickness: 1mm}}
decks:
  - {{title: Small, design: plane-7}}
  - design: twin
    card: {{shape: square}}
"""
RED, BLUE = (255, 0, 0), (0, 0, 255)


@pytest.fixture
def build(tmp_path):
    def build(text, **overrides):
        (tmp_path / "x.yaml").write_text(text, encoding="utf-8")
        return deckgen.build(tmp_path / "x.yaml", tmp_path, formats="pdf", overrides=overrides)

    return build


def record(folder, name="x"):
    return json.loads((folder / f"{name}.json").read_bytes())


def pages(path):
    return list(pypdfium2.PdfDocument(path.read_bytes()))


def problem_of(build, text, **overrides):
    with pytest.raises(deckgen.DeckgenError) as caught:
        build(text, **overrides)
    (problem,) = caught.value.problems
    return problem


def test_each_pile_shows_one_face_and_has_its_own_back(build, tmp_path):
    build(PILES)
    backs = [pixels(page, 2) for page in pages(tmp_path / "x-cards.pdf")]
    for card in record(tmp_path)["cards"]:
        assert {mark["face"][:3] for mark in card["layout"]} == {("one", "two")[card["pile"]]}
        (at,) = card["printed"]
        behind = around(backs[at["page"]], 210 - at["x_mm"], at["y_mm"], 28, 2)
        seen = [painted(behind, colour).any() for colour in (RED, BLUE)]
        assert seen == [card["pile"] == 0, card["pile"] == 1]
    guide = words(pages(tmp_path / "x-guide.pdf")[0])
    assert "different piles" in " ".join(guide.split())
    assert "Spring Clean" not in guide


@pytest.mark.slow
def test_every_export_has_each_piles_back(build):
    exports = {"print.export": ["shop", "game-crafter", "tabletop-simulator"]}
    files = build(PILES, **exports).files
    for folder in ("x-game-crafter", "x-tabletop-simulator"):
        backs = {f.read_bytes() for f in files if f.parent.name == folder and "back" in f.name}
        assert len(backs) == 2
    shop = pages(files[0].parent / "x-shop.pdf")
    piles = [card["pile"] for card in record(files[0].parent)["cards"]]
    assert [int(painted(pixels(page, 1), BLUE).any()) for page in shop[1::2]] == piles


def test_piles_need_a_second_face_and_a_reprint_needs_the_same_piles(build):
    assert problem_of(build, "symbols: animals\ndesign: {piles: true}").key == "design.piles"
    build(PILES)
    assert "piles" in problem_of(build, PILES, **{"print.only": 1, "design.piles": False}).what


def test_a_set_has_one_guide_one_box_and_a_record_for_each_deck(build, tmp_path, deckgen_cli):
    built = build(SET)
    own = [f"x-{n}{end}" for n in (1, 2) for end in ("-cards.pdf", ".csv", ".json")]
    assert sorted(f.name for f in built.files) == [*own, "x-box.pdf", "x-guide.pdf", "x.json"]
    assert "deck 2: 56 triples checked: each shares exactly 2 symbols" in built.notes
    for number, shape, colour in ((1, "circle", RED), (2, "square", BLUE)):
        kept = record(tmp_path, f"x-{number}")
        assert (kept["card"]["shape"], kept["card"]["width_mm"]) == (shape, 70)
        assert deckgen.verify(tmp_path / f"x-{number}.json").valid
        cards = tmp_path / f"x-{number}-cards.pdf"
        assert kept["checksums"][cards.name] == hashlib.sha256(cards.read_bytes()).hexdigest()
        assert painted(pixels(pages(cards)[1], 1), colour).any()
    guide = " ".join(map(words, pages(tmp_path / "x-guide.pdf")))
    for said in ("Small", "Any 2 cards have exactly 1", "Any 3 cards have exactly 2"):
        assert said in guide
    checked = deckgen_cli("check", str(tmp_path / "x.yaml")).output
    assert "72 × 72 × 18 mm" in checked  # 15 cards of 1 mm


@pytest.mark.slow
def test_one_deck_of_a_set_is_reprinted_and_a_dropped_deck_is_cleared_away(build, tmp_path):
    build(SET)
    reprint = build(SET, **{"decks.1.print.only": 3})
    assert [file.name for file in reprint.files] == ["x-2-reprint.pdf", "x.json"]
    assert painted(pixels(pages(reprint.files[0])[1], 1), BLUE).any()
    assert "seed" in problem_of(build, SET, **{"decks.1.print.only": 3, "seed": 2}).what
    build(SET.partition("  - design")[0])
    assert not list(tmp_path.glob("x-2*"))


def test_a_fault_is_told_once_at_its_own_line_and_its_offer_works(build):
    assert problem_of(build, SET.replace("70mm", "7mm")).line == 4
    assert problem_of(build, SET.replace("square", "blob")).line == 9
    wrong = SET.replace("design: twin", "design: {name: dobble, per_card: 7}")
    problem = problem_of(build, wrong)
    assert (problem.line, problem.key) == (8, "decks.1.design.per_card")
    offer = problem.offers[0]
    assert build(wrong, **{offer.key: offer.value}).files


def test_an_offer_for_one_decks_list_leaves_the_other_lists_alone(build, tmp_path):
    pairs = [f"one{letter},two{letter}" for letter in "abcdefg"]
    (tmp_path / "a.csv").write_text("\n".join(["stray", *pairs[:3], "lone", *pairs[3:]]))
    (tmp_path / "b.csv").write_text("\n".join(pairs))
    text = QUICK + "decks: [{symbols: a.csv}, {symbols: b.csv}]\n"
    said = "".join(build(text).warnings)
    key, lines = re.search(r'--set "?([\w.]*skip)=(\[.*?\])', said).groups()
    build(text, **{key: json.loads(lines)})
    for name in ("x-1", "x-2"):
        names = [symbol["name"] for symbol in record(tmp_path, name)["symbols"]]
        assert names == [pair[:4] for pair in pairs]


def test_one_deck_of_a_set_may_ask_for_extras(build):
    files = build(SET, **{"decks.1.print.extras": "index"}).files
    assert [file.name for file in files if "extras" in file.name] == ["x-2-extras.pdf"]


@pytest.mark.parametrize("key", ["font", "card.art"])
def test_a_missing_file_that_the_decks_share_is_told_once(build, key):
    assert problem_of(build, SET, **{key: "nope"}).key == key


def test_a_key_that_changes_nothing_in_a_set_gets_a_warning(build):
    boxless = SET.replace("box: true, ", "")
    given = {"design": "plane-13", "card.shape": "hexagon", "decks.1.print.box": "true"}
    box, design = build(boxless, **given).warnings
    assert "deck 2's own `box` is not used" in box
    assert "`--set design` changes nothing" in design


def test_swatches_in_grey_get_a_warning(build):
    text = QUICK + "words: {draw: swatch}\nsymbols: [red, blue, green, pink, brown, black, gold]\n"
    assert not build(text).warnings
    (said,) = build(text, **{"print.ink": "grey"}).warnings
    assert "cannot tell what colour these are: `red`" in said


def test_the_guide_says_what_to_do_with_fewer_piles_than_cards_to_turn_up(build, tmp_path):
    def guide(text):
        build(text)
        return " ".join(words(pages(tmp_path / "x-guide.pdf")[0]).split())

    numbers = "".join(f"  - faces: [a{n}, b{n}]\n" for n in range(28))
    assert "take the rest from any" not in guide(PILES)
    triples = QUICK + "design: {name: twin, piles: true}\nsymbols:\n" + numbers
    assert "take the rest from any" in guide(triples)


def test_a_reprint_needs_the_same_backs_and_font(build):
    build(PILES)
    for key, value, said in (
        ("print.back_colour", "[red, green]", "the colour of its backs was #ff0000, #0000ff"),
        ("font", "school", "its font has changed"),
    ):
        assert said in problem_of(build, PILES, **{"print.only": "1", key: value}).what


@pytest.mark.slow
def test_a_sets_guide_says_which_decks_each_rule_is_for(build, tmp_path):
    build(SET + "  - design: plane-13\n")
    text = " ".join(map(words, pages(tmp_path / "x-guide.pdf")))
    assert text.index("Deck 1 · Deck 3") < text.index("Deck 2")


def test_a_lone_formula_is_typeset_on_both_sides_of_its_flashcard(build, tmp_path):
    formulas = ", ".join(f"{{word: x^{n}, colour: red}}" for n in range(2, 9))
    text = QUICK + "words: {draw: maths}\nworksheets: [flashcards]\n"
    build(f"{text}symbols: [{formulas}]\n")
    front, back = (painted(pixels(p), RED).sum() for p in pages(tmp_path / "x-worksheets.pdf"))
    assert back == pytest.approx(front, rel=0.02)
    assert front > 1000

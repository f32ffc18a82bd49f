"""Cards, piles and the record go by named sides, and the rules say why two things match."""

import json

import pypdfium2
import pytest

import deckgen
from deckgen.design.fitting import fit_using
from deckgen.pipeline.plan import plan
from deckgen.pipeline.reporter import Reporter

WORDS = "Hund dog Katze cat Apfel apple Haus house Buch book obwohl although trotzdem anyway"
UNIT = list(zip(WORDS.split()[::2], WORDS.split()[1::2], strict=True))
LIST = "symbols: {list: unit.csv, header: true}\nwords: {draw: [text, picture], language: de}\n"
PILES = "design: {piles: true}\n"


def rows(*symbols):
    return "symbols:\n" + "".join(f"  - faces: [{faces}]\n" for faces in symbols)


BONDS = rows(*(f"{n}, {12 - n}" for n in range(7)))


@pytest.fixture
def spec(tmp_path):
    table = "".join(f"{one},{other}\n" for one, other in [("German", "English"), *UNIT])
    (tmp_path / "unit.csv").write_text(table, encoding="utf-8")

    def spec(text):
        (tmp_path / "x.yaml").write_text(text + "layout: {effort: draft}\n", encoding="utf-8")
        return tmp_path / "x.yaml"

    return spec


@pytest.fixture
def planned(spec):
    def planned(text):
        reporter = Reporter()
        (deck,) = plan(deckgen.load_spec(spec(text)), reporter).decks
        return deck.choice, [m for m in reporter.messages if m.kind == "warning"]

    return planned


def shown(choice):
    """Each symbol's faces on the cards, with brackets round what is drawn."""
    return [[f.name if f.is_word else f"({f.name})" for f in s.on_cards] for s in choice.sources]


def text_of(path):
    pages = pypdfium2.PdfDocument(path.read_bytes())
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pages).split())


@pytest.mark.parametrize("names", ["German, picture", "de, Picture", "1, 2", "deutsch, picture"])
def test_a_side_has_many_names_and_a_row_falls_back_on_its_translation(planned, names):
    choice, warnings = planned(f"{LIST}{PILES}sides: [{names}]\n")
    assert shown(choice)[0] == ["Hund", "(Hund)"]
    assert shown(choice)[5] == ["obwohl", "although"]
    assert not warnings


def test_a_stored_spec_keeps_its_muddled_piles_and_is_offered_sides(planned):
    choice, (warning,) = planned(LIST + PILES)
    assert shown(choice)[4:6] == [["Buch", "(Buch)", "book"], ["obwohl", "although"]]
    assert [offer.as_typed for offer in warning.offers] == [
        "sides: [German, picture]",
        "sides: [German, English]",
    ]


def test_the_order_of_ticking_decides_nothing(planned):
    kinds = ["maths, pie", "pie, maths"]
    symbols = "".join(f"  - {{word: 1/{n}, draw: [{kinds[n % 2]}]}}\n" for n in range(2, 9))
    choice, warnings = planned(f"design: {{piles: true, all_symbols: true}}\nsymbols:\n{symbols}")
    assert shown(choice) == [[f"1/{n}", f"(1/{n})"] for n in range(2, 9)]
    assert not warnings


def test_a_blank_cell_does_not_move_the_next_one_into_its_column(planned, tmp_path):
    table = "Picture,English,French,Spanish\n,red,,rojo\n"
    table += "".join(f"{e},e{n},f{n},s{n}\n" for n, e in enumerate("🐶🐱🐴🐮🐷🐸"))
    (tmp_path / "four.csv").write_text(table, encoding="utf-8")
    choice, _ = planned("symbols: four.csv\nsides: [Spanish, English]\n")
    assert shown(choice)[:2] == [["rojo", "red"], ["s0", "e0"]]
    assert choice.sources[1].name == "s0"


@pytest.mark.parametrize("language", ["en", "hu"])
def test_the_language_of_the_print_changes_no_picture(planned, language):
    text = "symbols: unit.csv\nwords: {draw: [text, picture]}\nsides: [German, picture]\n"
    choice, _ = planned(f"{text}language: {language}\n")
    assert [faces[1] for faces in shown(choice)[:3]] == ["(Hund)", "(Katze)", "(Apfel)"]


def test_a_sheet_never_sets_a_word_against_itself(planned):
    choice, _ = planned(rows("hotel, hotel", "taxi, taxi, 🚕", *(f"{a}, {b}" for a, b in UNIT)))
    picked = [choice.sides.pick(s.faces, choice.sides.usual_pair) for s in choice.sources[:3]]
    assert [[face and face.kind for face in faces] for faces in picked] == [
        ["text", None],
        ["text", "image"],
        ["text", "text"],
    ]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f"{LIST}sides: [French]\n", "Their sides are `German`, `picture` and `English`"),
        (f"{LIST}sides: [German, de]\n", "`German` and `de` are the same side"),
        (f"{LIST}match: rhyme\nsides: [1, 2]\n", "are the same thing"),
        (rows("20", *(f"{n}, {12 - n}" for n in range(6))) + "match: {sum: 12}\n", "with: `20`"),
        (f"{BONDS}match: {{sum: many}}\n", "`many` is not a number"),
        (f"{BONDS}match: {{sum: 3, product: 4}}\n", "two reasons"),
    ],
)
def test_refusals(planned, text, said):
    with pytest.raises(deckgen.DeckgenError, match=said):
        planned(text)


def test_the_record_and_guide_name_the_sides(spec, tmp_path):
    path = spec(f"{LIST}{PILES}sides: [German, picture]\n")
    deckgen.build(path, tmp_path, formats="pdf")
    record = json.loads((tmp_path / "x.json").read_bytes())
    assert record["sides"] == ["German", "picture"]
    faces = [(face["side"], face.get("on_cards")) for face in record["symbols"][0]["faces"]]
    assert faces == [("German", None), ("picture", None), ("English", False)]
    by_pile = {(card["pile"], mark["side"]) for card in record["cards"] for mark in card["layout"]}
    assert by_pile == {(0, "German"), (1, "picture"), (1, "English")}
    assert "I (German) and II (Picture/English)" in text_of(tmp_path / "x-guide.pdf")


def test_a_reprint_keeps_the_sides(spec, tmp_path):
    path = spec(f"{LIST}sides: [German, picture]\n")
    deckgen.build(path, tmp_path, formats="pdf")
    deckgen.build(path, tmp_path, formats="pdf", overrides={"print.only": 2})
    with pytest.raises(deckgen.DeckgenError, match=r"no longer gives the deck.*`Hund`"):
        changes = {"print.only": 2, "sides": [1, 2, 3]}
        deckgen.build(path, tmp_path, formats="pdf", overrides=changes)


@pytest.mark.parametrize(("count", "cards"), [(11, 6), (13, 13), (28, 16), (60, 19)])
def test_all_symbols_uses_the_whole_list(planned, count, cards):
    words = ", ".join(f"w{n}" for n in range(count))
    choice, _ = planned(f"symbols: [{words}]\ndesign: {{all_symbols: true}}\n")
    assert (len(choice.sources), len(choice.design.cards)) == (count, cards)


def test_all_symbols_is_offered_unless_no_deck_is_worth_playing(spec):
    reporter = Reporter()
    plan(deckgen.load_spec(spec("symbols: [a, b, c, d, e, f, g, h, i, j, k]\n")), reporter)
    assert "design.all_symbols" in [offer.key for m in reporter.messages for offer in m.offers]
    assert not any(fit_using(2, 1, None, count, count) for count in (8, 9))


def test_bonds_have_piles_and_their_guide_adds_up(spec, tmp_path):
    built = deckgen.build(spec(f"{BONDS}match: {{sum: 12}}\n"), tmp_path, formats="pdf")
    record, guide = (
        json.loads((tmp_path / "x.json").read_bytes()),
        text_of(tmp_path / "x-guide.pdf"),
    )
    for card in record["cards"]:
        faces = [int(mark["face"]) for mark in card["layout"]]
        assert faces == [12 - n if card["pile"] else n for n in card["symbols"]]
    assert "Numbers match if they add up to 12." in guide
    assert guide.count("=") == guide.count("= 12") == 1
    assert not built.warnings


def test_unequal_faces_get_no_equals_sign_and_an_offer_of_their_sum(spec, planned, tmp_path):
    (warning,) = planned(BONDS)[1]
    assert [offer.as_typed for offer in warning.offers] == ["match: {sum: 12}"]
    deckgen.build(spec(BONDS), tmp_path, formats="pdf")
    assert "=" not in text_of(tmp_path / "x-guide.pdf")


@pytest.mark.parametrize(
    ("match", "symbols", "said"),
    [
        ("{sum: 100}", [f"{n}, {100 - n}" for n in range(1, 7)] + ["9, 81"], "`9 + 81` makes 90"),
        ("{sum: £1}", [f"{n}p, {100 - n}p" for n in range(1, 7)] + ["9p, £1"], "makes 109p"),
        ("{product: 60}", [f"{n}, {60 // n}" for n in range(1, 8)], "`7 × 8` makes 56, not 60"),
        ("first-letter", [f"{c}, {c}at" for c in "bcfhmr"] + ["d, egg"], "`egg` does not start"),
        ("first-letter", [f"{c}, {c}at" for c in "bfhmrs"] + ["sh, ship"], "`s` as well as `sh`"),
    ],
)
def test_only_the_wrong_match_is_warned_of(planned, match, symbols, said):
    (warning,) = planned(f"match: {match}\n{rows(*symbols)}")[1]
    assert said in warning.text


def test_a_bond_may_come_both_ways_round_but_not_twice(planned):
    bonds = rows(*(f"{n}, {10 - n}" for n in range(11)))
    choice, warnings = planned(f"{bonds}match: {{sum: 10}}\ndesign: {{all_symbols: true}}\n")
    assert shown(choice) == [[str(n), str(10 - n)] for n in range(11)]
    assert not warnings
    for match, rest in (("{sum: 10}", "  - faces: [4, 6]\n"), ("rhyme", "")):
        with pytest.raises(deckgen.DeckgenError, match="comes twice"):
            planned(f"{bonds}{rest}match: {match}\ndesign: {{all_symbols: true}}\n")


@pytest.mark.parametrize("draw", ["picture", "[text, picture]"])
def test_phonics_draws_the_word_and_not_its_letter(planned, draw):
    words = ["s, sun", "a, apple", "t, tiger", "p, pig", "m, moon", "d, dog", "w, why"]
    choice, warnings = planned(f"match: first-letter\nwords: {{draw: {draw}}}\n{rows(*words)}")
    assert [shown(choice)[n] for n in (0, 1, 6)] == [["s", "(sun)"], ["a", "(apple)"], ["w", "why"]]
    assert [face.max_angle > 0 for face in choice.sources[0].on_cards] == [False, True]
    assert not warnings


def test_a_picture_beside_a_phonics_word_is_no_third_pile(planned):
    words = ["s, sun, 🌞", "w, why", *(f"{c}, {c}at" for c in "bcfhm")]
    choice, _ = planned(f"match: first-letter\n{rows(*words)}")
    assert [[face.is_word for face in s.on_cards] for s in choice.sources[:2]] == [
        [True, False],
        [True, True],
    ]


def test_the_half_of_a_match_that_is_drawn_shows_as_its_drawing(planned):
    choice, _ = planned(f"{BONDS}match: {{sum: 12}}\nwords: {{draw: [text, dots]}}\n")
    assert shown(choice)[3] == ["(3)", "9"]


def test_pictures_that_the_language_of_the_print_loses_are_warned_of(planned):
    text = "symbols: [dog, cat, cow, pig, sun, tree, key]\nwords: {draw: [text, picture]}\n"
    assert not planned(text)[1]
    (warning,) = planned(f"{text}language: de\n")[1]
    assert [offer.as_typed for offer in warning.offers] == ["--set words.language=en"]


def test_drawings_of_several_kinds_make_one_pile_with_no_note():
    plan(deckgen.load_spec("maths-and-music"), reporter := Reporter())
    about_piles = [message.text for message in reporter.messages if "pile" in message.text]
    assert about_piles == ["2 piles, of 7 and 6 cards: text and drawings"]

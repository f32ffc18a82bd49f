"""Every sheet sets two different sides against each other, and says why they match."""

import pytest

from deckgen import DeckgenError
from deckgen.scene import Stamp
from tests.sample_decks import leaves, texts
from tests.worksheets.lists import (
    BONDS,
    GERMAN,
    ONE_COLUMN,
    PICTURED,
    SPELLINGS,
    UNIT,
    UNPICTURED,
    rows,
)

PAIRED = ["bingo, players: 2", "join-up", "flashcards", "dominoes", "write-in", "crossword"]


def cards(record):
    return dict(card["faces"] for card in record["flashcards"])


def test_a_word_with_no_picture_falls_back_on_its_translation(made):
    sheet = made(GERMAN, "{type: flashcards, sides: [German, picture]}")
    assert cards(sheet.record) == {word: word for word in PICTURED} | UNPICTURED  # pictures' names
    assert (sheet.record["sides"], sheet.record["left_out"]) == (["de", "picture"], [])


@pytest.mark.parametrize("choice", ["sides: [English, German]", "faces: [3, 1]", "sides: [3, de]"])
def test_sides_are_chosen_by_name_or_by_number(made, choice):
    sheet = made(GERMAN, f"{{type: flashcards, {choice}}}")
    assert cards(sheet.record) == {english: german for german, english in UNIT.items()}


def test_a_row_with_nothing_to_fall_back_on_is_left_off_and_named(made):
    sheets = made(ONE_COLUMN, *(f"{{type: {kind}}}" for kind in PAIRED[1:]))
    assert [record["left_out"] for record in sheets.records] == [list(UNPICTURED)] * 5
    assert sum("`obwohl`" in text for text in sheets.warnings) == 5
    assert set(cards(sheets.records[1])) == set(PICTURED)


def test_unless_told_every_question_needs_the_side_being_taught(made, tmp_path):
    table = [("German", "English", "French"), ("", "but", "mais")]
    table += [(german, english, f"le {english}") for german, english in UNIT.items()]
    (tmp_path / "u.tsv").write_text("\n".join(map("\t".join, table)), encoding="utf-8")
    spec = "symbols: {list: u.tsv, header: true}\n"
    usual, told, found = made(
        spec, "flashcards", "{type: flashcards, sides: [English, French]}", "find-the-match"
    ).records
    assert (set(cards(usual)), usual["left_out"]) == (set(UNIT), ["but"])
    assert cards(told)["but"] == "mais"
    assert found["questions"]


@pytest.mark.parametrize("kind", PAIRED[1:])
def test_a_sheet_with_nothing_to_ask_says_what_to_add(made, kind):
    with pytest.raises(DeckgenError, match="nothing to ask") as refusal:
        made(SPELLINGS + "design: {all_symbols: true}\n", f"{{type: {kind}}}")
    (problem,) = refusal.value.problems
    assert "a second column" in problem.cure and problem.key == "worksheets.0"


def test_a_spec_from_before_sides_still_builds_with_one_side(made):
    sheets = made(SPELLINGS, "flashcards", "{type: bingo, players: 2}")
    assert len(cards(sheets.record)) == 8
    (warning,) = sheets.warnings  # Bingo is a real game with one side: the word is read out.
    assert warning.startswith("flashcards") and "a second column" in warning


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        ("join-up, sides: [German, de]", "on both sides"),
        ("join-up, sides: [German, French]", "no side `French`"),
        ("write-in, sides: [German, picture]", "not something that pupils can write"),
        ("join-up, sides: [1, 2], faces: [1, 2]", "chosen twice"),
        ("bingo, free: true, grid: 4", "no centre"),
        ("find-the-match, sides: [German, de]", "no cards match"),
    ],
)
def test_choices_that_make_no_question_are_refused(made, sheet, said):
    with pytest.raises(DeckgenError, match=said):
        made(GERMAN, f"{{type: {sheet}}}")


@pytest.mark.slow_unless(code=["en", "de"])
@pytest.mark.parametrize(
    ("code", "why"),
    [
        ("en", "add up to 12"),
        ("de", "zusammen 12"),
        ("es", "suman 12"),
        ("fr", "somme fait 12"),
        ("hu", "összegük 12"),
        ("ro", "suma lor este 12"),
    ],
)
def test_every_instruction_says_why_two_things_match(made, code, why):
    kinds = [*PAIRED, "find-the-match, pages: 1", "lesson-plan"]
    spec = f"{BONDS}language: {code}\n"
    kinds[5] = "crossword, sides: [1, 2]"
    sheets = made(spec, *(f"{{type: {kind}}}" for kind in kinds))
    for record in sheets.records[:-1]:
        assert why in " ".join(texts(sheets.pages[record["first_page"] - 1])), record["type"]
    sums = [text for text in texts(*sheets.answers) if "=" in text]
    assert sums and all(sum(map(int, s.removesuffix("= 12").split("+"))) == 12 for s in sums)


def test_the_plan_asks_about_the_list(made):
    plan = made(BONDS, "{type: lesson-plan, play: 5}", "write-in", "dominoes").answers[0]
    asked = [text.split(" → ") for text in texts(plan) if "→" in text]
    assert len(asked) >= 6 and all(int(clue) + int(answer) == 12 for clue, answer in asked)


def test_24_words_fill_boards_of_5_by_5_round_a_free_centre(made):
    words = [f"word {letter}" for letter in "abcdefghijklmnopqrstuvwx"]
    sheet = made(f"symbols: {words}\n", "{type: bingo, grid: 5, free: true, per_page: 1}")
    boards = [tuple(board["symbols"]) for board in sheet.record["boards"]]
    assert len(set(boards)) == len(sheet.pages) == 30
    assert all(sorted(board) == list(range(24)) for board in boards)
    places = [(at.e, at.f) for node, at in leaves(sheet.pages[0].children) if type(node) is Stamp]
    assert len(set(places)) == 24 and (places[2][0], places[10][1]) not in places
    said = " ".join(texts(sheet.pages[0]))
    assert "Free" in said and "diagonal wins" in said and "full board" not in said


def test_dominoes_take_a_bond_only_one_way_round(made):
    bonds = rows(*((n, 10 - n) for n in range(11))) + "match: {sum: 10}\n"
    lefts = [domino["symbols"][0] for domino in made(bonds, "dominoes").record["dominoes"]]
    assert sorted(min(n, 10 - n) for n in lefts) == list(range(6))

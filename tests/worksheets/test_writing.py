"""The sheets on which pupils write: write-in and the crossword."""

import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckgen import DeckgenError
from deckgen.artwork.grammar import bare_word
from deckgen.scene import Shape
from deckgen.worksheets.crossword import interlock, letters_of
from tests.sample_decks import leaves, texts
from tests.worksheets.lists import GERMAN, SPELLINGS, UNIT, rows


def test_write_in_shows_one_side_and_only_the_answers_have_the_other(made):
    sheet = made(GERMAN, "{type: write-in, sides: [English, German], versions: 2}")
    orders = [[q["faces"] for q in record["questions"]] for record in sheet.records]
    assert orders[0] != orders[1]
    for order, page, key in zip(orders, sheet.pages, sheet.answers, strict=True):
        assert dict(order) == {english: german for german, english in UNIT.items()}
        assert not set(texts(page)) & set(UNIT) and "/ 8" in texts(page)
        assert [text for text in texts(key) if text in UNIT] == [german for _, german in order]
        assert "What to write: German." in " ".join(texts(page))


def test_every_version_of_a_test_asks_the_same_words(made):
    records = made(GERMAN, "{type: write-in, count: 4, versions: 3}").records
    orders = [tuple(question["symbol"] for question in each["questions"]) for each in records]
    assert len(set(orders)) > 1
    assert len(set(map(frozenset, orders))) == 1


def test_the_plan_asks_about_other_words_after_each_sheet(made):
    plan = made(GERMAN, "lesson-plan", "write-in", "crossword").answers[0]
    asked = [text for text in texts(plan) if "→" in text]
    assert len(set(asked)) == len(asked) == 6


def test_a_crossword_asks_for_the_half_of_a_match_that_fills_squares(made):
    def answers(spec):
        (puzzle,) = made(spec, "crossword").records[0]["puzzles"]
        return sorted(entry["answer"] for entry in puzzle["entries"])

    bonds = ", ".join(f"{{faces: [{n}, {20 - n}]}}" for n in range(7))
    assert answers(f"match: {{sum: 20}}\nsymbols: [{bonds}]\n") == [str(n) for n in range(14, 21)]
    words = ["apple", "cat", "dog", "moon", "pig", "sun", "why"]  # the last has no picture
    sounds = ", ".join(f"{{faces: [{word[0]}, {word}]}}" for word in words)
    phonics = f"match: first-letter\nwords: {{draw: [text, picture]}}\nsymbols: [{sounds}]\n"
    assert answers(phonics) == [word.upper() for word in words[:-1]]


def test_the_bank_is_alphabetical_and_first_letters_give_no_more(made):
    bank, started = made(
        GERMAN, "{type: write-in, help: bank}", "{type: write-in, help: first-letter}"
    ).pages
    assert [text for text in texts(bank) if text in UNIT] == sorted(UNIT, key=str.casefold)
    hints = [text for text in texts(started) if re.fullmatch(r"\D", text)][:-1]  # less the title
    assert sorted(hints) == sorted("dK-dAdHdBotbsa")


def test_a_list_with_one_side_can_be_traced(made):
    (page,) = made(SPELLINGS, "{type: write-in, help: trace}").pages
    shapes = [node for node, _ in leaves(page.children) if isinstance(node, Shape) and node.fill]
    assert sum(150 < shape.fill[0] < 220 for shape in shapes) == 8


def test_pictures_alone_are_answered_by_their_names(made):
    spec = "symbols: animals\ndesign: {per_card: 3}\n"
    written, crossword = made(spec, "write-in", "{type: crossword, sides: [picture, name]}").records
    assert written["sides"] == crossword["sides"] == ["picture", "name"]
    names = {question["faces"][1].upper().replace(" ", "") for question in written["questions"]}
    assert {entry["answer"] for entry in crossword["puzzles"][0]["entries"]} == names


def runs(letters):
    """Every run of two or more letters, as a solver would read the grid."""
    columns, lines = (range(max(axis) + 1) for axis in zip(*letters, strict=True))
    across = ["".join(letters.get((x, y), " ") for x in columns) for y in lines]
    down = ["".join(letters.get((x, y), " ") for y in lines) for x in columns]
    return sorted(re.findall(r"\S{2,}", " ".join(across + down)))


@settings(derandomize=True, max_examples=25, deadline=None, database=None)
@given(st.lists(st.text("ABCDEÉ", min_size=2, max_size=6), min_size=1, max_size=7))
def test_a_grid_spells_every_word_and_nothing_else(words):
    assert runs(letters_of(interlock(words, random.Random(1)))) == sorted(words)


def test_the_printed_crossword_reads_as_its_answers(made):
    sheet = made(GERMAN, "crossword")
    found = [n for n, _ in leaves(sheet.answers[0].children) if hasattr(n, "string")]
    letters = [node for node in found if re.fullmatch(r"[^\W\d]", node.string)][
        :-1
    ]  # less the title
    side = min(b - a for a in {n.y for n in letters} for b in {n.y for n in letters} if b > a + 1)
    left, top = min(n.x for n in letters), min(n.y for n in letters)
    grid = {(round((n.x - left) / side), round((n.y - top) / side)): n.string for n in letters}
    wanted = ["APFEL", "AUßER", "BISSPÄTER", "BUCH", "HAUS", "KATZE", "OBWOHL", "TROTZDEM"]
    assert runs(grid) == wanted
    entries = sheet.record["puzzles"][0]["entries"]
    assert all(grid[e["column"], e["row"]] == e["answer"][0] for e in entries)
    asked = texts(sheet.pages[0])[:-2]
    assert "(3,6)" in asked and not any(re.fullmatch(r"[^\W\d]", text) for text in asked)


def test_what_cannot_go_in_squares_is_left_off_or_refused(made):
    fractions = [(f"1/{n}", f"one part in {n}") for n in range(2, 9)]
    with pytest.raises(DeckgenError, match="make no answers"):
        made(rows(*fractions), "crossword")
    sheet = made(rows(*UNIT.items(), fractions[0]), "crossword")
    assert sheet.record["left_out"] == ["1/2"] and "`1/2`" in sheet.warnings[0]


@pytest.mark.parametrize(
    ("text", "language", "bare"),
    [
        ("das Rad, ¨-er", "de", "Rad"),
        ("Löwe, der", "", "Löwe"),
        ("an|rufen (ruft an)", "de", "anrufen"),
        ("l’eau (f)", "fr", "eau"),
        ("alto/a", "es", "alto"),
        ("¿Qué tal?", "es", "Qué tal"),
        ("to run", "en", "run"),
        ("die out", "en", "die out"),
        ("yes, sir", "en", "yes sir"),
        ("3.5", "", "3.5"),
    ],
)
def test_a_bare_word_has_no_article_or_notes(text, language, bare):
    assert bare_word(text, language) == bare

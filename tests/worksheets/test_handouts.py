import re
from dataclasses import replace

import pytest

from deckgen.cards.deal import deal
from deckgen.design.piles import deal_piles
from deckgen.errors import DeckgenError
from deckgen.packing import LayoutOptions
from deckgen.scene import Stamp
from deckgen.spec.settings import Settings
from deckgen.worksheets import check_worksheets
from deckgen.worksheets.handouts import make_handouts
from tests.sample_decks import leaves, page_context, sample_deck, texts, worksheet


def handouts(*entries, deck=None, seed=1):
    sheets = Settings(worksheets=list(entries)).worksheets
    deck = deck or sample_deck("plane-13", 2)
    return make_handouts(sheets, deck, page_context(seed=seed), lambda _: lambda done, total: None)


def dealt(name, seed=1, piles=False):
    deck, options = sample_deck(name, 2, True), LayoutOptions(effort="draft", seed=seed)
    shares = deal_piles(deck.design.cards, 2) if piles else None
    return deal(deck, options, piles=shares)[0]


def test_the_plan_opens_the_answers_and_its_numbers_lead_to_the_right_pages():
    made = handouts("lesson-plan", "missing-symbol", "join-up", "flashcards", "build-a-deck")
    plan = texts(made.answers[0])
    assert [text for text in plan if text.startswith("Lesson")] == ["Lesson 1", "Lesson 2"]
    assert [text for text in plan if text.startswith("About")] == [
        "About 45 minutes",
        "About 35 minutes",
    ]
    named = []
    for text in plan:
        if text in ("Missing symbols", "Join the pairs", "Flashcards", "Build a deck"):
            title = text
        elif found := re.fullmatch(r"Worksheet pages? (\d+)(?:–(\d+))?", text):
            numbers = range(int(found[1]), int(found[2] or found[1]) + 1)
            assert all(title in texts(made.pages[number - 1]) for number in numbers)
            named += numbers
        elif found := re.fullmatch(r"Answers from page (\d+)", text):
            assert title in texts(made.answers[int(found[1]) - 1])
    assert named == [1, 2, 3, *range(5, 13)]
    assert [record["first_answer_page"] for record in made.records] == [None, 2, 3, None, 5]


def test_each_plan_entry_starts_a_lesson_and_a_long_plan_moves_the_answers_on():
    entries = [{"type": "lesson-plan", "title": "Puzzles"}, "missing-symbol"] * 9
    made = handouts(*entries)
    assert "Lesson 9 · Puzzles" in texts(made.answers[1])
    assert "Answers from page 3" in texts(made.answers[0])
    assert made.records[1]["first_answer_page"] == 3
    assert "Missing symbols" in texts(made.answers[2]) and "Answers" in texts(made.answers[2])


def test_a_plan_of_nothing_is_an_error():
    with pytest.raises(DeckgenError, match="nothing to plan"):
        handouts("lesson-plan")


def test_each_version_has_its_own_pages_and_those_that_all_share():
    made = handouts(
        {"type": "missing-symbol", "versions": 3},
        {"type": "join-up", "count": 5, "versions": 2},
        "dominoes",
    )
    numbers = {v: [made.pages.index(p) + 1 for p in pages] for v, pages in made.versions.items()}
    assert numbers == {"A": [1, 4, 6], "B": [2, 5, 6], "C": [3, 4, 6]}
    assert not handouts("dominoes").versions


@pytest.mark.parametrize("versions", [2, 3])
def test_flashcards_start_on_the_front_of_a_sheet_in_every_file(versions):
    made = handouts({"type": "missing-symbol", "versions": versions}, "flashcards")
    for pages in (made.pages, *made.versions.values()):
        places = [n for n, page in enumerate(pages) if "Flashcards" in texts(page)]
        assert places[0] % 2 == 0 and len(places) == 4


@pytest.mark.parametrize("kind", ["find-the-match", "missing-symbol", "bingo", "dominoes"])
@pytest.mark.slow_unless(kind="bingo")
def test_an_entry_s_own_seed_changes_it_alone(kind):
    before, after = (handouts(kind, {"type": kind} | own, kind) for own in ({}, {"seed": 0}))
    same = [one == other for one, other in zip(before.records, after.records, strict=True)]
    assert same == [True, False, True]


def test_an_entry_with_its_own_seed_keeps_its_questions_whatever_the_spec_s():
    entries = "join-up", {"type": "find-the-match", "seed": 5, "versions": 2}
    deck = sample_deck("plane-13")
    # Another seed's layout, whose smaller symbols would put fewer questions on a page.
    shrunk = (
        replace(
            c, marks=tuple(replace(m, placement=replace(m.placement, diameter=5)) for m in c.marks)
        )
        for c in deck.cards
    )
    small = replace(deck, cards=tuple(shrunk))
    one, other = handouts(*entries, deck=deck), handouts(*entries, deck=small, seed=2)
    assert one.records[0] != other.records[0]
    assert one.records[1:] == other.records[1:]
    assert one.records[1]["questions"] != one.records[2]["questions"]


def test_words_stand_upright_and_questions_pair_the_piles():
    deck = dealt("plane-13", piles=True)
    assert any(mark.placement.angle for card in deck.cards for mark in card.marks)
    sheet = worksheet("find-the-match", deck)
    found = (leaf for page in sheet.pages + sheet.answers for leaf in leaves(page.children))
    turns = [at for node, at in found if isinstance(node, Stamp)]
    assert turns and all(abs(at.b) < 1e-9 < at.a for at in turns)
    for question in sheet.record["questions"]:
        assert {deck.cards[card].pile for card in question["cards"]} == {0, 1}


def test_the_worksheets_of_a_whole_spec_have_a_limit():
    entry = {"type": "find-the-match", "pages": 50, "versions": 26}
    with pytest.raises(DeckgenError, match="the limit is 5"):
        check_worksheets(Settings(worksheets=[entry] * 50).worksheets)
    week = ["find-the-match", "bingo", "join-up", "flashcards", "dominoes", "missing-symbol"]
    check_worksheets(Settings(worksheets=[{"type": t, "versions": 4} for t in week]).worksheets)

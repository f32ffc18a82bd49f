import itertools
from collections import Counter

import pytest

from deckgen.scene import Stamp
from deckgen.worksheets.find_the_match.questions import choose_groups
from tests.sample_decks import (
    drawn_symbols,
    leaves,
    page_context,
    sample_deck,
    texts,
    worksheet,
)


def shared_by(deck, group):
    return sorted(set.intersection(*(set(deck.design.cards[card]) for card in group)))


@pytest.mark.parametrize("name", ["dobble", "mobee", "twin", "biplane", "fours", "three"])
def test_the_record_the_pages_and_the_answers_agree_with_the_cards(name):
    deck = sample_deck(name)
    sheet = worksheet("find-the-match", deck, pages=3)
    questions = sheet.record["questions"]
    assert len({frozenset(question["cards"]) for question in questions}) == len(questions) >= 3
    for question in questions:
        assert len(set(question["cards"])) == deck.design.flip
        assert question["answer"] == shared_by(deck, question["cards"])
    hands = [deck.design.cards[card] for question in questions for card in question["cards"]]
    assert drawn_symbols(deck, *sheet.pages) == [symbol for hand in hands for symbol in hand]
    names = [" and ".join(f"s{s}" for s in question["answer"]) for question in questions]
    assert [text for text in texts(*sheet.answers) if text in names] == names
    assert not set(names) & set(texts(*sheet.pages))


@pytest.mark.parametrize(
    ("name", "count"), [("dobble", 70), ("plane-13", 30), ("mobee", 45), ("twin", 9), ("twin", 28)]
)
def test_answers_are_spread_evenly(name, count):
    deck = sample_deck(name)
    for seed in range(4):
        groups = choose_groups(deck, count, seed)
        uses = Counter(symbol for group in groups for symbol in shared_by(deck, group))
        counts = [uses[symbol] for symbol in range(len(deck.symbols))]
        assert len(groups) == count
        assert max(counts) - min(counts) <= deck.design.shared


def test_a_small_deck_runs_out_rather_than_repeat():
    groups = choose_groups(sample_deck("plane-7"), 100, 1)
    assert sorted(map(sorted, groups)) == list(map(list, itertools.combinations(range(7), 2)))


@pytest.mark.parametrize("name", ["plane-13", "twin"])
def test_a_match_shows_different_faces(name):
    deck = sample_deck(name, faces=2, words=True)
    groups = choose_groups(deck, 500, 1)
    assert len(groups) > 13
    for group in groups:
        marks = [mark for card in group for mark in deck.cards[card].marks]
        for symbol in shared_by(deck, group):
            assert len({mark.look.name for mark in marks if mark.symbol == symbol}) == 2


@pytest.mark.parametrize("name", ["dobble", "mobee", "twin", "fours"])
def test_symbols_are_big_enough_to_ring(name):
    page = worksheet("find-the-match", sample_deck(name)).pages[0]
    assert min(100 * at.a for node, at in leaves(page.children) if type(node) is Stamp) >= 7


@pytest.mark.parametrize("name", ["mobee", "twin"])
def test_full_cards_come_three_rows_to_a_page(name):
    assert len(worksheet("find-the-match", sample_deck(name), pages=1).record["questions"]) == 3


def test_the_seed_alone_decides_the_questions():
    first, again, other = (
        worksheet("find-the-match", sample_deck("dobble"), page_context(seed=seed)).record
        for seed in (1, 1, 2)
    )
    assert first == again != other


@pytest.mark.parametrize(
    ("task", "asked"), [("ring", [True, False]), ("write", [False, True]), ("both", [True, True])]
)
def test_the_instruction_follows_the_task(task, asked):
    said = " ".join(texts(*worksheet("find-the-match", sample_deck("dobble"), task=task).pages))
    assert ["Ring it" in said, "Write its" in said] == asked

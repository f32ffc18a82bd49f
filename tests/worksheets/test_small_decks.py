import itertools
import random
from dataclasses import replace

import pytest

from deckgen.design import check_cards
from deckgen.worksheets.build_a_deck import SEVEN, fano_points
from deckgen.worksheets.missing_symbol import deduce, make_puzzle
from deckgen.worksheets.small_cards import SymbolKit
from tests.sample_decks import drawn_symbols, page_context, sample_deck, worksheet


def shown_cards(record):
    shown = [set(card["symbols"]) for card in record["cards"]]
    for question in record["questions"]:
        (card,) = question["cards"]
        assert set(question["answer"]) <= shown[card]
        shown[card] -= set(question["answer"])
    return shown


def solutions(shown, per_card, done=()):
    """Tries every possible card in every place."""
    if len(done) == len(shown):
        return [list(done)]
    hands = map(set, itertools.combinations(range(len(shown)), per_card))
    return [
        solution
        for hand in hands
        if hand >= shown[len(done)]
        and all(len(hand & other) == 1 for other in done)
        and all(len(hand & other) <= 1 for other in shown[len(done) + 1 :])
        for solution in solutions(shown, per_card, (*done, hand))
    ]


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    ("level", "size", "gaps"), [("easy", 7, 5), ("medium", 7, 10), ("hard", 13, 12)]
)
def test_the_recorded_answer_is_the_only_solution(level, size, gaps, seed):
    deck = sample_deck("mobee")
    sheet = worksheet("missing-symbol", deck, page_context(seed=seed), level=level)
    full, shown = (
        [set(card["symbols"]) for card in sheet.record["cards"]],
        shown_cards(sheet.record),
    )
    assert sum(len(question["answer"]) for question in sheet.record["questions"]) == gaps
    for start in range(0, len(full), size):
        assert solutions(shown[start : start + size], len(full[0])) == [full[start : start + size]]
    names = [symbol["name"] for symbol in sheet.record["symbols"]]
    for pages, cards in ((sheet.pages, shown), (sheet.answers, full)):
        drawn = (names.index(f"s{symbol}") for symbol in drawn_symbols(deck, *pages)[size:])
        assert [set(itertools.islice(drawn, len(card))) for card in cards] == cards


def test_each_deduction_is_forced_and_they_fill_every_gap():
    for seed, (per_card, gaps) in itertools.product(range(10), [(3, 6), (4, 12)]):
        puzzle = make_puzzle(per_card, gaps, random.Random(seed))
        hands = [set(hand) for hand in puzzle.shown]
        for step in puzzle.deductions:
            hand, other = hands[step.card], hands[step.other]
            assert len(other) == per_card and not hand & other
            rest = [each for each in hands if each is not hand]
            allowed = [s for s in other if all(len((hand | {s}) & each) < 2 for each in rest)]
            assert allowed == [step.symbol]
            hand.add(step.symbol)
        assert hands == [set(card) for card in puzzle.cards]


def test_the_search_sees_a_second_solution():
    shown = [frozenset(card if at < 3 else card[:1]) for at, card in enumerate(SEVEN)]
    assert len(solutions(shown, 3)) == 8
    assert deduce(shown, 3) is None


@pytest.mark.parametrize("name", ["dobble", "three"])
def test_the_built_decks_keep_the_rule(name):
    record = worksheet("build-a-deck", sample_deck(name)).record
    full = [card["symbols"] for card in record["cards"]]
    assert check_cards(full[:7], 2, 1).startswith("21 ")
    assert check_cards(full[7:], 2, 1).startswith("78 ")
    after_step_one = [*map(set, full[:3]), *shown_cards(record)[3:7]]
    assert solutions(after_step_one, 3) == [list(map(set, full[:7]))]
    assert len({symbol["name"] for symbol in record["symbols"]}) == 13


def test_the_fano_planes_straight_lines_are_the_first_six_cards():
    points = fano_points(1)

    def in_line(three):
        (ax, ay), (bx, by), (cx, cy) = (points[symbol] for symbol in three)
        return abs((bx - ax) * (cy - ay) - (by - ay) * (cx - ax)) < 1e-9

    assert list(filter(in_line, itertools.combinations(range(7), 3))) == list(SEVEN[:6])


def test_a_symbol_that_is_a_letter_keeps_it():
    deck = sample_deck("three", words=True)
    symbols = tuple(
        replace(symbol, name=name, looks=(replace(symbol.looks[0], name=name),))
        for symbol, name in zip(deck.symbols, ("q", "B", "dog"), strict=True)
    )
    kit = SymbolKit(replace(deck, symbols=symbols), 7, random.Random(1))
    letters = dict(zip(kit.names, kit.letters, strict=True))
    assert (letters["q"], letters["B"], letters["dog"]) == ("Q", "B", "A")
    assert len(set(letters.values())) == 7

import functools
import itertools
from collections import Counter

import pytest

from deckgen.design import find_design
from deckgen.worksheets.twin_cube import facts, guidance
from tests.sample_decks import drawn_symbols, sample_deck, texts, worksheet

TRIPLES = list(itertools.combinations(range(8), 3))


@functools.cache
def every_solution():
    """Every way to cover each three of 8 cards twice with fours, repeats allowed."""
    need = dict.fromkeys(TRIPLES, 2)
    fours = {t: [tuple(sorted((*t, c))) for c in range(8) if c not in t] for t in TRIPLES}
    found = set()

    def extend(blocks):
        triple = next((triple for triple in TRIPLES if need[triple]), None)
        if triple is None:
            found.add(tuple(sorted(blocks)))
            return
        free = [f for f in fours[triple] if all(map(need.get, itertools.combinations(f, 3)))]
        for added in itertools.combinations_with_replacement(free, need[triple]):
            covered = [three for four in added for three in itertools.combinations(four, 3)]
            for three in covered:
                need[three] -= 1
            if all(need[three] >= 0 for three in covered):
                extend(blocks + added)
            for three in covered:
                need[three] += 1

    extend(())
    return found


def relabellings(blocks):
    """Swaps of neighbouring cards lead to every relabelling."""
    seen, todo = set(), [tuple(sorted(blocks))]
    while todo:
        if (design := todo.pop()) not in seen:
            seen.add(design)
            for swap in ({card: card + 1, card + 1: card} for card in range(7)):
                todo.append(tuple(sorted(tuple(sorted(swap.get(c, c) for c in b)) for b in design)))
    return seen


def test_the_four_printed_solutions_are_all_that_there_are():
    half, copies = facts.solutions()
    kinds = {doubled: relabellings(half + copy) for doubled, copy in copies.items()}
    assert {doubled: len(kind) for doubled, kind in kinds.items()} == {
        0: 120,
        2: 210,
        6: 105,
        14: 30,
    }
    assert set().union(*kinds.values()) == every_solution()
    assert tuple(sorted(facts.BLOCKS)) in kinds[2]
    for doubled, copy in copies.items():
        assert len(set(half + copy)) == 28 - doubled
        assert Counter(t for b in copy for t in itertools.combinations(b, 3)) == Counter(TRIPLES)


def test_the_warm_ups_given_symbols_can_be_finished_in_just_the_way_that_is_printed():
    fourteen, _ = facts.solutions()
    given, rest = fourteen[: guidance.GIVEN], fourteen[guidance.GIVEN :]
    served = {three for block in given for three in itertools.combinations(block, 3)}
    fours = itertools.combinations(range(8), 4)
    assert [f for f in fours if served.isdisjoint(itertools.combinations(f, 3))] == rest
    assert given == [block for block in fourteen if 0 in block]
    assert sorted(tuple(sorted({*range(8)} - {*block})) for block in given) == rest


def test_the_slips_hold_no_answer_and_no_earlier_page_shows_a_cube():
    sheet = worksheet("twin-cube", sample_deck("twin"))
    first, second, slips, _ = (" ".join(texts(page)) for page in sheet.pages)
    assert "cube" not in first + second
    answers = " ".join(texts(*sheet.answers))
    for answer in ("24", "tetrahedra", "2, 2 and 0"):
        assert answer in answers and answer not in slips


def test_the_three_cases_are_as_the_answers_say():
    kinds = [facts.triples_with(edges) for edges in (2, 1, 0)]
    assert list(map(len, kinds)) == [24, 24, 8]
    skew = [{sum(s < 24 for s in facts.symbols_on(triple)) for triple in kind} for kind in kinds]
    assert skew == [{2}, {2}, {0}]


@pytest.mark.parametrize("name", ["twin", "dobble", "three"])
def test_beside_any_deck_the_answer_is_the_twin_deck(name):
    record = worksheet("twin-cube", sample_deck(name)).record
    cards = [set(card["symbols"]) for card in record["cards"]]
    assert cards == [set(card) for card in find_design("twin").cards]
    assert (len(record["symbols"]), len(record["questions"])) == (28, 56)
    for question in record["questions"]:
        assert question["answer"] == sorted(
            set.intersection(*(cards[c] for c in question["cards"]))
        )


def test_only_the_cube_decks_own_cards_are_shown():
    for name, count in (("twin", 28 + 8 * 14), ("dobble", 28), ("three", 0)):
        deck = sample_deck(name)
        assert len(drawn_symbols(deck, *worksheet("twin-cube", deck).answers)) == count


def test_without_hints_the_page_credits_its_source_and_gives_no_cube_away():
    pages = worksheet("twin-cube", sample_deck("twin"), hints=False).pages
    said = " ".join(texts(*pages))
    assert "Ész Ventura" in said and "cube" not in said

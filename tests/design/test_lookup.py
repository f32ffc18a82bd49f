import re
from collections import Counter
from itertools import combinations

import pytest
import yaml

from deckgen.design import find_design
from deckgen.design.catalogue import EVERY_DECK
from deckgen.design.existence import Answer, design_verdict, request_verdict
from tests.design.decks import keeps_rule, refusal


def size(design):
    return len(design.cards), design.symbol_count, design.per_card


def offers(problem):
    """Each line to paste, as find_design's arguments and the size that it promises."""
    for line in problem.cure.splitlines():
        if line.startswith("design:"):
            value = yaml.safe_load(line)["design"]
            promise = line.split("# ")[1].split(";")[0]
            figures = tuple(int(part.split()[0]) for part in promise.split(", "))
            yield value if isinstance(value, dict) else {"name": value}, figures


def spread(cards, symbols):
    uses = Counter(symbol for card in cards for symbol in card)
    return max(uses.values()) - min(uses[symbol] for symbol in range(symbols))


@pytest.mark.parametrize(
    ("asked", "name"),
    [
        ({"name": "Dobble"}, "plane-57"),
        ({"name": "Møbee"}, "mobius-10"),
        ({"name": "MØBEE Twin"}, "cube-8"),
        ({"name": "Möbius 17"}, "mobius-17"),
        ({"name": "dobble", "per_card": 24}, "plane-553"),
        ({"name": "mobee", "per_card": 7}, "quadruples-8"),
        ({"name": "mobee", "per_card": 21}, "witt-22"),
        ({"name": "twin", "per_card": 11}, "hadamard-12"),
        ({"name": "twin", "per_card": 14}, "cube-8"),
        ({}, "plane-57"),
        ({"per_card": 7}, "mixed-25"),
        ({"flip": 3}, "mobius-10"),
        ({"flip": 2, "shared": 2, "per_card": 9}, "biplane-37"),
        ({"flip": 3, "shared": 2, "per_card": 14}, "cube-8"),
        ({"flip": 4, "shared": 3, "per_card": 15}, "fives-7"),
        ({"cards": 70}, "plane-73"),
    ],
)
def test_a_request_finds_its_deck(asked, name):
    assert find_design(**asked).name == name


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        ({"name": "dobble", "per_card": 7}, "impossible: .*no plane of order 6"),
        ({"name": "dobble", "per_card": 11}, "impossible: .*Lam, Thiel"),
        *(({"name": "dobble", "per_card": n + 1}, "impossible: .*Bruck") for n in (14, 21, 22)),
        *(({"name": "dobble", "per_card": n + 1}, "an open problem") for n in (12, 15, 18, 20)),
        ({"name": "dobble", "per_card": 26}, "not in the catalogue"),
        ({"name": "dobble", "per_card": 10**12}, "not in the catalogue"),
        *(({"name": f"biplane-{n}"}, "impossible: .*Bruck") for n in (22, 29, 46)),
        ({"name": "biplane-79"}, "not in the catalogue"),
        ({"name": "affine-36"}, "impossible"),
        ({"name": "affine-144"}, "an open problem"),
        ({"name": "mobius-37"}, "impossible: one card's symbols"),
        ({"name": "mobius-50"}, "not in the catalogue"),
        ({"name": "mobee", "per_card": 13}, "impossible: if every symbol is to be used equally"),
        ({"name": "twin", "per_card": 15}, "impossible: .*11 cards"),
        ({"shared": 2, "per_card": 7}, "impossible: .*Bruck"),
        ({"shared": 2, "per_card": 8}, "not in the catalogue"),
        ({"per_card": 7, "cards": 44}, "impossible: .*43 cards is the limit"),
        ({"per_card": 1, "symbols": 20}, "impossible: .*on every card"),
        ({"flip": 3, "shared": 40}, "not in the catalogue"),
        ({"flip": 10**9, "symbols": 50}, "not in the catalogue"),
    ],
)
def test_a_missing_deck_gets_one_of_three_answers_and_offers_that_work(asked, answer):
    problem = refusal(find_design, **asked)
    assert re.search(f" is {answer}", problem.what) and problem.key.startswith("design.")
    assert len(list(offers(problem))) > 1
    for arguments, promised in offers(problem):
        assert size(find_design(**arguments)) == promised


def test_seven_a_card_offers_the_25_card_deck_first():
    assert next(offers(refusal(find_design, "dobble", per_card=7)))[1] == (25, 40, 7)


def test_no_deck_that_exists_is_called_impossible():
    for entry in EVERY_DECK:
        for cards in (None, entry.cards):
            verdict = request_verdict(entry.flip, entry.shared, entry.per_card, cards)
            assert verdict.answer is Answer.ABSENT, entry
    # Designs known to exist that are not in the catalogue.
    for known in [(2, 19, 9, 4), (2, 25, 9, 3), (2, 71, 15, 3), (3, 16, 4, 1), (5, 24, 8, 1)]:
        assert design_verdict(*known).answer is Answer.ABSENT


def test_fishers_inequality_is_applied():
    assert "Fisher" in design_verdict(2, 21, 6, 1).reason


@pytest.mark.parametrize(
    ("asked", "key", "words"),
    [
        ({"name": "doble"}, "design.name", "Did you mean `dobble`?"),
        ({"name": "twin", "flip": 2}, "design.flip", "has `flip: 3`"),
        ({"name": "plane-31", "per_card": 8}, "design.per_card", "has `per_card: 6`"),
        ({"name": "dobble", "cards": 58}, "design.cards", "only 57 cards"),
        ({"name": "dobble", "cards": 2}, "design.cards", "at least 3"),
        ({"name": "twin", "cards": 3}, "design.cards", "at least 4"),
        ({"flip": 1}, "design.flip", "2 or more"),
        ({"per_card": "8"}, "design.per_card", "whole number"),
    ],
)
def test_a_bad_request_names_its_key(asked, key, words):
    problem = refusal(find_design, **asked)
    assert problem.key == key and words in str(problem)


@pytest.mark.parametrize(
    ("asked", "needed"),
    [({"name": "dobble"}, 57), ({"name": "twin"}, 28), ({"cards": 31}, 31), ({"per_card": 10}, 27)],
)
def test_too_few_symbols_says_how_many_and_what_they_are_enough_for(asked, needed):
    problem = refusal(find_design, symbols=25, **asked)
    assert problem.key == "symbols" and f"needs {needed} symbols" in problem.what
    assert list(offers(problem))
    for arguments, promised in offers(problem):
        assert size(find_design(symbols=25, **arguments)) == promised
    assert find_design(symbols=needed, **asked).symbol_count == needed


@pytest.mark.parametrize("name", ["plane-13", "affine-9", "mobius-10", "cube-8", "biplane-11"])
def test_kept_cards_use_symbols_as_evenly_as_any_could(name):
    whole = find_design(name)
    for count in range(whole.flip + 2, len(whole.cards)):
        kept = find_design(name, cards=count)
        choices = combinations(whole.cards, count)
        assert len(kept.cards) == count and keeps_rule(kept.cards, whole.flip, whole.shared)
        best = min(spread(cards, whole.symbol_count) for cards in choices)
        assert spread(kept.cards, whole.symbol_count) == best


@pytest.mark.slow_unless(count=55)
@pytest.mark.parametrize(("per_card", "count"), [(8, 8), (8, 49), (8, 55), (9, 63), (12, 121)])
def test_no_three_cards_dropped_or_kept_from_a_plane_share_a_symbol(per_card, count):
    kept = find_design("dobble", per_card=per_card, cards=count)
    assert spread(kept.cards, per_card * (per_card - 1) + 1) == 2


@pytest.mark.parametrize(("name", "fewest"), [("plane-13", 3), ("twin", 4), ("hadamard-16", 5)])
def test_the_fewest_cards_that_make_a_game_are_named(name, fewest):
    assert refusal(find_design, name, cards=2).cure == f"Keep at least {fewest} cards."
    cards = find_design(name, cards=fewest).cards
    assert not set(cards[0]).intersection(*cards)


@pytest.mark.parametrize("symbols", [20, 30, 57])
@pytest.mark.parametrize(
    "asked",
    [
        {"name": "dobble", "per_card": 7},
        {"name": "mobee", "per_card": 8},
        {"name": "biplane-22"},
        {"per_card": 5, "cards": 60},
    ],
)
def test_offers_build_from_the_symbols_at_hand_or_say_how_many_more(asked, symbols):
    problem = refusal(find_design, **asked, symbols=symbols)
    remarks = problem.cure.splitlines()[1:]
    assert not all("needs" in remark for remark in remarks)
    for (arguments, promised), remark in zip(offers(problem), remarks, strict=True):
        more = re.search(r"needs (\d+) more", remark)
        have = symbols + (int(more[1]) if more else 0)
        assert size(find_design(**arguments, symbols=have)) == promised


def test_a_card_size_with_no_full_deck_is_offered_with_padding():
    problem = refusal(find_design, flip=3, per_card=8)
    arguments, promised = list(offers(problem))[-1]
    assert problem.what.startswith("a full deck") and promised[2] == 8
    assert size(find_design(**arguments)) == promised


def test_the_three_card_dobble_is_not_called_impossible():
    assert "`pairs-3`" in refusal(find_design, "dobble", per_card=2).what
    assert size(find_design("pairs-3")) == (3, 3, 2)

import random

import pytest

from deckgen.design import design_from_file, find_design, verify
from deckgen.design.catalogue import CATALOGUE
from deckgen.errors import DeckgenError
from tests.design.decks import keeps_rule, named_deck, refusal, word_deck


def complaints(deck, **options):
    report = verify(deck, **options)
    assert not report.valid
    return [problem.what for problem in report.problems]


def swap(deck, card, old, new):
    deck[card][deck[card].index(old)] = new


def holders(deck, symbol):
    return [index for index, card in enumerate(deck) if symbol in card]


@pytest.mark.parametrize("entry", [e for e in CATALOGUE if e.cards < 60], ids=lambda e: e.name)
def test_it_works_out_each_decks_rule(entry):
    report = verify(named_deck(entry.name))
    assert report.valid
    if entry.family in ("fours", "fives", "sixes"):  # These keep a rule for more cards as well.
        assert keeps_rule(named_deck(entry.name), report.flip, report.shared)
    else:
        assert (report.flip, report.shared) == (entry.flip, entry.shared)


def test_a_given_rule_is_the_one_checked():
    twin = named_deck("twin")
    assert verify(twin, flip=2).shared == 6
    assert verify(twin, shared=6).flip == 2
    assert not verify(twin, flip=3, shared=1).valid


def test_a_misspelt_name_is_the_one_cause():
    deck = word_deck()
    swap(deck, 0, "clock", "clok")
    assert complaints(deck) == ["`clok` appears once; `clock` there would mend the deck (card 1)"]
    assert verify(deck).checked == "78 pairs checked: 3 do not share exactly 1 symbol"


def test_a_name_misspelt_on_several_cards_is_one_cause():
    deck = named_deck("dobble")
    for card in holders(deck, "s20")[:3]:
        swap(deck, card, "s20", "S20")
    (complaint,) = complaints(deck)
    assert complaint.startswith("`S20` appears only 3 times; `s20` there would mend the deck")


def test_a_symbol_twice_is_told_with_the_one_it_displaced():
    deck = word_deck()
    swap(deck, 0, "clock", "bomb")
    assert complaints(deck) == [
        "card 1 has `bomb` twice; `clock` in place of one would mend the deck"
    ]


def test_a_symbol_twice_is_a_fault_even_if_every_pair_matches():
    deck = word_deck()
    deck[0].append("bomb")
    assert complaints(deck) == ["card 1 has `bomb` twice"]


def test_a_repeated_card_is_the_one_cause():
    deck = word_deck()
    assert complaints([*deck, deck[4][::-1]]) == ["card 14 is a repeat of card 5"]


def test_copies_of_one_card_are_not_a_deck():
    assert complaints([["cat", "dog"], ["dog", "cat"]]) == ["card 2 is a repeat of card 1"]


def test_a_missing_and_an_extra_symbol_are_named():
    deck = word_deck()
    deck[0].remove("clock")
    assert complaints(deck) == [
        "`clock` seems to be missing from card 1; adding it would mend the deck"
    ]
    deck = word_deck()
    deck[0].append("igloo")
    assert complaints(deck) == [
        "`igloo` does not belong on card 1; removing it would mend the deck"
    ]


@pytest.mark.parametrize("name", ["dobble", "plane-13", "twin", "mobee", "biplane-16", "witt-11"])
def test_any_one_wrong_symbol_is_found(name):
    chance, design = random.Random(name), find_design(name)
    for _ in range(10):
        deck = named_deck(name)
        card = chance.randrange(len(deck))
        right = chance.choice(deck[card])
        wrong = chance.choice(sorted({s for other in deck for s in other} - set(deck[card])))
        swap(deck, card, right, wrong)
        report = verify(deck)
        assert (report.flip, report.shared) == (design.flip, design.shared)
        (problem,) = report.problems
        assert f"`{wrong}` does not belong on card {card + 1};" in problem.what
        assert "there would mend the deck" in problem.what


def test_several_faults_are_each_named():
    deck = named_deck("dobble")
    expected = {(card, deck[card][2]) for card in (3, 20, 41)}
    for card, symbol in expected:
        swap(deck, card, symbol, f"typo{card}")
    found = complaints(deck)
    assert len(found) == 3
    for card, symbol in expected:
        assert any(f"`typo{card}` appears once; `{symbol}` there" in what for what in found)


def test_two_symbols_with_one_name_are_suspected():
    deck = [["s1" if s == "s30" else s for s in card] for card in named_deck("dobble")]
    assert "`s1` is on 15 cards, but most symbols on 8" in complaints(deck)


def test_a_card_from_another_deck_is_blamed_alone():
    found = complaints([*named_deck("dobble"), list("abcdefgh")])
    assert found[0] == "card 58 is in all 57 pairs at fault" and len(found) < 9


@pytest.mark.parametrize("order", [4, 6, 8, 9])
def test_a_deck_made_modulo_a_composite_gets_a_short_report(order):
    span = range(order)
    deck = [
        [f"slope {m}", *(f"{x}/{(m * x + c) % order}" for x in span)] for m in span for c in span
    ]
    deck += [["upright", *(f"{x}/{y}" for y in span)] for x in span]
    deck += [["upright", *(f"slope {m}" for m in span)]]
    report = verify(deck)
    assert (report.valid, report.flip, report.shared) == (False, 2, 1)
    assert len(report.problems) < 8 and f"modulo {order}" in report.problems[-1].cure


@pytest.mark.parametrize(
    ("name", "missing"), [("plane-7", 1), ("dobble", 2), ("dobble", 7), ("plane-91", 9)]
)
def test_a_planes_missing_cards_are_listed(name, missing):
    deck = named_deck(name)
    random.Random(missing).shuffle(deck)
    found = verify(deck[missing:]).missing_cards
    assert sorted(map(sorted, found)) == sorted(map(sorted, deck[:missing]))


def test_other_decks_have_no_missing_cards():
    for name in ("dobble", "mixed-25", "twin"):
        assert verify(named_deck(name)).missing_cards == ()


def test_one_symbol_on_every_card_keeps_the_rule_but_is_not_printed(tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text("sun a b\nsun c d\nsun e f\nsun g h\n", encoding="utf-8")
    report = verify(path)
    assert (report.valid, report.flip) == (True, 2) and "no game" in report.notes[0]
    assert "`sun` is on every card" in refusal(design_from_file, path).what


def test_a_listing_becomes_a_design_with_its_own_words(tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text("\n".join(map(" ".join, word_deck())), encoding="utf-8")
    for count in (13, 4):
        design = design_from_file(path, cards=count)
        cards = [[design.symbol_names[symbol] for symbol in card] for card in design.cards]
        assert len(cards) == count and all(card in word_deck() for card in cards)
    assert design.notes[0].startswith("deck.txt was read as UTF-8 text separated by spaces")


def test_a_broken_listing_is_not_printed(tmp_path):
    deck = word_deck()
    swap(deck, holders(deck, "clock")[1], "clock", "clok")
    path = tmp_path / "deck.txt"
    path.write_text("\n" + "\n".join(map(" ".join, deck)), encoding="utf-8")
    with pytest.raises(DeckgenError) as caught:
        design_from_file(path)
    cause = caught.value.problems[-1]
    assert "`clok`" in cause.what
    assert (cause.key, cause.line) == ("design.file", holders(deck, "clok")[0] + 2)


def test_too_many_sets_to_check_are_refused():
    assert "too big" in refusal(verify, named_deck("plane-133"), flip=5).what

import itertools
from dataclasses import replace
from unittest import mock

import pytest

from deckgen.artwork.symbol import Symbol
from deckgen.outputs import proof
from deckgen.outputs.proof.colour_vision import DEUTERANOPIA, GREY, PROTANOPIA
from deckgen.outputs.proof.tiles import match_counts
from deckgen.scene import WHITE, Colour, Shape, Stamp, circle
from tests.outputs.support import blobs, disc_deck, outputs_of, painted, pdf, pixels, planned, words

NAMES = ["horse", "ash", "house", "quiz", "bell", "pig", "wry"]


def proof_of(deck, **options):
    with mock.patch("tests.outputs.support.OUTPUTS", outputs_of(proof)):
        return pdf(planned(deck, extras="proof", **options), "proof")


def restyled(changes):
    deck = disc_deck(names=NAMES, background=WHITE)
    looks = [
        replace(s.looks[0], **change) for s, change in zip(deck.symbols, changes, strict=False)
    ]
    cards = [
        replace(card, marks=tuple(replace(mark, look=looks[mark.symbol]) for mark in card.marks))
        for card in deck.cards
    ]
    symbols = tuple(Symbol(look.name, (look,)) for look in looks)
    return replace(deck, symbols=symbols, cards=tuple(cards))


def first_pair(document, heading):
    return " ".join(map(words, document)).partition(heading)[2].split()[:2]


def test_each_way_of_seeing_has_its_own_closest_pair():
    inks = ["d62728", "0000ff", "6b8400", "1a1ae0", "ffe000", "00ffff", "000000"]
    discs = (Stamp(Shape(circle(0, 0, 50), Colour.from_hex(ink))) for ink in inks)
    deck = restyled({"drawing": disc} for disc in discs)
    document = proof_of(deck)
    assert first_pair(document, "In full colour") == ["ash", "quiz"]
    assert first_pair(document, "(deuteranopia)") == ["horse", "house"]


def test_words_are_paired_by_their_spelling():
    document = proof_of(restyled(itertools.repeat({"is_word": True})))
    assert first_pair(document, "spelling and shape") == ["horse", "house"]
    assert "deuteranopia" not in words(document[0])


@pytest.mark.parametrize("vision", [DEUTERANOPIA, PROTANOPIA, GREY])
def test_greys_are_seen_as_they_are(vision):
    assert vision.colour(Colour(99, 99, 99)) == (99, 99, 99)


@pytest.mark.slow_unless(paper="A4")
@pytest.mark.parametrize("paper", ["A4", "A3"])
def test_a_symbol_is_shown_at_its_smallest_size_with_its_dpi(paper):
    deck = restyled(itertools.repeat({"pixels": 200}))
    first, *others = deck.cards
    mark = replace(first.marks[0], placement=replace(first.marks[0].placement, size=9))
    deck = replace(deck, cards=(replace(first, marks=(mark, *first.marks[1:])), *others))
    page = proof_of(deck, paper=paper)[1]
    assert "9–14 mm" in words(page)
    assert "564–358 dpi" in words(page)
    shown = blobs(painted(pixels(page), mark.look.drawing.drawing.fill), 5)
    assert shown[0][2:] == pytest.approx((9, 9), abs=0.3)


@pytest.mark.parametrize("piled", [False, True])
def test_match_counts_agree_with_turning_up_every_pair(piled):
    deck = disc_deck(per_card=4)
    cards = [replace(card, pile=card.index % 3 if piled else None) for card in deck.cards[:11]]
    faces = [tuple(replace(s.looks[0], face=n) for n in range(3)) for s in deck.symbols]
    symbols = tuple(Symbol(looks[0].name, looks) for looks in faces)
    pairs = [(a, b) for a, b in itertools.combinations(cards, 2) if not piled or a.pile != b.pile]
    expected = [sum(n in a.symbols and n in b.symbols for a, b in pairs) for n in range(13)]
    assert match_counts(replace(deck, cards=tuple(cards), symbols=symbols)) == (
        expected,
        len(pairs),
    )

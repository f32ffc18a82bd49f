from dataclasses import replace

import pytest

from deckgen.outputs.guide import guide_pages
from deckgen.outputs.guide.opening import example_cards
from deckgen.outputs.guide.ways import ways_to_play
from deckgen.pages.card_figures import faces_shown, match_of
from deckgen.scene import Stamp, Text
from deckgen.text import load_language
from deckgen.text.fonts import FONT_CREDIT
from tests.sample_decks import (
    A4,
    LETTER,
    assert_within_margins,
    leaves,
    page_context,
    sample_deck,
    texts,
)
from tests.worksheets.sprouts.making import WORDY

ENGLISH = load_language("en")
RULES = {
    "dobble": "Any 2 cards have exactly 1 symbol in common.",
    "three": "Any 2 cards have exactly 1 symbol in common.",
    "mobee": "Any 3 cards have exactly 1 symbol in common.",
    "twin": "Any 3 cards have exactly 2 symbols in common.",
    "biplane": "Any 2 cards have exactly 2 symbols in common.",
    "fours": "Any 4 cards have exactly 1 symbol in common.",
    "fives": "Any 5 cards have exactly 2 symbols in common.",
}


@pytest.mark.parametrize("name", RULES)
def test_it_gives_this_decks_rule_match_names_and_credits(name):
    deck = sample_deck(name)
    printed = texts(*guide_pages(deck, page_context()))
    cards = example_cards(deck)
    shared = sorted(set.intersection(*(set(deck.design.cards[card.index]) for card in cards)))
    assert RULES[name] in printed
    assert len(cards) == deck.design.flip
    assert " and ".join(f"s{symbol}" for symbol in shared) + "!" in printed
    assert {symbol.name for symbol in deck.symbols} <= set(printed)
    assert {"Art: An artist", f"Fonts: {FONT_CREDIT}"} <= set(printed)


@pytest.mark.parametrize("paper", [A4, LETTER])
@pytest.mark.parametrize("name", ["dobble", "mobee", "twin"])
def test_the_usual_decks_take_one_sheet(name, paper):
    assert len(guide_pages(sample_deck(name), page_context(paper))) == 2


@pytest.mark.parametrize("paper", [A4, LETTER])
@pytest.mark.parametrize("name", RULES)
def test_all_five_ways_to_play_are_on_the_first_page(name, paper):
    deck = sample_deck(name)
    ways = {way.name for way in ways_to_play(len(deck.cards), deck.design.flip, ENGLISH)}
    assert len(ways) == 5
    assert ways <= set(texts(guide_pages(deck, page_context(paper))[0]))


def test_31_symbols_of_three_words_take_one_sheet_with_a_sign_between_faces():
    pages = guide_pages(sample_deck("plane-31", faces=3, words=True), page_context())
    assert len(pages) == 2
    assert texts(pages[1]).count("=") == 31 * 2


def test_a_long_title_takes_two_lines_that_can_be_read():
    title = "A game for Grandmother and all of her many grandchildren to play at Christmas time"
    page = guide_pages(sample_deck("three"), page_context(title=title))[0]
    lines = [node for node, _ in leaves(page.children) if isinstance(node, Text)][:2]
    assert " ".join(line.string for line in lines) == title
    assert min(line.size for line in lines) > 4.5


@pytest.mark.parametrize("name", [*RULES, "plane-553"])
@pytest.mark.slow_unless(name="twin")
def test_a_wordy_language_stays_on_the_page(name):
    context = page_context(language=WORDY, title="A very long title " * 5)
    assert_within_margins(guide_pages(sample_deck(name), context), context)


def test_every_face_is_listed_and_the_example_shows_two():
    deck = sample_deck("plane-13", faces=3, words=True)
    pages = guide_pages(deck, page_context())
    listed = {
        node for page in pages[1:] for node, _ in leaves(page.children) if type(node) is Stamp
    }
    assert listed == {look.drawing for symbol in deck.symbols for look in symbol.looks}
    cards = example_cards(deck)
    assert len(faces_shown(cards, match_of(cards)[0])) == 2
    assert "look different" in " ".join(texts(*pages))
    assert "look different" not in " ".join(
        texts(*guide_pages(sample_deck("twin"), page_context()))
    )


def test_a_name_with_no_glyph_or_with_braces_is_printed():
    deck = sample_deck("three")
    names = ("a\U00020000", "{n}", "x" * 300)
    symbols = tuple(replace(old, name=new) for old, new in zip(deck.symbols, names, strict=True))
    printed = texts(*guide_pages(replace(deck, symbols=symbols), page_context()))
    assert {"a?", "{n}", "x" * 59 + "…"} <= set(printed)


def test_a_cameras_name_for_a_photo_is_not_printed():
    deck = sample_deck("three")
    symbols = tuple(
        replace(old, name=new, looks=(replace(old.looks[0], name=new, has_name=False),))
        for old, new in zip(deck.symbols, ("IMG 2207", "class 1", "class 2"), strict=True)
    )
    printed = " ".join(texts(*guide_pages(replace(deck, symbols=symbols), page_context())))
    assert "class 1" in printed and "IMG" not in printed


@pytest.mark.parametrize("flip", [2, 3, 4, 5])
def test_there_are_four_ways_and_cards_enough_for_each(flip):
    for cards in range(flip + 1, 60):
        ways = ways_to_play(cards, flip, load_language("en"))
        assert len({way.name for way in ways}) >= 4
        for way in ways:
            if way.name == "Spring Clean":
                assert flip - 1 + 2 * way.players[1] <= cards

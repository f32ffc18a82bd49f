import math
import random
from collections import Counter
from dataclasses import replace

import pytest

from deckgen.artwork.symbol import Symbol
from deckgen.errors import DeckgenError
from deckgen.pages.frame import finish
from deckgen.scene import Stamp
from deckgen.spec.deck_sheets import JoinUpSheet
from deckgen.spec.printing import PAPERS, PrintSection
from deckgen.worksheets.bingo import deal_boards
from deckgen.worksheets.pairs import ChosenPairs
from tests.sample_decks import (
    A4,
    LETTER,
    assert_within_margins,
    leaves,
    page_context,
    sample_deck,
    texts,
    worksheet,
)
from tests.worksheets.sprouts.making import WORDY

KINDS = ("bingo", "join-up", "flashcards", "dominoes")


def faces_on(deck, *pages):
    """The symbol, face and transform of each look on the pages, in the order of drawing."""
    owners = {k.drawing: (n, k.face) for n, symbol in enumerate(deck.symbols) for k in symbol.looks}
    found = (leaf for page in pages for leaf in leaves(page.children))
    return [(*owners[node], at) for node, at in found if isinstance(node, Stamp)]


def shown(deck, *pages):
    return [(symbol, face) for symbol, face, _ in faces_on(deck, *pages)]


@pytest.mark.slow_unless(language=WORDY)
@pytest.mark.parametrize(("paper", "language"), [(A4, None), (LETTER, WORDY)])
@pytest.mark.parametrize(("name", "faces", "words"), [("plane-13", 1, False), ("dobble", 2, True)])
@pytest.mark.parametrize("kind", KINDS)
def test_pages_fit_and_carry_their_title(kind, name, faces, words, paper, language):
    context = page_context(paper, language, version="B")
    sheet = worksheet(kind, sample_deck(name, faces, words), context, title="Week 3")
    assert_within_margins(sheet.pages + sheet.answers, context)
    for page in sheet.pages + sheet.answers:
        assert "Week 3" in texts(page)
        assert any(text.startswith("Version B") for text in texts(page))


@pytest.mark.slow_unless(symbols=[7, 9, 57])
@pytest.mark.parametrize(
    ("symbols", "grid", "players"), [(7, 2, 35), (13, 3, 40), (18, 4, 40), (57, 5, 3), (9, 3, 1)]
)
def test_bingo_boards_differ_and_use_the_symbols_evenly(symbols, grid, players):
    for seed in range(3):
        boards = deal_boards(symbols, grid, players, random.Random(seed))
        assert len(set(map(frozenset, boards))) == players
        assert {len(set(board)) for board in boards} == {grid**2}
        uses = Counter(symbol for board in boards for symbol in board)
        assert max(uses.values()) - min(uses[symbol] for symbol in range(symbols)) <= 1


def test_bingo_prints_its_record_with_one_face_for_the_boards_and_one_for_the_caller():
    deck = sample_deck("plane-31", 2, True)
    sheet = worksheet("bingo", deck, players=7)
    boards, calls = [board["symbols"] for board in sheet.record["boards"]], sheet.record["calls"]
    assert [len(board) for board in boards] == [16] * 7
    assert sorted(calls) == list(range(31))
    assert shown(deck, *sheet.pages) == [(symbol, 0) for board in boards for symbol in board]
    listed, slips = sheet.answers
    assert shown(deck, listed) == [(symbol, face) for symbol in calls for face in (1, 0)]
    assert shown(deck, slips) == [(symbol, 1) for symbol in calls]


@pytest.mark.parametrize(
    ("name", "options", "needed", "cure"),
    [("plane-13", {"grid": 4}, 18, "`grid` to 3"), ("plane-7", {"players": 40}, 8, "to 35 or")],
)
def test_too_few_symbols_for_different_boards_is_an_error(name, options, needed, cure):
    with pytest.raises(DeckgenError, match=f"need {needed} symbols") as refusal:
        worksheet("bingo", sample_deck(name), **options)
    assert cure in refusal.value.problems[0].cure


def test_join_up_asks_every_symbol_once_and_never_beside_its_partner():
    deck = sample_deck("plane-31", 2, True)
    sheet = worksheet("join-up", deck)
    questions = sheet.record["questions"]
    assert sorted(symbol for page in questions for symbol in page["left"]) == list(range(31))
    assert [len(page["left"]) for page in questions] == [8, 8, 8, 7]
    for question, page, key in zip(questions, sheet.pages, sheet.answers, strict=True):
        rows = list(zip(question["left"], question["right"], strict=True))
        assert all(left != right for left, right in rows)
        assert [question["right"][row] for row in question["answer"]] == question["left"]
        printed = [face for left, right in rows for face in ((left, 0), (right, 1))]
        assert shown(deck, page) == shown(deck, key) == printed
        looks = [(node, at) for node, at in leaves(key.children) if isinstance(node, Stamp)]
        heights = [round(at.f, 3) for _, at in looks[::2]]
        strokes = (node.path.segments for node, _ in leaves(key.children) if hasattr(node, "path"))
        lines = [[round(end[0][1], 3) for _, end in s] for s in strokes if len(s) == 2]
        assert lines == [[heights[row], heights[to]] for row, to in enumerate(question["answer"])]


@pytest.mark.parametrize("name", ["three", "plane-13", "dobble"])
def test_the_printed_dominoes_close_into_one_loop(name):
    deck = sample_deck(name, 2, True)
    sheet = worksheet("dominoes", deck)
    halves = shown(deck, *sheet.pages)
    assert [face for _, face in halves] == [1, 0] * len(deck.symbols)
    printed = [[a, b] for (a, _), (b, _) in zip(halves[::2], halves[1::2], strict=True)]
    assert printed == [domino["symbols"] for domino in sheet.record["dominoes"]]
    following, walk = dict(printed), [0]
    while following[walk[-1]] != 0:
        walk.append(following[walk[-1]])
    assert sorted(walk) == list(range(len(deck.symbols)))
    loop = [printed[index] for index in sheet.record["loop"]]
    assert [right for _, right in loop] == [left for left, _ in loop[1:] + loop[:1]]
    assert [symbol for symbol, _ in shown(deck, *sheet.answers)] == [s for d in loop for s in d]


@pytest.mark.parametrize("duplex", ["long-edge", "short-edge", "manual"])
@pytest.mark.parametrize("paper", ["A4", "A5", "Letter", "Legal"])
def test_each_flashcard_has_its_other_face_behind_it(paper, duplex):
    deck, (width, height) = sample_deck("plane-13", 2), PAPERS[paper]
    printing = PrintSection(duplex=duplex, back_offset=["1.5mm", "-2mm"])
    context = page_context(PAPERS[paper], printing=printing)
    pages = finish(worksheet("flashcards", deck, context).pages, context)
    fronts, backs = faces_on(deck, *pages[::2]), faces_on(deck, *pages[1::2])
    assert sorted(symbol for symbol, _, _ in fronts) == list(range(13))
    for (symbol, face, front), (*other, back) in zip(fronts, backs, strict=True):
        assert (face, other) == (0, [symbol, 1])
        is_tumbled = duplex == "short-edge"
        x, y = (front.e, height - front.f) if is_tumbled else (width - front.e, front.f)
        assert math.dist((back.e, back.f), (x + 1.5, y - 2)) < 1e-6
        assert (back.a < 0) == is_tumbled


def pairs_of(deck, context=None, **options):
    sheet = JoinUpSheet(type="join-up", **options)
    return ChosenPairs(sheet, deck, context or page_context(), most=60)


@pytest.mark.parametrize(("faces", "expected"), [(None, (0, 2)), ([3, 2], (2, 1))])
def test_the_faces_are_the_first_and_last_unless_chosen(faces, expected):
    stock = pairs_of(sample_deck("plane-7", 3), faces=faces)
    assert {(pair.first.face, pair.second.face) for pair in stock.pairs} == {expected}


def test_a_face_that_no_symbol_has_is_an_error():
    with pytest.raises(DeckgenError, match="no symbol has a face 3"):
        pairs_of(sample_deck("plane-7", 2), faces=[1, 3])


def test_a_photo_meets_its_name_without_its_caption_and_never_a_camera_s_name():
    deck = sample_deck("plane-7")
    photo = deck.symbols[0].looks[0]
    captioned = replace(photo, lettering="Class 3", uncaptioned=photo)
    nameless = replace(photo, has_name=False)
    looks = {"Ana": photo, "Class 3": captioned, "IMG 2041": nameless}
    stock = pairs_of(replace(deck, symbols=tuple(Symbol(n, (k,)) for n, k in looks.items())))
    assert stock.firsts == [photo, photo]
    assert [look.name for look in stock.seconds] == ["Ana", "Class 3"]
    assert stock.left_out == ("IMG 2041",) and len(stock.messages) == 1


def test_spare_symbols_join_in_up_to_a_limit_that_is_announced():
    deck, spares = sample_deck("plane-7", 2), sample_deck("dobble", 2).symbols
    some, many = (pairs_of(deck, page_context(spares=spares[:n])) for n in (5, 57))
    assert ([pair.symbol for pair in some.pairs], some.messages) == (list(range(12)), ())
    assert len(many.pairs) == 60 and "first 60 of 64" in many.messages[0].text
    assert len(pairs_of(deck, page_context(spares=spares), count=64).pairs) == 64

import itertools
import math
from random import Random

import pytest

from deckgen.errors import DeckgenError
from deckgen.sprouts.drawing.reading import read_position
from deckgen.sprouts.drawing.starts import blank_board, draw_start
from deckgen.sprouts.game import Position
from deckgen.sprouts.game.joined import joined_start
from deckgen.sprouts.game.region import SURFACES
from deckgen.worksheets import check_worksheets
from deckgen.worksheets.sprouts.boards.starts import plan_pages, random_pairs
from deckgen.worksheets.sprouts.boards.verdicts import judge
from tests.worksheets.sprouts.making import (
    answers_of,
    diagram_of,
    dots,
    made,
    make,
    mover_wins,
    sheet_of,
    words,
)


@pytest.mark.parametrize(
    ("options", "plan"),
    [
        ("spots: 3", [[3, 3]]),
        ("spots: 5", [[5]]),
        ("spots: 3, pages: 2", [[3, 3], [3, 3]]),
        ("spots: 2-5", [[2, 2, 2, 2], [3, 3], [4, 4], [5]]),
        ("spots: 2-5, pages: 1", [[2, 3, 4, 5]]),
        ("spots: 2-4, per_page: 2", [[2, 2], [3, 4]]),
        ("spots: [5, 1], per_page: 6", [[5, 5, 5, 1, 1, 1]]),
    ],
)
def test_every_number_of_spots_gets_its_boards(options, plan):
    assert plan_pages(sheet_of(f"type: sprouts, {options}")) == plan


def test_the_record_gives_the_spots_where_they_are_printed():
    sheet = made("type: sprouts, spots: 1-6, pages: 2")
    for board in sheet.record["boards"]:
        printed = list(dots(sheet.pages[board["page"] - 1]))
        assert all(min(math.dist(spot, dot) for dot in printed) < 0.01 for spot in board["spots"])


def test_the_record_follows_the_page_onto_other_paper():
    (a4, _), (a3, _) = (
        make("type: sprouts", paper).record["boards"] for paper in ((210, 297), (297, 420))
    )
    assert a3["spots"][0] == pytest.approx([x * 420 / 297 for x in a4["spots"][0]], abs=0.05)


def test_answers_match_the_published_table():
    boards = made("type: sprouts, spots: 1-6, pages: 2").record["boards"]
    for board in boards:
        n, answer = len(board["spots"]), board["answer"]
        assert answer["winner"] == ("first" if n in (3, 4, 5) else "second")
        assert (answer["shortest"], answer["longest"]) == (2 * n, 3 * n - 1)
        assert bool(answer["winning_move"]) == (answer["winner"] == "first")


def test_twelve_spots_have_room_and_an_answer_marked_as_published():
    sheet = made("type: sprouts, spots: 12")
    (board,) = sheet.record["boards"]
    assert min(itertools.starmap(math.dist, itertools.combinations(board["spots"], 2))) > 30
    assert board["answer"]["method"] == "published"
    assert "A published result" in words(*answers_of(sheet))


@pytest.mark.slow_unless(surface=["plane", "projective"], misere=True)
@pytest.mark.parametrize("surface", SURFACES)
@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize(
    "start", ["spots: 2", "spots: 1, variant: brussels", "spots: 2, joined: random"]
)
def test_every_variant_is_answered_as_playing_it_out_answers(start, misere, surface):
    sheet = make(f"type: sprouts, {start}, misere: {misere}, surface: {surface}, per_page: 1")
    (board,) = sheet.record["boards"]
    wins = mover_wins(read_position(diagram_of(board), surface), misere)
    assert board["answer"]["winner"] == ("first" if wins else "second")
    assert f"the {board['answer']['winner']} player wins" in words(*answers_of(sheet))
    assert ("last move loses" in words(*sheet.pages)) == misere
    if surface in ("klein", "projective"):
        assert "Our own computation" in words(*answers_of(sheet))


@pytest.mark.slow_unless(surface="projective")
@pytest.mark.parametrize("surface", SURFACES)
def test_the_first_move_that_is_drawn_wins(surface):
    starts = [draw_start(3, pairs, 90, 80) for pairs in ([(0, 1), (1, 2)], [(0, 0), (1, 2)])]
    drawn = 0
    for start, misere in itertools.product(starts, (False, True)):
        if played := judge(start, surface, misere).played:
            drawn += 1
            assert played.after(0) == start
            if played.curves[-1].comes_back is None:
                assert not mover_wins(read_position(played, surface), misere)
    assert drawn


@pytest.mark.parametrize(
    ("spots", "surface", "misere", "crosses_border"),
    [
        (3, "torus", False, True),
        (4, "torus", False, False),
        (2, "klein", False, True),
        (3, "projective", False, False),
        (1, "projective", True, True),
    ],
)
def test_a_first_move_on_a_surface_is_drawn(spots, surface, misere, crosses_border):
    played = judge(blank_board(spots, 120, 80), surface, misere).played
    assert played.moves == 1
    assert (played.curves[-1].comes_back is not None) == crosses_border


def test_only_the_outside_of_a_ring_is_glued():
    ring = [(0, 1), (1, 2), (0, 2)]
    position = read_position(draw_start(4, ring, 90, 80), "torus")
    assert [region.shape.genus for region in position.regions if 3 in region.spots] == [2]
    assert sorted(region.shape.genus for region in position.regions) == [0, 2]
    assert read_position(draw_start(2, [], 90, 80), "klein") == Position.start(2, "klein")


def test_random_starts_are_legal_and_equally_long():
    for spots, seed in itertools.product(range(2, 13), range(10)):
        position = joined_start(spots, random_pairs(spots, Random(seed)))
        assert sum(position.lives) == 3 * spots - 2 * (2 * spots // 3)
        assert len(position.regions) == 1


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("spots: 5, joined: [A-B, A-C, A-D, A-E]", "spot A would have 4 line ends"),
        ("spots: 2-4, joined: [A-C]", "there is no spot C"),
        ("spots: 6, joined: [A-D, A-E, A-F, B-D, B-E, B-F, C-D, C-E, C-F]", "without crossing"),
    ],
)
def test_a_start_that_breaks_the_rules_is_refused_with_the_reason(options, reason):
    with pytest.raises(DeckgenError, match=reason) as caught:
        check_worksheets([sheet_of(f"type: sprouts, {options}")])
    assert caught.value.problems[0].key == "worksheets.0.joined"


def test_a_start_with_no_move_says_so():
    sheet = make("type: sprouts, spots: 2, joined: [A-B, A-B, A-B], per_page: 1")
    assert "over before it starts" in words(*answers_of(sheet))


def test_crosses_stay_crosses_on_a_crowded_board():
    sheet = make("type: sprouts, spots: 12, variant: brussels, per_page: 6")
    for board in sheet.record["boards"]:
        arms = [
            math.dist(spot, tips[0])
            for spot, tips in zip(board["spots"], board["arms"], strict=True)
        ]
        gap = min(itertools.starmap(math.dist, itertools.combinations(board["spots"], 2)))
        assert min(arms) > 2.5 and gap > 4 * max(arms)


def test_letters_are_optional():
    assert " A B C " not in words(*made("type: sprouts").pages)
    assert " A B C " in words(*make("type: sprouts, letters: true").pages)

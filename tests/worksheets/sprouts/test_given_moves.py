import itertools
import math

import pytest
from pydantic import ValidationError

from deckgen.errors import DeckgenError
from deckgen.sprouts.drawing.reading import read_faces, read_position, region_of
from deckgen.sprouts.game.score import read_score
from tests.worksheets.sprouts.making import (
    answers_of,
    diagram_of,
    made,
    make,
    mover_wins,
    sheet_of,
    words,
)


def outside(diagram):
    (face,) = [face for face in read_faces(diagram) if not face[0].is_rim]
    return region_of(face).spots


@pytest.mark.slow_unless(moves="1(4)1[2,3]")
@pytest.mark.parametrize(
    ("spots", "moves", "in_the_open"),
    [
        (4, "A()B B()C C()A[D]", (0, 1, 2)),
        (5, "A()B B()C C()A[D] D(F)A", (0, 1, 2, 4)),
        (3, "1(4)1[2]", (0, 2, 3)),
        (3, "1(4)1[2,3]", (0, 3)),
    ],
)
def test_a_board_shows_the_moves_with_the_listed_spots_inside(spots, moves, in_the_open):
    sheet = made(f"type: sprouts, spots: {spots}, moves: '{moves}'")
    (board,) = sheet.record["boards"]
    picture = diagram_of(board)
    assert read_position(picture) == read_score(moves, spots).position
    assert outside(picture) == in_the_open
    assert (board["answer"]["winner"] == "first") == mover_wins(read_position(picture), False)
    assert moves in words(*answers_of(sheet))


def test_a_triangle_has_straight_sides():
    (board,) = made("type: sprouts, spots: 4, moves: 'A()B B()C C()A[D]'").record["boards"]
    for points in board["curves"]:
        start, middle, end = (complex(*points[i]) for i in (0, len(points) // 2, -1))
        assert abs((start + end) / 2 - middle) < 0.1


def test_a_puzzle_lists_its_winning_moves_in_the_teachers_own_names():
    sheet = made("type: sprouts-puzzles, moves: '1(4)1[2] 2(5)4'")
    (puzzle,) = sheet.record["puzzles"]
    assert read_position(diagram_of(puzzle)) == read_score("1(4)1[2] 2(5)4", 3).position
    moves = [move["move"] for move in puzzle["answer"]["winning_moves"]]
    assert moves == ["1(6)2", "1(6)3", "1(6)5", "2(6)2", "2(6)5", "3(6)3"]
    assert all(move in words(*sheet.answers) and move not in words(*sheet.pages) for move in moves)


@pytest.mark.slow_unless(entry="type: sprouts, spots: 4, joined: 'A-B, B-C'")
@pytest.mark.parametrize(
    "entry",
    [
        "type: sprouts-puzzles, moves: 'A(D)A[B]'",
        "type: sprouts-puzzles, level: easy, misere: true, questions: who-wins",
        "type: sprouts, spots: 2",
        "type: sprouts, spots: 4, joined: 'A-B, B-C'",
    ],
)
def test_where_every_move_loses_each_reply_is_printed(entry):
    sheet = made(entry)
    answers = [each["answer"] for each in sheet.record.get("puzzles") or sheet.record["boards"]]
    lost, printed = [a for a in answers if a["winner"] == "second"], words(*answers_of(sheet))
    assert lost and all(answer["replies"] for answer in lost)
    for answer in lost:
        assert all(
            f"{e['move']} {e['reply'] or 'none needed'}" in printed for e in answer["replies"]
        )


@pytest.mark.parametrize(
    ("entry", "key", "why"),
    [
        ("type: sprouts, moves: '1(4)1[2] 1(5)4'", "moves", "two regions"),
        ("type: sprouts-puzzles, spots: 1, moves: '1(2)1 1(3)2'", "moves", "finish the game"),
        ("type: sprouts-puzzles, moves: 'A(D)A[B]', questions: winning-move", "questions", "loses"),
    ],
)
def test_a_position_that_makes_no_page_is_refused(entry, key, why):
    with pytest.raises(DeckgenError, match=why) as caught:
        make(entry)
    assert caught.value.problems[0].key.endswith(key)


@pytest.mark.parametrize(
    "options",
    [
        "type: sprouts, surface: torus",
        "type: sprouts, variant: brussels",
        "type: sprouts, joined: A-B",
        "type: sprouts, spots: 3-4",
        "type: sprouts-puzzles, level: easy",
        "type: sprouts-puzzles, pages: 2",
        "type: sprouts-puzzles, questions: [lives, who-wins]",
    ],
)
def test_options_that_moves_would_ignore_are_refused(options):
    with pytest.raises(ValidationError, match="`moves`"):
        sheet_of(f"{options}, moves: '1(4)2'")


@pytest.mark.parametrize("entry", ["type: sprouts, spots: 3", "type: sprouts-puzzles"])
def test_versions_show_the_teachers_position_turned_differently(entry):
    pictures = []
    for version in "ABC":
        record = make(f'{entry}, moves: "A(D)B B(E)C"', version=version).record
        pictures.append(diagram_of(record.get("boards", record.get("puzzles"))[0]))
    assert {read_position(each) for each in pictures} == {read_score("A(D)B B(E)C", 3).position}
    for one, other in itertools.combinations(pictures, 2):
        assert math.dist(one.spots[0], other.spots[0]) > 30


def test_the_key_to_the_notation_names_no_spot_of_the_position():
    said = words(*make('type: sprouts-puzzles, moves: "A(D)B B(E)C"').answers)
    assert "x(z)y joins x to y" in said and "joins A" not in said

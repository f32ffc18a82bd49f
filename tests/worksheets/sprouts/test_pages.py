"""Every type of page, and the fixed pictures."""

import pytest

from deckgen.sprouts.drawing import DrawingError
from deckgen.sprouts.drawing.reading import read_position
from deckgen.worksheets import WORKSHEET_TYPES
from deckgen.worksheets.sprouts import fixed_diagrams
from tests.sample_decks import A4, LETTER, texts
from tests.worksheets.sprouts.making import (
    WORDY,
    answers_of,
    diagram_of,
    inked_bounds,
    made,
    make,
    mover_wins,
    words,
)

ENTRIES = [
    "type: sprouts, spots: 1-3, surface: klein, joined: A-A, pages: 1, per_page: 6",
    "type: sprouts, spots: 1-4, surface: projective, variant: brussels, misere: true, pages: 1",
    "type: sprouts, spots: 4, moves: 'A(E)A[B] C(F)D'",
    "type: sprouts-puzzles, moves: '1(4)1[2] 2(5)4'",
    "type: sprouts, spots: 2, surface: torus",
    "type: sprouts-rules",
    "type: sprouts-example",
    "type: sprouts-puzzles, level: easy",
    "type: sprouts-investigation",
]


def test_every_type_is_tried():
    assert {entry.split(",")[0][6:] for entry in ENTRIES} == {
        name for name in WORKSHEET_TYPES if name.startswith("sprouts")
    }


@pytest.mark.slow_unless(paper=LETTER)
@pytest.mark.parametrize("entry", ENTRIES)
@pytest.mark.parametrize(("paper", "language"), [(A4, None), (LETTER, WORDY)])
def test_pages_keep_their_margins_and_take_a_title(entry, paper, language):
    sheet = make(f"{entry}, title: Class 5 <b>", paper, language, version="B")
    assert "Class 5 <b>" in words(sheet.pages[0])
    assert "Version B" in words(sheet.pages[0])
    assert all(words(page).startswith("Name") and "Date" in words(page) for page in sheet.pages)
    for page in (*sheet.pages, *answers_of(sheet)):
        for box in inked_bounds(page):
            assert box.x > 14 and box.right < paper[0] - 14
            assert box.y > 12 and box.bottom < paper[1] - 17


@pytest.mark.parametrize(
    "entry", ["type: sprouts, joined: random", "type: sprouts-example, spots: 2"]
)
def test_the_seed_alone_decides_the_page(entry):
    first, again, other = (make(entry, seed=seed) for seed in (5, 5, 6))
    assert first == again
    assert first.record != other.record


def test_progress_runs_to_its_total():
    reports = []
    make("type: sprouts, pages: 2", on_progress=lambda *report: reports.append(report))
    assert reports == [(1, 4), (2, 4), (3, 4), (4, 4)]


@pytest.mark.parametrize(
    ("options", "winner"),
    [("", "first"), (", misere: true", "second"), (", variant: brussels", "second")],
)
def test_the_example_is_a_whole_game_that_the_right_player_wins(options, winner):
    sheet = made(f"type: sprouts-example{options}")
    (board,) = sheet.record["boards"]
    game, text = diagram_of(board), words(*sheet.pages)
    assert len(sheet.pages) == 1 and read_position(game).is_over
    assert board["answer"] == {"winner": winner, "moves": game.moves}
    assert f"after move {game.moves}, so the {winner} player wins" in text
    if game.variant == "sprouts":
        assert all(f"Lives left: {9 - move}" in text for move in range(game.moves + 1))
        for move in range(2, game.moves):
            winners_turn = (move % 2 == 0) == (winner == "first")
            assert mover_wins(read_position(game.after(move)), bool(options)) == winners_turn


def test_the_allowed_pictures_are_legal():
    for name in ("LINE", "LOOP", "LOOP_ROUND_A_SPOT", "CROSSES", "PRE_CONNECTED"):
        assert not read_position(getattr(fixed_diagrams, name)).is_over
    end = read_position(fixed_diagrams.SHORT_GAME)
    assert end.is_over and end.lives == (0, 1, 0, 0, 0, 1)


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("CROSSED_LINES", "cross"),
        ("CROSSED_ITSELF", "cross|coincide"),
        ("FOURTH_END", "too many line ends"),
        ("THROUGH_A_SPOT", "through a spot|coincide"),
    ],
)
def test_the_forbidden_pictures_break_the_rule_they_show(name, fault):
    with pytest.raises(DrawingError, match=fault):
        read_position(getattr(fixed_diagrams, name)[0])


@pytest.mark.parametrize("spots", [1, 2, 3, 5])
def test_the_drawn_games_reach_both_bounds(spots):
    longest, shortest = fixed_diagrams.longest_game(spots), fixed_diagrams.shortest_game(spots)
    assert (longest.moves, shortest.moves) == (3 * spots - 1, 2 * spots)
    assert read_position(longest).is_over and read_position(shortest).is_over


def test_the_guards_picture_is_a_finished_game_with_the_survivors_that_the_answer_names():
    position = read_position(fixed_diagrams.GUARDED)
    assert position.is_over and position.lives == (0, 0, 0, 0, 1, 1)


def test_the_investigation_prints_the_parts_that_are_asked_for_in_its_own_order():
    sheet = made("type: sprouts-investigation, parts: [shortest, longest]")
    titles = ["How long can Sprouts last?", "How short can Sprouts be?"]
    assert [activity.title for activity in sheet.activities] == titles and len(sheet.pages) == 2


def test_no_line_of_the_investigation_breaks_at_a_sign():
    sheet = made("type: sprouts-investigation")
    lines = [line for line in texts(*sheet.pages, *sheet.answers) if len(line) > 1]
    assert any("V − E + F to find" in line.replace("\xa0", " ") for line in texts(*sheet.pages))
    assert not [line for line in lines if {line[0], line[-1]} & set("−+×=≥")]


def test_the_investigation_keeps_its_conclusions_for_the_answers():
    sheet = made("type: sprouts-investigation")
    asked, answered = words(*sheet.pages), words(*sheet.answers)
    for conclusion in ("3n − 1", "m ≥ 2n", "Euler’s formula", "5n − 2", "conjecture"):
        assert conclusion in answered and conclusion not in asked
    assert "A 5 6 3 2 1 B 8 10 4 2 1 C 7 8 4 3 2" in answered
    assert "1 3 4 4 2 8 8 8 2 8 8 8 3 13 12 12" in answered
    assert "Winner 2 2 1 1 1 2 2 2 1 1 1 2" in answered

from random import Random

import pytest

from deckgen import workers
from deckgen.sprouts.drawing import games
from deckgen.sprouts.drawing.reading import read_position
from deckgen.sprouts.game import Position
from deckgen.text import load_language
from deckgen.worksheets.sprouts.fixed_diagrams import LOOP_ROUND_A_SPOT
from deckgen.worksheets.sprouts.puzzles.drawn_puzzles import Setter, wishes
from deckgen.worksheets.sprouts.puzzles.positions import Wish
from deckgen.worksheets.sprouts.puzzles.routes import (
    Route,
    covers,
    route_of,
    route_words,
    winning_routes,
)
from deckgen.worksheets.sprouts.repeats import Printed
from tests.worksheets.sprouts.making import diagram_of, made, mover_wins, sheet_of, words

NORMAL = "type: sprouts-puzzles"
MISERE = "type: sprouts-puzzles, level: easy, misere: true, questions: who-wins"


def listed_routes(answer):
    def numbers(names):
        return tuple(ord(name) - ord("A") for name in names)

    return [
        Route(numbers(move["ends"]), tuple(map(numbers, move["sides"])))
        for move in answer["winning_moves"]
    ]


@pytest.mark.parametrize(("entry", "misere"), [(NORMAL, False), (MISERE, True)])
def test_the_listed_moves_are_exactly_those_that_win_when_played_out(entry, misere):
    puzzles = [p for p in made(entry).record["puzzles"] if p["question"] != "lives"]
    assert puzzles
    for puzzle in puzzles:
        position, listed = read_position(diagram_of(puzzle)), listed_routes(puzzle["answer"])
        wins = {move: not mover_wins(position.play(move), misere) for move in position.moves()}
        for move, won in wins.items():
            assert any(covers(route, route_of(position, move)) for route in listed) == won
        assert not all(wins.values())
        assert any(wins.values()) or puzzle["question"] == "who-wins"
        assert all(
            route_words(load_language("en"), r) in words(*made(entry).answers) for r in listed
        )


def test_lives_are_those_of_the_picture():
    puzzles = [p for p in made(NORMAL).record["puzzles"] if p["question"] == "lives"]
    assert [len(puzzle["spots"]) for puzzle in puzzles] == [6, 8, 11]
    for puzzle in puzzles:
        assert puzzle["answer"]["lives"] == 3 * len(puzzle["spots"]) - 4 * len(puzzle["curves"])


def test_harder_levels_look_further_ahead():
    puzzles = [p for p in made(NORMAL).record["puzzles"] if p["question"] != "lives"]
    depths = {(puzzle["level"], puzzle["answer"]["longest"]) for puzzle in puzzles}
    assert depths == {("easy", 3), ("medium", 4), ("hard", 6)}


def test_who_wins_goes_both_ways():
    winners = [puzzle["answer"]["winner"] for puzzle in made(MISERE).record["puzzles"]]
    assert sorted(winners) == ["first", "first", "second", "second"]
    for seed in range(20):
        asked = wishes(sheet_of(NORMAL), Random(seed))
        assert {wish.mover_wins for wish in asked if wish.question == "who-wins"} == {True, False}


def test_the_move_drawn_in_the_answer_wins_and_is_described_first():
    wish = Wish("medium", "winning-move", True, False)
    [puzzle] = Setter(80, 70, Random(3), Printed()).puzzles([wish], lambda *_: None)
    assert not mover_wins(read_position(puzzle.solved), False)
    heavy = puzzle.solved.curves[-1]
    assert puzzle.routes[0].ends == tuple(sorted((heavy.start, heavy.end)))


@pytest.mark.slow
def test_puzzles_are_the_same_on_one_core_and_on_two(monkeypatch):
    def set_on(cores):
        monkeypatch.setattr(workers, "cores", lambda: cores)
        wanted = [Wish("easy", "winning-move", True, False)] * 3
        return Setter(80, 70, Random(3), Printed()).puzzles(wanted, lambda *_: None)

    monkeypatch.setattr(games, "_GAMES_A_WORKER", 1)
    drawn_here, draw = [], games.draw_game

    def counting(*game, **options):
        drawn_here.append(game)
        return draw(*game, **options)

    monkeypatch.setattr(games, "draw_game", counting)
    shared_out, count = set_on(2), len(drawn_here)
    assert shared_out == set_on(1)
    assert count < len(drawn_here) - count
    assert len({read_position(puzzle.picture) for puzzle in shared_out}) == 3


def test_a_route_names_the_live_spots_on_each_side():
    position = read_position(LOOP_ROUND_A_SPOT)
    routes = {route_of(position, move) for move in position.moves()}
    assert {route_words(load_language("en"), r) for r in routes if r.ends in ((0, 3), (1, 1))} == {
        "A to D, with B on one side and no other live spot on the other.",
        "A to D, with C on one side and no other live spot on the other.",
        "A loop at B, with A and D on one side and no other live spot on the other.",
    }


def test_moves_that_words_cannot_tell_apart_are_not_listed():
    position = Position.start(2)
    loops = [move for move in position.moves() if position.ends(move) == (0, 0)]
    assert winning_routes(position, loops) == [Route((0, 0))]
    assert winning_routes(position, loops[:1]) is None

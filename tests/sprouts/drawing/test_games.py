from functools import cache
from itertools import pairwise
from random import Random

import numpy as np
import pytest

from deckgen.sprouts.drawing import Curve, Diagram, DrawingError, games
from deckgen.sprouts.drawing.games import draw_game
from deckgen.sprouts.drawing.reading import clearance, pencil_room, read_position
from deckgen.sprouts.drawing.rendering import curve_path
from deckgen.sprouts.drawing.starts import blank_board, draw_start
from deckgen.sprouts.game import Position

GAMES = [("sprouts", spots) for spots in range(1, 7)] + [("brussels", n) for n in (1, 2, 3)]


def random_game(start, seed):
    random, positions, moves = Random(seed), [start], []
    while options := positions[-1].moves():
        moves.append(random.choice(options))
        positions.append(positions[-1].play(moves[-1]))
    return moves, positions


@cache
def drawn(variant, spots):
    moves, positions = random_game(Position.start(spots, variant=variant), 1000 + spots)
    return draw_game(spots, moves, 85, 85, seed=spots, variant=variant), positions


def prefixes(diagram):
    return [diagram.after(count) for count in range(diagram.moves + 1)]


@pytest.mark.slow_unless(spots=[1, 2, 3])
@pytest.mark.parametrize(("variant", "spots"), GAMES)
def test_every_prefix_shows_the_position_played(variant, spots):
    diagram, positions = drawn(variant, spots)
    assert [read_position(picture) for picture in prefixes(diagram)] == positions


@pytest.mark.slow_unless(spots=[1, 2, 3])
@pytest.mark.parametrize(("variant", "spots"), GAMES)
def test_the_printed_splines_show_the_same_position(variant, spots):
    diagram, positions = drawn(variant, spots)
    curves = []
    for curve in diagram.curves:
        points = curve_path(curve).flattened(4)[0]
        if diagram.arms:
            points = [points[0], *points[4:-4], points[-1]]
        curves.append(Curve(curve.start, curve.end, tuple(points), curve.spot))
    printed = Diagram(85, 85, diagram.spots, tuple(curves), diagram.arms)
    assert read_position(printed) == positions[-1]


@pytest.mark.parametrize(("variant", "spots"), GAMES)
def test_pictures_are_roomy_smooth_and_fill_the_board(variant, spots):
    diagram, _ = drawn(variant, spots)
    assert clearance(diagram) > 3
    assert min(map(pencil_room, prefixes(diagram))) > 5
    for curve in diagram.curves:
        steps = np.diff([complex(*point) for point in curve.points])
        assert np.degrees(np.abs(np.angle(steps[1:] / steps[:-1]))).max() < 45
    points = np.concatenate([curve.points for curve in diagram.curves])
    assert points.min() > 5 and points.max() < 80
    assert np.ptp(points, axis=0).min() > 50


def test_every_first_move_is_drawn_on_a_fixed_board():
    board = draw_start(3, [(0, 1)], 120, 80, seed=2)
    start = read_position(board)
    for move in start.moves():
        answer = draw_game(board, [move], fixed=True)
        assert answer.after(0) == board
        assert read_position(answer) == start.play(move)


@pytest.mark.parametrize("variant", ["sprouts", "brussels"])
def test_a_whole_game_is_drawn_round_fixed_spots(variant):
    board = blank_board(2, 100, 100, seed=3, variant=variant)
    moves, positions = random_game(read_position(board), 3)
    diagram = draw_game(board, moves, fixed=True)
    assert diagram.after(0) == board
    assert read_position(diagram) == positions[-1]


def test_a_joined_start_may_shift_to_make_room():
    board = draw_start(4, [(0, 1), (1, 2), (2, 0)], 100, 100)
    moves, positions = random_game(read_position(board), 4)
    diagram = draw_game(board, moves, 110, 70)
    assert (diagram.width, diagram.height) == (110, 70)
    assert [read_position(picture) for picture in prefixes(diagram)] == positions


def test_a_seed_fixes_the_picture_and_progress_only_rises():
    moves, _ = random_game(Position.start(2), 5)
    calls = []
    picture = draw_game(2, moves, seed=1, on_progress=lambda *call: calls.append(call))
    assert picture == draw_game(2, moves, seed=1) != draw_game(2, moves, seed=2)
    assert calls[-1] == (len(moves), len(moves))
    assert all(earlier <= later for earlier, later in pairwise(calls))


def test_a_spoilt_picture_is_retried_and_never_returned(monkeypatch):
    start = Position.start(2)
    move = next(move for move in start.moves() if move.kind == "join")
    fill_board, spoilt = games.fill_board, [True]

    def spoil(*args):
        picture = fill_board(*args)
        return picture.mapped(lambda x, y: (-x, y)) if spoilt and spoilt.pop() else picture

    monkeypatch.setattr(games, "fill_board", spoil)
    assert read_position(draw_game(2, [move])) == start.play(move)
    spoilt += [True] * 100
    with pytest.raises(DrawingError, match="no picture"):
        draw_game(2, [move])

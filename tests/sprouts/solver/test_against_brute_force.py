import random

import pytest

from deckgen.sprouts.game import Position
from deckgen.sprouts.game.joined import joined_start
from deckgen.sprouts.game.region import SURFACES
from deckgen.sprouts.solver import THOROUGH, Solver
from tests.sprouts.game.pencil import Sketch
from tests.sprouts.game.playing import position_of, random_game
from tests.sprouts.solver.brute_force import facts


def labelled_options(position):
    return set(map(position.play, position.moves()))


def assert_agrees(solver, position, truth):
    assert solver.solve(position).nimber == truth.nimber
    assert solver.lengths(position) == (truth.shortest, truth.longest)
    for misere in (False, True):
        assert solver.winner(position, misere) == ("first" if truth.wins(misere) else "second")


def assert_moves_agree(position, seen):
    solver = Solver(THOROUGH)
    truth = facts(position, labelled_options, seen)
    for misere in (False, True):
        winning = [m for m in position.moves() if not seen[position.play(m)].wins(misere)]
        answer = solver.solve(position, misere)
        assert answer.move in (winning or [None])
        assert answer.winner == ("first" if truth.wins(misere) else "second")
        assert solver.winning_moves(position, misere) == winning
    assert_agrees(solver, position, truth)


@pytest.mark.slow_unless(seed=[1, 2, 3])
@pytest.mark.parametrize("seed", range(12))
def test_a_player_that_shares_no_code_agrees(seed):
    chance, sketch = random.Random(seed), Sketch.blank(2 + seed % 4)
    while sum(sketch.lives()) > 6 and (options := list(sketch.options())):
        sketch = chance.choice(options)
    assert_agrees(Solver(), position_of(sketch), facts(sketch, Sketch.options, {}))


@pytest.mark.slow_unless(surface="plane")
@pytest.mark.parametrize("surface", SURFACES)
def test_winning_moves_in_the_middle_of_a_game(surface):
    for seed in range(8):
        for position in random_game(Position.start(2 + seed % 3, surface), seed):
            if sum(position.lives) <= 5 + (surface == "plane"):
                assert_moves_agree(position, {})


@pytest.mark.slow_unless(surface=["plane", "projective"])
@pytest.mark.parametrize("surface", SURFACES)
def test_joined_starts(surface):
    for spots, pairs in [(2, [(0, 1)]), (3, [(0, 1), (1, 2)]), (3, [(0, 0), (1, 2)])]:
        assert_moves_agree(joined_start(spots, pairs, surface), {})


@pytest.mark.parametrize("surface", SURFACES)
def test_brussels(surface):
    seen = {}
    assert_moves_agree(Position.start(1, surface, "brussels"), seen)
    for seed in range(3):
        for position in list(random_game(Position.start(2, surface, "brussels"), seed))[5:]:
            assert_moves_agree(position, seen)

"""Winning moves and replies are read back from their text, and played out by brute force."""

import random

import pytest

from deckgen.sprouts.game import Position
from deckgen.sprouts.game.meanings import look_of, write_move
from deckgen.sprouts.game.region import SURFACES
from deckgen.sprouts.game.score import read_score
from deckgen.sprouts.solver import Solver
from deckgen.sprouts.solver.choices import Study, study, with_replies
from tests.sprouts.solver.brute_force import facts

SEEN = {}


def mover_wins(position, misere):
    return facts(position, lambda p: set(map(p.play, p.moves())), SEEN).wins(misere)


def random_score(seed):
    chance, spots = random.Random(seed), 2 + seed % 3
    score = read_score("", spots)
    while sum(score.position.lives) > 6 - seed % 2:
        way = write_move(score.position, chance.choice(score.position.moves()), seed % 4 == 0)
        score = read_score(f"{score} {way.written}", spots)
    return score


@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize("seed", range(1, 15))
def test_the_moves_listed_are_those_that_win_or_all_are_answered(seed, misere):
    score = random_score(seed)
    position = score.position
    found = study(Solver(), position, misere)

    def after(*moves):
        return read_score(" ".join([str(score), *(str(m.written) for m in moves)]), score.spots)

    winners = [move for move in position.moves() if not mover_wins(position.play(move), misere)]
    listed = [after(winner) for winner in found.winners.items]
    assert not any(mover_wins(each.position, misere) for each in listed)
    assert {look_of(position, each.moves[-1].move) for each in listed} == {
        look_of(position, move) for move in winners
    }
    assert (found.replies is None) == bool(winners)
    if found.replies and not position.is_plain_start:
        answered = {look_of(position, each.move.move) for each in found.replies.items}
        assert answered == {look_of(position, move) for move in position.moves()}
        for move, reply, ends_game in found.replies.items:
            assert ends_game or not mover_wins(after(move, reply).position, misere)


@pytest.mark.parametrize("surface", list(SURFACES)[1:])
def test_on_a_surface_every_move_that_fits_a_replys_words_wins(surface):
    solver, start = Solver(), Position.start(3, surface)
    found = Study(solver.solve(start, misere=True), solver.lengths(start))
    cuts = dict(with_replies(found, solver, start, misere=True).cuts)
    firsts = [move for move in start.moves() if look_of(start, move) in cuts]
    assert {look_of(start, move) for move in firsts} == set(cuts) and len(cuts) > 3
    for move in firsts:
        after = start.play(move)
        fitting = [m for m in after.moves() if look_of(after, m) == cuts[look_of(start, move)]]
        assert {solver.winner(after.play(reply), misere=True) for reply in fitting} == {"second"}

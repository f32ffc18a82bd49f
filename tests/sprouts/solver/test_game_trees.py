from functools import cache

import pytest

from deckgen.sprouts.game import Position
from deckgen.sprouts.game.region import SURFACES
from deckgen.sprouts.solver import THOROUGH, brussels, notation, options
from deckgen.sprouts.solver.floors import rough_floor, sharp_floor
from deckgen.sprouts.solver.lengths import ShortestGames, longest_game
from deckgen.sprouts.solver.proof import MiserePlay, NormalPlay
from deckgen.sprouts.solver.search import Budget, Tree
from tests.sprouts.game.playing import random_game
from tests.sprouts.solver.brute_force import facts


@cache
def after(lands):
    return {
        tuple(sorted(lands[:i] + lands[i + 1 :] + option))
        for i, land in enumerate(lands)
        for option in options.options(land)
    }


class Trees:
    """Numbers each distinct game tree."""

    def __init__(self):
        self.numbers = {}
        self.of = cache(self._number)

    def _number(self, state, options):
        branches = frozenset(self.of(option, options) for option in options(state))
        return self.numbers.setdefault(branches, len(self.numbers))


@pytest.mark.parametrize(("spots", "count"), [(2, 10), (3, 55), (4, 713)])
def test_counts_of_distinct_game_trees(spots, count):
    trees = Trees()
    trees.of(notation.lands_of(Position.start(spots)), after)
    assert len(trees.numbers) == count


@pytest.mark.parametrize("surface", SURFACES)
def test_the_notation_has_the_same_moves_as_labelled_positions(surface):
    trees = Trees()
    for seed in range(8):
        for position in random_game(Position.start(3 + seed % 3, surface), seed):
            if sum(position.lives) <= 9:
                labelled = {notation.lands_of(position.play(move)) for move in position.moves()}
                direct = after(notation.lands_of(position))
                assert {trees.of(x, after) for x in labelled} == {
                    trees.of(x, after) for x in direct
                }


@pytest.mark.slow_unless(surface=["plane", "torus"])
@pytest.mark.parametrize("surface", SURFACES)
def test_searches_and_bounds_hold_in_every_position_from_three_spots(surface):
    seen = {}
    facts(notation.lands_of(Position.start(3, surface)), after, seen)
    tree, budget = Tree(options.options, options.effort), Budget(THOROUGH)
    normal, misere, shortest = NormalPlay(tree), MiserePlay(tree), ShortestGames(tree)
    for lands, truth in reversed(seen.items()):
        assert normal.nimber(lands, budget) == truth.nimber
        assert misere.wins(lands, budget) == truth.wins_misere
        assert shortest.length(lands, budget) == truth.shortest
        assert longest_game(lands, budget) == truth.longest
        for land in lands:
            assert rough_floor(land) <= sharp_floor(land, budget) <= 4 * truth.shortest


@pytest.mark.slow_unless(surface="projective")
@pytest.mark.parametrize("surface", ["klein", "projective"])
def test_brussels_lands_have_the_same_moves_as_labelled_positions(surface):
    checked = set()
    for seed in range(25):
        for position in random_game(Position.start(3, surface, "brussels"), seed):
            for region in position.regions:
                alone = Position(position.lives, [region], surface, "brussels")
                if not region.shape.orientable and not alone.is_over:
                    (land,) = brussels.lands_of(alone)
                    labelled = {brussels.lands_of(alone.play(move)) for move in alone.moves()}
                    assert set(brussels.options(land)) == labelled
                    checked.add(land)
    assert len(checked) > 10

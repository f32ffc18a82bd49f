import random
from collections import Counter
from itertools import product

import pytest

from deckgen.errors import DeckgenError
from deckgen.sprouts.game import Move, Position, spot_name
from deckgen.sprouts.game.region import SURFACES, Corner, Region, Shape
from tests.sprouts.game.pencil import Sketch
from tests.sprouts.game.playing import position_of, random_game

CHARACTERISTIC = {"plane": 2, "torus": 0, "klein": 0, "projective": 1}


def test_order_and_starting_corner_do_not_matter_but_direction_does():
    def triangle(*regions):
        return Position([1, 1, 1, 3], map(Region, regions))

    drawn = triangle([(0, 1, 2)], [(2, 1, 0), (3,)])
    assert drawn == triangle([(3,), (1, 0, 2)], [(1, 2, 0)])
    assert drawn != triangle([(0, 1, 2), (3,)], [(2, 1, 0)])


def test_direction_is_forgotten_on_a_one_sided_surface():
    def triangle(walk):
        regions = [Region([walk]), Region([walk[::-1]], Shape(crosscaps=1))]
        return Position([1, 1, 1], regions, "projective")

    assert triangle((0, 1, 2)) == triangle((2, 1, 0))


def test_the_right_side_of_a_split_has_the_stretch_ahead():
    path = Position([2, 1, 2, 3], [Region([(0, 1, 2, 1), (3,)])])
    move = Move(0, Corner(0, 0), Corner(0, 2), "split", (1,), (Shape(), Shape()))
    assert move in path.moves()
    assert path.ends(move) == (0, 2)
    regions = [Region([(0, 1, 2, 4), (3,)]), Region([(2, 1, 0, 4)])]
    assert path.play(move) == Position([1, 1, 1, 3, 1], regions)


@pytest.mark.parametrize("seed", range(12))
def test_moves_match_those_of_a_separately_written_game(seed):
    chance, sketch = random.Random(seed), Sketch.blank(2 + seed % 4)
    while options := list(sketch.options()):
        position = position_of(sketch)
        assert Counter(map(position.play, position.moves())) == Counter(map(position_of, options))
        sketch = chance.choice(options)
    assert position_of(sketch).is_over


@pytest.mark.parametrize("surface", SURFACES)
@pytest.mark.parametrize("variant", ["sprouts", "brussels"])
def test_every_move_keeps_eulers_formula(surface, variant):
    kinds = set()
    for seed in range(9):
        spots = 1 + seed % 3
        for played, position in enumerate(
            random_game(Position.start(spots, surface, variant), seed)
        ):
            for move in position.moves():
                after = position.play(move)
                faces = sum(2 - r.shape.genus - len(r.boundaries) for r in after.regions)
                assert after.spots - 2 * (played + 1) + faces == CHARACTERISTIC[surface]
                corners = Counter(s for r in after.regions for walk in r.boundaries for s in walk)
                for spot, left in enumerate(after.lives):
                    assert corners[spot] == (left if variant == "brussels" else max(1, 3 - left))
                kinds.add(move.kind)
    extra = {"torus": {"handle"}, "klein": {"handle", "crosscap"}, "projective": {"crosscap"}}
    assert kinds == {"join", "split", *extra.get(surface, ())}


def is_two_sided(position):
    """Whether the regions can be turned so that each line is walked once in each direction."""
    if not all(region.shape.orientable for region in position.regions):
        return False
    for ways in product((1, -1), repeat=len(position.regions)):
        steps = [
            (walk[i - 1], walk[i])[::way]
            for region, way in zip(position.regions, ways, strict=True)
            for walk in region.boundaries
            for i in range(len(walk))
        ]
        if len(set(steps)) == len(steps):
            return True
    return False


@pytest.mark.parametrize("surface", SURFACES)
def test_the_regions_glue_back_into_the_same_kind_of_surface(surface):
    for seed in range(6):
        chance, position = random.Random(seed), Position.start(3, surface)
        # Without loops, a line is known by its two spots.
        while moves := [m for m in position.moves() if len(set(position.ends(m))) == 2]:
            for move in moves:
                assert is_two_sided(position.play(move)) == (surface in ("plane", "torus"))
            position = position.play(chance.choice(moves))


@pytest.mark.parametrize("surface", SURFACES)
def test_a_game_lasts_three_moves_a_spot_less_the_survivors(surface):
    for seed in range(20):
        spots = 1 + seed % 5
        *earlier, last = random_game(Position.start(spots, surface), seed)
        assert 2 * spots <= len(earlier) == 3 * spots - sum(last.lives) <= 3 * spots - 1


@pytest.mark.slow_unless(crosses=[1, 2])
@pytest.mark.parametrize(
    ("surface", "short_of_5n"),
    [("plane", {2}), ("torus", {0, 2}), ("projective", {1, 2}), ("klein", {0, 1, 2})],
)
@pytest.mark.parametrize("crosses", [1, 2, 3])
def test_brussels_games_have_their_known_lengths(surface, short_of_5n, crosses):
    start = Position.start(crosses, surface, "brussels")
    lengths = {len(list(random_game(start, seed))) - 1 for seed in range(40)}
    assert lengths == {5 * crosses - short for short in short_of_5n}


def test_lone_spots_can_be_counted_rather_than_chosen():
    moves = list(Position.start(20).each_move(lone_alike=True))
    assert {len(move.right) for move in moves if move.kind == "split"} == set(range(20))
    assert len(moves) < 50


def test_a_spot_cannot_take_a_fourth_line():
    start = Position.start(1)
    loop = start.moves()[0]
    with pytest.raises(ValueError, match="no life left"):
        start.play(loop).play(loop)


def test_bad_starts_are_refused():
    with pytest.raises(DeckgenError, match="Did you mean `torus`"):
        Position.start(2, "taurus")
    with pytest.raises(DeckgenError, match="0 spots"):
        Position.start(0)


def test_names_run_past_z():
    assert [spot_name(spot) for spot in (0, 25, 26, 52)] == ["A", "Z", "AA", "BA"]

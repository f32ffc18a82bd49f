import random
from collections import Counter
from itertools import combinations

import pytest

from deckgen.errors import DeckgenError
from deckgen.sprouts.game import Position
from deckgen.sprouts.game.joined import joined_start
from deckgen.sprouts.game.region import Region, Shape

UTILITIES = [(house, supply) for house in range(3) for supply in range(3, 6)]
CUBE = [(a, b) for a, b in combinations(range(8), 2) if (a ^ b).bit_count() == 1]
PETERSEN = [p for i in range(5) for p in ((i, (i + 1) % 5), (i, i + 5), (i + 5, (i + 2) % 5 + 5))]


def test_a_line_uses_a_life_at_each_end_and_adds_no_spot():
    assert joined_start(3, [(0, 1)]) == Position([2, 2, 3], [Region([(0, 1), (2,)])])


def test_no_lines_is_the_plain_start():
    assert joined_start(3, [], "klein") == Position.start(3, "klein")


def test_other_spots_and_the_handle_stay_outside_a_ring():
    regions = [Region([(0, 1)]), Region([(0, 1), (2,)], Shape(handles=1))]
    assert joined_start(3, [(0, 1), (1, 0)], "torus") == Position([1, 1, 3], regions, "torus")


def test_a_spot_can_be_joined_to_itself():
    assert joined_start(2, [(0, 0)]) == Position([1, 3], [Region([(0,)]), Region([(0,), (1,)])])


@pytest.mark.parametrize("seed", range(10))
def test_a_cube_is_drawn_whatever_order_its_lines_come_in(seed):
    lines = random.Random(seed).sample(CUBE, len(CUBE))
    walks = [walk for region in joined_start(8, lines).regions for walk in region.boundaries]
    assert [len(walk) for walk in walks] == [4] * 6
    sides = Counter((walk[i - 1], walk[i]) for walk in walks for i in range(4))
    assert sides == Counter(CUBE + [(b, a) for a, b in CUBE])


@pytest.mark.parametrize("lines", [UTILITIES, PETERSEN])
def test_lines_that_must_cross_are_refused(lines):
    with pytest.raises(DeckgenError, match="without crossing"):
        joined_start(10, lines)


def test_one_line_fewer_need_not_cross():
    assert len(joined_start(6, UTILITIES[1:]).regions) == 4


def test_every_broken_rule_is_named():
    with pytest.raises(DeckgenError) as refusal:
        joined_start(5, [(0, 1), (0, 2), (0, 3), (0, 4), (1, 7)])
    assert [problem.what for problem in refusal.value.problems] == [
        "spot A would have 4 line ends, and a spot takes at most three",
        "there is no spot H to join",
    ]

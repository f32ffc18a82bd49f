import math
from itertools import combinations

import pytest

from deckgen.errors import DeckgenError
from deckgen.sprouts.drawing.reading import clearance, read_position
from deckgen.sprouts.drawing.starts import draw_start, spread_spots
from deckgen.sprouts.game.joined import joined_start


def pairs_of(text):
    return [(ord(a) - ord("A"), ord(b) - ord("A")) for a, b in text.split()]


@pytest.mark.parametrize("count", range(1, 13))
@pytest.mark.parametrize(("width", "height"), [(85, 85), (180, 110), (60, 170)])
def test_spots_keep_apart_and_off_the_edges(count, width, height):
    pitch = math.sqrt(width * height / (count + 1))
    for seed in range(3):
        spots = spread_spots(count, width, height, seed)
        assert len(spots) == count
        assert all(math.dist(a, b) > 0.6 * pitch for a, b in combinations(spots, 2))
        assert all(min(x, y, width - x, height - y) > 0.25 * pitch for x, y in spots)


@pytest.mark.parametrize("count", [2, 3, 4, 6, 12])
def test_neighbouring_seeds_give_different_boards(count):
    boards = [spread_spots(count, 100, 100, seed) for seed in range(6)]
    assert boards[0] == spread_spots(count, 100, 100, 0)
    shifts = sorted(
        max(min(math.dist(spot, other) for other in two) for spot in one)
        for one, two in combinations(boards, 2)
    )
    assert shifts[0] > 2 and shifts[len(shifts) // 2] > 10


@pytest.mark.parametrize(
    ("count", "lines"),
    [
        (3, ""),
        (3, "AB"),
        (4, "AB BC CA"),
        (3, "AB AB"),
        (2, "AB BA AB"),
        (1, "AA"),
        (4, "AA AB CD"),
        (5, "AB AC AD BC BD CD"),
        (9, "AB BC DE DE FF GH HI IG"),
    ],
)
def test_joined_starts_show_their_lines_and_enclose_nothing(count, lines):
    pairs = pairs_of(lines)
    diagram = draw_start(count, pairs, 120, 100, seed=1)
    assert [(curve.start, curve.end) for curve in diagram.curves] == pairs
    assert diagram.moves == 0 and clearance(diagram) > 6
    seen, usual = read_position(diagram), joined_start(count, pairs)
    assert seen.lives == usual.lives
    assert sorted(len(r.boundaries) for r in seen.regions) == sorted(
        len(r.boundaries) for r in usual.regions
    )


def test_a_start_that_must_cross_is_refused_with_the_reason():
    with pytest.raises(DeckgenError, match="without crossing"):
        draw_start(6, pairs_of("AD AE AF BD BE BF CD CE CF"), 100, 100)

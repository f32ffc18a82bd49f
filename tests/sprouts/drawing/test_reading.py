"""Pictures set out by coordinates, against positions written out in full."""

import math

import pytest

from deckgen.sprouts.drawing import Curve, Diagram, DrawingError
from deckgen.sprouts.drawing.reading import clearance, pencil_room, read_position
from deckgen.sprouts.game import Position
from deckgen.sprouts.game.region import Region

A, B, C, D = (20, 20), (80, 20), (80, 80), (20, 80)
TRIANGLE = (Curve(0, 1, (A, B)), Curve(1, 2, (B, C)), Curve(2, 0, (C, A)))


def board(spots, *curves, arms=()):
    return Diagram(100, 100, tuple(spots), curves, arms)


def square(spot, near, far):
    corners = ((near, near), (far, near), (far, far), (near, far), (near, near))
    return Curve(spot, spot, corners)


def test_a_move_is_walked_along_both_sides():
    picture = board([A, B, (50, 20)], Curve(0, 1, (A, (50, 20), B), 2))
    assert read_position(picture) == Position([2, 2, 1], [Region([(0, 2, 1, 2)])])
    assert read_position(picture.after(0)) == Position.start(2)


@pytest.mark.parametrize(
    ("lone", "regions"),
    [
        ((70, 30), [[(0, 1, 2)], [(0, 2, 1), (3,)]]),
        ((30, 70), [[(0, 1, 2), (3,)], [(0, 2, 1)]]),
    ],
)
def test_an_island_runs_clockwise_and_a_rim_anticlockwise(lone, regions):
    expected = Position([1, 1, 1, 3], map(Region, regions))
    assert read_position(board([A, B, C, lone], *TRIANGLE)) == expected


def test_an_island_belongs_to_the_nearest_rim_round_it():
    picture = board([(10, 10), (30, 30), (50, 50), (20, 50)], square(0, 10, 90), square(1, 30, 70))
    regions = [[(0,)], [(0,), (1,), (3,)], [(1,), (2,)]]
    assert read_position(picture) == Position([1, 1, 3, 3], map(Region, regions))


def test_brussels_lists_free_arms():
    centre, east, south, west, north = (40, 40), (45, 40), (40, 45), (35, 40), (40, 35)
    curve = Curve(0, 0, (centre, east, (60, 40), (60, 60), (40, 60), south, centre), 1)
    arms = ((east, south, west, north), ((56, 56), (64, 64)))
    expected = Position([2, 2], [Region([(1,)]), Region([(0, 0, 1)])], variant="brussels")
    assert read_position(board([centre, (60, 60)], curve, arms=arms)) == expected
    astray = Curve(0, 0, (centre, (45, 38), *curve.points[2:]), 1)
    with pytest.raises(DrawingError, match="along a free arm"):
        read_position(board([centre, (60, 60)], astray, arms=arms))


@pytest.mark.parametrize(
    ("picture", "reason"),
    [
        (board([A, B, C, D], Curve(0, 2, (A, C)), Curve(1, 3, (B, D))), "cross"),
        (board([A, B], Curve(0, 1, (A, C, D, B))), "cross"),
        (
            board([A, B, C, D], Curve(0, 2, (A, (50, 50), C)), Curve(1, 3, (B, (50, 50), D))),
            "coincide",
        ),
        (board([A, B, (50, 20)], Curve(0, 1, (A, B))), "through a spot"),
        (board([A, B], Curve(0, 1, (A, (79, 20)))), "misses its spot B"),
        (board([A, B, C], Curve(0, 1, (A, (50, 20), B), 2)), "misses its spot C"),
        (board([A, B], Curve(0, 1, (A, (50, -5), B))), "leaves its board"),
        (board([A], square(0, 20, 80), square(0, 20, 5)), "A has too many"),
    ],
)
def test_a_picture_that_breaks_the_rules_is_refused(picture, reason):
    with pytest.raises(DrawingError, match=reason):
        read_position(picture)


def test_clearance_is_the_narrowest_gap():
    assert clearance(board([A])) == math.inf
    assert clearance(board([A, B])) == pytest.approx(60)
    assert clearance(board([A, B, (50, 23)], Curve(0, 1, (A, B)))) == pytest.approx(3)
    hairpin = Curve(0, 1, (A, B, (80, 22), (30, 22), D))
    assert clearance(board([A, D], hairpin)) == pytest.approx(2)
    assert clearance(board([A], square(0, 20, 21))) < 1.5


def test_pencil_room_counts_only_regions_with_a_move():
    assert pencil_room(board([A], square(0, 20, 30))) == math.inf
    small = board([A, B], square(0, 20, 30))
    assert pencil_room(small) > 50
    # A spot in the middle of a 40 mm square leaves a disc of 23.4 mm in each corner.
    ringed = board([A, (40, 40)], square(0, 20, 60))
    assert pencil_room(ringed) == pytest.approx(23.4, abs=1.2)

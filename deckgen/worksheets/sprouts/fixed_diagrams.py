"""Builds the fixed pictures of the rules and the investigation from arcs of circles."""

import cmath
import math
from dataclasses import replace

from deckgen.scene import Point
from deckgen.sprouts.drawing import Curve, Diagram

_WIDTH, _HEIGHT = 40.0, 30.0
_STEPS = 10


def _figure(spots: list[Point], *lines: tuple[int, Point, int], plain: bool = False) -> Diagram:
    """Each line runs from a spot through a point, its new spot unless `plain`, to a spot."""
    diagram = Diagram(_WIDTH, _HEIGHT, tuple(spots))
    for start, via, end in lines:
        points = _arc(diagram.spots[start], via, diagram.spots[end])
        curve = Curve(start, end, points, None if plain else len(diagram.spots))
        new_spots = () if plain else (via,)
        diagram = replace(diagram, spots=diagram.spots + new_spots, curves=(*diagram.curves, curve))
    return diagram


def _arc(start: Point, via: Point, end: Point) -> tuple[Point, ...]:
    a, b, c = complex(*start), complex(*via), complex(*end)
    if a == c:
        turns = math.pi, math.pi
    else:
        # An arc turns through twice the angle that its chord makes at the third point.
        turns = 2 * cmath.phase((b - c) / (a - c)), 2 * cmath.phase((c - a) / (b - a))
    return start, *_between(a, b, turns[0]), via, *_between(b, c, turns[1]), end


def _between(start: complex, end: complex, turn: float) -> list[Point]:
    def share(along: float) -> complex:
        if abs(turn) < 1e-9:
            return along
        return (cmath.exp(1j * turn * along) - 1) / (cmath.exp(1j * turn) - 1)

    points = (start + (end - start) * share(step / _STEPS) for step in range(1, _STEPS))
    return [(point.real, point.imag) for point in points]


def _knot() -> Diagram:
    """A nodal cubic, with its loop widened."""
    times = (step / 10 for step in range(-16, 17))
    points = tuple((20 + 5.5 * (t**3 - t), 6 + 7.5 * t * t) for t in times)
    wide = tuple((20 + (x - 20) * (2.2 - 1.2 * min(1, abs(x - 20) / 13.7)), y) for x, y in points)
    return Diagram(_WIDTH, _HEIGHT, (wide[0], wide[-1], wide[16]), (Curve(0, 1, wide, 2),))


def _through_a_spot() -> tuple[Diagram, Point]:
    move = 0, (14.0, 11.4), 1
    on_the_way = _arc((5, 20), move[1], (35, 20))[_STEPS * 3 // 2]
    return _figure([(5, 20), (35, 20), on_the_way], move), on_the_way


def _crosses() -> Diagram:
    centres = (10.0, 19.0), (30.0, 19.0)
    arms = [((x + 4, y), (x, y + 4), (x - 4, y), (x, y - 4)) for x, y in centres]
    points = centres[0], *_arc((10, 15), (20, 6), (30, 15)), centres[1]
    bar = (20.0, 3.0), (20.0, 9.0)
    return Diagram(_WIDTH, _HEIGHT, (*centres, (20, 6)), (Curve(0, 1, points, 2),), (*arms, bar))


def longest_game(count: int) -> Diagram:
    """3n − 1 moves: each further spot is joined to the one survivor so far, and used up."""
    lines = [(0, (10.0, 22.0), 0), (0, (28.0, 15.0), count)]
    for spot in range(1, count):
        survivor, x = count + len(lines) - 1, 10.0 + _WIDTH * spot
        lines += [
            (survivor, (x - 12, 15), spot),
            (spot, (x, 22), survivor + 1),
            (spot, (x + 18, 15), survivor + 2),
        ]
    spots = [(10 + _WIDTH * spot, 8.0) for spot in range(count)]
    return replace(_figure(spots, *lines), width=_WIDTH * count)


def shortest_game(count: int) -> Diagram:
    """2n moves: each spot makes a loop, and then a line inside it, which shuts the survivor in."""
    middles = [_WIDTH * (spot + 0.5) for spot in range(count)]
    lines: list[tuple[int, Point, int]] = []
    for spot, x in enumerate(middles):
        lines += [(spot, (x, 25), spot), (spot, (x, 15), count + 2 * spot)]
    return replace(_figure([(x, 5) for x in middles], *lines), width=_WIDTH * count)


#: A finished game with both kinds of survivor: E is between two spots, and F is on a loop.
GUARDED = _figure(
    [(12, 13), (37, 13)], (0, (19, 8), 1), (1, (25, 26), 2), (1, (28, 16), 3), (0, (3, 17), 0)
)
#: A whole game from two spots. It ends after four moves, with two survivors.
SHORT_GAME = _figure(
    [(5, 15), (35, 15)], (0, (20, 4), 1), (0, (20, 26), 1), (2, (22, 15), 3), (0, (13.5, 16), 4)
)
LINE = _figure([(7, 21), (33, 12)], (0, (18, 11), 1))
LOOP = _figure([(13, 19), (33, 22)], (0, (20, 5), 0))
LOOP_ROUND_A_SPOT = _figure([(5, 15), (16, 15), (35, 15)], (0, (27, 15), 0))
BETWEEN_NEW_SPOTS = SHORT_GAME.after(3)
CROSSES = _crosses()
PRE_CONNECTED = _figure(
    [(6, 22), (15, 7), (26, 22), (34, 9)], (0, (9, 13), 1), (1, (22, 13), 2), plain=True
)

# Each picture that breaks a rule, and the place where it does.
CROSSED_LINES = (
    _figure([(5, 20), (35, 20), (27, 4), (27, 27)], (0, (14, 17.2), 1), (2, (27, 10), 3)),
    (27.0, 17.3),
)
CROSSED_ITSELF = _knot(), (20.0, 13.5)
THROUGH_A_SPOT = _through_a_spot()
FOURTH_END = (
    _figure([(19, 15), (36, 5), (36, 25)], (0, (4, 15), 0), (0, (28, 11.5), 1), (0, (28, 18.5), 2)),
    (19.0, 15.0),
)

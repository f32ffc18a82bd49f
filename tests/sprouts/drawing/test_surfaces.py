"""Moves drawn on glued boards."""

from dataclasses import replace

import numpy as np
import pytest

from deckgen.sprouts.drawing import DrawingError
from deckgen.sprouts.drawing.reading import read_position
from deckgen.sprouts.drawing.rendering import curve_path
from deckgen.sprouts.drawing.starts import blank_board, draw_start
from deckgen.sprouts.drawing.surfaces import draw_on_surface
from deckgen.sprouts.game.region import FLAT, least_rotation

WIDTH, HEIGHT = 90, 80


def start_of(name):
    if name == "lines":
        return draw_start(4, [(0, 1), (1, 2)], WIDTH, HEIGHT)
    return blank_board(2, WIDTH, HEIGHT, 1, name)


def walks(position, either_way):
    found = [walk for region in position.regions for walk in region.boundaries]
    return sorted(min(w, least_rotation(w[::-1])) if either_way else w for w in found)


def closed_outside(drawn):
    """On the plane, with the curve's two pieces joined round the outside of the board."""
    curve = drawn.curves[-1]
    out, back = curve.pieces
    ends = [complex(*out[-1]), complex(*back[0])]
    centre = complex(WIDTH, HEIGHT) / 2
    first, last = np.angle(np.array(ends) - centre)
    arc = centre + 70 * np.exp(1j * np.linspace(first, last, 40))
    detour = tuple((point.real, point.imag) for point in arc)
    curves = (*drawn.curves[:-1], replace(curve, points=out + detour + back, comes_back=None))
    whole = replace(drawn, curves=curves, width=200, height=200)
    return whole.mapped(lambda x, y: (x + 50, y + 50))


@pytest.mark.slow_unless(name="sprouts")
@pytest.mark.parametrize("name", ["sprouts", "brussels", "lines"])
@pytest.mark.parametrize(
    ("surface", "kind"),
    [("torus", "handle"), ("klein", "handle"), ("klein", "crosscap"), ("projective", "crosscap")],
)
def test_a_curve_comes_back_where_it_left_and_joins_the_right_corners(name, surface, kind):
    start = start_of(name)
    position = read_position(start, surface)
    moves = [move for move in position.moves() if move.kind == kind]
    for move in moves[:: max(1, len(moves) // 2)]:
        drawn = draw_on_surface(start, surface, move)
        assert drawn.after(0) == start and drawn.lives == position.play(move).lives
        out, back = drawn.curves[-1].pieces
        (x0, y0), (x1, y1) = sorted((out[-1], back[0]), key=sum if kind == "handle" else None)
        if kind == "handle":
            assert (x0, y0, y1) == pytest.approx((x1, 0, HEIGHT), abs=1e-6)
        else:
            assert (x0, x1, y0 + y1) == pytest.approx((0, WIDTH, HEIGHT), abs=1e-6)
        assert all(0 < x < WIDTH and 0 < y < HEIGHT for x, y in out[:-1] + back[1:])
        assert [step for step, _ in curve_path(drawn.curves[-1]).segments].count("M") == 2
        split = position.play(replace(move, kind="split", shapes=(FLAT, FLAT)))
        flat = read_position(closed_outside(drawn))
        assert walks(flat, surface != "torus") == walks(split, surface != "torus")


@pytest.mark.parametrize("surface", ["torus", "projective"])
def test_a_loop_and_its_outside_are_different_moves(surface):
    start = blank_board(3, WIDTH, HEIGHT)
    position = read_position(start, surface)
    loops = [m for m in position.each_move(lone_alike=True) if m.kind == "split"]
    for move in (m for m in loops if m.start.boundary == 0):
        drawn = draw_on_surface(start, surface, move)
        assert read_position(drawn, surface) == position.play(move)


def test_a_move_that_crosses_the_border_twice_is_not_drawn():
    start = blank_board(1, WIDTH, HEIGHT)
    (band,) = (
        m for m in read_position(start, "klein").moves() if m.shapes[1:] and FLAT not in m.shapes
    )
    with pytest.raises(DrawingError, match="twice"):
        draw_on_surface(start, "klein", band)

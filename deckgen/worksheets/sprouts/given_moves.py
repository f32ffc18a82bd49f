"""Plays, solves and draws a worksheet's `moves`, or raises an error at that key."""

import cmath
import functools
from collections.abc import Sequence

from deckgen.errors import DeckgenError, Problem, under_key
from deckgen.scene import Box, Point, polyline
from deckgen.sprouts.drawing import Diagram, DrawingError
from deckgen.sprouts.drawing.scores import draw_score
from deckgen.sprouts.game import Position
from deckgen.sprouts.game.meanings import Meaning
from deckgen.sprouts.game.score import Score, read_score
from deckgen.sprouts.solver import PATIENT, Solver
from deckgen.sprouts.solver.choices import Study, study
from deckgen.worksheets.sprouts.pictures import no_picture

# Rough seconds: to draw one move, and to use up the solver's steps.
_SECONDS_A_MOVE = 0.3
_SECONDS_TO_SOLVE = 15.0
_TURN = 2.4  # radians: the golden angle, which keeps any number of versions apart


def given_cost(moves: str, versions: int, pictures: int, answer_seconds: float) -> float:
    """The position is solved once, but each version draws its own `pictures` and its answer."""
    drawing = _SECONDS_A_MOVE * moves.count("(") * pictures + answer_seconds
    return _SECONDS_TO_SOLVE + drawing * versions


def given_score(moves: str, spots: int, misere: bool) -> Score:
    with under_key("moves"):
        score = read_score(moves, spots, misere)
        if score.position.is_over:
            raise DeckgenError(Problem("these moves finish the game", "Take the last one away."))
    return score


@functools.lru_cache(maxsize=16)
def studied(position: Position, misere: bool, numbered: bool) -> Study:
    return study(Solver(PATIENT), position, misere, numbered)


def given_picture(
    score: Score, box: Box, seed: int, version: str, then: Sequence[Meaning] = ()
) -> Diagram:
    try:
        picture = draw_score(score, box.width, box.height, seed, then)
    except DrawingError:
        raise no_picture("these moves", key="moves") from None
    return _turned(picture, _TURN * (ord(version) - ord("A"))) if version else picture


def _turned(picture: Diagram, angle: float) -> Diagram:
    """With its first spot at `angle` from the middle. Other seeds often settle into one picture."""
    spots = [complex(*spot) for spot in picture.spots]
    turn = cmath.rect(1, angle - cmath.phase(spots[0] - sum(spots) / len(spots)))
    points = [*picture.spots, *(point for curve in picture.curves for point in curve.points)]
    turned = [complex(*point) * turn for point in points]
    before, after = polyline(points).bounds(), polyline((z.real, z.imag) for z in turned).bounds()
    # It keeps the narrowest margin that it had.
    margin = min(before.x, before.y, picture.width - before.right, picture.height - before.bottom)
    room = Box(0, 0, picture.width, picture.height).inset(margin)
    scale = min(1, room.width / max(after.width, 1), room.height / max(after.height, 1))

    def place(x: float, y: float) -> Point:
        z = (complex(x, y) * turn - complex(*after.centre)) * scale + complex(*room.centre)
        return z.real, z.imag

    return picture.mapped(place)

"""Draws a game's written moves, with the spots in square brackets inside their line."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from deckgen.sprouts.drawing.diagram import Diagram, DrawingError
from deckgen.sprouts.drawing.games import draw_game
from deckgen.sprouts.drawing.straight import straightened
from deckgen.sprouts.game import Meaning, Score


def draw_score(
    score: Score, width: float, height: float, seed: int = 0, then: Sequence[Meaning] = ()
) -> Diagram:
    """`then` are further moves to draw. Raises DrawingError if no picture is found."""

    def drawn(start: Diagram | int, steps: Sequence[Meaning], fixed: bool = False) -> Diagram:
        moves, sides = [step.move for step in steps], [step.shuts_right for step in steps]
        return draw_game(start, moves, width, height, seed, fixed=fixed, shuts_right=sides)

    start: Diagram | int = score.spots
    for line in score.lines:
        # A plain line is a move with its new spot rubbed out.
        picture = drawn(start, [line])
        curves = *picture.curves[:-1], replace(picture.curves[-1], spot=None)
        start = replace(picture, spots=picture.spots[:-1], curves=curves)
    if isinstance(start, Diagram) and not score.moves:
        with suppress(DrawingError):
            return drawn(straightened(start, seed), then, fixed=True)
    return drawn(start, [*score.moves, *then])

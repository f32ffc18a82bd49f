"""Draws many games at once, on as many cores as they are worth."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from deckgen import workers
from deckgen.sprouts.drawing.diagram import Diagram, DrawingError
from deckgen.sprouts.drawing.games import draw_game
from deckgen.sprouts.game import Move

_GAMES_A_WORKER = 6  # a worker takes as long to start as this many take to draw


class Game(NamedTuple):
    """The first arguments of `draw_game`."""

    spots: int
    moves: Sequence[Move]
    width: float
    height: float
    seed: int


def draw_games(games: Sequence[Game]) -> Generator[Diagram | None, None, None]:
    """In order, and the same on any number of cores. None stands for a picture not found."""
    return workers.each(_drawn, games, most=len(games) // _GAMES_A_WORKER)


def _drawn(game: Game, tick: workers.Tick) -> Diagram | None:
    try:
        return draw_game(*game)
    except DrawingError:
        return None

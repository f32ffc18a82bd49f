"""Draws many games at once, on as many cores as they are worth."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from deckgen import workers
from deckgen.sprouts.drawing.diagram import Diagram, DrawingError
from deckgen.sprouts.drawing.games import draw_game
from deckgen.sprouts.game import Move

_GAMES_A_WORKER = 6  # a worker takes as long to start as this many take to draw


class Game(NamedTuple):
    """The arguments of `draw_game`."""

    start: Diagram | int
    moves: Sequence[Move]
    width: float
    height: float
    seed: int = 0
    shuts_right: Sequence[bool | None] = ()


def draw_games(games: Sequence[Game]) -> Generator[Diagram | None, None, None]:
    """In order, and the same on any number of cores. None stands for a picture not found."""
    return workers.each(_drawn, games, most=len(games) // _GAMES_A_WORKER)


def _drawn(game: Game, tick: workers.Tick) -> Diagram | None:
    try:
        return draw_game(*game[:-1], shuts_right=game.shuts_right)
    except DrawingError:
        return None

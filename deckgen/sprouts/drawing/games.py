"""Draws a game from its start and its moves, checking the picture after every move."""

from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import accumulate, zip_longest
from random import Random
from typing import NamedTuple

from deckgen import workers
from deckgen.sprouts.drawing import Diagram, DrawingError
from deckgen.sprouts.drawing.framing import fill_board
from deckgen.sprouts.drawing.moves import add_move
from deckgen.sprouts.drawing.reading import clearance, read_position, shows
from deckgen.sprouts.drawing.relaxing import Pins, relax, relax_rough, restored, working_scale
from deckgen.sprouts.drawing.starts import blank_board
from deckgen.sprouts.game import Move, Position, Variant

_ATTEMPTS = 8
_PICTURES_COMPARED = 3
_FEW_CURVES = 8  # so few leave room for the next move with little settling
_GOOD_CLEARANCE = 6.0  # in working units
_GAMES_A_WORKER = 6  # a worker takes as long to start as this many take to draw


def draw_game(
    start: Diagram | int,
    moves: Sequence[Move],
    width: float | None = None,
    height: float | None = None,
    seed: int = 0,
    on_progress: Callable[[int, int], None] | None = None,
    *,
    variant: Variant = "sprouts",
    fixed: bool = False,
    shuts_right: Sequence[bool | None] = (),
) -> Diagram:
    """A picture of `moves`, in which every `after(k)` reads back as the position played.

    `start` is a picture, or a number of spots (of crosses, if `variant` is `brussels`). The board
    is by default the picture's, or 100 mm square. With `fixed`, all that the start shows stays
    where it is; otherwise it shifts to make room. `shuts_right` says, for each move that could
    close in either of its sides, which. Raises DrawingError if no picture is found.
    """
    own = (start.width, start.height) if isinstance(start, Diagram) else (100.0, 100.0)
    size = width or own[0], height or own[1]

    @cache
    def board(attempt: int) -> Diagram:
        if isinstance(start, Diagram):
            return start if size == own else start.fitted(*size)
        return blank_board(start, *size, seed + (0 if fixed else 1009 * attempt), variant)

    positions = list(accumulate(moves, Position.play, initial=read_position(board(0))))
    if not moves:
        return board(0)

    def sketch(first: Diagram, pins: Pins, attempt: int) -> Diagram:
        """Every move, in working units. Retries get more room and care, and stray further."""
        drawn = first.scaled(working_scale(first, len(moves)) * 1.12**attempt)
        luck = partial(Random(f"game {seed} {attempt}").uniform, 1, 1 + attempt)
        for done, (move, side) in enumerate(zip_longest(moves, shuts_right)):
            # A retry holds the count where it was, so that it never runs backwards.
            if on_progress:
                on_progress(len(moves) - 1 if attempt else done, len(moves))
            drawn = add_move(drawn, positions[done], move, luck, side)
            needs_care = attempt or len(drawn.curves) > _FEW_CURVES
            drawn = relax_rough(drawn, pins, 2) if needs_care else relax(drawn, pins, 1)
        return relax(drawn, pins, 6) if fixed else fill_board(drawn, first)

    found: list[tuple[float, Diagram]] = []
    for attempt in range(_ATTEMPTS):
        first = board(attempt)
        pins = Pins(len(first.spots), len(first.curves)) if fixed else Pins()
        with suppress(DrawingError):
            working = sketch(first, pins, attempt)
            drawn = restored(working, first, pins)
            if all(shows(drawn.after(first.moves + k), p) for k, p in enumerate(positions)):
                gap = clearance(drawn)
                found.append((gap, drawn))
                enough = gap * working.width / drawn.width >= _GOOD_CLEARANCE
                if enough or len(found) == _PICTURES_COMPARED:
                    break
    if not found:
        raise DrawingError(
            f"no picture of these {len(moves)} moves was found in {_ATTEMPTS} attempts"
        )
    if on_progress:
        on_progress(len(moves), len(moves))
    return max(found, key=lambda pair: pair[0])[1]


class Game(NamedTuple):
    """The arguments of `draw_game`."""

    start: Diagram | int
    moves: Sequence[Move]
    width: float
    height: float
    seed: int = 0
    shuts_right: Sequence[bool | None] = ()


def draw_games(games: Sequence[Game]) -> Generator[Diagram | None, None, None]:
    """In order, on as many cores as they are worth. None stands for a picture not found."""
    return workers.each(picture_of, games, most=len(games) // _GAMES_A_WORKER)


def picture_of(game: Game, tick: workers.Tick | None = None) -> Diagram | None:
    try:
        return draw_game(*game[:-1], shuts_right=game.shuts_right)
    except DrawingError:
        return None

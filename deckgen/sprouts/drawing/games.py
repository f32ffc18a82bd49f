"""Draws a game from its start and its moves, checking the picture after every move."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from itertools import zip_longest
from random import Random

from deckgen.sprouts.drawing.diagram import Diagram, DrawingError
from deckgen.sprouts.drawing.framing import fill_board
from deckgen.sprouts.drawing.moves import ROUGH_SPACING, add_move, shows
from deckgen.sprouts.drawing.reading import read_position
from deckgen.sprouts.drawing.relaxing import Pins, relax
from deckgen.sprouts.drawing.room import clearance
from deckgen.sprouts.drawing.spread import blank_board
from deckgen.sprouts.game import Move, Position, Variant

_ATTEMPTS = 8
_PICTURES_COMPARED = 3
_FEW_CURVES = 8  # so few leave room for the next move with little settling
_GOOD_CLEARANCE = 6.0  # in working units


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

    positions = _positions(read_position(board(0)), moves)
    if not moves:
        return board(0)
    steps = list(zip_longest(moves, shuts_right))
    found: list[tuple[float, Diagram]] = []
    for attempt in range(_ATTEMPTS):
        first = board(attempt)
        pins = Pins(len(first.spots), len(first.curves)) if fixed else Pins()
        with suppress(DrawingError):
            working = _sketch(first, positions, steps, pins, seed, attempt, on_progress)
            working = relax(working, pins, 6) if fixed else fill_board(working, first)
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


def _sketch(
    start: Diagram,
    positions: Sequence[Position],
    moves: Sequence[tuple[Move, bool | None]],
    pins: Pins,
    seed: int,
    attempt: int,
    on_progress: Callable[[int, int], None] | None,
) -> Diagram:
    """Every move drawn, in working units. Retries get more room and care, and stray further."""
    scale = working_scale(start, len(moves)) * 1.12**attempt
    drawn = start.fitted(start.width * scale, start.height * scale)
    luck = partial(Random(f"game {seed} {attempt}").uniform, 1, 1 + attempt)
    for done, (move, shuts_right) in enumerate(moves):
        # A retry holds the count where it was, so that it never runs backwards.
        if on_progress:
            on_progress(len(moves) - 1 if attempt else done, len(moves))
        drawn = add_move(drawn, positions[done], move, luck, shuts_right)
        if attempt or len(drawn.curves) > _FEW_CURVES:
            drawn = relax(relax(drawn, pins, 1, 1.5 * ROUGH_SPACING), pins, 1)
        drawn = relax(drawn, pins, 1)
    return drawn


def working_scale(start: Diagram, moves: int) -> float:
    """Working units to the millimetre: the more there is to draw, the more units the board has."""
    things = 0.6 * len(start.spots) + len(start.curves) + moves + 1.5
    return math.sqrt(1100 * things / (start.width * start.height))


def _positions(start: Position, moves: Sequence[Move]) -> list[Position]:
    positions = [start]
    for move in moves:
        positions.append(positions[-1].play(move))
    return positions


def restored(drawn: Diagram, start: Diagram, pins: Pins) -> Diagram:
    """Back in millimetres, with what was pinned exactly as it was given."""
    drawn = drawn.fitted(start.width, start.height)
    return replace(
        drawn,
        spots=start.spots[: pins.spots] + drawn.spots[pins.spots :],
        curves=start.curves[: pins.curves] + drawn.curves[pins.curves :],
        arms=start.arms[: pins.spots] + drawn.arms[pins.spots :],
    )

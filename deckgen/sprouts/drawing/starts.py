"""Draws a starting board on which plain lines join some pairs of spots."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, product
from random import Random

import numpy as np
from scipy.spatial.distance import pdist

from deckgen.sprouts.drawing.diagram import Curve, Diagram, DrawingError
from deckgen.sprouts.drawing.games import working_scale
from deckgen.sprouts.drawing.moves import ROUGH_SPACING
from deckgen.sprouts.drawing.paper import Paper
from deckgen.sprouts.drawing.plane import (
    Points,
    as_complex,
    as_pairs,
    as_rows,
    offsets_from_segments,
    respaced,
    turns,
)
from deckgen.sprouts.drawing.reading import read_faces, read_position
from deckgen.sprouts.drawing.relaxing import Pins, relax
from deckgen.sprouts.drawing.routing import Route, route_between, route_split
from deckgen.sprouts.drawing.spread import blank_board
from deckgen.sprouts.game import Position, joined_start

Pair = tuple[int, int]

_ATTEMPTS = 40
_PICTURES_COMPARED = 4
_CALM = 0.8


def draw_start(
    count: int, joined_pairs: Sequence[Pair], width: float, height: float, seed: int = 0
) -> Diagram:
    """Curve i joins pair i. A start that breaks the rules raises DeckgenError with the reason.

    The same pairs can be drawn as different games. This looks for the one that `joined_start`
    gives, but may settle for another: solve what `read_position` sees.
    """
    usual = _enclosures(joined_start(count, joined_pairs))
    if not joined_pairs:
        return blank_board(count, width, height, seed)
    found: list[tuple[bool, float, Diagram]] = []
    for attempt in range(_ATTEMPTS):
        board = blank_board(count, width, height, seed + 1009 * attempt)
        with suppress(DrawingError):
            drawn = _draw(board, joined_pairs, Random(f"start {seed} {attempt}"))
            unusual, winding = _enclosures(read_position(drawn)) != usual, _winding(drawn)
            if not unusual and winding < _CALM:
                return drawn
            found.append((unusual, winding, drawn))
        if len(found) == _PICTURES_COMPARED:
            break
    if not found:
        raise DrawingError(f"no picture of these {len(joined_pairs)} lines was found")
    return min(found, key=lambda picture: picture[:2])[2]


def _winding(diagram: Diagram) -> float:
    """The most that a line turns, in radians. Loops and double lines cannot help turning."""
    ends = [{curve.start, curve.end} for curve in diagram.curves]
    turning = [0.0]
    for curve, pair in zip(diagram.curves, ends, strict=True):
        if len(pair) == 2 and ends.count(pair) == 1:
            turning.append(float(np.abs(turns(as_complex(curve.points))).sum()))
    return max(turning)


def _enclosures(position: Position) -> list[tuple[int, ...]]:
    return sorted(region.spots for region in position.regions)


def _draw(board: Diagram, pairs: Sequence[Pair], random: Random) -> Diagram:
    spots = _seated(as_complex(board.spots), pairs, random)
    board = replace(board, spots=as_pairs(spots))
    scale = working_scale(board, len(pairs))
    drawn = board.fitted(board.width * scale, board.height * scale)
    pins = Pins(spots=len(spots))
    # Loops come last, as they fit anywhere.
    order = sorted(
        range(len(pairs)), key=lambda i: abs(spots[pairs[i][0]] - spots[pairs[i][1]]) or np.inf
    )
    for index in order:
        points = respaced(_cheapest_line(drawn, *pairs[index]).points, ROUGH_SPACING, least=6)
        drawn = replace(drawn, curves=(*drawn.curves, Curve(*pairs[index], as_pairs(points))))
        drawn = relax(drawn, pins, 2)
    drawn = relax(drawn, pins, 4).fitted(board.width, board.height)
    return replace(drawn, curves=tuple(drawn.curves[order.index(i)] for i in range(len(pairs))))


def _seated(places: Points, pairs: Sequence[Pair], random: Random) -> Points:
    """The places dealt to the spots so that straight lines are short and keep out of the way."""
    starts, ends = np.array([pair for pair in pairs if pair[0] != pair[1]], int).reshape(-1, 2).T

    nearest = pdist(as_rows(places)).min(initial=np.inf)

    def tangle(seats: list[int]) -> float:
        tails, heads = places[seats][starts], places[seats][ends]
        across = (heads - tails).conj()[:, None]
        sides = ((tails - tails[:, None]) * across).imag * ((heads - tails[:, None]) * across).imag
        crossings = ((sides < -1e-6) & (sides.T < -1e-6)).sum()
        gaps = np.abs(offsets_from_segments(places[:, None], tails, heads)[0])
        grazes = np.maximum(1 - gaps[gaps > 1e-6] / nearest, 0).sum()
        return float((np.abs(heads - tails) ** 2).sum() * (1 + crossings + grazes))

    seats = random.sample(range(len(places)), len(places))
    least, improved = tangle(seats), True
    while improved:
        improved = False
        for one, other in combinations(range(len(seats)), 2):
            swapped = list(seats)
            swapped[one], swapped[other] = seats[other], seats[one]
            if (score := tangle(swapped)) < least:
                seats, least, improved = swapped, score, True
    return places[seats]


def _cheapest_line(diagram: Diagram, start: int, end: int) -> Route:
    routes: list[Route] = []
    for face in read_faces(diagram):
        corners = [
            [(outline, wedge) for outline in face for wedge in outline.wedges if wedge.spot == spot]
            for spot in (start, end)
        ]
        if not all(corners):
            continue
        paper = Paper(diagram, face)
        for (own, first), (other, second) in product(*corners):
            if own is other:
                # Everything else stays on one side, so that the line encloses nothing.
                for side in (False, True):
                    sides = {outline: side for outline in face if outline is not own}
                    routes += route_split(diagram, paper, face, own, (first, second), sides, [side])
            else:
                with suppress(DrawingError):
                    routes.append(route_between(paper, first, second))
    if not routes:
        raise DrawingError("two spots to be joined share no region")
    return min(routes, key=lambda route: route.cost)

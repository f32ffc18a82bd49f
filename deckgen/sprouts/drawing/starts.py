"""Draws a starting board: spots scattered as a person would, and plain lines that join some."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, product
from random import Random

import numpy as np
from scipy.spatial.distance import pdist

from deckgen.scene import Point
from deckgen.sprouts.drawing import Diagram, DrawingError
from deckgen.sprouts.drawing.moves import with_line
from deckgen.sprouts.drawing.network import wedges_at
from deckgen.sprouts.drawing.paper import Paper
from deckgen.sprouts.drawing.plane import (
    Numbers,
    Points,
    as_complex,
    as_pairs,
    as_rows,
    offsets_from_segments,
    turns,
)
from deckgen.sprouts.drawing.reading import read_faces, read_position
from deckgen.sprouts.drawing.relaxing import Pins, relax, working_scale
from deckgen.sprouts.drawing.routing import Route, find_routes
from deckgen.sprouts.game import Position, Variant
from deckgen.sprouts.game.joined import Pair, joined_start

_CANDIDATES = 8
_SHOVES = 40
# In millimetres. With shorter arms, a printed cross looks like a blot.
_CLEAR_ARM = 2.6
_ATTEMPTS = 40
_PICTURES_COMPARED = 4
_CALM = 0.8


def spread_spots(count: int, width: float, height: float, seed: int = 0) -> tuple[Point, ...]:
    """Spots with room to play round each, numbered in reading order."""
    random = Random(f"spots {seed}")
    pitch = math.sqrt(width * height / (count + 1))
    margin = min(0.44 * pitch, 0.3 * min(width, height))
    low, high = complex(margin, margin), complex(width - margin, height - margin)
    centre = (low + high) / 2
    if count == 1:
        shift = complex(random.uniform(-1, 1), random.uniform(-1, 1)) * margin / 4
        return as_pairs(np.array([centre + shift]))

    shares = np.array([random.random() for _ in range(2 * _CANDIDATES * count)])
    x, y = shares.reshape(2, _CANDIDATES, count)
    boards = low + x * (high - low).real + 1j * y * (high - low).imag
    # Spots only shove those too near them, so they stop short of a lattice.
    wanted = 0.8 * pitch
    for _ in range(_SHOVES):
        apart = boards[:, :, None] - boards[:, None, :]
        gaps = np.abs(apart) + 1e-9
        boards = boards + 0.4 * (apart / gaps * np.maximum(wanted - gaps, 0)).sum(axis=2)
        boards = centre + (boards - centre) / np.maximum(_reach(boards - centre, high - centre), 1)
    for axis, middle in ((boards.real, centre.real), (boards.imag, centre.imag)):
        axis += middle - (axis.min(axis=1, keepdims=True) + axis.max(axis=1, keepdims=True)) / 2

    def flaws(spots: Points) -> float:
        gaps = np.abs(spots[:, None] - spots)[np.triu_indices(count, 1)]
        crowded = max(0.0, wanted - gaps.min())
        lopsided = abs(spots.mean() - centre)
        return float((4 * crowded + lopsided) / pitch + _thinness(spots))

    spots = min(boards, key=flaws)
    rows = np.floor((spots.imag - spots.imag.min()) / (0.55 * pitch))
    return as_pairs(spots[np.lexsort((spots.real, rows))])


def blank_board(
    count: int, width: float, height: float, seed: int = 0, variant: Variant = "sprouts"
) -> Diagram:
    """Lone spots, or upright crosses."""
    spots = spread_spots(count, width, height, seed)
    if variant == "sprouts":
        return Diagram(width, height, spots)
    pitch = math.sqrt(width * height / (count + 1))
    arm = max(0.1 * pitch, min(0.18 * pitch, _CLEAR_ARM))
    arms = tuple(((x + arm, y), (x, y + arm), (x - arm, y), (x, y - arm)) for x, y in spots)
    return Diagram(width, height, spots, arms=arms)


def _reach(offsets: Points, corner: complex) -> Numbers:
    """1 on a rounded rectangle. Square corners would catch four spots the same way every time."""
    x, y = np.abs(offsets.real / corner.real), np.abs(offsets.imag / corner.imag)
    return np.asarray((x**3 + y**3) ** (1 / 3))


def _thinness(spots: Points) -> float:
    """Above zero when three or more spots are nearly in a row."""
    offsets = spots - spots.mean()
    alignment = abs((offsets**2).sum()) / (np.abs(offsets) ** 2).sum()
    return max(0.0, float(alignment) - 0.6) if len(spots) > 2 else 0.0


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
    drawn = board.scaled(working_scale(board, len(pairs)))
    pins = Pins(spots=len(spots))
    # Loops come last, as they fit anywhere.
    spans = [abs(spots[start] - spots[end]) or math.inf for start, end in pairs]
    order = sorted(range(len(pairs)), key=spans.__getitem__)
    for index in order:
        route = _cheapest_line(drawn, *pairs[index])
        drawn = relax(with_line(drawn, pairs[index], route.points), pins, 2)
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
        pairs = list(product(wedges_at(face, start), wedges_at(face, end)))
        if not pairs:
            continue
        paper = Paper(diagram, face)
        # Everything else stays on one side, so that the line encloses nothing.
        plans = [dict.fromkeys(paper.outlines, side) for side in (False, True)]
        for ends in pairs:
            routes += filter(None, find_routes(paper, ends, plans))
    if not routes:
        raise DrawingError("two spots to be joined share no region")
    return min(routes, key=lambda route: route.cost)

"""Draws a game's written moves, with the spots in square brackets inside their line."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

import numpy as np

from deckgen.scene import Point
from deckgen.sprouts.drawing import Diagram, DrawingError
from deckgen.sprouts.drawing.games import draw_game
from deckgen.sprouts.drawing.plane import as_complex, as_pairs, offsets_from_segments
from deckgen.sprouts.drawing.reading import read_faces, region_of
from deckgen.sprouts.game.meanings import Meaning
from deckgen.sprouts.game.region import Region
from deckgen.sprouts.game.score import Score

_THROWS = 1500
_NUDGES = 2500
_POINTS_A_LINE = 9
# Shares of the board's side.
_MARGIN = 0.12
_NUDGE = 0.25
_LEAST_GAP = 0.08


def draw_score(
    score: Score, width: float, height: float, seed: int = 0, then: Sequence[Meaning] = ()
) -> Diagram:
    """`then` are further moves to draw. Raises DrawingError if no picture is found."""

    def drawn(start: Diagram | int, steps: Sequence[Meaning], fixed: bool = False) -> Diagram:
        moves, sides = [step.move for step in steps], [step.shuts_right for step in steps]
        picture = draw_game(start, moves, width, height, seed, fixed=fixed, shuts_right=sides)
        return replace(picture, numbered=score.numbered)

    start: Diagram | int = score.spots
    for line in score.lines:
        # A plain line is a move with its new spot rubbed out.
        picture = drawn(start, [line])
        curves = *picture.curves[:-1], replace(picture.curves[-1], spot=None)
        start = replace(picture, spots=picture.spots[:-1], curves=curves)
    if isinstance(start, Diagram) and not score.moves:
        with suppress(DrawingError):
            return drawn(_straightened(start, seed), then, fixed=True)
    return drawn(start, [*score.moves, *then])


def _straightened(start: Diagram, seed: int) -> Diagram:
    """So that a triangle looks like one; `start` itself if no picture has the same regions."""
    pairs = [(curve.start, curve.end) for curve in start.curves]
    if len({frozenset(pair) for pair in pairs if pair[0] != pair[1]}) < len(pairs):
        return start  # loops and double lines must bend
    random, wanted, side = Random(seed), _regions(start), min(start.width, start.height)

    def inside(x: float, y: float) -> Point:
        x, y = (min(max(share, _MARGIN), 1 - _MARGIN) for share in (x / side, y / side))
        return x * side, y * side

    def drawn(spots: Sequence[Point]) -> Diagram:
        ends = as_complex(spots)
        curves = tuple(
            replace(c, points=as_pairs(np.linspace(ends[c.start], ends[c.end], _POINTS_A_LINE)))
            for c in start.curves
        )
        return Diagram(side, side, tuple(spots), curves)

    throws = (
        [inside(random.uniform(0, side), random.uniform(0, side)) for _ in start.spots]
        for _ in range(_THROWS)
    )
    best = next((s for s in throws if _gap(s, pairs) > 1 and _regions(drawn(s)) == wanted), None)
    if best is None:
        return start
    widest = _gap(best, pairs)
    for _ in range(_NUDGES):
        spots = list(best)
        for moved in random.choices(range(len(best)), k=2):
            reach = _NUDGE * side * random.random() ** 2
            spots[moved] = inside(*(random.gauss(mm, reach) for mm in spots[moved]))
        if (gap := _gap(spots, pairs)) > widest and _regions(drawn(spots)) == wanted:
            best, widest = spots, gap
    if widest < _LEAST_GAP * side:
        return start
    return drawn(best).fitted(start.width, start.height)


def _gap(spots: Sequence[Point], pairs: Sequence[tuple[int, int]]) -> float:
    """The least distance from a spot to another, or to a line that does not end at it."""
    points = as_complex(spots)
    gaps = [math.dist(one, other) for i, one in enumerate(spots) for other in spots[:i]]
    if min(gaps) > 0:
        tails, heads = np.array(pairs).T
        across = np.abs(offsets_from_segments(points[:, None], points[tails], points[heads])[0])
        spot = np.arange(len(spots))[:, None]
        gaps += across[(spot != tails) & (spot != heads)].tolist()
    return min(gaps)


def _regions(diagram: Diagram) -> list[tuple[bool, Region]] | None:
    try:
        return sorted((face[0].is_rim, region_of(face)) for face in read_faces(diagram))
    except DrawingError:
        return None

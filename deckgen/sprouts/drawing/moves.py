"""Adds one move to a picture, roughly drawn."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from heapq import nsmallest

import numpy as np

from deckgen.sprouts.drawing import Curve, Diagram, DrawingError
from deckgen.sprouts.drawing.paper import Paper
from deckgen.sprouts.drawing.plane import Points, as_complex, as_pairs, respaced
from deckgen.sprouts.drawing.reading import read_faces, region_of, shows
from deckgen.sprouts.drawing.relaxing import ROUGH_SPACING
from deckgen.sprouts.drawing.routing import Route, ends_of, find_routes, framed
from deckgen.sprouts.game import Move, Position
from deckgen.sprouts.game.region import least_rotation

_PAIRS_TRIED = 2  # of the pairs of corners that a join may mean
# Cells to the working unit. The coarse grid is thrice as quick, and most moves have room on it.
_GRIDS = (0.6, 1.0)


def add_move(
    diagram: Diagram,
    position: Position,
    move: Move,
    luck: Callable[[], float],
    shuts_right: bool | None = None,
) -> Diagram:
    """The cheapest curve that reads back as the move; `luck` scales each cost, for a retry."""
    wanted = position.play(move)
    for scale in _GRIDS:
        routes = list(_routes(diagram, position, move, shuts_right, scale))
        if scale < 1 and not all(routes):
            continue  # the one without room may be the short way round
        for route in sorted(filter(None, routes), key=lambda route: route.cost * luck()):
            drawn = with_move(diagram, position.ends(move), route.points / scale)
            if shows(drawn, wanted):
                return drawn
    raise DrawingError("there is no room for the move")


def _routes(
    diagram: Diagram, position: Position, move: Move, shuts_right: bool | None, scale: float
) -> Iterator[Route | None]:
    """On the diagram shrunk by `scale`. None for each that has no room."""
    small = diagram.scaled(scale)
    for face in read_faces(small):
        if region_of(face) != position.regions[move.region]:
            continue
        paper, pairs = Paper(small, face, scale), ends_of(move, position, face)
        if move.kind == "join":
            pairs = nsmallest(_PAIRS_TRIED, pairs, lambda ends: abs(ends[0].point - ends[1].point))
        outlines = sorted(face, key=lambda outline: least_rotation(outline.walk))
        sides = {outline: number in move.right for number, outline in enumerate(outlines)}
        for ends in pairs:
            yield from find_routes(paper, ends, framed(paper, sides, shuts_right))


def with_line(diagram: Diagram, ends: tuple[int, int], rough: Points, least: int = 6) -> Diagram:
    """With a plain line of at least `least` segments. In Brussels, `rough` joins two arms' tips."""
    points = as_pairs(respaced(rough, ROUGH_SPACING, least))
    if diagram.arms:
        points = (diagram.spots[ends[0]], *points, diagram.spots[ends[1]])
    return replace(diagram, curves=(*diagram.curves, Curve(*ends, points)))


def with_move(diagram: Diagram, ends: tuple[int, int], rough: Points) -> Diagram:
    """With a line, and a new spot near its middle where there is room."""
    line = with_line(diagram, ends, rough).curves[-1]
    points = as_complex(line.points[1:-1] if diagram.arms else line.points)
    drawn = [diagram.spots, *diagram.arms, *(curve.points for curve in diagram.curves)]
    ink = as_complex([point for run in drawn for point in run])
    room = np.abs(points[:, None] - ink).min(axis=1)
    off_centre = np.abs(np.linspace(-1, 1, len(points)))
    middle = 2 + int((np.minimum(room, 8) - 8 * off_centre)[2:-2].argmax())
    spot, arms = points[middle], diagram.arms
    if arms:
        heading = points[middle + 1] - points[middle - 1]
        bar = 1j * heading / abs(heading) * min(0.4 * room[middle], 2.0)
        arms = (*arms, as_pairs(np.array([spot + bar, spot - bar])))
    curves = (*diagram.curves, replace(line, spot=len(diagram.spots)))
    spots = diagram.spots + as_pairs(points[[middle]])
    return replace(diagram, spots=spots, curves=curves, arms=arms)

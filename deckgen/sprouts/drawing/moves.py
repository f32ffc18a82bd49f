"""Adds one move to a picture, roughly drawn."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product

import numpy as np

from deckgen.sprouts.drawing.diagram import Curve, Diagram, DrawingError
from deckgen.sprouts.drawing.paper import Paper
from deckgen.sprouts.drawing.plane import Points, as_complex, as_pairs, respaced
from deckgen.sprouts.drawing.reading import (
    Face,
    Outline,
    Wedge,
    read_faces,
    read_position,
    region_of,
)
from deckgen.sprouts.drawing.routing import Route, route_between, route_split
from deckgen.sprouts.game import Move, Position
from deckgen.sprouts.game.region import least_rotation

ROUGH_SPACING = 1.5
# A symmetrical boundary offers several pairs of corners for one move. So many are tried.
_PAIRS_TRIED = 2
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
        small = diagram.fitted(diagram.width * scale, diagram.height * scale)
        routes = [
            route
            for face in read_faces(small)
            if region_of(face) == position.regions[move.region]
            for route in _routes(small, face, move, shuts_right, scale)
        ]
        if scale < 1 and not all(routes):
            continue  # the one without room may be the short way round
        for route in sorted(filter(None, routes), key=lambda route: route.cost * luck()):
            drawn = with_curve(diagram, position.ends(move), route.points / scale)
            if shows(drawn, wanted):
                return drawn
    raise DrawingError("there is no room for the move")


def shows(diagram: Diagram, position: Position) -> bool:
    try:
        return read_position(diagram, position.surface) == position
    except DrawingError:
        return False


def _routes(
    diagram: Diagram, face: Face, move: Move, shuts_right: bool | None, scale: float
) -> Iterator[Route | None]:
    """None for each that has no room."""
    outlines = sorted(face, key=lambda outline: least_rotation(outline.walk))
    own, other = outlines[move.start.boundary], outlines[move.end.boundary]
    if own is other:
        pairs = [(turn[move.start.place], turn[move.end.place]) for turn in _turns(own)]
    else:
        pairs = [
            (first[move.start.place], second[move.end.place])
            for first, second in product(_turns(own), _turns(other))
        ]
    paper = Paper(diagram, face, scale)
    if own is not other:
        pairs.sort(key=lambda pair: abs(pair[0].point - pair[1].point))
        for start, end in pairs[:_PAIRS_TRIED]:
            try:
                yield route_between(paper, start, end)
            except DrawingError:
                yield None
        return
    on_right = {o: number in move.right for number, o in enumerate(outlines) if o is not own}
    frame_sides = [side for side in (False, True) if side != shuts_right]
    for pair in pairs:
        routes = route_split(diagram, paper, face, own, pair, on_right, frame_sides)
        yield from routes
        if len(routes) < (1 if face[0].is_rim else len(frame_sides)):
            yield None


def _turns(outline: Outline) -> list[tuple[Wedge, ...]]:
    """Each way to start the outline's corners so that they match its walk in a `Region`."""
    wedges, walk = outline.wedges, least_rotation(outline.walk)
    turns = (wedges[index:] + wedges[:index] for index in range(len(wedges)))
    return [turn for turn in turns if tuple(wedge.spot for wedge in turn) == walk]


def with_curve(diagram: Diagram, ends: tuple[int, int], rough: Points) -> Diagram:
    points = respaced(rough, ROUGH_SPACING, least=6)
    middle, room = _roomy_middle(diagram, points)
    spot, arms = points[middle], diagram.arms
    if arms:
        heading = points[middle + 1] - points[middle - 1]
        bar = 1j * heading / abs(heading) * min(0.4 * room, 2.0)
        arms = (*arms, as_pairs(np.array([spot + bar, spot - bar])))
        crosses = as_complex([diagram.spots[end] for end in ends])
        points = np.concatenate([crosses[:1], points, crosses[1:]])
    curve = Curve(*ends, as_pairs(points), len(diagram.spots))
    spots = (*diagram.spots, (float(spot.real), float(spot.imag)))
    return replace(diagram, spots=spots, curves=(*diagram.curves, curve), arms=arms)


def _roomy_middle(diagram: Diagram, points: Points) -> tuple[int, float]:
    """Where the new spot goes, and how far that is from other ink."""
    lines = [diagram.spots, *diagram.arms, *(curve.points for curve in diagram.curves)]
    ink = as_complex([point for line in lines for point in line])
    room = np.abs(points[:, None] - ink).min(axis=1)
    off_centre = np.abs(np.linspace(-1, 1, len(points)))
    middle = 2 + int((np.minimum(room, 8) - 8 * off_centre)[2:-2].argmax())
    return middle, float(room[middle])

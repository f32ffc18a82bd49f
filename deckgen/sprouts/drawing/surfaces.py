"""Draws a first move on a board whose edges are glued, such as a torus.

A curve may stay inside the board or cross its border once. It crosses as two strands, each drawn
on the plane to a gate: a spot that stands in for the border while the strand is routed and relaxed.
"""

import cmath
import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice, product

import numpy as np

from deckgen.sprouts.drawing.diagram import Curve, Diagram, DrawingError
from deckgen.sprouts.drawing.games import restored, working_scale
from deckgen.sprouts.drawing.moves import ROUGH_SPACING, shows, with_curve
from deckgen.sprouts.drawing.paper import Paper
from deckgen.sprouts.drawing.plane import as_complex, as_pairs, respaced
from deckgen.sprouts.drawing.reading import Face, Outline, Wedge, read_faces, read_position
from deckgen.sprouts.drawing.relaxing import Pins, relax
from deckgen.sprouts.drawing.routing import Route, route_between, route_split
from deckgen.sprouts.game import FLAT, Boundary, Move, Position
from deckgen.sprouts.game.region import least_rotation

# How far along an edge a curve may cross it. The middle is left to the gluing arrows.
_CROSSINGS = (0.2, 0.35, 0.65, 0.8)
# In working units: a gate stands just inside the border, and a straight stub leads away from it.
_GATE, _STUB = 0.5, 5.0
_ROUTES_COMPARED = 8

Ends = tuple[Wedge, Wedge]


def draw_on_surface(start: Diagram, surface: str, move: Move) -> Diagram:
    """`move` is one of `read_position(start, surface)`. Raises DrawingError if it is not drawn."""
    position = read_position(start, surface)
    scale = 1.2 * working_scale(start, 2)
    working = start.fitted(start.width * scale, start.height * scale)
    pins = Pins(len(start.spots), len(start.curves))
    if move.kind in ("handle", "crosscap"):
        return restored(_across(working, position, move), start, pins)
    if move.kind == "split" and FLAT not in move.shapes:
        raise DrawingError("the move crosses the border twice")
    drawn = restored(_settled(_inside(working, position, move), pins), start, pins)
    if not shows(drawn, position.play(move)):
        raise DrawingError("the picture does not show the move")
    return drawn


def _settled(rough: Diagram, pins: Pins) -> Diagram:
    return relax(relax(rough, pins, 1, 1.5 * ROUGH_SPACING), pins, 8)


def _inside(start: Diagram, position: Position, move: Move) -> Diagram:
    """A one-sided surface has no left and right, so each reading is tried and then read back."""
    wanted = position.play(move)
    pictures = (
        (route.cost, drawn)
        for face in read_faces(start)
        for route in _routes_inside(start, face, position, move)
        if shows(drawn := with_curve(start, position.ends(move), route.points), wanted)
    )
    found = list(islice(pictures, _ROUTES_COMPARED))
    if not found:
        raise DrawingError("the move does not fit inside the board")
    return min(found, key=lambda pair: pair[0])[1]


def _routes_inside(start: Diagram, face: Face, position: Position, move: Move) -> Iterator[Route]:
    walks = position.regions[move.region].boundaries
    if sorted(map(_either_way, walks)) != sorted(_either_way(o.walk) for o in face):
        return
    paper, right = Paper(start, face), {_either_way(walks[number]) for number in move.right}
    for own, ends in _corners(face, position, move):
        if move.kind == "join":
            with suppress(DrawingError):
                yield route_between(paper, *ends)
            continue
        for mirrored in (False, True):
            sides = {o: (_either_way(o.walk) in right) != mirrored for o in face if o is not own}
            yield from route_split(start, paper, face, own, ends, sides)


def _corners(face: Face, position: Position, move: Move) -> list[tuple[Outline, Ends]]:
    """Each pair of corners on paper that the move may mean, with the outline of the first."""
    region = position.regions[move.region]
    steps = (1,) if position.surface == "torus" else (1, -1)

    def readings(boundary: int) -> Iterator[tuple[Outline, tuple[Wedge, ...]]]:
        for outline, step in product(face, steps):
            wedges = outline.wedges[::step]
            for turn in (wedges[index:] + wedges[:index] for index in range(len(wedges))):
                if tuple(wedge.spot for wedge in turn) == region.boundaries[boundary]:
                    yield outline, turn

    found = [
        (own, (turn[move.start.place], far[move.end.place]))
        for own, turn in readings(move.start.boundary)
        for _, far in (readings(move.end.boundary) if move.kind == "join" else [(own, turn)])
    ]
    return list(dict.fromkeys(found))


def _either_way(walk: Boundary) -> Boundary:
    return min(least_rotation(walk), least_rotation(walk[::-1]))


def _across(start: Diagram, position: Position, move: Move) -> Diagram:
    """Which way round the curve leaves other boundaries is not read back, so it must not matter."""
    region = position.regions[move.region]
    others = (walk for n, walk in enumerate(region.boundaries) if n != move.start.boundary)
    handed = any(least_rotation(walk) != least_rotation(walk[::-1]) for walk in others)
    if handed and move.shapes[0].orientable and not region.shape.orientable:
        raise DrawingError("the move depends on which side it passes other lines")
    found: list[tuple[float, Diagram]] = []
    corners = _corners(read_faces(start)[0], position, move)
    pairs = dict.fromkeys(ends[::step] for _, ends in corners for step in (1, -1))
    for share in _CROSSINGS:
        gated = _with_gates(start, move.kind == "crosscap", share)
        for first, second in pairs:
            with suppress(DrawingError):
                found.append(_strands(gated, first, second))
    if not found:
        raise DrawingError("there is no room for the move")
    rough = min(found, key=lambda pair: pair[0])[1]
    drawn = _settled(rough, Pins(len(rough.spots) - 1, len(rough.curves) - 2))
    read_faces(drawn)  # raises if anything crosses
    return _as_one_curve(start, drawn)


def _with_gates(start: Diagram, reversed_edges: bool, share: float) -> Diagram:
    """The top and bottom edges where they are glued straight, or else the right and left.

    The last two spots are the ones that the strands run to.
    """
    width, height, count = start.width, start.height, len(start.spots)
    if reversed_edges:
        places = np.array([complex(width, share * height), complex(0, (1 - share) * height)])
    else:
        places = np.array([complex(share * width, 0), complex(share * width, height)])
    inward = np.array([-1, 1] if reversed_edges else [1j, -1j])
    gates, tips = as_pairs(places + _GATE * inward), as_pairs(places + _STUB * inward)
    if start.arms:
        return replace(start, spots=start.spots + gates, arms=(*start.arms, tips[:1], tips[1:]))
    stubs = (Curve(count + n, count + n + 2, (gates[n], tips[n])) for n in (0, 1))
    return replace(start, spots=start.spots + gates + tips, curves=(*start.curves, *stubs))


def _strands(gated: Diagram, first: Wedge, second: Wedge) -> tuple[float, Diagram]:
    """The cost, and the picture with both strands. The new spot is on the longer."""
    plain, routes = gated, []
    for gate, corner in enumerate((first, second), start=len(gated.spots) - 2):
        outside = read_faces(plain)[0]
        goal = next(wedge for outline in outside for wedge in outline.wedges if wedge.spot == gate)
        route = route_between(Paper(plain, outside), _rest_of(corner, outside, goal), goal)
        routes.append(((corner.spot, gate), route))
        plain = _with_plain_curve(plain, (corner.spot, gate), route)
    (ends, short), (far_ends, long) = sorted(routes, key=lambda pair: len(pair[1].points))
    drawn = with_curve(_with_plain_curve(gated, ends, short), far_ends, long.points)
    read_faces(drawn)
    return short.cost + long.cost, drawn


def _rest_of(corner: Wedge, outside: Face, goal: Wedge) -> Wedge:
    """The widest part of a corner that the first strand has left. A lone spot's faces the goal."""
    lone = {outline.walk[0] for outline in outside if len(outline.ring) == 1}
    parts = [
        wedge
        for outline in outside
        for wedge in outline.wedges
        if wedge.point == corner.point
        and (wedge.opens + wedge.width / 2 - corner.opens) % math.tau <= corner.width
    ]
    widest = max(parts, key=lambda wedge: wedge.width)
    if widest.spot in lone:
        return widest._replace(opens=cmath.phase(widest.point - goal.point))
    return widest


def _with_plain_curve(diagram: Diagram, ends: tuple[int, int], route: Route) -> Diagram:
    points = as_pairs(respaced(route.points, ROUGH_SPACING, least=3))
    if diagram.arms:
        points = (diagram.spots[ends[0]], *points, diagram.spots[ends[1]])
    return replace(diagram, curves=(*diagram.curves, Curve(*ends, points)))


def _as_one_curve(start: Diagram, drawn: Diagram) -> Diagram:
    """The gates go, and each strand runs on to the border."""
    pieces = []
    for strand in drawn.curves[-2:]:
        before = as_complex(strand.points[:-1] if start.arms else strand.points)
        gate = complex(*drawn.spots[strand.end - (0 if start.arms else 2)])
        border = before[-1] + (gate - before[-1]) * _STUB / (_STUB - _GATE)
        pieces.append(as_pairs(np.append(before, border)))
    (out, back), (first, second) = pieces, (strand.start for strand in drawn.curves[-2:])
    curve = Curve(first, second, out + back[::-1], len(start.spots), comes_back=len(out))
    return replace(
        start,
        spots=(*start.spots, drawn.spots[-1]),
        curves=(*start.curves, curve),
        arms=start.arms + drawn.arms[-1:],
    )

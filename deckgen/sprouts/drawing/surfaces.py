"""Draws a first move on a board whose edges are glued, such as a torus.

A curve may stay inside the board or cross its border once. It crosses as two strands, each drawn
on the plane to a gate: a spot that stands in for the border while the strand is routed and relaxed.
"""

import cmath
import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

import numpy as np

from deckgen.sprouts.drawing import Curve, Diagram, DrawingError
from deckgen.sprouts.drawing.moves import with_line, with_move
from deckgen.sprouts.drawing.network import Face, Wedge, wedges_at
from deckgen.sprouts.drawing.paper import Paper
from deckgen.sprouts.drawing.plane import as_complex, as_pairs
from deckgen.sprouts.drawing.reading import read_faces, read_position, shows
from deckgen.sprouts.drawing.relaxing import Pins, relax_rough, restored, working_scale
from deckgen.sprouts.drawing.routing import Route, ends_of, find_routes, framed, route_between
from deckgen.sprouts.game import Move, Position
from deckgen.sprouts.game.region import FLAT, either_way, is_handed

# How far along an edge a curve may cross it. The middle is left to the gluing arrows.
_CROSSINGS = (0.2, 0.35, 0.65, 0.8)
# In working units: a gate stands just inside the border, and a straight stub leads away from it.
_GATE, _STUB = 0.5, 5.0
_ROUTES_COMPARED = 8
_ROUNDS = 8


def draw_on_surface(start: Diagram, surface: str, move: Move) -> Diagram:
    """`move` is one of `read_position(start, surface)`. Raises DrawingError if it is not drawn."""
    position = read_position(start, surface)
    working = start.scaled(1.2 * working_scale(start, 2))
    pins = Pins(len(start.spots), len(start.curves))
    if move.kind in ("handle", "crosscap"):
        return restored(_across(working, position, move), start, pins)
    if move.kind == "split" and FLAT not in move.shapes:
        raise DrawingError("the move crosses the border twice")
    drawn = restored(relax_rough(_inside(working, position, move), pins, _ROUNDS), start, pins)
    if not shows(drawn, position.play(move)):
        raise DrawingError("the picture does not show the move")
    return drawn


def _inside(start: Diagram, position: Position, move: Move) -> Diagram:
    """A one-sided surface has no left and right, so each reading is tried and then read back."""
    wanted = position.play(move)
    pictures = (
        (route.cost, drawn)
        for route in _routes_inside(start, position, move)
        if shows(drawn := with_move(start, position.ends(move), route.points), wanted)
    )
    found = list(islice(pictures, _ROUTES_COMPARED))
    if not found:
        raise DrawingError("the move does not fit inside the board")
    return min(found, key=lambda pair: pair[0])[1]


def _routes_inside(start: Diagram, position: Position, move: Move) -> Iterator[Route]:
    walks = [either_way(walk) for walk in position.regions[move.region].boundaries]
    right = {walks[number] for number in move.right}
    for face in read_faces(start):
        if sorted(walks) != sorted(either_way(outline.walk) for outline in face):
            continue
        paper, plans = Paper(start, face), []
        for mirrored in (False, True):
            plans += framed(paper, {o: (either_way(o.walk) in right) != mirrored for o in face})
        for ends in ends_of(move, position, face):
            yield from filter(None, find_routes(paper, ends, plans))


def _across(start: Diagram, position: Position, move: Move) -> Diagram:
    """Which way round the curve leaves other boundaries is not read back, so it must not matter."""
    region = position.regions[move.region]
    others = (walk for n, walk in enumerate(region.boundaries) if n != move.start.boundary)
    if any(map(is_handed, others)) and move.shapes[0].orientable and not region.shape.orientable:
        raise DrawingError("the move depends on which side it passes other lines")
    found: list[tuple[float, Diagram]] = []
    corners = ends_of(move, position, read_faces(start)[0])
    pairs = dict.fromkeys(ends[::step] for ends in corners for step in (1, -1))
    for share in _CROSSINGS:
        gated = _with_gates(start, move.kind == "crosscap", share)
        for first, second in pairs:
            with suppress(DrawingError):
                found.append(_strands(gated, first, second))
    if not found:
        raise DrawingError("there is no room for the move")
    rough = min(found, key=lambda pair: pair[0])[1]
    drawn = relax_rough(rough, Pins(len(rough.spots) - 1, len(rough.curves) - 2), _ROUNDS)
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
        goal = wedges_at(outside, gate)[0]
        route = route_between(Paper(plain, outside), _rest_of(corner, outside, goal), goal)
        routes.append(((corner.spot, gate), route))
        plain = with_line(plain, (corner.spot, gate), route.points, least=3)
    (ends, short), (far_ends, long) = sorted(routes, key=lambda pair: len(pair[1].points))
    drawn = with_move(with_line(gated, ends, short.points, least=3), far_ends, long.points)
    read_faces(drawn)
    return short.cost + long.cost, drawn


def _rest_of(corner: Wedge, outside: Face, goal: Wedge) -> Wedge:
    """The widest part of a corner that the first strand has left. A lone spot's faces the goal."""
    lone = {outline.walk[0] for outline in outside if len(outline.ring) == 1}
    parts = [
        wedge
        for wedge in wedges_at(outside, corner.spot)
        if wedge.point == corner.point
        and (wedge.opens + wedge.width / 2 - corner.opens) % math.tau <= corner.width
    ]
    widest = max(parts, key=lambda wedge: wedge.width)
    if widest.spot in lone:
        return widest._replace(opens=cmath.phase(widest.point - goal.point))
    return widest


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
    spots, arms = start.spots + drawn.spots[-1:], start.arms + drawn.arms[-1:]
    return replace(start, spots=spots, curves=(*start.curves, curve), arms=arms)

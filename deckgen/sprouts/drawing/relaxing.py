"""Smooths a rough picture by letting its lines settle, without ever crossing."""

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy.sparse.linalg import splu

from deckgen.sprouts.drawing import Curve, Diagram
from deckgen.sprouts.drawing.energy import ARM, SPACING, Wire
from deckgen.sprouts.drawing.network import Network, middle_of
from deckgen.sprouts.drawing.plane import Points, as_complex, as_pairs, respaced, turns

ROUGH_SPACING = 1.5
_STEPS = 8
_DRAG = 0.01
_TURN_A_POINT = math.radians(22)  # a tight bend gets more points


class Pins(NamedTuple):
    """How many of the first spots (with their arms) and curves must not move."""

    spots: int = 0
    curves: int = 0


def working_scale(start: Diagram, moves: int) -> float:
    """Working units to the millimetre: the more there is to draw, the more units the board has."""
    things = 0.6 * len(start.spots) + len(start.curves) + moves + 1.5
    return math.sqrt(1100 * things / (start.width * start.height))


def restored(drawn: Diagram, start: Diagram, pins: Pins) -> Diagram:
    """Back in millimetres, with what was pinned exactly as it was given."""
    drawn = drawn.fitted(start.width, start.height)
    return replace(
        drawn,
        spots=start.spots[: pins.spots] + drawn.spots[pins.spots :],
        curves=start.curves[: pins.curves] + drawn.curves[pins.curves :],
        arms=start.arms[: pins.spots] + drawn.arms[pins.spots :],
    )


def relax_rough(diagram: Diagram, pins: Pins, rounds: int) -> Diagram:
    """After one round with closer points, which keep to a route's tight turns."""
    return relax(relax(diagram, pins, 1, 1.5 * ROUGH_SPACING), pins, rounds)


def relax(diagram: Diagram, pins: Pins, rounds: int, spacing: float = SPACING) -> Diagram:
    """Each round spaces the points evenly again, so that curves can grow and shrink."""
    arm = math.dist(diagram.spots[0], diagram.arms[0][0]) if diagram.arms and pins.spots else ARM
    for _ in range(rounds):
        loose = [_even(curve, diagram, spacing) for curve in diagram.curves[pins.curves :]]
        network = Network(replace(diagram, curves=(*diagram.curves[: pins.curves], *loose)))
        pinned = np.zeros(len(network.points), bool)
        for run in (range(pins.spots), *network.tips[: pins.spots], *network.curves[: pins.curves]):
            pinned[list(run)] = True
        diagram = network.redrawn(_settle(Wire(network, arm), network.points, pinned))
    return diagram


def _even(curve: Curve, diagram: Diagram, spacing: float) -> Curve:
    points = as_complex(curve.points)
    first, last = (1, len(points) - 2) if diagram.arms else (0, len(points) - 1)
    stops = [first, last] if curve.spot is None else [first, middle_of(curve, diagram), last]
    parts = [points[: first + 1]]
    for start, end in pairwise(stops):
        strand = points[start : end + 1]
        least = max(3, math.ceil(abs(turns(strand).sum()) / _TURN_A_POINT))
        parts += [respaced(strand, spacing, least)[1:-1], strand[-1:]]
    return replace(curve, points=as_pairs(np.concatenate([*parts, points[last + 1 :]])))


def _settle(wire: Wire, points: Points, pinned: np.ndarray) -> Points:
    """A few steps of L-BFGS. SciPy's cannot hold each point within its own leeway."""
    state = wire.state(points)
    solve = splu(wire.stiffness(points, _DRAG + 0.5 * state.crowding, pinned)).solve
    history: list[tuple[Points, Points]] = []
    free, boldness = ~pinned, 1.0
    for _ in range(_STEPS):
        step = -boldness * _newton_step(state.gradient * free, history, solve)
        overshoot = np.abs(step) / state.leeway
        # Scaling the whole step keeps it smooth, but one tight corner must not stall the rest.
        step /= np.maximum(overshoot, min(max(overshoot.max(), 1), 3))
        after = wire.state(points + step)
        change = (after.gradient - state.gradient) * free
        if np.vdot(step, change).real > 1e-9:
            history.append((step, change))
        if after.energy < state.energy:
            points, state, boldness = points + step, after, min(1, 2 * boldness)
        else:
            boldness /= 2
    return points


def _newton_step(
    gradient: Points, history: list[tuple[Points, Points]], solve: Callable[[Points], Points]
) -> Points:
    shares = []
    for step, change in reversed(history):
        shares.append(np.vdot(step, gradient).real / np.vdot(step, change).real)
        gradient = gradient - shares[-1] * change
    result = solve(gradient)
    for step, change in history:
        result += (shares.pop() - np.vdot(change, result).real / np.vdot(step, change).real) * step
    return result

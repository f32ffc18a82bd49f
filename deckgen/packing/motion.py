"""Slides, turns and grows the symbols of trial layouts by one step, as the forces say."""

import math
from typing import NamedTuple

import numpy as np

from deckgen.packing.arena import Arena
from deckgen.packing.geometry import Array
from deckgen.packing.trials import Trials
from deckgen.packing.tuning import Pace


class Forces(NamedTuple):
    """On each symbol of each trial, with the number of contacts that they come from."""

    x: Array
    y: Array
    torque: Array
    outward: Array
    contacts: Array


def advance(
    arena: Arena,
    trials: Trials,
    radii: Array,
    forces: Forces,
    pressure: float,
    speeds: Array,
    pace: Pace,
) -> None:
    """Change both `trials` and `speeds`, which are those of x, y, angle, size and scale."""
    outward = forces.outward + pressure * trials.weight
    # A symbol with many contacts is stiffly held, and must take shorter steps to stay stable.
    mass = forces.contacts.astype(np.float32) + 1
    inertia = mass * radii * (radii + arena.gap)
    # Symbols held at the smallest size have no say in the scale, unless all are.
    sets_scale = radii > arena.search_floor * trials.swell
    sets_scale |= trials.size == trials.size.max(axis=1, keepdims=True)
    speeds *= pace.momentum
    speeds[0] += pace.slide * forces.x / mass
    speeds[1] += pace.slide * forces.y / mass
    speeds[2] += pace.turn * forces.torque / inertia
    speeds[3] += pace.resize * outward / inertia
    speeds[4] += (pace.rescale * (outward * sets_scale).sum(axis=1) / inertia.sum(axis=1))[:, None]
    np.clip(speeds[:3], -pace.top_speed, pace.top_speed, out=speeds[:3])
    np.clip(speeds[3:], -pace.top_speed, pace.top_growth / arena.usual_radius, out=speeds[3:])

    trials.x += speeds[0]
    trials.y += speeds[1]
    trials.angle = _within(trials.angle + speeds[2], trials.first_angle, trials.last_angle)
    size = _within(trials.size + speeds[3], trials.least, trials.most)
    speeds[3] = size - trials.size
    trials.size = size
    # Sizes are measured down from the largest, so this is where all have reached the floor.
    trials.scale = np.maximum(trials.scale + speeds[4, :, :1], math.log(arena.search_floor))
    trials.swell = np.minimum(trials.swell + pace.swell, 1)


def _within(values: Array, least: Array, most: Array) -> Array:
    """As `np.clip`, which is slow with arrays for bounds."""
    bounded: Array = np.minimum(np.maximum(values, least), most)
    return bounded

"""Holds a batch of trial layouts, one row a trial and one column a symbol, and moves them.

No row ever affects another, so a card comes out the same in any batch.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from deckgen.packing.arena import Arena
from deckgen.packing.geometry import Array, Floats
from deckgen.packing.tuning import Pace


@dataclass
class Trials:
    outline: Array  # index into the atlas
    x: Floats
    y: Floats
    angle: Floats
    first_angle: Floats  # the bounds of `angle`
    last_angle: Floats
    scale: Floats  # log of the radius that the row's sizes are measured from; a single column
    size: Floats  # log of each radius, over the scale
    least: Floats  # the bounds of `size`
    most: Floats
    weight: Floats  # how hard each symbol tries to grow
    swell: Floats  # under 1 while a symbol that has just been moved makes room for itself

    def take(self, rows: Array) -> Trials:
        return Trials(*(values.take(rows, axis=0) for values in vars(self).values()))

    def joined(self, *others: Trials) -> Trials:
        parts = zip(*(vars(trials).values() for trials in (self, *others)), strict=True)
        return Trials(*map(np.concatenate, parts))

    def store_by_symbol(self) -> None:
        """Rows are short, so numpy is much quicker down the columns. No value changes."""
        for name, values in vars(self).items():
            setattr(self, name, np.asfortranarray(values))

    def radii(self, floor: float) -> Floats:
        return np.maximum(np.exp(self.scale + self.size), floor) * self.swell

    def angles_at(self, shares: Floats) -> Floats:
        """The angles at these shares of the way from the first allowed to the last."""
        return self.first_angle + shares * (self.last_angle - self.first_angle)

    def poses(self, radii: Array) -> Poses:
        table = np.empty((5, radii.size + 1), radii.dtype)
        parts = (self.x, self.y, np.cos(self.angle), np.sin(self.angle), radii)
        for row, part in zip(table, parts, strict=True):
            row[:-1] = part.ravel()
        table[:, -1] = (0, 0, 1, 0, 1)
        return Poses(*table)


class Poses(NamedTuple):
    """Every symbol of a batch in one row, and last of all the card, which never moves."""

    x: Array
    y: Array
    cos: Array
    sin: Array
    radius: Array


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
    """Takes one step. It changes `speeds` too, which are those of x, y, angle, size and scale."""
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


def _within(values: Floats, least: Floats, most: Floats) -> Floats:
    """As `np.clip`, which is slow with arrays for bounds."""
    return np.minimum(np.maximum(values, least), most)

"""Trial layouts are let grow under pressure, sliding and turning until they jam."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from deckgen.packing.arena import Arena
from deckgen.packing.contacts import Contacts, Poses, Pushes
from deckgen.packing.geometry import Array
from deckgen.packing.trials import Trials

MOMENTUM = 0.8
SLIDE, TURN, RESIZE, RESCALE = 0.8, 2.0, 0.3, 0.3
TOP_SPEED = 0.12
TOP_GROWTH = 0.015
SWELL_RATE = 0.06
ABOVE_MINIMUM = 1.015  # so that the last, exact shrinking stays above the smallest size
OVERLAP_COST = 1.5
DEEP = 2
MASS = 1.0


@dataclass(frozen=True)
class Squeeze:
    """The pressure goes from `first` to `last`; symbols overlap by about a fifth of it."""

    steps: int
    first: float
    last: float
    relist_every: int = 6
    skin: float = 0.12
    every_corner: bool = False


def squeeze(arena: Arena, trials: Trials, plan: Squeeze) -> Array:
    """Move the trials in place, and score each: the log of its ink, less the cost of overlaps."""
    atlas, floor = arena.atlas, arena.least_radius * ABOVE_MINIMUM
    points = atlas.corners if plan.every_corner else atlas.feelers
    speeds = np.zeros((5, *trials.x.shape), np.float32)
    pressures = np.geomspace(plan.first, plan.last, plan.steps).tolist()
    for step, pressure in enumerate(pressures):
        radii = trials.radii(floor)
        poses = Poses.of(trials, radii)
        if step % plan.relist_every == 0:
            contacts = Contacts(atlas, trials.outline, poses, points, arena.gap + plan.skin)
        _accelerate(trials, radii, contacts.pushes(poses, arena.gap), pressure, floor, speeds)
        _move(trials, speeds, arena.max_angle, floor)

    radii = trials.radii(floor)
    poses = Poses.of(trials, radii)
    pushes = Contacts(atlas, trials.outline, poses, points, arena.gap).pushes(poses, arena.gap)
    rows, count = radii.shape
    overlap = np.bincount(
        pushes.owner // count, pushes.depth**2 * (1 + (pushes.depth / plan.last) ** 2 * DEEP), rows
    )
    ink = (atlas.ink_area[trials.outline] * radii**2).sum(axis=1)
    score: Array = np.log(ink) - OVERLAP_COST * overlap / (plan.last * count)
    return score


def _accelerate(
    trials: Trials, radii: Array, pushes: Pushes, pressure: float, floor: float, speeds: Array
) -> None:
    def total(index: Array, values: Array | None) -> Array:
        return np.bincount(index, values, radii.size + 1)[:-1].reshape(radii.shape)

    owner, other, _, x, y, push_x, push_y = pushes
    parts = (push_x, push_y, x * push_y - y * push_x, x * push_x + y * push_y)
    force_x, force_y, torque, outward = (
        (total(owner, part) - total(other, part)).astype(np.float32) for part in parts
    )
    torque -= trials.x * force_y - trials.y * force_x
    outward += pressure * trials.weight - trials.x * force_x - trials.y * force_y

    # A symbol with many contacts is stiffly held, and must take shorter steps to stay stable.
    mass = (total(owner, None) + total(other, None)).astype(np.float32) + MASS
    inertia = mass * radii * radii
    sets_scale = radii > floor * trials.swell
    sets_scale |= trials.size == trials.size.max(axis=1, keepdims=True)
    speeds *= MOMENTUM
    speeds[0] += SLIDE * force_x / mass
    speeds[1] += SLIDE * force_y / mass
    speeds[2] += TURN * torque / inertia
    speeds[3] += RESIZE * outward / inertia
    speeds[4] += RESCALE * _row_sums(outward * sets_scale) / _row_sums(inertia)
    np.clip(speeds, -TOP_SPEED, TOP_SPEED, out=speeds)
    np.minimum(speeds[3:], TOP_GROWTH, out=speeds[3:])


def _row_sums(values: Array) -> Array:
    sums: Array = values.sum(axis=1, keepdims=True)
    return sums


def _move(trials: Trials, speeds: Array, max_angle: float, floor: float) -> None:
    trials.x += speeds[0]
    trials.y += speeds[1]
    trials.angle = np.clip(trials.angle + speeds[2], -max_angle, max_angle)
    size = np.minimum(np.maximum(trials.size + speeds[3], trials.least), trials.most)
    speeds[3] = size - trials.size
    trials.size = size
    # Sizes are measured down from the largest, so this is where all have reached the floor.
    trials.scale = np.maximum(trials.scale + speeds[4, :, :1], float(np.log(floor)))
    trials.swell = np.minimum(trials.swell + SWELL_RATE, 1)

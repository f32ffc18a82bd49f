"""Trial layouts are let grow under pressure, sliding and turning until they jam."""

from __future__ import annotations

import numpy as np

from deckgen.packing import tuning
from deckgen.packing.arena import Arena
from deckgen.packing.contacts import Contacts, Poses, Pushes
from deckgen.packing.geometry import Array
from deckgen.packing.trials import Trials
from deckgen.packing.tuning import Squeeze


def squeeze(arena: Arena, trials: Trials, plan: Squeeze) -> None:
    """Move the trials in place."""
    atlas, floor = arena.atlas, arena.search_floor
    points = atlas.corners if plan.every_corner else atlas.feelers
    speeds = np.zeros((5, *trials.x.shape), np.float32)
    pressures = np.geomspace(plan.first, plan.last, plan.steps).tolist()
    for step, pressure in enumerate(pressures):
        radii = trials.radii(floor)
        poses = Poses.of(trials, radii)
        if step % plan.relist_every == 0:
            contacts = Contacts(atlas, trials.outline, poses, points, arena.search_gap + plan.skin)
        _accelerate(
            arena, trials, radii, contacts.pushes(poses, arena.search_gap), pressure, speeds
        )
        if plan.holds_scale:
            speeds[4] = 0
        _move(trials, speeds, floor)


def _accelerate(
    arena: Arena, trials: Trials, radii: Array, pushes: Pushes, pressure: float, speeds: Array
) -> None:
    def total(index: Array, values: Array | None) -> Array:
        return np.bincount(index, values, radii.size + 1)[:-1].reshape(radii.shape)

    owner, other, depth, x, y, push_x, push_y = pushes
    parts = (push_x, push_y, x * push_y - y * push_x, x * push_x + y * push_y)
    force_x, force_y, torque, outward = (
        (total(owner, part) - total(other, part)).astype(np.float32) for part in parts
    )
    torque -= trials.x * force_y - trials.y * force_x
    outward += pressure * trials.weight - trials.x * force_x - trials.y * force_y
    # The other symbol is pushed at its own edge, which lies across the gap from the point.
    outward += total(other, depth * np.maximum(arena.search_gap - depth, 0))

    # A symbol with many contacts is stiffly held, and must take shorter steps to stay stable.
    mass = (total(owner, None) + total(other, None)).astype(np.float32) + 1
    inertia = mass * radii * (radii + arena.gap)
    # Symbols held at the smallest size have no say in the scale, unless all are.
    sets_scale = radii > arena.search_floor * trials.swell
    sets_scale |= trials.size == trials.size.max(axis=1, keepdims=True)
    speeds *= tuning.MOMENTUM
    speeds[0] += tuning.SLIDE * force_x / mass
    speeds[1] += tuning.SLIDE * force_y / mass
    speeds[2] += tuning.TURN * torque / inertia
    speeds[3] += tuning.RESIZE * outward / inertia
    speeds[4] += tuning.RESCALE * _row_sums(outward * sets_scale) / _row_sums(inertia)
    np.clip(speeds, -tuning.TOP_SPEED, tuning.TOP_SPEED, out=speeds)
    np.minimum(speeds[3:], tuning.TOP_GROWTH / arena.usual_radius, out=speeds[3:])


def _row_sums(values: Array) -> Array:
    sums: Array = values.sum(axis=1, keepdims=True)
    return sums


def _move(trials: Trials, speeds: Array, floor: float) -> None:
    trials.x += speeds[0]
    trials.y += speeds[1]
    trials.angle = np.clip(trials.angle + speeds[2], trials.first_angle, trials.last_angle)
    size = np.minimum(np.maximum(trials.size + speeds[3], trials.least), trials.most)
    speeds[3] = size - trials.size
    trials.size = size
    # Sizes are measured down from the largest, so this is where all have reached the floor.
    trials.scale = np.maximum(trials.scale + speeds[4, :, :1], float(np.log(floor)))
    trials.swell = np.minimum(trials.swell + tuning.SWELL_RATE, 1)

"""Grows the symbols of trial layouts, sliding and turning them until their outlines jam."""

from dataclasses import replace

import numpy as np

from deckgen.packing import tuning
from deckgen.packing.arena import Arena
from deckgen.packing.contacts import Contacts, Poses, Pushes
from deckgen.packing.geometry import Array
from deckgen.packing.motion import Forces, advance
from deckgen.packing.trials import Trials
from deckgen.packing.tuning import Squeeze


def squeeze(arena: Arena, trials: Trials, plan: Squeeze) -> Array:
    """Move the trials in place, and return the strain that is left in each."""
    atlas, gap = arena.atlas, arena.search_gap
    points = atlas.corners if plan.every_corner else atlas.feelers
    pace = replace(tuning.PACE, rescale=0) if plan.holds_scale else tuning.PACE
    speeds = np.zeros((5, *trials.x.shape), np.float32)
    for step, pressure in enumerate(plan.pressures):
        radii = trials.radii(arena.search_floor)
        poses = Poses.of(trials, radii)
        if step % plan.relist_every == 0:
            contacts = Contacts(atlas, trials.outline, poses, points, gap + plan.skin)
        forces = _forces(trials, contacts.pushes(poses, gap), gap)
        advance(arena, trials, radii, forces, pressure, speeds, pace)

    poses = Poses.of(trials, trials.radii(arena.search_floor))
    pushes = Contacts(atlas, trials.outline, poses, atlas.feelers, gap).pushes(poses, gap)
    # Deep overlaps are tangles, which cost far more than their depth to undo.
    strain = pushes.depth**2 * (1 + (pushes.depth / plan.last) ** 2)
    rows, count = trials.x.shape
    symbol = np.minimum(pushes.owner, pushes.other)  # never the card, which comes last
    return tuning.POINT_STRAIN * np.bincount(symbol // count, strain, rows)


def _forces(trials: Trials, pushes: Pushes, gap: float) -> Forces:
    def total(index: Array, values: Array | None) -> Array:
        return np.bincount(index, values, trials.x.size + 1)[:-1].reshape(trials.x.shape)

    owner, other, depth, x, y, push_x, push_y = pushes
    parts = (push_x, push_y, x * push_y - y * push_x, x * push_x + y * push_y)
    force_x, force_y, torque, outward = (
        (total(owner, part) - total(other, part)).astype(np.float32) for part in parts
    )
    torque -= trials.x * force_y - trials.y * force_x
    outward -= trials.x * force_x + trials.y * force_y
    # The other symbol is pushed at its own edge, which lies across the gap from the point.
    outward += total(other, depth * np.maximum(gap - depth, 0))
    return Forces(force_x, force_y, torque, outward, total(owner, None) + total(other, None))

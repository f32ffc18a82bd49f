"""Squeezes trial layouts with convex hulls for outlines, at a tenth of the cost.

Two hulls are apart if some line runs between them, so a pair needs one number, that line's
direction, and no list of points. Arrays here run by line, then symbol, then trial.
"""

import math

import numpy as np

from deckgen.packing import tuning
from deckgen.packing.arena import Arena
from deckgen.packing.geometry import Array
from deckgen.packing.tables import DIRECTIONS, cell_at
from deckgen.packing.trials import Forces, Trials, advance
from deckgen.packing.tuning import Squeeze

WALLS = 2  # lines for each symbol that stand for the card's edge and any obstacle
SAME_WALL = math.cos(math.radians(11))


def sketch(arena: Arena, trials: Trials, plan: Squeeze) -> Array:
    """Move the trials in place, and return the strain that is left in each."""
    trials.store_by_symbol()
    lines = _Lines(arena, trials)
    speeds = np.zeros((5, *trials.x.T.shape), np.float32).transpose(0, 2, 1)
    for step, pressure in enumerate(plan.pressures):
        radii = trials.radii(arena.search_floor)
        if step % plan.relist_every == 0:
            lines.find_walls(radii.T)
        for _ in range(0 if step else tuning.LINE_WARM_UP):
            lines.measure(radii.T)
        depth, *levers = lines.measure(radii.T)
        contacts = (depth > 0).view(np.uint8).sum(axis=0, dtype=np.uint16)
        x, y, torque, outward = ((lever * depth).sum(axis=0).T for lever in levers)
        forces = Forces(-x, -y, torque, -outward, contacts.T)
        advance(arena, trials, radii, forces, pressure, speeds, tuning.SKETCH_PACE)
    radii = trials.radii(arena.search_floor)
    strain = lines.measure(radii.T)[0] ** 2
    strain[:-WALLS] /= 2  # both symbols of a pair have counted it
    return np.asarray(strain.sum(axis=0).sum(axis=0))


class _Lines:
    """For each symbol, the way to a line between it and each of the others, and then its walls."""

    def __init__(self, arena: Arena, trials: Trials) -> None:
        self.arena, self.trials = arena, trials
        x, y, outline = trials.x.T, trials.y.T, trials.outline.T
        count = len(x)
        onward = np.arange(count - 1)[:, None]
        other = (np.arange(count) + onward + 1) % count
        self.twin = onward[::-1] * count + other  # the same line, as the other symbol has it
        self.way = np.zeros((count - 1 + WALLS, *x.shape), np.float32)
        self.way[:-WALLS] = np.arctan2(y[other] - y, x[other] - x)
        self.beyond = np.zeros_like(self.way)  # how far the other side comes to meet the symbol
        self.table = np.full(self.way.shape, outline * 2 * DIRECTIONS, np.int32)
        self.table[-WALLS:] += DIRECTIONS
        self.tips = arena.atlas.tips.take(outline, axis=2)

    def measure(self, radii: Array) -> tuple[Array, Array, Array, Array, Array]:
        """Each line's overlap, and how that grows with x, y, a turn back and the log of the size.

        The lines also turn a little towards the directions that part their pairs best.
        """
        x, y, angle = self.trials.x.T, self.trials.y.T, self.trials.angle.T
        turn = self.way - (angle - 8 * math.tau)  # positive, so that it rounds down
        turn *= DIRECTIONS / math.tau
        index = turn.astype(np.int32)
        index &= DIRECTIONS - 1
        index += self.table
        hull = self.arena.atlas.hulls.take(index)
        reach, rise = hull.real * radii, hull.imag * radii
        cos, sin = np.cos(self.way), np.sin(self.way)

        pairs = slice(-WALLS)
        slope = y * cos[pairs]
        slope -= x * sin[pairs]
        slope += rise[pairs]
        slope += self._twins(slope)
        slope *= tuning.LINE_TURN
        self.way[pairs] -= slope

        depth = x * cos
        depth += y * sin
        depth += reach
        np.add(self._twins(depth), self.arena.search_gap, out=self.beyond[pairs])
        depth += self.beyond
        depth.clip(0, np.inf, out=depth)
        return depth, cos, sin, rise, reach

    def _twins(self, values: Array) -> Array:
        return np.asarray(values.reshape(-1, values.shape[2]).take(self.twin, axis=0))

    def find_walls(self, radii: Array) -> None:
        """Lay them along whatever the symbol's tips come nearest to."""
        atlas, trials = self.arena.atlas, self.trials
        cells, cell_size = atlas.cells[-1], atlas.cell_size[-1]
        cos, sin = (wave(trials.angle.T) * radii / cell_size for wave in (np.cos, np.sin))
        x = self.tips[0] * cos - self.tips[1] * sin + trials.x.T / cell_size
        y = self.tips[0] * sin + self.tips[1] * cos + trials.y.T / cell_size
        middle = float(cells) / 2
        planes = atlas.planes.take(cell_at(x + middle, y + middle, cells, atlas.first_cell[-1]), 0)
        slope_x, slope_y = planes[..., 0].copy(), planes[..., 1].copy()
        distance = slope_x * x + slope_y * y + planes[..., 2]
        symbols = np.arange(radii.size).reshape(radii.shape)
        for wall in range(-WALLS, 0):
            tip = distance.argmin(axis=0) * radii.size + symbols
            in_x, in_y = slope_x.take(tip), slope_y.take(tip)
            self.way[wall] = way = np.arctan2(-in_y, -in_x)
            along = x.take(tip) * np.cos(way) + y.take(tip) * np.sin(way)
            self.beyond[wall] = self.arena.search_gap - (along + distance.take(tip)) * cell_size
            if wall < -1:
                distance += (slope_x * in_x + slope_y * in_y > SAME_WALL) * np.float32(cells)

"""Scores trial layouts: the best have much ink, little overlap and no empty patch."""

import numpy as np

from deckgen.packing import tuning
from deckgen.packing.arena import Arena
from deckgen.packing.contacts import Poses, cell_at
from deckgen.packing.geometry import Array
from deckgen.packing.trials import Trials


def score(arena: Arena, trials: Trials, strain: Array, pressure: float) -> Array:
    radii = trials.radii(arena.search_floor)
    ink = (arena.atlas.ink_area[trials.outline] * radii**2).sum(axis=1)
    # About the share of its ink that a layout will lose when the pressure is let off.
    overlap = strain / (pressure * radii.shape[1])
    scores: Array = np.log(ink) - overlap
    if arena.reserved.obstacle:
        covered = _from_symbols(arena, trials, arena.atlas.landmarks).min(axis=1) < 0
        scores -= tuning.COVERING_COST * covered
    elif radii.shape[1] <= tuning.FEW_SYMBOLS:
        scores -= tuning.LOPSIDED_COST * (trials.x.mean(axis=1) ** 2 + trials.y.mean(axis=1) ** 2)
    return scores


def emptiness(arena: Arena, trials: Trials) -> Array:
    """How far the barest parts of each card lie from any symbol."""
    bare = np.maximum(_from_symbols(arena, trials, arena.probes), 0)
    # The fourth power lets one large patch outweigh many small ones.
    distance: Array = np.sqrt(np.sqrt(np.square(np.square(bare)).mean(axis=1)))
    return distance


def _from_symbols(arena: Arena, trials: Trials, points: Array) -> Array:
    """How far each point lies from the nearest symbol of each trial; negative inside one."""
    atlas, outline = arena.atlas, trials.outline[..., None]
    poses = Poses.of(trials, trials.radii(arena.search_floor))
    x, y, cos, sin, radius = (part[:-1].reshape(outline.shape) for part in poses)
    cells, cell_size = atlas.cells[outline], atlas.cell_size[outline] * radius
    cos, sin, middle = cos / cell_size, sin / cell_size, cells.astype("f4") / 2
    dx, dy = points[0] - x, points[1] - y
    grid_x, grid_y = dx * cos + dy * sin, dy * cos - dx * sin
    cell = cell_at(grid_x + middle, grid_y + middle, cells, atlas.first_cell[outline])
    past_the_field = np.maximum(np.maximum(abs(grid_x), abs(grid_y)) - middle, 0) * cell_size
    apart: Array = (atlas.distances.take(cell) * radius + past_the_field).min(axis=1)
    return apart

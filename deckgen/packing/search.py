"""Searches for tight layouts: it sketches and breeds many, then refines the best."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from deckgen.packing import tuning
from deckgen.packing.arena import Arena
from deckgen.packing.geometry import Array
from deckgen.packing.hands import Hand
from deckgen.packing.sketch import sketch
from deckgen.packing.squeeze import squeeze
from deckgen.packing.tables import cell_at
from deckgen.packing.trials import Trials
from deckgen.packing.tuning import Effort, Squeeze, Stage
from deckgen.workers import Tick

Dice = Sequence[np.random.Generator]

SYMBOLS_AT_ONCE = 4000  # more would not stay in the cache


def search(
    arena: Arena, hands: Sequence[Hand], effort: Effort, dice: Dice, on_round: Tick
) -> Trials:
    """One layout for each hand, which may still break the gap by a hair."""
    # Sketches miss an obstacle between a symbol's tips, and soon try every order of a few symbols.
    if arena.space.obstacle or len(hands[0]) <= tuning.FEW_SYMBOLS:
        effort = effort.with_fewer_sketches()
    trials = _scatter(arena, hands, effort.starts, dice)
    trials = _breed(arena, trials, effort.rough, dice, on_round, by_hulls=True)
    trials = _breed(arena, trials, effort.fine, dice, on_round, by_hulls=False)
    best = trials.take(np.arange(0, len(trials.x), len(trials.x) // len(dice)))
    squeeze(arena, best, effort.polish)
    if effort.rounds:
        _centre_loose_symbols(arena, best, effort)
    squeeze(arena, best, effort.finish)
    return best


def _judge(arena: Arena, trials: Trials, plan: Squeeze, by_hulls: bool) -> Array:
    """Squeezes the trials in place, and scores them."""
    strain = sketch(arena, trials, plan) if by_hulls else squeeze(arena, trials, plan)
    radii = trials.radii(arena.search_floor)
    ink = (arena.atlas.ink_area[trials.outline] * radii**2).sum(axis=1)
    # About the share of its ink that a layout will lose when the pressure is let off.
    overlap = strain / (plan.last * radii.shape[1])
    scores: Array = np.log(ink) - overlap
    if arena.space.obstacle:
        covered = _from_symbols(arena, trials, arena.atlas.landmarks).min(axis=1) < 0
        scores -= tuning.COVERING_COST * covered
    elif radii.shape[1] <= tuning.FEW_SYMBOLS:
        scores -= tuning.LOPSIDED_COST * (trials.x.mean(axis=1) ** 2 + trials.y.mean(axis=1) ** 2)
    return scores if by_hulls else scores - tuning.VOID_COST * _emptiness(arena, trials)


def _emptiness(arena: Arena, trials: Trials) -> Array:
    """How far the barest parts of each card lie from any symbol."""
    bare = np.maximum(_from_symbols(arena, trials, arena.probes), 0)
    # The fourth power lets one large patch outweigh many small ones.
    distance: Array = np.sqrt(np.sqrt(np.square(np.square(bare)).mean(axis=1)))
    return distance


def _from_symbols(arena: Arena, trials: Trials, points: Array) -> Array:
    """How far each point lies from the nearest symbol of each trial; negative inside one."""
    atlas, outline = arena.atlas, trials.outline[..., None]
    poses = trials.poses(trials.radii(arena.search_floor))
    x, y, cos, sin, radius = (part[:-1].reshape(outline.shape) for part in poses)
    cells, cell_size = atlas.cells[outline], atlas.cell_size[outline] * radius
    cos, sin, middle = cos / cell_size, sin / cell_size, cells.astype("f4") / 2
    dx, dy = points[0] - x, points[1] - y
    grid_x, grid_y = dx * cos + dy * sin, dy * cos - dx * sin
    cell = cell_at(grid_x + middle, grid_y + middle, cells, atlas.first_cell[outline])
    past_the_field = np.maximum(np.maximum(abs(grid_x), abs(grid_y)) - middle, 0) * cell_size
    apart: Array = (atlas.distances.take(cell) * radius + past_the_field).min(axis=1)
    return apart


def _breed(
    arena: Arena, trials: Trials, stage: Stage, dice: Dice, on_round: Tick, by_hulls: bool
) -> Trials:
    """Each card's best layouts, best first, after rounds of shaking up those that lead."""
    cards: Array = np.arange(len(dice))[:, None]
    trials, scores = _in_parts(arena, trials, stage.settle, by_hulls)
    scores = scores.reshape(len(dice), -1)
    pool, scores = _survivors(trials, _rows_of(scores), scores, stage.keep)
    # Never one: numpy would add up a lone trial's values in another order.
    brood = max(2, round(stage.brood * min(1, tuning.CROWD / trials.x.shape[1])))
    for _ in range(stage.rounds):
        on_round()
        rows = _rows_of(scores)
        parents = pool.take(rows[:, np.arange(brood) % stage.parents % rows.shape[1]].ravel())
        young = _shake(parents, _roll(dice, brood, 4))
        young, young_scores = _in_parts(arena, young, stage.retry, by_hulls)
        rows = np.hstack([rows, rows.size + cards * brood + np.arange(brood)])
        scores = np.hstack([scores, young_scores.reshape(-1, brood)])
        pool, scores = _survivors(pool.joined(young), rows, scores, stage.keep)
    return pool


def _rows_of(scores: Array) -> Array:
    """Where each card's scored trials lie in their batch."""
    return np.arange(scores.size).reshape(scores.shape)


def _in_parts(arena: Arena, trials: Trials, plan: Squeeze, by_hulls: bool) -> tuple[Trials, Array]:
    """The trials squeezed, and their scores."""
    shares = math.ceil(trials.x.size / SYMBOLS_AT_ONCE)
    parts = [trials.take(rows) for rows in np.array_split(np.arange(len(trials.x)), shares)]
    scores = [_judge(arena, part, plan, by_hulls) for part in parts]
    return parts[0].joined(*parts[1:]), np.concatenate(scores)


def _survivors(trials: Trials, rows: Array, scores: Array, keep: int) -> tuple[Trials, Array]:
    """The best of each card's `rows`. Copies of a better one come last, or they would take over."""
    order = np.argsort(-scores, axis=1, kind="stable")[:, : 2 * keep]
    rows, scores = (np.take_along_axis(part, order, axis=1) for part in (rows, scores))
    apart = np.zeros((*rows.shape, rows.shape[1]), np.float32)
    for place in np.hstack([trials.x, trials.y]).T[:, rows]:
        np.maximum(apart, abs(place[:, :, None] - place[:, None]), out=apart)
    scores = scores - np.tril(apart < tuning.ALIKE, -1).any(axis=2)
    order = np.argsort(-scores, axis=1, kind="stable")[:, :keep]
    rows, scores = (np.take_along_axis(part, order, axis=1) for part in (rows, scores))
    return trials.take(rows.ravel()), scores


def _centre_loose_symbols(arena: Arena, trials: Trials, effort: Effort) -> None:
    """Let symbols grow past their bounds to find the middle of their spaces, then shrink back."""
    grown = replace(trials, least=trials.size, most=trials.size + 0.5)
    grown.weight = np.ones_like(grown.weight)
    squeeze(arena, grown, effort.spread)
    trials.x, trials.y, trials.angle = grown.x, grown.y, grown.angle


def _roll(dice: Dice, copies: int, *shape: int) -> Array:
    """Uniform numbers, a row for each trial, each card's from its own generator."""
    return np.concatenate([die.random((copies, *shape), np.float32) for die in dice])


def _scatter(arena: Arena, hands: Sequence[Hand], copies: int, dice: Dice) -> Trials:
    """Small symbols, well apart: ones that start overlapping would lock together."""
    outlines = np.array([[arena.atlas.index[each.outline] for each in hand] for hand in hands])
    dealt = [[(s.rank, s.extreme, s.first_angle, s.last_angle) for s in hand] for hand in hands]
    ranks, extremes, *angles = np.moveaxis(np.array(dealt), 2, 0).copy()
    areas = arena.atlas.area[outlines]
    inks = np.maximum(arena.atlas.ink_area[outlines], areas / 4)
    largest_mm = tuning.LARGEST_WORD * arena.usual_radius * arena.unit_mm
    legible = tuning.EASY_LETTERS_MM / (arena.atlas.letter_height[outlines] * largest_mm)
    least, most = _size_bounds(ranks, extremes, areas, inks, legible, arena.options.size_ratio)
    size = (least + most) / 2
    taken = areas * np.exp(2 * size)
    scale = np.log(tuning.START_DENSITY * math.pi / taken.mean(axis=1, keepdims=True)) / 2
    scale += math.log(arena.usual_radius)
    if arena.space.obstacle:  # a symbol that starts across it stays there
        scale = np.minimum(scale, math.log(arena.roomiest))
    weight = inks * np.exp(2 * size)
    weight /= weight.mean(axis=1, keepdims=True)
    blank = np.zeros(size.shape)
    parts = (blank, blank, blank, *angles, scale, size, least, most, weight, blank)
    trials = Trials(outlines, *(part.astype(np.float32) for part in parts))
    trials = trials.take(np.arange(len(hands)).repeat(copies))
    trials.swell += tuning.START_SWELL

    count = outlines.shape[1]
    trials.angle = trials.angles_at(_roll(dice, copies, count))
    _spread_out(arena, trials, _roll(dice, copies, count, 6))
    return trials


def _size_bounds(
    ranks: Array, extremes: Array, areas: Array, inks: Array, legible: Array, size_ratio: float
) -> tuple[Array, Array]:
    """The least and most log size of each symbol, from minus the log of the ratio up to 0.

    A thin symbol is drawn longer than a round one of its rank, and an airy one smaller than a
    solid one, but each is still large on one card and small on another.

    `legible` is the share of the largest size under which its letters would be small. That comes
    first, so a long phrase is large on every card, and the longest is as large as any symbol.
    """
    spread = math.log(size_ratio)
    thinness = -np.log(areas / tuning.THIN_AREA)
    boost = tuning.THIN_BOOST * thinness + tuning.VERY_THIN_BOOST * np.maximum(thinness, 0)
    boost += tuning.AIRY_CUT * np.log(inks / areas)
    small = np.clip((1 - tuning.RANGE) / 2 + boost, 0.1, 0.95 - tuning.RANGE)
    highest = np.where(extremes < 0, small, 1)
    lowest = np.where(extremes > 0, small + tuning.RANGE, 0)

    wish = _stretched(ranks * max(spread, math.log(2)) + boost)
    wish = _stretched(np.clip(wish, lowest, highest))
    # Mixed shapes fit better with more give. Like ones would only drift towards one size.
    inner_drift = max(tuning.DRIFT, 1 / wish.shape[1]) + thinness.std(axis=1, keepdims=True)
    give = np.where((wish == 0) | (wish == 1), tuning.END_DRIFT, inner_drift)
    least, most = (spread * (np.clip(wish + way * give, lowest, highest) - 1) for way in (-1, 1))
    legible = legible / np.maximum(legible.max(axis=1, keepdims=True), 1)
    floor = np.log(np.maximum(legible, 0.1))
    return np.maximum(least, floor), np.maximum(most, floor)


def _stretched(rows: Array) -> Array:
    """Each row scaled to run from 0 to 1."""
    rows = rows - rows.min(axis=1, keepdims=True)
    return np.asarray(rows / np.maximum(rows.max(axis=1, keepdims=True), 1e-9))


def _spread_out(arena: Arena, trials: Trials, rolls: Array) -> None:
    """Largest first, put each symbol on the roomiest of a few random spots."""
    picks = (rolls * arena.spots.shape[1]).astype(int)
    rows = np.arange(len(picks))
    trials.x[:] = 1e3
    for column in np.argsort(-trials.weight, axis=1, kind="stable").T:
        x, y = arena.spots[:, picks[rows, column]]
        apart = (x[..., None] - trials.x[:, None]) ** 2 + (y[..., None] - trials.y[:, None]) ** 2
        roomiest = apart.min(axis=2).argmax(axis=1)
        trials.x[rows, column], trials.y[rows, column] = x[rows, roomiest], y[rows, roomiest]


def _shake(trials: Trials, rolls: Array) -> Trials:
    """Make two symbols of each trial change places, and turn them afresh."""
    rows, count = np.arange(len(trials.x)), trials.x.shape[1]
    pick, partner, turn, partner_turn = rolls.T
    first = (pick * count).astype(int)
    second = (first + 1 + (partner * (count - 1)).astype(int)) % count
    for place in (trials.x, trials.y):
        place[rows, first], place[rows, second] = place[rows, second], place[rows, first]
    for column, roll in ((first, turn), (second, partner_turn)):
        trials.angle[rows, column] = trials.angles_at(roll[:, None])[rows, column]
        trials.swell[rows, column] = tuning.MOVED_SWELL
    return trials

"""Cards become tight layouts: several starts, then rounds of shaking up the best of them."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from deckgen.packing import tuning
from deckgen.packing.arena import Arena
from deckgen.packing.geometry import Array
from deckgen.packing.score import score
from deckgen.packing.sizes import Ranks, size_bounds
from deckgen.packing.squeeze import squeeze
from deckgen.packing.trials import Trials
from deckgen.packing.tuning import Effort, Squeeze

Dice = Sequence[np.random.Generator]


def search(
    arena: Arena,
    outlines: Array,
    ranks: Ranks,
    effort: Effort,
    dice: Dice,
    on_round: Callable[[], None],
) -> Trials:
    """One layout for each row of `outlines`, which may still break the gap by a hair."""
    trials = _scatter(arena, outlines, ranks, effort.starts, dice)
    best, scores = _contest(arena, trials, tuning.START, effort.starts)
    latest = best
    for done in range(effort.rounds):
        on_round()
        trials = _shake(latest, effort.variants, dice)
        latest, latest_scores = _contest(arena, trials, effort.retry, effort.variants)
        better = np.flatnonzero(latest_scores > scores)
        best.put(better, latest.take(better))
        scores[better] = latest_scores[better]
        # Going on from a slightly worse layout is the way out of a dead end.
        lost = np.flatnonzero(latest_scores < scores - effort.wander * (1 - done / effort.rounds))
        latest.put(lost, best.take(lost))
    for plan in effort.polish:
        squeeze(arena, best, plan)
    if effort.rounds:
        _centre_loose_symbols(arena, best, effort)
    return best


def _centre_loose_symbols(arena: Arena, trials: Trials, effort: Effort) -> None:
    """Let symbols grow past their bounds to find the middle of their spaces, then shrink back."""
    grown = replace(trials, least=trials.size, most=trials.size + 0.5)
    grown.weight = np.ones_like(grown.weight)
    squeeze(arena, grown, effort.spread)
    trials.x, trials.y, trials.angle = grown.x, grown.y, grown.angle


def _roll(dice: Dice, copies: int, *shape: int) -> Array:
    """Uniform numbers, a row for each trial, each card's from its own generator."""
    return np.concatenate([die.random((copies, *shape), np.float32) for die in dice])


def _contest(arena: Arena, trials: Trials, plan: Squeeze, copies: int) -> tuple[Trials, Array]:
    """Squeeze every trial, and keep each card's best with its score."""
    squeeze(arena, trials, plan)
    scores = score(arena, trials, plan.last)
    rows = scores.reshape(-1, copies).argmax(axis=1) + np.arange(0, len(scores), copies)
    return trials.take(rows), scores[rows]


def _any_angle(max_angle: Array, rolls: Array) -> Array:
    angle: Array = (2 * rolls - 1) * np.minimum(max_angle, math.pi)
    return angle


def _scatter(arena: Arena, outlines: Array, ranks: Ranks, copies: int, dice: Dice) -> Trials:
    """Small symbols, well apart: ones that start overlapping would lock together."""
    areas = arena.atlas.area[outlines]
    inks = np.maximum(arena.atlas.ink_area[outlines], areas / 4)
    least, most = size_bounds(ranks, areas, inks, arena.options.size_ratio)
    size = (least + most) / 2
    taken = areas * np.exp(2 * size)
    scale = np.log(tuning.START_DENSITY * math.pi / taken.mean(axis=1, keepdims=True)) / 2
    scale += math.log(arena.usual_radius)
    weight = inks * np.exp(2 * size)
    weight /= weight.mean(axis=1, keepdims=True)
    blank = np.zeros(size.shape)
    parts = (
        blank,
        blank,
        blank,
        blank,
        scale,
        size,
        least,
        most,
        weight,
        blank + tuning.START_SWELL,
    )
    trials = Trials(outlines, *(part.astype(np.float32) for part in parts)).repeat(copies)

    count = outlines.shape[1]
    # Limits differ a little, or every symbol that leans on the limit would have the same tilt.
    limit = math.radians(arena.options.max_angle) if arena.options.max_angle < 180 else math.inf
    trials.max_angle = limit * (0.999 - 0.3 * _roll(dice, copies, count))
    trials.angle = _any_angle(trials.max_angle, _roll(dice, copies, count))
    _spread_out(arena, trials, _roll(dice, copies, count, 6))
    return trials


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


def _shake(best: Trials, copies: int, dice: Dice) -> Trials:
    """Copies of each layout, with a symbol turned afresh or two changing places."""
    trials = best.repeat(copies)
    count = trials.x.shape[1]
    rows = np.arange(len(trials.x))
    kind, pick, partner, turn, partner_turn = _roll(dice, copies, 5).T
    first = (pick * count).astype(int)
    second = (first + 1 + (partner * (count - 1)).astype(int)) % count
    second = np.where(kind < tuning.SWAP_SHARE, second, first)
    for place in (trials.x, trials.y):
        place[rows, first], place[rows, second] = place[rows, second], place[rows, first]
    for column, roll in ((first, turn), (second, partner_turn)):
        trials.angle[rows, column] = _any_angle(trials.max_angle[rows, column], roll)
        trials.swell[rows, column] = tuning.MOVED_SWELL
    return trials

"""Cards become tight layouts: many starts, then rounds of shaking up the best and squeezing again."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from deckgen.packing.arena import Arena
from deckgen.packing.geometry import Array
from deckgen.packing.sizes import size_bounds
from deckgen.packing.squeeze import Squeeze, squeeze
from deckgen.packing.trials import Trials

Dice = Sequence[np.random.Generator]


@dataclass(frozen=True)
class Effort:
    starts: int
    rounds: int
    variants: int
    polish_steps: int


EFFORTS = {
    "draft": Effort(starts=2, rounds=0, variants=0, polish_steps=50),
    "normal": Effort(starts=6, rounds=6, variants=4, polish_steps=120),
    "best": Effort(starts=32, rounds=70, variants=6, polish_steps=400),
}
START = Squeeze(steps=48, first=0.4, last=0.1)
RETRY = Squeeze(steps=36, first=0.2, last=0.1)
POLISH = 0.15
MOVED_SWELL = 0.5
SWAP_SHARE = 0.5


def search(
    arena: Arena,
    outlines: Array,
    ranks: Array,
    size_ratio: float,
    effort: Effort,
    dice: Dice,
    on_round: Callable[[], None],
) -> Trials:
    """One layout for each row of `outlines`, which may still break the gap by a hair."""
    trials = _scatter(arena, outlines, ranks, size_ratio, effort.starts, dice)
    best, scores = _winners(trials, squeeze(arena, trials, START), effort.starts)
    for _ in range(effort.rounds):
        on_round()
        trials = _shake(arena, best, effort.variants, dice)
        rivals, rival_scores = _winners(trials, squeeze(arena, trials, RETRY), effort.variants)
        better = np.flatnonzero(rival_scores > scores)
        best.put(better, rivals.take(better))
        scores[better] = rival_scores[better]
    squeeze(arena, best, Squeeze(effort.polish_steps, POLISH, 0.03))
    squeeze(arena, best, Squeeze(effort.polish_steps // 2, 0.08, 0.002, 10, 0.05, True))
    return best


def _roll(dice: Dice, copies: int, *shape: int) -> Array:
    """Uniform numbers, a row for each trial, each card's from its own generator."""
    return np.concatenate([die.random((copies, *shape), np.float32) for die in dice])


def _winners(trials: Trials, scores: Array, copies: int) -> tuple[Trials, Array]:
    rows = scores.reshape(-1, copies).argmax(axis=1) + np.arange(0, len(scores), copies)
    return trials.take(rows), scores[rows]


def _any_angle(arena: Arena, rolls: Array) -> Array:
    return (2 * rolls - 1) * min(arena.max_angle, math.pi)


def _scatter(
    arena: Arena, outlines: Array, ranks: Array, size_ratio: float, copies: int, dice: Dice
) -> Trials:
    """Small symbols, well apart: ones that start overlapping would lock together."""
    areas = arena.atlas.area[outlines]
    least, most = size_bounds(ranks, areas, size_ratio)
    size = (least + most) / 2
    taken = areas * np.exp(2 * size)
    scale = np.log(0.6 * math.pi / taken.mean(axis=1, keepdims=True)) / 2
    weight = taken / taken.mean(axis=1, keepdims=True)
    blank = np.zeros(size.shape)
    parts = (blank, blank, blank, scale, size, least, most, weight, blank + 0.4)
    trials = Trials(outlines, *(part.astype(np.float32) for part in parts)).repeat(copies)

    count = outlines.shape[1]
    trials.angle = _any_angle(arena, _roll(dice, copies, count))
    picks = (_roll(dice, copies, count, 6) * arena.spots.shape[1]).astype(int)
    rows = np.arange(len(picks))
    trials.x[:] = 1e3
    for column in np.argsort(-trials.weight, axis=1, kind="stable").T:
        x, y = arena.spots[:, picks[rows, column]]
        apart = (x[..., None] - trials.x[:, None]) ** 2 + (y[..., None] - trials.y[:, None]) ** 2
        roomiest = apart.min(axis=2).argmax(axis=1)
        trials.x[rows, column], trials.y[rows, column] = x[rows, roomiest], y[rows, roomiest]
    return trials


def _shake(arena: Arena, best: Trials, copies: int, dice: Dice) -> Trials:
    """Copies of each layout, with a symbol turned afresh or two changing places."""
    trials = best.repeat(copies)
    count = trials.x.shape[1]
    rows = np.arange(len(trials.x))
    kind, pick, partner, turn, partner_turn = _roll(dice, copies, 5).T
    first = (pick * count).astype(int)
    second = (first + 1 + (partner * (count - 1)).astype(int)) % count
    second = np.where(kind < SWAP_SHARE, second, first)
    for place in (trials.x, trials.y):
        place[rows, first], place[rows, second] = place[rows, second], place[rows, first]
    for column, roll in ((first, turn), (second, partner_turn)):
        trials.angle[rows, column] = _any_angle(arena, roll)
        trials.swell[rows, column] = MOVED_SWELL
    return trials

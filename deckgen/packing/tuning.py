"""Holds the values that steer the search. None of them can break a guarantee.

Lengths are in the arena's unit, about the radius of a symbol.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np


@dataclass(frozen=True)
class Squeeze:
    """The pressure goes from `first` to `last`; symbols overlap by about a fifth of it."""

    steps: int
    first: float
    last: float
    relist_every: int = 8
    skin: float = 0.12  # points this much beyond the gap are listed too
    every_corner: bool = False
    holds_scale: bool = False

    @property
    def pressures(self) -> list[float]:
        return list(map(float, np.geomspace(self.first, self.last, self.steps)))


START = Squeeze(steps=24, first=0.4, last=0.12)
RETRY = Squeeze(steps=24, first=0.35, last=0.12)
REFINE = Squeeze(steps=20, first=0.15, last=0.1)
LONG_REFINE = Squeeze(steps=100, first=0.15, last=0.04)


@dataclass(frozen=True)
class Stage:
    """Layouts `settle`, and each card will `keep` its best.

    In each round the leading `parents` have a `brood` of shaken copies, which get a `retry`.
    Scores compare fairly only if both squeezes end at the same pressure.
    """

    settle: Squeeze
    keep: int
    rounds: int = 0
    parents: int = 1
    brood: int = 0
    retry: Squeeze = RETRY


@dataclass(frozen=True)
class Effort:
    starts: int
    rough: Stage  # with convex hulls
    fine: Stage  # with true outlines
    polish_steps: int

    @property
    def rounds(self) -> int:
        return self.rough.rounds + self.fine.rounds

    @property
    def trials(self) -> int:
        """Of each card, with ten sketches counted as one."""
        sketches = self.starts + self.rough.rounds * self.rough.brood
        return sketches // 10 + self.rough.keep + self.fine.rounds * self.fine.brood

    @property
    def polish(self) -> Squeeze:
        return Squeeze(self.polish_steps, 0.12, 0.03)

    @property
    def spread(self) -> Squeeze:
        return Squeeze(min(self.polish_steps // 2, 80), 0.03, 0.01, holds_scale=True)

    @property
    def finish(self) -> Squeeze:
        return Squeeze(self.polish_steps * 3 // 4, 0.08, 0.002, 12, 0.035, every_corner=True)

    def with_fewer_sketches(self) -> Effort:
        """Half of the rough rounds become fine ones."""
        moved = self.rough.rounds // 2
        rough = replace(self.rough, rounds=self.rough.rounds - moved, keep=self.rough.keep * 2)
        return replace(self, rough=rough, fine=replace(self.fine, rounds=self.fine.rounds + moved))


EFFORTS = {
    "draft": Effort(6, Stage(START, keep=1), Stage(REFINE, keep=1), polish_steps=16),
    "normal": Effort(
        starts=18,
        rough=Stage(START, keep=4, rounds=9, parents=3, brood=8),
        fine=Stage(REFINE, keep=1, brood=3, retry=Squeeze(44, 0.3, 0.1)),
        polish_steps=48,
    ),
    "best": Effort(
        starts=120,
        rough=Stage(START, keep=56, rounds=60, parents=16, brood=48),
        fine=Stage(LONG_REFINE, keep=4, parents=4, brood=6, retry=Squeeze(60, 0.3, 0.04)),
        polish_steps=320,
    ),
}
SECOND_TRY = Effort(
    12, Stage(START, keep=4, rounds=2, brood=6), Stage(REFINE, keep=1, brood=3), 100
)


@dataclass(frozen=True)
class Pace:
    """One step of a squeeze. Hulls cannot tangle as outlines do, so a sketch moves faster."""

    momentum: float
    slide: float
    turn: float
    resize: float
    rescale: float
    top_speed: float
    top_growth: float
    swell: float


PACE = Pace(0.82, 0.9, 3.3, 0.45, 0.36, top_speed=0.1, top_growth=0.012, swell=0.06)
SKETCH_PACE = Pace(0.8, 1.3, 3.0, 0.5, 0.32, top_speed=0.15, top_growth=0.03, swell=0.1)
LINE_TURN = 0.14  # how fast a line between two hulls seeks its best direction
LINE_WARM_UP = 2  # steps that the lines take before anything else moves

# Starting and shaking up.
START_DENSITY = 0.6
START_SWELL = 0.6
MOVED_SWELL = 0.7
ALIKE = 0.45  # two layouts are one if no symbol is further than this from its place in the other
CROWD = 8  # with more symbols on a card a sketch costs more for each, so broods are smaller
AIRY_HAND = 0.65, 0.78  # the mean share of a card's outlines that is ink; most emoji have 0.87
AIRY_SEARCHES = 4  # of such a card, against one of any other

# Choosing between layouts, against the log of their ink.
POINT_STRAIN = 1.6  # of an outline's point, against a line between hulls
VOID_COST = 0.4
COVERING_COST = 10  # for lying over card art or a pinned symbol, which no squeeze undoes
LOPSIDED_COST, FEW_SYMBOLS = 1.0, 5  # so few can all end up on one side, and still be large

# Sizes. All but the boosts are shares of the log of the size ratio.
THIN_BOOST = 0.15  # a symbol's diameter goes as its share of its circle, to minus this power
VERY_THIN_BOOST = 0.45  # added for long words and the like
THIN_AREA = 1.3  # of a circle of π: where that begins
AIRY_CUT = 0.2  # and as the share of its outline that is ink, to this power
RANGE = 0.62  # the least between a symbol's largest showing and its smallest
DRIFT = 0.4  # how far a size may give to fit its place, if a card's shapes are all alike
END_DRIFT = 0.07  # the same for the largest and the smallest, which hold the ratio

# Room for long entries.
EASY_LETTERS_MM = 3.5  # capitals this high are read across a table
LARGEST_WORD = 1.3  # about the radius of a card's largest symbol, if it is writing

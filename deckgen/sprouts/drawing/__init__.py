"""Holds the geometry of a Sprouts picture: spots and curves in millimetres, with y down.

`starts`, `games`, `scores` and `surfaces` make a `Diagram`, `rendering` prints it, and `reading`
says which position it shows. The other modules are their steps.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from deckgen.scene import Point
from deckgen.sprouts.game import Variant


class DrawingError(Exception):
    """A picture breaks the rules, or no sound picture of a game was found."""


@dataclass(frozen=True)
class Curve:
    """`points` run from spot `start` to spot `end`, and one of them is the new `spot`.

    A plain line of a pre-connected start has no new spot. On a glued board, a curve that leaves
    by one edge `comes_back` at the point with that index.
    """

    start: int
    end: int
    points: tuple[Point, ...]
    spot: int | None = None
    comes_back: int | None = None

    @property
    def pieces(self) -> tuple[tuple[Point, ...], ...]:
        """The runs of points that are drawn without lifting the pencil."""
        if self.comes_back is None:
            return (self.points,)
        return self.points[: self.comes_back], self.points[self.comes_back :]


@dataclass(frozen=True)
class Diagram:
    """Spots are numbered as in a `Position`. Plain lines come first, then the moves in order.

    In Brussels, `arms[spot]` are the tips of a cross's four arms or of a crossbar's two. A curve
    uses an arm by having its tip as the point next to the cross.

    `numbered` spots are printed as 1, 2, 3 and not as A, B, C.
    """

    width: float
    height: float
    spots: tuple[Point, ...]
    curves: tuple[Curve, ...] = ()
    arms: tuple[tuple[Point, ...], ...] = ()
    numbered: bool = False

    @property
    def variant(self) -> Variant:
        return "brussels" if self.arms else "sprouts"

    @property
    def moves(self) -> int:
        """How many moves the picture shows."""
        return sum(curve.spot is not None for curve in self.curves)

    @property
    def lives(self) -> tuple[int, ...]:
        """How many more line ends each spot takes."""
        lives = [len(tips) for tips in self.arms] or [3] * len(self.spots)
        for curve in self.curves:
            lives[curve.start] -= 1
            lives[curve.end] -= 1
            if curve.spot is not None and not self.arms:
                lives[curve.spot] -= 2
        return tuple(lives)

    def allows_move(self, corners: Sequence[int]) -> bool:
        """Whether a line can be drawn between some of these corners, each named by its spot."""
        lives = self.lives
        return (len(corners) if self.arms else sum(lives[spot] for spot in set(corners))) >= 2

    def after(self, moves: int) -> Diagram:
        """The picture after this many moves, with everything where it is in this one."""
        if not 0 <= moves <= self.moves:
            raise ValueError(f"the picture shows moves 0 to {self.moves}, not {moves}")
        hidden = self.moves - moves
        spots, curves = len(self.spots) - hidden, len(self.curves) - hidden
        return replace(
            self, spots=self.spots[:spots], curves=self.curves[:curves], arms=self.arms[:spots]
        )

    def mapped(self, place: Callable[[float, float], Point]) -> Diagram:
        """Every point moved by `place`, on the same board."""

        def moved(points: tuple[Point, ...]) -> tuple[Point, ...]:
            return tuple(place(x, y) for x, y in points)

        curves = tuple(replace(curve, points=moved(curve.points)) for curve in self.curves)
        arms = tuple(map(moved, self.arms))
        return replace(self, spots=moved(self.spots), curves=curves, arms=arms)

    def fitted(self, width: float, height: float) -> Diagram:
        """The board scaled evenly to fit a new one, and centred on it."""
        scale = min(width / self.width, height / self.height)
        left, top = (width - scale * self.width) / 2, (height - scale * self.height) / 2
        moved = self.mapped(lambda x, y: (left + scale * x, top + scale * y))
        return replace(moved, width=width, height=height)

    def scaled(self, scale: float) -> Diagram:
        return self.fitted(self.width * scale, self.height * scale)

"""Describes a move by its place in one position."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from deckgen.sprouts.game.surfaces import FLAT, Shape

MoveKind = Literal["join", "split", "handle", "crosscap"]


class Corner(NamedTuple):
    """The entry `region.boundaries[boundary][place]`: a corner of a spot, or a free arm."""

    boundary: int
    place: int


@dataclass(frozen=True)
class Move:
    """A curve from `start` to `end` (never before `start`) in `position.regions[region]`.

    `join`: the corners are on two boundaries, which become one.
    `split`: they are on one boundary and the region falls in two. Travelling from `start` to
        `end`, the part on the right as the page is seen has the stretch of walk that runs forward
        from `start` to `end`, and the other boundaries numbered in `right`. The part on the left
        has the rest. A loop (`start == end`) has all of its own boundary on its left.
    `handle`: the curve goes round a handle, so one boundary becomes two in the same region.
    `crosscap`: the curve goes through a cross-cap, and the boundary stays one.

    `shapes` are those of the regions that result: (right, left) for a split, otherwise one.
    `flipped` numbers the boundaries whose walk is reversed, which takes a cross-cap to do.
    """

    region: int
    start: Corner
    end: Corner
    kind: MoveKind
    right: tuple[int, ...] = ()
    shapes: tuple[Shape, ...] = (FLAT,)
    flipped: tuple[int, ...] = ()

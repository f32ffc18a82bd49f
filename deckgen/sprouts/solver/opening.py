"""Describes a first move from lone spots or crosses in a way that needs no labels."""

from dataclasses import dataclass
from typing import Literal

from deckgen.sprouts.game import FLAT, Move, Position

OpeningKind = Literal["join", "loop", "handle", "crosscap", "band"]


@dataclass(frozen=True)
class Opening:
    """`join`: a line between two spots. The others run from a spot back to itself:

    `loop`: inside the board, round `enclosed` other spots;
    `handle`: once through a pair of edges that are glued the same way round;
    `crosscap`: once through a pair of edges that are glued reversed;
    `band`: twice through the Klein bottle's reversed edges, so that it cuts out a Möbius band
        with `enclosed` other spots in it.

    In Brussels, `arms` of the cross's own two other arms go with the enclosed crosses. Where
    nothing is enclosed, it is 1 for a line between opposite arms and 0 for neighbouring ones.
    """

    kind: OpeningKind
    enclosed: int = 0
    arms: int = 0


def opening_of(start: Position, move: Move) -> Opening:
    if move.kind == "join":
        return Opening("join")
    right_arms = left_arms = 0
    if start.variant == "brussels":
        right_arms = move.end.place - move.start.place - 1
        left_arms = 2 - right_arms
    if move.kind != "split":
        return Opening(move.kind, arms=min(right_arms, left_arms))
    sides = [(len(move.right), right_arms), (start.spots - 1 - len(move.right), left_arms)]
    flat = [side for side, shape in zip(sides, move.shapes, strict=True) if shape == FLAT]
    return Opening("loop", *min(flat)) if flat else Opening("band", *min(sides))

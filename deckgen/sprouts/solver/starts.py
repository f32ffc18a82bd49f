"""Knows the plain starts: who wins them as far as others have published, and their first moves."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from deckgen.sprouts.game import Move, Position
from deckgen.sprouts.game.region import FLAT

# The mod 6 pattern is a conjecture: it is used only as far as it has been checked.
_NORMAL_CHECKED = frozenset({*range(1, 45), 47, 53})
_MISERE_KNOWN_TO = 20
_MISERE_FIRST_WINS = frozenset({1, 5, 6, 10, 11, 12, 16, 17, 18})


class Published(NamedTuple):
    first_wins: bool
    source: str


def published(spots: int, misere: bool) -> Published | None:
    if misere:
        known = spots <= _MISERE_KNOWN_TO
        return Published(spots in _MISERE_FIRST_WINS, "OEIS A164950") if known else None
    if spots not in _NORMAL_CHECKED:
        return None
    source = "Applegate, Jacobson and Sleator, 1991" if spots <= 11 else "Lemoine and Viennot, 2011"
    return Published(spots % 6 in (3, 4, 5), source)


@dataclass(frozen=True)
class Opening:
    """A first move, told without labels.

    `join`: a line between two spots. The others run from a spot back to itself:
    `loop`: inside the board, round `enclosed` other spots;
    `handle`: once through a pair of edges that are glued the same way round;
    `crosscap`: once through a pair of edges that are glued reversed;
    `band`: twice through the Klein bottle's reversed edges, so that it cuts out a Möbius band
        with `enclosed` other spots in it.

    In Brussels, `arms` of the cross's own two other arms go with the enclosed crosses. Where
    nothing is enclosed, it is 1 for a line between opposite arms and 0 for neighbouring ones.
    """

    kind: Literal["join", "loop", "handle", "crosscap", "band"]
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

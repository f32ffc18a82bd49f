"""A printed start becomes its answer: who wins, by which first move, and how long games last."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from deckgen.handouts.sprouts.starts import position_on
from deckgen.sprouts.drawing import Diagram, DrawingError, draw_game, read_position
from deckgen.sprouts.game import SURFACES, Move, Position, Region, spot_name
from deckgen.sprouts.solver import QUICK, Answer, Lengths, Solver

_CORNER = (0.1, 0.1)
# Plain starts are few and their answers are kept, so those within reach get more steps.
_PATIENT = 4 * QUICK
_MOST_SOLVED = 11


@dataclass(frozen=True)
class Verdict:
    """`played` is the start with a winning first move drawn, where one stays inside the board."""

    start: Diagram
    position: Position
    answer: Answer
    lengths: Lengths
    played: Diagram | None = None

    @property
    def winning_ends(self) -> tuple[int, int] | None:
        if self.played:
            return self.played.curves[-1].start, self.played.curves[-1].end
        return self.position.ends(self.answer.move) if self.answer.move else None

    def record(self) -> dict[str, Any]:
        ends = self.winning_ends
        return {
            "winner": self.answer.winner,
            "method": self.answer.method,
            "source": self.answer.source,
            "winning_move": {"ends": sorted(map(spot_name, ends))} if ends else None,
            "shortest": self.lengths.shortest,
            "longest": self.lengths.longest,
        }


def judge(start: Diagram, surface: str, misere: bool) -> Verdict:
    position = position_on(start, surface)
    verdict = Verdict(start, position, *_solved(position, misere))
    with suppress(DrawingError):  # the words stand without a picture
        if verdict.answer.move and surface == "plane":
            return replace(verdict, played=draw_game(start, [verdict.answer.move], fixed=True))
        if verdict.answer.move and start.curves:
            return replace(verdict, played=_won_inside_the_board(start, surface, misere))
    return verdict


@functools.lru_cache(maxsize=256)
def _solved(position: Position, misere: bool) -> tuple[Answer, Lengths]:
    """With a solver of its own, so that no answer depends on what was asked before."""
    is_plain = all(map(position.is_lone, range(position.spots)))
    solver = Solver(_PATIENT if is_plain and position.spots <= _MOST_SOLVED else QUICK)
    return solver.solve(position, misere), solver.lengths(position)


def _won_inside_the_board(start: Diagram, surface: str, misere: bool) -> Diagram | None:
    """A plane position forgets which region is outside, so a marker spot stands in the corner."""
    solver, marker = Solver(), len(start.spots)
    marked = replace(start, spots=(*start.spots, _CORNER))
    position = read_position(marked)
    for move in _moves_without(position, marker):
        if solver.steps > 2 * solver.budget:
            break
        if solver.winner(_glued(position.play(move), marker, surface), misere) != "second":
            continue
        drawn = draw_game(marked, [move], fixed=True)
        played = replace(
            start,
            spots=(*start.spots, drawn.spots[-1]),
            curves=(*start.curves, replace(drawn.curves[-1], spot=marker)),
        )
        if solver.winner(position_on(played, surface), misere) == "second":
            return played
    return None


def _moves_without(position: Position, marker: int) -> Iterator[Move]:
    """Joins come first: they are the easiest to follow."""
    moves = (move for move in position.moves() if marker not in position.ends(move))
    return iter(sorted(moves, key=lambda move: (move.kind != "join", len(move.right))))


def _glued(position: Position, marker: int, surface: str) -> Position:
    """The marker dies, and its region takes the surface's shape."""
    regions = [
        Region(region.boundaries, SURFACES[surface]) if marker in region.spots else region
        for region in position.regions
    ]
    lives = [0 if spot == marker else left for spot, left in enumerate(position.lives)]
    return Position(lives, regions, surface)

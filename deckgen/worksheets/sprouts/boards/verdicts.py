"""Solves a printed start: who wins, by which first move, and how long games last."""

import functools
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from deckgen.sprouts.drawing import Diagram, DrawingError
from deckgen.sprouts.drawing.games import draw_game
from deckgen.sprouts.drawing.reading import read_position
from deckgen.sprouts.drawing.surfaces import draw_on_surface
from deckgen.sprouts.game import Move, Position, spot_name
from deckgen.sprouts.game.region import FLAT
from deckgen.sprouts.game.score import Score
from deckgen.sprouts.solver import PATIENT, QUICK, Solver
from deckgen.sprouts.solver.choices import Study, with_replies
from deckgen.sprouts.solver.starts import opening_of
from deckgen.worksheets.sprouts.given_moves import studied

_MOST_OTHERS = 4
# Plain starts are few and their answers are kept, so those within reach get more steps.
_MOST_SOLVED = 11


@dataclass(frozen=True, kw_only=True)
class Verdict(Study):
    """`played` is the start with a winning first move drawn, where one could be drawn.

    A board that `moves` led to has their `score`, and all its `winners` if they could be found.
    """

    start: Diagram
    position: Position
    score: Score | None = None
    played: Diagram | None = None

    @property
    def is_settled(self) -> bool:
        """Whether every game has the same length, so that no choice of move matters."""
        return self.lengths.shortest is not None and self.lengths.shortest == self.lengths.longest

    @property
    def winning_ends(self) -> tuple[int, int] | None:
        return self.position.ends(self.answer.move) if self.answer.move else None

    def record(self) -> dict[str, Any]:
        ends = self.winning_ends
        return {
            "winner": self.answer.winner,
            "method": self.answer.method,
            "source": self.answer.source,
            "winning_move": {"ends": sorted(map(spot_name, ends))} if ends else None,
            **self.play_record(),
        }


def judge(start: Diagram, surface: str, misere: bool, score: Score | None = None) -> Verdict:
    position = read_position(start, surface)
    found = studied(position, misere, score.numbered) if score else _solved(position, misere)
    verdict = Verdict(**vars(found), start=start, position=position, score=score)
    for move in _moves_to_draw(position, misere, found.answer.move):
        with suppress(DrawingError):
            if surface == "plane":
                played = draw_game(start, [move], fixed=True)
            else:
                played = draw_on_surface(start, surface, move)
            opening = found.answer.opening and opening_of(position, move)
            answer = replace(found.answer, move=move, opening=opening)
            return replace(verdict, answer=answer, played=played)
    return verdict  # the words stand without a picture


@functools.lru_cache(maxsize=256)
def _solved(position: Position, misere: bool) -> Study:
    """With a solver of its own, so that no answer depends on what was asked before."""
    within_reach = position.is_plain_start and position.spots <= _MOST_SOLVED
    solver = Solver(PATIENT if within_reach else QUICK)
    found = Study(solver.solve(position, misere), solver.lengths(position))
    return with_replies(found, solver, position, misere)


def _moves_to_draw(position: Position, misere: bool, winner: Move | None) -> Iterator[Move]:
    """On a surface any winning move will do, if the solver's own cannot be drawn."""
    if winner:
        yield winner
        if position.surface != "plane":
            yield from _other_winners(position, misere)


@functools.lru_cache(maxsize=256)
def _other_winners(position: Position, misere: bool) -> tuple[Move, ...]:
    """As many as a second search finds. Joins come first: they are the easiest to follow."""
    solver = Solver()
    winners: list[Move] = []
    for move in sorted(position.each_move(lone_alike=True), key=lambda move: move.kind != "join"):
        if solver.steps > solver.budget or len(winners) == _MOST_OTHERS:
            break
        if move.kind == "split" and FLAT not in move.shapes:
            continue
        if solver.winner(position.play(move), misere) == "second":
            winners.append(move)
    return tuple(winners)

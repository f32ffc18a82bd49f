"""Lists a solved position's winning moves, or a reply to each different move."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from deckgen.sprouts.game import Move, Position
from deckgen.sprouts.game.meanings import Look, Meaning, look_of, write_move
from deckgen.sprouts.solver import Answer, Lengths, Solver
from deckgen.sprouts.solver.notation import lands_of

_Item = TypeVar("_Item")
#: Each first move on a surface, and its reply if one was found.
Cuts = tuple[tuple[Look, Look | None], ...]

# With more legal moves than these, those that leave the same game are listed once.
_MOST_TO_SIFT = 1000
_MOST_TO_ANSWER = 100


class Exchange(NamedTuple):
    """There is no `reply` if the move `ends_game`, or if the budget ran out."""

    move: Meaning
    reply: Meaning | None
    ends_game: bool

    def record(self) -> dict[str, str | None]:
        reply = str(self.reply.written) if self.reply else None
        return {"move": str(self.move.written), "reply": reply}


@dataclass(frozen=True)
class Listed(Generic[_Item]):
    """With `one_of_each_game`, moves that leave the same game as one listed are left out."""

    items: tuple[_Item, ...]
    one_of_each_game: bool


@dataclass(frozen=True)
class Study:
    """`winners` is None if the budget ran out. A lost position has `replies`, or `cuts`."""

    answer: Answer
    lengths: Lengths
    winners: Listed[Meaning] | None = None
    replies: Listed[Exchange] | None = None
    cuts: Cuts = ()

    def play_record(self) -> dict[str, object]:
        """For NAME.json: how long play lasts, and any replies."""
        replies = (
            {"replies": [each.record() for each in self.replies.items]} if self.replies else {}
        )
        return self.lengths._asdict() | replies


def study(solver: Solver, position: Position, misere: bool, numbered: bool = False) -> Study:
    """With every winning move, for a position on the plane."""
    answer, lengths = solver.solve(position, misere), Solver().lengths(position)
    if not answer.move:
        found = Study(answer, lengths, Listed((), False) if answer.winner else None)
        return with_replies(found, solver, position, misere, numbered)
    by_game = _has_more_moves_than(position, _MOST_TO_SIFT)
    moves = solver.winning_moves(position, misere, lone_alike=by_game)
    winners = None if moves is None else _listed(position, moves, by_game, numbered)
    return Study(answer, lengths, winners)


def with_replies(
    found: Study, solver: Solver, position: Position, misere: bool, numbered: bool = False
) -> Study:
    """Adds them if every move was found to lose, and if the moves can be told exactly."""
    lost = (found.answer.winner, found.answer.method) == ("second", "computed")
    if not lost or position.is_over or position.variant != "sprouts":
        return found
    if position.surface == "plane":
        return replace(found, replies=replies(solver, position, misere, numbered))
    if not position.is_plain_start:
        return found
    cuts = []
    for move in _different(position, position.each_move(lone_alike=True), by_game=True):
        reply = solver.winning_move(after := position.play(move), misere)
        cuts.append((look_of(position, move), look_of(after, reply) if reply else None))
    return replace(found, cuts=tuple(cuts))


def replies(
    solver: Solver, position: Position, misere: bool, numbered: bool = False
) -> Listed[Exchange]:
    """For a position that `solver` has found lost, so that it knows most of them already."""
    by_game = position.is_plain_start or _has_more_moves_than(position, _MOST_TO_ANSWER)
    exchanges, limit = [], solver.steps + solver.budget
    for move in _listed(position, position.each_move(by_game), by_game, numbered).items:
        after = position.play(move.move)
        found = solver.winning_move(after, misere) if solver.steps < limit else None
        reply = write_move(after, found, numbered) if found else None
        exchanges.append(Exchange(move, reply, after.is_over))
    return Listed(tuple(exchanges), by_game)


def _has_more_moves_than(position: Position, most: int) -> bool:
    return next(islice(position.each_move(), most, None), None) is not None


def _different(position: Position, moves: Iterable[Move], by_game: bool) -> Iterable[Move]:
    """The first of those that leave each game and, unless `by_game`, that have each look."""
    firsts: dict[Hashable, Move] = {}
    for move in moves:
        look = None if by_game else look_of(position, move)
        firsts.setdefault((look, lands_of(position.play(move))), move)
    return firsts.values()


def _listed(
    position: Position, moves: Iterable[Move], by_game: bool, numbered: bool
) -> Listed[Meaning]:
    ways = (write_move(position, move, numbered) for move in _different(position, moves, by_game))
    # Moves that are mirror images of each other can be written the same.
    found = {way.written: way for way in ways}
    order = sorted(found, key=lambda w: (w.start, w.end, len(w.enclosed), str(w)))
    return Listed(tuple(found[written] for written in order), by_game)

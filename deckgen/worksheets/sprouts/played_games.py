"""Plays a seeded game from a start, at random or well."""

import functools
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from deckgen.sprouts.game import Move, Position
from deckgen.sprouts.solver import Solver


@dataclass(frozen=True)
class Played:
    """`moves` lead from `spots` lone spots, or crosses, to `position`."""

    spots: int
    moves: tuple[Move, ...]
    position: Position


def random_game(start: Position, random: Random) -> Iterator[Played]:
    """The game so far, after each move."""
    position, moves = start, []
    while choices := _moves_by_ends(position):
        # Ends first, then the route: otherwise nearly every move would be a loop.
        moves.append(random.choice(random.choice(choices)))
        position = position.play(moves[-1])
        yield Played(start.spots, tuple(moves), position)


@functools.lru_cache(maxsize=256)
def _moves_by_ends(position: Position) -> list[list[Move]]:
    alike: dict[tuple[int, int], list[Move]] = {}
    for move in position.moves():
        alike.setdefault(position.ends(move), []).append(move)
    return list(alike.values())


def well_played_game(start: Position, misere: bool, random: Random) -> list[Move]:
    """Whoever can win keeps the win. Among such moves, one of a sort not yet seen is preferred."""
    solver, position, moves = Solver(), start, []
    seen: set[tuple[str, bool, bool]] = set()

    def sort_of(move: Move) -> tuple[str, bool, bool]:
        others = len(position.regions[move.region].boundaries) - 1
        return move.kind, len(set(position.ends(move))) == 1, 0 < len(move.right) < others

    while choices := solver.winning_moves(position, misere) or position.moves():
        move = random.choice([move for move in choices if sort_of(move) not in seen] or choices)
        seen.add(sort_of(move))
        moves.append(move)
        position = position.play(move)
    return moves

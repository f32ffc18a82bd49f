"""Plays random games, and stops each where it makes a real puzzle of the wanted level."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from deckgen.spec.sprouts_sheets import Level, Question
from deckgen.sprouts.game import Move, Position
from deckgen.sprouts.solver import Solver
from deckgen.worksheets.sprouts.played_games import Played, random_game
from deckgen.worksheets.sprouts.puzzles.routes import route_of, winning_routes

_MOST_GAMES = 3000
_GAMES_A_START = 60
_MOST_SPOTS = 10
# A longer list would not fit under the picture, and would make the puzzle easy.
_MOST_ROUTES = 4


@dataclass(frozen=True)
class Difficulty:
    """`moves_left` is the longest that play can go on; `winning_share` the most routes that win.

    A puzzle about lives is graded by `spots_to_count` alone.
    """

    starts: tuple[int, ...]
    moves_left: int
    winning_share: float
    spots_to_count: int


DIFFICULTY: dict[Level, Difficulty] = {
    "easy": Difficulty((2, 3), 3, 1 / 2, 6),
    "medium": Difficulty((3, 4), 4, 1 / 3, 8),
    "hard": Difficulty((4,), 6, 1 / 5, 11),
}


@dataclass(frozen=True)
class Wish:
    """`mover_wins` is the answer wanted, unless the question is about lives."""

    level: Level
    question: Question
    mover_wins: bool
    misere: bool

    @property
    def has_winning_move(self) -> bool:
        return self.question != "lives" and self.mover_wins


def candidates(wish: Wish, solver: Solver, random: Random) -> Iterator[Played]:
    difficulty = DIFFICULTY[wish.level]
    starts: Sequence[int] = difficulty.starts
    most_spots, fewest_lives = _MOST_SPOTS, difficulty.moves_left + 1
    if wish.question == "lives":
        most_spots, fewest_lives = difficulty.spots_to_count, 0
        # About half the spots to count are there from the start.
        starts = range(most_spots // 3 + 1, most_spots // 2 + 2)
    for game in range(_MOST_GAMES):
        # Small starts suit soonest, and would crowd out the rest if each game chose afresh.
        if game % _GAMES_A_START == 0:
            start = Position.start(random.choice(starts))
        for candidate in random_game(start, random):
            position = candidate.position
            if len(candidate.moves) >= 2 and suits(position, wish, solver):
                yield candidate
                break
            if position.spots >= most_spots or sum(position.lives) <= fewest_lives:
                break


def suits(position: Position, wish: Wish, solver: Solver) -> bool:
    difficulty = DIFFICULTY[wish.level]
    if wish.question == "lives":
        varied = len(set(position.lives)) >= 3 and 0 in position.lives
        return position.spots == difficulty.spots_to_count and varied
    # A quick sieve: the longest game leaves one or two survivors, with a life each.
    if not difficulty.moves_left < sum(position.lives) <= difficulty.moves_left + 2:
        return False
    shortest, longest = solver.lengths(position)
    if longest != difficulty.moves_left or shortest in (None, longest):
        return False
    winners = solver.winning_moves(position, wish.misere)
    if winners is None or bool(winners) != wish.mover_wins:
        return False
    routes = winning_routes(position, winners)
    if routes is None or len(routes) > _MOST_ROUTES:
        return False
    return winning_share(position, winners) <= difficulty.winning_share


def winning_share(position: Position, winners: list[Move]) -> float:
    """Of the moves that look different, the share that win."""
    won, every = ({route_of(position, m) for m in moves} for moves in (winners, position.moves()))
    return len(won) / len(every)

"""Works out who wins a position, how, and how long its games can last.

Keep one `Solver` for a whole handout: its tables are shared between questions. `QUICK` suits a
worksheet and `THOROUGH` the command line. A question that runs out of steps is answered with None,
or by an `Answer` whose method is "published" or "unknown".
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from deckgen.sprouts.game import Move, Position
from deckgen.sprouts.solver import brussels, notation, options
from deckgen.sprouts.solver.lengths import ShortestGames, longest_game
from deckgen.sprouts.solver.notation import MOST_LIVES, Lands
from deckgen.sprouts.solver.proof import MiserePlay, NormalPlay
from deckgen.sprouts.solver.search import Budget, OnProgress, OutOfSteps, Tree
from deckgen.sprouts.solver.starts import Opening, opening_of, published

Winner = Literal["first", "second"]

#: A second or two of work: for a worksheet.
QUICK = 60_000
#: For a worksheet's few positions that are worth a wait.
PATIENT = 4 * QUICK
#: Under a minute's work: for `deckgen solve`.
THOROUGH = 1_000_000

# Plain starts already outrun THOROUGH at this size, so no time is spent on larger ones.
_LARGEST_START_TRIED = 14
# A position with a land larger than that gets only these steps, in case of an easy answer.
_GLANCE = 2_000


@dataclass(frozen=True)
class Answer:
    """`winner` is "first" for the player about to move.

    `move` wins for that player, where one was computed; `opening` describes it, if the position is
    a plain start. `nimber` is given only where computed in normal play, `source` only for a
    published result. `own_result` marks an answer that we have not compared with published ones.
    """

    winner: Winner | None = None
    method: Literal["computed", "published", "unknown"] = "unknown"
    nimber: int | None = None
    source: str | None = None
    move: Move | None = None
    opening: Opening | None = None
    own_result: bool = False


class Lengths(NamedTuple):
    """Moves from here to the end of the game; None where the budget ran out."""

    shortest: int | None
    longest: int | None


class Solver:
    """Each question may take `budget` steps, and what it proves is kept for later questions.

    So the same questions in the same order get the same answers, and a repeated one gets further.
    """

    def __init__(self, budget: int = QUICK, on_progress: OnProgress | None = None) -> None:
        self.budget = budget
        self.on_progress = on_progress
        #: Spent on all questions so far.
        self.steps = 0
        trees = {
            "sprouts": Tree(options.options, options.effort),
            "brussels": Tree(brussels.options, brussels.effort),
        }
        self._normal = {variant: NormalPlay(tree) for variant, tree in trees.items()}
        self._misere = {variant: MiserePlay(tree) for variant, tree in trees.items()}
        self._shortest = ShortestGames(trees["sprouts"])

    def winner(self, position: Position, misere: bool = False) -> Winner | None:
        with self._question(position) as budget:
            return _winner(self._play(position, misere).wins(_lands(position), budget))
        return None

    def winning_move(self, position: Position, misere: bool = False) -> Move | None:
        """None if there is none, or if the budget runs out."""
        with self._question(position) as budget:
            return self._first_winner(position, misere, budget)
        return None

    def winning_moves(
        self, position: Position, misere: bool = False, lone_alike: bool = False
    ) -> list[Move] | None:
        """Those of `position.each_move(lone_alike)` that win, in that order."""
        play = self._play(position, misere)
        with self._question(position) as budget:
            after = _after_each_move(position, budget, lone_alike)
            wins = {lands: play.wins(lands, budget) for lands in dict.fromkeys(after.values())}
            return [move for move, lands in after.items() if not wins[lands]]
        return None

    def lengths(self, position: Position) -> Lengths:
        if position.variant == "brussels":
            return Lengths(*brussels.lengths(position))
        if position.is_plain_start:
            return Lengths(2 * position.spots, 3 * position.spots - 1)
        shortest = longest = None
        with self._question(position) as budget:
            shortest = self._shortest.length(_lands(position), budget)
        with self._question(position) as budget:
            longest = longest_game(_lands(position), budget)
        return Lengths(shortest, longest)

    def solve(self, position: Position, misere: bool = False) -> Answer:
        """The winner, a winning move and the nimber, on one budget between them.

        A plain start on the plane that is out of reach gets the published result, if there is one.
        """
        if not position.is_plain_start or position.variant != "sprouts":
            return self._computed(position, misere)
        is_tried = position.spots <= _LARGEST_START_TRIED
        answer = self._computed(position, misere) if is_tried else Answer()
        known = published(position.spots, misere) if position.surface == "plane" else None
        if known and not answer.winner:
            return Answer(_winner(known.first_wins), "published", source=known.source)
        return answer

    def _computed(self, position: Position, misere: bool) -> Answer:
        answer, own = Answer(), position.surface != "plane"
        with self._question(position) as budget:
            lands = _lands(position)
            move = self._first_winner(position, misere, budget)
            wins = move is not None or (misere and position.is_over)
            opening = opening_of(position, move) if move and position.is_plain_start else None
            answer = Answer(_winner(wins), "computed", move=move, opening=opening, own_result=own)
            if not misere:
                nimber = self._normal[position.variant].nimber(lands, budget) if wins else 0
                answer = replace(answer, nimber=nimber)
        return answer

    def _first_winner(self, position: Position, misere: bool, budget: Budget) -> Move | None:
        after = _after_each_move(position, budget, lone_alike=True)
        lost = self._play(position, misere).first_lost(list(dict.fromkeys(after.values())), budget)
        return next((move for move, lands in after.items() if lands == lost), None)

    def _play(self, position: Position, misere: bool) -> NormalPlay | MiserePlay:
        return (self._misere if misere else self._normal)[position.variant]

    @contextmanager
    def _question(self, position: Position) -> Iterator[Budget]:
        """If the steps run out, the rest of the `with` block is skipped."""
        steps = min(self.budget, _GLANCE) if _is_out_of_reach(position) else self.budget
        budget = Budget(steps, self.on_progress)
        try:
            with suppress(OutOfSteps):
                yield budget
        finally:
            self.steps += budget.spent


def _winner(mover_wins: bool) -> Winner:
    return "first" if mover_wins else "second"


def _is_out_of_reach(position: Position) -> bool:
    most = 3 * _LARGEST_START_TRIED
    if position.variant != "sprouts" or not most < sum(position.lives) <= MOST_LIVES:
        return False
    return any(notation.lives(land) > most for land in _lands(position))


def _lands(position: Position) -> Lands:
    if sum(position.lives) > MOST_LIVES:
        raise OutOfSteps
    if position.variant == "brussels":
        return brussels.lands_of(position)
    return notation.lands_of(position)


def _after_each_move(position: Position, budget: Budget, lone_alike: bool) -> dict[Move, Lands]:
    after = {}
    for move in position.each_move(lone_alike):
        budget.step(2)
        after[move] = _lands(position.play(move))
    return after

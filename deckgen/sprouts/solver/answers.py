"""Answers questions about a labelled position, with None where the budget runs out."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeVar

from deckgen.sprouts.game import Move, Position, Variant
from deckgen.sprouts.game.surfaces import shape_of
from deckgen.sprouts.solver import brussels, notation, options
from deckgen.sprouts.solver.budget import QUICK, Budget, OnProgress, OutOfSteps
from deckgen.sprouts.solver.longest import longest_game
from deckgen.sprouts.solver.misere import MiserePlay
from deckgen.sprouts.solver.normal import NormalPlay
from deckgen.sprouts.solver.notation import MOST_LIVES, Lands
from deckgen.sprouts.solver.opening import Opening, opening_of
from deckgen.sprouts.solver.published import published
from deckgen.sprouts.solver.shortest import ShortestGames
from deckgen.sprouts.solver.tree import Tree

Winner = Literal["first", "second"]
Method = Literal["computed", "published", "unknown"]
_Result = TypeVar("_Result")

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
    method: Method = "unknown"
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
        play = self._play(position, misere)
        wins = self._within_budget(position, lambda budget: play.wins(_lands(position), budget))
        return None if wins is None else _winner(wins)

    def nimber(self, position: Position) -> int | None:
        play = self._normal[position.variant]
        return self._within_budget(position, lambda budget: play.nimber(_lands(position), budget))

    def winning_move(self, position: Position, misere: bool = False) -> Move | None:
        """None if there is none, or if the budget runs out."""
        return self._within_budget(
            position, lambda budget: self._first_winner(position, misere, budget)
        )

    def winning_moves(
        self, position: Position, misere: bool = False, lone_alike: bool = False
    ) -> list[Move] | None:
        """Those of `position.each_move(lone_alike)` that win, in that order."""
        play = self._play(position, misere)

        def find(budget: Budget) -> list[Move]:
            after = _after_each_move(position, budget, lone_alike)
            wins = {lands: play.wins(lands, budget) for lands in dict.fromkeys(after.values())}
            return [move for move, lands in after.items() if not wins[lands]]

        return self._within_budget(position, find)

    def lengths(self, position: Position) -> Lengths:
        if position.variant == "brussels":
            return Lengths(*brussels.lengths(position))
        if position.is_plain_start:
            return Lengths(2 * position.spots, 3 * position.spots - 1)
        return Lengths(
            self._within_budget(
                position, lambda budget: self._shortest.length(_lands(position), budget)
            ),
            self._within_budget(position, lambda budget: longest_game(_lands(position), budget)),
        )

    def solve(self, position: Position, misere: bool = False) -> Answer:
        """The winner, a winning move and the nimber, on one budget between them.

        A plain start on the plane that is out of reach gets the published result, if there is one.
        """
        if not position.is_plain_start:
            return self._computed(position, misere)
        is_sprouts = position.variant == "sprouts"
        answer = Answer()
        if position.spots <= _LARGEST_START_TRIED or not is_sprouts:
            answer = self._computed(position, misere)
        if answer.move:
            return replace(answer, opening=opening_of(position, answer.move))
        if answer.winner or not is_sprouts:
            return answer
        return _looked_up(position.spots, misere, position.surface)

    def _computed(self, position: Position, misere: bool) -> Answer:
        answer = Answer()

        def find(budget: Budget) -> None:
            nonlocal answer
            lands = _lands(position)
            move = self._first_winner(position, misere, budget)
            wins = move is not None or (misere and position.is_over)
            own = position.surface != "plane"
            answer = Answer(_winner(wins), "computed", move=move, own_result=own)
            if not misere:
                nimber = self._normal[position.variant].nimber(lands, budget) if wins else 0
                answer = replace(answer, nimber=nimber)

        self._within_budget(position, find)
        return answer

    def _first_winner(self, position: Position, misere: bool, budget: Budget) -> Move | None:
        after = _after_each_move(position, budget, lone_alike=True)
        moves = {option: move for move, option in reversed(after.items())}
        choices = list(dict.fromkeys(after.values()))
        lost = self._play(position, misere).first_lost(choices, budget)
        return None if lost is None else moves[choices[lost]]

    def _play(self, position: Position, misere: bool) -> NormalPlay | MiserePlay:
        return (self._misere if misere else self._normal)[position.variant]

    def _within_budget(
        self, position: Position, question: Callable[[Budget], _Result]
    ) -> _Result | None:
        steps = min(self.budget, _GLANCE) if _is_out_of_reach(position) else self.budget
        budget = Budget(steps, self.on_progress)
        try:
            return question(budget)
        except OutOfSteps:
            return None
        finally:
            self.steps += budget.spent


def solve_start(
    spots: int,
    misere: bool = False,
    surface: str = "plane",
    budget: int = QUICK,
    variant: Variant = "sprouts",
    on_progress: OnProgress | None = None,
) -> Answer:
    """`Solver.solve` for lone spots or crosses. `Answer.move` is a move of `Position.start`."""
    shape_of(surface)
    if spots > MOST_LIVES:
        return Answer()
    return Solver(budget, on_progress).solve(Position.start(spots, surface, variant), misere)


def _looked_up(spots: int, misere: bool, surface: str) -> Answer:
    result = published(spots, misere) if surface == "plane" else None
    if result is None:
        return Answer()
    return Answer(_winner(result.first_wins), "published", source=result.source)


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

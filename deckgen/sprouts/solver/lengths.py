"""Sprouts lands become the length of their shortest or longest game, by branch and bound."""

from __future__ import annotations

from deckgen.sprouts.solver.budget import Budget
from deckgen.sprouts.solver.notation import Lands, lives
from deckgen.sprouts.solver.tree import Tree


class Extreme:
    """The least score of a land's games. A move scores 1, or -1 to find the longest game."""

    def __init__(self, tree: Tree, longest: bool) -> None:
        self._tree = tree
        self._per_move = -1 if longest else 1
        self._at_least: dict[str, int] = {}
        self._exact: set[str] = set()

    def length(self, lands: Lands, budget: Budget) -> int:
        return abs(sum(self._least(land, budget) for land in lands))

    def _least(self, land: str, budget: Budget) -> int:
        while not self._reaches_floor(land, budget):
            pass
        return self._at_least[land]

    def _floor(self, land: str) -> int:
        if land not in self._at_least:
            # Each move costs one life, and the last leaves a spot alive.
            self._at_least[land] = 1 - lives(land) if self._per_move < 0 else fewest_moves(land)
        return self._at_least[land]

    def _reaches_floor(self, land: str, budget: Budget) -> bool:
        """Find a game that scores the land's floor, or else raise the floor by one."""
        if land in self._exact:
            return True
        target = self._floor(land) - self._per_move
        options = self._tree.options(land, budget)
        budget.look_at(len(options))
        for option in sorted(options, key=self._promise):
            if self._within(option, target, budget):
                self._exact.add(land)
                return True
        self._at_least[land] += 1
        return False

    def _within(self, lands: Lands, target: int, budget: Budget) -> bool:
        while sum(map(self._floor, lands)) <= target:
            if all(self._reaches_floor(land, budget) for land in sorted(lands, key=lives)):
                return True
        return False

    def _promise(self, lands: Lands) -> tuple[int, int]:
        return sum(map(self._floor, lands)), sum(self._tree.effort(land)[1] for land in lands)


def fewest_moves(land: str) -> int:
    """A lower bound, by the argument that gives 2n: survivors cannot share dead neighbours.

    At the end each survivor claims itself and two dead spots, less one for each line end that it
    (or the spot it loops from) has now. Counting spots, and one life lost per move, gives the rest.
    """
    return max(1, 2 * land.count("0") + land.count("1"))

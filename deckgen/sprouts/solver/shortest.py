"""Sprouts lands become the length of their shortest game, by branch and bound.

The bound extends the argument that gives 2n. When the game ends, no two survivors share a region,
so each can claim three spots: itself and two dead ones beside it. Counting spots, and one life lost
a move, 4 × moves ≥ 8 for each lone spot + 5 for each with two lives + 2 for each with one.

Lines drawn already spoil some claims, and these savings come off the bound. A spot with one life
saves 2 if it survives. A spot with two saves 1 if it survives or carries a survivor's loop. But two
neighbours on a boundary cannot both save, and a spot hemmed in by savers is claimed by nobody.
"""

from __future__ import annotations

from functools import lru_cache

from deckgen.sprouts.solver.budget import Budget
from deckgen.sprouts.solver.notation import Lands, lives
from deckgen.sprouts.solver.tree import Tree

# In quarter moves. A letter's spot has two corners, which count 1 each.
_COST = {"0": 8, "1": 5, "2": 2}
_SAVING = {"0": 0, "1": 1, "2": 2}


class ShortestGames:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._at_least: dict[str, int] = {}
        self._exact: set[str] = set()

    def length(self, lands: Lands, budget: Budget) -> int:
        for land in lands:
            while not self._meets_floor(land, budget):
                pass
        return sum(map(self._floor, lands))

    def _floor(self, land: str) -> int:
        if land not in self._at_least:
            self._at_least[land] = fewest_moves(land)
        return self._at_least[land]

    def _meets_floor(self, land: str, budget: Budget) -> bool:
        """Find a game as short as the land's floor, or else raise the floor by one."""
        if land in self._exact:
            return True
        left = self._floor(land) - 1
        options = self._tree.options(land, budget)
        budget.look_at(len(options))
        hopeful = [option for option in options if sum(map(self._floor, option)) <= left]
        if any(
            self._ends_in(option, left, budget) for option in sorted(hopeful, key=self._promise)
        ):
            self._exact.add(land)
            return True
        self._at_least[land] += 1
        return False

    def _ends_in(self, lands: Lands, moves: int, budget: Budget) -> bool:
        while sum(map(self._floor, lands)) <= moves:
            if all(self._meets_floor(land, budget) for land in sorted(lands, key=lives)):
                return True
        return False

    def _promise(self, lands: Lands) -> tuple[int, int]:
        return sum(map(_quarters, lands)), sum(self._tree.effort(land)[1] for land in lands)


def fewest_moves(land: str) -> int:
    """No game of this land is shorter."""
    return max(1, (_quarters(land) + 3) // 4)


def _quarters(land: str) -> int:
    return sum(_bound(walk) for region in land.split("/") for walk in region[1:].split("."))


@lru_cache(1 << 16)
def _bound(walk: str) -> int:
    savings = (_best_saving(walk[first:] + walk[:first]) for first in range(len(walk)))
    return sum(_COST.get(sign, 1) for sign in walk) - max(0, *savings)


def _best_saving(walk: str) -> int:
    """The most that the boundary can save if its first corner is a saver."""
    if len(walk) == 1:
        return _SAVING.get(walk, 1)
    # What the stretch up to each corner can save, if that corner is the next saver.
    best = {0: 0}
    for place in range(2, len(walk) + 1):
        best[place] = max(
            saved + _SAVING.get(walk[last], 1) - _unclaimed(walk[last + 1 : place])
            for last, saved in best.items()
            if last < place - 1
        )
    return best[len(walk)]


def _unclaimed(between: str) -> int:
    """How many of the spots between two savers no survivor can claim."""
    if len(between) == 1:
        return between in "12"
    return (between[0] == "2") + (between[-1] == "2")

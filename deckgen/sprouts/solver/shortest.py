"""Finds the shortest game of some Sprouts lands, by branch and bound."""

from deckgen.sprouts.game import FLAT
from deckgen.sprouts.solver.budget import Budget
from deckgen.sprouts.solver.floors import rough_floor, sharp_floor
from deckgen.sprouts.solver.notation import MARKS, Lands, lives, tidy
from deckgen.sprouts.solver.tree import Tree


class ShortestGames:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        #: For each land, a bound in quarter moves, which only ever rises.
        self._quarters: dict[str, int] = {}
        self._sharpened: set[str] = set()
        self._exact: set[str] = set()

    def length(self, lands: Lands, budget: Budget) -> int:
        for land in lands:
            while not self._meets_floor(land, budget):
                pass
        return sum(map(self._floor, lands))

    def _floor(self, land: str) -> int:
        if land not in self._quarters:
            self._quarters[land] = max(1, rough_floor(land))
        return (self._quarters[land] + 3) // 4

    def _meets_floor(self, land: str, budget: Budget) -> bool:
        """Find a game as short as the land's floor, or else raise the floor."""
        if land in self._exact:
            return True
        floor = self._floor(land)
        if land not in self._sharpened:
            self._quarters[land] = max(self._quarters[land], sharp_floor(land, budget))
            self._sharpened.add(land)
            if self._floor(land) > floor:
                return False
        if self._by_plain_play(land, floor, budget) or self._by_search(land, floor, budget):
            self._exact.add(land)
            return True
        self._quarters[land] = 4 * floor + 1
        return False

    def _by_plain_play(self, land: str, moves: int, budget: Budget) -> bool:
        """Players may ignore the surface, and may finish off a lone spot in two moves."""
        plain = [MARKS[FLAT] + region[1:].replace("0", "") for region in land.split("/")]
        if "/".join(plain) == land:
            return False
        return self._ends_in(tidy(plain), moves - 2 * land.count("0"), budget)

    def _by_search(self, land: str, moves: int, budget: Budget) -> bool:
        options = self._tree.options(land, budget)
        budget.look_at(len(options))
        hopeful = [option for option in options if sum(map(self._floor, option)) < moves]
        hopeful.sort(key=self._promise)
        return any(self._ends_in(option, moves - 1, budget) for option in hopeful)

    def _ends_in(self, lands: Lands, moves: int, budget: Budget) -> bool:
        while sum(map(self._floor, lands)) <= moves:
            if all(self._meets_floor(land, budget) for land in sorted(lands, key=lives)):
                return True
        return False

    def _promise(self, lands: Lands) -> tuple[int, int]:
        choices = sum(self._tree.effort(land)[1] for land in lands)
        return sum(self._quarters[land] for land in lands), choices

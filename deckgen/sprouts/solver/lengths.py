"""Finds the shortest and the longest game of some Sprouts lands."""

from collections import Counter

from deckgen.sprouts.game.region import FLAT
from deckgen.sprouts.solver.floors import rough_floor, sharp_floor
from deckgen.sprouts.solver.notation import FIRST_LINK, MARKS, Lands, lives, tidy
from deckgen.sprouts.solver.search import Budget, Tree


class ShortestGames:
    """Searches by branch and bound."""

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


def longest_game(lands: Lands, budget: Budget) -> int:
    return sum(lives(land) - _fewest_survivors(land, budget) for land in lands)


def _fewest_survivors(land: str, budget: Budget) -> int:
    """The fewest regions that between them reach every live spot.

    The last spot drawn in a region survives, and joining neighbours always plays a region down to
    one survivor. Regions with a spot of their own are needed, and a least vertex cover of the rest.
    """
    regions = [region[1:].replace(".", "") for region in land.split("/")]
    needed = [r for r in regions if any(sign < FIRST_LINK or r.count(sign) == 2 for sign in r)]
    reached = set("".join(needed))
    links = [
        [number for number, region in enumerate(regions) if sign in region]
        for sign in dict.fromkeys("".join(regions))
        if sign not in reached
    ]
    return len(needed) + _least_cover(links, budget)


def _least_cover(links: list[list[int]], budget: Budget) -> int:
    """The busiest region is either in the cover, or all of its neighbours are."""
    if not links:
        return 0
    budget.step()
    busiest = Counter(region for link in links for region in link).most_common(1)[0][0]
    neighbours = {region for link in links if busiest in link for region in link} - {busiest}
    return min(
        len(taken) + _least_cover([link for link in links if taken.isdisjoint(link)], budget)
        for taken in ({busiest}, neighbours)
    )

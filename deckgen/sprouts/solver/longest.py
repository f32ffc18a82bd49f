"""Finds the longest game of some Sprouts lands: their lives less the fewest survivors.

The last spot drawn in a region survives, and a region can always be played down to one survivor by
joining neighbours. So the fewest survivors is the fewest regions that between them reach every live
spot: those with a spot of their own, and a least vertex cover of the links between the rest.
"""

from collections import Counter

from deckgen.sprouts.solver.budget import Budget
from deckgen.sprouts.solver.notation import FIRST_LINK, Lands, lives


def longest_game(lands: Lands, budget: Budget) -> int:
    return sum(lives(land) - _fewest_survivors(land, budget) for land in lands)


def _fewest_survivors(land: str, budget: Budget) -> int:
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

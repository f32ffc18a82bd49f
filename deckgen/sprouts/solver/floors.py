"""Gives a lower bound on the length of a Sprouts land's games, in quarter moves.

The bound extends the argument that gives 2n. When the game ends, no two survivors share a region,
so each can claim three spots: itself and two dead ones beside it. Counting spots, and one life lost
a move, 4 × moves ≥ 8 for each lone spot + 5 for each with two lives + 2 for each with one.

Lines drawn already spoil some claims, and these savings come off the bound. A spot with one life
saves 2 if it survives. A spot with two saves 1 if it survives or carries a survivor's loop. But two
neighbours on a boundary cannot both save, and a spot hemmed in by savers is claimed by nobody.
"""

from collections.abc import Iterator
from functools import lru_cache

from deckgen.sprouts.solver.notation import FIRST_LINK, FIRST_LOCAL, linked_groups
from deckgen.sprouts.solver.search import Budget

# A letter's spot has two corners, which count 1 each.
_COST = {"0": 8, "1": 5, "2": 2}
_SAVING = {"0": 0, "1": 1, "2": 2}


def rough_floor(land: str) -> int:
    """Quick, because each boundary chooses its savers without regard to the others."""
    return sum(map(_bound, _walks(land)))


def sharp_floor(land: str, budget: Budget) -> int:
    """Tries every choice of savers, each group of linked boundaries by itself."""
    walks = _walks(land)
    groups = linked_groups((w, frozenset(sign for sign in w if sign >= FIRST_LINK)) for w in walks)
    cost = sum(_COST.get(sign, 1) for walk in walks for sign in walk)
    return cost - sum(_group_saving(group, budget) for group in groups)


def _walks(land: str) -> list[str]:
    return [walk for region in land.split("/") for walk in region[1:].split(".")]


def _group_saving(walks: list[str], budget: Budget) -> int:
    bits: dict[object, int] = {}
    saving: dict[int, int] = {}
    # For each spot: the sets of neighbours that must each hold a saver for it to be hemmed in.
    sides: dict[int, list[int]] = {}
    for number, walk in enumerate(walks):
        names = [
            sign if sign >= FIRST_LINK else (number, sign if sign >= FIRST_LOCAL else place)
            for place, sign in enumerate(walk)
        ]
        spots = [bits.setdefault(name, 1 << len(bits)) for name in names]
        for place, (sign, spot) in enumerate(zip(walk, spots, strict=True)):
            before, after = spots[place - 1] & ~spot, spots[(place + 1) % len(spots)] & ~spot
            saving[spot] = _SAVING.get(sign, 2)
            sides.setdefault(spot, []).extend([before, after] if sign == "1" else [before | after])
    # A spot has one side or two.
    hems = [(found[0], found[-1]) for found in sides.values()]
    choices = [(spot, found[0] | found[-1], saving[spot]) for spot, found in sides.items()]
    best = 0
    for tried, (savers, saved) in enumerate(_apart(choices)):
        if not tried % 16:
            budget.step()
        if saved > best:
            best = max(best, saved - sum([1 for one, two in hems if one & savers and two & savers]))
    return best


def _apart(choices: list[tuple[int, int, int]]) -> Iterator[tuple[int, int]]:
    """Each set of spots with no two neighbours, and what it saves."""
    waiting = [(0, 0, 0)]
    while waiting:
        first, savers, saved = waiting.pop()
        yield savers, saved
        for index, (spot, neighbours, saving) in enumerate(choices[first:], first + 1):
            if not neighbours & savers:
                waiting.append((index, savers | spot, saved + saving))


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

"""Solve each starting position in a fresh process, and check it against the published tables.

    python benchmarks/sprouts_solver.py            the promised range
    python benchmarks/sprouts_solver.py --beyond   larger starts, which may run out of steps

Exits with 1 if an answer is wrong, a promised one is not computed, or a limit is passed.
"""

from __future__ import annotations

import argparse
import multiprocessing
import sys
import time
from functools import cache
from typing import NamedTuple

from deckgen.sprouts.game import Position, Variant
from deckgen.sprouts.solver import THOROUGH, Solver, notation, options
from deckgen.sprouts.solver.starts import published

MOST_SECONDS, MOST_MEGABYTES = 60, 1000
TREES_FROM_FIVE_SPOTS = 10461
SURFACES = ("torus", "klein", "projective")


class Case(NamedTuple):
    spots: int
    surface: str = "plane"
    misere: bool = False
    variant: Variant = "sprouts"


PROMISED = [
    *(Case(n) for n in range(1, 12)),
    *(Case(n, misere=True) for n in range(1, 9)),
    *(Case(n, s, misere) for s in SURFACES for misere in (False, True) for n in range(1, 6)),
    *(Case(n, s, m, "brussels") for s in SURFACES[1:] for m in (False, True) for n in range(1, 7)),
]
BEYOND = [
    *(Case(n) for n in (12, 14)),
    Case(14, "klein"),
    *(Case(n, misere=True) for n in (9, 10)),
    *(Case(n, s, misere) for s in SURFACES for misere in (False, True) for n in (6, 7)),
]


def peak_megabytes() -> int:
    """0 on Windows, where the standard library cannot tell."""
    if sys.platform == "win32":
        return 0
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak // (2**20 if sys.platform == "darwin" else 2**10)


def run(case: Case) -> bool:
    solver, began = Solver(THOROUGH), time.process_time()
    answer = solver.solve(Position.start(case.spots, case.surface, case.variant), case.misere)
    seconds, megabytes = time.process_time() - began, peak_megabytes()
    good = seconds <= MOST_SECONDS and megabytes <= MOST_MEGABYTES
    if case in PROMISED:
        good &= answer.method == "computed" and (case.misere or answer.nimber is not None)
    if case.surface == "plane" and (known := published(case.spots, case.misere)):
        good &= known.first_wins == (answer.winner == "first")
        good &= answer.nimber in (None, int(known.first_wins))
    print(
        f"{case.variant:9}{case.surface:11}{'misere' if case.misere else 'normal':7}"
        f"{case.spots:3}  {answer.winner or '-':7}{answer.method:10}"
        f"nimber {'-' if answer.nimber is None else answer.nimber:<3}"
        f"{solver.steps:8} steps{seconds:6.1f} s{megabytes:5} MB{'' if good else '  FAILED'}",
        flush=True,
    )
    return good


def count_game_trees(spots: int) -> int:
    numbers: dict[frozenset[int], int] = {}
    distinct_options = cache(lambda land: set(options.options(land)))

    @cache
    def number(lands: notation.Lands) -> int:
        branches = frozenset(
            number(tuple(sorted(lands[:i] + lands[i + 1 :] + option)))
            for i, land in enumerate(lands)
            for option in distinct_options(land)
        )
        return numbers.setdefault(branches, len(numbers))

    number(notation.lands_of(Position.start(spots)))
    return len(numbers)


def main() -> int:
    parser = argparse.ArgumentParser(description="Time and check the Sprouts solver.")
    parser.add_argument("--beyond", action="store_true", help="try larger starts instead")
    beyond = parser.parse_args().beyond
    with multiprocessing.Pool(1, maxtasksperchild=1) as pool:
        good = all(pool.map(run, BEYOND if beyond else PROMISED, chunksize=1))
    if not beyond:
        trees = count_game_trees(5)
        print(f"distinct game trees from 5 spots: {trees} (expected {TREES_FROM_FIVE_SPOTS})")
        good &= trees == TREES_FROM_FIVE_SPOTS
    return 0 if good else 1


if __name__ == "__main__":
    sys.exit(main())

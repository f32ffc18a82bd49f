"""Remembers the options of every land met so far, so that each is worked out once."""

from collections.abc import Callable, Iterator
from functools import cache

from deckgen.sprouts.solver.budget import Budget
from deckgen.sprouts.solver.notation import Lands


class Tree:
    """`effort` guesses how many moves a land lasts, and how many there are to choose from."""

    def __init__(
        self, options: Callable[[str], Iterator[Lands]], effort: Callable[[str], tuple[int, int]]
    ) -> None:
        self.effort = cache(effort)
        self._each_option = options
        self._options: dict[str, list[Lands]] = {}

    def options(self, land: str, budget: Budget) -> list[Lands]:
        if land not in self._options:
            distinct: dict[Lands, None] = {}
            for option in self._each_option(land):
                budget.step()
                distinct[option] = None
            self._options[land] = list(distinct)
        return self._options[land]

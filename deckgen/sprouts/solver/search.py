"""Holds what the searches share: a budget of steps, and the options of the lands met so far.

Work is counted in steps, so that a question gets the same answer on every machine.
"""

from collections.abc import Callable, Iterator
from functools import cache

from deckgen.sprouts.solver.notation import Lands

OnProgress = Callable[[int, int], None]

_REPORT_EVERY = 2048


class OutOfSteps(Exception):
    """The search stopped early. Its tables hold only proved facts, so they stay good."""


class Budget:
    """A step is one move tried, or a look at a few that were tried before."""

    def __init__(self, steps: int, on_progress: OnProgress | None = None) -> None:
        self.total = steps
        self.spent = 0
        self._on_progress = on_progress
        self._next_report = _REPORT_EVERY

    def step(self, steps: int = 1) -> None:
        if self.spent + steps > self.total:
            raise OutOfSteps
        self.spent += steps
        if self._on_progress and self.spent >= self._next_report:
            self._next_report = self.spent + _REPORT_EVERY
            self._on_progress(self.spent, self.total)

    def look_at(self, options: int) -> None:
        self.step(1 + options // 16)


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

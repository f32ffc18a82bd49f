"""Counts work in steps, so that a question gets the same answer on every machine."""

from collections.abc import Callable

OnProgress = Callable[[int, int], None]

#: A second or two of work: for a worksheet.
QUICK = 60_000
#: For a worksheet's few positions that are worth a wait.
PATIENT = 4 * QUICK
#: Under a minute's work: for `deckgen solve`.
THOROUGH = 1_000_000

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

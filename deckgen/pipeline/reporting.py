"""What a build has to say while it runs."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial


class Reporter:
    """Keeps notes and warnings. A front end overrides the `show` methods to pass them on."""

    def __init__(self) -> None:
        self.notes: list[str] = []
        self.warnings: list[str] = []

    def note(self, *notes: str) -> None:
        for note in notes:
            self.notes.append(note)
            self.show_note(note)

    def warn(self, *warnings: str) -> None:
        for warning in warnings:
            if warning not in self.warnings:
                self.warnings.append(warning)
                self.show_warning(warning)

    def stage(self, name: str) -> Callable[[int, int], None]:
        """Starts a stage, and returns its `on_progress(done, total)`."""
        self.show_progress(name, 0, 1)
        return partial(self.show_progress, name)

    def show_note(self, note: str) -> None:
        pass

    def show_warning(self, warning: str) -> None:
        pass

    def show_progress(self, stage: str, done: int, total: int) -> None:
        """May raise, which cancels the build."""

"""Collects a build's notes, warnings and progress, for a front end to show."""

from collections.abc import Callable
from functools import partial

from deckgen.messages import HasMessages, Message


class Reporter(HasMessages):
    """Keeps the messages. A front end overrides the `show` methods to pass them on."""

    def __init__(self) -> None:
        self.messages: list[Message] = []

    def say(self, *messages: Message) -> None:
        for message in messages:
            if message not in self.messages:
                self.messages.append(message)
                self.show(message)

    def stage(self, name: str) -> Callable[[int, int], None]:
        """Starts a stage, and returns its `on_progress(done, total)`."""
        self.show_progress(name, 0, 1)
        return partial(self.show_progress, name)

    def show(self, message: Message) -> None:
        pass

    def show_progress(self, stage: str, done: int, total: int) -> None:
        """May raise, which cancels the build."""

"""Tells the user of a problem with their input: where it is, what is wrong, and how to mend it."""

from __future__ import annotations

import difflib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field, replace

from deckgen.messages import Offer, Part, Wording, offer_lines, parts_of


@dataclass(frozen=True)
class Problem:
    """`key` is the dotted spec key at fault (`card.size`, `symbols.3`), where there is one.

    `cure` ends with a line for each of the `offers`; `advice` is the cure without those lines.
    `deck` says which deck of a boxed set it is about, counted from 1.
    `on_page` does nothing, and stays for the programs that pass it.
    """

    what: str
    cure: str = ""
    file: str | None = None
    line: int | None = None
    key: str | None = None
    offers: tuple[Offer, ...] = field(default=(), repr=False)
    on_page: Mapping[str, str] = field(default_factory=dict, repr=False, compare=False)
    deck: int | None = field(default=None, repr=False, compare=False)

    def offering(self, *offers: Offer) -> Problem:
        """With these offers, in place of any that it had."""
        lines = "".join(f"\n{line}" for line in offer_lines(offers))
        cure = Wording(self.advice, Part(lines, on_page="", is_offers=True))
        return replace(self, cure=cure, offers=offers)

    @property
    def advice(self) -> str:
        return Wording(*(part for part in parts_of(self.cure) if not part.is_offers))

    def __str__(self) -> str:
        place = "".join(f"{part}:" for part in (self.file, self.line) if part is not None)
        cure = "".join(f"\n  {line}" for line in self.cure.splitlines())
        return f"{place} {self.what}{cure}".lstrip()


class DeckgenError(Exception):
    """Bad input. `problems` holds everything that was found wrong."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Problems:
    """Gathers the problems of several steps, so that the user hears of them all at once."""

    def __init__(self) -> None:
        self.found: list[Problem] = []

    def add(self, problem: Problem) -> None:
        if problem not in self.found:
            self.found.append(problem)

    @contextmanager
    def collect(self, key: str | None = None) -> Iterator[None]:
        """Swallow a DeckgenError, giving `key` to those of its problems that name none."""
        try:
            yield
        except DeckgenError as error:
            for problem in error.problems:
                self.add(problem if problem.key else replace(problem, key=key))

    def raise_if_any(self) -> None:
        if self.found:
            raise DeckgenError(*self.found)


@contextmanager
def amended(change: Callable[[Problem], Problem]) -> Iterator[None]:
    """Each problem that is raised inside goes through `change`."""
    try:
        yield
    except DeckgenError as error:
        raise DeckgenError(*map(change, error.problems)) from None


def under_key(prefix: str) -> AbstractContextManager[None]:
    """Problems raised inside have keys relative to `prefix`."""
    return amended(lambda p: replace(p, key=f"{prefix}.{p.key}" if p.key else prefix))


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A suggestion to open a cure with, ending in a space; empty when nothing is close."""
    close = difflib.get_close_matches(word.lower(), list(choices), n=1, cutoff=0.6)
    return f"Did you mean `{close[0]}`? " if close else ""

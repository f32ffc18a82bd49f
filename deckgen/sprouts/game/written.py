"""Reads and writes the players' notation for moves, such as `1(5@3)4[2]`."""

import re
from dataclasses import dataclass
from itertools import groupby

from deckgen.errors import DeckgenError, Problem
from deckgen.sprouts.game import spot_name, spot_named

_NAME = r"(?:[0-9]{1,3}|[A-Za-z]{1,2})"
_RUN = rf"{_NAME}(?:\s*[-–]\s*{_NAME})?"
_MOVE = re.compile(
    rf"""(?P<start>{_NAME}) (?P<start_mark>!?) \s*
    \( \s* (?P<new>{_NAME})? \s* (?: @ \s* (?P<near>{_NAME}) \s* )? \) \s*
    (?P<end_mark>!?) (?P<end>{_NAME})
    (?: (?P<side_mark>!?) \s* \[ \s* (?P<enclosed>{_RUN} (?: [\s,]+ {_RUN} )* )? \s* \] )?
    (?: [\s,;]+ | $ )""",
    re.VERBOSE,
)
_HOW = (
    "Write the first spot, the new spot in round brackets, and the last spot: `1(4)2` or `A(D)B`.\n"
    "Add any spots that the line shuts in: `1(4)1[2,3]`. A line with no new spot is `A()B`."
)


@dataclass(frozen=True)
class Written:
    """A line from `start` to `end`, in the region of `near`, that shuts `enclosed` away.

    `new` is None for a plain line. Each mark is a `!`, which takes the other of two ways that
    the spots named cannot tell apart. `numbered` spots are 1, 2, 3 and not A, B, C.
    """

    start: int
    new: int | None
    end: int
    near: int | None = None
    enclosed: frozenset[int] = frozenset()
    numbered: bool = False
    start_mark: bool = False
    end_mark: bool = False
    side_mark: bool = False

    def name(self, spot: int | None) -> str:
        return "" if spot is None else spot_name(spot, self.numbered)

    def __str__(self) -> str:
        name = self.name
        middle = name(self.new) + ("" if self.near is None else f"@{name(self.near)}")
        text = f"{name(self.start)}{'!' * self.start_mark}({middle})"
        text += f"{'!' * self.end_mark}{name(self.end)}"
        runs = []
        for _, pairs in groupby(enumerate(sorted(self.enclosed)), lambda pair: pair[1] - pair[0]):
            run = [name(spot) for _, spot in pairs]
            runs += [f"{run[0]}-{run[-1]}"] if len(run) > 2 else run
        return text + (f"{'!' * self.side_mark}[{','.join(runs)}]" if runs else "")


def written_moves(text: str) -> list[Written]:
    """Spaces, commas or semicolons part the moves. The first move decides how all name spots."""
    moves: list[Written] = []
    rest = text.strip()
    while rest:
        match = _MOVE.match(rest)
        if match is None:
            what = f"move {len(moves) + 1}, `{rest.split()[0][:40]}`, is not written as a move"
            raise DeckgenError(Problem(what, _HOW))
        new, near = (spot_named(name) if name else None for name in match.group("new", "near"))
        enclosed: set[int] = set()
        for run in re.findall(_RUN, match["enclosed"] or ""):
            ends = [spot_named(name) for name in re.findall(_NAME, run)]
            enclosed.update(range(min(ends), max(ends) + 1))
        start, end = map(spot_named, match.group("start", "end"))
        marks = {mark: bool(match[mark]) for mark in ("start_mark", "end_mark", "side_mark")}
        numbered = text.strip()[0].isdigit()
        moves.append(Written(start, new, end, near, frozenset(enclosed), numbered, **marks))
        rest = rest[match.end() :]
    return moves

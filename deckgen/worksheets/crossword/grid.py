"""Interlocks words in a compact grid, in which letters touch only where they spell a word."""

import itertools
import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

Square = tuple[int, int]  # its column and row

_ATTEMPTS = 30
_SHAPE = 1.35  # the width of the room on the page, over its height


class Entry(NamedTuple):
    """A word in the grid. `place` is its index among the words that were given."""

    word: str
    place: int
    column: int
    row: int
    is_across: bool

    def square(self, along: int, aside: int = 0) -> Square:
        right, down = (along, aside) if self.is_across else (aside, along)
        return self.column + right, self.row + down


def letters_of(entries: Sequence[Entry]) -> dict[Square, str]:
    return {e.square(along): letter for e in entries for along, letter in enumerate(e.word)}


def interlock(words: Sequence[str], chance: random.Random) -> list[Entry]:
    """Every word, in a grid that starts at (0, 0). A word that can cross no other stands apart."""
    attempts = (_attempt(words, chance) for _ in range(_ATTEMPTS))
    _, best = min(attempts, key=lambda attempt: attempt[0])
    left, top = min(e.column for e in best), min(e.row for e in best)
    return [e._replace(column=e.column - left, row=e.row - top) for e in best]


def _attempt(words: Sequence[str], chance: random.Random) -> tuple[float, list[Entry]]:
    """Places long words first, each where it crosses most and widens the grid least."""
    waiting = sorted(range(len(words)), key=lambda n: -len(words[n]) * chance.uniform(0.5, 1))
    first = waiting.pop(0)
    entries, apart = [Entry(words[first], first, 0, 0, True)], 0
    while waiting:
        letters = letters_of(entries)
        crossing = (list(_crossing(words[n], n, letters)) for n in waiting)
        options = next(filter(None, crossing), None)
        if not options:
            options, apart = list(_apart(words[waiting[0]], waiting[0], letters)), apart + 1
        entries.append(
            min(options, key=lambda e: _cost(letters | letters_of([e])) + chance.random())
        )
        waiting.remove(entries[-1].place)
    return _cost(letters_of(entries)) + 6 * apart, entries


def _cost(letters: dict[Square, str]) -> float:
    """Grows with the grid's extent, and falls with each square that two words share."""
    columns, rows = zip(*letters, strict=True)
    width, height = int(max(columns) - min(columns)), int(max(rows) - min(rows))
    return max(width / _SHAPE, height) + len(letters)


def _crossing(word: str, place: int, letters: dict[Square, str]) -> Iterator[Entry]:
    for (column, row), letter in letters.items():
        for along in (n for n, own in enumerate(word) if own == letter):
            across = Entry(word, place, column - along, row, True)
            down = Entry(word, place, column, row - along, False)
            yield from (entry for entry in (across, down) if _fits(entry, letters))


def _apart(word: str, place: int, letters: dict[Square, str]) -> Iterator[Entry]:
    columns, rows = (range(min(axis), max(axis) + 3) for axis in zip(*letters, strict=True))
    every = (Entry(word, place, *at) for at in itertools.product(columns, rows, (True, False)))
    return (entry for entry in every if _fits(entry, letters))


def _fits(entry: Entry, letters: dict[Square, str]) -> bool:
    if entry.square(-1) in letters or entry.square(len(entry.word)) in letters:
        return False
    for along, letter in enumerate(entry.word):
        if (there := letters.get(entry.square(along))) is None:
            if entry.square(along, -1) in letters or entry.square(along, 1) in letters:
                return False
        elif there != letter or entry.square(along + 1) in letters:  # or it lies along another
            return False
    return True

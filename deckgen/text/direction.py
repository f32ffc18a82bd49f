"""Works out the embedding levels that put a line of mixed directions in visual order.

This is the Unicode Bidirectional Algorithm for one line with no explicit embeddings. The
libraries that do the whole of it are copyleft or need a system library.
"""

import itertools
import unicodedata
from collections.abc import Sequence
from typing import TypeVar

Run = TypeVar("Run")
_BRACKETS = {")": "(", "]": "[", "}": "{"}


def is_right_to_left(string: str) -> bool:
    kinds = map(unicodedata.bidirectional, string)
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


def levels(string: str) -> list[int]:
    """A level for each character: even runs left to right, odd right to left."""
    kinds = [unicodedata.bidirectional(char) for char in string]
    if not {"R", "AL", "AN"} & set(kinds):
        return [0] * len(string)
    base = "R" if is_right_to_left(string) else "L"
    _resolve_numbers(kinds, base)
    _resolve_brackets(string, kinds, base)
    _resolve_neutrals(kinds, base)
    return [1 if kind == "R" else 0 if kind == base == "L" else 2 for kind in kinds]


def visual_order(runs: Sequence[tuple[int, Run]]) -> list[Run]:
    """Runs, each with its level, from left to right."""
    ordered = list(runs)
    for level in (2, 1):
        groups = itertools.groupby(ordered, key=lambda run: run[0] >= level)
        ordered = [run for deep, same in groups for run in list(same)[:: -1 if deep else 1]]
    return [run for _, run in ordered]


def _resolve_numbers(kinds: list[str], base: str) -> None:
    """Rules W1 to W7."""
    strong = base
    after = []
    for index, kind in enumerate(kinds):
        if kind in ("NSM", "BN"):
            kinds[index] = kinds[index - 1] if index else base
        elif kind in ("L", "R", "AL"):
            strong = kind
            kinds[index] = "L" if kind == "L" else "R"
        elif kind == "EN" and strong == "AL":
            kinds[index] = "AN"
        after.append(strong)
    for index in range(1, len(kinds) - 1):
        around = kinds[index - 1], kinds[index], kinds[index + 1]
        if around in (("EN", "ES", "EN"), ("EN", "CS", "EN"), ("AN", "CS", "AN")):
            kinds[index] = kinds[index - 1]
    neighbours = list(itertools.pairwise(range(len(kinds))))
    for source, target in neighbours + [pair[::-1] for pair in reversed(neighbours)]:
        if (kinds[source], kinds[target]) == ("EN", "ET"):
            kinds[target] = "EN"
    for index, strong in enumerate(after):
        if kinds[index] == "EN" and strong == "L":
            kinds[index] = "L"


def _strong(kinds: Sequence[str]) -> list[str]:
    return ["L" if kind == "L" else "R" for kind in kinds if kind in ("L", "R", "EN", "AN")]


def _resolve_brackets(string: str, kinds: list[str], base: str) -> None:
    """Rule N0: both brackets of a pair run the same way."""
    opened: list[int] = []
    for index, char in enumerate(string):
        if char in _BRACKETS.values():
            opened.append(index)
        elif opened and string[opened[-1]] == _BRACKETS.get(char):
            start = opened.pop()
            if inside := _strong(kinds[start:index]):
                before = [base, *_strong(kinds[:start])][-1]
                kinds[start] = kinds[index] = base if base in inside else before


def _resolve_neutrals(kinds: list[str], base: str) -> None:
    """Rules N1 and N2."""
    known = list(kinds)
    for index, kind in enumerate(known):
        if not _strong([kind]):
            before, after = [base, *_strong(known[:index])][-1], [*_strong(known[index:]), base][0]
            kinds[index] = before if before == after else base

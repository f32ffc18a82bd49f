"""Lists the positions one move away from a land, in the solver's notation."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from math import prod
from typing import TypeVar

from deckgen.sprouts.game.region import Shape
from deckgen.sprouts.solver.notation import (
    FIRST_LOCAL,
    LOCALS,
    MARKS,
    SHAPES,
    SPARE,
    Lands,
    lives,
    tidy,
)

_Walk = TypeVar("_Walk")

# Names for the new spot, and for each end of the curve if it is left with one life.
_NEW, _START, _END = SPARE[0], SPARE[1], SPARE[2]

#: The regions that replace one, and the letters of the spots that the move kills.
_Result = tuple[list[str], str]


def options(land: str) -> Iterator[Lands]:
    """One entry for each move tried, so some repeat."""
    regions = land.split("/")
    for number, region in enumerate(regions):
        others = regions[:number] + regions[number + 1 :]
        shape, walks = SHAPES[region[0]], region[1:].split(".")
        for results in (_joins(shape, walks), _loops(shape, walks)):
            for made, killed in results:
                after = made + others
                for sign in killed:
                    after = [text.replace(sign, "") for text in after]
                yield tidy(after)


def effort(land: str) -> tuple[int, int]:
    """Roughly how many moves the land lasts, and how many there are to choose from."""
    choices = 0
    for region in land.split("/"):
        walks = Counter(region[1:].split("."))
        shares = prod(count + 1 for count in walks.values()) * (1 + SHAPES[region[0]].genus)
        choices += sum(map(len, walks)) ** 2
        choices += sum(len(walk) ** 2 * shares * n // (n + 1) for walk, n in walks.items())
    return lives(land), choices // 2


def without(walks: Sequence[_Walk], *taken: _Walk) -> list[_Walk]:
    rest = list(walks)
    for walk in taken:
        rest.remove(walk)
    return rest


def sharings(walks: Sequence[_Walk]) -> Iterator[tuple[list[_Walk], list[_Walk]]]:
    """Each way to share boundaries between a curve's right and left, not telling equals apart."""
    counts = Counter(walks)
    for shares in product(*(range(count + 1) for count in counts.values())):
        right, left = [], []
        for (walk, count), share in zip(counts.items(), shares, strict=True):
            right += [walk] * share
            left += [walk] * (count - share)
        yield right, left


def _joins(shape: Shape, walks: list[str]) -> Iterator[_Result]:
    """Moves between two boundaries."""
    for first, second in dict.fromkeys(combinations(walks, 2)):
        rest = "".join("." + walk for walk in without(walks, first, second))
        near, far = _spelt_out(first, 3), _spelt_out(second, 3 + len(first))
        far_ways = _openings(far, _END)
        if not shape.orientable:
            far_ways |= _openings(far[::-1], _END)
        for (one, dies), (two, dies_too) in product(_openings(near, _START), far_ways):
            if not dies or dies != dies_too:
                yield [MARKS[shape] + one + _NEW + two + _NEW + rest], dies + dies_too


def _openings(walk: str, name: str) -> dict[tuple[str, str], None]:
    """For each corner: the walk from it round to it once a curve ends there, and who dies."""
    found: dict[tuple[str, str], None] = {}
    for i, sign in enumerate(walk):
        rest = walk[i + 1 :] + walk[:i]
        if sign == "0":
            found["1", ""] = None
        elif sign == "1":
            found[name + rest + name, ""] = None
        else:
            found[rest, "" if sign == "2" else sign] = None
    return found


def _loops(shape: Shape, walks: list[str]) -> Iterator[_Result]:
    """Moves from a boundary to itself."""
    for walk in dict.fromkeys(walks):
        others = without(walks, walk)
        stretches = dict.fromkeys(_stretches(_spelt_out(walk, 3)))
        if not stretches:
            continue
        for right_start, left_start in _sides(shape, others):
            for ahead, behind, killed in stretches:
                yield [right_start + ahead + _NEW, left_start + behind + _NEW], killed
        for after in shape.after_handle_cut():
            way = 1 if shape.orientable else -1
            for start in _beginnings(shape, after, others):
                for ahead, behind, killed in stretches:
                    yield [f"{start}{ahead}{_NEW}.{behind[::way]}{_NEW}"], killed
        for after in shape.after_crosscap_cut():
            for start in _beginnings(shape, after, others):
                for ahead, behind, killed in stretches:
                    yield [start + ahead + _NEW + behind[::-1] + _NEW], killed


def _stretches(walk: str) -> Iterator[tuple[str, str, str]]:
    """For each pair of corners: the two stretches of walk between them, and who dies."""
    for i, first in enumerate(walk):
        if first == "0":
            yield _START, _START, ""
        elif first == "1":
            yield "", walk[i + 1 :] + walk[:i], ""
        start = _START if first == "1" else ""
        for j in range(i + 1, len(walk)):
            second = walk[j]
            if first != second or first < FIRST_LOCAL:
                end = _END if second == "1" else ""
                killed = "".join([sign for sign in (first, second) if sign >= FIRST_LOCAL])
                yield start + walk[i + 1 : j] + end, end + walk[j + 1 :] + walk[:i] + start, killed


def _sides(shape: Shape, others: list[str]) -> Iterator[tuple[str, str]]:
    """Each way to share out the other boundaries, and the shape, between the sides of a curve."""
    for right, left in sharings(others):
        for right_shape, left_shape in shape.splits():
            on_right = _beginnings(shape, right_shape, right)
            yield from product(on_right, _beginnings(shape, left_shape, left))


def _beginnings(before: Shape, after: Shape, walks: Sequence[str]) -> Iterator[str]:
    """A new region's text, short of the boundary that the curve is on.

    A boundary can face either way in a region that has just lost its last cross-cap.
    """
    either_way = after.orientable and not before.orientable
    ways = [
        dict.fromkeys((walk, walk[::-1])) if either_way and len(walk) > 2 else [walk]
        for walk in walks
    ]
    for chosen in product(*ways):
        yield MARKS[after] + "".join([walk + "." for walk in chosen])


def _spelt_out(walk: str, first_spare: int) -> str:
    """Local letters become links, since a move may part their two corners."""
    spare = SPARE[first_spare:]
    return "".join([spare[LOCALS.index(sign)] if sign in LOCALS else sign for sign in walk])

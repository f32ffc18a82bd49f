"""Splits a Brussels position into lands, and gives each one's moves and game lengths.

A free arm lies in one region, so each region is a land, and only its shape and the number of arms
on each boundary matter. Call arms + boundaries - 2 its size. By Euler's formula a move lowers the
total size by one, except that a cut through a cross-cap keeps it and one round a handle raises it.
So every game in a region without cross-caps has the parity of its size, whoever plays how.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from deckgen.sprouts.game import Position
from deckgen.sprouts.game.region import Shape
from deckgen.sprouts.solver.notation import LAST_MOVE, MARKS, SHAPES, Lands
from deckgen.sprouts.solver.options import sharings, without

_Region = tuple[Shape, Sequence[int]]


def lands_of(position: Position) -> Lands:
    return _lands(_regions(position))


def lengths(position: Position) -> tuple[int, int]:
    """The shortest game leaves every handle and cross-cap alone; the longest cuts them all."""
    live = [(shape, _size(arms)) for shape, arms in _regions(position) if _size(arms)]
    shortest = sum(size for _, size in live)
    return shortest, shortest + sum(shape.genus for shape, _ in live)


def effort(land: str) -> tuple[int, int]:
    """Roughly how many moves the land lasts, and how many there are to choose from."""
    if land == LAST_MOVE:
        return 1, 1
    shape, arms = _read(land)
    return _size(arms), _size(arms) * shape.genus


def options(land: str) -> Iterator[Lands]:
    if land == LAST_MOVE:
        yield ()
        return
    shape, arms = _read(land)
    for pair in dict.fromkeys(combinations(arms, 2)):
        yield _lands([(shape, [sum(pair), *without(arms, *pair)])])
    for count in dict.fromkeys(arms):
        if count < 2:
            continue
        rest = without(arms, count)
        for after in shape.after_crosscap_cut():
            yield _lands([(after, [count, *rest])])
        for ahead in range(1, count // 2 + 1):
            for after in shape.after_handle_cut():
                yield _lands([(after, [ahead, count - ahead, *rest])])
            for right, left in sharings(rest):
                sides = [ahead, *right], [count - ahead, *left]
                for shapes in shape.splits():
                    yield _lands(list(zip(shapes, sides, strict=True)))


def _regions(position: Position) -> list[_Region]:
    return [(r.shape, [len(walk) for walk in r.boundaries]) for r in position.regions]


def _size(arms: Sequence[int]) -> int:
    return sum(arms) + len(arms) - 2


def _lands(regions: Sequence[_Region]) -> Lands:
    forced = sum(_size(arms) for shape, arms in regions if shape.orientable)
    lands = [
        MARKS[shape] + ".".join(map(str, sorted(arms)))
        for shape, arms in regions
        if not shape.orientable and _size(arms)
    ]
    return tuple(sorted(lands + [LAST_MOVE] * (forced % 2)))


def _read(land: str) -> _Region:
    return SHAPES[land[0]], [int(count) for count in land[1:].split(".")]

"""Lists the positions one move away from a land, in the solver's notation."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from math import prod

from deckgen.sprouts.game import Shape
from deckgen.sprouts.solver.notation import (
    FIRST_LINK,
    FIRST_LOCAL,
    MARKS,
    SHAPES,
    SPARE,
    Lands,
    lives,
    tidy,
)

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
        sharings = prod(count + 1 for count in walks.values()) * (1 + SHAPES[region[0]].genus)
        choices += sum(map(len, walks)) ** 2
        choices += sum(len(walk) ** 2 * sharings * n // (n + 1) for walk, n in walks.items())
    return lives(land), choices // 2


def _joins(shape: Shape, walks: list[str]) -> Iterator[_Result]:
    """Moves between two boundaries."""
    seen = set()
    for a, first in enumerate(walks):
        for b in range(a + 1, len(walks)):
            if (first, walks[b]) in seen:
                continue
            seen.add((first, walks[b]))
            rest = "".join("." + walk for c, walk in enumerate(walks) if c not in (a, b))
            near, far = _spelt_out(first, 3), _spelt_out(walks[b], 3 + len(first))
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
        others = list(walks)
        others.remove(walk)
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
    counts = Counter(others)
    for shares in product(*(range(count + 1) for count in counts.values())):
        right, left = [], []
        for (walk, count), share in zip(counts.items(), shares, strict=True):
            right += [walk] * share
            left += [walk] * (count - share)
        for right_shape, left_shape in shape.splits():
            for beginning in _beginnings(shape, right_shape, right):
                for other in _beginnings(shape, left_shape, left):
                    yield beginning, other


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
    return "".join(
        [
            SPARE[first_spare + ord(sign) - ord(FIRST_LOCAL)]
            if FIRST_LOCAL <= sign < FIRST_LINK
            else sign
            for sign in walk
        ]
    )

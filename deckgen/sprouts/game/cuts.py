"""Lists the curves between two corners of a region, and the regions that each one leaves."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from deckgen.sprouts.game.move import Corner, Move
from deckgen.sprouts.game.region import Boundary, Region, least_rotation
from deckgen.sprouts.game.surfaces import Shape


def curves(
    number: int, region: Region, start: Corner, end: Corner, alike: Sequence[int] = ()
) -> Iterator[Move]:
    """Every way to draw from `start` to `end` in the region that has this number.

    Of the boundaries numbered in `alike`, only how many go to each side is varied.
    """
    shape = region.shape
    if start.boundary != end.boundary:
        yield Move(number, start, end, "join", (), (shape,))
        if not shape.orientable and len(set(region.boundaries[end.boundary])) > 1:
            yield Move(number, start, end, "join", (), (shape,), (end.boundary,))
        return
    others = [b for b in range(len(region.boundaries)) if b != start.boundary]

    def flips(boundaries: Sequence[int], after: Shape) -> Iterator[tuple[int, ...]]:
        # A boundary may have been carried through a cross-cap that its region then loses.
        return _flips(region, boundaries, possible=after.orientable and not shape.orientable)

    for shapes in shape.splits():
        for right in _shares(others, alike):
            left = [b for b in others if b not in right]
            for on_right in flips(right, shapes[0]):
                for on_left in flips(left, shapes[1]):
                    yield Move(number, start, end, "split", right, shapes, on_right + on_left)
    for after in shape.after_handle_cut():
        for flipped in flips(others, after):
            yield Move(number, start, end, "handle", (), (after,), flipped)
    for after in shape.after_crosscap_cut():
        for flipped in flips(others, after):
            yield Move(number, start, end, "crosscap", (), (after,), flipped)


def cut(
    region: Region, move: Move, lives: Sequence[int], middle: Boundary, arms: bool = False
) -> list[Region]:
    """The regions left by a curve that carries the spots `middle`; `arms` for Brussels."""
    walks = list(region.boundaries)
    (first, i), (second, j) = move.start, move.end

    def whole(walk: Boundary, place: int) -> Boundary:
        """All the way round, from a corner back to it."""
        turned = walk[place:] + walk[:place]
        if arms:
            return turned[1:]
        return turned if lives[turned[0]] == 3 else turned + turned[:1]

    others = {
        b: walk[::-1] if b in move.flipped else walk
        for b, walk in enumerate(walks)
        if b not in (first, second)
    }
    if move.kind == "join":
        far = whole(walks[second], j)[:: -1 if move.flipped else 1]
        joined = whole(walks[first], i) + middle + far + middle
        return [Region([joined, *others.values()], region.shape)]

    walk = walks[first]
    ahead = walk[i : j + 1]
    behind = whole(walk, i) if i == j else walk[j:] + walk[: i + 1]
    if arms:
        ahead, behind = ahead[1:-1], behind[1:-1]
    if move.kind == "split":
        right = [walk for b, walk in others.items() if b in move.right]
        left = [walk for b, walk in others.items() if b not in move.right]
        return [
            Region([ahead + middle, *right], move.shapes[0]),
            Region([behind + middle, *left], move.shapes[1]),
        ]
    if move.kind == "crosscap":
        return [Region([ahead + middle + behind[::-1] + middle, *others.values()], move.shapes[0])]
    # The two sides of a Klein bottle's handle face opposite ways.
    behind = behind if region.shape.orientable else behind[::-1]
    return [Region([ahead + middle, behind + middle, *others.values()], move.shapes[0])]


def _flips(region: Region, boundaries: Sequence[int], possible: bool) -> Iterator[tuple[int, ...]]:
    if not possible:
        return iter([()])
    walks = region.boundaries
    return _subsets([b for b in boundaries if least_rotation(walks[b][::-1]) != walks[b]])


def _shares(boundaries: Sequence[int], alike: Sequence[int]) -> Iterator[tuple[int, ...]]:
    counted = [b for b in boundaries if b in alike]
    for chosen in _subsets([b for b in boundaries if b not in alike]):
        for count in range(len(counted) + 1):
            yield tuple(sorted((*chosen, *counted[:count])))


def _subsets(items: Sequence[int]) -> Iterator[tuple[int, ...]]:
    for size in range(len(items) + 1):
        yield from combinations(items, size)

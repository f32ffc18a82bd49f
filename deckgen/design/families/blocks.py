"""Develops base blocks into whole designs, and derives smaller designs from larger ones."""

from collections.abc import Callable, Iterable

Block = tuple[int, ...]
Blocks = list[Block]
Move = Callable[[int], int]


def in_order(blocks: Iterable[Iterable[int]]) -> Blocks:
    """Sorted, so that symbols are numbered alike however the blocks were found."""
    return sorted(tuple(sorted(block)) for block in blocks)


def orbit(bases: Iterable[Iterable[int]], *moves: Move) -> Blocks:
    """Every block that the moves can make of the base blocks."""
    waiting = [frozenset(base) for base in bases]
    found = set(waiting)
    while waiting:
        block = waiting.pop()
        for move in moves:
            image = frozenset(map(move, block))
            if image not in found:
                found.add(image)
                waiting.append(image)
    return in_order(found)


def restricted(blocks: Iterable[Iterable[int]], points: Iterable[int]) -> Blocks:
    """The blocks on `points` alone, which are numbered afresh. Emptied blocks go."""
    number = {point: index for index, point in enumerate(sorted(points))}
    kept = ([number[point] for point in block if point in number] for block in blocks)
    return in_order(filter(None, kept))


def residual(blocks: Blocks) -> Blocks:
    """A symmetric design less one symbol and the cards that carry it."""
    return restricted(blocks, set(range(len(blocks))) - set(blocks[0]))

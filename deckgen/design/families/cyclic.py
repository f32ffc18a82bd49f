"""Builds designs by shifting base blocks round a clock face, or round several."""

from collections.abc import Callable
from functools import partial

from deckgen.design.families.blocks import Block, Blocks, Move, orbit


def shifts(
    width: int, *bases: Block, rows: int = 1, times: int = 1, torus: bool = False
) -> Callable[[], Blocks]:
    """The cards lie in `rows` of `width`, and all rows shift together. A further card is ∞.

    Each card's place in its row may also be multiplied by `times`. A `torus` shifts both ways.
    """

    def along_rows(factor: int, step: int) -> Move:
        return lambda x: x if x == rows * width else x - x % width + (x * factor + step) % width

    down: list[Move] = [lambda x: (x + width) % (rows * width)] if torus else []
    return partial(orbit, bases, along_rows(1, 1), along_rows(times, 0), *down)


def powers(exponent: int, prime: int) -> Callable[[], Blocks]:
    """The difference set of squares, or of fourth powers, modulo a prime."""
    return shifts(prime, tuple(pow(x, exponent, prime) for x in range(1, prime)))


#: For each cell of a 4 × 4 grid, the other cells in its row and its column.
grid_biplane = shifts(4, (1, 2, 3, 4, 8, 12), rows=4, torus=True)
#: The squares modulo 11 with ∞, and the other six cards.
hadamard_12 = shifts(11, (1, 3, 4, 5, 9, 11), (0, 2, 6, 7, 8, 10))
steiner_25 = shifts(5, (0, 1, 13, 15), (0, 2, 6, 22), rows=5, torus=True)
steiner_37 = shifts(37, (0, 1, 17, 24), (0, 2, 5, 11), (0, 4, 19, 29))
steiner_45 = shifts(15, (0, 1, 5, 27, 32), (0, 2, 17, 25, 41), (0, 3, 6, 9, 12), rows=3, torus=True)
twofold_8 = shifts(7, (0, 1, 3, 7), (2, 4, 5, 6), (0, 2, 3, 7), (1, 4, 5, 6))
twofold_10 = shifts(
    10, (0, 1, 2, 5), (0, 1, 2, 7), (0, 1, 3, 4), (0, 1, 3, 6), (0, 1, 5, 8), (0, 2, 4, 6)
)

_FOURS = (0, 1, 7, 9), (0, 12, 13, 20), (0, 15, 22, 23), (5, 11, 14, 15), (5, 16, 19, 20)
_FIVES = (0, 2, 11, 16, 21), (0, 5, 10, 17, 18), (5, 6, 13, 22, 24)
mixed_25 = shifts(5, *_FOURS, *_FIVES, rows=5)

_THROUGH_0_AND_1 = (0, 1, 2, 5), (0, 1, 3, 13), (0, 1, 7, 8), (0, 1, 9, 10), (0, 1, 11, 12)
quadruples_14 = shifts(7, *_THROUGH_0_AND_1, (0, 10, 12, 13), (7, 8, 9, 11), rows=2, times=2)

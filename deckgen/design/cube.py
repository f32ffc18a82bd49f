"""Builds the Twin deck on a cube: the 8 corners are the cards, and any three share two symbols.

Symbols 0 to 23 are `SKEW_PAIRS`. Symbols 24 and 25 lie on `TETRAHEDRA[0]`, 26 and 27 on the other.
"""

from itertools import combinations

Edge = tuple[int, int]

#: Card n is the corner whose x, y and z are the bits of n, lowest first.
CORNERS: tuple[tuple[int, int, int], ...] = tuple((n & 1, n >> 1 & 1, n >> 2) for n in range(8))

EDGES: tuple[Edge, ...] = tuple(
    (a, b) for a, b in combinations(range(8), 2) if (a ^ b).bit_count() == 1
)

#: Edges that neither meet nor run parallel, in symbol order.
SKEW_PAIRS: tuple[tuple[Edge, Edge], ...] = tuple(
    ((a, b), (c, d))
    for (a, b), (c, d) in combinations(EDGES, 2)
    if a ^ b != c ^ d and len({a, b, c, d}) == 4
)

TETRAHEDRA: tuple[tuple[int, ...], ...] = tuple(
    tuple(n for n in range(8) if n.bit_count() % 2 == parity) for parity in (0, 1)
)


def cube_blocks() -> list[tuple[int, ...]]:
    """For each of the 28 symbols, the four corners that carry it."""
    skew = [tuple(sorted(first + second)) for first, second in SKEW_PAIRS]
    return skew + [tetrahedron for tetrahedron in TETRAHEDRA for _ in range(2)]

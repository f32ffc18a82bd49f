"""Builds designs by shifting base blocks round a clock face, or round several."""

from deckgen.design.families.blocks import Block, Blocks, Move, complements, in_order, orbit


def modulo(n: int, *bases: Block) -> Blocks:
    """All shifts modulo n. Card n, if there is one, is ∞ and stays put."""
    return orbit(bases, lambda x: x if x == n else (x + 1) % n)


def in_rows(width: int, *bases: Block) -> Blocks:
    """The cards lie in rows of `width`, and all rows shift together."""
    return orbit(bases, _along_rows(width))


def on_torus(height: int, width: int, *bases: Block) -> Blocks:
    """The cards lie in a grid that shifts both ways."""
    return orbit(bases, _along_rows(width), lambda x: (x + width) % (height * width))


def powers(exponent: int, prime: int) -> Blocks:
    """The difference set of squares, or of fourth powers, modulo a prime."""
    return modulo(prime, tuple(pow(x, exponent, prime) for x in range(1, prime)))


def grid_biplane() -> Blocks:
    """For each cell of a 4 × 4 grid, the other cells in its row and its column."""
    return on_torus(4, 4, (1, 2, 3, 4, 8, 12))


def mixed_25() -> Blocks:
    fours = (0, 1, 7, 9), (0, 12, 13, 20), (0, 15, 22, 23), (5, 11, 14, 15), (5, 16, 19, 20)
    fives = (0, 2, 11, 16, 21), (0, 5, 10, 17, 18), (5, 6, 13, 22, 24)
    return in_rows(5, *fours, *fives)


def quadruples_14() -> Blocks:
    bases = [(0, 1, 2, 5), (0, 1, 3, 13), (0, 1, 7, 8), (0, 1, 9, 10), (0, 1, 11, 12)]
    bases += [(0, 10, 12, 13), (7, 8, 9, 11)]
    return orbit(bases, _along_rows(7), lambda x: x - x % 7 + 2 * x % 7)


def twofold_10() -> Blocks:
    bases = (0, 1, 2, 5), (0, 1, 2, 7), (0, 1, 3, 4), (0, 1, 3, 6), (0, 1, 5, 8), (0, 2, 4, 6)
    return modulo(10, *bases)


def threefold_8() -> Blocks:
    bases = (0, 1, 2, 3), (0, 1, 2, 7)
    return orbit(
        bases, lambda x: x if x == 7 else (x + 1) % 7, lambda x: x if x == 7 else 2 * x % 7
    )


def hadamard_12() -> Blocks:
    half = modulo(11, (1, 3, 4, 5, 9, 11))
    return in_order(half + complements(half, 12))


def _along_rows(width: int) -> Move:
    return lambda x: x - x % width + (x + 1) % width

"""Builds the Witt designs on 12 and 24 points, and the smaller designs inside them."""

from deckgen.design.families.blocks import Blocks, in_order, orbit

_GOLAY_POLYNOMIAL = 0xC75


def witt_11() -> Blocks:
    """S(4, 5, 11): the blocks of S(5, 6, 12) through ∞, which is point 11."""
    swapped = {0: 11, 11: 0}
    hexads = orbit(
        [(1, 3, 4, 5, 9, 11)],
        lambda x: x if x == 11 else (x + 1) % 11,
        lambda x: swapped[x] if x in swapped else -pow(x, -1, 11) % 11,
    )
    return [hexad[:-1] for hexad in hexads if 11 in hexad]


def witt_10() -> Blocks:
    """S(4, 5, 11) less one card and its symbols."""
    return [block for block in witt_11() if 10 not in block]


def witt_22() -> Blocks:
    """S(3, 6, 22): the Golay code's octads through its last bit and its parity bit."""
    words = [0]
    for shift in range(12):
        words += [word ^ (_GOLAY_POLYNOMIAL << shift) for word in words]
    chosen = (word for word in words if word.bit_count() == 7 and word >> 22)
    return in_order([bit for bit in range(22) if word >> bit & 1] for word in chosen)


def biplane_56() -> Blocks:
    """The 56 blocks of S(3, 6, 22) that miss a point, each with the ten disjoint from it."""
    ovals = [set(block) for block in witt_22() if 21 not in block]
    return in_order(
        [index for index, other in enumerate(ovals) if other == oval or not other & oval]
        for oval in ovals
    )

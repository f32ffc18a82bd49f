"""Builds planes over finite fields: points are cards, and lines or circles are symbols."""

from itertools import product

from deckgen.design.families.blocks import Blocks, in_order, orbit, residual, restricted
from deckgen.design.fields import Field

Point = tuple[int, int, int]


def projective_points(q: int) -> list[Point]:
    """The points of PG(2, q) in card order, each scaled so that it begins with 1.

    A conic comes first (with its nucleus if q is even). No three of those points are in line,
    which makes them the most even cards to keep or to drop.
    """
    field = Field(q)
    arc = [(1, x, field.multiply(x, x)) for x in range(q)] + [(0, 0, 1)]
    if q % 2 == 0:
        arc.append((0, 1, 0))
    rest = [(1, x, y) for x, y in product(range(q), repeat=2)] + [(0, 1, y) for y in range(q)]
    return list(dict.fromkeys(arc + rest))


def projective_plane(q: int) -> Blocks:
    """The lines of PG(2, q), as indices into `projective_points`. q = 2 is the Fano plane."""
    field = Field(q)
    number = {point: index for index, point in enumerate(projective_points(q))}
    lines = [[(0, 0, 1)] + [(0, 1, slope) for slope in range(q)]]
    lines += [[(0, 0, 1)] + [(1, x, y) for y in range(q)] for x in range(q)]
    lines += [
        [(0, 1, slope)] + [(1, x, field.add(field.multiply(slope, x), start)) for x in range(q)]
        for slope, start in product(range(q), repeat=2)
    ]
    return in_order([number[point] for point in line] for line in lines)


def affine_plane(q: int) -> Blocks:
    """The projective plane less a line: the one furthest from the conic, which stays first."""
    return residual(projective_plane(q)[::-1])


def hermitian_unital(q: int) -> Blocks:
    """The points of PG(2, q²) whose coordinates' norms add up to 0, with their secants."""
    field = Field(q * q)

    def on_curve(point: Point) -> bool:
        x, y, z = (field.power(coordinate, q + 1) for coordinate in point)
        return field.add(field.add(x, y), z) == 0

    curve = [index for index, point in enumerate(projective_points(q * q)) if on_curve(point)]
    return [line for line in restricted(projective_plane(q * q), curve) if len(line) > 1]


def mobius_plane(q: int) -> Blocks:
    """The images of the circle GF(q) ∪ ∞ under the Möbius maps of GF(q²) ∪ ∞."""
    field = Field(q * q)
    infinity = q * q
    circle = [x for x in range(q * q) if field.power(x, q) == x] + [infinity]
    swapped = {0: infinity, infinity: 0}
    return orbit(
        [circle],
        lambda x: x if x == infinity else field.add(x, 1),
        lambda x: x if x == infinity else field.multiply(x, field.generator),
        lambda x: swapped[x] if x in swapped else field.negative(field.power(x, -1)),
    )


def binary_affine_hyperplanes(dimension: int) -> Blocks:
    points = range(2**dimension)
    return in_order(
        [x for x in points if (x & normal).bit_count() % 2 == side]
        for normal, side in product(points[1:], (0, 1))
    )


def binary_projective_hyperplanes(dimension: int) -> Blocks:
    through_origin = [block for block in binary_affine_hyperplanes(dimension + 1) if 0 in block]
    return restricted(through_origin, range(1, 2 ** (dimension + 1)))

from collections import Counter
from itertools import combinations, product

import pytest

from deckgen.design import cube, find_design
from deckgen.design.catalogue import CATALOGUE, EVERY_DECK, PLANE_ORDERS
from deckgen.design.families.geometries import projective_plane, projective_points
from deckgen.design.fields import Field, prime_power
from tests.design.decks import keeps_rule

# Cards, symbols and symbols a card for each rule, apart from the projective and affine planes.
KNOWN_DECKS = {
    (2, 1): "13/26/6 15/35/7 19/57/9 21/70/10 25/50/8 28/63/9 37/111/12 41/82/10 45/99/11 "
    "19/38/7 25/40/7",
    (2, 2): "7/7/4 11/11/5 37/37/9 16/16/6 56/56/11 6/10/5 10/15/6 28/36/9 45/55/11",
    (2, 3): "11/11/6 15/15/7",
    (3, 1): "8/14/7 10/30/12 17/68/20 26/130/30 14/91/26 22/77/21",
    (3, 2): "8/28/14 12/22/11 10/60/24 5/5/4",
    (3, 3): "8/42/21 16/30/15 10/36/18 6/15/10",
    (4, 1): "11/66/30",
    (4, 2): "6/6/5",
    (4, 3): "7/21/15",
    (5, 2): "7/7/6",
}


@pytest.mark.parametrize("entry", EVERY_DECK, ids=lambda entry: f"{entry.name}-{entry.flip}")
def test_each_deck_keeps_its_rule_and_has_its_stated_size(entry):
    design = find_design(entry.name, flip=entry.flip)
    assert (design.name, design.shared) == (entry.name, entry.shared)
    assert (len(design.cards), design.symbol_count) == (entry.cards, entry.symbols)
    assert {len(card) for card in design.cards} == {entry.per_card}
    assert keeps_rule(design.cards, entry.flip, entry.shared)


def test_the_known_decks_are_all_there_under_names_of_their_own():
    have = {(e.flip, e.shared, f"{e.cards}/{e.symbols}/{e.per_card}") for e in CATALOGUE}
    assert {(*rule, size) for rule, sizes in KNOWN_DECKS.items() for size in sizes.split()} <= have
    assert len({entry.name for entry in CATALOGUE}) == len(CATALOGUE)
    assert list(PLANE_ORDERS) == [order for order in range(24) if prime_power(order)]


@pytest.mark.parametrize("order", [2, 4, 7, 8, 9, 16, 25])
def test_fields_are_fields(order):
    field = Field(order)
    assert all(field.multiply(a, field.power(a, -1)) == 1 for a in range(1, order))
    assert all(field.add(a, field.negative(a)) == 0 for a in range(order))
    for a, b, c in product(range(order), repeat=3):
        apart = field.add(field.multiply(a, b), field.multiply(a, c))
        assert field.multiply(a, field.add(b, c)) == apart


def test_the_fano_planes_lines_are_points_that_add_up_to_nothing():
    points = projective_points(2)
    for line in projective_plane(2):
        assert [sum(points[i][axis] for i in line) % 2 for axis in range(3)] == [0, 0, 0]


def test_the_twin_deck_is_the_cube():
    cards = find_design("twin").cards
    corners = [{n for n, card in enumerate(cards) if symbol in card} for symbol in range(28)]
    assert corners[:24] == [{*first, *second} for first, second in cube.SKEW_PAIRS]
    assert corners[24] == corners[25] == set(cube.TETRAHEDRA[0])
    assert corners[26] == corners[27] == set(cube.TETRAHEDRA[1])


def test_the_cube_decks_proof():
    """Three corners, told apart by their squared distances, and how their two symbols arise."""
    cases = Counter()
    for corners in combinations(range(8), 3):
        ends = combinations([cube.CORNERS[corner] for corner in corners], 2)
        shape = sorted(sum(x != y for x, y in zip(a, b, strict=True)) for a, b in ends)
        skew = sum(set(corners) < {*a, *b} for a, b in cube.SKEW_PAIRS)
        tetrahedra = sum(set(corners) < set(tetrahedron) for tetrahedron in cube.TETRAHEDRA)
        cases[(*shape,), skew, tetrahedra] += 1
    assert cases == {((1, 1, 2), 2, 0): 24, ((1, 2, 3), 2, 0): 24, ((2, 2, 2), 0, 1): 8}

import itertools
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckgen.cards.deck import card_outline
from deckgen.imposition.grid import best_grid
from deckgen.imposition.layout import sheet_layouts
from deckgen.packing import CardShape
from deckgen.scene import Transform
from deckgen.spec.printing import PrintSection


def card_of(kind, size):
    height = {"hexagon": size * math.sqrt(3) / 2, "rectangle": size * 1.4}.get(kind, size)
    return CardShape(kind, size, height, 3.5 if kind in ("square", "rectangle") else 0)


@settings(derandomize=True, max_examples=120, deadline=None)
@given(
    st.sampled_from(["circle", "hexagon", "square", "rectangle"]),
    st.floats(45, 130),
    st.tuples(st.floats(100, 300), st.floats(100, 300)),
    st.floats(0, 10),
)
def test_cards_keep_their_spacing_and_stay_in_the_room(kind, size, room, spacing):
    card, reach = card_of(kind, size), spacing / 3
    slots = best_grid(card, room, spacing, reach).slots
    for x, y, angle in slots:
        box = card_outline(card, reach).transformed(Transform.placing(x, y, 1, angle)).bounds()
        assert min(box.x, box.y, room[0] - box.right, room[1] - box.bottom) > -0.01
    edge = np.array(card_outline(card).flattened()[0])
    edge = np.concatenate([edge[:-1] + (edge[1:] - edge[:-1]) * part / 8 for part in range(8)])
    for one, other in itertools.combinations(slots, 2):
        apart = Transform.placing(0, 0, 1, -one.angle).apply(other.x - one.x, other.y - one.y)
        assert card.depth(*(edge + apart).T).max() < -spacing + 0.05


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.integers(35, 130), st.integers(130, 420), st.integers(130, 420))
def test_round_cards_are_never_fewer_than_in_rows_or_a_honeycomb(size, width, height):
    pitch = size + 2

    def count(length, step):
        return max(0, math.floor((length - size) / step) + 1)

    def honeycomb(along, across):
        lines = range(count(across, pitch * math.sqrt(3) / 2))
        return sum(count(along - line % 2 * pitch / 2, pitch) for line in lines)

    rows = count(width, pitch) * count(height, pitch)
    found = best_grid(card_of("circle", size), (width, height), 2, 0).slots
    assert len(found) >= max(rows, honeycomb(width, height), honeycomb(height, width))


@pytest.mark.parametrize(
    ("kind", "size", "counts"),
    [
        ("circle", 85, [2, 6, 6, 8, 13, 13]),
        ("hexagon", 85, [3, 8, 8, 10, 18, 18]),
        ("rectangle", 63, [4, 9, 9, 10, 18, 18]),
    ],
)
def test_cards_a_sheet_as_the_docs_give_them(kind, size, counts):
    card = CardShape(kind, 63, 88, 3.5) if kind == "rectangle" else card_of(kind, size)
    papers = ["A5", "A4", "Letter", "Legal", "A3", "Tabloid"]
    sheets = [sheet_layouts(card, PrintSection(paper=paper), 500) for paper in papers]
    assert [len(layouts[1].slots) for layouts in sheets] == counts


def test_the_footer_keeps_to_the_first_sheet_where_it_would_cost_paper():
    layouts = sheet_layouts(CardShape("rectangle", 98, 141, 3.5), PrintSection(), 10)
    assert [(len(each.slots), bool(each.footer)) for each in layouts] == [
        (2, True),
        (4, False),
        (4, False),
    ]

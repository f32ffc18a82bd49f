import re
from dataclasses import replace

import numpy as np
import pytest
from scipy import ndimage

from deckgen.cards.backs import Inscription
from deckgen.cards.colour_scheme import ColourScheme
from deckgen.outputs.box import plan_box
from deckgen.outputs.box.art import BoxArt
from deckgen.packing import CardShape
from deckgen.scene import BLACK, WHITE, Page, Shape, Stroke, placed, polyline
from deckgen.writers import rasterise
from tests.outputs.support import (
    CREDIT,
    HEXAGON,
    INKS,
    POKER,
    ROUND,
    blobs,
    disc_deck,
    inked,
    painted,
    pdf,
    pixels,
    planned,
    words,
)
from tests.sample_decks import leaves, page_context, sample_deck

A4, A5 = (210, 297), (148, 210)


def panels(net):
    """The sizes of what the cut and the folds divide a piece into, measured from pixels."""
    box = net.outline.bounds().inset(-2)
    lines = [net.outline, *map(polyline, net.folds)]
    creases = [Shape(line, stroke=Stroke(WHITE, 0.5)) for line in lines]
    nodes = (placed(node, -box.x, -box.y) for node in (Shape(net.outline, BLACK), *creases))
    ink = np.asarray(rasterise(Page(box.width, box.height, tuple(nodes)), 127))[..., 0] < 128
    spans = ndimage.find_objects(ndimage.label(ink)[0])
    return [((x.stop - x.start) / 5 + 0.5, (y.stop - y.start) / 5 + 0.5) for y, x in spans]


@pytest.mark.parametrize(
    ("shape", "cards", "thickness", "paper", "pieces", "boxes"),
    [
        (ROUND, 57, 0.3, A4, 1, 1),
        (ROUND, 57, 0.5, (215.9, 279.4), 1, 1),
        (POKER, 8, 0.3, A4, 1, 1),
        (ROUND, 57, 0.3, A5, 2, 1),
        (CardShape("circle", 140, 140), 31, 0.3, A4, 2, 1),
        (ROUND, 553, 0.4, A4, 2, 3),
    ],
)
def test_the_folds_make_a_closed_box_that_holds_the_stack(
    shape, cards, thickness, paper, pieces, boxes
):
    plan = plan_box(shape, cards, thickness, paper, 5)
    assert (len(plan.nets), plan.boxes) == (pieces, boxes)
    width, height, depth = plan.measures.width, plan.measures.height, plan.measures.depth
    assert 1 < width - shape.width < 4 and 1 < height - shape.height < 4
    assert depth * boxes > cards * thickness + 1
    found = [size for net in plan.nets for size in panels(net)]

    def count(across, down):
        return sum(size == pytest.approx((across, down), abs=0.65) for size in found)

    assert (count(width, height), count(depth, height), count(width, depth)) == (2, 2, 2)
    tucks = [across for across, down in found if across > width - 2 and abs(down - 15) < 0.6]
    assert len(tucks) == 2 and max(tucks) < width - 0.5
    assert len(found) == 6 + 2 + 4 + pieces  # faces, tucks, dust flaps and glue tabs
    for net in plan.nets:
        assert 6 < net.glue.width < depth


@pytest.mark.parametrize(
    ("shape", "paper"),
    [
        (ROUND, "a4"),
        (HEXAGON, "a5"),
        (POKER, "letter"),
        (CardShape("square", 25, 25, 3.5), "4x6in"),
    ],
)
def test_the_box_is_printable_and_shows_the_decks_own_symbols(shape, paper):
    pages = list(pdf(planned(disc_deck(shape), (), box=True, paper=paper), "box"))
    images = [pixels(page, 5) for page in pages]
    for image in images:
        assert inked(image)[24:-24, 24:-24].sum() == inked(image).sum()
    assert all(painted(images[-1], ink).any() for ink in INKS[:7])
    assert CREDIT in words(pages[0])


def test_the_cards_on_the_box_of_a_deck_with_piles_come_from_different_piles():
    plain = sample_deck("plane-13", faces=2)
    piles = [int(card.index > 5) for card in plain.cards]
    cards = tuple(
        replace(
            card,
            pile=pile,
            marks=tuple(replace(m, look=plain.symbols[m.symbol].looks[pile]) for m in card.marks),
        )
        for card, pile in zip(plain.cards, piles, strict=True)
    )
    deck = replace(plain, cards=cards)
    art = BoxArt((deck,), page_context(), ColourScheme(BLACK), Inscription("", "", None), None)
    drawn = {node for node, _ in leaves([art.face("back", 87, 87)])}
    for pile in (0, 1):
        assert sum(symbol.looks[pile].drawing in drawn for symbol in deck.symbols) == 4


def test_the_box_has_room_for_the_rules_and_index_cards_too():
    def depth(**options):
        printing = planned(disc_deck(POKER), box=True, thickness="1mm", **options)
        about = next(file.about for file in printing.files if file.name == "x-box.pdf")
        return int(re.search(r"(\d+) mm", about)[1]), printing

    alone, _ = depth()
    with_extras, printing = depth(extras=["rules", "index"], spacing="4mm")
    cards = [b for page in pdf(printing, "extras") for b in blobs(inked(pixels(page, 3)), 60, 3)]
    assert len(cards) > 3
    assert with_extras - alone == pytest.approx(len(cards), abs=1)


def test_the_box_is_deeper_for_cards_whose_backs_are_glued_on():
    def depth(**options):
        made = planned(disc_deck(per_card=6), box=True, backs="pattern", **options)
        about = next(file.about for file in made.files if file.name == "x-box.pdf")
        return int(about.split()[-2])

    glued = depth(thickness=0.6)
    assert depth(duplex="fold") == depth(export="photo-lab") == glued
    assert depth(duplex="fold", thickness=0.3) == depth() < glued - 8
    assert any("coasters" in n for n in planned(disc_deck(), box=True, labels="Avery 5295").notes)

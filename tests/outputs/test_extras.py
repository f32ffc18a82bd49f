from dataclasses import replace
from unittest import mock

import numpy as np
import pytest
from PIL import Image

from deckgen.cards.colour_scheme import back_colours
from deckgen.outputs import extras
from deckgen.outputs.extras.index import index_leaves
from deckgen.outputs.extras.panel import Panel
from deckgen.outputs.extras.rules import rule_leaves
from deckgen.outputs.guide.ways import ways_for
from deckgen.packing import CardShape
from deckgen.pages.frame import PageContext
from deckgen.scene import Page, Text, group, placed
from deckgen.text import load_language
from deckgen.writers import rasterise
from tests.outputs.support import (
    HEXAGON,
    POKER,
    ROUND,
    blobs,
    disc_deck,
    inked,
    outputs_of,
    painted,
    pdf,
    pixels,
    planned,
    words,
)

SHAPES = [ROUND, POKER, HEXAGON, CardShape("circle", 25, 25), CardShape("rectangle", 88, 40, 3)]
CONTEXT = PageContext((210, 297), load_language("en"), "Our deck")


def printing(deck, **options):
    with mock.patch("tests.outputs.support.OUTPUTS", outputs_of(extras)):
        return planned(deck, **options)


def texts(nodes):
    for node in nodes:
        yield from [node] if isinstance(node, Text) else texts(getattr(node, "children", ()))


@pytest.mark.parametrize("shape", SHAPES)
def test_every_rule_and_name_is_there_and_lies_on_the_panel(shape):
    deck, panel = disc_deck(shape, per_card=4), Panel(shape)
    rules, index = rule_leaves(deck, CONTEXT, panel), index_leaves(deck, CONTEXT, panel)
    lines = [text for leaf in rules for text in texts(leaf.nodes)]
    said = " ".join(text.string for text in lines)
    assert all(rule in said for way in ways_for(deck, CONTEXT.language) for rule in way.rules)
    assert np.median([text.size for text in lines]) * 72 / 25.4 > 5.99
    named = [text.string for leaf in index for text in texts(leaf.nodes)]
    assert " ".join(named) == " ".join(symbol.name for symbol in deck.symbols)
    drawn = placed(group(node for leaf in rules + index for node in leaf.nodes), 50, 50)
    y, x = (
        np.array(np.nonzero(inked(np.asarray(rasterise(Page(100, 100, (drawn,)), 127))))) / 5 - 50
    )
    assert shape.depth(x, y).min() > 0.06 * panel.side
    assert y.min() > panel.top - 0.03 * panel.side


def test_the_cards_are_the_decks_size_and_as_many_as_the_box_is_told():
    deck = disc_deck(POKER)
    with mock.patch.object(extras, "_pieces", wraps=extras._pieces) as pieces:
        document = pdf(printing(deck, extras=["rules", "index"], spacing="4mm"), "extras")
    cards = [blob for page in document for blob in blobs(inked(pixels(page, 3)), 60, 3)]
    assert len(cards) == extras.extra_cards(*pieces.call_args.args) > 3
    assert np.allclose([sorted(card[2:]) for card in cards], (63, 88), atol=1)


def test_each_copy_has_a_label_in_its_colour_that_covers_the_cards():
    (page,) = pdf(printing(disc_deck(POKER), extras="tin-label", copies=2, spacing="4mm"), "extras")
    image = pixels(page, 3)
    assert np.allclose([blob[2:] for blob in blobs(inked(image), 90, 3)], [(105, 105)] * 2, atol=1)
    assert all((image == colour).all(axis=2).sum() > 5000 for colour in back_colours([])[:2])


def test_the_label_has_a_frame_of_its_own(tmp_path):
    photo = Image.new("RGB", (2400, 1200), "red")
    photo.paste("lime", (1200, 0, 2400, 1200))
    photo.save(tmp_path / "a.png")
    backs, tin_art = ({"image": "a.png", "focus": side, "zoom": 2} for side in ("left", "right"))
    made = printing(disc_deck(), folder=tmp_path, backs=backs, tin_art=tin_art)
    image = pixels(pdf(made, "extras")[0])
    assert blobs(painted(image, (0, 255, 0)), 60) and not painted(image, (255, 0, 0)).any()


def test_a_label_shrinks_to_the_paper():
    deck = disc_deck(CardShape("square", 180, 180, 3))
    assert "a label of 200 mm" in printing(deck, extras="tin-label").files[0].about


@pytest.mark.parametrize(
    ("duplex", "names"),
    [("long-edge", ["x-extras.pdf"]), ("manual", ["x-extras.pdf", "x-extras-backs.pdf"])],
)
def test_the_backs_say_what_the_cards_are(duplex, names):
    made = printing(disc_deck(), extras=["index", "tin-label"], backs="pattern", duplex=duplex)
    assert [file.name for file in made.files] == names
    back = pdf(made, "extras")[1] if len(names) == 1 else pdf(made, "extras-backs")[0]
    assert "symbols" in words(back)


@pytest.mark.parametrize("shape", [ROUND, POKER])
def test_the_index_is_large_enough_to_use(shape):
    leaves = index_leaves(disc_deck(shape, per_card=8), CONTEXT, Panel(shape))
    assert min(text.size for leaf in leaves for text in texts(leaf.nodes)) * 72 / 25.4 >= 8
    page = Page(100, 100, (placed(group(leaves[0].nodes), 50, 50),))
    discs = blobs(inked(np.asarray(rasterise(page, 127))), 5, 5)
    assert len(discs) >= 7 and min(height for *_, height in discs) > 11


def test_a_photo_that_a_camera_named_has_no_name_under_it():
    deck = disc_deck()
    unnamed = [replace(s, looks=(replace(s.looks[0], has_name=False),)) for s in deck.symbols]
    leaf, *_ = index_leaves(replace(deck, symbols=tuple(unnamed)), CONTEXT, Panel(ROUND))
    assert leaf.nodes and not list(texts(leaf.nodes))


def test_a_captioned_photo_is_not_named_twice_and_takes_the_names_room():
    deck = disc_deck(per_card=5)
    photos = [replace(s, looks=(replace(s.looks[0], lettering=s.name),)) for s in deck.symbols]
    leaf, *_ = index_leaves(replace(deck, symbols=tuple(photos)), CONTEXT, Panel(ROUND))
    assert not list(texts(leaf.nodes))
    page = Page(100, 100, (placed(group(leaf.nodes), 50, 50),))
    assert min(height for *_, height in blobs(inked(np.asarray(rasterise(page, 127))), 5, 5)) > 16


def test_a_word_is_not_named_twice():
    deck = disc_deck()
    wordy = [replace(s, looks=(replace(s.looks[0], is_word=True),)) for s in deck.symbols]
    (leaf,) = index_leaves(replace(deck, symbols=tuple(wordy)), CONTEXT, Panel(ROUND))
    assert len(leaf.nodes) >= len(wordy)
    assert not list(texts(leaf.nodes))

"""Quick decks for the handouts' tests, and ways to read a page back."""

import functools
import math

import numpy as np

from deckgen.artwork.sides import Side, Sides
from deckgen.artwork.symbol import Credit, Look, Symbol
from deckgen.cards.deck import Card, Deck, Mark
from deckgen.cards.looks import choose_looks
from deckgen.design import Design, find_design
from deckgen.packing import CardShape, Placement
from deckgen.pages.frame import PageContext, finish
from deckgen.scene import BLACK, IDENTITY, Box, Group, Shape, Stamp, Text, rectangle
from deckgen.spec.settings import SHEET_TYPES
from deckgen.text import Style, load_language, text_width
from deckgen.text.prose import POINT
from deckgen.worksheets import WORKSHEET_TYPES

A4, LETTER = (210.0, 297.0), (215.9, 279.4)
DESIGNS = {
    "three": lambda: Design("triangle", 2, 1, ((0, 1), (0, 2), (1, 2))),
    "biplane": lambda: find_design(flip=2, shared=2, per_card=5),
    "five": lambda: find_design(flip=3, shared=2, per_card=4),
    "fours": lambda: find_design(flip=4, shared=1, per_card=30),
    "fives": lambda: find_design(flip=5, shared=2, per_card=6),
}


def _look(name, face, words):
    height = 25 if words else 100
    drawing = Stamp(Shape(rectangle(Box(-50, -height / 2, 100, height)), BLACK))
    mask = np.ones((height // 5, 20), bool)
    return Look(
        name,
        words,
        drawing,
        mask,
        credit=Credit("Blocks", "An artist"),
        face=face,
        letter_height=20 if words else None,
        sides=(Side("word" if words else "picture", face, "text" if words else "picture", face),),
    )


@functools.cache
def sample_deck(name, faces=1, words=False):
    """Black blocks in a spiral, which saves loading art and packing it."""
    design = DESIGNS[name]() if name in DESIGNS else find_design(name)
    symbols = tuple(
        Symbol(f"s{n}", tuple(_look(f"s{n}" + "'" * f, f, words) for f in range(faces)))
        for n in range(design.symbol_count)
    )
    size = 45 / math.sqrt(design.per_card)
    reaches = [30 * math.sqrt(n / design.per_card) for n in range(design.per_card)]
    places = [
        Placement(reach * math.cos(2.4 * n), reach * math.sin(2.4 * n), size, 0, size)
        for n, reach in enumerate(reaches)
    ]
    chosen = choose_looks(design.cards, symbols)
    hands = [
        [Mark(s, symbols[s].looks[look], at) for s, look, at in zip(*both, places, strict=True)]
        for both in zip(design.cards, chosen, strict=True)
    ]
    cards = tuple(Card(index, tuple(marks)) for index, marks in enumerate(hands))
    sides = Sides.of(symbol.faces for symbol in symbols)
    return Deck(design, symbols, cards, CardShape("circle", 85, 85), sides=sides)


def page_context(paper=LETTER, language=None, **others):
    return PageContext(paper, language or load_language("en"), **others)


def worksheet(kind, deck, context=None, **options):
    sheet = SHEET_TYPES[kind](type=kind, **options)
    return WORKSHEET_TYPES[kind].make(sheet, deck, context or page_context())


def leaves(nodes, transform=IDENTITY):
    """Every text, shape and stamp, with its transform to the page."""
    for node in nodes:
        if isinstance(node, Group):
            yield from leaves(node.children, node.transform.then(transform))
        elif isinstance(node, Stamp) and any(type(n) is Stamp for n, _ in leaves([node.drawing])):
            yield from leaves([node.drawing], transform)  # a whole card
        else:
            yield node, transform


def texts(*pages):
    found = (node for page in pages for node, _ in leaves(page.children))
    return [node.string for node in found if isinstance(node, Text)]


def drawn_symbols(deck, *pages):
    """The symbol of each look on the pages, in the order of drawing."""
    owners = {look.drawing: n for n, symbol in enumerate(deck.symbols) for look in symbol.looks}
    found = (node for page in pages for node, _ in leaves(page.children))
    return [owners[node] for node in found if isinstance(node, Stamp)]


def assert_within_margins(pages, context):
    for page in finish(pages, context):
        for node, transform in leaves(page.children):
            if isinstance(node, Text):
                width = text_width(node.string, Style(node.size / POINT))
                points = [(node.x, node.y), (node.x + 0.97 * width, node.y)]
            else:
                shapes = leaves([node.drawing if isinstance(node, Stamp) else node])
                ends = ((at, end) for shape, at in shapes for _, end in shape.path.segments if end)
                points = [at.apply(*end[-1]) for at, end in ends]
            for x, y in (transform.apply(*point) for point in points):
                assert 14 < x < page.width - 14 and 14 < y < page.height - 11, node

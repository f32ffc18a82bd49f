"""A deck of flat-coloured discs, and ways to measure the files that are made from it."""

import itertools
import math
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pypdfium2
from scipy import ndimage

from deckgen.artwork.faces import ArtOptions
from deckgen.artwork.symbol import Credit, Look, Symbol
from deckgen.cards.deck import Card, Deck, Mark
from deckgen.design import find_design
from deckgen.files import FileScope
from deckgen.outputs import OUTPUTS, guide
from deckgen.outputs.back_picture import load_back
from deckgen.outputs.printout import PrintJob
from deckgen.outputs.white_cards import white_deck
from deckgen.packing import CardShape, Placement
from deckgen.pages.frame import PageContext
from deckgen.pipeline.files import files
from deckgen.pipeline.plan import check_outputs
from deckgen.pipeline.reporter import Reporter
from deckgen.scene import Colour, Shape, Stamp, circle
from deckgen.spec.printing import PrintSection
from deckgen.text import load_language

PER_MM = 8
CREAM = Colour(255, 235, 200)
CREDIT = "Discs: the test, CC0"
INKS = [Colour(*ink) for ink in itertools.product((0, 90, 180), repeat=3) if min(ink) < max(ink)]
ROUND = CardShape("circle", 85, 85)
POKER = CardShape("rectangle", 63, 88, 3.5)
HEXAGON = CardShape("hexagon", 85, 85 * math.sqrt(3) / 2)


def disc_deck(shape=ROUND, per_card=3, names=None, background=CREAM, reach=0.25):
    """Each card's first symbol lies straight above its centre, `reach` of its width away."""
    design = find_design("dobble", per_card=per_card)
    mask = np.hypot(*(np.indices((100, 100)) - 49.5)) <= 50
    symbols = []
    for index in range(design.symbol_count):
        name = names[index] if names else f"disc {index}"
        drawing = Stamp(Shape(circle(0, 0, 50), INKS[index % len(INKS)]))
        symbols.append(
            Symbol(name, (Look(name, False, drawing, mask, credit=Credit(*CREDIT.split(": "))),))
        )
    away, size = reach * shape.width, shape.width / 6
    angles = [math.tau * place / per_card for place in range(per_card)]
    places = [Placement(away * math.sin(a), -away * math.cos(a), size, 0, size) for a in angles]
    cards = tuple(
        Card(i, tuple(Mark(s, symbols[s].looks[0], at) for s, at in zip(card, places, strict=True)))
        for i, card in enumerate(design.cards)
    )
    return Deck(design, tuple(symbols), cards, shape, background)


def planned(deck, formats=("pdf",), folder=Path(), title="Our deck", **options):
    section, scope = PrintSection(**options), FileScope(folder)
    context = PageContext(section.page_size, load_language("en"), title)
    job = PrintJob("x", frozenset(formats), section, context, deck.shape, scope)
    check_outputs(job, "deck", bool(section.only))
    check_outputs(job, "game", bool(section.only))
    reporter, back = Reporter(), None
    if section.ink == "grey" and deck.is_pale:
        deck, _ = white_deck(deck, (), ArtOptions(40))
    if section.back_picture:
        back, warnings = load_back(section.back_picture, deck.shape, scope)
        reporter.say(*warnings)
    printed = job.with_deck(deck, back)
    but_the_guide = [output for output in OUTPUTS if output.files != guide.files]
    made = files(replace(printed, decks=(printed,)), reporter, but_the_guide)
    places = {index: each for file in made for index, each in file.places.items()}
    return SimpleNamespace(
        files=made, printed=places, notes=reporter.notes, warnings=reporter.warnings
    )


def outputs_of(module):
    return [output for output in OUTPUTS if output.files == module.files]


def content(printing, name):
    return next(file for file in printing.files if file.name == name).content()


def pdf(printing, part="cards"):
    return pypdfium2.PdfDocument(content(printing, f"x-{part}.pdf"))


def last_page(printing):
    document = pdf(printing)
    return document[len(document) - 1]


def pixels(page, per_mm=PER_MM):
    return np.asarray(page.render(scale=per_mm * 25.4 / 72).to_pil().convert("RGB"), np.int16)


def words(page):
    return page.get_textpage().get_text_range()


def painted(image, colour):
    near = [np.abs(image[..., i] - level) <= 4 for i, level in enumerate(colour)]
    return near[0] & near[1] & near[2]


def inked(image):
    return (image[..., 0] < 245) | (image[..., 1] < 245) | (image[..., 2] < 245)


def blobs(mask, least=10, per_mm=PER_MM):
    """The centre, width and height in mm of each patch that is at least `least` mm each way."""
    found = []
    for rows, columns in ndimage.find_objects(ndimage.label(mask)[0]):
        x, y = ((span.start + span.stop) / 2 / per_mm for span in (columns, rows))
        width, height = ((span.stop - span.start) / per_mm for span in (columns, rows))
        if min(width, height) >= least:
            found.append((x, y, width, height))
    return found


def around(image, x, y, reach, per_mm=PER_MM):
    left, right, top, bottom = (
        max(0, round(at * per_mm)) for at in (x - reach, x + reach, y - reach, y + reach)
    )
    return image[top:bottom, left:right]


def seen_from_the_front(back, duplex):
    """A back page as it shows through the sheet, which has turned over the named edge."""
    long_edge_axis = int(np.argmax(back.shape[:2]))
    hinge = 1 - long_edge_axis if duplex == "short-edge" else long_edge_axis
    return np.flip(back, axis=1 - hinge)

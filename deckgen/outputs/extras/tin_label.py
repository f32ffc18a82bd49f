"""Draws the round label for a tin's lid, to match the backs."""

import math
from collections.abc import Sequence
from dataclasses import replace

from deckgen.cards.backs import Inscription, picture_back, plate
from deckgen.cards.colour_scheme import ColourScheme, badge
from deckgen.cards.deck import Deck, card_outline
from deckgen.cards.ornaments import pattern, polar, rosette
from deckgen.imposition.layout import sheet_layouts
from deckgen.messages import Message
from deckgen.outputs.contents import facts_of, in_turn
from deckgen.outputs.printout import Printout
from deckgen.packing import CardShape
from deckgen.pages.card_figures import aspect, icon
from deckgen.scene import Box, Node, Shape, Stroke, circle, group, placed
from deckgen.spec.printing import PrintSection

_BUBBLES = 9
_ARC = math.radians(232)  # that they take up, which leaves the foot for the plate


def tin_labels(game: Printout) -> tuple[Printout, list[Node], list[Message]]:
    """The game with the labels' shape and settings, each copy's label, and any warnings."""
    section = game.section.model_copy(update={"labels": None, "duplex": "manual"})
    shape = _shape([each.deck for each in game.decks], section)
    picture, warnings = game.picture_for("tin_art", shape)
    tin = replace(game, section=section, shape=shape, picture=picture)
    return tin, [_label(tin, tin.scheme(copy=copy)) for copy in tin.copies], warnings


def _shape(decks: Sequence[Deck], section: PrintSection) -> CardShape:
    """The smallest circle that covers the cards, or else the largest that the paper takes."""
    corners = (point for deck in decks for point in card_outline(deck.shape).flattened()[0])
    across = round(2 * max(math.hypot(*point) for point in corners))
    circles = [CardShape("circle", size, size) for size in range(across, 0, -1)]
    return next(shape for shape in circles if sheet_layouts(shape, section, 1))


def _label(tin: Printout, scheme: ColourScheme) -> Node:
    shape, decks = tin.shape, [each.deck for each in tin.decks]
    bleed, words, side = tin.section.bleed, tin.inscription, shape.width
    text = words.text or " · ".join(facts_of(decks, tin.context.language))
    if picture := tin.picture:
        return picture_back(shape, bleed, scheme, picture, words._replace(text=text))
    symbols, radius = in_turn(decks)[:_BUBBLES], side * 0.075
    step = _ARC / (_BUBBLES - 1)
    spots = [polar(side * 0.375, (n - (len(symbols) - 1) / 2) * step) for n in range(len(symbols))]

    def is_free(x: float, y: float, size: float) -> bool:
        beside = all(math.dist((x, y), spot) > radius * 1.08 + size for spot in spots)
        return beside and math.hypot(x, y) > side * 0.29 + size

    nodes = [
        pattern(card_outline(shape, bleed), scheme, side / 17, is_free),
        rosette(scheme, side * 0.275, words.title, words.font),
    ]
    for (x, y), symbol in zip(spots, symbols, strict=True):
        look = symbol.emblem
        rim = Stroke(scheme.accents[0], side / 130)
        width = 1.8 * radius / math.hypot(1, 1 / aspect(look))
        box = Box.around(x, y, width, 2 * radius)
        nodes += [Shape(circle(x, y, radius), decks[0].background, rim), icon(look, box)]
    ribbon = Box(-side * 0.25, side * 0.295, side * 0.5, side * 0.09)
    nodes.append(plate(ribbon, scheme, Inscription("", text, words.font)))
    if scheme.letter:
        nodes.append(placed(badge(scheme, side * 0.04), 0, side * 0.24))
    return group(nodes)

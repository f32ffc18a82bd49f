"""Holds a laid-out deck, and draws the front of one card."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from deckgen.artwork.pictures.emoji import emoji_credit
from deckgen.artwork.sides import Sides
from deckgen.artwork.symbol import ART_SIZE, Credit, Look, Symbol
from deckgen.design import Design
from deckgen.packing import CardShape, Obstacle, Placement
from deckgen.packing.space import CardSpace, Disc
from deckgen.scene import (
    WHITE,
    Box,
    Colour,
    Node,
    Path,
    Shape,
    Transform,
    circle,
    grey,
    group,
    placed,
    polygon,
    rectangle,
)
from deckgen.spec.card import Border
from deckgen.text import Style, bundled_font, shape

_NUMBER_STYLE = Style(size=5.5)
_NUMBER_DEPTH, _NUMBER_RADIUS, _NUMBER_CLEARANCE = 3.2, 1.8, 0.3
_SEAM = 0.03  # art and its spill overlap by this much, so that no paper shows between them


@dataclass(frozen=True)
class Mark:
    """One symbol on one card: its index in the deck, the look it has there, and its place."""

    symbol: int
    look: Look
    placement: Placement


@dataclass(frozen=True)
class Card:
    """`index` counts from 0; the number that users see is one more.

    In a deck with a pile for each face, `pile` is the face that this card shows.
    """

    index: int
    marks: tuple[Mark, ...]
    pile: int | None = None

    @property
    def symbols(self) -> tuple[int, ...]:
        return tuple(mark.symbol for mark in self.marks)


@dataclass(frozen=True)
class Artwork:
    """A frame or logo for every card, in mm around the origin, and where its ink is.

    `spill` carries on whatever reaches the cut, out into the bleed.
    """

    drawing: Node
    spill: Node
    ink: Obstacle


@dataclass(frozen=True)
class Deck:
    design: Design
    symbols: tuple[Symbol, ...]
    cards: tuple[Card, ...]
    shape: CardShape
    background: Colour = WHITE
    numbered: bool = False
    border: Border | None = None
    art: Artwork | None = None
    titles: tuple[str, ...] = ()  # what else is printed with the cards
    sides: Sides = field(default_factory=Sides)

    @property
    def border_width(self) -> float:
        return self.border.width if self.border else 0

    @property
    def space(self) -> CardSpace:
        """The card with its number and its art, which the symbols keep clear of."""
        discs = (self.number_spot,) if self.numbered else ()
        return CardSpace(self.shape, discs, self.art.ink if self.art else None)

    @cached_property
    def number_spot(self) -> Disc:
        """The disc that a card's number takes up: at the foot, or as near it as the art allows."""
        depth = max(_NUMBER_DEPTH, self.border_width + _NUMBER_RADIUS + _NUMBER_CLEARANCE)
        foot = self.shape.height / 2 - depth
        if not self.art:
            return 0.0, foot, _NUMBER_RADIUS
        steps = np.arange(0, max(self.shape.width, self.shape.height), 0.25)
        x, y = (axis.ravel() for axis in np.meshgrid([*steps, *-steps], foot - steps))
        is_clear = self.art.ink.distance(x, y) >= _NUMBER_RADIUS + _NUMBER_CLEARANCE
        is_clear &= self.shape.depth(x, y) >= depth - 1e-9
        best = np.where(is_clear, np.hypot(x, y - foot), np.inf).argmin()
        return float(x[best]), float(y[best]), _NUMBER_RADIUS

    @property
    def piles(self) -> int:
        """How many there are; 0 if the faces are mixed."""
        is_piled = any(card.pile is not None for card in self.cards)
        return max(len(symbol.pile_faces) for symbol in self.symbols) if is_piled else 0

    @property
    def edge_colour(self) -> Colour:
        return self.border.colour if self.border else self.background

    @property
    def is_pale(self) -> bool:
        """Whether what suits the cards' background suits white too."""
        return self.background.luminance > 0.4

    @property
    def art_credits(self) -> tuple[Credit, ...]:
        looks = (look for symbol in self.symbols for look in symbol.looks)
        in_text = emoji_credit(*self.titles, *(symbol.name for symbol in self.symbols))
        return tuple(dict.fromkeys(filter(None, [*(look.credit for look in looks), in_text])))

    @property
    def credits(self) -> tuple[str, ...]:
        return tuple(map(str, self.art_credits))


def card_outline(card: CardShape, grow: float = 0) -> Path:
    """The cut around the origin, moved outwards by `grow` millimetres."""
    if card.kind == "circle":
        return circle(0, 0, card.width / 2 + grow)
    if card.kind == "hexagon":
        reach = card.width / 2 + grow / math.cos(math.pi / 6)
        angles = [corner * math.pi / 3 for corner in range(6)]
        return polygon((reach * math.cos(angle), reach * math.sin(angle)) for angle in angles)
    box = Box(-card.width / 2, -card.height / 2, card.width, card.height)
    return rectangle(box.inset(-grow), max(card.corner_radius + grow, 0))


def card_face(deck: Deck, card: Card, bleed: float = 0) -> Node:
    """The card around the origin, with no cut line. Whatever meets the cut runs `bleed` past it."""
    ground = Shape(card_outline(deck.shape, bleed), deck.background)
    return group([ground, card_art(deck, card, bleed)])


def card_art(deck: Deck, card: Card, bleed: float = 0) -> Node:
    """The border, the art, the symbols and the number, with no background."""
    nodes: list[Node] = [
        placed(mark.look.drawing, at.x, at.y, at.size / ART_SIZE, at.angle)
        for mark in card.marks
        for at in [mark.placement]
    ]
    if deck.numbered:
        nodes.append(_number(deck, card.index + 1))
    return group([*_decor(deck, bleed), *nodes])


def _decor(deck: Deck, bleed: float) -> Iterator[Node]:
    cut, edge = card_outline(deck.shape), card_outline(deck.shape, bleed)
    if border := deck.border:
        yield Shape(edge + card_outline(deck.shape, -border.width), border.colour, even_odd=True)
    if art := deck.art:
        if bleed:
            # Mirrored, an outline runs the other way round, and so makes a hole.
            hole = card_outline(deck.shape, -_SEAM).transformed(Transform(a=-1))
            yield group([art.spill], clip=edge + hole)
        yield group([art.drawing], clip=cut)


def _number(deck: Deck, number: int) -> Node:
    x, y, _ = deck.number_spot
    digits = shape(str(number), [bundled_font()])
    ink = grey(0.45) if deck.is_pale else WHITE
    em = _NUMBER_STYLE.em
    baseline = y + _NUMBER_STYLE.cap_height / 2
    return placed(Shape(digits.outline, ink), x - digits.width * em / 2, baseline, em)

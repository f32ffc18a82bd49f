"""Moves a pin that breaks the gap or the margin to the nearest place where it does not."""

from collections.abc import Iterable, Sequence

import numpy as np

from deckgen.cards.deal import outline_of
from deckgen.cards.deck import Card, Deck
from deckgen.cards.pins import own_layout
from deckgen.errors import DeckgenError
from deckgen.packing import LayoutOptions, Obstacle, Outline
from deckgen.packing.geometry import Array
from deckgen.packing.shapes import Reserved, room_at
from deckgen.spec.card import CardLayout, Pin

_STEPS = 160  # places tried along the card's longer side
_SPARE_MM = 0.2  # for the ink between two corners of an outline, and for rounding
_SHRINK, _SMALLEST_MM = 0.92, 5


def settled(deck: Deck, card: Card, pins: Sequence[Pin], options: LayoutOptions) -> list[Pin]:
    """Each gives way to those before it, and shrinks only if it fits nowhere.

    Pins name the faces that the card shows. One for which there is no room is left as it is.
    """
    hand = [mark.look for mark in card.marks]
    outlines = {look: outline_of(look) for look in hand}
    by_name = {look.name: outline for look, outline in outlines.items()}
    kept: list[Pin] = []
    for pin in (pin for pin in pins if pin.symbol in by_name):
        try:
            own_layout(deck, card.index, hand, outlines, CardLayout(pin=(*kept, pin)), options)
            kept.append(pin)
        except DeckgenError:
            reserved = _reserved(deck, [_polygon(by_name[each.symbol], each) for each in kept])
            kept.append(_nearest(deck, pin, by_name[pin.symbol], reserved, options))
    return kept


def _polygon(outline: Outline, pin: Pin) -> Array:
    return outline.polygon_at(outline.placed(pin.x, pin.y, pin.size, pin.angle))


def _reserved(deck: Deck, polygons: Iterable[Array]) -> Reserved:
    art = deck.decor.art
    taken = art.ink if art else Obstacle.blank(deck.shape.width, deck.shape.height)
    taken = taken.with_polygons(polygons)
    return Reserved(
        (deck.number_spot,) if deck.numbered else (), taken if taken.mask.any() else None
    )


def _nearest(
    deck: Deck, pin: Pin, outline: Outline, reserved: Reserved, options: LayoutOptions
) -> Pin:
    reach = max(deck.shape.width, deck.shape.height)
    steps = np.linspace(-reach / 2, reach / 2, _STEPS + 1)
    size = min(pin.size, 1.5 * reach)
    while size >= _SMALLEST_MM:
        edge = outline.polygon_at(outline.placed(0, 0, size, pin.angle))
        middle = edge.mean(axis=0)
        # Points inside as well, or a small pin could end up under a large one.
        inside = (middle + (edge[::6] - middle) * share for share in (0.2, 0.4, 0.6, 0.8))
        x, y = (axis.ravel() for axis in np.meshgrid(steps, steps))
        for right, down in np.concatenate([edge[::16], edge, *inside]):
            room = room_at(deck.shape, options.margin, options.gap, reserved, x + right, y + down)
            x, y = x[room >= _SPARE_MM], y[room >= _SPARE_MM]
            if not len(x):
                break
        else:
            best = np.hypot(x - pin.x, y - pin.y).argmin()
            place = {"x": x[best], "y": y[best], "size": size}
            return pin.model_copy(update={key: round(float(mm), 2) for key, mm in place.items()})
        size *= _SHRINK
    return pin

"""Moves a pin that breaks the gap or the margin to the nearest place where it does not.

The spec keeps the pin as it was written, so it goes back once the setting that displaced it does.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from deckgen.artwork.symbol import Look
from deckgen.cards.deck import Deck
from deckgen.cards.pins import column_of, own_layout
from deckgen.errors import DeckgenError
from deckgen.messages import Message, Offer, warning
from deckgen.packing import LayoutOptions, Obstacle, Outline, OwnLayout
from deckgen.packing.geometry import Array
from deckgen.packing.shapes import Reserved, room_at
from deckgen.spec.card import CardLayout, Pin

_STEPS = 160  # places tried along the card's longer side
_SPARE_MM = 0.2  # for the ink between two corners of an outline, and for rounding
_SHRINK, _SMALLEST_MM = 0.92, 5


def settled(
    deck: Deck,
    index: int,
    hand: Sequence[Look],
    outlines: Mapping[Look, Outline],
    wanted: CardLayout,
    options: LayoutOptions,
) -> tuple[OwnLayout, list[Message]]:
    """As `own_layout`, but each pin gives way to those before it, and shrinks only if it must.

    A pin whose symbol is not on the card, or that fits nowhere, is left out with a warning.
    """
    with suppress(DeckgenError):
        return own_layout(deck, index, hand, outlines, wanted, options), []
    kept: list[Pin] = []
    polygons: dict[int, Array] = {}
    warnings = []
    for number, pin in enumerate(wanted.pin):
        column, key = column_of(deck, index, hand, pin), f"layout.cards.{index + 1}.pin.{number}"
        place: Pin | None = pin
        try:
            own_layout(deck, index, hand, outlines, CardLayout(pin=(*kept, pin)), options)
        except DeckgenError as error:
            problem = replace(error.problems[0], key=key)
            if column in polygons:  # pinned twice, which no setting can have caused
                raise DeckgenError(problem.offering(Offer(key, "", "remove this pin"))) from None
            reserved, place = _reserved(deck, polygons.values()), None
            if column is not None:
                place = _nearest(deck, pin, outlines[hand[column]], reserved, options)
            warnings.append(_displaced(problem.what, key, pin, place))
        if place and column is not None:
            kept.append(place)
            polygons[column] = _polygon(outlines[hand[column]], place)
    own = wanted.model_copy(update={"pin": tuple(kept)})
    return own_layout(deck, index, hand, outlines, own, options), warnings


def _displaced(why: str, key: str, pin: Pin, place: Pin | None) -> Message:
    removal = Offer(key, "", "remove the pin")
    if place is None:
        return warning(f"{why}, so that pin is not used", key, removal)
    moved = math.hypot(place.x - pin.x, place.y - pin.y)
    shrunk = f" and shrunk to {place.size:g}mm" if place.size < pin.size else ""
    name = pin.symbol.replace("'", "''")
    figures = ", ".join(f"{part}: {getattr(place, part):g}" for part in ("x", "y", "size", "angle"))
    stay = Offer(key, f"{{symbol: '{name}', {figures}}}", "pin it where it is now")
    return warning(f"{why}, so it is moved {moved:.1f}mm{shrunk}", key, stay, removal)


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
) -> Pin | None:
    reach = max(deck.shape.width, deck.shape.height)
    steps = np.linspace(-reach / 2, reach / 2, _STEPS + 1)
    size = min(pin.size, 1.5 * reach)
    while size >= min(pin.size, _SMALLEST_MM):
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
    return None

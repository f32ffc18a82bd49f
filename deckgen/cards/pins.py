"""Keeps a card's pinned symbols where they are put, or as near as the gap and the margin allow.

The spec keeps a pin as it was written, so it goes back once the setting that displaced it does.
"""

import math
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

import numpy as np

from deckgen.artwork.symbol import Look
from deckgen.cards.deck import Deck
from deckgen.errors import DeckgenError, Problem, did_you_mean
from deckgen.messages import Message, Offer, entry_key, warning, worded
from deckgen.packing import LayoutOptions, Obstacle, Outline, Placement
from deckgen.packing.geometry import Array, placed
from deckgen.packing.outline import edge_points
from deckgen.spec.card import Pin

_STEPS = 160  # places tried along the card's longer side
_SPARE_MM = 0.2  # for the ink between two corners of an outline, and for rounding
_SHRINK, _SMALLEST_MM = 0.92, 5


class _Ink:
    """A mask at its place. `edge` is in mm on the card."""

    def __init__(self, name: str, mask: Array, place: Placement) -> None:
        from scipy.spatial import KDTree  # slow to load, and few builds need it

        self.name, self.place = name, place
        self._size, self._padded = np.array(mask.shape[::-1]), np.pad(mask, 1)
        self._cell = place.size / max(mask.shape)
        self.edge = placed((edge_points(mask) - self._size / 2) * self._cell, place)
        self._tree = KDTree(self.edge)

    def distance(self, points: Array, enough: float) -> float:
        """To the nearest of the points, if that is under `enough`; negative if one lies in it."""
        at = self.place
        upright = placed(points - (at.x, at.y), replace(at, x=0, y=0, angle=-at.angle))
        column, row = (np.floor(upright / self._cell + self._size / 2).clip(-1, self._size) + 1).T
        is_inked = self._padded[row.astype(int), column.astype(int)]
        if is_inked.any():
            return -float(self._tree.query(points[is_inked])[0].max())
        return float(self._tree.query(points, distance_upper_bound=enough)[0].min())


@lru_cache(maxsize=1)
def _art_ink(art: Obstacle) -> _Ink:
    return _Ink("the card's art", art.mask, Placement(0, 0, max(art.mask.shape) * art.cell, 0, 0))


@dataclass
class PinnedCard:
    """Card `index`, which shows `hand`. `places` has its pins so far, by position in the hand."""

    deck: Deck
    index: int
    hand: Sequence[Look]
    outlines: Mapping[Look, Outline]
    options: LayoutOptions
    places: dict[int, Placement] = field(default_factory=dict)
    _inks: list[_Ink] = field(default_factory=list)

    def add(self, pin: Pin) -> str | None:
        """Keeps the pin exactly, or else returns why it cannot."""
        column, card = self._column_of(pin), f"card {self.index + 1}"
        if column is None:
            names = (self.deck.symbols[s].name for s in self.deck.design.cards[self.index])
            likely = did_you_mean(pin.symbol, names).strip()
            return f"there is no `{pin.symbol}` on {card}" + f" ({likely})" * bool(likely)
        if column in self.places:
            return f"`{pin.symbol}` is pinned twice on {card}"
        look = self.hand[column]
        place = self.outlines[look].placed(pin.x, pin.y, pin.size, pin.angle)
        ink = _Ink(f"`{pin.symbol}`", look.mask, place)
        for lacking, other in self._shortfalls(ink):
            if lacking > 1e-6:
                by = math.ceil(lacking * 100 - 1e-6) / 100
                return f"{ink.name}, pinned on {card}, is {by:g}mm too near {other}"
        self.places[column] = place
        self._inks.append(ink)
        return None

    def settle(self, pins: Iterable[Pin]) -> list[Message]:
        """Adds the pins. Each gives way to those before it, and shrinks only if it must.

        A pin whose symbol is not on the card, or that fits nowhere, is left out with a warning.
        """
        warnings = []
        for number, pin in enumerate(pins):
            if not (why := self.add(pin)):
                continue
            column, key = self._column_of(pin), f"layout.cards.{self.index + 1}.pin.{number}"
            if column in self.places:  # pinned twice, which no setting can have caused
                problem = Problem(why, "Remove one of the pins.", key=key)
                raise DeckgenError(problem.offering(Offer(key, "", "remove this pin")))
            moved = None if column is None else self._nearest(pin, self.outlines[self.hand[column]])
            if moved and (fault := self.add(moved)):
                cure = worded("Move it, or make its {} smaller.", entry_key("size"))
                raise DeckgenError(Problem(fault, cure, key=key))
            warnings.append(_displaced(why, key, pin, moved))
        return warnings

    def _column_of(self, pin: Pin) -> int | None:
        """The names that NAME.json shows come first; any face's name will do."""
        name = unicodedata.normalize("NFC", pin.symbol)
        symbols = [self.deck.symbols[symbol] for symbol in self.deck.design.cards[self.index]]
        shown = [(look.name, column) for column, look in enumerate(self.hand)]
        others = [(face.name, column) for column, s in enumerate(symbols) for face in s.faces]
        return next((column for known, column in shown + others if known == name), None)

    def _shortfalls(self, ink: _Ink) -> Iterator[tuple[float, str]]:
        """By how many mm it breaks each rule, and what it then is too near."""
        deck, gap, margin = self.deck, self.options.gap, self.options.margin
        edge = f"the cut for a margin of {margin:g}mm"
        if self.options.margin_key != "card.margin":
            edge = f"the border for a gap of {gap:g}mm"
        yield margin - float(deck.shape.depth(*ink.edge.T).min()), edge
        for x, y, radius in deck.space.discs:
            yield radius - ink.distance(np.array([(x, y)]), radius), "the card's number"
        for other in [*self._inks, _art_ink(deck.art.ink)] if deck.art else self._inks:
            apart = min(ink.distance(other.edge, gap), other.distance(ink.edge, gap))
            yield gap - apart, f"{other.name} for a gap of {gap:g}mm"

    def _nearest(self, pin: Pin, outline: Outline) -> Pin | None:
        taken = [self.outlines[self.hand[n]].polygon_at(at) for n, at in self.places.items()]
        space = self.deck.space.with_polygons(taken)
        reach = max(space.shape.width, space.shape.height)
        steps = np.linspace(-reach / 2, reach / 2, _STEPS + 1)
        size = min(pin.size, 1.5 * reach)
        while size >= min(pin.size, _SMALLEST_MM):
            edge = outline.polygon_at(outline.placed(0, 0, size, pin.angle))
            middle = edge.mean(axis=0)
            # Points inside as well, or a small pin could end up under a large one.
            inside = (middle + (edge[::6] - middle) * share for share in (0.2, 0.4, 0.6, 0.8))
            x, y = (axis.ravel() for axis in np.meshgrid(steps, steps))
            for right, down in np.concatenate([edge[::16], edge, *inside]):
                room = space.room_at(x + right, y + down, self.options.margin, self.options.gap)
                x, y = x[room >= _SPARE_MM], y[room >= _SPARE_MM]
                if not len(x):
                    break
            else:
                best = np.hypot(x - pin.x, y - pin.y).argmin()
                place = {"x": x[best], "y": y[best], "size": size}
                return pin.model_copy(update={k: round(float(mm), 2) for k, mm in place.items()})
            size *= _SHRINK
        return None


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

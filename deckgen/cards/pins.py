"""Finds the symbols that a spec pins, and measures their ink against the gap and the margin."""

import itertools
import math
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from deckgen.artwork.symbol import Look
from deckgen.cards.deck import Deck
from deckgen.errors import DeckgenError, Problem, did_you_mean
from deckgen.messages import entry_key, worded
from deckgen.packing import LayoutOptions, Obstacle, Outline, OwnLayout, Placement
from deckgen.packing.geometry import Array, placed
from deckgen.packing.outline import edge_points
from deckgen.spec.card import CardLayout, Pin


def own_layout(
    deck: Deck,
    index: int,
    hand: Sequence[Look],
    outlines: Mapping[Look, Outline],
    wanted: CardLayout,
    options: LayoutOptions,
) -> OwnLayout:
    """`hand` is what card `index` shows. Raises with every pin that cannot be kept."""
    key = f"layout.cards.{index + 1}.pin"
    pins: dict[int, Placement] = {}
    inks, problems = [], []
    for number, pin in enumerate(wanted.pin):
        column = column_of(deck, index, hand, pin)
        if column is None:
            problems.append(replace(_stranger(deck, index, pin), key=f"{key}.{number}"))
        elif column in pins:
            what = f"`{pin.symbol}` is pinned twice on card {index + 1}"
            problems.append(Problem(what, "Remove one of the pins.", key=f"{key}.{number}"))
        else:
            pins[column] = outlines[hand[column]].placed(pin.x, pin.y, pin.size, pin.angle)
            inks.append(_Ink(f"`{pin.symbol}`", hand[column].mask, pins[column], number))
    for ink, lacking, other in _shortfalls(deck, inks, options):
        if lacking > 1e-6:
            by = math.ceil(lacking * 100 - 1e-6) / 100
            what = f"{ink.name}, pinned on card {index + 1}, is {by:g}mm too near {other}"
            cure = worded("Move it, or make its {} smaller.", entry_key("size"))
            problems.append(Problem(what, cure, key=f"{key}.{ink.number}"))
    if problems:
        raise DeckgenError(*problems)
    return OwnLayout(wanted.seed, pins)


def column_of(deck: Deck, index: int, hand: Sequence[Look], pin: Pin) -> int | None:
    """The names that NAME.json shows come first; any face's name will do."""
    name = unicodedata.normalize("NFC", pin.symbol)
    symbols = [deck.symbols[symbol] for symbol in deck.design.cards[index]]
    shown = [(look.name, column) for column, look in enumerate(hand)]
    others = [(face.name, column) for column, s in enumerate(symbols) for face in s.faces]
    return next((column for known, column in shown + others if known == name), None)


def _stranger(deck: Deck, index: int, pin: Pin) -> Problem:
    names = [deck.symbols[symbol].name for symbol in deck.design.cards[index]]
    likely = did_you_mean(pin.symbol, names).strip()
    return Problem(
        f"there is no `{pin.symbol}` on card {index + 1}" + f" ({likely})" * bool(likely)
    )


class _Ink:
    """A mask at its place. `edge` is in mm on the card, and `number` counts the card's pins."""

    def __init__(self, name: str, mask: Array, place: Placement, number: int = 0) -> None:
        from scipy.spatial import KDTree  # slow to load, and few builds need it

        self.name, self.place, self.number = name, place, number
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


def _shortfalls(
    deck: Deck, inks: Sequence[_Ink], options: LayoutOptions
) -> Iterator[tuple[_Ink, float, str]]:
    """By how many mm each pin breaks each rule, and what it then is too near."""
    gap = f"for a gap of {options.gap:g}mm"
    edge = f"the cut for a margin of {options.margin:g}mm"
    if options.margin_key != "card.margin":
        edge = f"the border {gap}"
    for ink in inks:
        yield ink, options.margin - float(deck.shape.depth(*ink.edge.T).min()), edge
        if deck.numbered:
            x, y, radius = deck.number_spot
            yield ink, radius - ink.distance(np.array([(x, y)]), radius), "the card's number"
    pairs = list(itertools.combinations(inks, 2))
    if inks and (art := deck.decor.art):
        pairs += itertools.product([_art_ink(art.ink)], inks)
    for other, ink in pairs:
        apart = min(ink.distance(other.edge, options.gap), other.distance(ink.edge, options.gap))
        yield ink, options.gap - apart, f"{other.name} {gap}"

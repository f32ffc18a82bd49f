"""Finds a place, a size and an angle for each symbol's outline on each card."""

from deckgen.packing.deck import pack_deck
from deckgen.packing.model import LayoutOptions, OwnLayout, Placement
from deckgen.packing.outline import Outline, Writing
from deckgen.packing.space import CardShape, Obstacle

__all__ = [
    "CardShape",
    "LayoutOptions",
    "Obstacle",
    "Outline",
    "OwnLayout",
    "Placement",
    "Writing",
    "pack_deck",
]

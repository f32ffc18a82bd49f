"""Symbols' outlines in, their places on each card out."""

from deckgen.packing.deck import pack_deck
from deckgen.packing.model import Layout, LayoutOptions, Placement
from deckgen.packing.outline import Outline
from deckgen.packing.shapes import CardShape

__all__ = ["CardShape", "Layout", "LayoutOptions", "Outline", "Placement", "pack_deck"]

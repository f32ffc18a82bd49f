"""Turns words, emoji, photos and drawings into symbols: a drawing, and the mask of its ink."""

from deckgen.artwork.checks.quality import resolution_warnings
from deckgen.artwork.drawing.loader import load_symbols
from deckgen.artwork.faces import ArtOptions
from deckgen.artwork.pictures.file import PICTURE_SUFFIXES
from deckgen.artwork.reading.entries import gather_symbols
from deckgen.artwork.reading.sets import bundled_sets
from deckgen.artwork.reading.sources import LIST_SUFFIXES, ReadingContext, SymbolSource
from deckgen.artwork.symbol import ART_SIZE, Look, Symbol

__all__ = [
    "ART_SIZE",
    "LIST_SUFFIXES",
    "PICTURE_SUFFIXES",
    "ArtOptions",
    "Look",
    "ReadingContext",
    "Symbol",
    "SymbolSource",
    "bundled_sets",
    "gather_symbols",
    "load_symbols",
    "resolution_warnings",
]

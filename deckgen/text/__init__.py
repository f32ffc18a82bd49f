"""Draws and translates text: shaped outlines for cards, and searchable prose for pages."""

from deckgen.text.fonts import Font, bundled_font, font_credit, load_font
from deckgen.text.language import Language, available_languages, load_language, message
from deckgen.text.prose import Style, TextOverflow, label, paragraph, text_width, wrap
from deckgen.text.shaping import Shaped, missing_characters, shape

__all__ = [
    "Font",
    "Language",
    "Shaped",
    "Style",
    "TextOverflow",
    "available_languages",
    "bundled_font",
    "font_credit",
    "label",
    "load_font",
    "load_language",
    "message",
    "missing_characters",
    "paragraph",
    "shape",
    "text_width",
    "wrap",
]

"""Renders one look as pixels, to judge its colours or to show it on a screen."""

from PIL import Image

from deckgen.artwork.symbol import ART_SIZE, Look
from deckgen.scene import Page
from deckgen.writers import rasterise


def look_pixels(look: Look, side: int = 100) -> Image.Image:
    """An RGBA square, clear round the art."""
    page = Page.around(look.drawing, ART_SIZE, ART_SIZE)
    return rasterise(page, side / ART_SIZE * 25.4, transparent=True)

"""Renders one look as pixels, to judge its colours or to show it alone."""

from PIL import Image

from deckgen.artwork import ART_SIZE, Look
from deckgen.scene import Page, placed
from deckgen.writers import rasterise


def look_pixels(look: Look, side: int = 100) -> Image.Image:
    """An RGBA square, clear round the art."""
    page = Page(ART_SIZE, ART_SIZE, (placed(look.drawing, ART_SIZE / 2, ART_SIZE / 2),))
    return rasterise(page, side / ART_SIZE * 25.4, transparent=True)

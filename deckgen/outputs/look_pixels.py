"""Renders one look as pixels, to judge its colours or to show it on a screen."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from deckgen.artwork import ART_SIZE, Look
from deckgen.cards.deck import Mark
from deckgen.packing import CardShape
from deckgen.scene import Page, placed
from deckgen.writers import rasterise

_INK_CELLS = 48  # each is narrower than the gap between two symbols


def look_pixels(look: Look, side: int = 100) -> Image.Image:
    """An RGBA square, clear round the art."""
    page = Page(ART_SIZE, ART_SIZE, (placed(look.drawing, ART_SIZE / 2, ART_SIZE / 2),))
    return rasterise(page, side / ART_SIZE * 25.4, transparent=True)


def ink_rows(mask: NDArray[np.bool_]) -> list[str]:
    """Rows of 0 and 1. Symbols nest, so their boxes alone would not say which was clicked."""
    image = Image.fromarray(mask.astype(np.uint8) * 255)
    cells = np.asarray(image.resize((_INK_CELLS, _INK_CELLS), Image.Resampling.BOX)) > 0
    return [row.tobytes().decode() for row in cells + np.uint8(ord("0"))]


def mark_place(mark: Mark, card: CardShape) -> dict[str, float]:
    """Its centre and its box, in shares of the card's width and height, and its angle."""
    rows, columns = mark.look.mask.shape
    at, step = mark.placement, mark.placement.size / max(rows, columns)
    return {
        "x": 0.5 + at.x / card.width,
        "y": 0.5 + at.y / card.height,
        "width": columns * step / card.width,
        "height": rows * step / card.height,
        "angle": at.angle,
    }

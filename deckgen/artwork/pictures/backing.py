"""Lays a picture that is in several parts on one pale backing, so that it reads as one symbol."""

from dataclasses import replace

import numpy as np
from PIL import Image

from deckgen.artwork.drawing.masks import Art, Mask, outlined_art
from deckgen.artwork.symbol import ART_SIZE
from deckgen.scene import Shape, Stroke, grey, polygon

_CELLS = 64  # parts that are nearer than one of these touch, to the eye
_MARGIN, _RIM = 5.0, 1.6  # in the standard box


def held_together(art: Art) -> Art:
    if _is_one_piece(art.mask):
        return art
    rows, columns = art.mask.shape
    edge = art.mask & ~(np.roll(art.mask, 1, 0) & np.roll(art.mask, -1, 0))
    edge[[0, -1]] = art.mask[[0, -1]]
    ink = (np.argwhere(edge)[:, ::-1] - (columns / 2, rows / 2)) * ART_SIZE / max(rows, columns)
    turns = np.linspace(0, 2 * np.pi, 72, endpoint=False)
    ways = np.column_stack([np.cos(turns), np.sin(turns)])
    hull = ink[(ink @ ways.T).argmax(axis=0)] + _MARGIN * ways
    backing = Shape(polygon(map(tuple, hull.tolist())), grey(0.95), Stroke(grey(0.5), _RIM))
    backed = outlined_art([backing], _RIM, over=[art.drawing])
    return replace(art, drawing=backed.drawing, mask=backed.mask)


def _is_one_piece(mask: Mask) -> bool:
    """What lies inside an outline, as eyes do in a face, is part of it."""
    image = Image.fromarray(mask.astype(np.uint8) * 255)
    image.thumbnail((_CELLS, _CELLS), Image.Resampling.BOX)
    ink = np.pad(np.asarray(image) > 0, 2)
    cells, width = int.from_bytes(np.packbits(ink).tobytes()), ink.shape[1]
    cells >>= -ink.size % 8  # a bit for each cell
    everywhere = (1 << int(ink.size)) - 1
    solid = everywhere ^ _reached(everywhere ^ cells, width)
    return _reached(solid, width) == solid


def _reached(area: int, width: int) -> int:
    """The bits of `area` that are joined to its lowest, in a grid of this width."""
    reached, wider = 0, area & -area
    while wider != reached:
        reached = wider
        wider = area & (wider | wider << 1 | wider >> 1 | wider << width | wider >> width)
    return reached

"""Sets a picture off from the card with a ring, a sticker's border, a fine line or a backing."""

import math
from dataclasses import replace

import numpy as np
from PIL import Image

from deckgen.artwork.drawing.masks import Art, Mask, outlined_art, traced
from deckgen.artwork.symbol import ART_SIZE
from deckgen.scene import WHITE, Colour, Shape, Stroke, grey, group, placed, polygon, rectangle
from deckgen.spec.pictures import EdgeChoice

# In the standard box, where the picture is 100 across.
_FINE, _RING, _STICKER = 1.2, 3.6, 4.0
_BACKING, _BACKING_RIM = 5.0, 1.6
_FULL = 0.96  # of its box: an emoji flag has round corners
_MERGES = 36  # levels of 255
_MUCH_OF_RIM = 0.08
_CELLS = 64  # parts that are nearer than one of these touch, to the eye


def edged(art: Art, edge: EdgeChoice, background: Colour) -> Art:
    is_framed = art.rim is not None or art.mask.mean() >= _FULL
    if isinstance(edge, Colour):
        return _lined(art, edge, _RING) if is_framed else _sticker(art, edge)
    if edge == "auto" and is_framed and art.thumbnail and _merges(art, art.thumbnail, background):
        colour = grey(0.55) if grey(0.55).contrast(background) > 1.8 else grey(0.2)
        return _lined(art, colour, _FINE)
    return art


def _lined(art: Art, colour: Colour, width: float) -> Art:
    """Inside its outline, so that it packs the same with any edge."""
    rim = art.rim or (rectangle(art.box) if art.mask.all() else traced(art.mask))
    line = group([Shape(rim, stroke=Stroke(colour, 2 * width, join="miter"))], clip=rim)
    return replace(art, drawing=group([art.drawing, line]))


def _sticker(art: Art, colour: Colour) -> Art:
    cells = math.ceil(_STICKER / ART_SIZE * max(art.mask.shape))
    mask = _grown(art.mask, cells)
    scale = max(art.mask.shape) / max(mask.shape)
    drawing = group([Shape(traced(mask), colour), placed(art.drawing, 0, 0, scale)])
    pixels = art.pixels and round(art.pixels / scale)
    return replace(art, drawing=drawing, mask=mask, pixels=pixels)


def _merges(art: Art, thumbnail: Image.Image, background: Colour) -> bool:
    """Worksheets print it on white, whatever the card's colour."""
    solid = thumbnail.crop(thumbnail.getbbox())
    shape = Image.fromarray(art.mask).resize(solid.size)
    inside: Mask = np.pad(np.asarray(shape), 1)
    inner = inside[:-2, 1:-1] & inside[2:, 1:-1] & inside[1:-1, :-2] & inside[1:-1, 2:]
    rim = np.asarray(solid, int)[inside[1:-1, 1:-1] & ~inner, :3]
    near = (np.abs(rim - ground).max(axis=1) < _MERGES for ground in (background, WHITE))
    return any(each.mean() >= _MUCH_OF_RIM for each in near)


def held_together(art: Art) -> Art:
    """A picture in several parts is laid on one pale backing, so that it reads as one symbol."""
    if _is_one_piece(art.mask):
        return art
    rows, columns = art.mask.shape
    edge = art.mask & ~(np.roll(art.mask, 1, 0) & np.roll(art.mask, -1, 0))
    edge[[0, -1]] = art.mask[[0, -1]]
    ink = (np.argwhere(edge)[:, ::-1] - (columns / 2, rows / 2)) * ART_SIZE / max(rows, columns)
    turns = np.linspace(0, 2 * np.pi, 72, endpoint=False)
    ways = np.column_stack([np.cos(turns), np.sin(turns)])
    hull = ink[(ink @ ways.T).argmax(axis=0)] + _BACKING * ways
    backing = Shape(polygon(map(tuple, hull.tolist())), grey(0.95), Stroke(grey(0.5), _BACKING_RIM))
    backed = outlined_art([backing], _BACKING_RIM, over=[art.drawing])
    return replace(art, drawing=backed.drawing, mask=backed.mask)


def _is_one_piece(mask: Mask) -> bool:
    """What lies inside an outline, as eyes do in a face, is part of it."""
    from scipy import ndimage  # slow to load, and only a library's pictures need it

    image = Image.fromarray(mask.astype(np.uint8) * 255)
    image.thumbnail((_CELLS, _CELLS), Image.Resampling.BOX)
    _, pieces = ndimage.label(ndimage.binary_fill_holes(np.asarray(image)))
    return bool(pieces <= 1)


def _grown(mask: Mask, cells: int) -> Mask:
    """Wider by `cells` all round, with its holes and narrow inlets filled."""
    from scipy import ndimage  # slow to load, and only a sticker's edge needs it

    wide = ndimage.distance_transform_edt(~np.pad(mask, 2 * cells + 1)) <= 2 * cells
    closed: Mask = ndimage.distance_transform_edt(ndimage.binary_fill_holes(wide)) > cells
    return closed[cells + 1 : -cells - 1, cells + 1 : -cells - 1]

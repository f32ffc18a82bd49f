"""Gives a picture its edge: a ring, a sticker's border, or a fine line where it would merge."""

import math
from dataclasses import replace

import numpy as np
from PIL import Image

from deckgen.artwork.drawing.masks import Art, Mask, grown, traced
from deckgen.artwork.symbol import ART_SIZE
from deckgen.scene import WHITE, Colour, Shape, Stroke, grey, group, placed, rectangle
from deckgen.spec.pictures import EdgeChoice

# In the standard box, where the picture is 100 across.
_FINE, _RING, _STICKER = 1.2, 3.6, 4.0
_FULL = 0.96  # of its box: an emoji flag has round corners
_MERGES = 36  # levels of 255
_MUCH_OF_RIM = 0.08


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
    mask = grown(art.mask, cells)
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

"""Makes art of an SVG file: vectors where they render just as the file does, or else pixels."""

import hashlib
import itertools
import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from PIL import Image, ImageChops

from deckgen.artwork.checks.quality import thumbnail
from deckgen.artwork.drawing.masks import MASK_SIZE, Art, ink_mask, to_standard
from deckgen.artwork.drawing.silhouettes import can_paint, paint_shapes
from deckgen.artwork.pictures.cutout import is_clip_art
from deckgen.artwork.pictures.file import PictureFile
from deckgen.artwork.pictures.rasters import blank, pixel_art
from deckgen.artwork.svg.pixels import render_shapes, render_svg
from deckgen.artwork.svg.tree import Svg, damaged, opened_svg
from deckgen.scene import WHITE, Box, Path, Shape, Transform, group, rectangle
from deckgen.text.svg_shapes import flat_shapes

_Renderer = Callable[[Box, int], Image.Image]
_SURVEY = 3 * MASK_SIZE // 2
_LARGEST_ZOOMED = 4000
_BEYOND_PLAIN_SHAPES = re.compile("clip-path|opacity")
# Two renderings agree if few pixels differ much, as edges do, and not many differ a little.
_TOLERANCES = ((96, 0.00002), (6, 0.01))


def drawing_art(picture: PictureFile, pixels: int) -> Art:
    """`pixels` is how many the longer side gets if it cannot stay as vectors."""
    with opened_svg(picture) as svg:
        art = _art(svg, picture, pixels)
    cure = "embed pictures, turn text into paths, and use sRGB colours"
    warnings = [picture.mention + f" is drawn without {lost}: {cure}" for lost in svg.lost]
    if svg.has("text"):
        doubt = " depends on this computer's fonts: turn it into paths if it looks wrong"
        warnings.append("the text in " + picture.mention + doubt)
    return replace(art, pixels=None, warnings=tuple(warnings))


def _art(svg: Svg, picture: PictureFile, pixels: int) -> Art:
    page = svg.page
    # Rendering is the slow part, and bundled art of plain shapes needs no second opinion.
    is_trusted = picture.bundled and not _BEYOND_PLAIN_SHAPES.search(svg.text)
    if is_trusted and (plain := flat_shapes(svg.text)):
        render = partial(paint_shapes, plain) if can_paint(plain) else partial(render_svg, svg)
        return _vector_art(plain, *_survey(svg, render, MASK_SIZE), page)
    if picture.crop in ("circle", "square") or picture.zoom:
        longer = pixels * min(4, max(page.width, page.height) / min(page.width, page.height))
        longer = min(longer * (picture.zoom or 1), max(longer, _LARGEST_ZOOMED))
        return pixel_art(render_svg(svg, page, round(longer)), picture, pixels)
    side = MASK_SIZE if picture.in_library else _SURVEY  # a deck takes many of a library's
    region, image = _survey(svg, partial(render_svg, svg), side)
    opaque = image.getchannel("A").getextrema() == (255, 255)
    on_white = opaque and is_clip_art(image.convert("RGB"), picture)
    shapes = flat_shapes(svg.text)
    if shapes and look_the_same(image, render_shapes(shapes, region, side)):
        if not on_white:
            return _vector_art(shapes, region, image, page)
        # Canva lays down two white pages.
        drawn = list(itertools.dropwhile(lambda shape: _is_white_page(shape, region), shapes))
        if len(drawn) < len(shapes):
            image = render_shapes(drawn, region, side)
            if image.getbbox():
                return _vector_art(drawn, region, image, page)
    ink = _ink_box(image, region)
    spare = max(region.width, region.height) / max(ink.width, ink.height)
    image = render_svg(svg, region, round(pixels * min(spare, 2)))
    return pixel_art(image.convert("RGB") if on_white else image, picture, pixels)


def _is_white_page(shape: Shape, region: Box) -> bool:
    box = shape.path.bounds()
    return shape.fill == WHITE and min(box.width / region.width, box.height / region.height) > 0.98


def _survey(svg: Svg, render: _Renderer, side: int) -> tuple[Box, Image.Image]:
    """The part of the page that has the drawing in it, and its pixels."""
    page = svg.page
    image = render(page, side)
    if not image.getbbox():
        if svg.lost:
            raise damaged(svg.shown, f"it holds only {svg.lost[0]}, which is not drawn")
        raise blank(svg.shown)
    ink = _ink_box(image, page)
    extent = max(page.width, page.height)
    if max(ink.width, ink.height) > 0.6 * extent:
        return page, image
    near = ink.inset(-extent / side)
    left, top = max(near.x, 0), max(near.y, 0)
    region = Box(left, top, min(near.right, page.right) - left, min(near.bottom, page.bottom) - top)
    return region, render(region, side)


def _ink_box(image: Image.Image, region: Box) -> Box:
    left, top, right, bottom = image.getbbox() or (0, 0, *image.size)
    across, down = region.width / image.width, region.height / image.height
    x, y = region.x + left * across, region.y + top * down
    return Box(x, y, (right - left) * across, (bottom - top) * down)


def look_the_same(one: Image.Image, other: Image.Image) -> bool:
    difference = ImageChops.difference(one.convert("RGBa"), other.convert("RGBa"))
    counts = np.reshape(difference.histogram(), (4, 256))
    area = one.width * one.height
    return all(counts[:, level:].sum(axis=1).max() <= share * area for level, share in _TOLERANCES)


def _vector_art(shapes: list[Shape], region: Box, image: Image.Image, page: Box) -> Art:
    """Clipped to its ink, if the file has anything lying off its page."""
    ink = _ink_box(image, region)
    trimmed = image.crop(image.getbbox())
    transform = to_standard(ink)
    drawn = [_moved(shape, transform) for shape in shapes]
    spills = any(_may_spill(shape, page) for shape in shapes)
    drawing = group(drawn, rectangle(ink).transformed(transform) if spills else None)
    digest = hashlib.sha256(trimmed.tobytes()).hexdigest()
    opacity = trimmed.getchannel("A")
    mask = ink_mask(opacity) if max(trimmed.size) > MASK_SIZE else np.asarray(opacity) > 0
    return Art(drawing, mask, None, thumbnail(trimmed), digest)


def _moved(shape: Shape, transform: Transform) -> Shape:
    """`transform` only scales evenly and moves. Points keep a ten-thousandth of the art's size."""
    scale, x, y = transform.a, transform.e, transform.f
    segments = tuple(
        (command, tuple((round(px * scale + x, 2), round(py * scale + y, 2)) for px, py in points))
        for command, points in shape.path.segments
    )
    stroke = shape.stroke and replace(
        shape.stroke,
        width=shape.stroke.width * scale,
        dash=tuple(length * scale for length in shape.stroke.dash),
    )
    return replace(shape, path=Path(segments), stroke=stroke)


def _may_spill(shape: Shape, page: Box) -> bool:
    stroke = shape.stroke
    reach = stroke.width * (stroke.miter_limit if stroke.join == "miter" else 1) if stroke else 0
    safe = page.inset(reach)
    points = (point for _, points in shape.path.segments for point in points)
    return not all(safe.x <= x <= safe.right and safe.y <= y <= safe.bottom for x, y in points)

"""Decides what kind of picture this is, and so which frame it gets."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np
from PIL import Image

from deckgen.artwork.checks.quality import thumbnail
from deckgen.artwork.pictures import frames
from deckgen.artwork.pictures.cutout import on_white
from deckgen.artwork.pictures.decoder import Decoded, Original, decode
from deckgen.artwork.pictures.file import PictureFile
from deckgen.artwork.pictures.flags import fills_its_rectangle, is_flat
from deckgen.artwork.pictures.frames import GROUP, Frame, FramedOn, FrameShape, around, portrait
from deckgen.artwork.pictures.heads import Head, every_head, in_rows, main_heads, profiles_beside
from deckgen.scene import Box
from deckgen.spec.pictures import CENTRE

SURVEY, _GROUP_SURVEY = 700, 1400  # pixels on the shorter side, whatever the size in print
LEAST_PIXELS = 200  # across an automatic frame
_MOST_REMEMBERED = 2000
_BAR_BLACK, _BAR_BLUR = 10, 4

# By the file's digest, so that changing a frame or a caption does not look for faces again.
_heads: dict[str, list[Head]] = {}
_framings: dict[Hashable, Framing] = {}  # and printing at another size does not survey it again
Found = TypeVar("Found")


class Framing(NamedTuple):
    """`on` is what a photo's frame was centred on, if deckgen chose that.

    `middle` is then a thumbnail of the square that it would have had if not.
    `chins` are those in the frame, as shares of its height.
    """

    frame: Frame
    on: FramedOn | None = None
    middle: Image.Image | None = None
    chins: Sequence[float] = ()


def heads_in(picture: PictureFile) -> list[Head]:
    """Those that its automatic frame is made to hold, in the pixels of its survey."""
    with Original(picture) as original:
        framing(replace(picture, focus=None, zoom=None), original)
    return _heads.get(picture.digest, [])


def _once_for_each_file(search: Callable[[PictureFile], Found]) -> Callable[[PictureFile], Found]:
    memory: dict[str, Found] = {}

    def remembered(file: PictureFile) -> Found:
        known = memory.get(file.digest)
        return _remember(memory, file.digest, search(file)) if known is None else known

    return remembered


@_once_for_each_file
def head_points(picture: PictureFile) -> tuple[list[list[float]], bool]:
    """Points round every face in a photo, as shares of it, and whether those seem to be all."""
    image = decode(picture, SURVEY).image
    heads, bounds = heads_in(replace(picture, crop="auto")), Box(0, 0, *image.size)
    closer = [] if is_flat(image) else every_head(image)
    heads = heads + [head for head in closer if not head.is_among(heads)]
    if not heads:
        return [], True
    # From brow to chin: the cut may take some hair.
    faces = [head._replace(y=head.y + 0.15 * head.size, size=0.75 * head.size) for head in heads]
    points = (frames.head_outlines(faces, bounds) / image.size).round(3).tolist()
    # In a group there is often one who looks aside, and is not found.
    return points, len(heads) < GROUP and not frames.may_have_company(image, heads, bounds)


@_once_for_each_file
def people_frames(picture: PictureFile) -> list[list[Frame]]:
    """A portrait of each person in a photo, in rows from the top."""
    image = decode(picture, _GROUP_SURVEY).image
    bounds, heads = Box(0, 0, *image.size), every_head(image)
    boxes = ([frames.portrait_among(head, heads, bounds) for head in row] for row in in_rows(heads))
    return [[Frame.at("circle", box, image.size) for box in row] for row in boxes if row]


def framing(picture: PictureFile, original: Original) -> Framing:
    if picture.frame:
        return Framing(picture.frame)
    key = replace(picture, path=Path(picture.digest), shown="", edge="auto")
    if known := _framings.get(key):
        return known
    survey = original.pixels(SURVEY)

    def heads() -> list[Head]:
        if (found := _heads.get(picture.digest)) is None:
            found = [] if is_flat(survey.image) else main_heads(survey.image)
            if 0 < len(found) < GROUP and any(head.is_sure for head in found):
                found += profiles_beside(survey.image, found)
            _remember(_heads, picture.digest, found)
        return found

    chosen = framing_of(picture, survey, heads)
    if chosen.frame.shape != "outline":
        chosen = chosen._replace(chins=chosen.frame.chins(heads(), survey.image.size))
    return _remember(_framings, key, chosen)


def framing_of(picture: PictureFile, survey: Decoded, heads: Callable[[], list[Head]]) -> Framing:
    """`heads` is slow, so it is called only if the frame depends on it."""
    image, crop, zoom = survey.image, picture.crop, picture.zoom or 1
    bounds = Box(0, 0, *image.size)
    if crop in ("none", "rounded", "outline"):  # these keep the picture's proportions
        point = _point(picture.focus or CENTRE, bounds)
        box = around(point, image.width / zoom, image.height / zoom, bounds)
        return Framing(Frame.at("whole" if crop == "none" else crop, box, image.size))
    is_free = crop == "auto" and not picture.zoom
    if is_free:
        if art := _art_frame(picture, image, heads):
            return Framing(art)
        bounds = _inside_bars(image)
    shape: FrameShape = "square" if crop == "square" else "circle"
    largest = min(bounds.width, bounds.height)
    side = largest / zoom
    if picture.focus:
        box = around(_point(picture.focus, bounds), side, side, bounds)
        return Framing(Frame.at(shape, box, image.size))
    square = around(bounds.centre, largest, largest, bounds)
    middle = thumbnail(image.crop((square.x, square.y, square.right, square.bottom)))
    found = heads()

    def framed(box: Box, on: FramedOn, is_rounded: bool = False) -> Framing:
        return Framing(Frame.at("rounded" if is_rounded else shape, box, image.size), on, middle)

    if not any(head.is_sure for head in found):
        point, fits = (found[0][:2], False) if found else frames.subject(image, bounds)
        if is_free and not fits:
            return framed(frames.whole_box(point, bounds, found), "subject", is_rounded=True)
        return framed(around(point, side, side, bounds), "subject")
    box, fits = portrait(found, bounds, LEAST_PIXELS / survey.shrunk, shape == "circle")
    if picture.zoom:
        return framed(around(portrait(found, bounds)[0].centre, side, side, bounds), "face")
    if not all(head.is_sure for head in found) or frames.may_have_company(image, found, bounds):
        box = frames.whole_box(box.centre, bounds, found) if is_free else box
        return framed(box, "guess", is_rounded=is_free)
    if is_free and (len(found) >= GROUP or not fits):
        return framed(frames.group_box(found, bounds), "face", is_rounded=True)
    return framed(box, "face")


def _art_frame(
    picture: PictureFile, image: Image.Image, heads: Callable[[], list[Head]]
) -> Frame | None:
    """How a flag, a cut-out or clip art prints. None for a photo."""
    if picture.bundled:
        return Frame("whole")
    if fills_its_rectangle(image):
        return None if picture.focus and image.mode == "RGB" else Frame("whole")
    if art := on_white(image):
        is_person = any(_is_solid(head, art) for head in heads())
        return None if is_person else Frame("outline")
    return Frame("outline") if image.mode == "RGBA" else None


def _is_solid(head: Head, art: Image.Image) -> bool:
    """Paper shows through a face that is drawn, and not through one before a pale wall."""
    reach = head.size / 3
    face = art.crop((head.x - reach, head.y - reach, head.x + reach, head.y + reach))
    return not is_flat(face) and bool((np.asarray(face).min(axis=2) > 240).mean() < 0.3)


def _point(focus: tuple[float, float], bounds: Box) -> tuple[float, float]:
    return bounds.x + focus[0] * bounds.width, bounds.y + focus[1] * bounds.height


def _inside_bars(image: Image.Image) -> Box:
    """A screenshot of a photo has equal black bars on two sides, which end in straight edges."""
    lit = image.convert("L").point([0] * _BAR_BLACK + [255] * (256 - _BAR_BLACK))
    left, top, right, bottom = box = lit.getbbox() or (0, 0, *image.size)
    inside = np.asarray(lit.crop(box)) > 0
    if left == 0 and right == image.width:
        bars, edges = (top, image.height - bottom), (inside[:_BAR_BLUR], inside[-_BAR_BLUR:])
    else:
        bars, edges = (left, image.width - right), (inside.T[:_BAR_BLUR], inside.T[-_BAR_BLUR:])
    are_bars = min(bars) > 0.8 * max(bars) and all(edge.any(axis=0).mean() > 0.6 for edge in edges)
    return Box(left, top, right - left, bottom - top) if are_bars else Box(0, 0, *image.size)


def _remember(memory: dict[Any, Found], key: Hashable, found: Found) -> Found:
    if len(memory) >= _MOST_REMEMBERED:
        memory.clear()
    memory[key] = found
    return found

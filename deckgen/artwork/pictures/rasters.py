"""Makes art of a photo or other pixels: crops it or cuts it out, and scales it for print."""

import hashlib
import io
import math
import struct
import zlib
from dataclasses import replace

import numpy as np
from PIL import Image, ImageChops
from PIL.PngImagePlugin import putchunk

from deckgen.artwork.checks.quality import thumbnail
from deckgen.artwork.drawing.masks import MASK_SIZE, Art, ink_mask, pill_mask, standard_box
from deckgen.artwork.pictures.cutout import cut_out, on_white
from deckgen.artwork.pictures.decoder import Decoded, Original
from deckgen.artwork.pictures.file import PictureFile
from deckgen.artwork.pictures.frames import FrameShape
from deckgen.artwork.pictures.framing import framing, framing_of
from deckgen.artwork.symbol import ART_SIZE
from deckgen.errors import DeckgenError, Problem
from deckgen.messages import worded
from deckgen.pixels import encoded
from deckgen.scene import Bitmap, Box, circle, group, rectangle
from deckgen.spec.pictures import CENTRE

_SPARE = 1.25  # a picture up to this much too large is left as it is
_UNSEEN = 5  # of 255: erasers leave a haze this faint, which would spoil the trim
_CLEAR_BORDER = 0.01
_CORNER = 0.16  # of the shorter side
_UNCUT = 0.97
_JPEG_QUALITY = 88
_MOST_FLAT_COLOURS = 4096
_LARGEST_SHORTER_SIDE = 2500
_LARGEST_ZOOMED = 6000


def photo_art(picture: PictureFile, pixels: int, original: Original) -> Art:
    """`pixels` is how many the print needs along the longer side."""
    frame, on, middle, chins = framing(picture, original)
    # A tenth too few pixels does not show, and may spare decoding four times as many.
    side = max(pixels, round(0.9 * pixels * frame.zoom))
    decoded = original.pixels(min(side, _LARGEST_ZOOMED), frame.sides)
    image = _shaped(decoded, frame.shape, picture)
    if frame.shape == "outline" and decoded.shrunk > 1 and max(image.size) < 0.9 * pixels:
        wider = min(decoded.image.size) * pixels / max(image.size)  # small art in wide margins
        side = math.ceil(min(min(wider, _LARGEST_SHORTER_SIDE) * frame.zoom, _LARGEST_ZOOMED))
        decoded = original.pixels(side, frame.sides)
        image = _shaped(decoded, frame.shape, picture)
    shrunk = 1 if side > _LARGEST_ZOOMED else decoded.shrunk
    art = _art(Decoded(image, shrunk, decoded.lossy), frame.shape, pixels)
    is_uncut = art.mask.mean() * math.prod(image.size) > _UNCUT * math.prod(decoded.image.size)
    if picture.crop == "outline" and is_uncut:
        text = worded(
            "{crop: outline} can cut nothing out of {}, which has no white background: "
            "lift the subject out on a phone and save it as a PNG, or use {crop: auto}",
            picture.mention,
        )
        art = replace(art, warnings=(text,))
    return replace(art, frame=frame, framed_on=on, unframed=middle, chins=chins)


def pixel_art(image: Image.Image, picture: PictureFile, pixels: int) -> Art:
    """As `photo_art`, for the pixels of a drawing, in which no face or subject is looked for."""
    if picture.crop in ("circle", "square") or picture.zoom:
        picture = replace(picture, focus=picture.focus or CENTRE)
    frame = picture.frame or framing_of(picture, Decoded(image), list).frame
    left, top, right, bottom = (np.array(frame.sides) * (image.size * 2)).round().tolist()
    part = image.crop((left, top, max(right, left + 1), max(bottom, top + 1)))
    art = _art(Decoded(_shaped(Decoded(part), frame.shape, picture)), frame.shape, pixels)
    is_cropped = frame.shape in ("circle", "square", "rounded") or frame.zoom > 1
    return replace(art, frame=frame if is_cropped else None)


def blank(shown: str) -> DeckgenError:
    what = f"`{shown}` is blank: it is all white or transparent"
    return DeckgenError(Problem(what, "Save it again with something in it, or take it out."))


def _shaped(decoded: Decoded, shape: FrameShape, picture: PictureFile) -> Image.Image:
    """Cut out if it is to be, and trimmed if any of it is clear."""
    image = decoded.image
    if shape == "outline" and (art := on_white(image) or (image if image.mode == "RGB" else None)):
        image = cut_out(art, decoded.lossy)
    elif shape in ("circle", "square"):
        image = image.crop((0, 0, min(image.size), min(image.size)))  # rounding can leave one over
    if image.mode == "RGB":
        return image
    opacity = image.getchannel("A")
    if shape == "circle":
        opacity = ImageChops.multiply(opacity, _disc(image.width))
    opacity = opacity.point([0] * (_UNSEEN + 1) + list(range(_UNSEEN + 1, 256)))
    if (ink := opacity.getbbox()) is None:
        raise blank(picture.shown)
    image = image.crop(ink)
    image.putalpha(opacity.crop(ink))
    return image


def _disc(side: int, grown: float = 0) -> Image.Image:
    offsets = np.arange(side, dtype=np.float32) + 0.5 - side / 2
    inside = side / 2 + grown + 0.5 - np.hypot(offsets, offsets[:, None])
    return Image.fromarray((inside.clip(0, 1) * 255).astype(np.uint8))


def _art(decoded: Decoded, shape: FrameShape, pixels: int) -> Art:
    image = decoded.image
    own_pixels = round(max(image.size) * decoded.shrunk)
    box = standard_box(*image.size)
    if (excess := max(image.size) / pixels) > _SPARE:
        width, height = (max(1, round(side / excess)) for side in image.size)
        # Lanczos overshoots at an edge, which would put new colours into flat art.
        resample = Image.Resampling.LANCZOS if decoded.lossy else Image.Resampling.HAMMING
        image = image.resize((width, height), resample)
    if image.mode == "RGB" and (decoded.lossy or not image.getcolors(_MOST_FLAT_COLOURS)):
        stored = Bitmap(encoded(image, "JPEG", quality=_JPEG_QUALITY, optimize=True), "jpeg", box)
    else:
        stored = _lossless(image, box)
    digest = hashlib.sha256(stored.data).hexdigest()
    if image.mode == "RGBA":
        art = Art(stored, ink_mask(image.getchannel("A")))
    elif shape == "circle":
        rim = circle(0, 0, ART_SIZE / 2)
        art = Art(group([stored], clip=rim), np.asarray(_disc(MASK_SIZE, grown=0.3)) > 0, rim=rim)
    elif shape == "rounded":
        rim = rectangle(box, corner := _CORNER * min(box.width, box.height))
        art = Art(group([stored], clip=rim), pill_mask(box, corner), rim=rim)
    else:
        art = Art(stored, pill_mask(Box(0, 0, *image.size), 0), rim=rectangle(box))
    return replace(art, pixels=own_pixels, thumbnail=thumbnail(image), digest=digest)


def _lossless(image: Image.Image, box: Box) -> Bitmap:
    """Cut-outs get a clear border, as viewers draw a turned picture's own edge jagged."""
    if image.mode == "RGBA":
        border = math.ceil(max(image.size) * _CLEAR_BORDER)
        box = box.inset(-border * ART_SIZE / max(image.size))
        image = image.crop((-border, -border, image.width + border, image.height + border))
    return Bitmap(_png(image), "png", box)


def _png(image: Image.Image) -> bytes:
    """Unfiltered: Pillow tries five filters on every row, at thrice the time and no gain here."""
    rows = np.pad(np.asarray(image).reshape(image.height, -1), ((0, 0), (1, 0)))
    colour_type = 6 if image.mode == "RGBA" else 2
    file = io.BytesIO()
    file.write(b"\x89PNG\r\n\x1a\n")
    putchunk(file, b"IHDR", struct.pack(">IIBBxxx", *image.size, 8, colour_type))
    putchunk(file, b"IDAT", zlib.compress(rows.tobytes(), 3))
    putchunk(file, b"IEND")
    return file.getvalue()

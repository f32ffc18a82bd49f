"""Stores pixels as a PDF image. reportlab's own route decodes JPEGs and is slow on PNGs."""

import weakref
import zlib
from typing import NamedTuple

import numpy as np
from PIL import Image
from reportlab.pdfbase import pdfdoc

from deckgen.pixels import encoded, opened
from deckgen.scene import Bitmap
from deckgen.writers.profiles import Press

_BLEED = 8  # pixels
_SPACES = {"L": "DeviceGray", "RGB": "DeviceRGB", "CMYK": "DeviceCMYK"}
_CLEAR_WHITE = 0x00FFFFFF
# Pixels that deflate worse than this are a photo, which JPEG stores in a tenth of the space.
_PHOTO_BYTES_A_PIXEL = 0.6
_PHOTO_BYTES = 60_000


class _Samples(NamedTuple):
    size: tuple[int, int]
    mode: str
    content: bytes
    encoding: str


# The cards and the guide show the same pictures.
_ENCODED: weakref.WeakKeyDictionary[Bitmap, tuple[_Samples, _Samples | None]]
_ENCODED = weakref.WeakKeyDictionary()


def image_streams(
    picture: Bitmap, press: Press | None = None
) -> tuple[pdfdoc.PDFStream, pdfdoc.PDFStream | None]:
    """The picture's colours, and its opacity if it has any."""
    if press:
        colours, opacity = _separate(picture, press)
    else:
        colours, opacity = _ENCODED.get(picture) or _ENCODED.setdefault(picture, _encode(picture))
    return _stream(colours), _stream(opacity) if opacity else None


def _encode(picture: Bitmap) -> tuple[_Samples, _Samples | None]:
    with opened(picture.data) as image:
        if picture.format == "jpeg":
            return _Samples(image.size, image.mode, picture.data, "DCTDecode"), None
        if not image.has_transparency_data:
            return _colours(image.convert("L" if image.mode in ("1", "L") else "RGB")), None
        pixels = image if image.mode == "RGBA" else image.convert("RGBA")
        return _colours(_bled(pixels)), _deflated(pixels.getchannel("A"), zlib.Z_RLE)


def _separate(picture: Bitmap, press: Press) -> tuple[_Samples, _Samples | None]:
    """The picture has been flattened, so a stencil does for its opacity."""
    with opened(picture.data) as image:
        if not image.has_transparency_data:
            return _colours(press.separated(image.convert("RGB"))), None
        pixels = image.convert("RGBA")
    stencil = pixels.getchannel("A").point([255] + [0] * 255, "1")
    return _colours(press.separated(_bled(pixels))), _deflated(stencil)


def _bled(image: Image.Image) -> Image.Image:
    """RGB in which clear pixels have the colour of ink nearby, or else white.

    Viewers scale colour and opacity apart, so what lies under clear pixels shows as a fringe.
    """
    width, height = image.size
    pixels = np.frombuffer(image.tobytes(), "<u4").reshape(height, width)
    # Opacity is the top byte, so the largest number in a block is its most solid pixel.
    bands = np.stack([pixels[top : top + _BLEED].max(axis=0) for top in range(0, height, _BLEED)])
    blocks = np.maximum.reduceat(bands, range(0, width, _BLEED), axis=1)
    around = np.pad(blocks, 1)
    around = np.maximum.reduce([around[:-2], around[1:-1], around[2:]])
    around = np.maximum.reduce([around[:, :-2], around[:, 1:-1], around[:, 2:]])
    blocks = np.where(blocks > _CLEAR_WHITE, blocks, around.clip(_CLEAR_WHITE))
    bled = blocks.repeat(_BLEED, axis=1)[:, :width].repeat(_BLEED, axis=0)[:height]
    np.copyto(bled, pixels, where=pixels > _CLEAR_WHITE)
    return Image.frombytes("RGB", image.size, bled.astype("<u4", copy=False).data, "raw", "RGBX")


def _colours(image: Image.Image) -> _Samples:
    samples = _deflated(image)
    if len(samples.content) <= max(_PHOTO_BYTES, _PHOTO_BYTES_A_PIXEL * image.width * image.height):
        return samples
    jpeg = _Samples(image.size, image.mode, encoded(image, "JPEG", quality=92), "DCTDecode")
    return jpeg if len(jpeg.content) < len(samples.content) else samples


def _deflated(image: Image.Image, strategy: int = zlib.Z_DEFAULT_STRATEGY) -> _Samples:
    deflater = zlib.compressobj(level=3, strategy=strategy)
    content = deflater.compress(image.tobytes()) + deflater.flush()
    return _Samples(image.size, image.mode, content, "FlateDecode")


def _stream(samples: _Samples) -> pdfdoc.PDFStream:
    entries = {
        "Type": pdfdoc.PDFName("XObject"),
        "Subtype": pdfdoc.PDFName("Image"),
        "Width": samples.size[0],
        "Height": samples.size[1],
        "Filter": pdfdoc.PDFName(samples.encoding),
    }
    if samples.mode == "1":
        entries |= {"BitsPerComponent": 1, "ImageMask": "true"}
    else:
        entries |= {"BitsPerComponent": 8, "ColorSpace": pdfdoc.PDFName(_SPACES[samples.mode])}
    if (samples.mode, samples.encoding) == ("CMYK", "DCTDecode"):
        entries["Decode"] = pdfdoc.PDFArray([1, 0] * 4)  # Pillow inverts them, as Photoshop does
    return pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), samples.content)

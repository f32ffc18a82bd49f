"""A picture to a PDF image object. reportlab's own route decodes JPEGs and is slow on PNGs."""

from __future__ import annotations

import io
import zlib

from PIL import Image
from reportlab.pdfbase import pdfdoc

from deckgen.scene import Picture


def image_object(picture: Picture, document: pdfdoc.PDFDocument) -> pdfdoc.PDFStream:
    with Image.open(io.BytesIO(picture.data), formats=["PNG", "JPEG"]) as image:
        if picture.format == "jpeg":
            return _stream(image, picture.data, "DCTDecode")
        grey = image.mode in ("1", "L", "LA")
        if not image.has_transparency_data:
            return _deflated(image.convert("L" if grey else "RGB"))
        pixels = image.convert("LA" if grey else "RGBA")
    stream = _deflated(pixels.convert("L" if grey else "RGB"))
    stream.dictionary["SMask"] = document.Reference(_deflated(pixels.getchannel("A")))
    return stream


def _deflated(image: Image.Image) -> pdfdoc.PDFStream:
    return _stream(image, zlib.compress(image.tobytes()), "FlateDecode")


def _stream(image: Image.Image, content: bytes, encoding: str) -> pdfdoc.PDFStream:
    entries = {
        "Type": pdfdoc.PDFName("XObject"),
        "Subtype": pdfdoc.PDFName("Image"),
        "Width": image.width,
        "Height": image.height,
        "BitsPerComponent": 8,
        "ColorSpace": pdfdoc.PDFName("DeviceGray" if image.mode == "L" else "DeviceRGB"),
        "Filter": pdfdoc.PDFName(encoding),
    }
    return pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), content)

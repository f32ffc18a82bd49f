"""Renders a page's PDF to pixels, so that the two cannot disagree."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from typing import Any

from PIL import Image, PngImagePlugin

from deckgen.pixels import encoded
from deckgen.scene import Document, Group, Page, Transform
from deckgen.writers.pdf import write_pdf

_PDFIUM = threading.Lock()  # PDFium is not thread-safe


def rasterise(page: Page, dpi: float, *, transparent: bool = False) -> Image.Image:
    width, height = (max(1, round(side / 25.4 * dpi)) for side in (page.width, page.height))
    # PDFium rounds sizes up, so it gets a page of one point a pixel, less a hair.
    across, down = ((pixels - 0.01) * 25.4 / 72 for pixels in (width, height))
    stretch = Transform(across / page.width, 0, 0, down / page.height)
    fitted = replace(page, width=across, height=down, children=(Group(page.children, stretch),))
    pdf = write_pdf(Document("", (fitted,)))
    with _opened(pdf) as document:
        return _pixels(document[0], 1, transparent)


def pdf_pictures(pdf: bytes, most: int, pixels: int) -> tuple[list[Image.Image], int]:
    """The first pages, each with that many `pixels` along its longer side; and the page count."""
    with _opened(pdf) as document:
        pages = [document[index] for index in range(min(most, len(document)))]
        return [_pixels(page, pixels / max(page.get_size())) for page in pages], len(document)


@contextmanager
def _opened(pdf: bytes) -> Iterator[Any]:
    import pypdfium2  # slow to load, and most builds write no PNG

    with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
        yield document


def _pixels(page: Any, scale: float, transparent: bool = False) -> Image.Image:
    paper = (255, 255, 255, 0 if transparent else 255)
    with closing(page.render(scale, fill_color=paper)) as bitmap:
        image: Image.Image = bitmap.to_pil().convert("RGBA" if transparent else "RGB")
    return image


def write_png(
    page: Page, dpi: float = 300, *, transparent: bool = False, description: str = ""
) -> bytes:
    notes = PngImagePlugin.PngInfo()
    if description:
        notes.add_text("Description", description)
    image = rasterise(page, dpi, transparent=transparent)
    return encoded(image, "PNG", dpi=(dpi, dpi), pnginfo=notes)


def write_jpeg(page: Page, description: str = "", dpi: int = 300) -> bytes:
    """With the colour at full resolution, or small coloured letters would blur."""
    image = rasterise(page, dpi)
    return encoded(image, "JPEG", quality=95, subsampling=0, dpi=(dpi, dpi), comment=description)

"""Writes a document as PDF. Vectors stay vectors, and each stamp and font is stored once."""

import functools
import hashlib
import io
import threading
from collections.abc import Iterable
from typing import Literal

from reportlab import rl_config
from reportlab.lib.colors import CMYKColorSep
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from deckgen.scene import (
    Bitmap,
    Box,
    Colour,
    Document,
    Group,
    Node,
    Page,
    Path,
    Shape,
    SpotColour,
    Stamp,
    Stroke,
    Text,
    Transform,
    Typeface,
)
from deckgen.writers.numbers import coordinates, decimals, matrix
from deckgen.writers.pdf_canvas import PdfCanvas
from deckgen.writers.pdf_images import image_streams
from deckgen.writers.profiles import Press, srgb_profile

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_FORM_REACH = 2000  # a form is clipped to its box; no stamp comes near this
# reportlab's fonts and settings belong to the whole process.
_REPORTLAB = threading.Lock()

Space = Press | Literal["sRGB"] | None


def write_pdf(document: Document, space: Space = None) -> bytes:
    """Colours are untagged unless they have a `space`. A press needs `flattened` pages."""
    with _REPORTLAB:
        callers_setting, rl_config.useA85 = rl_config.useA85, 0
        try:
            return _PdfWriter(document, space).write(document.pages)
        finally:
            rl_config.useA85 = callers_setting


@functools.cache
def _registered(typeface: Typeface) -> str:
    name = f"deckgen-{typeface.name}"
    pdfmetrics.registerFont(TTFont(name, io.BytesIO(typeface.data)))
    return name


class _PdfWriter:
    def __init__(self, document: Document, space: Space) -> None:
        self.canvas = PdfCanvas(document)
        self.space = space
        self.press = space if isinstance(space, Press) else None
        self.forms: dict[Stamp, str] = {}

    def write(self, pages: Iterable[Page]) -> bytes:
        if self.space == "sRGB":
            self.canvas.tag_as_srgb(srgb_profile())
        for page in pages:
            self._store_stamps(Group(page.children))
            self._page(page)
        if self.press:  # last, since drawing can raise the PDF's version
            self.canvas.mark_as_pdf_x(self.press.name, self.press.data)
        return bytes(self.canvas.getpdfdata())

    def _page(self, page: Page) -> None:
        def corners(box: Box | None) -> tuple[float, ...] | None:
            if box is None:
                return None
            edges = box.x, page.height - box.bottom, box.right, page.height - box.y
            return tuple(edge * mm for edge in edges)

        self.canvas.setPageSize((page.width * mm, page.height * mm))
        self.canvas.setTrimBox(corners(page.trim))
        self.canvas.setBleedBox(corners(page.bleed))
        self._draw(Group(page.children, Transform(mm, 0, 0, -mm, 0, page.height * mm)))
        self.canvas.end_page()

    def _store_stamps(self, node: Node) -> None:
        if isinstance(node, Group):
            for child in node.children:
                self._store_stamps(child)
        elif isinstance(node, Stamp) and node not in self.forms:
            self._store_stamps(node.drawing)
            self.forms[node] = f"s{len(self.forms)}"
            reach = _FORM_REACH
            self.canvas.beginForm(self.forms[node], -reach, -reach, reach, reach)
            self._draw(node.drawing)
            self.canvas.end_form()

    def _draw(self, node: Node) -> None:
        self.canvas.saveState()
        match node:
            case Group():
                self.canvas.addLiteral(f"{matrix(node.transform)} cm")
                if node.clip is not None:
                    self.canvas.addLiteral(f"{_operators(node.clip)} W n")
                for child in node.children:
                    self._draw(child)
            case Stamp():
                self.canvas.doForm(self.forms[node])
            case Shape():
                self._shape(node)
            case Bitmap():
                self._picture(node)
            case Text():
                self.canvas.addLiteral(self._colour(node.colour))
                self.canvas.addLiteral(f"{matrix(Transform(1, 0, 0, -1, node.x, node.y))} cm")
                self.canvas.setFont(_registered(node.typeface), node.size)
                self.canvas.drawString(0, 0, node.string)
        self.canvas.restoreState()

    def _shape(self, shape: Shape) -> None:
        if not shape.path.segments or not (shape.fill or shape.stroke):
            return
        if shape.fill:
            self.canvas.addLiteral(self._colour(shape.fill))
            if shape.fill_opacity < 1:
                self.canvas.setFillAlpha(shape.fill_opacity)
        if shape.stroke:
            self._pen(shape.stroke)
        paint = "S" if not shape.fill else "B" if shape.stroke else "f"
        rule = "*" if shape.fill and shape.even_odd else ""
        self.canvas.addLiteral(f"{_operators(shape.path)} {paint}{rule}")

    def _pen(self, stroke: Stroke) -> None:
        if isinstance(stroke.colour, SpotColour):
            spot = CMYKColorSep(*stroke.colour.cmyk, spotName=stroke.colour.name)
            self.canvas.setStrokeColor(spot)
            self.canvas.setStrokeOverprint(True)  # a cut path must not knock out the art under it
        else:
            self.canvas.addLiteral(self._colour(stroke.colour, stroke=True))
        if stroke.opacity < 1:
            self.canvas.setStrokeAlpha(stroke.opacity)
        self.canvas.addLiteral(
            f"{decimals([stroke.width])} w {_CAPS[stroke.cap]} J {_JOINS[stroke.join]} j "
            f"{decimals([stroke.miter_limit])} M [{decimals(stroke.dash)}] 0 d"
        )

    def _picture(self, picture: Bitmap) -> None:
        name = f"p{hashlib.sha256(picture.data).hexdigest()[:16]}"
        if not self.canvas.hasForm(name):
            self.canvas.add_image(name, *image_streams(picture, self.press))
        box = picture.box
        upright = Transform(box.width, 0, 0, -box.height, box.x, box.bottom)
        self.canvas.addLiteral(f"{matrix(upright)} cm")
        self.canvas.doForm(name)

    def _colour(self, colour: Colour, stroke: bool = False) -> str:
        channels = self.press.inks(colour) if self.press else colour
        numbers = decimals((channel / 255 for channel in channels), places=4)
        if self.space == "sRGB":
            name = self.canvas.use_srgb()
            return f"{name} CS {numbers} SCN" if stroke else f"{name} cs {numbers} scn"
        operator = "k" if self.press else "rg"
        return f"{numbers} {operator.upper() if stroke else operator}"


def _operators(path: Path) -> str:
    return " ".join(
        f"{coordinates(points)} {_OPERATORS[command]}" for command, points in path.segments
    )

"""Adds to reportlab's canvas what its public methods cannot do.

No other module touches reportlab's private attributes. They may change in any release, which is why
pyproject.toml holds it below the next major version: check this module before raising that.
"""

import io
import zlib
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

SRGB = "sRGB"


class _FontlessCanvas(Canvas):
    """The stock canvas opens every page and form by naming Helvetica, which is not embedded."""

    def _make_preamble(self) -> None:
        self._preamble = ""


def new_canvas(language: str | None) -> Any:
    """Any, because the type stubs leave out parts of the canvas."""
    canvas: Any = _FontlessCanvas(io.BytesIO(), invariant=1, lang=language)
    canvas._doc._pdfVersion = (1, 7)  # brought the duplex preference; there is no setter
    return canvas


def end_form(canvas: Any) -> None:
    """Left to itself, reportlab drops a form's opacities and spot colours."""
    resources: Any = pdfdoc.PDFResourceDictionary()
    resources.basicFonts()
    resources.XObject = canvas._doc.xobjDict(canvas._formsinuse) if canvas._formsinuse else {}
    resources.ExtGState = canvas._extgstate.getState() or {}
    resources.setColorSpace(canvas._colorsUsed)
    canvas.endForm(Resources=resources)


def add_image(
    canvas: Any, name: str, colours: pdfdoc.PDFStream, opacity: pdfdoc.PDFStream | None
) -> None:
    """Stores an image for `doForm(name)`. `drawImage` takes none that is already encoded."""
    if opacity is not None:
        key = "Mask" if "ImageMask" in opacity.dictionary else "SMask"
        colours.dictionary[key] = canvas._doc.Reference(opacity)
    if SRGB in canvas._doc.idToObject and colours.dictionary["ColorSpace"] == "/DeviceRGB":
        colours.dictionary["ColorSpace"] = pdfdoc.PDFObjectReference(SRGB)
    canvas._doc.addForm(name, colours)


def end_page(canvas: Any) -> None:
    """Left to itself, reportlab gives one ID to all files of one title."""
    canvas._doc.updateSignature("".join(canvas._code))
    canvas.showPage()


def tag_as_srgb(canvas: Any, profile: bytes) -> None:
    """After this, images are tagged, and `use_srgb` names the colour space for the rest."""
    stream = _set_output_intent(canvas, "GTS_PDFA1", "sRGB IEC61966-2.1", "sRGB", profile, 3)
    canvas._doc.Reference(pdfdoc.PDFArray([pdfdoc.PDFName("ICCBased"), stream]), SRGB)


def use_srgb(canvas: Any) -> str:
    canvas._colorsUsed[SRGB] = SRGB
    return f"/{SRGB}"


def mark_as_pdf_x(canvas: Any, name: str, profile: bytes) -> None:
    """PDF/X-1a:2001 is PDF 1.3, so the keys of later versions go."""
    document = canvas._doc
    _set_output_intent(canvas, "GTS_PDFX", "Custom", name, profile, 4)
    document._pdfVersion = (1, 3)
    document.Catalog.Lang = document.Catalog.ViewerPreferences = None
    document.info.__class__ = _PdfXInfo


class _PdfXInfo(pdfdoc.PDFInfo):
    """The stock one has the title, dates and Trapped that PDF/X asks for, and takes no others."""

    def format(self, document: Any) -> bytes:
        claim = b"/GTS_PDFXVersion (PDF/X-1:2001) /GTS_PDFXConformance (PDF/X-1a:2001)\n>>"
        stock: Any = super()
        return bytes(stock.format(document)).removesuffix(b">>") + claim


def _set_output_intent(
    canvas: Any, standard: str, identifier: str, name: str, profile: bytes, channels: int
) -> Any:
    entries = pdfdoc.PDFDictionary({"N": channels, "Filter": pdfdoc.PDFName("FlateDecode")})
    stream = canvas._doc.Reference(pdfdoc.PDFStream(entries, zlib.compress(profile)))
    intent = {
        "Type": pdfdoc.PDFName("OutputIntent"),
        "S": pdfdoc.PDFName(standard),
        "OutputConditionIdentifier": pdfdoc.PDFString(identifier),
        "OutputCondition": pdfdoc.PDFString(name),
        "Info": pdfdoc.PDFString(name),
        "DestOutputProfile": stream,
    }
    catalog = canvas._doc.Catalog
    catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]
    catalog.OutputIntents = pdfdoc.PDFArray([pdfdoc.PDFDictionary(intent)])
    canvas._doc.updateSignature(profile)
    return stream

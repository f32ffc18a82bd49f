"""Adds to reportlab's canvas what its public methods cannot do.

No other module touches reportlab's private attributes. They may change in any release, which is why
pyproject.toml holds it below the next major version: check this module before raising that.
"""

import io
import zlib
from typing import Any

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from deckgen.scene import Document

_SRGB = "sRGB"
_DUPLEX = {"long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}
_Canvas: Any = Canvas  # the type stubs leave out parts of it


class PdfCanvas(_Canvas):  # type: ignore[misc]
    def __init__(self, document: Document) -> None:
        super().__init__(io.BytesIO(), invariant=1, lang=document.language)
        self._doc._pdfVersion = (1, 7)  # brought the duplex preference; there is no setter
        self.setTitle(document.title)
        self.setAuthor("")
        self.setSubject(document.description)
        self.setCreator("deckgen")
        self.setViewerPreference("PrintScaling", "None")
        self.setViewerPreference("DisplayDocTitle", "true")
        if document.duplex:
            self.setViewerPreference("Duplex", _DUPLEX[document.duplex])

    def _make_preamble(self) -> None:
        """The stock one opens every page and form by naming Helvetica, which is not embedded."""
        self._preamble = ""

    def end_form(self) -> None:
        """Left to itself, reportlab drops a form's opacities and spot colours."""
        resources: Any = pdfdoc.PDFResourceDictionary()
        resources.basicFonts()
        resources.XObject = self._doc.xobjDict(self._formsinuse) if self._formsinuse else {}
        resources.ExtGState = self._extgstate.getState() or {}
        resources.setColorSpace(self._colorsUsed)
        self.endForm(Resources=resources)

    def add_image(
        self, name: str, colours: pdfdoc.PDFStream, opacity: pdfdoc.PDFStream | None
    ) -> None:
        """Stores an image for `doForm(name)`. `drawImage` takes none that is already encoded."""
        if opacity is not None:
            key = "Mask" if "ImageMask" in opacity.dictionary else "SMask"
            colours.dictionary[key] = self._doc.Reference(opacity)
        if _SRGB in self._doc.idToObject and colours.dictionary["ColorSpace"] == "/DeviceRGB":
            colours.dictionary["ColorSpace"] = pdfdoc.PDFObjectReference(_SRGB)
        self._doc.addForm(name, colours)

    def end_page(self) -> None:
        """Left to itself, reportlab gives one ID to all files of one title."""
        self._doc.updateSignature("".join(self._code))
        self.showPage()

    def tag_as_srgb(self, profile: bytes) -> None:
        """After this, images are tagged, and `use_srgb` names the colour space for the rest."""
        stream = self._set_output_intent("GTS_PDFA1", "sRGB IEC61966-2.1", "sRGB", profile, 3)
        self._doc.Reference(pdfdoc.PDFArray([pdfdoc.PDFName("ICCBased"), stream]), _SRGB)

    def use_srgb(self) -> str:
        self._colorsUsed[_SRGB] = _SRGB
        return f"/{_SRGB}"

    def mark_as_pdf_x(self, name: str, profile: bytes) -> None:
        """PDF/X-1a:2001 is PDF 1.3, so the keys of later versions go."""
        self._set_output_intent("GTS_PDFX", "Custom", name, profile, 4)
        self._doc._pdfVersion = (1, 3)
        self._doc.Catalog.Lang = self._doc.Catalog.ViewerPreferences = None
        self._doc.info.__class__ = _PdfXInfo

    def _set_output_intent(
        self, standard: str, identifier: str, name: str, profile: bytes, channels: int
    ) -> Any:
        entries = pdfdoc.PDFDictionary({"N": channels, "Filter": pdfdoc.PDFName("FlateDecode")})
        stream = self._doc.Reference(pdfdoc.PDFStream(entries, zlib.compress(profile)))
        intent = {
            "Type": pdfdoc.PDFName("OutputIntent"),
            "S": pdfdoc.PDFName(standard),
            "OutputConditionIdentifier": pdfdoc.PDFString(identifier),
            "OutputCondition": pdfdoc.PDFString(name),
            "Info": pdfdoc.PDFString(name),
            "DestOutputProfile": stream,
        }
        catalog = self._doc.Catalog
        catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]
        catalog.OutputIntents = pdfdoc.PDFArray([pdfdoc.PDFDictionary(intent)])
        self._doc.updateSignature(profile)
        return stream


class _PdfXInfo(pdfdoc.PDFInfo):
    """The stock one has the title, dates and Trapped that PDF/X asks for, and takes no others."""

    def format(self, document: Any) -> bytes:
        claim = b"/GTS_PDFXVersion (PDF/X-1:2001) /GTS_PDFXConformance (PDF/X-1a:2001)\n>>"
        stock: Any = super()
        return bytes(stock.format(document)).removesuffix(b">>") + claim

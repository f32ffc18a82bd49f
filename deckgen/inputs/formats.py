"""Names the kinds of file that are not read as lists, and says how to export a list from each."""

from pathlib import PurePath

from deckgen.errors import Problem

ZIP = b"PK\x03\x04"
SAVE_AS = "Save it as CSV UTF-8, as plain text, or as an .xlsx, .ods or .docx file."
_COPY = "Open it, copy the words, and paste them into a .txt file."
_FROM_ANKI = "In Anki, choose File > Export, and Notes in Plain Text."
OTHER_FORMATS = {
    ".apkg": ("an Anki package", _FROM_ANKI),
    ".colpkg": ("an Anki collection", _FROM_ANKI),
    ".xls": ("an old Excel workbook", "In Excel, choose File > Save As, and .xlsx."),
    ".xlsb": ("a binary Excel workbook", "In Excel, choose File > Save As, and .xlsx."),
    ".doc": ("an old Word document", "In Word, choose File > Save As, and .docx."),
    ".rtf": ("rich text (RTF)", "Open it, and save it as .docx or as plain text."),
    ".odt": ("a LibreOffice document", "In Writer, choose File > Save As, and .docx."),
    ".numbers": ("a Numbers spreadsheet", "In Numbers, choose File > Export To > Excel."),
    ".pages": ("a Pages document", "In Pages, choose File > Export To > Word."),
    ".gsheet": ("a link to a Google sheet", "Open it, and choose File > Download > .xlsx."),
    ".gdoc": ("a link to a Google document", "Open it, and choose File > Download > .docx."),
    ".pdf": ("a PDF", _COPY),
    **dict.fromkeys((".pptx", ".ppt", ".odp", ".key"), ("a slide show", _COPY)),
    **dict.fromkeys((".html", ".htm"), ("a web page", _COPY)),
}
_BY_SIGNATURE = {
    b"\xd0\xcf\x11\xe0": ("an old or password-protected Office file", SAVE_AS),
    b"%PDF-": OTHER_FORMATS[".pdf"],
    b"{\\rtf": OTHER_FORMATS[".rtf"],
    b'{"': ("", ""),  # JSON is text, unless its name says that it is a link.
    b"<!DOCTYPE html": OTHER_FORMATS[".html"],
    ZIP: ("an archive or a damaged document", SAVE_AS),
}


def other_format(data: bytes, file: str) -> list[Problem]:
    """Empty for plain text, whatever its name: some programs save that as .xls."""
    for signature, named in _BY_SIGNATURE.items():
        kind, cure = OTHER_FORMATS.get(PurePath(file).suffix.lower(), named)
        if kind and data.startswith(signature):
            return [Problem(f"the file is {kind}, which is not read", cure, file)]
    return []

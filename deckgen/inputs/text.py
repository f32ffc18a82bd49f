"""Reads the bytes of a file, and decodes them as text for the readers of lists and specs."""

from __future__ import annotations

import os
import re
from functools import partial
from pathlib import Path
from typing import NamedTuple

import chardet

from deckgen.errors import DeckgenError, Problem
from deckgen.inputs.table import too_big
from deckgen.messages import some_of, worded

MAX_BYTES = 8_000_000
ZIP = b"PK\x03\x04"

_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text (RTF)",
    ZIP: "a workbook or an archive",
}
_SAVE_AS = "Save it as CSV UTF-8, as plain text or as an Excel workbook (.xlsx)."
# What Notepad and Excel save. Fewer candidates make fewer mistakes on a short list.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *(f"cp{page}" for page in (*range(1250, 1258), 932, 949, 950)),
    "gb18030",
)
_detect = partial(chardet.detect, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS)
_LINE_END = re.compile(r"\r\r\n|\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


class Text(NamedTuple):
    """Every line ends in \\n. `doubt` shows some words as read, if the encoding is a guess."""

    text: str
    encoding: str
    doubt: str


def read_text(path: str | os.PathLike[str], encoding: str | None = None) -> Text:
    return decode(read_bytes(Path(path)), str(path), encoding)


def decode(data: bytes, file: str, encoding: str | None = None) -> Text:
    for signature, kind in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise DeckgenError(Problem(f"the file is {kind}, not plain text", _SAVE_AS, file))
    # chardet names none for a list that begins as a binary format does, with `BMW` or `OTTO`.
    found = encoding or _detect(data)["encoding"] or "utf-8"
    try:
        text = data.decode(found)
    except UnicodeDecodeError as error:
        raise _damaged(data[: error.start].decode(found, "replace"), found, file) from None
    text = _LINE_END.sub("\n", text).lstrip("\ufeff").rstrip("\0\x1a")
    name = re.sub(r"(?<=\d)-(SIG|.E)$", "", found.upper()).replace("ASCII", "UTF-8")
    name = name.replace("WINDOWS", "Windows")
    if damage := _CONTROL.search(text):
        raise _damaged(text[: damage.start()], name, file)
    if encoding or name.startswith("UTF"):
        return Text(text, name, "")
    words = dict.fromkeys(word[:30] for word in re.split(r'[\s,;"]+', text) if not word.isascii())
    return Text(text, name, f"it is not Unicode, and is read as {name}: {some_of(list(words), 6)}")


def _damaged(before: str, encoding: str, file: str) -> DeckgenError:
    what = f"the file does not hold text in {encoding} here: it is damaged, or mixes two encodings"
    cure = _SAVE_AS + worded(" Or give its {lists.encoding}.")
    return DeckgenError(Problem(what, cure, file, before.count("\n") + 1))


def read_bytes(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            what = "this is a folder, not a file" if path.is_dir() else "this is not a saved file"
            raise DeckgenError(Problem(what, "Give the path of a file.", file=str(path)))
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (FileNotFoundError, ValueError):
        problem = Problem("there is no such file", "Check its name and folder.", file=str(path))
        raise DeckgenError(problem) from None
    except OSError as error:
        what = f"the file cannot be read ({error.strerror})"
        cure = "Check its permissions, and close any program that has it open."
        raise DeckgenError(Problem(what, cure, file=str(path))) from None
    if len(data) > MAX_BYTES:
        raise too_big(str(path), f"{MAX_BYTES // 1_000_000} MB")
    return data

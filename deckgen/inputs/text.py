"""Reads the bytes of a file, and decodes them as text for the readers of lists and specs."""

import locale
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import chardet

from deckgen.errors import DeckgenError, Problem
from deckgen.inputs.formats import SAVE_AS, other_format
from deckgen.inputs.table import offer, too_big
from deckgen.messages import Offer, some_of, worded

MAX_BYTES = 8_000_000

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Their pairs of bytes are seldom taken for anything else, so they may always be considered.
_EAST_ASIAN = ("cp932", "cp949", "cp950", "gb18030")
# The code page in which Notepad and Excel save each language, where that is not the Western one.
_LANGUAGES = {
    "cp1250": "bs cs hr hu pl ro sk sl sq",
    "cp1251": "be bg kk mk ru sr uk",
    "cp1253": "el",
    "cp1254": "az tr",
    "cp1255": "he yi",
    "cp1256": "ar fa ur",
    "cp1257": "et lt lv",
    "cp1258": "vi",
    "cp874": "th",
    "cp932": "ja",
    "cp949": "ko",
    "gb18030": "zh",
}
CODE_PAGES = ("cp1252", *_LANGUAGES, "cp950", "mac-roman")
_LINE_END = re.compile(r"\r\r\n|\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


class Text(NamedTuple):
    """Every line ends in \\n. If the encoding is a guess, `doubt` shows some words as read."""

    text: str
    encoding: str
    doubt: str = ""
    offers: tuple[Offer, ...] = ()


def code_pages_for(languages: Iterable[str] = (), as_built: Sequence[str] = ()) -> tuple[str, ...]:
    """The one that a file was built in, or else those of its languages, or else the computer's."""
    if as_built:
        return (next((p for p in code_pages_for(languages) if p in as_built), as_built[0]),)
    pages = {code: page for page, names in _LANGUAGES.items() for code in names.split()}
    if known := [pages.get(code, "cp1252") for code in languages if code != "en"]:  # It fits any.
        return (*known, *["cp950"] * ("gb18030" in known))
    own = locale.getencoding()  # Only Windows has a code page. Elsewhere the language gives one.
    own = own if own in CODE_PAGES else pages.get(os.environ.get("LANG", "")[:2], "cp1252")
    return (own, *_EAST_ASIAN)


def decode(
    data: bytes, file: str, encoding: str | None = None, code_pages: Sequence[str] = ()
) -> Text:
    if problems := other_format(data, file):
        raise DeckgenError(*problems)
    found = encoding or _detect(data, code_pages or code_pages_for())
    is_guess = not (encoding or found.startswith(("ascii", "utf")))
    try:  # A wrong guess is shown, with another reading, and is no sign of damage.
        text = data.decode(found, "replace" if is_guess else "strict")
    except UnicodeDecodeError as error:
        raise _damaged(data[: error.start].decode(found, "replace"), found, file) from None
    text = _LINE_END.sub("\n", text).lstrip("\ufeff").rstrip("\0\x1a")
    name = re.sub(r"(?<=\d)-(SIG|.E)$", "", found.upper()).replace("ASCII", "UTF-8")
    name = re.sub("CP(?=125)|WINDOWS-", "Windows-", name).replace("MAC-ROMAN", "Mac-Roman")
    if damage := _CONTROL.search(text):
        raise _damaged(text[: damage.start()], name, file)
    if not is_guess:
        return Text(text, name)
    doubt = f"it is not Unicode, and is read as {name}: {_accented(text, 6)}"
    return Text(text, name, doubt, _other_reading(data, found))


def _detect(data: bytes, code_pages: Sequence[str]) -> str:
    found = chardet.detect(
        data,
        max_bytes=MAX_BYTES,
        compat_names=False,
        include_encodings=(*_UNICODE, *code_pages),
        no_match_encoding=code_pages[0],
    )
    # chardet names none for a list that begins as a binary format does, with `BMW` or `OTTO`.
    return found["encoding"] or "utf-8"


def _other_reading(data: bytes, taken: str) -> tuple[Offer, ...]:
    """Offers the likeliest encoding that gives other words, with some of those."""
    found = chardet.detect_all(
        data, ignore_threshold=True, compat_names=False, include_encodings=CODE_PAGES
    )
    scores = {each["encoding"]: round(each["confidence"], 2) for each in found}
    as_taken = data.decode(taken, "replace")
    for name in sorted(CODE_PAGES, key=lambda name: -scores.get(name, 0)):
        text = data.decode(name, "replace")
        if "\ufffd" not in text and text != as_taken:
            return (offer("encoding", name, f"read it as {_accented(text, 3)}"),)
    return ()


def _accented(text: str, most: int) -> str:
    words = dict.fromkeys(word[:30] for word in re.split(r'[\s,;"]+', text) if not word.isascii())
    return some_of(list(words)[:most])


def _damaged(before: str, encoding: str, file: str) -> DeckgenError:
    what = f"the file does not hold text in {encoding} here: it is damaged, or mixes two encodings"
    cure = SAVE_AS + worded(" Or give its {lists.encoding}.")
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

"""Opens a user's zip, and refuses one that is damaged or not safe to unpack."""

import lzma
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from deckgen.errors import DeckgenError, Problem

DEVICE_NAME = re.compile(
    r"(con|prn|aux|nul|conin\$|conout\$|com[\d¹²³]|lpt[\d¹²³]) *(\.|$)", re.IGNORECASE
)
_UTF8_NAMES = 0x800
_UNREADABLE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError)
_ZIP_AGAIN = "Zip the files again, with no password."


@contextmanager
def opened_zip(path: Path, shown: str) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as archive:
            yield archive
    except _UNREADABLE as error:
        what = "the zip is damaged, locked with a password, or no zip at all"
        raise DeckgenError(Problem(what, _ZIP_AGAIN, shown)) from error
    except OSError as error:
        what = f"the zip cannot be unpacked ({error.strerror or error})"
        raise DeckgenError(Problem(what, _ZIP_AGAIN, shown)) from error


def safe_members(archive: zipfile.ZipFile, shown: str) -> dict[PurePosixPath, zipfile.ZipInfo]:
    """Its files, less hidden ones. zipfile unpacks none beyond the size that it declares."""
    members = {}
    for member in archive.infolist():
        name = _member_name(member)
        path = PurePosixPath(name)
        if path.name == "Icon\r" or name.endswith("/"):
            continue
        if path.is_absolute() or not all(map(_is_plain_part, path.parts)):
            what = f"the zip holds a path that is not safe to unpack: {name!r}"
            raise DeckgenError(Problem(what, _ZIP_AGAIN, shown))
        if is_hidden(path):
            continue
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            what = "the zip is compressed in an unusual way"  # which zipfile unpacks unbounded
            raise DeckgenError(Problem(what, "Zip it again with the usual settings.", shown))
        members[path] = member
    return members


def is_hidden(path: PurePosixPath) -> bool:
    return "__MACOSX" in path.parts or any(part.startswith(".") for part in path.parts)


def _is_plain_part(part: str) -> bool:
    """Whether one step of a path stays where it is put, on Windows too."""
    unsafe = re.search(r"[:\x00-\x1f]", part) or DEVICE_NAME.match(part)
    return bool(part.strip(" .")) and not unsafe


def _member_name(member: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 without saying so, and old Windows tools write backslashes."""
    name = member.filename
    if not member.flag_bits & _UTF8_NAMES:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode("utf-8")
    return unicodedata.normalize("NFC", name.replace("\\", "/"))

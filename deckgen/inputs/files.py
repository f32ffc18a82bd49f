"""Opens a list's file with the reader for its format, which gives a `Table`."""

import io
import os
import warnings
import zipfile
from pathlib import Path

from deckgen.errors import DeckgenError
from deckgen.inputs.delimited import read_delimited
from deckgen.inputs.documents import read_document
from deckgen.inputs.formats import ZIP, other_format
from deckgen.inputs.ods import read_ods
from deckgen.inputs.table import ListOptions, Table, too_big
from deckgen.inputs.text import decode, read_bytes
from deckgen.inputs.workbook import read_workbook

MAX_LINE_BYTES = 200_000
_MAX_UNPACKED_BYTES = 50_000_000


def read_table(path: str | os.PathLike[str], options: ListOptions, name: str = "") -> Table:
    """Typed lines are split only at tabs. `name` is what messages call the file."""
    data, file = read_bytes(Path(path)), name or str(path)
    if data.startswith(ZIP):
        return read_zipped(data, file, options)
    if problems := other_format(data, file):
        raise DeckgenError(*problems)
    if max(map(len, data.splitlines()), default=0) > MAX_LINE_BYTES:
        raise too_big(file, f"{MAX_LINE_BYTES // 1000} kB on one line")
    text = decode(data, file, options.encoding, options.code_pages)
    return read_delimited(text, file, Path(path).suffix.lower(), options)


def read_zipped(data: bytes, file: str, options: ListOptions) -> Table:
    """Workbooks and documents are all zip files, which are told apart by what they hold."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl warns of every feature that it skips.
            names = archive.namelist()
            if sum(member.file_size for member in archive.infolist()) > _MAX_UNPACKED_BYTES:
                raise too_big(file, f"{_MAX_UNPACKED_BYTES // 1_000_000} MB once unpacked")
            if any(name.startswith("word/") for name in names):
                return read_document(data, file, options)
            if "mimetype" in names and b"spreadsheet" in archive.read("mimetype"):
                return read_ods(data, file, options)
            return read_workbook(data, file, options)
    except DeckgenError:
        raise
    except Exception as error:  # A damaged file fails in zipfile, in XML or in its reader.
        raise DeckgenError(*other_format(data, file)) from error

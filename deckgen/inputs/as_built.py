"""Finds how a list was read when it was last built, so that it gives the same symbols again."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from deckgen.errors import DeckgenError
from deckgen.inputs.table import ListOptions
from deckgen.inputs.text import CODE_PAGES, read_bytes
from deckgen.inputs.word_list import read_word_list

Record = dict[str, Any]  # a NAME.json

# Each undoes a rule that an earlier release did not have.
_UNDOINGS: tuple[dict[str, Any], ...] = (
    {"columns": "faces"},
    {"titles": "keep"},
    {"header": False, "titles": "drop"},
    {"header": False},
    {"numbering": "keep"},
    {"numbering": "drop"},
    {"separator": "none"},
    {"separator": "semicolon"},
    {"separator": "comma"},
)


def is_utf8(data: bytes) -> bool:
    return "\ufffd" not in data.decode("utf-8", "replace")


def code_pages_as_built(record: Record | None, file: Path) -> list[str]:
    """The one that `record` names. Earlier releases named none, so those that give its symbols."""
    if not record or is_utf8(data := read_bytes(file)):
        return []
    pages, encodings = (*CODE_PAGES, "cp850"), record.get("encodings")
    if isinstance(encodings, dict) and encodings.get(file.name) in pages:
        return [encodings[file.name]]
    texts = " ".join([str(record.get("title")), *(text for _, text in _recorded(record))])
    words = {word for word in texts.split() if not word.isascii()}
    readings = {page: data.decode(page, "replace") for page in pages}
    found = {
        page: sum(word in text for word in words)
        for page, text in readings.items()
        if "\ufffd" not in text
    }
    return [page for page, count in found.items() if count == max(1, *found.values())]


def list_options_as_built(
    record: Record | None, file: Path, given: ListOptions, specs_encoding: str | None
) -> dict[str, Any]:
    """The further options that bring back symbols which an earlier release took from this list.

    It read even UTF-8 in the `specs_encoding`. A later record names the lists that needed any.
    """
    named = record and record.get("read_as_before")
    if not record or ("style" in record and not (isinstance(named, list) and file.name in named)):
        return {}
    recorded, chosen = _recorded(record), dict[str, Any]()

    def read(options: dict[str, Any]) -> tuple[set[tuple[str, str]], set[int]]:
        """What it gives of the record, and the lines that give nothing of it."""
        found, other_lines = set[tuple[str, str]](), set[int]()
        with suppress(DeckgenError):
            for line, faces in read_word_list(file, replace(given, **options)).symbols:
                cells = list(faces.values())
                own = recorded & {("name", cells[0]), *(("face", cell) for cell in cells)}
                found |= own
                other_lines |= set() if own else {line}
        return found, other_lines

    best, new_lines = read({})
    strays = set[int]()
    for undoing in ({"encoding": specs_encoding}, *_UNDOINGS):
        if best != recorded and all(getattr(given, key) is None for key in undoing):
            found, other_lines = read(chosen | undoing)
            if found > best:
                best, chosen, strays = found, chosen | undoing, other_lines - new_lines
    # An option may also bring back a title that was left out then too.
    return chosen | ({"skip": [*sorted(strays), *(given.skip or ())]} if strays else {})


def _recorded(record: Record) -> set[tuple[str, str]]:
    """The symbols' names and faces. The first release recorded faces only where it placed them."""
    try:
        faces = [mark["face"] for card in record["cards"] for mark in card["layout"]]
        faces += [face["text"] for each in record["symbols"] for face in each.get("faces", ())]
        names = {("name", str(symbol["name"])) for symbol in record["symbols"]}
    except (LookupError, TypeError, AttributeError):
        return set()  # A damaged record must not stop a new build.
    return names | {("face", str(face)) for face in faces}

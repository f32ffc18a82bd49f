"""Limits how much may come in through the page."""

from deckgen.errors import DeckgenError, Problem

MAX_FILE_BYTES = 100_000_000
MAX_TOTAL_BYTES = 2_000_000_000
MAX_REQUEST_BYTES = MAX_TOTAL_BYTES + 10_000_000  # with room for a zip's own entries
MAX_FILES = 2_000
MAX_JSON_BYTES = 2_000_000


def size_words(size: int) -> str:
    return f"{size / 10**9:g} GB" if size >= 10**9 else f"{size / 10**6:g} MB"


def check_file(name: str, size: int) -> None:
    if size > MAX_FILE_BYTES:
        what = f"`{name}` is over the limit of {size_words(MAX_FILE_BYTES)} a file"
        raise DeckgenError(Problem(what, "Save a smaller copy."))


def check_totals(files: int, size: int) -> None:
    if files > MAX_FILES or size > MAX_TOTAL_BYTES:
        limit = f"{MAX_FILES:,} files and {size_words(MAX_TOTAL_BYTES)} in all"
        cure = "Use fewer or smaller pictures. Removed ones count, until you save and open the zip."
        raise DeckgenError(Problem(f"the files are over the limit of {limit}", cure))

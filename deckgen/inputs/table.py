"""Holds a file's rows, what was left out of them and why, and the guesses that were made."""

import math
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice

from deckgen.errors import DeckgenError, Problem
from deckgen.messages import Message, Offer, either, warning

MAX_ROWS = 20_000
MAX_CELLS = 1_500_000
MAX_SYMBOLS = 5_000
MAX_FACES = 12
MAX_WORD_LENGTH = 80
MOST_TITLES = 3
SAMPLE_ROWS = 60  # A column is judged by about as many rows as a deck takes.
# Zero-width spaces, direction marks and stray BOMs come along with pasted text.
_PADDING = " \t\n\u200b\u200e\u200f\ufeff"

Cells = tuple[str, ...]


@dataclass(frozen=True)
class ListOptions:
    """The keys of the spec's `lists`. Whatever is not given is worked out.

    `code_pages` is no key: it has those that the file may be in, if it is not Unicode.
    """

    separator: str | None = None
    header: bool | None = None
    titles: str | None = None
    numbering: str | None = None
    columns: str | None = None
    use: Cells | None = None
    sheet: str | None = None
    encoding: str | None = None
    skip: tuple[int, ...] | None = None
    continued: bool | None = None
    code_pages: Cells = ()


@dataclass(eq=False)
class Row:
    """`text` is the row as typed, `mark` the bullet or number taken off it, `left_out` a reason."""

    line: int
    cells: Cells
    text: str = ""
    mark: str = ""
    left_out: str = ""
    is_after_gap: bool = False
    is_bold: bool = False

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> Cells:
        return tuple(filter(None, self.cells))


@dataclass
class Table:
    """`kind` is `typed`, `spreadsheet` or Anki's `export`. `left_out` has reasons by column.

    `faults` are the cells that cannot print, by line and text. `inexact` are those that Excel
    may show otherwise, by line and column. `code_page` is the encoding of text that is not Unicode.
    """

    file: str
    how: str
    kind: str = "spreadsheet"
    separator: str | None = None
    rows: list[Row] = field(default_factory=list)
    headings: Cells = ()
    left_out: dict[int, str] = field(default_factory=dict)
    sheets: Cells = ()
    sheet: str = ""
    code_page: str = ""
    faults: dict[tuple[int, str], Problem] = field(default_factory=dict)
    inexact: dict[tuple[int, int], str] = field(default_factory=dict)
    messages: list[Message] = field(default_factory=list)

    @property
    def kept(self) -> list[Row]:
        return [row for row in self.rows if not row.left_out]

    def fill(self, rows: Iterable[Row]) -> None:
        """Tidies their cells, and adds those that have any."""
        count, last_line = 0, math.inf
        for row in rows:
            row.cells = tidy_cells(row.cells)
            if row.cells:
                row.text, row.is_after_gap = " ".join(row.filled), row.line > last_line + 1
                self.rows.append(row)
                count, last_line = count + len(row.cells), row.line
            if len(self.rows) > MAX_ROWS or count > MAX_CELLS:
                raise too_big(self.file, f"{MAX_ROWS:,} rows or {MAX_CELLS:,} cells")

    def column(self, index: int, most: int = SAMPLE_ROWS) -> list[str]:
        """Its first filled cells, in the rows that are kept."""
        cells = (row.at(index) for row in self.rows if not row.left_out)
        return list(islice(filter(None, cells), most))

    def heading(self, column: int) -> str:
        return "".join(self.headings[column : column + 1])

    def doubt(self, text: str, settled_by: str, *others: Offer) -> None:
        """Warns of a guess. The option `settled_by` confirms it, and `others` read it otherwise."""
        text = f"{self.file}: {text}" + either(f". If that is right, `{settled_by}` says so")
        self.messages.append(warning(text, "symbols", *others))

    def error(self, what: str, cure: str, line: int | None = None) -> DeckgenError:
        return DeckgenError(Problem(what, cure + f"\nIt was read as {self.how}.", self.file, line))


def offer(key: str, value: object, about: str) -> Offer:
    """An offer to set one of the keys of `lists`."""
    written = f"[{', '.join(map(str, value))}]" if isinstance(value, list) else str(value)
    return Offer(f"lists.{key}", written, about)


def tidy(cell: str) -> str:
    """The cell as it looks: no padding, plain spaces, and each accent stored one way."""
    if cell.isascii():
        return cell.strip()
    return unicodedata.normalize("NFC", cell.replace("\u00a0", " ").strip().strip(_PADDING))


def tidy_cells(raw: Iterable[str]) -> Cells:
    """A row keeps its empty cells, except at its end."""
    cells = list(map(tidy, raw))
    while cells and not cells[-1]:
        cells.pop()
    return tuple(cells)


def script_of(text: str) -> str:
    """The alphabet of its first letter, or nothing. Japanese's three count as one."""
    name = unicodedata.name(next(filter(str.isalpha, text), "\0"), "").split(" ")[0]
    return "CJK" if name in ("HIRAGANA", "KATAKANA") else name


def usual(values: Iterable[int]) -> int:
    """The commonest value; of several, the biggest."""
    counts = Counter(values)
    return max(counts, key=lambda value: (counts[value], value), default=0)


def brief(text: str, most: int = 40) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[:most].rstrip()}..."


def too_big(file: str, limit: str) -> DeckgenError:
    cure = "Check that it is the right file, or save just the part that you need."
    return DeckgenError(Problem(f"the file is too big: the limit is {limit}", cure, file=file))

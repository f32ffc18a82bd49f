"""Draws pages that show each symbol with its number and name, for `deckgen symbols`."""

from pathlib import Path

from deckgen.artwork.drawing.loader import load_symbols
from deckgen.artwork.faces import ArtOptions
from deckgen.artwork.reading.entries import gather_symbols
from deckgen.artwork.reading.sources import ReadingContext
from deckgen.artwork.symbol import ART_SIZE, Symbol
from deckgen.files import FileScope
from deckgen.pages.frame import BODY, FOOTER, PageContext, finish, plain_frame
from deckgen.scene import Box, Document, Node, placed
from deckgen.spec.printing import PAPERS
from deckgen.spec.symbols import SymbolEntry
from deckgen.text import label, load_language
from deckgen.writers import write_pdf

_SYMBOL_MM = 17.0
_COLUMNS, _ROWS = 7, 9
_NAME = BODY.scaled(0.8)


def contact_sheet(set_name: str, title: str) -> bytes:
    """The PDF for a bundled set."""
    context = PageContext(PAPERS["A4"], load_language("en"))
    reading = ReadingContext(FileScope(Path()), context.language)
    sources = gather_symbols([SymbolEntry(set=set_name)], reading).sources
    symbols = load_symbols(sources, ArtOptions(_SYMBOL_MM)).symbols
    frame = plain_frame(context, title)
    pages = frame.in_cells(symbols, frame.body.cells(_COLUMNS, _ROWS, gap=1), _entry)
    credits = dict.fromkeys(str(look.credit) for s in symbols for look in s.looks if look.credit)
    return write_pdf(Document(title, tuple(finish(pages, context, credits))))


def _entry(number: int, symbol: Symbol, cell: Box) -> list[Node]:
    x = cell.centre[0]
    size = min(_SYMBOL_MM, cell.height - 7)
    baseline = cell.y + size + 4.6
    return [
        label(str(number), cell.x + 3.4, cell.y + 2.6, FOOTER.scaled(0.8), "right"),
        placed(symbol.looks[0].drawing, x, cell.y + 1 + size / 2, size / ART_SIZE),
        label(symbol.name, x, baseline, _NAME, "centre", width=cell.width, users_text=True),
    ]

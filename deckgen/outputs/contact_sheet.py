"""Draws pages that show each symbol with its number and name, for `deckgen symbols`."""

from collections.abc import Sequence

from deckgen.artwork.symbol import ART_SIZE, Symbol
from deckgen.pages.fitting import batched
from deckgen.pages.frame import BODY, FOOTER, PageContext, finish, plain_frame
from deckgen.scene import Box, Node, Page, placed
from deckgen.text import label

SYMBOL_MM = 17.0
_COLUMNS, _ROWS = 7, 9
_NAME = BODY.scaled(0.8)


def contact_sheet(symbols: Sequence[Symbol], title: str, context: PageContext) -> list[Page]:
    frame = plain_frame(context, title)
    cells = frame.body.cells(_COLUMNS, _ROWS, gap=1)
    pages = []
    for numbered in batched(list(enumerate(symbols, start=1)), len(cells)):
        shown = zip(numbered, cells, strict=False)
        pages.append(frame.page(n for entry, cell in shown for n in _entry(*entry, cell, context)))
    credits = dict.fromkeys(str(look.credit) for s in symbols for look in s.looks if look.credit)
    return finish(pages, context, credits)


def _entry(number: int, symbol: Symbol, cell: Box, context: PageContext) -> list[Node]:
    x = cell.centre[0]
    size = min(SYMBOL_MM, cell.height - 7)
    baseline = cell.y + size + 4.6
    style = context.users(_NAME)
    return [
        label(str(number), cell.x + 3.4, cell.y + 2.6, FOOTER.scaled(0.8), "right"),
        placed(symbol.looks[0].drawing, x, cell.y + 1 + size / 2, size / ART_SIZE),
        label(symbol.name, x, baseline, style, "centre", width=cell.width, users_text=True),
    ]

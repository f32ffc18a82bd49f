"""Writes an SVG or PNG file for each card, and one for each back."""

from collections.abc import Iterator

from deckgen.cards.deck import card_outline
from deckgen.imposition.aids import CUT_LINE
from deckgen.imposition.grid import extent
from deckgen.outputs.loose_cards import by_pack, loose_cards
from deckgen.outputs.printout import FilesAndMessages, Printout
from deckgen.scene import Page, Shape, group


def files(printout: Printout) -> FilesAndMessages:
    formats, section = printout.formats, printout.section
    # A white card needs its edge to be seen. A file with bleed goes to a printer, who wants none.
    edged = section.cut != "none" and not section.bleed
    pages = dict(card_pages(printout, section.bleed, edged, with_extras=True))
    if "svg" in formats:
        yield from (printout.svg("svg", stem, page) for stem, page in pages.items())
    if "png" in formats:
        for stem, page in pages.items():
            yield printout.png("png", stem, page, section.dpi, transparent=True)


def card_pages(
    printout: Printout, bleed: float = 0, edged: bool = False, with_extras: bool = False
) -> Iterator[tuple[str, Page]]:
    """The cards, then any back. Each is as big as the card with its bleed, and clear around it."""
    shape = printout.shape
    size = extent(shape, bleed)
    edge = [Shape(card_outline(shape, -CUT_LINE.width / 2), stroke=CUT_LINE)] if edged else []
    cards = loose_cards(printout, with_extras)
    for card in cards:
        yield card.stem, Page.around(group([card.front(bleed), *edge]), *size)
    for pack in by_pack(cards) if printout.has_backs else ():
        yield f"back{pack.suffix}", Page.around(pack.back(bleed), *size)

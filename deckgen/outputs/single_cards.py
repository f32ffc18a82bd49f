"""Writes an SVG or PNG file for each card, and one for each back."""

from collections.abc import Iterator

from deckgen.cards.deck import Card, card_outline
from deckgen.imposition.aids import CUT_LINE
from deckgen.imposition.grid import extent
from deckgen.outputs.file import numbered
from deckgen.outputs.output import Made, Output, Rendered
from deckgen.outputs.printed_deck import PrintedDeck
from deckgen.scene import Node, Page, Shape, group, placed


def _files(rendered: Rendered) -> Made:
    printed = rendered.printed
    formats, section = rendered.job.formats, printed.section
    # A white card needs its edge to be seen. A file with bleed goes to a printer, who wants none.
    pages = dict(
        card_pages(printed, section.bleed, edged=section.cut != "none" and not section.bleed)
    )
    if "svg" in formats:
        yield from (printed.svg("svg", stem, page) for stem, page in pages.items())
    if "png" in formats:
        for stem, page in pages.items():
            yield printed.png("png", stem, page, section.dpi, transparent=True)


def card_stem(printed: PrintedDeck, card: Card) -> str:
    return numbered("card", card.index + 1, len(printed.deck.design.cards))


def centred_page(width: float, height: float, drawing: Node) -> Page:
    return Page(width, height, (placed(drawing, width / 2, height / 2),))


def card_pages(
    printed: PrintedDeck, bleed: float = 0, edged: bool = False
) -> Iterator[tuple[str, Page]]:
    """The cards, then any back. Each is as big as the card with its bleed, and clear around it."""
    shape = printed.deck.shape
    size = extent(shape, bleed)
    edge = [Shape(card_outline(shape, -CUT_LINE.width / 2), stroke=CUT_LINE)] if edged else []
    for card in printed.deck.cards:
        yield (
            card_stem(printed, card),
            centred_page(*size, group([printed.front(card, bleed), *edge])),
        )
    for pile in printed.piles if printed.has_backs else ():
        yield f"back{pile.suffix}", centred_page(*size, printed.back(bleed, pile.number))


OUTPUT = Output(lambda job: bool(job.formats & {"svg", "png"}), _files)

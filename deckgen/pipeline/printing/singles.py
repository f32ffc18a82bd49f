"""One SVG or PNG file for each card, and one for the back."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from deckgen.cards.deck import Card, card_outline
from deckgen.imposition.aids import CUT_LINE
from deckgen.imposition.grid import extent
from deckgen.pipeline.planned import numbered
from deckgen.pipeline.printing.job import Job, Printing
from deckgen.scene import Node, Page, Shape, group, placed


def card_pictures(job: Job, formats: Collection[str]) -> Printing:
    """Each is as big as the card with its bleed, and clear around it."""
    pages = list(_pages(job)) if "svg" in formats or "png" in formats else []
    printing = Printing()
    if "svg" in formats:
        printing.files += [job.svg("svg", stem, page) for stem, page in pages]
    if "png" in formats:
        dpi = job.section.dpi
        printing.files += [
            job.png("png", stem, page, dpi, transparent=True) for stem, page in pages
        ]
    return printing


def card_stem(job: Job, card: Card) -> str:
    return numbered("card", card.index + 1, len(job.deck.cards))


def centred_page(width: float, height: float, drawing: Node) -> Page:
    return Page(width, height, (placed(drawing, width / 2, height / 2),))


def _pages(job: Job) -> Iterator[tuple[str, Page]]:
    shape, bleed = job.deck.shape, job.section.bleed
    size = extent(shape, bleed)
    # A white card needs its edge to be seen. A file with bleed goes to a printer, who wants none.
    edge = []
    if job.section.cut != "none" and not bleed:
        edge.append(Shape(card_outline(shape, -CUT_LINE.width / 2), stroke=CUT_LINE))
    for card in job.deck.cards:
        yield card_stem(job, card), centred_page(*size, group([job.front(card, bleed), *edge]))
    if job.has_backs:
        yield "back", centred_page(*size, job.back(bleed))

"""The leaflet with the rules and every symbol's name."""

from __future__ import annotations

from deckgen.messages import some_of, warning, worded
from deckgen.outputs.guide.leaflet import guide_pages
from deckgen.outputs.guide.set_leaflet import set_pages
from deckgen.outputs.output import Made, Output, Rendered
from deckgen.pages.frame import BODY, finish
from deckgen.text import missing_characters


def _files(rendered: Rendered) -> Made:
    order, printed = rendered.order, rendered.printed
    context, low_ink = order.handout_context, order.section.ink == "grey"
    names = [
        symbol.name
        for each in rendered.decks
        for symbol in each.deck.symbols
        if missing_characters(symbol.name, each.context.users(BODY).fonts)
    ]
    if names:
        text = "the guide prints `?` for letters that the font lacks, so rename these or set "
        yield warning(text + worded("{font}: {}", some_of(names)), "font")
    if rendered.members:
        pages = set_pages(rendered.decks, context, low_ink)
    else:
        pages = guide_pages(printed.deck, context, low_ink=low_ink)
    credits = list(dict.fromkeys(c for each in rendered.decks for c in each.deck.credits))
    inked = list(map(printed.inked, finish(pages, context)))
    yield order.handout("guide", inked, credits, "how to play, and every symbol's name")


OUTPUT = Output(lambda order: order.whole_game and "pdf" in order.formats, _files)

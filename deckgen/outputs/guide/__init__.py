"""Prints the guide: a leaflet with the rules and every symbol's name."""

from deckgen.messages import some_of, warning, worded
from deckgen.outputs.guide.leaflet import guide_pages
from deckgen.outputs.guide.set_leaflet import set_pages
from deckgen.outputs.output import Made, Rendered
from deckgen.pages.frame import BODY, finish
from deckgen.text import missing_characters


def files(rendered: Rendered) -> Made:
    job, printed, decks = rendered.job, rendered.printed, rendered.printed_decks
    context, low_ink = job.handout_context, printed.is_grey
    names = [
        symbol.name
        for each in decks
        for symbol in each.deck.symbols
        if missing_characters(symbol.name, each.context.users(BODY).fonts)
    ]
    if names:
        text = "the guide prints `?` for letters that the font lacks, so rename these or set "
        yield warning(text + worded("{font}: {}", some_of(names)), "font")
    if len(decks) > 1:
        pages = set_pages(decks, context, low_ink)
    else:
        pages = guide_pages(printed.deck, context, low_ink=low_ink)
    credits = list(dict.fromkeys(c for each in decks for c in each.deck.credits))
    inked = list(map(printed.inked, finish(pages, context)))
    yield job.handout("guide", inked, credits, "how to play, and every symbol's name")

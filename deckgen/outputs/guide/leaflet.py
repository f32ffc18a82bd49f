"""Makes one deck's leaflet: the rule, a worked match, ways to play, its symbols and credits."""

import functools
from collections.abc import Sequence
from contextlib import suppress

from deckgen.cards.deck import Deck
from deckgen.outputs.guide.opening import banner, rule_and_example
from deckgen.outputs.guide.sketches import way_strip
from deckgen.outputs.guide.symbol_list import symbol_rows
from deckgen.outputs.guide.theme import section
from deckgen.outputs.guide.ways import ways_for
from deckgen.pages.fitting import first_to_fit
from deckgen.pages.frame import SMALL, Frame, PageContext, plain_frame
from deckgen.pages.paginator import flow
from deckgen.pages.strips import Strip, prose, stacked
from deckgen.scene import Box, Page
from deckgen.text import TextOverflow, font_credit

_EXAMPLE_CARD_SIZES = (56.0, 52.0, 48.0, 44.0)
_FEWEST_WAYS = 4


def guide_pages(deck: Deck, context: PageContext, *, low_ink: bool = False) -> list[Page]:
    """The pages without their footers."""
    frame = bare_frame(context)
    width, say = frame.body.width, context.language.say
    strips = [
        *_how_to_play(deck, context, frame, low_ink),
        *section(say("The symbols"), symbol_rows(deck, context, width), width),
        credits([deck], context, width),
    ]
    return flow(strips, frame)


def _how_to_play(deck: Deck, context: PageContext, frame: Frame, low_ink: bool) -> list[Strip]:
    """To stay on one page, the example shrinks, and then the last way to play goes."""
    width = frame.body.width
    top = banner([deck], context, width, low_ink)
    ways = ways_for(deck, context.language)
    entries = [way_strip(way, deck, context, width) for way in ways]
    games = section(context.language.say("Ways to play"), entries, width)
    example = functools.cache(lambda size: rule_and_example(deck, context, width, size))
    drafts = (
        [top, *example(size), *games[:count]]
        for count in range(len(games), _FEWEST_WAYS - 1, -1)
        for size in _EXAMPLE_CARD_SIZES
    )
    with suppress(TextOverflow):
        return first_to_fit(((d, stacked(*d).height) for d in drafts), frame.body, context.title)
    return [top, *example(_EXAMPLE_CARD_SIZES[0]), *games]


def bare_frame(context: PageContext) -> Frame:
    """The handouts' margins, with the banner in place of their heading."""
    body = plain_frame(context, "").body
    return Frame(context.page_size, (), Box(body.x, body.x, body.width, body.bottom - body.x))


def credits(decks: Sequence[Deck], context: PageContext, width: float) -> Strip:
    say = context.language.say
    owners = dict.fromkeys(credit.owner for deck in decks for credit in deck.art_credits)
    lines = [say("Art: {credit}", credit=owner) for owner in owners]
    lines += [say("Fonts: {credit}", credit=font_credit(context.font)), say("Made with deckgen.")]
    text = prose("\n".join(lines), width, context.users(SMALL), space=1.5)
    return stacked(*section(say("Credits"), [text], width))

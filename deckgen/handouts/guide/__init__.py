"""A deck to its leaflet: the rule, a worked match, ways to play, every symbol, the credits."""

from __future__ import annotations

import functools

from deckgen.cards.deck import Deck
from deckgen.handouts.frame import SMALL, Frame, Setting, plain_frame
from deckgen.handouts.guide.opening import banner, rule_and_example
from deckgen.handouts.guide.sketches import way_strip
from deckgen.handouts.guide.symbol_list import symbol_rows
from deckgen.handouts.guide.theme import section
from deckgen.handouts.guide.ways import ways_to_play
from deckgen.handouts.strips import Strip, flow, prose, stacked
from deckgen.scene import Box, Page
from deckgen.text import FONT_CREDIT

__all__ = ["guide_pages"]


_EXAMPLE_CARD_SIZES = (56.0, 52.0, 48.0, 44.0)
_FEWEST_WAYS = 4


def guide_pages(deck: Deck, setting: Setting, *, low_ink: bool = False) -> list[Page]:
    """The pages without their footers."""
    frame = _bare_frame(setting)
    width, say = frame.body.width, setting.language.say
    strips = [
        *_how_to_play(deck, setting, frame, low_ink),
        *section(say("The symbols"), symbol_rows(deck, setting, width), width),
        stacked(*section(say("Credits"), _credits(deck, setting, width), width)),
    ]
    return flow(strips, frame)


def _how_to_play(deck: Deck, setting: Setting, frame: Frame, low_ink: bool) -> list[Strip]:
    """To stay on one page, the example shrinks, and then the last way to play goes."""
    width = frame.body.width
    top = banner(deck, setting, width, low_ink)
    ways = ways_to_play(len(deck.cards), deck.design.flip, setting.language)
    entries = [way_strip(way, deck, setting, width) for way in ways]
    games = section(setting.language.say("Ways to play"), entries, width)
    example = functools.cache(lambda size: rule_and_example(deck, setting, width, size))
    drafts = (
        [top, *example(size), *games[:count]]
        for count in range(len(games), _FEWEST_WAYS - 1, -1)
        for size in _EXAMPLE_CARD_SIZES
    )
    whole = [top, *example(_EXAMPLE_CARD_SIZES[0]), *games]
    return next((draft for draft in drafts if stacked(*draft).height <= frame.body.height), whole)


def _bare_frame(setting: Setting) -> Frame:
    """The handouts' margins, with the banner in place of their heading."""
    body = plain_frame(setting, "").body
    return Frame(setting.page_size, (), Box(body.x, body.x, body.width, body.bottom - body.x))


def _credits(deck: Deck, setting: Setting, width: float) -> list[Strip]:
    say = setting.language.say
    # The line's own label, which is translated, takes the place of the credit's.
    lines = [say("Art: {credit}", credit=c.removeprefix("Emoji: ")) for c in deck.credits]
    lines += [say("Fonts: {credit}", credit=FONT_CREDIT), say("Made with deckgen.")]
    return [prose("\n".join(lines), width, setting.users(SMALL), space=1.5)]

"""A deck to its leaflet: the rule, a worked match, ways to play, every symbol, the credits."""

from __future__ import annotations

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


def guide_pages(deck: Deck, setting: Setting) -> list[Page]:
    """The pages without their footers."""
    frame = _bare_frame(setting)
    width, say = frame.body.width, setting.language.say
    ways = ways_to_play(len(deck.cards), deck.design.flip, setting.language)
    strips = [
        banner(deck, setting, width),
        *rule_and_example(deck, setting, width),
        *section(
            say("Ways to play"), [way_strip(way, deck, setting, width) for way in ways], width
        ),
        *section(say("The symbols"), symbol_rows(deck, setting, width), width),
        stacked(*section(say("Credits"), _credits(deck, setting, width), width)),
    ]
    return flow(strips, frame)


def _bare_frame(setting: Setting) -> Frame:
    """The handouts' margins, with the banner in place of their heading."""
    body = plain_frame(setting, "").body
    return Frame(setting.page_size, (), Box(body.x, body.x, body.width, body.bottom - body.x))


def _credits(deck: Deck, setting: Setting, width: float) -> list[Strip]:
    say = setting.language.say
    lines = [say("Art: {credit}", credit=credit) for credit in deck.credits]
    lines += [say("Fonts: {credit}", credit=FONT_CREDIT), say("Made with deckgen.")]
    return [prose("\n".join(lines), width, setting.users(SMALL), space=1.5)]

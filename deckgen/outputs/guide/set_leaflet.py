"""Makes one leaflet for a boxed set: its decks, each rule once, and every deck's symbols."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from deckgen.outputs.contents import facts_of
from deckgen.outputs.guide.leaflet import bare_frame, credits
from deckgen.outputs.guide.opening import banner, pile_names, rule_and_example, rule_of
from deckgen.outputs.guide.sketches import way_strip
from deckgen.outputs.guide.symbol_list import symbol_rows
from deckgen.outputs.guide.theme import DEEP, PALE, TEXT, section
from deckgen.outputs.guide.ways import ways_for
from deckgen.outputs.printed_deck import PrintedDeck
from deckgen.pages.card_figures import card_figure, card_scale
from deckgen.pages.frame import PageContext
from deckgen.pages.paginator import flow
from deckgen.pages.strips import Strip, stacked
from deckgen.scene import Box, Node, Page, Shape, Stroke, placed, rectangle
from deckgen.text import Style, label

_NAME = Style(13, bold=True, colour=DEEP)
_ROW = 27.0
_EXAMPLE_CARD = 56.0


def set_pages(members: Sequence[PrintedDeck], context: PageContext, low_ink: bool) -> list[Page]:
    frame, say = bare_frame(context), context.language.say
    width, decks = frame.body.width, [member.deck for member in members]
    rows = [_deck_row(member, context, width) for member in members]
    strips = [banner(decks, context, width, low_ink), *section(say("The decks"), rows, width)]
    rules = _by_rule(members)
    for alike in rules:
        # The games of the deck with the fewest cards can be played with the others too.
        deck = min((member.deck for member in alike), key=lambda deck: len(deck.cards))
        ways = [way_strip(way, deck, context, width) for way in ways_for(deck, context.language)]
        rule = [stacked(*rule_and_example(deck, context, width, _EXAMPLE_CARD))]
        named = " · ".join(say("Deck {number}", number=member.number) for member in alike)
        strips += section(named, rule, width) if rules[1:] else rule
        strips += section(say("Ways to play"), ways, width)
    for member in members:
        heading = say("The symbols of deck {number}", number=member.number)
        own = replace(context, font=member.context.font)
        strips += section(heading, symbol_rows(member.deck, own, width, alone=False), width)
    return flow([*strips, credits(decks, context, width)], frame)


def _by_rule(members: Sequence[PrintedDeck]) -> list[list[PrintedDeck]]:
    by_rule: dict[Hashable, list[PrintedDeck]] = {}
    for member in members:
        deck = member.deck
        rule = deck.design.flip, deck.design.shared, deck.piles > 0, deck.sides.match
        by_rule.setdefault((*rule, pile_names(deck, member.context)), []).append(member)
    return list(by_rule.values())


def _deck_row(member: PrintedDeck, context: PageContext, width: float) -> Strip:
    """Its back and a card beside its name, its size and its rule."""
    deck, language = member.deck, context.language
    back, front = Box(0, 0, 2 * _ROW - 2, _ROW).inset(2).cells(2, 1, 2)
    per_card = language.count("{n} on each card", "{n} on each card", deck.design.per_card)
    left, room = 2 * _ROW + 2, width - 2 * _ROW - 5
    name = member.context.users(_NAME)
    nodes: list[Node] = [
        Shape(rectangle(Box(0, 0, width, _ROW), 3), PALE),
        placed(member.back(0, member.piles[0]), *back.centre, card_scale(deck, back)),
        card_figure(deck, deck.cards[0], front, deck.background, edge=Stroke(DEEP, 0.2)),
        label(
            f"{member.number}  {member.context.title}", left, 9.5, name, width=room, users_text=True
        ),
        label(" · ".join([*facts_of([deck], language), per_card]), left, 15.5, TEXT, width=room),
        label(rule_of(deck, context), left, 20.5, TEXT, width=room),
    ]
    return Strip(nodes, _ROW, space=2)

"""Prints the guide: a leaflet with the rule, a worked match, ways to play and every symbol."""

import functools
from collections.abc import Hashable, Sequence
from dataclasses import replace

from deckgen.cards.deck import Deck
from deckgen.messages import some_of, warning, worded
from deckgen.outputs.contents import facts_of
from deckgen.outputs.guide.opening import banner, pile_names, rule_and_example, rule_of
from deckgen.outputs.guide.sketches import way_strip
from deckgen.outputs.guide.symbol_list import symbol_rows
from deckgen.outputs.guide.theme import DEEP, PALE, TEXT, section
from deckgen.outputs.guide.ways import ways_for
from deckgen.outputs.printout import FilesAndMessages, Printout
from deckgen.pages.card_figures import card_figure, card_scale
from deckgen.pages.frame import BODY, SMALL, PageContext, bare_frame, finish
from deckgen.pages.strips import Strip, flow, prose, stacked
from deckgen.scene import Box, Node, Page, Shape, Stroke, placed, rectangle
from deckgen.text import Style, font_credit, label, missing_characters

_EXAMPLE_CARD_SIZES = (56.0, 52.0, 48.0, 44.0)
_FEWEST_WAYS = 4
_NAME = Style(13, bold=True, colour=DEEP)
_ROW = 27.0


def files(game: Printout) -> FilesAndMessages:
    decks, context, low_ink = game.titled_decks, game.handout_context, game.is_grey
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
        pages = _set_pages(decks, context, low_ink)
    else:
        pages = guide_pages(game.deck, context, low_ink)
    credits = list(dict.fromkeys(c for each in decks for c in each.deck.credits))
    inked = list(map(game.inked, finish(pages, context)))
    yield game.handout("guide", inked, credits, "how to play, and every symbol's name")


def guide_pages(deck: Deck, context: PageContext, low_ink: bool = False) -> list[Page]:
    """Without footers. To fit the first page, the example shrinks, and then the last way goes."""
    frame = bare_frame(context)
    width, say = frame.body.width, context.language.say
    top, ways = banner([deck], context, width, low_ink), _ways(deck, context, width)
    example = functools.cache(lambda size: rule_and_example(deck, context, width, size))
    drafts = (
        [top, *example(size), *ways[:count]]
        for count in range(len(ways), _FEWEST_WAYS - 1, -1)
        for size in _EXAMPLE_CARD_SIZES
    )
    fitting = (draft for draft in drafts if stacked(*draft).height <= frame.body.height)
    how_to_play = next(fitting, [top, *example(_EXAMPLE_CARD_SIZES[0]), *ways])
    symbols = section(say("The symbols"), symbol_rows(deck, context, width), width)
    return flow([*how_to_play, *symbols, _credits([deck], context, width)], frame)


def _set_pages(members: Sequence[Printout], context: PageContext, low_ink: bool) -> list[Page]:
    """For a boxed set: its decks, each rule once, and every deck's symbols."""
    frame, say = bare_frame(context), context.language.say
    width, decks = frame.body.width, [member.deck for member in members]
    rows = [_deck_row(member, context, width) for member in members]
    strips = [banner(decks, context, width, low_ink), *section(say("The decks"), rows, width)]
    by_rule: dict[Hashable, list[Printout]] = {}
    for member, deck in zip(members, decks, strict=True):
        rule = deck.design.flip, deck.design.shared, deck.piles > 0, deck.sides.match
        by_rule.setdefault((*rule, pile_names(deck, member.context)), []).append(member)
    for alike in by_rule.values():
        # The games of the deck with the fewest cards can be played with the others too.
        deck = min((member.deck for member in alike), key=lambda deck: len(deck.cards))
        example = [stacked(*rule_and_example(deck, context, width, _EXAMPLE_CARD_SIZES[0]))]
        named = " · ".join(say("Deck {number}", number=member.back_number) for member in alike)
        strips += section(named, example, width) if len(by_rule) > 1 else example
        strips += _ways(deck, context, width)
    for member in members:
        heading = say("The symbols of deck {number}", number=member.back_number)
        own = replace(context, font=member.context.font)
        strips += section(heading, symbol_rows(member.deck, own, width, alone=False), width)
    return flow([*strips, _credits(decks, context, width)], frame)


def _deck_row(member: Printout, context: PageContext, width: float) -> Strip:
    """Its back and a card beside its name, its size and its rule."""
    deck, language = member.deck, context.language
    back, front = Box(0, 0, 2 * _ROW - 2, _ROW).inset(2).cells(2, 1, 2)
    per_card = language.count("{n} on each card", "{n} on each card", deck.design.per_card)
    left, room = 2 * _ROW + 2, width - 2 * _ROW - 5
    name, style = f"{member.back_number}  {member.context.title}", member.context.users(_NAME)
    nodes: list[Node] = [
        Shape(rectangle(Box(0, 0, width, _ROW), 3), PALE),
        placed(member.back(0, member.piles[0]), *back.centre, card_scale(deck, back)),
        card_figure(deck, deck.cards[0], front, deck.background, edge=Stroke(DEEP, 0.2)),
        label(name, left, 9.5, style, width=room, users_text=True),
        label(" · ".join([*facts_of([deck], language), per_card]), left, 15.5, TEXT, width=room),
        label(rule_of(deck, context), left, 20.5, TEXT, width=room),
    ]
    return Strip(nodes, _ROW, space=2)


def _ways(deck: Deck, context: PageContext, width: float) -> list[Strip]:
    ways = [way_strip(way, deck, context, width) for way in ways_for(deck, context.language)]
    return section(context.language.say("Ways to play"), ways, width)


def _credits(decks: Sequence[Deck], context: PageContext, width: float) -> Strip:
    say = context.language.say
    owners = dict.fromkeys(credit.owner for deck in decks for credit in deck.art_credits)
    lines = [say("Art: {credit}", credit=owner) for owner in owners]
    lines += [say("Fonts: {credit}", credit=font_credit(context.font)), say("Made with deckgen.")]
    text = prose("\n".join(lines), width, context.users(SMALL), space=1.5)
    return stacked(*section(say("Credits"), [text], width))

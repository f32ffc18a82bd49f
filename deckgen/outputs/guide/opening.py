"""Draws the top of a leaflet: the banner, the rule, and a match on the deck's own cards."""

import itertools
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from deckgen.artwork.grammar import as_spoken
from deckgen.artwork.symbol import Symbol
from deckgen.cards.deck import Card, Deck
from deckgen.outputs.contents import facts_of, in_turn
from deckgen.outputs.guide.symbol_list import faces_in_a_row
from deckgen.outputs.guide.theme import BRIGHT, DEEP, RING, SECTION, TEXT
from deckgen.outputs.printout import PILE_NUMERALS
from deckgen.pages.card_figures import card_figure, faces_shown, icon, match_of, printable
from deckgen.pages.fitting import batched
from deckgen.pages.frame import PageContext
from deckgen.pages.match_words import match_sentence, match_text
from deckgen.pages.strips import Strip, prose
from deckgen.scene import WHITE, Box, Node, Shape, Stroke, circle, placed, polygon, rectangle
from deckgen.text import Style, label, paragraph, text_width

_BANNER_HEIGHT = 27.0
_TITLE = Style(28, bold=True, colour=WHITE)
_FACTS = Style(10, bold=True, colour=BRIGHT)
_CALL = Style(13, bold=True, colour=DEEP, leading=1.15)
_BUSY_CARD = 9
_WORD_SIZE = 36.0
_BUBBLE_HEIGHT = 38.0
_EDGE = Stroke(DEEP, 0.5)
_GROUPS_TRIED = 120


def banner(decks: Sequence[Deck], context: PageContext, width: float, low_ink: bool) -> Strip:
    language, deck = context.language, decks[0]
    facts = [language.say("How to play"), *facts_of(decks, language)]
    if len(sizes := {len(card) for each in decks for card in each.design.cards}) == 1:
        facts.append(language.count("{n} on each card", "{n} on each card", sizes.pop()))
    title, room = context.title or language.say("Find the match"), width - 62
    outline = rectangle(Box(0, 0, width, _BANNER_HEIGHT), 4)
    styles = [replace(style, colour=DEEP) if low_ink else style for style in (_TITLE, _FACTS)]
    nodes: list[Node] = [
        Shape(outline, stroke=_EDGE) if low_ink else Shape(outline, DEEP),
        _title(title, context.users(styles[0]), room),
        label(" · ".join(facts), 7, 21.5, styles[1], width=room),
    ]
    bubbles = ((width - 12.5, 12, 8.5), (width - 29.5, 16.5, 7), (width - 43, 10.5, 5.8))
    for (x, y, radius), symbol in zip(bubbles, in_turn(decks), strict=False):
        nodes.append(Shape(circle(x, y, radius), deck.background, Stroke(BRIGHT, 0.6)))
        nodes.append(icon(symbol.looks[0], Box(x, y, 0, 0).inset(-radius * 0.66)))
    return Strip(nodes, _BANNER_HEIGHT)


def _title(title: str, style: Style, room: float) -> Node:
    """On two lines, if one would be lower than either of them."""
    halved = replace(style.scaled(0.6), leading=1.1)
    if text_width(title, halved) <= room:
        return label(title, 7, 14, style, width=room, users_text=True)
    block = paragraph(title, 7, 0, room, halved, height=14, users_text=True)
    return placed(block.drawing, 0, 10.2 - block.height / 2)


def rule_of(deck: Deck, context: PageContext) -> str:
    if not deck.sides.match.is_same:
        return context.language.count(
            "Any {flip} cards from different piles have exactly {n} match.",
            "Any {flip} cards from different piles have exactly {n} matches.",
            deck.design.shared,
            flip=deck.design.flip,
        )
    return context.language.count(
        "Any {flip} cards have exactly {n} symbol in common.",
        "Any {flip} cards have exactly {n} symbols in common.",
        deck.design.shared,
        flip=deck.design.flip,
    )


def rule_and_example(
    deck: Deck, context: PageContext, width: float, card_size: float
) -> list[Strip]:
    rule = rule_of(deck, context)
    headline = Strip([label(rule, width / 2, 5, SECTION, "centre", width=width)], 6, space=4)
    rest = prose(" ".join(basics(deck, context)), width, context.users(TEXT), space=3)
    return [headline, *_example(deck, context, width, card_size), rest]


def example_cards(deck: Deck) -> Sequence[Card]:
    """A match that shows different faces if it can, and is easy to see."""

    def merit(cards: Sequence[Card]) -> tuple[int, float]:
        match = match_of(cards)
        marks = (mark for card in cards for mark in card.marks if mark.symbol in match)
        shown = sum(len(faces_shown(cards, symbol)) for symbol in match)
        return shown, min(mark.placement.diameter for mark in marks)

    groups = itertools.combinations(deck.cards, deck.design.flip)
    return max(itertools.islice(groups, _GROUPS_TRIED), key=merit)


def basics(deck: Deck, context: PageContext) -> Iterator[str]:
    """The sentences that hold for every game. The first says how to call a match."""
    language, say, design = context.language, context.language.say, deck.design
    if reason := match_sentence(deck.sides.match, language):
        yield f"{reason} " + say("To call a match, say what it is made of before anyone else does.")
    else:
        yield language.count(
            "That symbol is the match. To call it, say its name before anyone else does.",
            "Those symbols together are the match. To call it, name them all before anyone else.",
            design.shared,
        )
    if design.flip > 2:
        yield say("A symbol that is on only some of the cards does not count.")
    if deck.piles:
        yield say(
            "The cards come in piles, each with its own mark. Shuffle each pile on its own. "
            "Always turn up cards from different piles, and replace a card from its own pile."
        )
    yield from pile_names(deck, context)
    if 0 < deck.piles < design.flip:
        yield say("Once every pile has given a card, take the rest from any.")
    if not reason and any(len(symbol.card_looks) > 1 for symbol in deck.symbols):
        yield say(
            "A symbol can look different from card to card, so look for the same meaning: "
            "the list of symbols shows what belongs together."
        )
    yield say(
        "Size and direction never matter. After a wrong call, wait until someone else has "
        "called. If a game ends in a tie, one more match decides it."
    )


def pile_names(deck: Deck, context: PageContext) -> tuple[str, ...]:
    """The sentence that says which side each pile shows, if they go by sides that have names."""
    if not (deck.piles and deck.symbols[0].shown):
        return ()
    language, named = context.language, []
    piles = zip(*(symbol.pile_faces for symbol in deck.symbols), strict=False)
    for mark, faces in zip(PILE_NUMERALS, piles, strict=False):
        uses = Counter(deck.sides.label(look.sides[0], language) for look in faces)
        if "" in uses:
            return ()
        labels = (printable(label, context) for label, _ in uses.most_common())
        named.append(f"{mark} ({'/'.join(labels)})")
    return (language.say("The piles are {piles}.", piles=language.listed(named)),)


def _called(deck: Deck, symbol: Symbol, context: PageContext) -> str:
    if symbol.is_camera_named:
        return context.language.say("This one")
    if deck.sides.match.is_same:
        return printable(as_spoken(symbol.name), context)
    names = [printable(as_spoken(look.name), context) for look in symbol.pile_faces]
    return match_text(deck.sides.match, symbol.pile_faces, names)


def _example(deck: Deck, context: PageContext, width: float, largest: float) -> list[Strip]:
    cards = example_cards(deck)
    match = match_of(cards)
    names = [_called(deck, deck.symbols[symbol], context) for symbol in match]
    call = context.language.listed(names)
    if not (deck.sides.match.sum or deck.sides.match.product):  # `20!` is another number
        call = context.language.say("{names}!", names=call)
    across = len(cards) if len(cards) <= 5 else min(math.ceil(len(cards) / 2), 5)
    size = min(largest, (width - 3 * (across - 1)) / across)
    beside, busy = len(cards) == 2, deck.design.per_card > _BUSY_CARD
    height = max(size * min(1, deck.shape.height / deck.shape.width), _BUBBLE_HEIGHT * beside)
    strips = []
    for row in batched(cards, across):
        span = len(row) * (size + 3) - 3
        boxes = Box(0 if beside else (width - span) / 2, 0, span, height).cells(len(row), 1, 3)
        nodes = [
            card_figure(deck, card, box, deck.background, match, edge=_EDGE, ink=RING, veiled=busy)
            for card, box in zip(row, boxes, strict=True)
        ]
        if beside:
            bubble = Box(span + 9, (height - _BUBBLE_HEIGHT) / 2, width - span - 9, _BUBBLE_HEIGHT)
            nodes += _side_bubble(call, deck, cards, bubble, context)
        strips.append(Strip(nodes, height, space=3))
    return strips if beside else [*strips, _low_bubble(call, context, width)]


def _side_bubble(
    call: str, deck: Deck, cards: Sequence[Card], box: Box, context: PageContext
) -> list[Node]:
    middle, inside = box.centre[1], box.inset(3)
    tail = polygon([(box.x + 1, middle - 4), (box.x - 6, middle), (box.x + 1, middle + 4)])
    shown = [
        faces_shown(cards, symbol) if deck.sides.match.is_same else deck.symbols[symbol].pile_faces
        for symbol in match_of(cards)
    ]
    tray = inside._replace(height=20)
    cells = tray.inset(2).cells(len(shown), 1, min(4, 10 / len(shown)))
    rows = (
        faces_in_a_row(looks, cell, _WORD_SIZE, deck.background, context, deck.sides.match)
        for looks, cell in zip(shown, cells, strict=True)
    )
    style = context.users(_CALL)
    words = paragraph(call, inside.x, 0, inside.width, style, "centre", height=12, users_text=True)
    return [
        Shape(tail, BRIGHT),
        Shape(rectangle(box, 5), BRIGHT),
        Shape(rectangle(tray, 3), deck.background),
        *itertools.chain(*rows),
        Strip([words.drawing], 0).at(0, tray.bottom + 7.5 - words.height / 2),
    ]


def _low_bubble(call: str, context: PageContext, width: float) -> Strip:
    style, middle = context.users(_CALL), width / 2
    length = min(text_width(call, style), width - 14)
    nodes = [
        Shape(polygon([(middle - 3, 3), (middle, 0), (middle + 3, 3)]), BRIGHT),
        Shape(rectangle(Box(middle - length / 2 - 7, 2.5, length + 14, 9), 4.5), BRIGHT),
        label(call, middle, 8.6, style, "centre", width=width - 14, users_text=True),
    ]
    return Strip(nodes, 11.5, space=1)

"""Draws a way to play for the leaflet: a sketch of the table beside the rules."""

import itertools

from deckgen.cards.deck import Card, Deck, card_outline
from deckgen.outputs.guide.theme import BRIGHT, DEEP, PALE, RING, TEXT
from deckgen.outputs.guide.ways import Thing, Way
from deckgen.pages.card_figures import card_figure, card_scale
from deckgen.pages.fitting import scale_to_fit
from deckgen.pages.frame import SMALL, PageContext
from deckgen.pages.strips import Strip
from deckgen.scene import WHITE, Box, Node, Shape, Stroke, Transform, circle, group, rectangle
from deckgen.text import Language, Style, label, paragraph

_NAME = Style(12, bold=True, colour=DEEP)
TABLE = Box(0, 0, 50, 21)
_LARGEST_CARD = 13.0


def way_strip(way: Way, deck: Deck, context: PageContext, width: float) -> Strip:
    left = TABLE.right + 5
    rules = paragraph(" ".join(way.rules), left, 5.2, width - left, TEXT)
    nodes = [
        table_sketch(way, deck),
        label(way.name, left, 3.8, _NAME, width=width - left - 36),
        label(players_of(way, context.language), width, 3.8, SMALL, "right", width=34),
        rules.drawing,
    ]
    return Strip(nodes, max(TABLE.height, 5.2 + rules.height), space=2.6)


def players_of(way: Way, language: Language) -> str:
    fewest, most = way.players
    if fewest == most:
        return language.count("{n} player", "{n} players", most)
    return language.count("{fewest}–{n} player", "{fewest}–{n} players", most, fewest=fewest)


def table_sketch(way: Way, deck: Deck) -> Node:
    xs, ys = [thing.x for thing in way.table], [thing.y for thing in way.table]
    room = TABLE.inset(2)
    size = min(scale_to_fit(max(xs) - min(xs) + 1, max(ys) - min(ys) + 1, room), _LARGEST_CARD)
    left = room.centre[0] - size * (max(xs) + min(xs) + 1) / 2
    top = room.centre[1] - size * (max(ys) + min(ys) + 1) / 2
    piles = ([c for c in deck.cards if (c.pile or 0) == pile] for pile in range(deck.piles or 1))
    in_turn = [card for turn in zip(*piles, strict=False) for card in turn]  # as they are played
    things = group(
        _drawn(thing, Box(left + thing.x * size, top + thing.y * size, size, size), deck, card)
        for thing, card in zip(way.table, itertools.cycle(in_turn))
    )
    return group([Shape(rectangle(TABLE, 3), PALE), things])


def _drawn(thing: Thing, box: Box, deck: Deck, card: Card) -> Node:
    if thing.kind == "player":
        return _player(box)
    below = (0.8, 0.4) if thing.kind in ("pile", "hand") else ()
    nodes = [_back(deck, box._replace(x=box.x + drop / 2, y=box.y + drop)) for drop in below]
    if thing.kind in ("up", "hand"):
        nodes.append(card_figure(deck, card, box, deck.background, edge=Stroke(DEEP, 0.2)))
    else:
        nodes.append(_back(deck, box))
    return group(nodes)


def _back(deck: Deck, box: Box) -> Node:
    outline, scale = card_outline(deck.shape), card_scale(deck, box)
    edge, border = (
        outline.transformed(Transform.placing(*box.centre, scale * share)) for share in (1, 0.72)
    )
    return group([Shape(edge, DEEP, Stroke(WHITE, 0.2)), Shape(border, stroke=Stroke(BRIGHT, 0.3))])


def _player(box: Box) -> Node:
    (x, y), size = box.centre, box.width
    body = rectangle(Box(x - 0.27 * size, y, 0.54 * size, 0.4 * size), 0.17 * size)
    return Shape(body + circle(x, y - 0.22 * size, 0.18 * size), RING)

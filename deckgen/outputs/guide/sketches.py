"""Draws a way to play for the leaflet: a sketch of the table beside the rules."""

import itertools
from dataclasses import dataclass
from typing import Literal

from deckgen.cards.deck import Card, Deck, card_outline
from deckgen.outputs.guide.theme import BRIGHT, DEEP, PALE, RING, TEXT
from deckgen.outputs.guide.ways import Layout, Way
from deckgen.pages.card_figures import card_figure, card_scale
from deckgen.pages.fitting import scale_to_fit
from deckgen.pages.frame import SMALL, PageContext
from deckgen.pages.strips import Strip
from deckgen.scene import WHITE, Box, Node, Shape, Stroke, Transform, circle, group, rectangle
from deckgen.text import Language, Style, label, paragraph

_NAME = Style(12, bold=True, colour=DEEP)
TABLE = Box(0, 0, 50, 21)
_LARGEST_CARD = 13.0


@dataclass(frozen=True)
class _Thing:
    """Something on the table, at a place that is measured in cards."""

    kind: Literal["up", "down", "pile", "hand", "player"]
    x: float
    y: float = 0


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
    return group([Shape(rectangle(TABLE, 3), PALE), _sketch(_things(way.layout, deck), deck)])


def _things(layout: Layout, deck: Deck) -> list[_Thing]:
    flip, cards, is_round = deck.design.flip, len(deck.cards), deck.shape.kind == "circle"

    def row(count: int, start: float = 0) -> list[_Thing]:
        return [_Thing("up", start + 1.08 * place) for place in range(count)]

    end = 1.08 * (flip - 1)
    match layout:
        case "pile":
            return [_Thing("pile", -1.3), *row(flip)]
        case "shedding":
            return [_Thing("hand", -1.3, 0.3), *row(flip - 1), _Thing("hand", end + 0.22, -0.3)]
        case "duel":
            return [_Thing("player", -1), *row(flip), _Thing("player", end + 1)]
        case "chain":
            length = min(cards, max(5, flip + 1))
            step = 0.9 if is_round else 1.05
            return [_Thing("up", step * place, 0.5 * (place % 2)) for place in range(length)]
        case "hidden":
            return [_Thing("down", 0), *row(flip - 1, 1.08)]
        case "riddle":
            held = [_Thing("down", 0.9 + 0.3 * place) for place in range(flip)]
            guessers = [_Thing("player", held[-1].x + step) for step in (1.2, 1.9)]
            return [_Thing("player", 0), *held, *guessers]


def _sketch(things: list[_Thing], deck: Deck) -> Node:
    xs, ys = [thing.x for thing in things], [thing.y for thing in things]
    room = TABLE.inset(2)
    size = min(scale_to_fit(max(xs) - min(xs) + 1, max(ys) - min(ys) + 1, room), _LARGEST_CARD)
    left = room.centre[0] - size * (max(xs) + min(xs) + 1) / 2
    top = room.centre[1] - size * (max(ys) + min(ys) + 1) / 2
    return group(
        _drawn(thing, Box(left + thing.x * size, top + thing.y * size, size, size), deck, card)
        for thing, card in zip(things, itertools.cycle(_pile_by_pile(deck)))
    )


def _drawn(thing: _Thing, box: Box, deck: Deck, card: Card) -> Node:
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


def _pile_by_pile(deck: Deck) -> list[Card]:
    """One from each pile in turn, as they are played."""
    piles = ([c for c in deck.cards if (c.pile or 0) == pile] for pile in range(deck.piles or 1))
    return [card for turn in zip(*piles, strict=False) for card in turn]

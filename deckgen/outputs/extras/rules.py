"""Sets the guide's rule and games on cards, in lines that follow the card's shape."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from deckgen.artwork.symbol import ART_SIZE
from deckgen.cards.deck import Deck
from deckgen.outputs.extras.panel import SMALLEST_TYPE, Leaf, Panel
from deckgen.outputs.guide.opening import basics, example_cards, rule_of
from deckgen.outputs.guide.sketches import TABLE, players_of, table_sketch
from deckgen.outputs.guide.theme import PALE, RING
from deckgen.outputs.guide.ways import ways_for
from deckgen.pages.card_figures import card_figure, match_of, paper_for
from deckgen.pages.frame import INK, PageContext
from deckgen.scene import Box, Node, Shape, Stroke, grey, group, placed, rectangle
from deckgen.text import Font, Style, label, text_width

_LEADING = 1.22
_EXAMPLE_CARD = 40.0
_THREE_WAYS = ((0.17, 10, -35), (0.5, 16, 0), (0.83, 8, 130))  # place, size and angle
_PLACES_TRIED = 20


class _Topic(NamedTuple):
    """The first of the `sentences` is bold. The `figure` lies in `box`."""

    heading: str
    sentences: Sequence[str]
    figure: Node
    box: Box = TABLE


class _Word(NamedTuple):
    text: str
    sentence: int


def rule_leaves(deck: Deck, context: PageContext, panel: Panel) -> list[Leaf]:
    language, (call, *more) = context.language, basics(deck, context)
    topics = [
        _Topic(language.say("How to play"), [rule_of(deck, context), call], *_example(deck)),
        _Topic(language.say("In every game"), ["", *more], _any_size(deck)),
    ]
    for way in ways_for(deck, language):
        sentences = [players_of(way, language), *way.rules]
        topics.append(_Topic(way.name, sentences, table_sketch(way, deck)))
    return [leaf for topic in topics for leaf in _leaves(topic, panel, context.font)]


def _example(deck: Deck) -> tuple[Node, Box]:
    cards = example_cards(deck)
    height = _EXAMPLE_CARD * min(1, deck.shape.height / deck.shape.width)
    width = _EXAMPLE_CARD * min(1, deck.shape.width / deck.shape.height)
    box, edge = Box(0, 0, (width + 2) * len(cards) - 2, height), Stroke(grey(0.4), 0.35)
    figures = (
        card_figure(deck, card, cell, deck.background, match_of(cards), edge=edge, ink=RING)
        for card, cell in zip(cards, box.cells(len(cards), 1, 2), strict=True)
    )
    return group(figures), box


def _any_size(deck: Deck) -> Node:
    """One symbol, three times."""
    faces = itertools.cycle(deck.symbols[0].faces[: None if deck.sides.match.is_same else 1])
    paper = paper_for(deck)
    nodes: list[Node] = [Shape(rectangle(TABLE, 3), PALE if deck.is_pale else paper)]
    for (x, size, angle), look in zip(_THREE_WAYS, faces, strict=False):
        turn = math.copysign(min(abs(angle), look.max_angle), angle)
        nodes.append(placed(look.drawing, x * TABLE.width, TABLE.height / 2, size / ART_SIZE, turn))
    return group(nodes)


def _leaves(topic: _Topic, panel: Panel, font: Font | None) -> list[Leaf]:
    """One card if it can be: the type shrinks, then the figure goes, and then the words run on."""
    split = (text.split(" ") for text in topic.sentences)
    words = [_Word(word, n) for n, sentence in enumerate(split) for word in sentence if word]
    side = math.sqrt(panel.card.area_within(0))
    sizes = np.maximum(side * np.linspace(0.155, 0.1, 10), SMALLEST_TYPE).tolist()
    styles = [Style(size, False, INK, _LEADING, font) for size in dict.fromkeys(sizes)]
    for choices in ((0.85, 0.7, 0.55), (0,)):
        for style, share in itertools.product(styles, choices):
            if nodes := _centred(words, style, panel, topic, share * panel.side):
                return [Leaf(topic.heading, nodes)]
    parts = []
    while words:
        fitting = len(words) - len(_lines(words, styles[-1], panel, panel.top)[2])
        even = len(words) / math.ceil(len(words) / fitting)
        stops = [n for n in range(1, fitting + 1) if words[n - 1].text.endswith(".")]
        cut = min(stops or [fitting], key=lambda stop: abs(stop - even))
        parts.append(_centred(words[:cut], styles[-1], panel, topic, 0))
        words = words[cut:]
    return [Leaf(f"{topic.heading} {n}/{len(parts)}", nodes) for n, nodes in enumerate(parts, 1)]


def _centred(
    words: list[_Word], style: Style, panel: Panel, topic: _Topic, figure_width: float
) -> list[Node]:
    """With about as much room above as below; nothing if they do not fit."""
    best: list[Node] = []
    tallest = 0.42 * figure_width * panel.card.height / panel.side
    below = 1.6 if panel.card.kind == "circle" else 1.1  # a round foot looks smaller than it is
    for drop in np.linspace(0, (panel.bottom - panel.top) / 2, _PLACES_TRIED).tolist():
        top, nodes = panel.top + drop, []
        if figure_width:
            width = min(figure_width, panel.width(top, 1), panel.width(top, 0.3 * panel.side))
            scale = min(width / topic.box.width, tallest / topic.box.height)
            nodes.append(placed(topic.figure, -scale * topic.box.width / 2, top, scale))
            top += scale * topic.box.height + panel.side / 60
        lines, bottom, rest = _lines(words, style, panel, top)
        if rest or (best and below * drop > panel.bottom - bottom):
            break
        best = [*nodes, *lines]
    return best


def _lines(
    words: list[_Word], plain: Style, panel: Panel, top: float
) -> tuple[list[Node], float, list[_Word]]:
    """As many as fit from `top` down, where they end, and the words that are left."""
    nodes: list[Node] = []
    while words:
        sentence = words[0].sentence
        style = replace(plain, bold=not sentence)
        room = panel.width(top, style.line_height)
        line = _longest([word.text for word in words if word.sentence == sentence], room, style)
        # The first line takes a word however long, so that every card makes headway.
        if nodes and text_width(line[0], style) > room and top > 0:
            break
        baseline = top + (style.line_height + style.cap_height) / 2
        text = " ".join(line)
        nodes.append(label(text, 0, baseline, style, "centre", width=room, users_text=True))
        words, top = words[len(line) :], top + style.line_height
        top += style.em * 0.35 * bool(words and words[0].sentence != sentence)
    return nodes, top, words


def _longest(words: list[str], room: float, style: Style) -> list[str]:
    lines = (words[:count] for count in range(2, len(words) + 1))
    fitting = itertools.takewhile(lambda line: text_width(" ".join(line), style) <= room, lines)
    return max(fitting, key=len, default=words[:1])

"""Draws the pictures and words on each side of the box, around the origin."""

import math
from dataclasses import dataclass, replace

from deckgen.artwork.symbol import ART_SIZE, Look
from deckgen.cards.backs import BackPicture, Inscription, picture_back
from deckgen.cards.colour_scheme import ColourScheme, badge
from deckgen.cards.deck import Deck, card_face, card_outline
from deckgen.cards.ink import ink_points
from deckgen.cards.ornaments import big_words, pattern, polar, rays, rosette
from deckgen.outputs.contents import facts_of, in_turn
from deckgen.outputs.guide.opening import example_cards
from deckgen.packing import CardShape
from deckgen.pages.card_figures import card_scale
from deckgen.pages.frame import PageContext
from deckgen.scene import WHITE, Box, Node, Shape, Stroke, circle, group, placed, rectangle
from deckgen.text import Style, label, paragraph

# Faces are drawn with their shorter side this long, and then scaled to the box.
_UNIT = 87.0
_BUBBLES = 10
_NOTCH = 7.0  # the thumb notch's depth


@dataclass(frozen=True)
class BoxArt:
    """The first of the `decks` is the one that it shows."""

    decks: tuple[Deck, ...]
    context: PageContext
    scheme: ColourScheme
    words: Inscription
    picture: BackPicture | None

    @property
    def deck(self) -> Deck:
        return self.decks[0]

    def face(self, name: str, width: float, height: float) -> Node:
        if name in ("front", "back"):
            scale = min(width, height) / _UNIT
            area = Box.around(0, 0, width / scale, height / scale)
            drawing = self._front(area) if name == "front" else self._back(area)
            return placed(group([drawing], rectangle(area)), 0, 0, scale)
        if name == "side":
            return placed(self._spine(height, width), 0, 0, angle=90)
        # The lid hangs on the back, so it lies upside down until it is folded over.
        return placed(self._spine(width, height), 0, 0, angle=180 if name == "lid" else 0)

    def _front(self, area: Box) -> Node:
        """The title, ringed by the deck's symbols, with a gap at the top for the thumb notch."""
        if self.picture:
            front = CardShape("rectangle", area.width, area.height)
            unmarked = replace(self.scheme, letter="")
            return picture_back(front, 0, unmarked, self.picture, self.words, area.y + _NOTCH)
        scheme = self.scheme
        looks = [symbol.looks[0] for symbol in in_turn(self.decks)[: _BUBBLES - 1]]
        discs = [(0.0, 0.0, 21.8)]
        for place in range(1, len(looks) + 1):
            x, y = polar(1, 2 * math.pi * place / (len(looks) + 1))
            radius = 8.6 if place % 2 else 7.8
            discs.append((x * (area.right - 11.2), y * (area.bottom - 11.2), radius))

        def is_free(x: float, y: float, size: float) -> bool:
            inside = abs(x) < area.right - size - 1 and abs(y) < area.bottom - size - 1
            return inside and all(math.hypot(x - a, y - b) > r + size + 0.6 for a, b, r in discs)

        nodes = [pattern(rectangle(area), scheme, 7, is_free)]
        for look, (x, y, radius) in zip(looks, discs[1:], strict=True):
            nodes.append(placed(self._bubble(look, radius), x, y, angle=x / 2.5))
        nodes.append(rosette(scheme, discs[0][2], self.context.title, self.context.font))
        return group(nodes)

    def _back(self, area: Box) -> Node:
        """The rule, real cards to try it on, and the credits."""
        design, language = self.deck.design, self.context.language
        rule = language.count(
            "Any {flip} cards share exactly {n} symbol.\nWho will find it first?",
            "Any {flip} cards share exactly {n} symbols.\nWho will find them first?",
            design.shared,
            flip=design.flip,
        )
        if len({(deck.design.flip, deck.design.shared) for deck in self.decks}) > 1:
            rule = language.say("Each deck has its own rule.\nWho will find the match first?")
        contents = facts_of(self.decks, language)
        ink, text = self.scheme.lettering, area.inset(5)
        headline = big_words(rule, Style(20, True, ink, 1.2), lambda w, h: min(76 / w, 14 / h))
        bold = Style(10, True, ink)
        small = self.context.users(Style(5, colour=ink, leading=1.2))
        credit = " · ".join(dict.fromkeys(c for deck in self.decks for c in deck.credits))
        foot = text.x, text.bottom - 4.5, text.width
        nodes = [
            rays(self.scheme, math.hypot(area.width, area.height) / 2),
            placed(headline, 0, text.y + 8),
            self._sample(Box(text.x, text.y + 18, text.width, text.height - 32)),
            label(" · ".join(contents), 0, text.bottom - 7, bold, "centre", width=text.width),
            paragraph(credit, *foot, small, "centre", height=6, users_text=True).drawing,
        ]
        return group(nodes)

    def _sample(self, area: Box) -> Node:
        deck = self.deck
        cards = example_cards(deck) if deck.piles else deck.cards[-deck.design.flip :]

        def scale_in(columns: int) -> float:
            cell = area.cells(columns, math.ceil(len(cards) / columns), 2)[0]
            return card_scale(deck, cell)

        columns = max(range(1, len(cards) + 1), key=scale_in)
        scale = scale_in(columns)
        rim = Shape(card_outline(deck.shape), stroke=Stroke(self.scheme.deep, 0.3 / scale))
        nodes = []
        for index, card in enumerate(cards):
            row, column = divmod(index, columns)
            in_row = min(columns, len(cards) - row * columns)
            x = (column - (in_row - 1) / 2) * (deck.shape.width * scale + 2)
            y = (row - (len(cards) - 1) // columns / 2) * (deck.shape.height * scale + 2)
            nodes.append(placed(group([card_face(deck, card), rim]), x, area.centre[1] + y, scale))
        return group(nodes)

    def _spine(self, length: float, depth: float) -> Node:
        """The title between two symbols, or between the copy's letter twice."""
        radius = min(depth * 0.36, length / 12)
        room = length - 4 * radius - length / 7, min(depth * 0.62, length / 4)
        style = self.context.users(Style(20, True, self.scheme.lettering, 1.1))
        nodes = [big_words(self.context.title, style, lambda w, h: min(room[0] / w, room[1] / h))]
        for way, symbol in zip((-1, 1), self.deck.symbols[-2:], strict=False):
            lettered = self.scheme.letter
            end = badge(self.scheme, radius) if lettered else self._bubble(symbol.looks[0], radius)
            nodes.append(placed(end, way * (length * 0.46 - radius), 0))
        return group(nodes)

    def _bubble(self, look: Look, radius: float) -> Node:
        """On the cards' own background, against which a word's colour was chosen."""
        reach = max(math.hypot(x, y) for x, y in ink_points(look))
        rim = Stroke(self.scheme.accents[0], radius / 14)
        if self.deck.background != WHITE and not self.scheme.low_ink:
            rim = replace(rim, colour=WHITE)
        disc = Shape(circle(0, 0, radius), self.deck.background, rim)
        return group([disc, placed(look.drawing, 0, 0, 0.82 * radius / reach / ART_SIZE)])

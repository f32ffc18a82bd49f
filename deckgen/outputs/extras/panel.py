"""Draws an extra card: a heading on the backs' colours, over a white panel of the card's shape."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from deckgen.cards.colour_scheme import ColourScheme, badge
from deckgen.cards.deck import card_outline
from deckgen.cards.ornaments import pattern
from deckgen.packing import CardShape
from deckgen.scene import WHITE, Node, Shape, Stroke, group, placed, polygon
from deckgen.text import Style, label, text_width

SMALLEST_TYPE = 6.0  # in points, however small the card


class Leaf(NamedTuple):
    """What one card says. Its `nodes` lie within the panel."""

    heading: str
    nodes: Sequence[Node]


class Panel:
    """Content lies from `top` to `bottom`, centred on the card's upright axis."""

    def __init__(self, card: CardShape) -> None:
        self.card = card
        self.side = min(card.width, card.height)
        self._rim, self._padding = self.side * 0.05, self.side * 0.03
        # Where the heading ends. A round card is too narrow for it near the edge.
        self._head = self.side * (0.21 if card.kind == "circle" else 0.18) - card.height / 2
        self.top = self._head + self._padding
        self.bottom = card.height / 2 - self._rim - self._padding

    def width(self, top: float, height: float) -> float:
        """The room for a row."""
        if top + height > self.bottom + 1e-6:
            return 0
        return 2 * self._reach(max(abs(top), abs(top + height)), self._rim + self._padding)

    def _reach(self, y: float, inset: float) -> float:
        across = np.linspace(0, self.card.width / 2, 2000)
        return float(across[self.card.depth(across, np.array(y)) >= inset - 1e-6].max(initial=0))

    def card_for(self, leaf: Leaf, scheme: ColourScheme, bleed: float) -> Node:
        side, outline = self.side, card_outline(self.card, bleed)
        style = Style(max(side * 0.2, SMALLEST_TYPE), bold=True, colour=scheme.lettering)
        baseline, mark = self._head - side * 0.045, side * 0.034 * bool(scheme.letter)
        room = 2 * self._reach(baseline - style.cap_height, self._rim) - 3 * mark
        half = min(room, text_width(leaf.heading, style)) / 2 + 1.5 * mark

        def is_free(x: float, y: float, size: float) -> bool:
            is_clear = abs(x) > half + size + 1 or y + size < baseline - style.em * 1.05
            return is_clear and y + size < self._head

        nodes: list[Node] = [
            pattern(outline, scheme, side / 14, is_free),
            self._paper(scheme),
            label(leaf.heading, 1.5 * mark, baseline, style, "centre", width=room, users_text=True),
        ]
        if mark:
            nodes.append(placed(badge(scheme, mark), mark - half, baseline - style.cap_height / 2))
        return group([*nodes, *leaf.nodes])

    def _paper(self, scheme: ColourScheme) -> Node:
        """A thick line round a smaller shape rounds its corners."""
        corner = self._padding
        steps = (1 - np.cos(np.linspace(0, np.pi, 60))) / 2
        heights = self.top + (self.bottom - self.top) * steps
        right = [(self._reach(y, self._rim + corner), y) for y in heights.tolist()]
        path = polygon([*right, *((-x, y) for x, y in reversed(right))])
        edge = Stroke(scheme.accents[0], 2 * corner + self.side / 60)
        return group([Shape(path, stroke=edge), Shape(path, WHITE, Stroke(WHITE, 2 * corner))])

"""Draws small cards with a slot for each symbol, to be filled in by pencil."""

import math
import random
import string
from collections.abc import Collection, Sequence

from deckgen.cards.deck import Deck
from deckgen.pages.card_figures import aspect, icon, paper_for
from deckgen.pages.frame import BORDER, INK
from deckgen.pages.strips import Strip
from deckgen.pages.widgets import badge, centred, outline, panel
from deckgen.scene import WHITE, Box, Node, Shape, Stroke, circle, grey, group, rectangle
from deckgen.text import Style

_GAP_EDGE = Stroke(grey(0.3), 0.3, dash=(1, 1))
_FILLED_EDGE = Stroke(INK, 0.7)
_WIDE = 2.2
_LONG = 5.0
_WORD_HEIGHT = 5.5
# The middles of a round card's slots, in radii, by the number of its symbols.
_ROUND_SLOTS = {
    3: ((0, -0.47), (-0.37, 0.25), (0.37, 0.25)),
    4: ((-0.35, -0.35), (0.35, -0.35), (-0.35, 0.35), (0.35, 0.35)),
}


class SymbolKit:
    """`count` symbols of the deck, compact ones first, each with a letter that is quicker to write.

    When the deck runs out, the rest are just their letters.
    """

    def __init__(self, deck: Deck, count: int, chance: random.Random) -> None:
        symbols = chance.sample(deck.symbols, len(deck.symbols))
        symbols.sort(key=lambda each: (aspect(each.emblem) > _LONG, aspect(each.emblem) > _WIDE))
        self._looks, self._paper = [each.emblem for each in symbols[:count]], paper_for(deck)
        self.letters = _letters([look.name.upper() for look in self._looks], count)
        self.names = [each.name for each in symbols[:count]] + self.letters[len(symbols) :]
        self.wordy = any(aspect(look) > _WIDE for look in self._looks)

    def drawn(self, symbol: int, box: Box) -> Node:
        if symbol >= len(self._looks):
            size = min(box.width, box.height) * 2.6
            return centred(self.letters[symbol], *box.centre, Style(size, True, INK))
        look = self._looks[symbol]
        if look.is_word:
            # A phrase may be set on several lines.
            height = min(box.height, _WORD_HEIGHT * len(look.name.split()))
            box = Box(box.x, box.centre[1] - height / 2, box.width, height)
        return icon(look, box, self._paper)

    def bank(self, count: int, width: float) -> Strip:
        """The first `count` symbols, each over its letter."""
        rows = 2 if self.wordy and count > 7 else 1
        art = 7 if self.wordy else 10
        box = Box(0, 0, width, rows * (art + 6) + 2)
        nodes: list[Node] = [panel(box, 2.5)]
        for symbol, cell in enumerate(box.inset(1.5).cells(math.ceil(count / rows), rows)[:count]):
            nodes.append(self.drawn(symbol, Box(cell.x + 1.2, cell.y, cell.width - 2.4, art)))
            nodes.append(centred(self.letters[symbol], cell.centre[0], cell.y + art + 2.8))
        return Strip(nodes, box.height, space=2.5)

    def card(
        self, number: int, symbols: Sequence[int], gaps: Collection[int], box: Box, solved: bool
    ) -> Node:
        """The symbols in `gaps` are left out, or boxed if the card is `solved`."""
        if self.wordy:
            rim = rectangle(box, 3)
            inside = Box(box.x + 7.5, box.y + 2, box.width - 10, box.height - 4)
            slots, tag = inside.cells(1, len(symbols), 1), (box.x + 3.8, box.y + 3.8)
        else:
            (x, y), radius = box.centre, min(box.width, box.height) / 2
            rim, tag = circle(x, y, radius), (x - radius * 0.8, y - radius * 0.8)
            middles = ((x + dx * radius, y + dy * radius) for dx, dy in _ROUND_SLOTS[len(symbols)])
            slots = [Box.around(*middle, 0.65 * radius, 0.65 * radius) for middle in middles]
        nodes: list[Node] = [Shape(rim, WHITE, BORDER)]
        for symbol, slot in zip(symbols, slots, strict=True):
            if symbol in gaps:
                edge = _FILLED_EDGE if solved else _GAP_EDGE
                nodes.append(outline(slot, edge, min(slot.width, slot.height) * 0.25))
            if solved or symbol not in gaps:
                margin = 1.2 if symbol in gaps or self.wordy else 0.4
                nodes.append(self.drawn(symbol, slot.inset(margin)))
        return group([*nodes, badge(str(number), *tag, solid=False, radius=2.7)])


def _letters(names: list[str], count: int) -> list[str]:
    """A symbol that is a letter keeps it: in an alphabet deck, Q must not be called A."""
    kept = {letter for letter in string.ascii_uppercase if names.count(letter) == 1}
    free = (letter for letter in string.ascii_uppercase if letter not in names)
    letters = [name if name in kept else next(free) for name in names]
    return letters + [next(free) for _ in range(count - len(names))]

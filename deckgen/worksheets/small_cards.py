"""Draws small cards with a slot for each symbol, to be filled in by pencil."""

import math
import random
import string
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from deckgen.artwork.symbol import Look
from deckgen.cards.deck import Deck
from deckgen.pages.card_figures import aspect, icon, paper_for
from deckgen.pages.frame import BORDER, INK
from deckgen.pages.strips import Strip
from deckgen.pages.widgets import badge, centred, outline, panel
from deckgen.scene import WHITE, Box, Colour, Node, Shape, Stroke, circle, grey, group, rectangle
from deckgen.text import Style

_GAP_EDGE = Stroke(grey(0.3), 0.3, dash=(1, 1))
_FILLED_EDGE = Stroke(INK, 0.7)
_WIDE = 2.2
_LONG = 5.0
_WORD_HEIGHT = 5.5


@dataclass(frozen=True)
class SymbolKit:
    """Symbols with a letter each, quicker to write. One with no look is just its letter."""

    names: tuple[str, ...]
    letters: tuple[str, ...]
    looks: tuple[Look | None, ...]
    paper: Colour

    @property
    def wordy(self) -> bool:
        return any(look and aspect(look) > _WIDE for look in self.looks)

    def drawn(self, symbol: int, box: Box) -> Node:
        look = self.looks[symbol]
        if look is None:
            size = min(box.width, box.height) * 2.6
            return centred(self.letters[symbol], *box.centre, Style(size, True, INK))
        if look.is_word:
            # A phrase may be set on several lines.
            height = min(box.height, _WORD_HEIGHT * len(look.name.split()))
            box = Box(box.x, box.centre[1] - height / 2, box.width, height)
        return icon(look, box, self.paper)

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
            rim, slots = circle(x, y, radius), _round_slots(x, y, radius, len(symbols))
            tag = x - radius * 0.8, y - radius * 0.8
        nodes: list[Node] = [Shape(rim, WHITE, BORDER)]
        for symbol, slot in zip(symbols, slots, strict=True):
            if symbol in gaps:
                edge = _FILLED_EDGE if solved else _GAP_EDGE
                nodes.append(outline(slot, edge, min(slot.width, slot.height) * 0.25))
            if solved or symbol not in gaps:
                margin = 1.2 if symbol in gaps or self.wordy else 0.4
                nodes.append(self.drawn(symbol, slot.inset(margin)))
        return group([*nodes, badge(str(number), *tag, solid=False, radius=2.7)])


def choose_kit(deck: Deck, count: int, chance: random.Random) -> SymbolKit:
    """`count` symbols, compact ones first, and plain letters when the deck runs out."""
    looks = [(each.name, each.emblem) for each in chance.sample(deck.symbols, len(deck.symbols))]
    chosen = sorted(looks, key=lambda pair: (aspect(pair[1]) > _LONG, aspect(pair[1]) > _WIDE))
    chosen = chosen[:count]
    # In an alphabet deck, the letter Q must not be called A.
    own = [look.name.upper() for _, look in chosen]
    free = (letter for letter in string.ascii_uppercase if letter not in own)
    letters = [
        name
        if len(name) == 1 and name in string.ascii_uppercase and own.count(name) == 1
        else next(free)
        for name in own
    ]
    spare = [next(free) for _ in range(count - len(chosen))]
    return SymbolKit(
        (*(name for name, _ in chosen), *spare),
        (*letters, *spare),
        (*(look for _, look in chosen), *(None for _ in spare)),
        paper_for(deck),
    )


def _round_slots(x: float, y: float, radius: float, count: int) -> list[Box]:
    three = ((0, -0.47), (-0.37, 0.25), (0.37, 0.25))
    four = ((-0.35, -0.35), (0.35, -0.35), (-0.35, 0.35), (0.35, 0.35))
    return [
        Box(x + dx * radius, y + dy * radius, 0, 0).inset(-radius * 0.325)
        for dx, dy in (three if count == 3 else four)
    ]

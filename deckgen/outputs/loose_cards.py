"""Lists the cards that an export holds, for others to print: the deck, its rules and its index."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

import numpy as np

from deckgen.outputs.extras import extra_packs
from deckgen.outputs.extras.panel import Panel
from deckgen.outputs.file import numbered
from deckgen.outputs.printout import Printout
from deckgen.packing import CardShape
from deckgen.scene import Box, Node, group, rectangle

# Draws one side of a card around the origin, given how far to run on beyond the cut.
Drawing = Callable[[float], Node]


class Pack(NamedTuple):
    """Cards that share a back: a pile, the rules or the index. `suffix` is for its files' names."""

    place: int
    suffix: str
    back: Drawing
    is_extra: bool = False  # the rules or the index, whose symbols lie on white


class LooseCard(NamedTuple):
    """`stem` names its file."""

    stem: str
    front: Drawing
    pack: Pack


def loose_cards(printout: Printout, with_extras: bool = True) -> list[LooseCard]:
    deck, panel = printout.deck, Panel(printout.shape)
    piles = {
        pile: Pack(place, "" if pile is None else f"-{pile + 1}", partial(printout.back, pile=pile))
        for place, pile in enumerate(printout.piles)
    }
    cards = []
    for card in deck.cards:
        stem = numbered("card", card.index + 1, len(deck.design.cards))
        cards.append(LooseCard(stem, partial(printout.front, card), piles[card.pile]))
    for name, title, leaves in extra_packs(printout) if with_extras else ():
        pack = Pack(len(cards), f"-{name}", partial(printout.back, title=title), is_extra=True)
        for number, leaf in enumerate(leaves, start=1):
            front = partial(panel.card_for, leaf, printout.scheme())
            cards.append(LooseCard(numbered(name, number, len(leaves)), front, pack))
    return cards


def by_pack(cards: Iterable[LooseCard]) -> dict[Pack, list[LooseCard]]:
    packs: dict[Pack, list[LooseCard]] = {}
    for card in sorted(cards, key=lambda card: card.pack.place):
        packs.setdefault(card.pack, []).append(card)
    return packs


def filling(drawing: Drawing, shape: CardShape, width: float, height: float) -> Node:
    """The side run on to fill a rectangle around the origin, for cards that others will cut."""
    bleed = 0.1 - float(shape.depth(np.array(width / 2), np.array(height / 2)))
    return group([drawing(bleed)], clip=rectangle(Box.around(0, 0, width, height)))

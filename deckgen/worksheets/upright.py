"""Lays a deck's cards out again for a page, which cannot be turned as a card can."""

import functools
from dataclasses import replace

from deckgen.cards.deal import deal
from deckgen.cards.deck import Deck
from deckgen.packing import LayoutOptions


def upright(deck: Deck) -> Deck:
    """The deck itself, unless some word on it is turned."""
    marks = (mark for card in deck.cards for mark in card.marks)
    is_turned = any(mark.look.is_read and mark.placement.angle % 360 for mark in marks)
    return with_upright_layout(deck) if is_turned else deck


@functools.lru_cache(maxsize=1)
def with_upright_layout(deck: Deck) -> Deck:
    """The same faces on the same cards, words upright, in a layout that no seed changes."""
    symbols = tuple(
        replace(s, looks=tuple(replace(k, max_angle=0) if k.is_read else k for k in s.looks))
        for s in deck.symbols
    )
    # The cards are shown at one size, whatever their own.
    unit = min(deck.shape.width, deck.shape.height) / 85
    options = LayoutOptions(gap=2 * unit, margin=3 * unit, effort="draft", size_ratio=1.6)
    piles = [card.pile or 0 for card in deck.cards] if deck.piles else None
    plain = replace(deck, symbols=symbols, border=None, art=None, titles=())
    return deal(plain, options, piles=piles)[0]

"""Sums up a deck or a set, for the front of its guide and its box."""

import itertools
from collections.abc import Sequence

from deckgen.artwork.symbol import Symbol
from deckgen.cards.deck import Deck
from deckgen.text import Language


def facts_of(decks: Sequence[Deck], language: Language) -> list[str]:
    cards = language.count("{n} card", "{n} cards", sum(len(deck.design.cards) for deck in decks))
    if len(decks) > 1:
        return [language.count("{n} deck", "{n} decks", len(decks)), cards]
    return [cards, language.count("{n} symbol", "{n} symbols", len(decks[0].symbols))]


def in_turn(decks: Sequence[Deck]) -> list[Symbol]:
    """Symbols from each deck that shows on the first one's background, with no name twice."""
    alike = (deck.symbols for deck in decks if deck.is_pale == decks[0].is_pale)
    turns = itertools.chain.from_iterable(itertools.zip_longest(*alike))
    return list({symbol.name: symbol for symbol in turns if symbol}.values())

"""A deck to pencil worksheets with their answers."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from deckgen.cards.deck import Deck
from deckgen.handouts.deck.build_a_deck import build_a_deck
from deckgen.handouts.deck.find_the_match import find_the_match
from deckgen.handouts.deck.missing_symbol import missing_symbol
from deckgen.handouts.deck.twin_cube import twin_cube
from deckgen.handouts.frame import Setting, Worksheet

DECK_WORKSHEETS: dict[str, Callable[[Any, Deck, Setting], Worksheet]] = {
    "find-the-match": find_the_match,
    "missing-symbol": missing_symbol,
    "build-a-deck": build_a_deck,
    "twin-cube": twin_cube,
}

"""A deck to pencil worksheets with their answers."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from deckgen.cards.deck import Deck
from deckgen.handouts.frame import Setting, Worksheet

DECK_WORKSHEETS: dict[str, Callable[[Any, Deck, Setting], Worksheet]] = {}

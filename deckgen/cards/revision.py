"""Holds how a deck stands to the one that is on paper, so that its cards can match that one's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from deckgen.artwork.reading.sources import SymbolSource
from deckgen.spec.card import Pin


class PrintedMark(NamedTuple):
    """One symbol on a printed card. Its `pin` has the name that it had there."""

    pin: Pin
    face: int
    is_changed: bool  # it looks different now, or another has its place
    emoji: str = ""  # what it showed, if that was an emoji


@dataclass(frozen=True)
class Revision:
    """`changed` has the indices of the cards that differ.

    `cards` has each printed card's marks, by symbol; none if the whole deck is new.
    `back_place` overrides where the picture on the backs would go.
    """

    sources: tuple[SymbolSource, ...]
    changed: frozenset[int]
    cards: Sequence[Mapping[int, PrintedMark]] = ()
    back_place: Mapping[str, Any] = field(default_factory=dict)

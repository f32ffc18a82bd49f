"""What every kind of output draws on, and what each gives back."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from deckgen.cards.deck import Card, Deck, card_face
from deckgen.handouts.frame import Setting
from deckgen.imposition.footer import Caption
from deckgen.pipeline.planned import PlannedFile
from deckgen.scene import Node
from deckgen.spec.printing import PrintSection


@dataclass
class Printing:
    """`printed` maps a card's index to its page and centre, once for each copy."""

    files: list[PlannedFile] = field(default_factory=list)
    printed: dict[int, list[dict[str, Any]]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Job:
    deck: Deck
    section: PrintSection
    setting: Setting
    name: str

    @property
    def caption(self) -> Caption:
        setting = self.setting
        return Caption(setting.language, setting.title, self.deck.credits, setting.font)

    def front(self, card: Card, bleed: float) -> Node:
        return card_face(self.deck, card, bleed)

"""Deals a deck as the spec's `card` and `layout` sections ask, and records their choices."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any

from deckgen.artwork.symbol import Symbol
from deckgen.cards.card_art import find_art, load_art
from deckgen.cards.deal import deal
from deckgen.cards.deck import CardDecor, Deck
from deckgen.cards.revision import Revision
from deckgen.design import Design
from deckgen.errors import under_key
from deckgen.files import FileScope
from deckgen.messages import Message, warning
from deckgen.packing import CardShape, LayoutOptions
from deckgen.spec.card import CardSection, LayoutSection


@dataclass(frozen=True)
class Styling:
    card: CardSection
    layout: LayoutSection
    seed: int
    scope: FileScope
    revision: Revision | None = None

    def deal(
        self,
        design: Design,
        symbols: Sequence[Symbol],
        shape: CardShape,
        piles: Sequence[int] | None = None,
        only: Collection[int] | None = None,
        on_progress: Callable[[int, int], None] | None = None,
    ) -> tuple[Deck, list[Message]]:
        card, art, about_art = self.card, None, list[str]()
        if card.art:
            with under_key("card.art"):
                art, about_art = load_art(find_art(card.art, self.scope), shape, card.background)
        deck, about_layout = deal(
            design,
            symbols,
            shape,
            self.options,
            background=card.background,
            numbered=card.numbers,
            decor=CardDecor(card.border, art),
            own=self.layout.cards,
            revision=self.revision,
            piles=piles,
            only=only,
            on_progress=on_progress,
        )
        messages = [warning(text, "card.art") for text in about_art]
        return deck, messages + about_layout

    @property
    def options(self) -> LayoutOptions:
        layout, border = self.layout, self.card.border
        options = LayoutOptions(
            gap=layout.gap,
            margin=self.card.margin,
            effort=layout.effort,
            max_angle=layout.rotation,
            min_size=layout.min_size,
            seed=self.seed,
        )
        if border and border.width + layout.gap > options.margin:
            options = replace(options, margin=border.width + layout.gap, margin_key="card.border")
        return replace(options, size_ratio=layout.size_ratio) if layout.size_ratio else options

    def record(self) -> dict[str, Any]:
        """More keys for `card` in NAME.json; none for a plain deck."""
        record: dict[str, Any] = {}
        if border := self.card.border:
            record["border"] = {"colour": border.colour.hex, "width_mm": round(border.width, 2)}
        if self.card.art:
            with under_key("card.art"):
                record["art"] = find_art(self.card.art, self.scope).digest
        own = {str(n): c.model_dump(exclude_defaults=True) for n, c in self.layout.cards.items()}
        for card in own.values():
            card |= {"pin": list(card["pin"])} if "pin" in card else {}
        return record | ({"own_layouts": own} if own else {})

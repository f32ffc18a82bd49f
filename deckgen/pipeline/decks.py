"""A plan's design and sources to a laid-out deck."""

from __future__ import annotations

import math
from collections.abc import Collection, MutableMapping
from dataclasses import replace
from typing import Any

from deckgen.artwork import ArtOptions, load_symbols, resolution_warnings
from deckgen.artwork.symbol import Look
from deckgen.cards.dealing import deal
from deckgen.cards.deck import Deck
from deckgen.packing import LayoutOptions
from deckgen.pipeline.choosing import Choice
from deckgen.pipeline.planning import Plan
from deckgen.pipeline.reporting import Reporter
from deckgen.spec.card import LayoutSection

ArtCache = MutableMapping[Any, Any]


def make_deck(
    plan: Plan,
    choice: Choice,
    reporter: Reporter,
    *,
    only: Collection[int] | None = None,
    cache: ArtCache | None = None,
) -> Deck:
    """`only` holds card indices: those cards come out just as they do in the whole deck."""
    settings = plan.spec.settings
    art = ArtOptions(
        _largest_symbol(plan, choice.design.per_card),
        settings.card.background,
        plan.setting.font,
        settings.words,
    )
    loaded = load_symbols(
        choice.sources, art, cache=cache, on_progress=reporter.stage("Reading the symbols")
    )
    reporter.warn(*loaded.warnings)
    deck, warnings = deal(
        choice.design,
        loaded.symbols,
        plan.shape,
        _layout_options(settings.layout, settings.seed, settings.card.margin),
        background=settings.card.background,
        numbered=settings.card.numbers,
        only=only,
        on_progress=reporter.stage("Laying out the cards"),
    )
    reporter.warn(*warnings, *resolution_warnings(_largest_sizes(deck)))
    return deck


def _largest_symbol(plan: Plan, per_card: int) -> float:
    """An estimate, since pictures are scaled down before there is a layout."""
    return max(plan.shape.width, plan.shape.height) * min(0.9, 1.45 / math.sqrt(per_card))


def _layout_options(section: LayoutSection, seed: int, margin: float) -> LayoutOptions:
    options = LayoutOptions(
        gap=section.gap,
        margin=margin,
        effort=section.effort,
        max_angle=section.rotation,
        min_size=section.min_size,
        seed=seed,
    )
    return replace(options, size_ratio=section.size_ratio) if section.size_ratio else options


def _largest_sizes(deck: Deck) -> dict[Look, float]:
    sizes: dict[Look, float] = {}
    for card in deck.cards:
        for mark in card.marks:
            sizes[mark.look] = max(sizes.get(mark.look, 0), mark.placement.size)
    return sizes

"""Lays out a plan's deck and worksheets, as scenes."""

from __future__ import annotations

import math
from collections.abc import Collection
from dataclasses import replace

from deckgen.artwork import (
    ArtOptions,
    Look,
    Symbol,
    load_symbols,
    resolution_warnings,
)
from deckgen.artwork.checks.small_letters import small_letter_warnings
from deckgen.artwork.faces.face import ArtCache
from deckgen.cards.deck import Deck
from deckgen.design import Design, check_cards
from deckgen.messages import Message, note
from deckgen.outputs.back_picture import load_back
from deckgen.outputs.output import Rendered
from deckgen.outputs.printed_deck import PrintedDeck
from deckgen.pipeline.boxed_set import MemberReporter
from deckgen.pipeline.deck_choice import Choice, bundled_choice
from deckgen.pipeline.plan import Plan, located
from deckgen.pipeline.pupils_deck import pupils_deck, white_deck
from deckgen.pipeline.reporter import Reporter
from deckgen.worksheets import needs_deck, stand_in_design
from deckgen.worksheets.handouts import make_handouts

_ON_A4 = note("The paper does not suit a page of text, so any guide and worksheets are on A4.")


def render(
    plan: Plan,
    reporter: Reporter,
    only: Collection[int] | None = None,
    cache: ArtCache | None = None,
) -> Rendered:
    """`only` holds card indices: just those cards, as they are in the whole deck, and no pages."""
    sheets = plan.spec.settings.worksheets if only is None and not plan.is_reprint else ()
    cache = {} if cache is None else cache
    printed = for_pupils = None
    spares: tuple[Symbol, ...] = ()
    with located(plan.spec):
        members = tuple(_member(plan, member, reporter, cache) for member in plan.members)
        if not members and (choice := plan.choice or _stand_in(plan)):
            printed = _printed(plan, choice, only, reporter, cache)
        shown = members[0].printed if members else printed
        if shown and needs_deck(sheets):
            art = _art_options(plan.members[0] if members else plan, shown.deck.design, cache)
            for_pupils, spares = pupils_deck(shown, plan.spares, art, reporter)
        if only is None and plan.handout_context != plan.context and not plan.number:
            reporter.say(_ON_A4)
        handouts = make_handouts(
            sheets, for_pupils, plan.handout_context, reporter.stage, plan.section, spares
        )
    return Rendered(plan, printed, handouts, members, spares)


def _member(whole: Plan, member: Plan, reporter: Reporter, cache: ArtCache) -> Rendered:
    assert member.number
    with MemberReporter(reporter, whole.spec, member.number).problems() as own:
        return render(member, own, member.lost_cards, cache)


def _printed(
    plan: Plan, choice: Choice, only: Collection[int] | None, reporter: Reporter, cache: ArtCache
) -> PrintedDeck:
    art, section, picture = _art_options(plan, choice.design, cache), plan.section, None
    deck = _deal(plan, choice, art, only, reporter)
    if deck.cards and section.ink == "grey":
        deck = white_deck(deck, choice.sources, art, reporter)
    if plan.has_deck and section.back_picture:
        picture, warnings = load_back(section.back_picture, deck.shape, plan.scope)
        picture = picture._replace(**plan.back_place)
        reporter.say(*warnings)
    return PrintedDeck(deck, choice.sources, section, plan.context, plan.name, picture, plan.number)


def _stand_in(plan: Plan) -> Choice | None:
    design = stand_in_design(plan.spec.settings.worksheets)
    return bundled_choice(design, plan.context.language) if design else None


def _art_options(plan: Plan, design: Design, cache: ArtCache) -> ArtOptions:
    settings = plan.spec.settings
    # An estimate, since pictures are scaled down before there is a layout.
    share = min(0.9, 1.45 / math.sqrt(design.per_card))
    largest = max(plan.shape.width, plan.shape.height) * share
    return ArtOptions(largest, settings.card.background, plan.context.font, settings.words, cache)


def _deal(
    plan: Plan, choice: Choice, art: ArtOptions, only: Collection[int] | None, reporter: Reporter
) -> Deck:
    progress = reporter.stage("Reading the symbols")
    loaded = load_symbols(choice.sources, art, progress, plan.spec.settings.layout.rotation)
    reporter.say(*loaded.messages)
    progress = reporter.stage("Laying out the cards")
    deck, messages = plan.styling.deal(
        choice.design, loaded.symbols, plan.shape, plan.piles, only, progress
    )
    reporter.say(*messages)
    deck = replace(deck, titles=(plan.context.title, plan.section.back_text or ""))
    marks = (mark for card in deck.cards for mark in card.marks)
    reporter.say(*small_letter_warnings((mark.look, mark.placement.size) for mark in marks))
    reporter.say(*resolution_warnings(_largest_sizes(deck)))
    reporter.say(_summary(deck), note(_checked(deck) if only is None else choice.design.checked))
    return deck


def _largest_sizes(deck: Deck) -> dict[Look, float]:
    sizes: dict[Look, float] = {}
    for card in deck.cards:
        for mark in card.marks:
            sizes[mark.look] = max(sizes.get(mark.look, 0), mark.placement.size)
    return sizes


def _summary(deck: Deck) -> Message:
    design = deck.design
    return Message(
        "summary",
        f"{len(design.cards)} cards, {design.per_card} symbols on each, "
        f"{design.symbol_count} symbols in all ({design.name})",
    )


def _checked(deck: Deck) -> str:
    """Checks the drawings that lie on the cards, not the design that they were dealt from."""
    owners = {look.drawing: symbol.name for symbol in deck.symbols for look in symbol.looks}
    hands = [[owners[mark.look.drawing] for mark in card.marks] for card in deck.cards]
    return check_cards(hands, deck.design.flip, deck.design.shared)

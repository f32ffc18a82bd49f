"""A plan to every page and file of the build, with nothing written yet."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from deckgen.cards.deck import Deck
from deckgen.design import check_cards
from deckgen.pipeline.decks import ArtCache, make_deck
from deckgen.pipeline.planned import PlannedFile
from deckgen.pipeline.planning import Plan, located
from deckgen.pipeline.printing import plan_printing
from deckgen.pipeline.printing.handout_files import (
    guide_file,
    on_handout_paper,
    white_deck,
    worksheet_deck,
    worksheet_files,
)
from deckgen.pipeline.record import Record, deck_record, empty_record
from deckgen.pipeline.reporting import Reporter
from deckgen.pipeline.worksheets import make_handouts, stand_in_choice


@dataclass(frozen=True)
class Composition:
    files: Sequence[PlannedFile]
    record: Record


def compose(
    plan: Plan, formats: Collection[str], reporter: Reporter, cache: ArtCache | None = None
) -> Composition:
    """For a reprint, only the chosen cards' sheets."""
    spec, setting, section = plan.spec, plan.setting, plan.spec.settings.print
    only = {number - 1 for number in section.only} if plan.choice else set()
    record = empty_record(setting.title, setting.language.code, setting.seed)
    files: list[PlannedFile] = []
    for_pupils, printed = None, {}
    with located(spec):
        if choice := plan.choice or stand_in_choice(plan):
            deck = make_deck(plan, choice, reporter, only=only or None, cache=cache)
            reporter.note(_described(deck), choice.design.checked if only else _checked(deck))
            inked = white_deck(plan, choice, deck, reporter) if section.ink == "grey" else deck
            if plan.choice:
                reporter.stage("Arranging the sheets")
                printing = plan_printing(inked, section, setting, spec.scope, spec.name, formats)
                reporter.note(*printing.notes)
                reporter.warn(*printing.warnings)
                files, printed = list(printing.files), printing.printed
            if only:
                return Composition(files, record)
            fingerprints = [source.fingerprint() for source in choice.sources]
            record |= deck_record(deck, fingerprints, printed)
            if plan.choice and "pdf" in formats:
                files.append(guide_file(plan, inked, reporter))
            for_pupils = worksheet_deck(plan, choice, inked, reporter)
        handouts = make_handouts(on_handout_paper(plan, reporter), for_pupils, reporter)
    files += worksheet_files(plan, handouts, formats, reporter)
    return Composition(files, record | {"worksheets": handouts.records})


def _described(deck: Deck) -> str:
    design = deck.design
    return (
        f"{len(design.cards)} cards, {design.per_card} symbols on each, "
        f"{design.symbol_count} symbols in all ({design.name})"
    )


def _checked(deck: Deck) -> str:
    """Checks the drawings that lie on the cards, not the design that they were dealt from."""
    owners = {look.drawing: symbol.name for symbol in deck.symbols for look in symbol.looks}
    hands = [[owners[mark.look.drawing] for mark in card.marks] for card in deck.cards]
    return check_cards(hands, deck.design.flip, deck.design.shared)

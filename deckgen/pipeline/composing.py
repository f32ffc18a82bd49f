"""A plan to every page and file of the build, with nothing written yet."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from deckgen.cards.deck import Deck
from deckgen.design import check_cards
from deckgen.design.wording import counted
from deckgen.handouts.frame import finish
from deckgen.handouts.guide import guide_pages
from deckgen.pipeline.decks import ArtCache, make_deck
from deckgen.pipeline.planned import PlannedFile, numbered, planned_pdf
from deckgen.pipeline.planning import Plan, located
from deckgen.pipeline.printing import plan_printing
from deckgen.pipeline.record import Record, deck_record, empty_record
from deckgen.pipeline.reporting import Reporter
from deckgen.pipeline.worksheets import Handouts, make_handouts, stand_in_choice
from deckgen.scene import Document, Page
from deckgen.writers import write_png, write_svg


@dataclass(frozen=True)
class Composition:
    files: Sequence[PlannedFile]
    record: Record


def compose(
    plan: Plan, formats: Collection[str], reporter: Reporter, cache: ArtCache | None = None
) -> Composition:
    """For a reprint, only the chosen cards' sheets."""
    spec, setting = plan.spec, plan.setting
    only = {number - 1 for number in spec.settings.print.only or ()} if plan.choice else set()
    record = empty_record(setting.title, setting.language.code, setting.seed)
    files: list[PlannedFile] = []
    deck, printed = None, {}
    with located(spec):
        if choice := plan.choice or stand_in_choice(plan):
            deck = make_deck(plan, choice, reporter, only=only or None, cache=cache)
            reporter.note(_described(deck), choice.design.checked if only else _checked(deck))
            if plan.choice:
                reporter.stage("Arranging the sheets")
                section = spec.settings.print
                printing = plan_printing(deck, section, setting, spec.scope, spec.name, formats)
                reporter.note(*printing.notes)
                reporter.warn(*printing.warnings)
                files, printed = list(printing.files), printing.printed
            if only:
                return Composition(files, record)
            record |= deck_record(
                deck, [source.fingerprint() for source in choice.sources], printed
            )
            if plan.choice and "pdf" in formats:
                pages = finish(guide_pages(deck, setting), setting)
                files.append(_pdf(plan, "guide", pages, "how to play, and every symbol's name"))
        handouts = make_handouts(plan, deck, reporter)
    files += _handout_files(plan, handouts, formats)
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


def _pdf(plan: Plan, part: str, pages: Sequence[Page], about: str) -> PlannedFile:
    document = Document(plan.setting.title, tuple(pages), plan.setting.language.code)
    name = f"{plan.spec.name}-{part}.pdf"
    return planned_pdf(name, document, f"{counted(len(pages), 'page')}: {about}")


def _handout_files(
    plan: Plan, handouts: Handouts, formats: Collection[str]
) -> Iterator[PlannedFile]:
    if "pdf" in formats and handouts.pages:
        yield _pdf(plan, "worksheets", handouts.pages, "for the pupils")
    if "pdf" in formats and handouts.answers:
        yield _pdf(plan, "answers", handouts.answers, "for the teacher")
    for suffix, write in (
        ("svg", partial(write_svg, title=plan.setting.title)),
        ("png", write_png),
    ):
        for number, page in enumerate(handouts.pages if suffix in formats else (), start=1):
            stem = numbered("worksheet", number, len(handouts.pages))
            yield PlannedFile(f"{plan.spec.name}-{suffix}/{stem}.{suffix}", partial(write, page))

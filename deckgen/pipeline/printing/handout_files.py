"""A deck and its worksheets become the files that go on plain paper."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from deckgen.artwork import ArtOptions
from deckgen.artwork.sources import some_of
from deckgen.cards.deck import Deck
from deckgen.design.wording import counted
from deckgen.handouts.deck import DECK_WORKSHEETS
from deckgen.handouts.frame import BODY, finish
from deckgen.handouts.guide import guide_pages
from deckgen.imposition.greys import Greys
from deckgen.pipeline.choosing import Choice
from deckgen.pipeline.planned import PlannedFile, numbered, planned_pdf
from deckgen.pipeline.planning import Plan
from deckgen.pipeline.printing.on_white import in_greys, on_white
from deckgen.pipeline.reporting import Reporter
from deckgen.pipeline.worksheets import Handouts
from deckgen.scene import WHITE, Document, Page
from deckgen.spec.printing import PAPERS
from deckgen.text import missing_characters
from deckgen.writers import write_png, write_svg

# Scaled to smaller paper, a page cannot be read. Bigger paper is for the cards alone.
_SMALLEST_PAPER, _LARGEST_PAPER = (139.0, 200.0), (331.0, 488.0)


def white_deck(plan: Plan, choice: Choice, deck: Deck, reporter: Reporter) -> Deck:
    largest = max(mark.placement.size for card in deck.cards for mark in card.marks)
    options = ArtOptions(largest, WHITE, plan.setting.font, plan.spec.settings.words)
    white = on_white(deck, choice.sources, options)
    if white.background != WHITE:
        reporter.warn("the cards stay dark, as some of the pictures are too pale to show on white")
    return white


def worksheet_deck(plan: Plan, choice: Choice, deck: Deck, reporter: Reporter) -> Deck:
    """The deck as it suits a copier."""
    settings = plan.spec.settings
    if not any(sheet.type in DECK_WORKSHEETS for sheet in settings.worksheets):
        return deck
    white = white_deck(plan, choice, deck, reporter)
    return in_greys(white) if settings.print.ink == "grey" else white


def on_handout_paper(plan: Plan, reporter: Reporter) -> Plan:
    sides = zip(_SMALLEST_PAPER, plan.setting.paper, _LARGEST_PAPER, strict=True)
    if all(least <= side <= most for least, side, most in sides):
        return plan
    note = "The paper does not suit a page of text, so any guide and worksheets are on A4."
    if note not in reporter.notes:
        reporter.note(note)
    return replace(plan, setting=replace(plan.setting, paper=PAPERS["A4"]))


def guide_file(plan: Plan, deck: Deck, reporter: Reporter) -> PlannedFile:
    setting = on_handout_paper(plan, reporter).setting
    is_grey = plan.spec.settings.print.ink == "grey"
    fonts = setting.users(BODY).fonts
    if names := [symbol.name for symbol in deck.symbols if missing_characters(symbol.name, fonts)]:
        reporter.warn(
            "the guide prints `?` for letters that the font lacks, so rename these "
            f"or set `font`: {some_of(names)}"
        )
    pages = finish(guide_pages(deck, setting, low_ink=is_grey), setting)
    if is_grey:
        pages = list(map(Greys().page, pages))
    return _pdf(plan, "guide", pages, deck.credits, "how to play, and every symbol's name")


def worksheet_files(
    plan: Plan, handouts: Handouts, formats: Collection[str], reporter: Reporter
) -> list[PlannedFile]:
    credits = handouts.credits
    files, credit = [], " · ".join(credits)
    if "pdf" in formats and handouts.pages:
        files.append(_pdf(plan, "worksheets", handouts.pages, credits, "for the pupils"))
    if "pdf" in formats and handouts.answers:
        files.append(_pdf(plan, "answers", handouts.answers, credits, "for the teacher"))
    elif handouts.answers:
        reporter.note("The answers come only as a PDF: add pdf to --format to get them.")
    for suffix, write in (
        ("svg", partial(write_svg, title=plan.setting.title, description=credit)),
        ("png", partial(write_png, description=credit)),
    ):
        for number, page in enumerate(handouts.pages if suffix in formats else (), start=1):
            stem = numbered("worksheet", number, len(handouts.pages))
            name = f"{plan.spec.name}-{suffix}/{stem}.{suffix}"
            files.append(PlannedFile(name, partial(write, page)))
    return files


def _pdf(
    plan: Plan, part: str, pages: Sequence[Page], credits: Sequence[str], about: str
) -> PlannedFile:
    title, language = plan.setting.title, plan.setting.language.code
    document = Document(title, tuple(pages), language, description=" · ".join(credits))
    name = f"{plan.spec.name}-{part}.pdf"
    return planned_pdf(name, document, f"{counted(len(pages), 'page')}: {about}")

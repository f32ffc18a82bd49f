"""The PDFs for a printer at home: the sheets of cards, the calibration sheet and the box."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal

from deckgen.cards.ink import free_spot
from deckgen.cards.livery import badge
from deckgen.design.wording import counted
from deckgen.handouts.box import box_pages, plan_box
from deckgen.imposition.aids import cutting_aid
from deckgen.imposition.calibration import calibration_pages
from deckgen.imposition.footer import Caption
from deckgen.imposition.layout import reach, spacing
from deckgen.imposition.sheets import Piece, Sheet, impose
from deckgen.pipeline.printing.job import Job, Printing
from deckgen.scene import WHITE, Page, Stamp, group, placed
from deckgen.spec.printing import PrintSection

_BADGE_RADIUS = 1.8
_LEAST_OVERRUN = 0.5


def card_sheets(job: Job) -> Printing:
    deck, section, setting = job.deck, job.section, job.setting
    ground = deck.background if section.bleed >= reach(section) / 2 else WHITE
    aid = cutting_aid(section.cut, deck.shape, ground)
    caption = Caption(setting.language, setting.title, deck.credits, setting.font)
    sheets = impose(list(_pieces(job)), aid, deck.shape, section, caption)
    fronts = [sheet.front for sheet in sheets]
    backs = [sheet.back for sheet in sheets if sheet.back]
    part, back_part = ("reprint", "reprint-backs") if section.only else ("cards", "backs")
    cards = len(deck.cards) * len(job.liveries)
    about = f"{counted(cards, 'card')} on {counted(len(sheets), 'sheet')}"
    duplex = _automatic_duplex(section) if backs else None
    if duplex:
        about += f"; print both sides, flipping on the {duplex.replace('-', ' ')}"
        files = [job.pdf(part, interleaved(fronts, backs), about, duplex)]
    else:
        files = [job.pdf(part, fronts, about)]
        if backs:
            files.append(job.pdf(back_part, backs, "turn each sheet over its long edge"))
    printing = Printing(files, warnings=list(_warnings(job, sheets)))
    if section.only and section.copies > 1 and not section.only_copy:
        printing.notes.append(
            f"The reprint is for all {section.copies} copies. "
            "For just one, give its letter: --set print.only_copy=B"
        )
    for number, sheet in enumerate(sheets):
        page = number * (2 if duplex else 1) + 1
        for index, slot in sheet.places:
            place = {"page": page, "x_mm": round(slot.x, 2), "y_mm": round(slot.y, 2)}
            printing.printed.setdefault(index, []).append(place)
    return printing


def calibration_file(job: Job) -> Printing:
    pages = calibration_pages(job.section, job.setting.language)
    about = "print both sides, and read `back_offset` from it"
    return Printing([job.pdf("calibration", pages, about, _automatic_duplex(job.section))])


def box_file(job: Job) -> Printing:
    deck, section, setting = job.deck, job.section, job.setting
    plan = plan_box(deck.shape, len(deck.cards), section.thickness, setting.paper, section.margin)
    pages = [
        page
        for livery in job.liveries
        for page in box_pages(plan, deck, setting, livery, section.margin)
    ]
    size = f"{plan.measures.width:.0f} × {plan.measures.height:.0f} × {plan.measures.depth:.0f} mm"
    about = f"{counted(len(pages), 'sheet')}: a box of {size}"
    printing = Printing([job.pdf("box", pages, about)])
    if plan.boxes > 1:
        note = f"No one box from this paper holds the deck, so it is shared among {plan.boxes}."
        printing.notes.append(note)
    return printing


def interleaved(fronts: Sequence[Page], backs: Sequence[Page]) -> list[Page]:
    return [page for pair in zip(fronts, backs, strict=True) for page in pair]


def _automatic_duplex(section: PrintSection) -> Literal["long-edge", "short-edge"] | None:
    return None if section.duplex == "manual" else section.duplex


def _pieces(job: Job) -> Iterator[Piece]:
    """Copy after copy, with no sheet left part empty between them."""
    deck, section = job.deck, job.section
    fronts = [job.front(card, section.bleed) for card in deck.cards]
    needs_badges = section.copies > 1 and not job.has_backs
    spots = [free_spot(deck, card, _BADGE_RADIUS) for card in deck.cards if needs_badges]
    for livery in job.liveries:
        back = job.back(spacing(section) / 2, livery) if job.has_backs else None
        marked = fronts
        if needs_badges:
            mark = Stamp(badge(livery, 1))
            marked = [group([f, placed(mark, *s)]) for f, s in zip(fronts, spots, strict=True)]
        for card, front in zip(deck.cards, marked, strict=True):
            yield Piece(card.index, front, back)


def _warnings(job: Job, sheets: Sequence[Sheet]) -> Iterator[str]:
    if not sheets[0].has_ruler:
        yield (
            "the cards leave no room for the ruler and the credit: print at 100%, "
            f"and check that a card is {job.deck.shape.size_text}"
        )
    if job.has_backs and spacing(job.section) / 2 < _LEAST_OVERRUN:
        yield "with so little `print.spacing`, any drift of the backs will show; 2mm hides most"

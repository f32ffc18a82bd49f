from __future__ import annotations

from collections.abc import Collection
from functools import partial

from deckgen.cards.deck import Deck
from deckgen.files import FileScope
from deckgen.handouts.frame import Setting
from deckgen.imposition.aids import cutting_aid
from deckgen.imposition.sheets import Piece, impose
from deckgen.pipeline.planned import PlannedFile, numbered, planned_pdf
from deckgen.pipeline.printing.job import Job, Printing
from deckgen.scene import Document, Page, placed
from deckgen.spec.printing import PrintSection
from deckgen.writers import write_png, write_svg


def plan_printing(
    deck: Deck,
    section: PrintSection,
    setting: Setting,
    scope: FileScope,
    name: str,
    formats: Collection[str],
) -> Printing:
    job, out = Job(deck, section, setting, name), Printing()
    pieces = [Piece(card.index, job.front(card, section.bleed)) for card in deck.cards]
    sheets = impose(pieces, cutting_aid(section.cut, deck.shape), deck.shape, section, job.caption)
    if "pdf" in formats:
        for page, sheet in enumerate(sheets, start=1):
            for index, slot in sheet.places:
                place = {"page": page, "x_mm": round(slot.x, 2), "y_mm": round(slot.y, 2)}
                out.printed.setdefault(index, []).append(place)
        document = Document(setting.title, tuple(sheet.front for sheet in sheets))
        part = "reprint" if section.only else "cards"
        out.files.append(planned_pdf(f"{name}-{part}.pdf", document, "the cards"))
    width, height = deck.shape.width, deck.shape.height
    for suffix, write in (("svg", partial(write_svg)), ("png", partial(write_png))):
        for card in deck.cards if suffix in formats and not section.only else ():
            face = Page(width, height, (placed(job.front(card, 0), width / 2, height / 2),))
            stem = numbered("card", card.index + 1, len(deck.cards))
            out.files.append(PlannedFile(f"{name}-{suffix}/{stem}.{suffix}", partial(write, face)))
    return out

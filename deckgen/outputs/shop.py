"""Exports a print shop's PDF: one card a page, with bleed and the boxes that say where to cut."""

from collections.abc import Iterable
from dataclasses import replace

from deckgen.cards.deck import card_outline, full_face
from deckgen.errors import under_key
from deckgen.messages import Message, counted, note, warning, worded
from deckgen.outputs.card_sheets import interleaved
from deckgen.outputs.file import File
from deckgen.outputs.output import Made, Output, PrintJob, Rendered
from deckgen.outputs.printed_deck import PrintedDeck
from deckgen.outputs.single_cards import centred_page
from deckgen.scene import (
    Box,
    Colour,
    Document,
    Node,
    Page,
    Shape,
    SpotColour,
    Stroke,
    group,
)
from deckgen.writers import write_pdf
from deckgen.writers.flattening import flattened
from deckgen.writers.profiles import Press, load_press

_USUAL_BLEED = 3.0
_CUT_CONTOUR = Stroke(SpotColour("CutContour", (0, 1, 0, 0), Colour(236, 0, 140)), 0.09)


def _files(rendered: Rendered) -> Made:
    printed = rendered.printed
    deck, section = printed.deck, printed.section
    press = _press(rendered.job)
    bleed = section.bleed or _USUAL_BLEED
    paper = Box(0, 0, deck.shape.width + 2 * bleed, deck.shape.height + 2 * bleed)

    def page(*nodes: Node) -> Page:
        drawn = centred_page(paper.width, paper.height, group(nodes))
        return replace(drawn, trim=paper.inset(bleed), bleed=paper)

    contour = [Shape(card_outline(deck.shape), stroke=_CUT_CONTOUR)] if section.cut_contour else []
    size = paper.width, paper.height
    pages = [page(full_face(deck, card, *size), *contour) for card in deck.cards]
    about = f"{counted(len(pages), 'card')}, one a page, with {bleed:g} mm of bleed"
    files = []
    if printed.has_backs:
        backs = {pile.number: page(printed.full_back(*size, pile.number)) for pile in printed.piles}
        if section.duplex == "manual":
            whose = "each pile" if deck.piles else "every card"
            files.append(_pdf(printed, press, "shop-back", backs.values(), f"the back of {whose}"))
        else:
            pages = interleaved(pages, [backs[card.pile] for card in deck.cards])
            about += ", each followed by its back"
    return [_pdf(printed, press, "shop", pages, about), *files, _colours(press)]


def _pdf(
    printed: PrintedDeck, press: Press | None, part: str, pages: Iterable[Page], about: str
) -> File:
    def content() -> bytes:
        symbols = {mark.look.drawing for card in printed.deck.cards for mark in card.marks}
        solid = flattened(list(pages), printed.deck.background, symbols) if press else pages
        title, language = printed.context.title, printed.context.language.code
        inked = tuple(map(printed.inked, solid))
        return write_pdf(Document(title, inked, language, None, printed.credit), press or "sRGB")

    return File(f"{printed.name}-{part}.pdf", content, about)


def _press(job: PrintJob) -> Press | None:
    if job.section.profile is None:
        return None
    with under_key("print.profile"):
        return load_press(job.scope.existing(job.section.profile, "profile"))


def _colours(press: Press | None) -> Message:
    if press is None:
        return note(
            worded("The print shop's PDF is in sRGB. For CMYK, set {print.profile} to the shop's.")
        )
    if press.version > 2:
        text = (
            f"the print shop's PDF is in CMYK, but `{press.name}` is a version {press.version} "
            "profile and PDF/X-1a takes version 2: if the shop refuses the file, ask it for that"
        )
        return warning(text, "print.profile")
    return note(f"The print shop's PDF is PDF/X-1a, in CMYK for {press.name}.")


def _is_wanted(job: PrintJob) -> bool:
    return job.exports("shop") or bool(job.section.cut_contour or job.section.profile)


OUTPUT = Output(_is_wanted, _files, _press, preview="shop")

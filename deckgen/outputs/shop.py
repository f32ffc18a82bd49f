"""Exports a print shop's PDF: one card a page, with bleed and the boxes that say where to cut."""

from dataclasses import replace

from deckgen.cards.deck import card_outline
from deckgen.errors import under_key
from deckgen.messages import Message, counted, note, warning, worded
from deckgen.outputs.file import File
from deckgen.outputs.loose_cards import Drawing, Pack, by_pack, filling, loose_cards
from deckgen.outputs.printout import FilesAndMessages, PrintJob, Printout
from deckgen.scene import WHITE, Box, Colour, Node, Page, Shape, SpotColour, Stroke, group
from deckgen.writers import write_pdf
from deckgen.writers.flattening import flattened
from deckgen.writers.profiles import Press, load_press

_USUAL_BLEED = 3.0
_CUT_CONTOUR = Stroke(SpotColour("CutContour", (0, 1, 0, 0), Colour(236, 0, 140)), 0.09)


def files(printout: Printout) -> FilesAndMessages:
    deck, section = printout.deck, printout.section
    press = press_for(printout)
    bleed = section.bleed or _USUAL_BLEED
    paper = Box(0, 0, deck.shape.width + 2 * bleed, deck.shape.height + 2 * bleed)

    def page(drawing: Drawing, *over: Node) -> Page:
        size = paper.width, paper.height
        drawn = Page.around(group([filling(drawing, deck.shape, *size), *over]), *size)
        return replace(drawn, trim=paper.inset(bleed), bleed=paper)

    contour = [Shape(card_outline(deck.shape), stroke=_CUT_CONTOUR)] if section.cut_contour else []
    cards = loose_cards(printout)
    backs = {pack: page(pack.back) for pack in by_pack(cards) if printout.has_backs}
    are_apart, sides = section.duplex == "manual", []
    for card in cards:
        sides.append((card.pack, page(card.front, *contour)))
        if backs and not are_apart:
            sides.append((card.pack, backs[card.pack]))
    about = counted(len(deck.cards), "card")
    if extras := len(cards) - len(deck.cards):
        about += f" and {counted(extras, 'extra card')}"
    about += f", one a page, with {bleed:g} mm of bleed"
    about += ", each followed by its back" * bool(backs and not are_apart)
    yield _pdf(printout, press, "shop", sides, about)
    if backs and are_apart:
        whose = ["each pile" if deck.piles else "the deck"]
        whose += [f"the {pack.suffix[1:]}" for pack in backs if pack.is_extra]
        about = f"the back of {', then of '.join(whose)}"
        yield _pdf(printout, press, "shop-back", list(backs.items()), about)
    yield _colours(press)


def _pdf(
    printout: Printout, press: Press | None, part: str, sides: list[tuple[Pack, Page]], about: str
) -> File:
    def content() -> bytes:
        if not press:
            return write_pdf(printout.document(page for _, page in sides), "sRGB")
        deck = printout.deck
        symbols = {mark.look.drawing for card in deck.cards for mark in card.marks}
        own = flattened([p for pack, p in sides if not pack.is_extra], deck.background, symbols)
        extra = flattened([p for pack, p in sides if pack.is_extra], WHITE, ())
        return write_pdf(printout.document(own + extra), press)

    return File(f"{printout.name_for(part)}.pdf", content, about)


def press_for(job: PrintJob) -> Press | None:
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


def is_wanted(job: PrintJob) -> bool:
    return "shop" in job.section.export or bool(job.section.cut_contour or job.section.profile)

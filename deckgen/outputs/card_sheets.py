"""Prints the sheets of cards, with their backs, for a printer at home."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from deckgen.cards.colour_scheme import badge, copy_letters
from deckgen.cards.ink import free_spot
from deckgen.errors import DeckgenError, Problem, Problems
from deckgen.imposition.aids import cutting_aid
from deckgen.imposition.footer import Caption
from deckgen.imposition.labels import check_labels, on_labels
from deckgen.imposition.layout import reach, sheet_layouts, spacing
from deckgen.imposition.sheets import Piece, Sheet, impose
from deckgen.messages import Offer, advised, counted, joined, note, warning, worded
from deckgen.outputs.file import File, Places
from deckgen.outputs.printout import FilesAndMessages, PrintJob, Printout
from deckgen.packing import CardShape
from deckgen.scene import WHITE, Colour, Page, Stamp, group, placed
from deckgen.spec.printing import PAPERS, PrintSection

_BADGE_RADIUS = 1.8
_LEAST_OVERRUN = 0.5
_DRIFT = worded("with so little {print.spacing}, any drift of the backs will show; 2mm hides most")


def files(printout: Printout) -> FilesAndMessages:
    printout = on_its_paper(printout)
    deck, section = printout.deck, printout.section
    sheets = cut_sheets(printout, list(card_pieces(printout)), deck.edge_colour)
    parts = ("reprint", "reprint-backs") if section.only else ("cards", "backs")
    cards = len(deck.cards) * len(printout.copies)
    about = f"{counted(cards, 'card')} on {counted(len(sheets), 'sheet')}"
    yield from sheet_files(printout, *parts, sheets, about)
    if section.lost_cards and section.copies > 1 and not section.only_copy:
        one = Offer("print.only_copy", "B", "just the copy with that letter")
        yield note(f"The reprint is for all {section.copies} copies.", "print.only_copy", one)
    if not sheets[0].has_ruler:
        text = "the cards leave no room for the ruler and the credit: print at 100%, "
        yield warning(text + f"and check that a card is {deck.shape.size_text}")
    if printout.has_backs and not section.labels and spacing(section) / 2 < _LEAST_OVERRUN:
        yield warning(_DRIFT)


def on_its_paper(printout: Printout) -> Printout:
    return replace(printout, section=on_labels(printout.shape, printout.section))


def cut_sheets(
    printout: Printout, pieces: Sequence[Piece], edge: Colour, by_lab: bool = False
) -> list[Sheet]:
    """`edge` is the colour of the pieces where they are cut, on which the aid must show."""
    shape, section, context = printout.shape, printout.section, printout.context
    aid = cutting_aid(section.cut, shape, edge if section.bleed >= reach(section) / 2 else WHITE)
    caption = Caption(context.language, context.title, printout.deck.credits, context.font, by_lab)
    return impose(pieces, aid, shape, section, caption)


def sheet_files(
    printout: Printout, part: str, back_part: str, sheets: Sequence[Sheet], about: str
) -> Iterator[File]:
    """One file for both sides, or a second for the backs if the user turns the sheets."""
    pages, backs = [s.front for s in sheets], [s.back for s in sheets if s.back]
    duplex = printout.section.automatic_duplex if backs else None
    if duplex:
        blank = Page(*printout.section.paper, ())
        pages = [page for sheet in sheets for page in (sheet.front, sheet.back or blank)]
        about += f"; print both sides, flipping on the {duplex.replace('-', ' ')}"
    if printout.section.is_folded:
        about += "; print on one side, fold and glue"
    if printout.section.labels:
        about += "; try one on plain paper, and hold it against the labels"
    file = printout.pdf(part, pages, about, duplex)
    yield replace(file, places=_places(sheets, 2 if duplex else 1))
    if backs and not duplex:
        how = "turn each sheet over its long edge"
        yield printout.pdf(back_part, backs, "on more labels" if printout.section.labels else how)


def _places(sheets: Sequence[Sheet], pages_a_sheet: int) -> Places:
    places: dict[int, list[dict[str, float]]] = {}
    for number, sheet in enumerate(sheets):
        for index, slot in sheet.places:
            centre = {"x_mm": round(slot.x, 2), "y_mm": round(slot.y, 2)}
            places.setdefault(index, []).append({"page": number * pages_a_sheet + 1} | centre)
    return places


def card_pieces(printout: Printout) -> Iterator[Piece]:
    """Copy after copy, with no sheet left part empty between them."""
    deck, section = printout.deck, printout.section
    fronts = [printout.front(card, section.bleed) for card in deck.cards]
    needs_badges = not printout.has_backs and bool(printout.scheme(deck.cards[0].pile, 0).letter)
    spots = {c.index: free_spot(deck, c, _BADGE_RADIUS) for c in deck.cards if needs_badges}
    piles, overrun = printout.piles, spacing(section) / 2
    for copy in printout.copies:
        backs = {pile: printout.back(overrun, pile, copy) for pile in piles if printout.has_backs}
        marks = {pile: Stamp(badge(printout.scheme(pile, copy), 1)) for pile in piles if spots}
        for card, front in zip(deck.cards, fronts, strict=True):
            if spots:
                front = group([front, placed(marks[card.pile], *spots[card.index])])
            yield Piece(card.index, front, backs.get(card.pile))


def check(job: PrintJob) -> None:
    problems = Problems()
    if job.section.labels:
        with problems.collect("print.labels"):
            check_labels(job.shape, job.section)
    else:
        with problems.collect("card.size"):
            _check_paper(job.section, job.shape)
    if job.section.only_copy:
        with problems.collect("print.only_copy"):
            _check_copy(job.section)
    problems.raise_if_any()


def _check_copy(section: PrintSection) -> None:
    letters = copy_letters(section.copies)
    if not section.only:
        what = worded("{only_copy} is for a reprint, but no cards are named")
        raise DeckgenError(Problem(what, worded("Give the lost cards' numbers under {only}.")))
    if unknown := [letter for letter in section.only_copy if letter not in letters]:
        cure = f"The copies are lettered from A to {letters[-1]}."
        if section.copies == 1:
            cure = worded("Set {copies} as it was for the earlier build, or remove {only_copy}.")
        raise DeckgenError(Problem(f"there is no copy `{unknown[0]}`", cure))


def too_big(what: str, shape: CardShape, fits: Callable[[CardShape], bool]) -> DeckgenError:
    """Refuses an export of these cards, and offers the largest size that it takes."""
    problem = Problem(what, worded("Use a smaller {card.size}."), key="print.export")
    offers = [Offer("card.size", size, "the largest that fits") for size in _smaller(shape, fits)]
    return DeckgenError(problem.offering(*offers))


def _smaller(shape: CardShape, fits: Callable[[CardShape], bool]) -> list[str]:
    """The largest size below the card's own that fits, if any does."""
    cards = map(shape.widened_to, range(math.ceil(shape.width) - 1, 24, -1))
    return [card.size_text for card in cards if fits(card)][:1]


def _check_paper(section: PrintSection, shape: CardShape) -> None:
    def fits(card: CardShape, **changes: object) -> bool:
        return bool(sheet_layouts(card, section.model_copy(update=changes), 1))

    if fits(shape):
        return
    width, height = section.paper
    what = (
        f"a card of {shape.size_text} does not fit on {width:g} × {height:g} mm paper "
        f"with a margin of {section.margin:g} mm"
    )
    if reach(section):
        what += f" and {reach(section):g} mm around the cut"
    if section.is_folded:
        what += ", beside its back"
    papers = sorted(PAPERS, key=lambda name: math.prod(PAPERS[name]))
    cures = [
        worded("{card.size} to {} or less", advised("card.size", size))
        for size in _smaller(shape, fits)
    ]
    papers = [name for name in papers if fits(shape, paper=PAPERS[name])]
    cures += [worded("{print.paper} to {}", advised("print.paper", name)) for name in papers[:1]]
    cure = "Set " + joined(", or ", cures) + "."
    raise DeckgenError(Problem(what, cure if cures else "Use bigger paper or a smaller margin."))

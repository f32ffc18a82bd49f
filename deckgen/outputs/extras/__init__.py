"""Prints what a bought game has besides its cards: rules cards, an index and a tin's label."""

from collections.abc import Iterator
from typing import NamedTuple

from deckgen.imposition.layout import spacing
from deckgen.imposition.sheets import Piece
from deckgen.messages import counted
from deckgen.outputs.card_sheets import cut_sheets, on_its_paper, sheet_files
from deckgen.outputs.extras.index import index_leaves
from deckgen.outputs.extras.panel import Leaf, Panel
from deckgen.outputs.extras.rules import rule_leaves
from deckgen.outputs.extras.tin_label import tin_labels
from deckgen.outputs.printout import FilesAndMessages, PrintJob, Printout


class _Batch(NamedTuple):
    printout: Printout
    pieces: list[Piece]
    about: str


def extra_cards(printout: Printout) -> int:
    """How many the box must hold besides one copy of the deck."""
    return sum(len(leaves) for _, _, leaves in extra_packs(printout))


def extra_packs(printout: Printout) -> Iterator[tuple[str, str, list[Leaf]]]:
    """Each kind that is asked for: its name, the title for its backs, and its cards.

    Lost cards come alone. Changed ones bring a new index, but the rules still hold.
    """
    deck, context, panel = printout.deck, printout.context, Panel(printout.shape)
    wanted = () if printout.section.lost_cards else printout.section.extras
    if "rules" in wanted and len(deck.cards) == len(deck.design.cards):
        yield "rules", context.language.say("How to play"), rule_leaves(deck, context, panel)
    if "index" in wanted:
        yield "index", context.language.say("The symbols"), index_leaves(deck, context, panel)


def is_wanted(job: PrintJob) -> bool:
    """Each deck of a set may ask for its own."""
    parts = [job, *job.decks] if isinstance(job, Printout) else [job]
    return any(part.section.extras or part.section.tin_art for part in parts)


def files(game: Printout) -> FilesAndMessages:
    """A lone deck has its game's name, so its extra cards and the label share a file."""
    by_name: dict[str, list[_Batch]] = {}
    for printout in map(on_its_paper, game.decks):
        if pieces := list(_pieces(printout)):
            by_name[printout.name] = [_Batch(printout, pieces, counted(len(pieces), "extra card"))]
    if "tin-label" in game.section.extras or game.section.tin_art:
        tin, labels, warnings = tin_labels(game)
        yield from warnings
        pieces = [Piece(None, label) for label in labels]
        about = f"a label of {tin.shape.width:g} mm for a tin"
        by_name.setdefault(tin.name, []).append(_Batch(tin, pieces, about))
    for batches in by_name.values():
        sheets = []
        for printout, pieces, _ in batches:
            sheets += cut_sheets(printout, pieces, printout.scheme().ground)
        about = f"{counted(len(sheets), 'sheet')}: {' and '.join(b.about for b in batches)}"
        yield from sheet_files(batches[0].printout, "extras", "extras-backs", sheets, about)


def _pieces(printout: Printout) -> Iterator[Piece]:
    panel, packs = Panel(printout.shape), list(extra_packs(printout))
    overrun = spacing(printout.section) / 2
    for copy in printout.copies:
        for _, title, leaves in packs:
            back = printout.back(overrun, copy=copy, title=title) if printout.has_backs else None
            for leaf in leaves:
                front = panel.card_for(leaf, printout.scheme(copy=copy), printout.section.bleed)
                yield Piece(None, front, back)


def check(job: PrintJob) -> None:
    job.check_picture("tin_art")

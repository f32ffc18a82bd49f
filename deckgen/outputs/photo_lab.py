"""Exports JPEGs for a photo lab's 10 × 15 cm prints, with the cards at their true size."""

import math
from collections import Counter
from dataclasses import replace

from deckgen.imposition.layout import sheet_layouts
from deckgen.imposition.sheets import Piece
from deckgen.messages import counted, note
from deckgen.outputs.card_sheets import card_pieces, cut_sheets, too_big
from deckgen.outputs.file import numbered
from deckgen.outputs.loose_cards import Pack, loose_cards
from deckgen.outputs.printout import FilesAndMessages, PrintJob, Printout
from deckgen.packing import CardShape
from deckgen.spec.printing import PrintSection

_PRINT = (101.6, 152.4)  # what labs call 10 × 15 cm is 4 × 6 in
_CROPPED = 4.0  # a borderless print is enlarged a little, and loses its edges


def _on_prints(section: PrintSection) -> PrintSection:
    """For one copy of the deck, as a lab makes as many of a picture as are ordered."""
    one_copy = {"copies": 1, "only_copy": (), "labels": None, "duplex": "manual"}
    return section.model_copy(update={"paper": _PRINT, "margin": _CROPPED} | one_copy)


def check(job: PrintJob) -> None:
    def fits(card: CardShape) -> bool:
        return any(layout.footer for layout in sheet_layouts(card, _on_prints(job.section), 1))

    if not fits(job.shape):
        what = f"a card of {job.shape.size_text} does not fit a 10 × 15 cm print with its ruler"
        raise too_big(what, job.shape, fits)


def files(printout: Printout) -> FilesAndMessages:
    printout = replace(printout, section=_on_prints(printout.section))
    deck, section, say = printout.deck, printout.section, printout.context.language.say
    folder, cards = "photo-lab", loose_cards(printout)
    pieces = [replace(piece, back=None) for piece in card_pieces(printout)]
    pieces += [Piece(None, card.front(section.bleed)) for card in cards if card.pack.is_extra]
    sheets = cut_sheets(printout, pieces, deck.edge_colour, by_lab=True)
    for number, sheet in enumerate(sheets, start=1):
        yield printout.jpeg(folder, numbered("cards", number, len(sheets)), sheet.front)
    steps = [
        say("Order one 10 × 15 cm (4 × 6 in) print of each picture, with no border or correction."),
        say(
            "Measure the ruler. A lab may enlarge its prints by a few percent, "
            "so order the whole deck, and any replacements, from one lab."
        ),
    ]
    prints, each = len(sheets), len(sheet_layouts(deck.shape, section, 1)[0].slots)
    backs = Counter[Pack](card.pack for card in cards if printout.has_backs)
    if backs:
        steps.append(say("Cut out the backs and glue them to the cards. Order this many of each:"))
    for pack, count in backs.items():
        full = [Piece(None, pack.back(section.bleed))] * each
        (sheet,) = cut_sheets(printout, full, printout.scheme().ground, by_lab=True)
        wanted = math.ceil(count / each)
        yield printout.jpeg(folder, f"back{pack.suffix}", sheet.front)
        steps.append(f"back{pack.suffix}.jpg: {wanted}")
        prints += wanted
    yield printout.read_me(folder, steps)
    yield note(f"The photo lab makes {counted(prints, 'print')} for a deck: see README.txt.")

"""Exports the deck as CSV, which a spreadsheet shows as typed and `deckgen verify` reads back."""

import csv
import io

from deckgen.outputs.file import File
from deckgen.outputs.printout import FilesAndMessages, Printout

# A spreadsheet runs a cell that begins with one of the first four as a formula.
_GUARDED = ("=", "+", "-", "@", "'")


def files(printout: Printout) -> FilesAndMessages:
    deck = printout.deck
    names = ["'" * symbol.name.startswith(_GUARDED) + symbol.name for symbol in deck.symbols]
    file = io.StringIO()
    table = csv.writer(file)
    table.writerow(["card", *(f"symbol {place + 1}" for place in range(deck.design.per_card))])
    table.writerows([card.index + 1, *(names[s] for s in card.symbols)] for card in deck.cards)
    content = file.getvalue().encode("utf-8-sig")  # without the mark, Excel guesses a code page
    yield File(f"{printout.name}.csv", lambda: content, "each card's symbols, as a table")

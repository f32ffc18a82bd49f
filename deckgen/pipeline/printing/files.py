"""A deck and its `print` section become every file that they ask for."""

from __future__ import annotations

from collections.abc import Callable, Collection

from deckgen.cards.deck import Deck
from deckgen.files import FileScope
from deckgen.handouts.frame import Setting
from deckgen.pipeline.printing.back_picture import load_back
from deckgen.pipeline.printing.cricut import cricut_files
from deckgen.pipeline.printing.game_crafter import game_crafter_files
from deckgen.pipeline.printing.home import box_file, calibration_file, card_sheets
from deckgen.pipeline.printing.job import Job, Printing
from deckgen.pipeline.printing.on_white import without_tint
from deckgen.pipeline.printing.shop import shop_files
from deckgen.pipeline.printing.singles import card_pictures
from deckgen.pipeline.printing.table import table_file
from deckgen.pipeline.printing.tabletop import tabletop_files
from deckgen.spec.printing import Export, PrintSection

_EXPORTS: dict[Export, Callable[[Job], Printing]] = {
    "csv": table_file,
    "shop": shop_files,
    "game-crafter": game_crafter_files,
    "tabletop-simulator": tabletop_files,
    "cricut": cricut_files,
}


def plan_printing(
    deck: Deck,
    section: PrintSection,
    setting: Setting,
    scope: FileScope,
    name: str,
    formats: Collection[str],
) -> Printing:
    """A reprint is its sheets alone. Files asked for by name come whatever the `formats`."""
    printing = Printing()
    if section.ink == "grey":
        deck = without_tint(deck)
    picture = None
    if section.back_picture:
        picture, printing.warnings = load_back(section.back_picture, deck.shape, scope)
    job = Job(deck, section, setting, name, picture)
    if "pdf" in formats or section.only:
        printing.add(card_sheets(job))
    if section.only:
        return printing
    if section.calibration:
        printing.add(calibration_file(job))
    if section.box:
        printing.add(box_file(job))
    printing.add(card_pictures(job, formats))
    for export, files in _EXPORTS.items():
        if export in section.export or (export == "shop" and section.cut_contour):
            printing.add(files(job))
    return printing

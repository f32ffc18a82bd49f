"""Lists every kind of file that a build can write. To add one, write a module and list it here."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from deckgen.outputs import (
    box,
    calibration,
    card_sheets,
    cricut,
    csv_table,
    extras,
    game_crafter,
    guide,
    photo_lab,
    play,
    proof,
    shop,
    single_cards,
    tabletop,
    take_out,
    worksheet_files,
)
from deckgen.outputs.file import Group
from deckgen.outputs.printout import FilesAndMessages, PrintJob, Printout


@dataclass(frozen=True)
class Output:
    """`check` raises DeckgenError for what it can see to be wrong before a card is laid out.

    `per` says whether it is made for each deck, once for a game of decks, or for both, even with no
    deck. In the page, `preview` names the preview that shows it, and `group` its download.
    """

    wanted: Callable[[PrintJob], bool]
    files: Callable[[Printout], FilesAndMessages]
    check: Callable[[PrintJob], object] = lambda job: None
    per: Literal["deck", "game", "both"] = "deck"
    in_reprints: bool = False
    needs_every_card: bool = False  # `only: changed` gives the other outputs just those cards
    preview: Literal["backs", "box", "extras", "shop"] | None = None
    group: Group = "cards"


def _export(name: str, files: Callable[[Printout], FilesAndMessages], **options: Any) -> Output:
    """Files that are asked for by name come whatever the `formats`."""
    return Output(lambda job: name in job.section.export, files, preview="shop", **options)


OUTPUTS = (
    Output(
        lambda job: bool(job.section.lost_cards) or "pdf" in job.formats,
        card_sheets.files,
        card_sheets.check,
        in_reprints=True,
        preview="backs",
    ),
    Output(lambda job: job.section.only == "changed" and "pdf" in job.formats, take_out.files),
    Output(extras.is_wanted, extras.files, extras.check, per="game", preview="extras"),
    Output(
        lambda job: job.section.calibration,
        calibration.files,
        calibration.check,
        per="game",
        preview="backs",
    ),
    Output(box.is_wanted, box.files, box.check, per="game", preview="box"),
    Output(lambda job: bool(job.formats & {"svg", "png"}), single_cards.files),
    _export("csv", csv_table.files, needs_every_card=True),
    Output(shop.is_wanted, shop.files, shop.press_for, preview="shop"),
    _export("game-crafter", game_crafter.files, check=game_crafter.check),
    _export("tabletop-simulator", tabletop.files),
    _export("cricut", cricut.files, check=cricut.best_paper, in_reprints=True),
    _export("photo-lab", photo_lab.files, check=photo_lab.check, in_reprints=True),
    _export("play", play.files, needs_every_card=True),
    Output(lambda job: "pdf" in job.formats, guide.files, per="game"),
    Output(
        lambda job: "proof" in job.section.extras,
        proof.files,
        needs_every_card=True,
        preview="extras",
    ),
    Output(lambda job: True, worksheet_files.files, per="both", group="worksheets"),
)
PREVIEWS = {
    subject: tuple(output for output in OUTPUTS if output.preview == subject)
    for subject in (output.preview for output in OUTPUTS)
    if subject
}

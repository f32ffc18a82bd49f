"""Lists every kind of file that a build can write. To add one, write a module and list it here."""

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

OUTPUTS = (
    card_sheets.OUTPUT,
    take_out.OUTPUT,
    extras.OUTPUT,
    calibration.OUTPUT,
    box.OUTPUT,
    single_cards.OUTPUT,
    csv_table.OUTPUT,
    shop.OUTPUT,
    game_crafter.OUTPUT,
    tabletop.OUTPUT,
    cricut.OUTPUT,
    photo_lab.OUTPUT,
    play.OUTPUT,
    guide.OUTPUT,
    proof.OUTPUT,
    worksheet_files.OUTPUT,
)
PREVIEWS = {
    subject: tuple(output for output in OUTPUTS if output.preview == subject)
    for subject in (output.preview for output in OUTPUTS)
    if subject
}

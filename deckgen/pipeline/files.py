"""Asks each output that is wanted for its files."""

from collections.abc import Sequence
from dataclasses import replace

from deckgen.messages import Message
from deckgen.outputs import OUTPUTS, Output
from deckgen.outputs.file import File
from deckgen.outputs.printout import Printout
from deckgen.pipeline.reporter import Reporter


def files(game: Printout, reporter: Reporter, outputs: Sequence[Output] = OUTPUTS) -> list[File]:
    """The files that are named after each deck come first, and the worksheets last."""
    reporter.stage("Arranging the sheets")
    parts = {"deck": game.decks, "game": [game] if game.decks else [], "both": [game, *game.decks]}
    is_reprint = any(deck.section.lost_cards for deck in game.decks)
    made: list[File] = []
    for output in (output for output in outputs if output.in_reprints or not is_reprint):
        for part in filter(output.wanted, parts[output.per]):
            if output.per == "deck" and not output.needs_every_card:
                part = part.to_print()
                if not part.deck.cards:
                    continue
            for item in output.files(part):
                if isinstance(item, Message):
                    reporter.say(item)
                else:
                    made.append(replace(item, group=output.group))
    sheets = [file for file in made if file.group == "worksheets"]  # the game's show its first deck
    made = [file for file in made if file.group != "worksheets"]
    names = [deck.name for deck in game.decks]
    made.sort(key=lambda file: [*map(file.is_named_after, names), True].index(True))
    return made + sheets

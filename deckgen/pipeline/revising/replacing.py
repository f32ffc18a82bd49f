"""Keeps a record that a build replaces, if a deck printed from it would no longer match."""

import json
import os
from contextlib import suppress
from pathlib import Path

from deckgen.errors import DeckgenError
from deckgen.files import FileScope
from deckgen.messages import Message, Offer, warning
from deckgen.pipeline.plans import GamePlan
from deckgen.pipeline.record import Record, read_record
from deckgen.pipeline.revising.matching import dealt_symbols, find_symbols, other_cards, other_size
from deckgen.pipeline.revising.printed import DAMAGE, deck_files, printed_deck


def records_to_keep(game: GamePlan, file: Path) -> list[Path]:
    """The game's record in `file` and then its decks', or none."""
    if game.is_reprint:
        return []
    with suppress(DeckgenError, *DAMAGE):  # one that cannot be read is of no use later
        files = deck_files(file, FileScope(file.parent))
        for index, own in enumerate(files[: len(game.decks)]):
            if _is_at_odds(game, index, read_record(own) or {}, {file.resolve(), own.resolve()}):
                return list(dict.fromkeys([file, *files]))
    return []


def _is_at_odds(game: GamePlan, index: int, record: Record, files: set[Path]) -> bool:
    deck = game.decks[index]
    if (written := deck.spec.settings.printed) and deck.revision:
        if deck.scope.resolve(written).resolve() in files:
            return bool(deck.revision.changed)
        # If the last revision was printed, a change that is now undone would stay in the deck.
        undone = {number - 1 for number in record.get("changed", ())} - deck.revision.changed
        on_paper = printed_deck(game.spec, index)
        return bool(undone and on_paper and _shows(on_paper.record) != _shows(record))
    design, sources = deck.choice.design, deck.choice.sources
    if other_size(record, design, sources) or other_cards(record, design):
        return True
    return find_symbols(record, sources) != {place: place for place in range(len(sources))}


def _shows(record: Record) -> list[str]:
    return [symbol["fingerprint"] for symbol in dealt_symbols(record)]


def kept_warning(game: GamePlan, kept: Path) -> Message:
    text = "the symbols are on other cards now, so this deck will not play with the last build's"
    if any(deck.revision for deck in game.decks):
        text = "`printed` must name the deck as it is on paper, and the last build had other cards"
    path = Path(os.path.abspath(kept))
    with suppress(ValueError):  # on another drive
        path = Path(os.path.relpath(kept, game.scope.base))
    offer = Offer("printed", json.dumps(path.as_posix(), ensure_ascii=False), "if you printed it")
    return warning(f"{text}. Its record is kept as `{kept}`", "printed", offer)

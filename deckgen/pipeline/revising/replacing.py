"""Keeps a record that a build replaces, if a deck printed from it would no longer match."""

import json
import os
from contextlib import suppress
from pathlib import Path

from deckgen.errors import DeckgenError
from deckgen.files import FileScope
from deckgen.messages import Message, Offer, warning
from deckgen.pipeline.plans import DeckPlan, GamePlan
from deckgen.pipeline.record import Record, read_record
from deckgen.pipeline.revising.matching import find_symbols, other_cards, other_size
from deckgen.pipeline.revising.printed import DAMAGE, deck_files


def records_to_keep(game: GamePlan, file: Path) -> list[Path]:
    """The game's record in `file` and then its decks', or none."""
    if game.is_reprint:
        return []
    with suppress(DeckgenError, *DAMAGE):  # one that cannot be read is of no use later
        files = deck_files(file, FileScope(file.parent))
        for deck, own in zip(game.decks, files, strict=False):
            if _is_at_odds(deck, read_record(own) or {}, {file.resolve(), own.resolve()}):
                return list(dict.fromkeys([file, *files]))
    return []


def _is_at_odds(deck: DeckPlan, record: Record, files: set[Path]) -> bool:
    if written := deck.spec.settings.printed:
        is_replaced = deck.scope.resolve(written).resolve() in files
        return is_replaced and bool(deck.revision and deck.revision.changed)
    design, sources = deck.choice.design, deck.choice.sources
    if other_size(record, design, sources) or other_cards(record, design):
        return True
    return find_symbols(record, sources) != {place: place for place in range(len(sources))}


def kept_warning(game: GamePlan, kept: Path) -> Message:
    text = "this build puts other symbols on the cards, so they will not play with a deck printed"
    text += " from the last one"
    if any(deck.revision for deck in game.decks):
        text = "this build replaces the record that `printed` names"
    path = Path(os.path.abspath(kept))
    with suppress(ValueError):  # on another drive
        path = Path(os.path.relpath(kept, game.scope.base))
    offer = Offer("printed", json.dumps(path.as_posix(), ensure_ascii=False), "if that is on paper")
    return warning(f"{text}. The old record is kept as `{kept}`", "printed", offer)

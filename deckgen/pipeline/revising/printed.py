"""Finds and reads the record of the deck on paper: the one in `printed`, or the last build's."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from deckgen.artwork.reading.sources import SymbolSource
from deckgen.design import Design
from deckgen.errors import DeckgenError, Problem
from deckgen.files import FileScope
from deckgen.messages import Offer, counted, either, some_of, worded
from deckgen.pipeline.record import FORMAT, Record, read_record
from deckgen.pipeline.revising import matching
from deckgen.spec.reader import Spec
from deckgen.spec.settings import DeckSettings

DAMAGE = (LookupError, TypeError, ValueError, AttributeError)  # what a damaged record raises
_ANOTHER = either("Name the NAME.json that was built with the printed deck.", "Remove it.")
_WHOLE_DECK = Offer("print.only", "", "print the whole deck")


@dataclass(frozen=True)
class OnPaper:
    """One deck's record, and how messages name the deck."""

    record: Record
    shown: str
    is_last_build: bool = False  # a reprint uses that if `printed` names no record

    def arranged(
        self, design: Design, sources: Sequence[SymbolSource]
    ) -> tuple[Design, Sequence[SymbolSource]]:
        """Raises if no order of the symbols gives the printed deck's design."""
        with undamaged(self.shown):
            if not (reason := matching.other_size(self.record, design, sources)):
                design, sources = matching.arranged(self.record, design, sources)
                reason = matching.other_cards(self.record, design)
        if reason:
            raise self.other_design(sources, reason)
        return design, sources

    def other_design(self, sources: Sequence[SymbolSource], reason: str) -> DeckgenError:
        """Symbols that have gone are the cause, if too few are left. Otherwise `reason` is."""
        with undamaged(self.shown):
            symbols = matching.dealt_symbols(self.record)
            if (lacking := len(symbols) - len(sources)) > 0:
                found = matching.find_symbols(self.record, sources)
                gone = [each["name"] for place, each in enumerate(symbols) if place not in found]
                needs = f"it needs {counted(lacking, 'more symbol')} in place of " + some_of(gone)
                return self.refusal(needs, "Add as many symbols as you take away.")
        return self.refusal(reason, "Keep to the printed design and its number of symbols.")

    def refusal(self, reason: str, cure: str = "") -> DeckgenError:
        """Says why the new cards cannot go with the printed ones, and offers a whole deck."""
        if not self.is_last_build:
            what = "the new cards would not play with " + self.shown + ": " + reason
            return _refusal(what, cure, Offer("printed", "", "start a new deck"))
        what = either("the spec no longer gives ", page="this is no longer ") + self.shown
        cure = either(
            "Put the spec and its pictures back as they were. To revise the deck, "
            "set `printed` to a copy of that record, and `only` to `changed`.",
            page="Undo the changes that you have made since, or print a new deck.",
        )
        return _refusal(what + ": " + reason, cure)

    def pictures_kept(self, settings: DeckSettings) -> dict[str, list[str]]:
        """Each symbol's pictures, so that a richer dictionary changes no card.

        A revision that has a library, or that is the first to have pictures, looks them up afresh.
        """
        with undamaged(self.shown):
            pictures = {
                symbol["name"]: [
                    str(face["text"])
                    for face in symbol.get("faces", ())
                    if face["draw"] == "picture"
                ]
                for symbol in self.record["symbols"]
            }
        is_fresh = settings.words.pictures or not any(pictures.values())
        return {} if is_fresh and not settings.print.lost_cards else pictures


def _refusal(what: str, cure: str, offer: Offer = _WHOLE_DECK) -> DeckgenError:
    return DeckgenError(Problem(what, cure, key=offer.key).offering(offer))


def last_build(file: Path) -> OnPaper:
    if (record := read_record(file)) is None:
        what = f"a reprint is checked against the earlier build's `{file}`, which is missing"
        page = "a reprint must match your last download of this deck, and there has been none"
        cure = "Point -o at the folder of that build, or remove `only` to print the whole deck."
        raise _refusal(either(what, page), either(cure, "Download the whole deck first."))
    shown = either(f"the deck in `{file}`", page="the deck that you downloaded")
    return OnPaper(record, shown, is_last_build=True)


def printed_deck(game: Spec, index: int) -> OnPaper | None:
    """None if the spec names no record, or if this deck has joined the game since."""
    settings = game.settings.game[index]
    if not (written := settings.printed):
        if settings.print.only == "changed":
            what = worded("{only: changed} needs to know which deck is on paper")
            cure = either("Set `printed` to its NAME.json.", "Press “I have printed this” first.")
            raise DeckgenError(Problem(what, cure, key="print.only"))
        return None
    shown = either(f"`{written}`", page="the deck that you printed")
    file = game.scope.existing(written, "record")
    with undamaged(shown):
        files = deck_files(file, game.scope.beside(file))
        place = 0 if written != game.settings.printed and len(files) == 1 else index
        if files[1:] and not game.settings.decks:  # `week-2.yaml` is the second deck of a set
            place = int(number) - 1 if (number := game.name.rpartition("-")[2]).isdecimal() else 0
        return OnPaper(_read(files[place]), shown) if 0 <= place < len(files) else None


def deck_files(file: Path, scope: FileScope) -> list[Path]:
    """The record of each deck of a game. A set's are known by their checksums, whatever named."""
    record, found = _read(file), []
    for name in record.get("decks", ()):
        beside = (scope.resolve(name), *sorted(file.parent.glob("*.json")))
        own = next((f for f in beside if _checksum(f) == record["checksums"][name]), None)
        if not own:
            what = f"`{file.name}` is a set's record, and its deck's `{name}` is not beside it"
            cure = "Name the set's record in a copy of the whole output folder."
            raise DeckgenError(Problem(what, cure))
        scope.seen.add(own)
        found.append(own)
    if not found and not record["cards"]:
        raise DeckgenError(Problem(f"`{file.name}` records no deck", _ANOTHER))
    return found or [file]


def _read(file: Path) -> Record:
    if (record := read_record(file)) is None:
        raise DeckgenError(Problem(f"`{file.name}` is not a record that deckgen wrote", _ANOTHER))
    if record["format"] > FORMAT:
        raise DeckgenError(Problem(f"a later release wrote `{file.name}`", "Upgrade deckgen."))
    return record


def _checksum(file: Path) -> str | None:
    """Git on Windows changes a file's line ends."""
    if not file.is_file():
        return None
    return hashlib.sha256(file.read_bytes().replace(b"\r\n", b"\n")).hexdigest()


@contextmanager
def undamaged(shown: str) -> Iterator[None]:
    try:
        yield
    except DAMAGE:
        problem = Problem("the record of " + shown + " is damaged", _ANOTHER, key="printed")
        raise DeckgenError(problem) from None

"""Reads the record that `printed` names, and makes a deck's plan a revision of that deck."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from deckgen.artwork import SymbolSource
from deckgen.cards.revision import Revision
from deckgen.design import Design
from deckgen.errors import DeckgenError, Problem
from deckgen.files import FileScope
from deckgen.messages import Message, Offer, either, listed, note, warning, worded
from deckgen.pipeline.plans import DeckPlan
from deckgen.pipeline.record import FORMAT, Record, read_record
from deckgen.pipeline.reporter import Reporter
from deckgen.pipeline.revising import matching
from deckgen.pipeline.revising.comparison import Change, compare
from deckgen.pipeline.revising.earlier_releases import unrecorded
from deckgen.spec.fields import parse_colour
from deckgen.spec.reader import Spec
from deckgen.spec.settings import DeckSettings

DAMAGE = (LookupError, TypeError, ValueError, AttributeError)  # what a damaged record raises
_ANOTHER = either("Name the NAME.json that was built with the printed deck.", "Remove it.")


@dataclass(frozen=True)
class OnPaper:
    """One deck's record, and how messages name the deck."""

    record: Record
    shown: str

    def arranged(
        self, design: Design, sources: Sequence[SymbolSource]
    ) -> tuple[Design, Sequence[SymbolSource]]:
        """Raises if no order of the symbols gives the printed deck's design."""
        with _whole(self.shown):
            if not (reason := matching.other_size(self.record, design, sources)):
                design, sources = matching.arranged(self.record, design, sources)
                reason = matching.other_cards(self.record, design)
        if reason:
            what = "the design would have to change, so no card of " + self.shown + " could stay: "
            cure = (
                "Keep its design and its number of symbols" + either(", or remove `printed`") + "."
            )
            problem = Problem(what + reason, cure, key="printed")
            raise DeckgenError(problem.offering(Offer("printed", "", "a whole new deck")))
        return design, sources

    def pictures_kept(self, settings: DeckSettings) -> dict[str, list[str]]:
        """Each symbol's pictures, so that a richer dictionary changes no card.

        A revision that has a library, or that is the first to have pictures, looks them up afresh.
        """
        with _whole(self.shown):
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
    with _whole(shown):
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
        if not (
            own := next((f for f in beside if _checksum(f) == record["checksums"][name]), None)
        ):
            what = (
                f"`{file.name}` is a set's record, and the `{name}` built with it is not beside it"
            )
            raise DeckgenError(Problem(what, "Keep the records of a set and its decks together."))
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
def _whole(shown: str) -> Iterator[None]:
    try:
        yield
    except DAMAGE:
        problem = Problem("the record of " + shown + " is damaged", _ANOTHER, key="printed")
        raise DeckgenError(problem) from None


def revised(plan: DeckPlan, on_paper: OnPaper | None, reporter: Reporter) -> DeckPlan:
    """The plan with its revision. Says what has changed, and on which cards."""
    count = len(plan.choice.design.cards)
    if not on_paper:
        reporter.say(note("This deck is not in the printed game, so all its cards are new."))
        return replace(plan, revision=Revision(plan.choice.sources, frozenset(range(count))))
    with _whole(on_paper.shown):
        plan = _with_its_backs(plan, on_paper.record)
        revision, changes = compare(on_paper.record, plan)
    reporter.say(*(_told(change, count) for change in changes), *unrecorded(on_paper.record, plan))
    differing = revision.changed & (plan.lost_cards or revision.changed)
    if not differing:
        reporter.say(note("No card differs from " + on_paper.shown + ".", "printed"))
    elif plan.lost_cards:
        reporter.say(
            warning("not as in " + on_paper.shown + f": {cards_text(differing)}", "printed")
        )
    else:
        text = f"To print again, {len(differing)} of {count}: {cards_text(differing)}."
        if not plan.section.only and len(differing) < count:
            text += either(" `--set print.only=changed` prints just those.")
        reporter.say(note(text, "printed"))
    return replace(plan, revision=revision)


def _with_its_backs(plan: DeckPlan, record: Record) -> DeckPlan:
    """Renaming the spec, or building a set's deck alone, must not change the backs."""
    title = plan.spec.settings.title or str(record["title"])
    plan = replace(plan, context=replace(plan.context, title=title))
    if plan.number or not (number := record.get("style", {}).get("deck_number")):
        return plan
    colours = record.get("back_colours") or record["style"].get("back_ground", ())
    as_in_the_set = {"backs": "pattern", "back_colour": tuple(map(parse_colour, colours))}
    given = plan.spec.settings.print.model_fields_set
    update = {key: value for key, value in as_in_the_set.items() if key not in given}
    return replace(plan, section=plan.section.model_copy(update=update), former_number=number)


def _told(change: Change, count: int) -> Message:
    if change.about == "deck" and len(change.cards) == count:
        return warning("every card differs from the printed deck: " + change.text, "printed")
    where = cards_text(change.cards) if change.cards else "no card changes"
    return note(change.text + ("" if change.about == "layout" else f": {where}"), "printed")


def cards_text(indices: frozenset[int]) -> str:
    numbers = [str(index + 1) for index in sorted(indices)]
    return f"card{'s' * (len(numbers) > 1)} {listed(numbers, most=60)}"

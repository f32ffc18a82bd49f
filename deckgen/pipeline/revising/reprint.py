"""Makes a lost card as the output folder's record has it, or says how it would differ."""

from dataclasses import replace
from pathlib import Path

from deckgen.errors import DeckgenError, Problem
from deckgen.messages import Offer, either
from deckgen.pipeline.plans import DeckPlan
from deckgen.pipeline.record import read_record, record_name
from deckgen.pipeline.reporter import Reporter
from deckgen.pipeline.revising.comparison import compare
from deckgen.pipeline.revising.earlier_releases import unrecorded
from deckgen.pipeline.revising.matching import other_cards, other_size
from deckgen.pipeline.revising.printed import DAMAGE, OnPaper, cards_text


def last_build(folder: Path, name: str) -> OnPaper:
    file = folder / record_name(name)
    if (record := read_record(file)) is None:
        what = f"a reprint is checked against the earlier build's `{file}`, which is missing"
        page = "a reprint must match your last download of this deck, and there has been none"
        cure = "Point -o at the folder of that build, or remove `only` to print the whole deck."
        raise _refusal(either(what, page), either(cure, "Download the whole deck first."))
    return OnPaper(record, either(f"the deck in `{file}`", page="the deck that you downloaded"))


def as_printed(plan: DeckPlan, on_paper: OnPaper, reporter: Reporter) -> DeckPlan:
    """Refuses if the deck has changed, or one of the lost cards' own layout has."""
    record = on_paper.record
    design, lost = plan.choice.design, plan.lost_cards or set()
    try:
        reason = other_size(record, design, plan.choice.sources) or other_cards(record, design)
        if not reason:
            revision, changes = compare(record, plan)
            for text, cards, about in changes:
                if about == "deck" or cards & lost or (cards and about == "symbol"):
                    reason = reason or text + (f" ({cards_text(cards)})" * (about == "symbol"))
    except DAMAGE:
        reason = "it records no whole deck"
    if reason:
        what = either("the spec no longer gives ", page="this is no longer ") + on_paper.shown
        cure = (
            "Put the spec and its pictures back as they were. To revise the deck, "
            "set `printed` to a copy of that record, and `only` to `changed`."
        )
        page = "Undo the changes that you have made since, or print a new deck."
        raise _refusal(what + ": " + reason, either(cure, page))
    reporter.say(*unrecorded(record, plan))
    return replace(plan, revision=revision)


def _refusal(what: str, cure: str) -> DeckgenError:
    problem = Problem(what, cure, key="print.only")
    return DeckgenError(problem.offering(Offer("print.only", "", "the whole deck")))

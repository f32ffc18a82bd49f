"""Makes a deck's plan follow the printed deck, and tells the user which cards differ from it."""

from dataclasses import replace

from deckgen.cards.revision import Revision
from deckgen.messages import Message, either, listed, note, warning
from deckgen.pipeline.plans import DeckPlan
from deckgen.pipeline.record import Record
from deckgen.pipeline.reporter import Reporter
from deckgen.pipeline.revising.comparison import Change, compare
from deckgen.pipeline.revising.earlier_releases import unrecorded
from deckgen.pipeline.revising.printed import OnPaper, undamaged
from deckgen.spec.fields import parse_colour


def following(plan: DeckPlan, on_paper: OnPaper | None, reporter: Reporter) -> DeckPlan:
    """The plan with its revision. A reprint from the output folder is refused if it has changes."""
    count, lost = len(plan.choice.design.cards), plan.lost_cards
    if not on_paper:
        reporter.say(note("This deck is not in the printed game, so all its cards are new."))
        return replace(plan, revision=Revision(plan.choice.sources, frozenset(range(count))))
    with undamaged(on_paper.shown):
        if not on_paper.is_last_build:
            plan = _with_its_backs(plan, on_paper.record)
        revision, changes = compare(on_paper.record, plan)
    for text, cards, about in changes if on_paper.is_last_build else ():
        if about == "deck" or cards & (lost or set()) or (cards and about == "symbol"):
            raise on_paper.refusal(text + f" ({_cards_text(cards)})" * (about == "symbol"))
    reporter.say(*(_told(change, count) for change in changes if not lost or change.cards & lost))
    reporter.say(*unrecorded(on_paper.record, plan))
    reporter.say(*_outcome(plan, revision.changed, on_paper.shown))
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
    return replace(plan, section=plan.section.model_copy(update=update), back_number=number)


def _told(change: Change, count: int) -> Message:
    if change.about == "deck" and len(change.cards) == count:
        return warning("every card differs from the printed deck: " + change.text, "printed")
    where = _cards_text(change.cards) if change.cards else "no card changes"
    return note(change.text + ("" if change.about == "layout" else f": {where}"), "printed")


def _outcome(plan: DeckPlan, changed: frozenset[int], shown: str) -> list[Message]:
    count = len(plan.choice.design.cards)
    if plan.lost_cards:
        unlike = changed & plan.lost_cards
        text = f"{_cards_text(unlike)} will differ from " + shown + ", and may not play with it"
        cure = either(". If you have printed these changes, set `printed` to their record")
        return [warning(text + cure, "printed")] if unlike else []
    if not changed:
        return [note("No card differs from " + shown + ".", "printed")]
    if len(changed) == count:
        return [note(f"All {count} cards must be printed again.", "printed")]
    advice = " `--set print.only=changed` prints just those."
    if plan.section.only:
        advice = " Once they are printed, set `printed` to a copy of the new record."
    text = f"{len(changed)} of the {count} cards must be printed again: {_cards_text(changed)}."
    return [note(text + either(advice), "printed")]


def _cards_text(indices: frozenset[int]) -> str:
    numbers = [str(index + 1) for index in sorted(indices)]
    return f"card{'s' * (len(numbers) > 1)} {listed(numbers, most=60)}"

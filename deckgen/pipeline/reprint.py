"""Refuses a reprint whose cards would not belong to the deck that was printed before."""

from dataclasses import replace
from pathlib import Path

from deckgen.errors import DeckgenError, Problem
from deckgen.messages import Offer, either, option
from deckgen.packing import CardShape
from deckgen.pipeline.deck_choice import Choice
from deckgen.pipeline.earlier_releases import in_todays_terms
from deckgen.pipeline.plan import DeckPlan
from deckgen.pipeline.record import Record, read_record, record_name, style_record
from deckgen.spec.card import CardLayout


def earlier_record(folder: Path, plan: DeckPlan) -> Record:
    file = folder / record_name(plan.spec.name)
    record = read_record(folder, plan.spec.name)
    if record is None:
        what = f"a reprint is checked against the earlier build's `{file}`, which is missing"
        cure = "Point -o at the folder of that build, or remove `only` to print the whole deck."
        page = "a reprint must match your last download of this deck, and there has been none"
        raise _refusal(either(what, page), either(cure, "Download the whole deck first."))
    try:
        record = in_todays_terms(record, plan, plan.choice.sources)
        difference = _difference(record, plan.choice, plan.shape) or _style_difference(record, plan)
        if not difference:
            as_printed(plan, record)  # fails here, if the record was damaged
    except (LookupError, TypeError, ValueError, AttributeError):
        difference = "it records no whole deck"
    if difference:
        changed = f"the spec no longer gives the deck in `{file}`"
        cure = "Put the spec and its pictures back as they were, or remove `only` for a new deck."
        changed = either(changed, "this is no longer the deck that you downloaded")
        cure = either(cure, "Undo the changes that you have made since, or print a new deck.")
        raise _refusal(changed + ": " + difference, cure)
    return record


def _refusal(what: str, cure: str) -> DeckgenError:
    problem = Problem(what, cure, key="print.only")
    return DeckgenError(problem.offering(Offer("print.only", "", "the whole deck")))


def as_printed(plan: DeckPlan, record: Record) -> DeckPlan:
    """With each picture framed, edged and placed as it was, whatever this release would do."""
    sources = []
    for source, before in zip(plan.choice.sources, record["symbols"], strict=False):
        faces = (f.as_recorded(was) for f, was in zip(source.faces, before["faces"], strict=True))
        sources.append(replace(source, faces=tuple(faces)))
    cards = {n: record["cards"][n - 1]["layout"] for n in plan.section.only}
    return replace(
        plan,
        choice=replace(plan.choice, sources=tuple(sources)),
        back_place=record.get("back_place", {}),
        as_printed={n: CardLayout.model_validate({"pin": marks}) for n, marks in cards.items()},
    )


def _style_difference(record: Record, plan: DeckPlan) -> str | None:
    """What would make a new card stand out among the old ones, or differ from the lost one."""
    settings = plan.spec.settings
    if record["card"]["background"] != settings.card.background.hex:
        return f"its cards' background is {record['card']['background']}"
    if changed := plan.styling.difference(record["card"], plan.section.only):
        return changed
    if record["seed"] != settings.seed:
        return either(f"its seed is {record['seed']}", page="it has been shuffled")
    if [card.get("pile") for card in record["cards"] if "pile" in card] != list(plan.piles or ()):
        return "its cards were in other piles"
    if record.get("back_text") != plan.section.back_text:
        return "the text on its backs has changed"
    if plan.section.backs == "pattern" and record["title"] != plan.context.title:
        return f"the title on its backs is `{record['title']}`"
    copies = len(record["cards"][0]["printed"])
    if copies and copies != settings.print.copies:
        return "it was printed with " + option("copies", copies)
    style = style_record(plan)
    before, now = record.get("back_colours"), style.get("back_colours")
    if before and now and before[: len(now)] != now[: len(before)]:
        return f"the colour of its backs is {', '.join(before)}"
    if record.get("back_framing") != style.get("back_framing"):
        return "the picture on its backs was framed otherwise"
    if record.get("font") != style.get("font"):
        return "its font has changed"
    return None


def _difference(record: Record, choice: Choice, shape: CardShape) -> str | None:
    cards = record["cards"]
    symbols = [symbol for symbol in record["symbols"] if not symbol.get("spare")]
    if (len(cards), len(symbols)) != (len(choice.design.cards), len(choice.sources)):
        return (
            f"that has {len(cards)} cards and {len(symbols)} symbols, "
            f"and this has {len(choice.design.cards)} and {len(choice.sources)}"
        )
    for before, now in zip(symbols, choice.sources, strict=True):
        if before["fingerprint"] != now.fingerprint():
            if before["name"] == now.name:
                return f"the art of `{now.name}` has changed"
            return f"`{now.name}` stands where `{before['name']}` stood"
        if sum(face.get("on_cards", True) for face in before["faces"]) != len(set(now.on_cards)):
            return f"its cards show other sides of `{now.name}`"
        if now.faces[0].lettering and before["name"] != now.name:
            return f"the caption `{before['name']}` is now `{now.name}`"
        for face, recorded in zip(now.faces, before["faces"], strict=False):
            caption = recorded.get("caption")
            is_camera_name = face.image and face.image.camera_name == caption
            if face.record.get("caption") != caption and not is_camera_name:
                return f"the caption of `{before['name']}` has changed"
    for number, (before, card) in enumerate(zip(cards, choice.design.cards, strict=True), start=1):
        if set(before["symbols"]) != set(card):
            return f"card {number} has other symbols"
    was = record["card"]
    size = round(shape.width, 2), round(shape.height, 2)
    if (was["shape"], was["width_mm"], was["height_mm"]) != (shape.kind, *size):
        return f"its cards are {was['shape']}s of {was['width_mm']:g} × {was['height_mm']:g} mm"
    return None

"""Writes and reads NAME.json, the record of what was built."""

import codecs
import functools
import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import Any

from deckgen.artwork.faces import Face
from deckgen.artwork.reading.sources import SymbolSource
from deckgen.artwork.sides import Sides
from deckgen.artwork.symbol import Symbol
from deckgen.cards.card_art import find_art
from deckgen.cards.colour_scheme import back_colours
from deckgen.cards.deck import Deck, Mark
from deckgen.errors import under_key
from deckgen.outputs.back_picture import find_back
from deckgen.outputs.file import File
from deckgen.outputs.printout import Printout
from deckgen.pipeline.plans import DeckPlan, GamePlan

FORMAT = 1
_NOT_ASKED = ("draw", "text", "side")  # which say what a face is, not how it looks
Record = dict[str, Any]


def record_name(name: str) -> str:
    return f"{name}.json"


def with_records(
    game: GamePlan, rendered: Printout, files: Sequence[File]
) -> tuple[list[File], Record]:
    """The files, with a record for each deck that has a name of its own, and the game's record."""
    if game.is_reprint:  # the earlier record, if there is one, still says what the deck is
        return list(files), _record(rendered, {})
    if any(deck.name != game.name for deck in game.decks):  # its record needs their bytes again
        files = [replace(file, content=functools.cache(file.content)) for file in files]
    own, record = [], Record()
    for deck, part in zip(game.decks, rendered.decks, strict=True):
        named = [file for file in files if file.is_named_after(deck.name)]
        cards = _deck_record(deck, part.deck, named)
        if back := part.picture:
            cards["back_place"] = {"covers": back.covers, "focus": back.focus, "heads": back.heads}
        if deck.name == game.name:
            record = cards
        else:
            content = functools.partial(_bytes_with_checksums, _record(part, cards), deck, named)
            own.append(File(record_name(deck.name), content, "its record", group="record"))
    if game.stand_in:
        record = _deck_record(game.stand_in, rendered.deck, ())
    if own:
        record["decks"] = [file.name for file in own]
        if rendered.handouts.records:  # which count the first deck's symbols
            first = rendered.deck
            record["symbols"] = [_symbol_record(symbol, first) for symbol in first.symbols]
    return [*files, *own], _record(rendered, record)


def _record(rendered: Printout, more: Record) -> Record:
    context = rendered.context
    record: Record = {
        "format": FORMAT,
        "generator": "deckgen",
        "title": context.title,
        "language": context.language.code,
        "seed": context.seed,
        "design": None,
        "symbols": [],
        "cards": [],
        "worksheets": rendered.handouts.records,
        **more,
    }
    for spare in rendered.spares:
        record["symbols"].append(_symbol_record(spare, rendered.deck) | {"spare": True})
    return record


def _bytes_with_checksums(record: Record, plan: DeckPlan, files: Sequence[File]) -> bytes:
    checksums = {file.name: hashlib.sha256(file.content()).hexdigest() for file in files}
    return record_bytes(plan.name, record, checksums)


def _deck_record(plan: DeckPlan, deck: Deck, files: Sequence[File]) -> Record:
    printed = {index: places for file in files for index, places in file.places.items()}
    design, revision = deck.design, plan.revision
    has_faces = any(symbol.faces[1:] for symbol in deck.symbols)
    places = {Path(source.place.file or "").name: source.place for source in plan.choice.sources}
    encodings = {name: codecs.lookup(p.code_page).name for name, p in places.items() if p.code_page}
    as_before = [name for name, place in places.items() if place.is_read_as_before]
    return {
        "title": plan.context.title,
        "design": {
            "name": design.name,
            "flip": design.flip,
            "shared": design.shared,
            "per_card": design.per_card,
        },
        "card": card_record(plan),
        **_given(encodings=encodings, read_as_before=as_before),
        "sides": list(map(deck.sides.name, deck.sides.shown)),
        "symbols": [
            _known_symbol(symbol, source, deck)
            for symbol, source in zip(deck.symbols, plan.choice.sources, strict=True)
        ],
        "cards": [
            {
                "symbols": list(card.symbols),
                "layout": [_mark_record(mark, deck.sides, card.pile) for mark in card.marks],
                "printed": list(printed.get(card.index, ())),
            }
            | ({"faces": [mark.look.face for mark in card.marks]} if has_faces else {})
            | ({} if card.pile is None else {"pile": card.pile})
            for card in deck.cards
        ],
        "credits": list(deck.credits),
        **({"changed": sorted(index + 1 for index in revision.changed)} if revision else {}),
        **_given(left_out=[spare.name for spare in plan.choice.spares]),
        **style_record(plan),
    }


def card_record(plan: DeckPlan) -> Record:
    card, layout = plan.spec.settings.card, plan.spec.settings.layout
    record: Record = {
        "shape": plan.shape.kind,
        "width_mm": round(plan.shape.width, 2),
        "height_mm": round(plan.shape.height, 2),
        "background": card.background.hex,
    }
    if border := card.border:
        record["border"] = {"colour": border.colour.hex, "width_mm": round(border.width, 2)}
    if card.art:
        with under_key("card.art"):
            record["art"] = find_art(card.art, plan.scope).digest
    own = layout.model_dump(mode="json", include={"cards"}, exclude_defaults=True).get("cards")
    return record | _given(own_layouts=own)


def _given(**entries: object) -> Record:
    """A record leaves out what is empty, or as usual."""
    return {key: value for key, value in entries.items() if value}


def style_record(plan: DeckPlan) -> Record:
    """What else a new card must share with the printed ones."""
    section, settings = plan.section, plan.spec.settings
    count = section.copies if plan.colour_by_copy else plan.back_count
    colours = [colour.hex for colour in back_colours(section.back_colour)[:count]]
    picture = section.back_picture and find_back(section.back_picture, plan.scope).digest
    has_swatch = any(face.meant_colour for source in plan.choice.sources for face in source.faces)
    style = _given(
        backs=picture or section.backs,
        back_ground=picture and colours,
        back_title=picture and section.has_back_title,
        ink=section.ink,
        copies=section.copies,
        deck_number=plan.back_number,
        numbers=settings.card.numbers,
        colouring=settings.words.colouring,
        colours=[c.hex for c in settings.words.colours or ()] or (has_swatch and "plain"),
        back_framing=section.back_picture and section.back_picture.framing,
    )
    return _given(
        back_text=section.back_text,
        back_colours=section.backs == "pattern" and colours,
        colour_by=plan.colour_by_copy and "copy",
        font=settings.font and PureWindowsPath(settings.font).name,  # either kind of slash
        style=style,
    )


def asked_of(face: Face) -> Record:
    """What the spec asks of a face besides its word or picture. What is as usual is left out."""
    file = face.file
    asked = {key: value for key, value in face.record.items() if key not in _NOT_ASKED} | {
        "colour": face.colour and face.colour.hex,
        "focus": file and file.focus and list(file.focus),
        "zoom": file and file.zoom,
    }
    return {key: value for key, value in asked.items() if value is not None}


def _known_symbol(symbol: Symbol, source: SymbolSource, deck: Deck) -> Record:
    """With all that a later build needs to tell whether each face has changed."""
    record = _symbol_record(symbol, deck)
    for written, face in zip(record["faces"], source.faces, strict=True):
        written |= {"fingerprint": face_fingerprint(source, face), "asked": asked_of(face)}
    return record | {"fingerprint": source.fingerprint()}


def face_fingerprint(source: SymbolSource, face: Face) -> str:
    return replace(source, faces=(face,)).fingerprint()


def _symbol_record(symbol: Symbol, deck: Deck) -> Record:
    faces = [{"side": deck.sides.name(look.sides[0])} | look.record for look in symbol.all_faces]
    for face in faces[len(symbol.faces) :]:
        face["on_cards"] = False
    return {"name": symbol.name, "faces": faces}


def _mark_record(mark: Mark, sides: Sides, pile: int | None) -> Record:
    own = mark.look.sides
    side = next((side for side in sides.shown[pile or 0 :] if side in own), own[0])
    at = mark.placement
    figures = {"x_mm": at.x, "y_mm": at.y, "size_mm": at.diameter, "angle": at.angle}
    shown = {"face": mark.look.name, "side": sides.name(side)}
    return shown | {key: round(float(v), 2) for key, v in figures.items()}


def record_bytes(name: str, record: Record, checksums: Mapping[str, str]) -> bytes:
    """One line for each symbol, card, worksheet and file, so that the record can be read."""
    whole = record | {"files": [*checksums, record_name(name)], "checksums": dict(checksums)}
    entries = []
    for key, value in whole.items():
        text = _json(value)
        if value and isinstance(value, list):
            text = "[\n    " + ",\n    ".join(map(_json, value)) + "\n  ]"
        elif value and key == "checksums":
            text = json.dumps(value, ensure_ascii=False, indent=4)[:-1] + "  }"
        entries.append(f"  {_json(key)}: {text}")
    return ("{\n" + ",\n".join(entries) + "\n}\n").encode("utf-8", "backslashreplace")


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def read_record(file: Path) -> Record | None:
    """None if there is no such file, or it is somebody else's."""
    try:
        record = json.loads(file.read_bytes())
    except (OSError, ValueError, RecursionError):
        return None
    if not isinstance(record, dict) or record.get("generator") != "deckgen":
        return None
    return record if isinstance(record.get("checksums"), dict) else None

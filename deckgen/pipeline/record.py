"""NAME.json: what was built."""

from __future__ import annotations

import functools
import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import Any

from deckgen.artwork import Symbol, SymbolSource
from deckgen.cards.colour_scheme import back_colours
from deckgen.cards.deck import Deck, Mark
from deckgen.outputs.file import File, Places
from deckgen.outputs.output import Rendered
from deckgen.pipeline.plan import Plan

FORMAT = 1
Record = dict[str, Any]


def record_name(name: str) -> str:
    return f"{name}.json"


def build_record(plan: Plan, rendered: Rendered, files: Sequence[File]) -> Record:
    record: Record = {
        "format": FORMAT,
        "generator": "deckgen",
        "title": plan.context.title,
        "language": plan.context.language.code,
        "seed": plan.context.seed,
        "design": None,
        "symbols": [],
        "cards": [],
        "worksheets": rendered.handouts.records,
    }
    if rendered.deck:
        places = {index: each for file in files for index, each in file.places.items()}
        record |= _deck_record(rendered.deck.deck, rendered.deck.sources, plan, places)
    if plan.members:
        record["decks"] = [record_name(member.name) for member in plan.members]
        if rendered.handouts.records:  # which count the first deck's symbols
            record["symbols"] = list(map(_symbol_record, rendered.printed.deck.symbols))
    record["symbols"] += [_symbol_record(spare) | {"spare": True} for spare in rendered.spares]
    return record


def with_member_records(plan: Plan, rendered: Rendered, files: Sequence[File]) -> list[File]:
    """Each deck of a set has a record of its own, which is one more of the set's files."""
    if not plan.members or plan.is_reprint:
        return list(files)
    once = [replace(file, content=functools.cache(file.content)) for file in files]
    return once + [
        File(
            record_name(deck.name),
            functools.partial(_member_record, deck, part, once),
            "its record",
            group="record",
        )
        for deck, part in zip(plan.members, rendered.members, strict=True)
    ]


def _member_record(plan: Plan, rendered: Rendered, files: Sequence[File]) -> bytes:
    own = [file for file in files if file.name.startswith((f"{plan.name}-", f"{plan.name}."))]
    checksums = {file.name: hashlib.sha256(file.content()).hexdigest() for file in own}
    return record_bytes(plan.name, build_record(plan, rendered, own), checksums)


def _deck_record(
    deck: Deck, sources: Sequence[SymbolSource], plan: Plan, printed: Places
) -> Record:
    design, shape = deck.design, deck.shape
    return {
        "design": {
            "name": design.name,
            "flip": design.flip,
            "shared": design.shared,
            "per_card": design.per_card,
        },
        "card": {
            "shape": shape.kind,
            "width_mm": round(shape.width, 2),
            "height_mm": round(shape.height, 2),
            "background": plan.spec.settings.card.background.hex,
            **plan.styling.record(),
        },
        "symbols": [
            _symbol_record(symbol) | {"fingerprint": source.fingerprint()}
            for symbol, source in zip(deck.symbols, sources, strict=True)
        ],
        "cards": [
            {
                "symbols": list(card.symbols),
                "layout": [_mark_record(mark) for mark in card.marks],
                "printed": list(printed.get(card.index, ())),
            }
            | ({} if card.pile is None else {"pile": card.pile})
            for card in deck.cards
        ],
        "credits": list(deck.credits),
    } | style_record(plan)


def style_record(plan: Plan) -> Record:
    """What else a reprint must share with the deck, of those things that the deck has."""
    section, font = plan.section, plan.spec.settings.font
    used = back_colours(section.back_colour)[: section.copies * len(set(plan.piles or [0]))]
    style = {
        "back_text": section.back_text,
        "back_colours": [colour.hex for colour in used] if section.backs == "pattern" else None,
        "font": font and PureWindowsPath(font).name,  # either kind of slash
    }
    return {key: value for key, value in style.items() if value is not None}


def _symbol_record(symbol: Symbol) -> Record:
    return {"name": symbol.name, "faces": [look.record for look in symbol.faces]}


def _mark_record(mark: Mark) -> Record:
    at = mark.placement
    figures = {"x_mm": at.x, "y_mm": at.y, "size_mm": at.diameter, "angle": at.angle}
    return {"face": mark.look.name} | {key: round(float(v), 2) for key, v in figures.items()}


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


def read_record(folder: Path, name: str) -> Record | None:
    """The earlier build's record; None if there is none, or the file is somebody else's."""
    try:
        record = json.loads((folder / record_name(name)).read_bytes())
    except (OSError, ValueError, RecursionError):
        return None
    if not isinstance(record, dict) or record.get("generator") != "deckgen":
        return None
    return record if isinstance(record.get("checksums"), dict) else None

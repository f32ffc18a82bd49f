"""Turns the spec's schema into the page's form, and finds the field that a message names."""

import functools
import re
from collections.abc import Iterator
from typing import Any

from deckgen.design.catalogue import CATALOGUE, GAMES
from deckgen.design.wording import rule
from deckgen.errors import DeckgenError
from deckgen.spec.overrides import override_value
from deckgen.spec.schema import json_schema
from deckgen.web.forms.labels import CHOICES, HINTS, LABELS

Schema = dict[str, Any]

_PLACE = re.compile(r"(decks\.\d+\.)?(worksheets(?:\.\d+)?|\w*)")


@functools.cache
def form_schema() -> Schema:
    """Each option gains a `title` and any `choices`, and its `description` is for the page."""
    schema = json_schema()
    for key, sheet_type, option in _options(schema):
        name, choices = key.rpartition(".")[2], _choices(key, option)
        hint = HINTS.get(key, str(option.get("description", "")))
        hint = HINTS.get(f"{sheet_type}.{name}", hint)
        for value, words in choices.items():
            hint = hint.replace(f"`{value}`", words)
        option |= {"title": _label(key), "description": hint}
        option |= {"choices": list(choices.items())} if choices else {}
    return schema


def field_for(name: str, value: str, about: str | None) -> tuple[str, str] | None:
    """The words and the key of the field for an option that a message `about` some key names."""
    place = _PLACE.match(about or "")
    assert place
    deck, section = place[1] or "", place[2]
    nearby = [f"{section.partition('.')[0]}.{name}", name]
    anywhere = [key for key in _keys() if key.endswith(f".{name}")]
    if not (key := next((key for key in (*nearby, *anywhere) if key in _keys()), None)):
        return None
    named, typed = CHOICES.get(key, {}) | {"true": "Yes", "false": "No"}, _as_typed(value)
    words = _label(key) + (f": {named.get(typed, typed)}" if value else "")
    return words, deck + re.sub("^worksheets", section or "worksheets", key)


def _as_typed(written: str) -> str:
    """A field takes a value with no quotes round it, and a list with no brackets."""
    try:
        value = override_value("", written)
    except DeckgenError:
        return written
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return value if isinstance(value, str) else written


def _label(key: str) -> str:
    return LABELS.get(key) or _in_words(key.rpartition(".")[2])


def _in_words(name: str) -> str:
    return re.sub("[_-]", " ", name).capitalize()


def _choices(key: str, option: Schema) -> dict[str, str]:
    own = CHOICES.get(key, {})
    if key == "design.name":
        decks = {e.name: f"{e.size}; {rule(e.flip, e.shared)} ({e.name})" for e in CATALOGUE}
        return {name: _in_words(name) for name in ("auto", *GAMES)} | own | decks
    forms = [option, option.get("items", {}), *option.get("anyOf", ())]
    values = [str(value) for form in forms for value in form.get("enum", ())]
    whole = list(own) if len(own) >= len(values) else values
    return {value: own.get(value) or _in_words(value) for value in whole}


@functools.cache
def _keys() -> tuple[str, ...]:
    """Of the options that have a field, which no section has."""
    keys = dict.fromkeys(key for key, _, _ in _options(form_schema()))
    sections = {"symbols", "decks", *(key.partition(".")[0] for key in keys if "." in key)}
    return tuple(key for key in keys if key not in sections)


def _options(schema: Schema) -> Iterator[tuple[str, str, Schema]]:
    """Each one's key, the type of any worksheet that it belongs to, and its part of `schema`."""
    for name, part in schema["properties"].items():
        yield name, "", part
        section = schema["$defs"].get(f"{name.title()}Section", {})
        for inner, option in section.get("properties", {}).items():
            yield f"{name}.{inner}", "", option
    for part in schema["$defs"].values():
        if sheet_type := part.get("properties", {}).get("type", {}).get("const"):
            for name, option in part["properties"].items():
                yield f"worksheets.{name}", sheet_type, option

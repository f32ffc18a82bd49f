"""Rewords pydantic's errors as problems in plain words, each with its dotted key."""

from __future__ import annotations

import re
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from deckgen.errors import Problem, did_you_mean
from deckgen.spec.fields import Invalid, Section, UnknownKey
from deckgen.spec.settings import Settings
from deckgen.spec.symbols import SymbolEntry

_EXPECTED = {
    "int": ("a whole number", "Write digits only, such as `8`."),
    "float": ("a number", "Write digits, with a point for decimals, such as `1.5`."),
    "finite": ("a number", "Write digits, with a point for decimals, such as `1.5`."),
    "bool": ("yes or no", "Write `true` or `false`."),
    "string": ("text", "Put it in quotes if it holds a colon or starts with a bracket."),
    "tuple": ("a list", "Write it as `[first, second]`."),
    "list": ("a list", "Write it as `[first, second]`."),
    "model": ("keys and values", "Write them as `{key: value}`, or indented on the lines below."),
    "dict": ("keys and values", "Write them as `{key: value}`, or indented on the lines below."),
}
_ON_PAGE = {
    **{_EXPECTED[kind][1]: "" for kind in ("bool", "string", "dict")},
    "keys and values": "several options",
    " in quotes": "",
    ": `7: {seed: 2}`": "",
}
_BOUNDS = {
    "ge": "at least {}",
    "gt": "more than {}",
    "le": "at most {}",
    "lt": "less than {}",
}


def explain(error: ValidationError, given: dict[str, Any]) -> list[Problem]:
    problems: dict[str, Problem] = {}
    for details in error.errors(include_url=False):
        path = _path_as_written(details, given)
        cause = details.get("ctx", {}).get("error")
        if isinstance(cause, Invalid):
            path += [cause.key] if cause.key else []
            what, cure = cause.what, cause.cure
        else:
            what, cure = _in_plain_words(details, path)
        key = ".".join(path)
        # A fault at the top level comes again in each deck that inherits it.
        if path[:1] == ["decks"] and any(
            (p.what, p.cure) == (what, cure) for p in problems.values()
        ):
            continue
        on_page = _ON_PAGE | _without_fields(path)
        if isinstance(details["input"], UnknownKey):
            on_page = {what: f"there is no option `{path[-1]}`", cure: ""}
        problems.setdefault(key, Problem(what, cure, key=key, on_page=on_page))
    return list(problems.values())


def _without_fields(path: list[str]) -> dict[str, str]:
    """The page has no field for a section, nor for a symbol's options: they are just words."""
    is_section = len(path) == 1 and path[0] in Settings.model_fields
    sections = path if is_section and _keys_of(Settings.model_fields[path[0]].annotation) else []
    fieldless = SymbolEntry.model_fields if "symbols" in path else sections
    return {f"`{name}`": name for name in fieldless} | {"`people: each`": "a group photo"}


def _path_as_written(details: ErrorDetails, given: Any) -> list[str]:
    """Leaves out the steps that pydantic adds for unions and for short forms."""
    path = []
    for step in details["loc"]:
        in_list = isinstance(given, list) and isinstance(step, int) and step < len(given)
        if in_list or (isinstance(given, dict) and step in given):
            given = given[step]
            path.append(str(step))
        elif step == 0:
            path.append("0")
    return path


def _in_plain_words(details: ErrorDetails, path: list[str]) -> tuple[str, str]:
    kind, value, context = details["type"], details["input"], details.get("ctx", {})
    name = next((step for step in reversed(path) if not step.isdigit()), "the spec")
    if isinstance(value, UnknownKey):
        return _unknown_key(path, value.known)
    if kind == "missing":
        return f"`{details['loc'][-1]}` is missing", "Add it."
    if kind == "literal_error":
        choices = re.findall(r"[\w.-]+", context["expected"].replace(" or ", ", "))
        hint = did_you_mean(value, choices) if isinstance(value, str) else ""
        return f"`{name}` cannot be {_shown(value)}", f"{hint}Use one of: {', '.join(choices)}."
    if bound := next((b for b in _BOUNDS if b in context), None):
        return f"`{name}` cannot be {value}", f"Make it {_BOUNDS[bound].format(context[bound])}."
    unit = "characters" if kind.startswith("string") else "entries"
    if "max_length" in context:
        return f"`{name}` is too long", f"Keep it to {context['max_length']:,} {unit}."
    if "min_length" in context:
        return f"`{name}` is too short", f"Give it {context['min_length']} or more {unit}."
    if expected := _EXPECTED.get(kind.partition("_")[0]):
        return f"`{name}` takes {expected[0]}, not {_shown(value)}", expected[1]
    return f"`{name}` cannot be {_shown(value)}", f"{details['msg']}."


def _unknown_key(path: list[str], known: tuple[str, ...]) -> tuple[str, str]:
    key = path[-1]
    homes = [
        name
        for name, field in Settings.model_fields.items()
        if key in _keys_of(field.annotation) and name not in path
    ]
    if "." in key:
        section, _, inner = key.partition(".")
        hint = f"Write it as `{section}: {{{inner}: ...}}`. "
    elif homes:
        hint = f"It belongs under `{homes[0]}`. "
    elif len(path) > 1 and key in Settings.model_fields:
        hint = "It belongs at the top level, with no indentation. "
    else:
        hint = did_you_mean(key, known)
    return f"unknown key `{key}`", f"{hint}The keys here are {', '.join(known)}."


def _keys_of(annotation: Any) -> list[str]:
    if isinstance(annotation, type) and issubclass(annotation, Section):
        return list(annotation.model_fields)
    inner = getattr(annotation, "__args__", ())
    return _keys_of(inner[0]) if inner and Ellipsis not in inner else []


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "keys and values"
    text = str(value)
    return f"`{text}`" if len(text) <= 60 else f"`{text[:57]}...`"

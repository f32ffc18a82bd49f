"""Turns pydantic's errors into problems in plain words, each with its dotted key."""

import re
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from deckgen.errors import Problem, did_you_mean
from deckgen.messages import either, entry_key, option, worded
from deckgen.spec.fields import A_MAPPING, Invalid, Section, UnknownKey, shown, typed_list
from deckgen.spec.settings import Settings

_LIST = "a list", worded("Write it as {}.", typed_list("first, second"))
_MAPPING = A_MAPPING, either("Write them as `{key: value}`, or indented on the lines below.")
_EXPECTED = {
    "int": ("a whole number", "Write digits only, such as `8`."),
    "float": ("a number", "Write digits, with a point for decimals, such as `1.5`."),
    "finite": ("a number", "Write digits, with a point for decimals, such as `1.5`."),
    "bool": ("yes or no", either("Write `true` or `false`.")),
    "string": ("text", either("Put it in quotes if it holds a colon or starts with a bracket.")),
    "tuple": _LIST,
    "list": _LIST,
    "model": _MAPPING,
    "dict": _MAPPING,
}
_BOUNDS = {"ge": "at least", "gt": "more than", "le": "at most", "lt": "less than"}


def explain(error: ValidationError, given: dict[str, Any]) -> list[Problem]:
    problems: dict[str, Problem] = {}
    faults = error.errors(include_url=False)
    places = {details["loc"] for details in faults}
    for details in faults:
        if details["loc"][:1] == ("decks",) and details["loc"][2:] in places:
            continue  # a fault at the top level comes again in each deck that inherits it
        path = _path_as_written(details, given)
        cause = details.get("ctx", {}).get("error")
        if isinstance(cause, Invalid):
            path += [cause.key] if cause.key else []
            what, cure = cause.what, cause.cure
        else:
            what, cure = _in_plain_words(details, path)
        key = ".".join(path)
        problems.setdefault(key, Problem(what, cure, key=key))
    return list(problems.values())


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
    name = entry_key(name) if "symbols" in path or "cards" in path[:-1] else option(name)
    if isinstance(value, UnknownKey):
        return _unknown_key(path, value.known)
    if kind == "missing":
        return entry_key(str(details["loc"][-1])) + " is missing", "Add it."
    if kind == "literal_error":
        choices = re.findall("'(.*?)'", context["expected"])
        hint = did_you_mean(value, choices) if isinstance(value, str) else ""
        return name + " cannot be " + shown(value), f"{hint}Use one of: {', '.join(choices)}."
    if bound := next((b for b in _BOUNDS if b in context), None):
        return name + f" cannot be {value}", f"Make it {_BOUNDS[bound]} {context[bound]}."
    unit = "characters" if kind.startswith("string") else "entries"
    if "max_length" in context:
        return name + " is too long", f"Keep it to {context['max_length']:,} {unit}."
    if "min_length" in context:
        return name + " is too short", f"Give it {context['min_length']} or more {unit}."
    if expected := _EXPECTED.get(kind.partition("_")[0]):
        return worded("{} takes {}, not {}", name, expected[0], shown(value)), expected[1]
    return name + " cannot be " + shown(value), f"{details['msg']}."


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
    what = either("unknown key", page="there is no option") + f" `{key}`"
    return what, either(f"{hint}The keys here are {', '.join(known)}.")


def _keys_of(annotation: Any) -> list[str]:
    if isinstance(annotation, type) and issubclass(annotation, Section):
        return list(annotation.model_fields)
    inner = getattr(annotation, "__args__", ())
    return _keys_of(inner[0]) if inner and Ellipsis not in inner else []

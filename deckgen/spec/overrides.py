"""Applies a `--set`, such as `card.size=70mm`, to the values read from a spec."""

from typing import Any

from deckgen.errors import DeckgenError, Problem
from deckgen.spec.yaml_parser import key_name, parse_yaml

ORIGIN = "--set"
# What a lone word stands for, where a section has a short form.
_SHORT_FORMS = {
    "backs": "image",
    "box_art": "image",
    "tin_art": "image",
    "design": "name",
    "match": "kind",
    "worksheets": "type",
    "border": "colour",
}


def override_key(written: str) -> str:
    return ".".join(map(key_name, written.split(".")))


def overridden(spec: dict[str, Any], key: str, value: object) -> dict[str, Any]:
    """A copy of `spec` with `key` set. An empty value puts the key back to its default."""
    if not key[:1].isalpha():
        cure = "Start with a key of the spec, as in `card.size=70mm`."
        raise DeckgenError(Problem(f"`{key}` is not a key", cure, ORIGIN))
    changed: dict[str, Any] = _set(spec, key.split("."), override_value(key, value), key)
    return changed


def override_value(key: str, value: object) -> Any:
    """What follows `--set KEY=`, as the nested text that a spec file would have given."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{", '"', "'")):
        parsed = parse_yaml(value, f"{ORIGIN} {key}")
        if parsed.problems:
            raise DeckgenError(*parsed.problems)
        value = parsed.value
    return _as_typed(value)


def _as_typed(value: object) -> Any:
    """Python values as the strings that a spec file would have given."""
    if isinstance(value, dict):
        return {key_name(str(key)): _as_typed(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_typed(item) for item in value]
    return None if value is None or value == "" else str(value)


def _set(holder: Any, steps: list[str], value: Any, key: str) -> Any:
    if not steps:
        return value
    step, rest = steps[0], steps[1:]
    is_card_number = key.split(".")[: -len(steps)][-2:] == ["layout", "cards"]
    if (step.isdecimal() and not is_card_number) or isinstance(holder, list):
        items = list(holder) if isinstance(holder, list) else [holder] if holder else []
        if not step.isdecimal() or int(step) > len(items):
            cure = f"Name an entry by its place, counted from 0: `{key.partition('.')[0]}.0`."
            raise DeckgenError(Problem(f"`{key}` names no entry of that list", cure, ORIGIN))
        index = int(step)
        changed = _set(items[index] if index < len(items) else None, rest, value, key)
        items[index : index + 1] = [] if changed is None else [changed]
        return items
    short_forms = [_SHORT_FORMS[name] for name in key.split(".") if name in _SHORT_FORMS]
    if isinstance(holder, str) and short_forms:
        holder = {short_forms[0]: holder}
    entries = dict(holder) if isinstance(holder, dict) else {}
    entries[step] = _set(entries.get(step), rest, value, key)
    return {name: entry for name, entry in entries.items() if entry is not None}

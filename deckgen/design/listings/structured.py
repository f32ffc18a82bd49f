"""Reads cards from JSON, YAML or a Python sequence, deckgen's NAME.json included."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from itertools import islice

import yaml

from deckgen.design.listings import cells as cell
from deckgen.design.listings.listing import MAX_CARDS, Listing, Options
from deckgen.design.listings.matrix import read_matrix
from deckgen.design.listings.rows import read_columns
from deckgen.inputs.table import MAX_SYMBOLS, Cells, Row, tidy

MAX_YAML_CHARACTERS = 300_000
_MAX_YAML_DEPTH = 8
_SHAPE = "List each card's symbols, such as [[cat, dog, sun], [cat, car, key]]."
_NOT_TEXT = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff]")


class _Items(list[object]):
    """A YAML list that remembers each item's line."""

    lines: tuple[int, ...] = ()


def parse(text: str, options: Options, json_only: bool) -> tuple[object, str]:
    """The data, with every scalar left as it was written, and the language that it was in."""
    mapping = partial(_without_repeats, options=options)
    try:
        return json.loads(text, parse_int=str, parse_float=str, object_pairs_hook=mapping), "JSON"
    except RecursionError:
        raise options.error("the lists are nested too deeply", _SHAPE) from None
    except json.JSONDecodeError as error:
        if json_only:
            what = f"this is not valid JSON: {error.msg[0].lower()}{error.msg[1:]}"
            cure = "Check its commas, quotes and brackets."
            raise options.error(what, cure, error.lineno) from None
    options.check_limit(len(text), MAX_YAML_CHARACTERS, "characters of YAML")
    try:
        _refuse_deep_or_aliased(text, options)
        return _plain(yaml.compose(text, Loader=yaml.BaseLoader), options), "YAML"
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        what = f"this is not valid YAML: {getattr(error, 'problem', None) or 'it holds odd text'}"
        cure = "Check its brackets and quotes, and indent with spaces."
        raise options.error(what, cure, mark.line + 1 if mark else None) from None


def from_data(data: object, how: str, options: Options) -> Listing:
    names: tuple[str, ...] = ()
    if isinstance(data, Mapping) and isinstance(data.get("deck"), list | Mapping):
        data = {"cards": data["deck"], **data} if len(data) > 1 else data["deck"]
    if isinstance(data, Mapping) and "cards" in data:
        options = _with_stated_rule(data, options)
        if isinstance(data.get("symbols"), list):
            names = tuple(_symbol(symbol, options, 0) for symbol in data["symbols"])
        data = data["cards"]
    elif isinstance(data, Mapping) and len(data) == 1:
        (data,) = data.values()
    items = _items(data.values() if isinstance(data, Mapping) else data, options, 0)
    lines = data.lines if isinstance(data, _Items) else [0] * len(items)
    rows = [Row(line, _card(item, options, line)) for item, line in zip(items, lines, strict=True)]
    headed = [Row(0, names), *rows] if names else rows
    if (options.read_as or not names) and (matrix := read_matrix(headed, how, options)):
        return matrix
    if options.by_columns:
        return read_columns(rows, how, options)
    options.check_limit(len(rows), MAX_CARDS, "cards")
    for row, label in zip(rows, data if isinstance(data, Mapping) else (), strict=False):
        row.mark = str(label)
    # Beside a list of symbols, cards may give places in it, counted from 0.
    used = {symbol for row in rows for symbol in row.cells}
    are_names = used <= set(names) and not all(isinstance(item, Mapping) for item in items)
    if are_names or not names or not all(map(str.isdecimal, used)):
        return Listing(rows, f"{how}: a list of cards", options)
    name_at = {str(place): name for place, name in enumerate(names)}
    for number, row in enumerate(rows, 1):
        for place in (place for place in row.cells if place not in name_at):
            card = cell.card_label(row.mark) or number
            what = f"card {card} has symbol {place}, which is not in `symbols`"
            cure = f"Symbols are counted from 0, so the last is {len(names) - 1}."
            raise options.error(what, cure, row.line)
        row.cells = tuple(name_at[place] for place in row.cells)
    return Listing(rows, f"{how}: a list of cards", options, tuple(dict.fromkeys(names)))


def _with_stated_rule(data: Mapping[object, object], options: Options) -> Options:
    """The file's own rule holds unless the user asks about another."""
    design = data.get("design")
    stated = design if isinstance(design, Mapping) else data
    flip, shared = (str(stated.get(key)) for key in ("flip", "shared"))
    if not (re.fullmatch("[2-9]", flip) and re.fullmatch("[1-9][0-9]?", shared)):
        return options
    if options.flip not in (None, int(flip)) or options.shared not in (None, int(shared)):
        return options
    return replace(options, flip=int(flip), shared=int(shared))


def _card(item: object, options: Options, line: int) -> Cells:
    if isinstance(item, Mapping):
        item = item.get("symbols", next(iter(item.values())) if len(item) == 1 else None)
    symbols = cell.split_list(item) if isinstance(item, str) else item
    card = tuple(_symbol(s, options, line) for s in _items(symbols, options, line))
    return tuple(sorted(card)) if isinstance(item, set | frozenset) else card


def _items(value: object, options: Options, line: int) -> list[object]:
    if not isinstance(value, Iterable) or isinstance(value, str | bytes):
        raise options.error("this is not a list of cards and their symbols", _SHAPE, line)
    items = list(islice(value, MAX_SYMBOLS + 1))
    options.check_limit(len(items), MAX_SYMBOLS, "or more items in a list")
    return items


def _symbol(value: object, options: Options, line: int) -> str:
    if isinstance(value, Mapping):
        value = value.get("name")
    is_scalar = isinstance(value, str) or not (value is None or isinstance(value, Iterable))
    name = tidy(str(value)) if is_scalar else ""
    if not name or _NOT_TEXT.search(name):
        raise options.error("a symbol is blank, or is not a word or a number", _SHAPE, line)
    return name


def _refuse_deep_or_aliased(text: str, options: Options) -> None:
    depth = 0
    for event in yaml.parse(text, Loader=yaml.BaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        line = event.start_mark.line + 1 if event.start_mark else None
        if depth > _MAX_YAML_DEPTH:
            raise options.error("the lists are nested too deeply", _SHAPE, line)
        if isinstance(event, yaml.AliasEvent):
            raise options.error("a listing cannot use YAML aliases", "Write the card out.", line)


def _plain(node: yaml.Node | None, options: Options) -> object:
    if isinstance(node, yaml.SequenceNode):
        items = _Items(_plain(item, options) for item in node.value)
        items.lines = tuple(item.start_mark.line + 1 for item in node.value)
        return items
    if isinstance(node, yaml.MappingNode):
        pairs = [(str(_plain(key, options)), _plain(value, options)) for key, value in node.value]
        return _without_repeats(pairs, options)
    return node.value if node else []


def _without_repeats(pairs: list[tuple[str, object]], options: Options) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise options.error(f"the key {key!r} is given twice", "Rename or remove one of them.")
        found[key] = value
    return found

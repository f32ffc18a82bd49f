"""Holds what the page works on: a named spec, as the nested text that its YAML reads as."""

from __future__ import annotations

import sys
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from deckgen.errors import DeckgenError, Problem
from deckgen.spec.printing import PrintSection
from deckgen.spec.reader import MAX_SPEC_BYTES, Spec, parse_file, spec_from_text
from deckgen.spec.settings import deck_values
from deckgen.spec.yaml_parser import MAX_DEPTH, parse_yaml
from deckgen.web.storage.names import project_name
from deckgen.worksheets import needs_deck

Values = dict[str, Any]
_CARD_SECTIONS = {"card", "layout", "pictures", "words", "lists"}
_CARD_KEYS = {"printed", "design", "symbols", "decks", *_CARD_SECTIONS}
_CARD_PRINT_KEYS = set(PrintSection.model_fields) - {"paper", "margin", "ink", "duplex", "dpi"}


@dataclass(frozen=True)
class Project:
    """`written` is the text that was opened: its comments last until a value changes.

    `deck` is the index of the deck that a request is about, in a boxed set. The page gives each
    deck one of the `ids`, and knows it by that while other decks come and go.
    """

    name: str
    values: Values
    written: str = ""
    deck: int = 0
    ids: tuple[str, ...] = ()

    @classmethod
    def sample(cls) -> Project:
        return cls("my-deck", {"title": "My deck", "symbols": [{"set": "animals"}]})

    @classmethod
    def from_json(cls, given: Any) -> Project:
        name, values = given.get("name"), given.get("spec")
        deck, is_spec = given.get("deck", 0), isinstance(values, dict) and _is_nested_text(values)
        if not (is_spec and isinstance(name, str) and isinstance(deck, int) and deck >= 0):
            raise DeckgenError(Problem("the page sent something that is no deck", "Reload it."))
        ids = tuple(map(str, as_list(given.get("ids"))))
        return cls(project_name(name), values, deck=deck, ids=ids)

    @classmethod
    def from_file(cls, path: Path) -> Project:
        """Refuses YAML that cannot be read whole; wrong values are kept, to be mended."""
        parsed = parse_file(path, path.name)
        if parsed.problems:
            raise DeckgenError(*parsed.problems)
        stem = Path(path.name.removesuffix(".txt")).stem
        return cls(project_name(stem), parsed.value or {}, parsed.text)

    @property
    def text(self) -> str:
        if self.written and parse_yaml(self.written, self.name).value == self.values:
            return self.written
        text = yaml.dump(
            self.values, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=sys.maxsize
        ).replace("\xa0", "\\_")
        if len(text.encode("utf-8")) > MAX_SPEC_BYTES:
            what = f"the deck's text is over the limit of {MAX_SPEC_BYTES // 1000} kB"
            raise DeckgenError(Problem(what, "Remove some symbols.", key="symbols"))
        return text

    def spec(self, files: Path) -> Spec:
        return spec_from_text(self.name, self.text, files)

    def open_deck(self) -> Project:
        """That deck as a spec of its own."""
        decks = as_list(self.values.get("decks"))
        if self.deck >= len(decks) or not isinstance(decks[self.deck], dict):
            return self
        return Project(f"{self.name}-{self.deck + 1}", deck_values(self.values, self.deck))

    def open_worksheets(self) -> Project:
        """The set's own worksheets take its title and seed, so its first deck stays in the set."""
        decks = as_list(self.values.get("decks"))
        if decks and not self.deck and "worksheets" in self.values:
            return replace(self, values=self.values | {"decks": decks[:1]})
        return self.open_deck()

    def cards_part(self) -> Project:
        return replace(self, values=_without(self.values, keys=["worksheets"]))

    def worksheets_part(self, files: Path) -> Project:
        """Without the deck, unless a worksheet shows it: half a deck must not hold up Sprouts."""
        alone = replace(self, values=_without(self.values, _CARD_KEYS, _CARD_PRINT_KEYS))
        in_a_deck = any("worksheets" in deck for deck in as_list(self.values.get("decks")))
        if not (in_a_deck or needs_deck(alone.spec(files).settings.worksheets)):
            return alone
        return self.without_reprint()

    def without_reprint(self) -> Project:
        """A reprint builds nothing but its cards."""
        return replace(self, values=_without(self.values, print_keys=["only", "only_copy"]))


def _without(values: Any, keys: Collection[str] = (), print_keys: Collection[str] = ()) -> Any:
    """Takes those keys out of a spec, and out of each of its decks."""
    if not isinstance(values, dict):
        return values
    kept = {key: value for key, value in values.items() if key not in keys}
    if "print" in kept:
        kept["print"] = _without(kept["print"], print_keys)
    if "decks" in kept:
        kept["decks"] = [_without(deck, keys, print_keys) for deck in as_list(kept["decks"])]
    return kept


def as_list(value: Any) -> list[Any]:
    """In a spec, a single entry needs no brackets."""
    return [] if value is None else value if isinstance(value, list) else [value]


def texts_in(value: Any, is_wanted: Callable[[str], bool]) -> Iterator[str]:
    """All the text in a spec's values, but only under the keys that are wanted."""
    if isinstance(value, dict):
        value = [item for key, item in value.items() if is_wanted(key)]
    if isinstance(value, list):
        for item in value:
            yield from texts_in(item, is_wanted)
    elif isinstance(value, str):
        yield value


def _is_nested_text(value: Any, depth: int = 0) -> bool:
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return depth <= MAX_DEPTH and all(_is_nested_text(item, depth + 1) for item in value)
    return isinstance(value, str)


class _Dumper(yaml.SafeDumper):
    """deckgen reads every value as text, so `12` and `no` need no quotes."""

    yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_text(self, text: str) -> yaml.ScalarNode:
        # The reader tidies tabs and no-break spaces unless they are written as escapes.
        style = None if text.isprintable() and text else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)

"""Holds what the page works on: a named spec, as the nested text that its YAML reads as."""

from __future__ import annotations

import io
import sys
from collections.abc import Callable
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
_CARD_KEYS = (
    "printed",
    "design",
    "symbols",
    "decks",
    "card",
    "layout",
    "pictures",
    "words",
    "lists",
)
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
        return cls(
            project_name(name), values, deck=deck, ids=tuple(map(str, as_list(given.get("ids"))))
        )

    @classmethod
    def from_file(cls, path: Path, shown: str) -> Project:
        """Refuses YAML that cannot be read whole; wrong values are kept, to be mended."""
        parsed = parse_file(path, shown)
        if parsed.problems:
            raise DeckgenError(*parsed.problems)
        stem = Path(shown.removesuffix(".txt")).stem
        return cls(project_name(stem), parsed.value or {}, parsed.text)

    @property
    def text(self) -> str:
        if self.written and parse_yaml(self.written, self.name).value == self.values:
            return self.written
        text = _as_yaml(self.values)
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
        cards = self._without("worksheets")
        return cards._in_each_deck(lambda deck: deck._without("worksheets"))

    def worksheets_part(self, files: Path) -> Project:
        """Without the deck, unless a worksheet shows it: half a deck must not hold up Sprouts."""
        alone = self._without(*_CARD_KEYS)._printing(lambda key: key not in _CARD_PRINT_KEYS)
        in_a_deck = any("worksheets" in deck for deck in as_list(self.values.get("decks")))
        if not (in_a_deck or needs_deck(alone.spec(files).settings.worksheets)):
            return alone
        return self.without_reprint()

    def without_reprint(self) -> Project:
        """A reprint builds nothing but its cards."""
        whole = self._printing(lambda key: key not in ("only", "only_copy"))
        return whole._in_each_deck(Project.without_reprint)

    def _printing(self, is_kept: Callable[[str], bool]) -> Project:
        printing = self.values.get("print")
        if not isinstance(printing, dict):
            return self
        kept = {key: value for key, value in printing.items() if is_kept(key)}
        return replace(self, values=self.values | {"print": kept})

    def _in_each_deck(self, change: Callable[[Project], Project]) -> Project:
        decks = [
            change(Project(self.name, deck)).values if isinstance(deck, dict) else deck
            for deck in as_list(self.values.get("decks"))
        ]
        return replace(self, values=self.values | {"decks": decks}) if decks else self

    def _without(self, *keys: str) -> Project:
        return replace(self, values={k: v for k, v in self.values.items() if k not in keys})


def as_list(value: Any) -> list[Any]:
    """In a spec, a single entry needs no brackets."""
    return [] if value is None else value if isinstance(value, list) else [value]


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


def _as_yaml(values: Values) -> str:
    text = io.StringIO()
    yaml.dump(values, text, _Dumper, allow_unicode=True, sort_keys=False, width=sys.maxsize)
    return text.getvalue().replace("\xa0", "\\_")

"""Parses YAML into nested lists and mappings of strings, keeping the line of every key.

PyYAML's loaders turn `no` into False and `010` into 8, let a repeated key win and expand aliases
without limit, so the values are built here from its parser's events.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from deckgen.errors import DeckgenError, Problem

MAX_DEPTH = 12
MAX_VALUES = 20_000
_QUOTE_IT = "If this is text, put it in quotes."


@dataclass
class Parsed:
    """`lines` is by dotted key. `problems` are those that did not stop the reading."""

    file: str
    value: Any = None
    lines: dict[str, int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    text: str = ""


def key_name(written: str) -> str:
    """`Per card`, `per-card` and `per_card` are one key."""
    return re.sub(r"[\s-]+", "_", written.strip().lower()).replace("color", "colour")


def parse_yaml(text: str, file: str) -> Parsed:
    reader = _Reader(text, file)
    try:
        return reader.read()
    except yaml.MarkedYAMLError as error:
        raise DeckgenError(*reader.parsed.problems, _syntax_problem(error, file)) from error
    except yaml.reader.ReaderError as error:
        line = reader.text.count("\n", 0, error.position) + 1
        what = "this line holds a control character"
        cure = "Delete it, or save the spec as plain text."
        raise DeckgenError(Problem(what, cure, file, line)) from error


def _syntax_problem(error: yaml.MarkedYAMLError, file: str) -> Problem:
    problem, context = error.problem or "", error.context or ""
    mark = error.problem_mark
    if "escape" in problem:
        cure = "In double quotes a backslash starts an escape: use / or single quotes."
    elif "quoted scalar" in context:
        mark, cure = error.context_mark, "Close the quotes that open on this line."
    elif "flow" in context:
        mark = error.context_mark
        cure = "Close each [ and {, put commas between entries, and quote text with # : , or ?."
    elif "simple key" in context:
        mark, cure = error.context_mark, "Write `key: value`, with a space after the colon."
    elif "mapping values" in problem:
        cure = (
            "Line this key up with its neighbours, check that the one above has `: ` after it, "
            "and put quotes round text that holds a colon."
        )
    else:
        cure = f"Check that entries of one level are indented alike. {_QUOTE_IT}"
    return Problem(f"this is not valid YAML: {problem}", cure, file, mark.line + 1 if mark else 1)


class _Reader:
    def __init__(self, text: str, file: str) -> None:
        self.parsed = Parsed(file, text=text)
        rows = enumerate(re.split("\r\n|\r|\n", text), 1)
        self.text = "\n".join(self._tidy(row, number) for number, row in rows)
        self.events: Iterator[Any] = yaml.parse(self.text, Loader=yaml.BaseLoader)
        self.values = 0
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.unused_anchors: dict[str, int] = {}

    def read(self) -> Parsed:
        for event in self.events:
            value = self._value(event, ()) if isinstance(event, yaml.NodeEvent) else None
            if value is not None:
                if self.parsed.value is not None:
                    self._refuse("a second document starts here", "Remove the `---`.", event)
                self.parsed.value = value
        for name, line in self.unused_anchors.items():
            what = f"`&{name}` is read as an anchor and not printed"
            self.parsed.warnings.append(Problem(what, _QUOTE_IT, self.parsed.file, line))
        return self.parsed

    def _tidy(self, row: str, number: int) -> str:
        # Text copied from a web page or a word processor comes with no-break spaces.
        row = re.sub(r"(^|[:-])[ \xa0]+", lambda m: m[0].replace("\xa0", " "), row.rstrip())
        if re.match(r" *\t\s*[^\s#]", row):
            cure = "YAML takes only spaces there: use two spaces for each level."
            problem = Problem("this line is indented with a tab", cure, self.parsed.file, number)
            self.parsed.problems.append(problem)
        return row.replace("\t", "  ")

    def _value(self, event: Any, path: tuple[str, ...]) -> Any:
        """None for a value left empty."""
        before = self.values
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        self._count(1, event)
        if len(path) > MAX_DEPTH:
            what = f"the spec is nested more than {MAX_DEPTH} levels deep"
            self._refuse(what, "No option needs that: check the brackets and indentation.", event)
        if event.tag is not None and event.tag != "tag:yaml.org,2002:str":
            self._note(f"`{event.tag}` is read as a YAML tag", _QUOTE_IT, event)
        value: Any
        if isinstance(event, yaml.MappingStartEvent):
            value = self._mapping(path)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._sequence(path)
        else:
            value = self._scalar(event)
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - before
            self.unused_anchors[event.anchor] = _line(event)
        return value

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            self._refuse(f"`*{event.anchor}` refers to no earlier anchor", _QUOTE_IT, event)
        value, size = self.anchors[event.anchor]
        self.unused_anchors.pop(event.anchor, None)
        self._count(size, event)
        return value

    def _scalar(self, event: Any) -> str | None:
        # JSON writes an emoji as two escapes, which PyYAML leaves apart.
        text: str = event.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        if event.style:
            return text
        rest = self.text[event.end_mark.index :].partition("\n")[0]
        if comment := re.match(r" +(#\w\S*)", rest):
            what = f"`{comment[1]}` is read as a comment"
            cure = f'If it is part of the value, write "{(text + rest).strip()}" with the quotes.'
            found = self.parsed.warnings if text else self.parsed.problems
            found.append(Problem(what, cure, self.parsed.file, _line(event)))
        return text or None

    def _sequence(self, path: tuple[str, ...]) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            here = (*path, str(len(items)))
            self.parsed.lines[".".join(here)] = _line(event)
            if (item := self._value(event, here)) is not None:
                items.append(item)
        return items

    def _mapping(self, path: tuple[str, ...]) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        first_lines: dict[str, int] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not hasattr(event, "value"):
                self._refuse("a key must be a plain word", _QUOTE_IT, event)
            key = key_name(event.value)
            if key in first_lines:
                what = f"`{key}` is given twice, here and on line {first_lines[key]}"
                self._note(what, "Keep one of them, or merge the two.", event)
            first_lines.setdefault(key, _line(event))
            self.parsed.lines[".".join((*path, key))] = _line(event)
            value = self._value(next(self.events), (*path, key))
            if key == "<<" and isinstance(value, dict):
                merged = value
            elif value is not None:
                entries[key] = value
            elif ":" in key or self.text[event.end_mark.index :].lstrip(" ")[:1] != ":":
                cure = "Write `key: value`, with a space after the colon. Quote text with a comma."
                self._note(f"`{event.value}` has no value", cure, event)
        return merged | entries

    def _count(self, values: int, event: Any) -> None:
        self.values += values
        if self.values > MAX_VALUES:
            what = f"the spec holds more than {MAX_VALUES:,} values, counting its aliases in full"
            self._refuse(what, "Use fewer aliases, and keep long lists in a word list.", event)

    def _note(self, what: str, cure: str, event: Any) -> None:
        self.parsed.problems.append(Problem(what, cure, self.parsed.file, _line(event)))

    def _refuse(self, what: str, cure: str, event: Any) -> None:
        self._note(what, cure, event)
        raise DeckgenError(*self.parsed.problems)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1

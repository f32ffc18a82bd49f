"""Holds what deckgen tells its user as data, which the terminal and the page each put in words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from string import Formatter
from typing import Literal, LiteralString, NamedTuple


class Part(NamedTuple):
    """Some of a message's words, as the terminal has them, and what they stand for."""

    words: str
    on_page: str | None = None  # other words, where these would not suit the page
    option: str | None = None
    value: str = ""
    picture: str | None = None
    advised_for: str | None = None  # the option for which these words are a good value
    is_offers: bool = False

    @property
    def for_page(self) -> str:
        return self.words if self.on_page is None else self.on_page


class Wording(str):
    """The terminal's words, which remember their `parts`. `+` keeps those; an f-string does not."""

    parts: tuple[Part, ...]

    def __new__(cls, *pieces: str | Part) -> Wording:
        parts = tuple(part for piece in pieces for part in parts_of(piece))
        wording = super().__new__(cls, "".join(part.words for part in parts))
        wording.parts = parts
        return wording

    def __add__(self, other: str) -> Wording:
        return Wording(self, other)

    def __radd__(self, other: str) -> Wording:
        return Wording(other, self)


def parts_of(text: str | Part) -> tuple[Part, ...]:
    if isinstance(text, Part):
        return (text,)
    return text.parts if isinstance(text, Wording) else (Part(text),)


def worded(template: LiteralString, *values: object) -> str:
    """`{card.size}` and `{shape: circle}` are options, and each `{}` is the next of `values`."""
    pieces, remaining = [], iter(values)
    for words, key, setting, _ in Formatter().parse(template):
        pieces.append(words)
        if key:
            pieces.append(option(key, (setting or "").strip()))
        elif key is not None:
            value = next(remaining)
            pieces.append(value if isinstance(value, str) else format(value, setting or ""))
    return Wording(*pieces)


def option(key: str, value: object = "") -> str:
    """The page shows its label, which leads to its field.

    A key with no dot is looked for in the section that the message is about, and then in any.
    """
    section, dot, name = key.partition(".")
    setting = f"{section}: {{{name}: {value}}}" if dot else f"{key}: {value}"
    return Wording(Part(f"`{key if value == '' else setting}`", option=key, value=str(value)))


def advised(key: str, value: str) -> str:
    """A value that is advised for an option. The page adds a button that sets it."""
    return Wording(Part(value, advised_for=key))


def entry_key(name: str) -> str:
    """A key of a symbol's entry. It has no field, so on the page it is just a word."""
    return either(f"`{name}`", page=name)


def mention(name: str, picture: str) -> str:
    """A symbol, with its picture's path as the spec has it. The page shows that beside `name`."""
    return Wording(Part(f"`{name}`", picture=picture))


def either(terminal: str, page: str = "") -> str:
    """Words that suit only a terminal or a spec file, and what the page says instead."""
    instead = (part._replace(words="", on_page=part.for_page) for part in parts_of(page))
    return Wording(Part(terminal, on_page=""), *instead)


def joined(separator: str, texts: Iterable[str]) -> str:
    """As `str.join`, which would forget what the texts carry."""
    return Wording(*[piece for text in texts for piece in (separator, text)][1:])


def some_of(names: Sequence[str], most: int = 12) -> str:
    """Lists names or `mention`s for a message, cut short if they are many."""
    shown = joined(", ", (n if isinstance(n, Wording) else f"`{n}`" for n in names[:most]))
    return shown + f" and {len(names) - most:,} more" if len(names) > most else shown


@dataclass(frozen=True)
class Offer:
    """A change to the spec: `value` for the dotted `key`, as `--set` takes them.

    One that `needs_more` from the user before it works is listed last, and is no button.
    """

    key: str
    value: str
    about: str
    needs_more: bool = False

    @property
    def as_typed(self) -> str:
        """A line to paste for a key at the top level, and a `--set` for one inside a section."""
        if "." not in self.key:
            return f"{self.key}: {self.value}"
        pair = f"{self.key}={self.value}"
        # Double quotes are the only ones that every shell knows.
        return f"--set {pair}" if re.fullmatch(r"[\w.=-]+", pair) else f'--set "{pair}"'


@dataclass(frozen=True)
class Message:
    """A `summary` is a note of the deck's size, which the page shows in its own way.

    `key` and `deck` are as for a `Problem`.
    """

    kind: Literal["summary", "note", "warning"]
    text: str
    key: str | None = None
    offers: tuple[Offer, ...] = ()
    deck: int | None = None

    def __str__(self) -> str:
        return "\n  ".join([self.text, *offer_lines(self.offers)])


class HasMessages:
    """Gives its `messages` in words, as the Python API does."""

    messages: Sequence[Message]

    @property
    def notes(self) -> tuple[str, ...]:
        return tuple(str(message) for message in self.messages if message.kind != "warning")

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(str(message) for message in self.messages if message.kind == "warning")


def note(text: str, key: str | None = None, *offers: Offer) -> Message:
    return Message("note", text, key, offers)


def warning(text: str, key: str | None = None, *offers: Offer) -> Message:
    return Message("warning", text, key, offers)


def offer_lines(offers: Sequence[Offer]) -> list[str]:
    width = max((len(offer.as_typed) for offer in offers), default=0)
    return [f"{offer.as_typed:<{width}}  # {offer.about}" for offer in offers]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Sequence[str], most: int = 8, last: str = "and") -> str:
    """`a, b and c`, cut short after `most`."""
    if len(items) > most + 1:
        items = [*items[:most], f"{len(items) - most:,} more"]
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)

"""What a build has to say besides its problems, and the changes to the spec that it offers."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Offer:
    """A change to the spec: `value` for the dotted `key`, as `--set` takes them."""

    key: str
    value: str
    about: str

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

    `on_page` is as for a `Problem`.
    """

    kind: Literal["summary", "note", "warning"]
    text: str
    key: str | None = None
    offers: tuple[Offer, ...] = ()
    on_page: Mapping[str, str] = field(default_factory=dict, repr=False, compare=False)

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


def note(
    text: str, key: str | None = None, *offers: Offer, on_page: Mapping[str, str] | None = None
) -> Message:
    return Message("note", text, key, offers, on_page or {})


def warning(
    text: str, key: str | None = None, *offers: Offer, on_page: Mapping[str, str] | None = None
) -> Message:
    return Message("warning", text, key, offers, on_page or {})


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


def some_of(names: Sequence[str], most: int = 12) -> str:
    """`names` for a message, cut short if they are many."""
    shown = ", ".join(f"`{name}`" for name in names[:most])
    return f"{shown} and {len(names) - most:,} more" if len(names) > most else shown

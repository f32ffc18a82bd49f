"""Holds someone's cards as they were read, before any check of their rule."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from deckgen.design.listings.cells import card_label
from deckgen.design.rules import Rule, nearest_rule
from deckgen.errors import DeckgenError, Problem
from deckgen.inputs import ListOptions, Row
from deckgen.messages import Message, either, option

MAX_CARDS = 1_200
MAX_SYMBOLS = 5_000
MAX_PER_CARD = 200
READINGS = ("rows", "columns", "matrix", "matrix-rows", "matrix-columns")

Card = tuple[str, ...]


def say_reading(reading: str) -> str:
    """How the user says which way a listing is read."""
    aside = " (in a spec, `read_as: rows`)" if reading == "rows" else ""
    return either(f"`--read-as {reading}`{aside}", page=option("design.read_as", reading))


@dataclass(frozen=True)
class Options:
    """What the user said about the listing, and where it is."""

    flip: int | None = None
    shared: int | None = None
    read_as: str | None = None
    lists: ListOptions = field(default_factory=ListOptions)
    file: str | None = None
    stated_columns: bool | None = None

    @property
    def by_columns(self) -> bool | None:
        """Whether each card is a column, if the user or the file's first line has said."""
        if self.read_as in (None, "matrix"):
            return self.stated_columns
        return str(self.read_as).endswith("columns")

    def error(self, what: str, cure: str, line: int | None = None) -> DeckgenError:
        return DeckgenError(Problem(what, cure, self.file, line or None))

    def check_limit(self, count: int, limit: int, things: str) -> None:
        if count > limit:
            what = f"the listing is too big: {count:,} {things}, and the limit is {limit:,}"
            raise self.error(what, "Check that it is the right file.")

    def fit(self, cards: Sequence[Card]) -> Rule:
        return nearest_rule(cards, self.flip, self.shared)


@dataclass(frozen=True)
class Listing:
    """`labels` are what the file calls its cards; `order` is its own order of symbols, if any."""

    cards: tuple[Card, ...]
    how: str
    options: Options
    labels: tuple[str, ...] = ()
    lines: tuple[int | None, ...] = ()
    order: tuple[str, ...] = ()
    doubts: tuple[Message, ...] = ()

    @classmethod
    def of(cls, cards: list[Row], how: str, options: Options, order: Card = ()) -> Listing:
        """Each row's cells are a card's symbols, and its `mark` is the card's label."""
        labels, lines = tuple(card_label(c.mark) for c in cards), tuple(c.line for c in cards)
        return cls(tuple(card.cells for card in cards), how, options, labels, lines, order)

    @property
    def symbols(self) -> list[str]:
        """In the file's own order, else by number, else as they first appear."""
        used = dict.fromkeys(symbol for card in self.cards for symbol in card)
        if self.order:
            return [symbol for symbol in self.order if symbol in used]
        if all(symbol.isdecimal() for symbol in used):
            return sorted(used, key=lambda symbol: (len(symbol.lstrip("0")), symbol.lstrip("0")))
        return list(used)

    def label(self, index: int) -> str:
        return (self.labels and self.labels[index]) or str(index + 1)

    def problem(self, what: str, cure: str = "", card: int | None = None) -> Problem:
        line = self.lines[card] if self.lines and card is not None else None
        return Problem(what, cure, file=self.options.file, line=line or None)

    def check_size(self) -> None:
        if len(self.cards) < 2 or not any(self.cards):
            cure = "List at least two cards, one a line, such as `anchor, apple, bomb`."
            raise self.options.error("no deck of cards was found", cure)
        self.options.check_limit(len(self.cards), MAX_CARDS, "cards")
        self.options.check_limit(max(map(len, self.cards)), MAX_PER_CARD, "symbols on a card")
        self.options.check_limit(len(self.symbols), MAX_SYMBOLS, "symbols")

"""Holds someone's cards as they were read, before any check of their rule."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from deckgen.design.listings.cells import card_label
from deckgen.design.rules import Rule, nearest_rule
from deckgen.errors import DeckgenError, Problem
from deckgen.inputs.table import MAX_SYMBOLS, Cells, ListOptions, Row, usual
from deckgen.messages import Message, either, listed, option

MAX_CARDS = 1_200
MAX_PER_CARD = 200
MOST_NOTES = 6  # Lines above the cards, or below them.
READINGS = ("rows", "columns", "matrix", "matrix-rows", "matrix-columns")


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

    def fit(self, cards: Sequence[Cells]) -> Rule:
        return nearest_rule(cards, self.flip, self.shared)


@dataclass
class Listing:
    """Each row's cells are a card's symbols, and its `mark` is what the file calls that card."""

    rows: list[Row]
    how: str
    options: Options
    order: Cells = ()  # The file's own order of symbols, if it has one.
    doubts: Sequence[Message] = ()

    @cached_property
    def cards(self) -> list[Cells]:
        return [row.cells for row in self.rows]

    @cached_property
    def uses(self) -> Counter[str]:
        return Counter(symbol for card in self.cards for symbol in card)

    @cached_property
    def doubled(self) -> dict[int, list[str]]:
        """The cards that have a symbol more than once, with those symbols."""
        repeats = ([s for s, count in Counter(card).items() if count > 1] for card in self.cards)
        return {index: symbols for index, symbols in enumerate(repeats) if symbols}

    @cached_property
    def copies(self) -> dict[int, int]:
        """The cards that repeat an earlier one, with that one."""
        first: dict[frozenset[str], int] = {}
        firsts = [first.setdefault(frozenset(card), i) for i, card in enumerate(self.cards)]
        return {index: original for index, original in enumerate(firsts) if index != original}

    @property
    def per_card(self) -> int:
        return usual(map(len, self.cards))

    @property
    def symbols(self) -> list[str]:
        """In the file's own order, else by number, else as they first appear."""
        if self.order:
            return [symbol for symbol in self.order if symbol in self.uses]
        if all(symbol.isdecimal() for symbol in self.uses):
            return sorted(self.uses, key=lambda text: (len(text.lstrip("0")), text.lstrip("0")))
        return list(self.uses)

    def name(self, *cards: int) -> str:
        """`card 3`, or `cards 1 and 4`, as the file labels them."""
        labels = [card_label(self.rows[card].mark) or str(card + 1) for card in cards]
        return f"card{'s' if len(cards) > 1 else ''} {listed(labels)}"

    def problem(self, what: str, cure: str = "", card: int | None = None) -> Problem:
        line = None if card is None else self.rows[card].line
        return Problem(what, cure, self.options.file, line or None)

    def check_size(self) -> None:
        if len(self.cards) < 2 or not any(self.cards):
            cure = "List at least two cards, one a line, such as `anchor, apple, bomb`."
            raise self.options.error("no deck of cards was found", cure)
        self.options.check_limit(len(self.cards), MAX_CARDS, "cards")
        self.options.check_limit(max(map(len, self.cards)), MAX_PER_CARD, "symbols on a card")
        self.options.check_limit(len(self.symbols), MAX_SYMBOLS, "symbols")

"""Checks every set of `flip` cards. No `Design` can be made without passing this check.

Nothing here is shared with the constructions, so one mistake cannot both make and pass a deck.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import combinations
from math import comb
from operator import and_

from deckgen.design.wording import sets_of
from deckgen.errors import DeckgenError, Problem
from deckgen.messages import Message, counted, listed

Cards = tuple[tuple[int, ...], ...]
AnyCards = Sequence[Sequence[Hashable]]
Group = tuple[int, ...]  # Some cards, by their places in the deck.


@dataclass(frozen=True)
class Design:
    """A checked deck: any `flip` of its cards have exactly `shared` symbols in common.

    Making one runs the check, so there is no such thing as an unchecked Design. `cards` holds
    indices from 0 to `symbol_count` - 1. `symbol_names` are a listing's own words for them.
    `notes` are the `messages` in words.
    """

    name: str
    flip: int
    shared: int
    cards: Cards = field(repr=False)
    notes: tuple[str, ...] = ()
    symbol_names: tuple[str, ...] | None = field(default=None, repr=False)
    messages: tuple[Message, ...] = field(default=(), repr=False, compare=False)
    symbol_count: int = field(init=False)
    per_card: int = field(init=False)
    checked: str = field(init=False)

    def __post_init__(self) -> None:
        cards = tuple(map(tuple, self.cards))
        checked = check_cards(cards, self.flip, self.shared)
        used = set().union(*cards)
        if used != set(range(len(used))):
            raise _broken("its symbols are not numbered from 0 without gaps")
        if self.symbol_names is not None and len(self.symbol_names) != len(used):
            raise _broken("it has a different number of names and symbols")
        object.__setattr__(self, "cards", cards)
        object.__setattr__(self, "symbol_count", len(used))
        object.__setattr__(self, "per_card", max(map(len, cards)))
        object.__setattr__(self, "checked", checked)

    def saying(self, *messages: Message) -> Design:
        return replace(self, notes=tuple(map(str, messages)), messages=messages)


def check_cards(cards: AnyCards, flip: int, shared: int) -> str:
    """Check every set of `flip` cards and say so, or raise at the first fault."""
    if flip < 2 or shared < 1:
        raise _broken("its rule needs at least 2 cards to share at least 1 symbol")
    if len(cards) < flip:
        raise _broken(f"it has fewer than {flip} cards")
    for number, card in enumerate(cards, 1):
        if len(set(card)) != len(card):
            raise _broken(f"card {number} has the same symbol twice")
    for group, common in faulty_sets(cards, flip, shared):
        numbers = listed([str(index + 1) for index in group])
        raise _broken(f"cards {numbers} share {counted(common, 'symbol')} instead of {shared}")
    if set(cards[0]).intersection(*cards):
        raise _broken("one symbol is on every card, so there is nothing to look for")
    return checked_sentence(len(cards), flip, shared)


def checked_sentence(cards: int, flip: int, shared: int) -> str:
    groups = sets_of(comb(cards, flip), flip)
    return f"{groups} checked: each shares exactly {counted(shared, 'symbol')}"


def faulty_sets(cards: AnyCards, flip: int, shared: int) -> Iterator[tuple[Group, int]]:
    """Each set of `flip` cards that breaks the rule, with how many symbols it does share."""
    for group, counts in overlaps(cards, flip):
        for last, count in enumerate(counts, group[-1] + 1):
            if count != shared:
                yield (*group, last), count


def overlaps(cards: AnyCards, flip: int) -> Iterator[tuple[Group, list[int]]]:
    """Each set of `flip` - 1 cards, with how many symbols it shares with each later card."""
    bits: dict[Hashable, int] = {}
    masks = [sum({1 << bits.setdefault(symbol, len(bits)) for symbol in card}) for card in cards]
    for group in combinations(range(len(masks) - 1), flip - 1):
        common = reduce(and_, (masks[index] for index in group))
        yield group, [(common & mask).bit_count() for mask in masks[group[-1] + 1 :]]


def _broken(reason: str) -> DeckgenError:
    cure = "It will not be printed. If deckgen made this deck, please report it with your spec."
    return DeckgenError(Problem(f"the deck failed its check: {reason}", cure, key="design"))

"""Checks every set of `flip` cards. No `Design` can be made without passing this check.

Nothing here is shared with the constructions, so one mistake cannot both make and pass a deck.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from math import comb

from deckgen.design.wording import sets_of
from deckgen.errors import DeckgenError, Problem
from deckgen.messages import Message, counted, listed

Cards = tuple[tuple[int, ...], ...]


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


def check_cards(cards: Sequence[Sequence[Hashable]], flip: int, shared: int) -> str:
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


def faulty_sets(
    cards: Sequence[Sequence[Hashable]], flip: int, shared: int
) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each set of `flip` cards that breaks the rule, with how many symbols it does share."""
    masks = bitsets(cards)

    def extend(group: tuple[int, ...], common: int) -> Iterator[tuple[tuple[int, ...], int]]:
        start = group[-1] + 1 if group else 0
        still_to_pick = flip - len(group) - 1
        for index in range(start, len(masks) - still_to_pick):
            if still_to_pick:
                yield from extend((*group, index), common & masks[index])
            elif (count := (common & masks[index]).bit_count()) != shared:
                yield (*group, index), count

    return extend((), -1)


def bitsets(cards: Sequence[Sequence[Hashable]]) -> list[int]:
    """One integer a card, with one bit a symbol."""
    bits: dict[Hashable, int] = {}
    return [sum({1 << bits.setdefault(symbol, len(bits)) for symbol in card}) for card in cards]


def _broken(reason: str) -> DeckgenError:
    cure = "It will not be printed. If deckgen made this deck, please report it with your spec."
    return DeckgenError(Problem(f"the deck failed its check: {reason}", cure, key="design"))

"""Chooses gaps in a small deck that a child can reason out, and that have one solution."""

import itertools
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from deckgen.design import find_design

Hands = Sequence[frozenset[int]]
_ATTEMPTS = 200


@dataclass(frozen=True)
class Deduction:
    """`card` shares nothing yet with the full card `other`, and of that card's symbols only
    `symbol` would not give it a second match with some card."""

    card: int
    other: int
    symbol: int


@dataclass(frozen=True)
class Puzzle:
    cards: tuple[tuple[int, ...], ...]
    shown: tuple[frozenset[int], ...]
    deductions: tuple[Deduction, ...]

    def gaps(self, card: int) -> set[int]:
        return set(self.cards[card]) - self.shown[card]


def make_puzzle(per_card: int, gaps: int, chance: random.Random) -> Puzzle:
    plane = find_design("dobble", per_card=per_card).cards
    for _ in range(_ATTEMPTS):
        names = chance.sample(range(len(plane)), len(plane))
        cards = [[names[symbol] for symbol in card] for card in chance.sample(plane, len(plane))]
        shown = _blank_out(cards, gaps, chance)
        if shown and len(list(completions(shown, per_card, len(plane)))) == 1:
            mixed = tuple(tuple(chance.sample(card, per_card)) for card in cards)
            return Puzzle(mixed, tuple(shown), tuple(deduce(shown, per_card) or ()))
    raise ValueError(f"no puzzle of {len(plane)} cards has {gaps} gaps")


def completions(shown: Hands, per_card: int, symbols: int) -> Iterator[Hands]:
    """Every way to fill the gaps so that any two cards share exactly one symbol."""
    order = sorted(range(len(shown)), key=lambda card: -len(shown[card]))

    def extend(done: dict[int, frozenset[int]]) -> Iterator[Hands]:
        if len(done) == len(shown):
            yield [done[card] for card in range(len(shown))]
            return
        card = order[len(done)]
        absent = [symbol for symbol in range(symbols) if symbol not in shown[card]]
        for added in itertools.combinations(absent, per_card - len(shown[card])):
            hand = shown[card].union(added)
            if all(len(hand & other) == 1 for other in done.values()):
                yield from extend(done | {card: hand})

    return extend({})


def deduce(shown: Hands, per_card: int) -> list[Deduction] | None:
    """The gaps in an order that needs no guess, or None if there is none."""
    hands, steps = list(shown), []
    while any(len(hand) < per_card for hand in hands):
        found = next(_deductions(hands, per_card), None)
        if found is None:
            return None
        hands[found.card] |= {found.symbol}
        steps.append(found)
    return steps


def _deductions(hands: Hands, per_card: int) -> Iterator[Deduction]:
    for card, other in itertools.permutations(range(len(hands)), 2):
        if len(hands[other]) == per_card and not hands[card] & hands[other]:
            ruled_out = {symbol for hand in hands if hand & hands[card] for symbol in hand}
            if len(left := hands[other] - ruled_out) == 1:
                yield Deduction(card, other, *left)


def _blank_out(cards: Sequence[Sequence[int]], gaps: int, chance: random.Random) -> Hands | None:
    """Spreads the gaps over the cards: none gets a second until each was offered a first."""
    shown, per_card = [frozenset(card) for card in cards], len(cards[0])
    for card in chance.sample(range(len(cards)), len(cards)) * 2:
        for symbol in chance.sample(sorted(shown[card]), len(shown[card])):
            trial = [hand - {symbol} if at == card else hand for at, hand in enumerate(shown)]
            if deduce(trial, per_card) is not None:
                shown, gaps = trial, gaps - 1
                break
        if not gaps:
            return shown
    return None

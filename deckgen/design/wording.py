"""Words a deck's rule and size for messages."""

from collections.abc import Sequence

from deckgen.messages import counted, listed


def sets_of(number: int, flip: int) -> str:
    """`1,596 pairs`, `56 triples`, `330 sets of 4 cards`."""
    if flip in (2, 3):
        return counted(number, "pair" if flip == 2 else "triple")
    return f"{counted(number, 'set')} of {flip} cards"


def rule(flip: int, shared: int) -> str:
    return f"any {flip} cards share {counted(shared, 'symbol')}"


def size(cards: int, symbols: int, per_card: int) -> str:
    return f"{cards} cards, {symbols} symbols, {per_card} a card"


def quoted(symbols: Sequence[str]) -> str:
    return listed([f"`{' '.join(symbol.split())}`" for symbol in symbols])

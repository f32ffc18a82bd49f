"""Works out the cards that are missing from a Dobble deck.

In a full deck every two symbols are together on exactly one card. So the missing cards are a way
to divide the pairs of symbols that are never together into groups of a card's size.
"""

from collections.abc import Iterator, Sequence

from deckgen.design.verifier import faulty_sets

_MOST_MISSING = 60
_MOST_STEPS = 50_000


def missing_cards(
    cards: Sequence[Sequence[str]], symbols: Sequence[str]
) -> tuple[tuple[str, ...], ...]:
    """Empty unless the cards use all the symbols of a full deck, and can be completed to one."""
    per_card = len(cards[0])
    full = per_card * (per_card - 1) + 1
    if len(symbols) != full or any(len(card) != per_card for card in cards):
        return ()
    if not 0 < full - len(cards) <= _MOST_MISSING:
        return ()
    bit = {symbol: 1 << index for index, symbol in enumerate(symbols)}
    strangers = dict.fromkeys(bit.values(), (1 << full) - 1)
    for card in cards:
        together = sum(bit[symbol] for symbol in card)
        for symbol in card:
            strangers[bit[symbol]] &= ~together
    groups = _divide(strangers, per_card, iter(range(_MOST_STEPS))) or []
    found = sorted([i for i, name in enumerate(symbols) if bit[name] & group] for group in groups)
    named = tuple(tuple(symbols[index] for index in group) for group in found)
    return () if any(faulty_sets([*cards, *named], 2, 1)) else named


def _divide(strangers: dict[int, int], size: int, steps: Iterator[int]) -> list[int] | None:
    waiting = [symbol for symbol, others in strangers.items() if others]
    if not waiting:
        return []
    first = min(waiting, key=lambda symbol: strangers[symbol].bit_count())
    second = strangers[first] & -strangers[first]
    candidates = strangers[first] & strangers[second]
    for group in _groups(first | second, candidates, size - 2, strangers, steps):
        left = {s: others & ~group if s & group else others for s, others in strangers.items()}
        if (rest := _divide(left, size, steps)) is not None:
            return [group, *rest]
    return None


def _groups(
    group: int, candidates: int, needed: int, strangers: dict[int, int], steps: Iterator[int]
) -> Iterator[int]:
    """Each way to add `needed` symbols that are all strangers to one another."""
    if needed == 0:
        yield group
        return
    while candidates.bit_count() >= needed and next(steps, None) is not None:
        symbol = candidates & -candidates
        candidates ^= symbol
        narrowed = candidates & strangers[symbol]
        yield from _groups(group | symbol, narrowed, needed - 1, strangers, steps)

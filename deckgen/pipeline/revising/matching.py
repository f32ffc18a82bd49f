"""Finds each printed symbol among the spec's, whether it was renamed, redrawn or moved."""

from collections.abc import Sequence
from dataclasses import replace

from deckgen.artwork.reading.sources import SymbolSource
from deckgen.design import Design
from deckgen.pipeline.record import Record


def dealt_symbols(record: Record) -> list[Record]:
    return [symbol for symbol in record["symbols"] if not symbol.get("spare")]


def find_symbols(record: Record, sources: Sequence[SymbolSource]) -> dict[int, int]:
    """By a symbol's place in the record, its index in `sources`. Those that went have none."""
    old = [_clues(s["fingerprint"], s["name"], s.get("faces", ())) for s in dealt_symbols(record)]
    new = [_clues(s.fingerprint(), s.name, [face.record for face in s.faces]) for s in sources]
    found: dict[int, int] = {}
    for clue in range(len(old[0])):
        free = sorted(set(range(len(new))) - set(found.values()))
        for place in (place for place in range(len(old)) if place not in found):
            if fitting := [index for index in free if old[place][clue] & new[index][clue]]:
                found[place] = fitting[0]
                free.remove(fitting[0])
    return found


def _clues(fingerprint: str, name: str, faces: Sequence[Record]) -> list[set[str]]:
    """What a symbol is known by, surest first. One photo may give several symbols."""
    texts = {f"{face['draw']} {face['text']}" for face in faces}
    return [{f"{fingerprint} {name}"}, {fingerprint}, {name}, texts]


def arranged(
    record: Record, design: Design, sources: Sequence[SymbolSource]
) -> tuple[Design, list[SymbolSource]]:
    """The symbols in their printed places, with new ones in those of the symbols that went."""
    found, left_out = find_symbols(record, sources), set(record.get("left_out", ()))
    places = range(len(dealt_symbols(record)))
    # A bundled symbol that only filled the deck up gives way to a new one of the user's.
    found = {place: i for place, i in found.items() if i in places or not sources[i].set_name}
    rest = [index for index in range(len(sources)) if index not in found.values()]
    rest.sort(key=lambda index: sources[index].name in left_out)
    order = [found[place] if place in found else rest.pop(0) for place in places]
    cards = tuple(tuple(card["symbols"]) for card in record["cards"])
    as_listed = sorted(sorted(order[symbol] for symbol in card) for card in cards)
    if as_listed == sorted(map(sorted, design.cards)):
        design = replace(design, cards=cards)  # the same listing, written in another order
    return design, [sources[index] for index in (*order, *sorted(rest))]


def other_size(record: Record, design: Design, sources: Sequence[SymbolSource]) -> str | None:
    was = len(record["cards"]), len(dealt_symbols(record))
    now = len(design.cards), min(design.symbol_count, len(sources))
    text = "it has {} cards and {} symbols, and this design has {} and {}"
    return None if was == now else text.format(*was, *now)


def other_cards(record: Record, design: Design) -> str | None:
    for number, (before, card) in enumerate(zip(record["cards"], design.cards, strict=True), 1):
        if set(before["symbols"]) != set(card):
            return f"card {number} has other symbols"
    return None

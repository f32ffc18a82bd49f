"""A deck's cards and its symbols' outlines become a layout."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence

import numpy as np

from deckgen.errors import DeckgenError, Problem
from deckgen.packing.batch import Batch, Card, pack_batch
from deckgen.packing.model import Layout, LayoutOptions
from deckgen.packing.outline import Outline
from deckgen.packing.shapes import CardShape, Disc
from deckgen.packing.sizes import size_ranks

SYMBOLS_A_BATCH = 480


def pack_deck(
    cards: Sequence[Sequence[int]],
    outlines: Sequence[Outline],
    shape: CardShape,
    options: LayoutOptions,
    *,
    reserved: Iterable[Disc] = (),
    only: Collection[int] | None = None,
    on_progress: Callable[[int, int], None] | None = None,
) -> Layout:
    wanted = [n for n, card in enumerate(cards) if len(card) and (only is None or n in only)]
    placed: list[Card] = [()] * len(cards)
    if not wanted:
        return Layout(tuple(placed))
    ranks = size_ranks(cards, options.seed)
    done = 0
    for count in sorted({len(cards[n]) for n in wanted}):
        alike = [n for n in wanted if len(cards[n]) == count]
        for numbers in np.array_split(alike, -(-len(alike) * count // SYMBOLS_A_BATCH)):
            used, symbols = np.unique([cards[n] for n in numbers], return_inverse=True)
            batch = Batch(
                tuple(numbers.tolist()),
                symbols.reshape(-1, count),
                np.array([ranks[n] for n in numbers]),
                tuple(outlines[s] for s in used),
                shape,
                options,
                tuple(reserved),
            )
            for number, card in zip(numbers, pack_batch(batch), strict=True):
                if card is None:
                    raise DeckgenError(Problem("the symbols do not fit", key="card.size"))
                placed[number] = card
            done += len(numbers)
            if on_progress:
                on_progress(done, len(wanted))
    return Layout(tuple(placed))

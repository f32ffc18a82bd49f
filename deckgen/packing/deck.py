"""Lays out every card of a deck, given its symbols' outlines."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import closing

from deckgen import workers
from deckgen.errors import DeckgenError
from deckgen.packing import advice
from deckgen.packing.batch import Batch, Card, pack_batch
from deckgen.packing.model import Layout, LayoutOptions, OwnLayout
from deckgen.packing.obstacle import Obstacle
from deckgen.packing.outline import Outline
from deckgen.packing.shapes import CardShape, Disc, Reserved
from deckgen.packing.sizes import size_ranks
from deckgen.packing.tuning import EFFORTS
from deckgen.packing.turns import deal_turns

SYMBOLS_A_WORKER = 80
TRIALS_A_WORKER = 10_000  # of one symbol each: about a second, against a fifth of that to start


def pack_deck(
    cards: Sequence[Sequence[int]],
    outlines: Sequence[Outline],
    shape: CardShape,
    options: LayoutOptions,
    *,
    symbols: Sequence[Sequence[int]] | None = None,
    large: Collection[int] = (),
    reserved: Iterable[Disc] = (),
    obstacle: Obstacle | None = None,
    own: Mapping[int, OwnLayout] | None = None,
    only: Collection[int] | None = None,
    on_progress: Callable[[int, int], None] | None = None,
) -> Layout:
    """Lay out cards, each a list of indices into `outlines`.

    Where a symbol has several outlines, `symbols` gives the same cards by symbol, so that it is
    the symbol that is large on some and small on others, and turned differently on each.
    The `large` symbols are among the largest on all their cards.

    `reserved` discs (x, y, radius) near the edge are kept clear, and symbols keep the gap from
    the `obstacle`. The cards in `own` have a seed or pins of their own; pins are taken on trust.
    With `only`, the other cards come back empty and these exactly as in the whole deck.
    Progress is counted in cards.
    """
    numbers = [number for number, card in enumerate(cards) if len(card)]
    rows = [row for row, number in enumerate(numbers) if only is None or number in only]
    if not rows:
        return Layout(((),) * len(cards))
    by_symbol = [(symbols or cards)[n] for n in numbers]
    limits = [[outlines[index].max_angle for index in cards[n]] for n in numbers]
    deck = Batch(
        numbers=tuple(numbers),
        outlines=tuple(tuple(outlines[index] for index in cards[n]) for n in numbers),
        ranks=tuple(size_ranks(by_symbol, options.seed, large)),
        turns=tuple(deal_turns(by_symbol, limits, options.max_angle, options.seed)),
        shape=shape,
        options=options,
        reserved=Reserved(tuple(reserved), obstacle),
    )
    progress = _Progress(on_progress, len(rows), EFFORTS[options.effort].rounds + 1)
    own = own or {}
    placed: dict[int, Card] | None = {}
    if usual := [row for row in rows if numbers[row] not in own]:
        placed = _place_all(deck.select(usual), progress)
    if placed is None:
        raise DeckgenError(advice.no_fit(deck, progress.report))
    for row in rows:
        if numbers[row] in own:
            placed[numbers[row]] = _place_one(deck, row, own[numbers[row]], progress)
    return Layout(
        cards=tuple(placed.get(number, ()) for number in range(len(cards))),
        warnings=tuple(advice.warnings_about(placed, own, shape, options)),
    )


class _Progress:
    """Counts rounds of the search, so that a long batch still shows movement."""

    def __init__(self, callback: Callable[[int, int], None] | None, total: int, rounds: int):
        self.callback, self.total, self.rounds = callback, total, rounds
        self.card_rounds = 0

    def finish_round(self, batch: Batch) -> None:
        self.card_rounds += len(batch.numbers)
        self.report()

    def report(self) -> None:
        if self.callback:
            self.callback(min(self.card_rounds // self.rounds, self.total), self.total)


def _worker_count(deck: Batch) -> int:
    symbols = sum(map(len, deck.outlines))
    trials = symbols * EFFORTS[deck.options.effort].trials
    return max(1, min(workers.cores(), symbols // SYMBOLS_A_WORKER, trials // TRIALS_A_WORKER))


def _place_all(deck: Batch, progress: _Progress) -> dict[int, Card] | None:
    """The cards by number, or None as soon as one does not fit."""
    if advice.is_hopeless(deck):
        return None
    placed: dict[int, Card] = {}
    progress.report()
    count = _worker_count(deck)
    batches = deck.split(count)
    results = workers.each(pack_batch, batches, most=count, on_tick=progress.finish_round)
    with closing(results):
        for batch, cards in zip(batches, results, strict=True):
            if not all(cards):
                return None
            placed.update(zip(batch.numbers, cards, strict=True))
            progress.finish_round(batch)
    return placed


def _place_one(deck: Batch, row: int, own: OwnLayout, progress: _Progress) -> Card:
    alone, number = deck.alone(row, own), deck.numbers[row]
    placed = _place_all(alone, progress) if alone.outlines[0] else {number: ()}
    if placed is None:
        problem = advice.pinned_out(alone) if own.pins else advice.no_fit(deck, progress.report)
        raise DeckgenError(problem)
    free = iter(placed[number])
    return tuple(own.pins.get(column) or next(free) for column in range(len(deck.outlines[row])))

"""Lays out every card of a deck, given its symbols' outlines."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import closing

from deckgen import workers
from deckgen.errors import DeckgenError
from deckgen.packing import advice
from deckgen.packing.batch import Batch, Placed, pack_batch
from deckgen.packing.hands import Showing, vary
from deckgen.packing.model import Layout, LayoutOptions, OwnLayout
from deckgen.packing.outline import Outline
from deckgen.packing.space import CardShape, CardSpace, Disc, Obstacle
from deckgen.packing.tuning import EFFORTS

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
    hands = {
        number: [Showing(s, outlines[index]) for s, index in zip(by_symbol, card, strict=True)]
        for number, (by_symbol, card) in enumerate(zip(symbols or cards, cards, strict=True))
        if len(card)
    }
    if not (wanted := [number for number in hands if only is None or number in only]):
        return Layout(((),) * len(cards))
    vary(list(hands.values()), options, large)
    deck, own = Batch(hands, CardSpace(shape, tuple(reserved), obstacle), options), own or {}
    rounds, card_rounds = EFFORTS[options.effort].rounds + 1, 0

    def report(count: int = 0) -> None:
        """Counts a round of the search for that many cards, so that a long batch shows movement."""
        nonlocal card_rounds
        card_rounds += count
        if on_progress:
            on_progress(min(card_rounds // rounds, len(wanted)), len(wanted))

    usual = deck.select(number for number in wanted if number not in own)
    if (placed := _place_all(usual, report)) is None:
        raise DeckgenError(advice.no_fit(deck, report))
    for number in (number for number in wanted if number in own):
        pins = own[number].pins
        if (alone := _place_all(deck.alone(number, own[number]), report)) is None:
            problem = advice.pinned_out(number, options) if pins else advice.no_fit(deck, report)
            raise DeckgenError(problem)
        free = iter(alone.get(number, ()))
        placed[number] = tuple(pins.get(place) or next(free) for place in range(len(hands[number])))
    return Layout(
        cards=tuple(placed.get(number, ()) for number in range(len(cards))),
        warnings=tuple(advice.warnings_about(placed, own, shape, options)),
    )


def _worker_count(deck: Batch) -> int:
    symbols = sum(map(len, deck.hands.values()))
    trials = symbols * EFFORTS[deck.options.effort].trials
    return max(1, min(workers.cores(), symbols // SYMBOLS_A_WORKER, trials // TRIALS_A_WORKER))


def _place_all(deck: Batch, report: Callable[[int], None]) -> Placed | None:
    """None as soon as one card does not fit."""
    placed: Placed = {}
    if not any(deck.hands.values()):
        return placed
    if advice.is_hopeless(deck):
        return None
    report(0)
    count = _worker_count(deck)
    batches = deck.split(count)
    results = workers.each(pack_batch, batches, most=count, on_tick=lambda b: report(len(b.hands)))
    with closing(results):
        for batch, cards in zip(batches, results, strict=True):
            if len(cards) < len(batch.hands):
                return None
            placed |= cards
            report(len(cards))
    return placed

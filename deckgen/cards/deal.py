"""Lays out each card of a verified design with its symbols."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from deckgen.artwork.symbol import ART_SIZE, Look
from deckgen.cards.deck import Card, Deck, Mark
from deckgen.cards.looks import choose_looks
from deckgen.cards.pins import PinnedCard
from deckgen.cards.revision import Revision
from deckgen.errors import Problems
from deckgen.messages import Message, Offer, warning
from deckgen.packing import LayoutOptions, Outline, OwnLayout, Writing, pack_deck
from deckgen.spec.card import CardLayout, CardSection, LayoutSection

_MOVED = (
    "card {} has the same symbols as on paper, but in other places: "
    "they are now drawn a little differently, and would overlap in the old ones"
)


def layout_options(card: CardSection, layout: LayoutSection, seed: int) -> LayoutOptions:
    options = LayoutOptions(
        gap=layout.gap,
        margin=card.margin,
        effort=layout.effort,
        max_angle=layout.rotation,
        size_ratio=layout.size_ratio or LayoutOptions.size_ratio,
        min_size=layout.min_size,
        seed=seed,
    )
    if card.border and card.border.width + layout.gap > card.margin:
        return replace(options, margin=card.border.width + layout.gap, margin_key="card.border")
    return options


def deal(
    deck: Deck,
    options: LayoutOptions,
    *,
    own: Mapping[int, CardLayout] | None = None,
    revision: Revision | None = None,
    piles: Sequence[int] | None = None,
    only: Collection[int] | None = None,
    on_progress: Callable[[int, int], None] | None = None,
) -> tuple[Deck, list[Message]]:
    """The deck with its cards, or `only` some of them, laid out afresh, and the layout's warnings.

    `own` has single cards' seeds and pins, by the numbers that users see. The cards that
    a `revision` leaves unchanged keep their layout.
    """
    design, symbols, space = deck.design, deck.symbols, deck.space
    printed = revision.cards if revision else ()
    chosen = choose_looks(design.cards, symbols, piles, printed)
    hands = [
        [symbols[symbol].looks[look] for symbol, look in zip(card, looks, strict=True)]
        for card, looks in zip(design.cards, chosen, strict=True)
    ]
    outlines = {look: outline_of(look) for symbol in symbols for look in symbol.card_looks}
    place_in_list = {look: index for index, look in enumerate(outlines)}
    problems, layouts, warnings = Problems(), {}, []
    # A printed card had the gaps of its own day, so it is enough that nothing overlaps.
    loosely = replace(options, gap=0, margin=0)
    for index in range(len(printed)) if only is None else only:
        if revision and index not in revision.changed:
            marks = zip(design.cards[index], hands[index], strict=True)
            pins = (printed[index][s].pin.model_copy(update={"symbol": k.name}) for s, k in marks)
            pinned = PinnedCard(deck, index, hands[index], outlines, loosely)
            if any(pinned.add(pin) for pin in pins):
                warnings.append(warning(_MOVED.format(index + 1), "layout"))
            else:
                layouts[index] = OwnLayout(pins=pinned.places)
    for number, wanted in (own or {}).items():
        if number > len(hands):
            text = f"there is no card {number} among these {len(hands)}, so its layout is not used"
            key = f"layout.cards.{number}"
            warnings.append(warning(text, key, Offer(key, "", "remove it")))
        elif (only is None or number - 1 in only) and number - 1 not in layouts:
            pinned = PinnedCard(deck, number - 1, hands[number - 1], outlines, options)
            with problems.collect():
                warnings += pinned.settle(wanted.pin)
            layouts[number - 1] = OwnLayout(wanted.seed, pinned.places)
    problems.raise_if_any()
    layout = pack_deck(
        [[place_in_list[look] for look in hand] for hand in hands],
        list(outlines.values()),
        deck.shape,
        options,
        reserved=space.discs,
        obstacle=space.obstacle,
        own=layouts,
        symbols=design.cards,
        large={n for n, symbol in enumerate(symbols) if any(k.is_group for k in symbol.looks)},
        only=only,
        on_progress=on_progress,
    )
    warnings += [warning(text, "layout") for text in layout.warnings]
    cards = tuple(
        Card(
            index,
            tuple(Mark(*parts) for parts in zip(card, hands[index], places, strict=True)),
            piles[index] if piles else None,
        )
        for index, (card, places) in enumerate(zip(design.cards, layout.cards, strict=True))
        if only is None or index in only
    )
    return replace(deck, cards=cards), warnings


def outline_of(look: Look) -> Outline:
    writing = None
    if look.is_word or look.is_counted:
        rows, columns = look.mask.shape
        one_line = rows / max(rows, columns)
        writing = Writing(
            look.name, look.letter_height / ART_SIZE if look.letter_height else one_line
        )
    return _traced(np.packbits(look.mask).tobytes(), look.mask.shape, writing, look.max_angle)


@lru_cache(maxsize=256)  # the page deals the same symbols again after every change
def _traced(
    bits: bytes, shape: tuple[int, int], writing: Writing | None, max_angle: float
) -> Outline:
    mask = np.unpackbits(np.frombuffer(bits, np.uint8), count=shape[0] * shape[1]).reshape(shape)
    return Outline.from_mask(mask, writing=writing, max_angle=max_angle)

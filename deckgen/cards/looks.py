"""Chooses which face, and which colour, a symbol shows on each of its cards.

Any two of a symbol's cards meet in a match, so equal shares of its faces give the most matches
between different faces. Within those shares, faces are swapped until each card has a good mix.
Nothing here is random, and a change would stop reprinted cards from fitting older decks.
"""

import itertools
from collections import Counter
from collections.abc import Mapping, Sequence

from deckgen.artwork.symbol import Symbol
from deckgen.cards.revision import PrintedMark

_PASSES = 6


def choose_looks(
    cards: Sequence[Sequence[int]],
    symbols: Sequence[Symbol],
    piles: Sequence[int] | None = None,
    printed: Sequence[Mapping[int, PrintedMark]] = (),
) -> list[list[int]]:
    """For each card, the index in `Symbol.looks` of each of its symbols.

    Equal shares are best however many cards are turned up. With `piles`, a card's pile is its face.
    But a symbol shows the faces that it showed on the `printed` cards, unless it is new.
    """
    homes: list[list[int]] = [[] for _ in symbols]
    for index, card in enumerate(cards):
        for symbol in card:
            homes[symbol].append(index)
    chosen = {}
    if piles:
        by_pile = ([look.face for look in symbol.pile_faces] for symbol in symbols)
        spread = [
            [faces[piles[card] % len(faces)] for card in own]
            for own, faces in zip(homes, by_pile, strict=True)
        ]
    else:
        spread = _spread_faces(homes, symbols, len(cards))
    for number, (own, faces) in enumerate(zip(homes, spread, strict=True)):
        if printed and not all(printed[card][number].is_changed for card in own):
            faces = [printed[card][number].face for card in own]
        looks = symbols[number].looks
        turns = {
            face: itertools.cycle([i for i, look in enumerate(looks) if look.face == face])
            for face in faces
        }
        for index, face in zip(own, faces, strict=True):
            chosen[index, number] = next(turns[face])
    return [[chosen[index, symbol] for symbol in card] for index, card in enumerate(cards)]


def _spread_faces(
    homes: Sequence[Sequence[int]], symbols: Sequence[Symbol], card_count: int
) -> list[list[int]]:
    """For each symbol, its face on each of its cards."""
    # A card's mix is of kinds (word, picture) and of positions (English, Spanish).
    traits = [
        {look.face: ("word" if look.is_word else "picture", look.face) for look in symbol.faces}
        for symbol in symbols
    ]
    tallies: list[Counter[object]] = [Counter() for _ in range(card_count)]
    spread = []
    for number, (cards, own) in enumerate(zip(homes, traits, strict=True)):
        faces = list(own)
        spread.append([faces[(number + turn) % len(faces)] for turn in range(len(cards))])
        for card, face in zip(cards, spread[-1], strict=True):
            tallies[card].update(own[face])
    for _ in range(_PASSES):
        swaps = [
            _swap_faces(faces, [tallies[card] for card in cards], own)
            for faces, cards, own in zip(spread, homes, traits, strict=True)
            if len(own) > 1
        ]
        if not any(swaps):
            break
    return spread


def _swap_faces(
    faces: list[int], tallies: Sequence[Counter[object]], traits: Mapping[int, tuple[object, ...]]
) -> bool:
    """Makes each swap that leaves the sum of the tallies' squares no larger.

    Swaps that gain nothing pass a surplus along, until it meets a card that is short.
    """
    swapped = False
    for one, other in itertools.combinations(range(len(faces)), 2):
        here, there = tallies[one], tallies[other]
        given, taken = traits[faces[one]], traits[faces[other]]
        gain = sum(
            here[out] - here[into] + there[into] - there[out] - 2
            for out, into in zip(given, taken, strict=True)
            if out != into
        )
        if given != taken and gain >= 0:
            here.subtract(given)
            here.update(taken)
            there.subtract(taken)
            there.update(given)
            faces[one], faces[other] = faces[other], faces[one]
            swapped = True
    return swapped

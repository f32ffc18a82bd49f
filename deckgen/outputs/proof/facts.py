"""Measures a laid-out deck: its closest pairs, its printed sizes, and how often each matches."""

import itertools
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

import numpy as np
from PIL import Image

from deckgen.artwork.checks import likeness
from deckgen.artwork.symbol import Look
from deckgen.cards.deck import Card, Deck
from deckgen.scene import Colour


class Printed(NamedTuple):
    """A face that is on some card. Sizes are of its longer side; `angle` is its furthest turn."""

    symbol: int
    look: Look
    smallest: float
    largest: float
    angle: float


class Pair(NamedTuple):
    """`turn` is how many degrees clockwise the second turns to be most like the first."""

    first: Printed
    second: Printed
    turn: float


def printed_faces(deck: Deck) -> list[Printed]:
    marks = (mark for card in deck.cards for mark in card.marks)
    in_order = sorted(marks, key=lambda mark: (mark.symbol, mark.look.face, mark.placement.size))
    faces = []
    for (symbol, _), same in itertools.groupby(in_order, lambda m: (m.symbol, m.look.face)):
        each = list(same)
        angle = max(abs((mark.placement.angle + 180) % 360 - 180) for mark in each)
        smallest, largest = each[0].placement.size, each[-1].placement.size
        faces.append(Printed(symbol, each[0].look, smallest, largest, angle))
    return faces


def closest_pairs(
    faces: Sequence[Printed], pictures: Iterable[Image.Image], ground: Colour, most: int
) -> list[Pair]:
    """The closest first. Words go by their spelling too. Two faces of one symbol are no pair."""
    if len(faces) < 2:
        return []
    sampled = likeness.against(np.stack(list(map(likeness.centred, pictures))), ground)
    apart, turns = likeness.differences(sampled, [face.angle for face in faces])
    symbols = np.array([face.symbol for face in faces])
    firsts, seconds = np.nonzero(symbols[:, None] < symbols)
    distances = apart[firsts, seconds]
    if faces[0].look.is_word:
        names = [face.look.name for face in faces]
        spellings = (
            SequenceMatcher(None, names[a], names[b]) for a, b in zip(firsts, seconds, strict=True)
        )
        distances += [1 - spelling.ratio() for spelling in spellings]
    closest = np.argsort(distances.round(4), kind="stable")[:most]
    return [
        Pair(faces[one], faces[other], float(turns[one, other]) * 360 / likeness.SPOKES)
        for one, other in zip(firsts[closest], seconds[closest], strict=True)
    ]


def match_counts(deck: Deck) -> tuple[list[int], int]:
    """In how many of the ways to turn up cards each symbol is a match, and how many there are."""
    flip = deck.design.flip

    def ways(cards: Sequence[Card]) -> int:
        if deck.piles < flip:
            return math.comb(len(cards), flip)
        piles = Counter(card.pile for card in cards).values()
        return sum(map(math.prod, itertools.combinations(piles, flip)))

    holders: list[list[Card]] = [[] for _ in deck.symbols]
    for card in deck.cards:
        for symbol in card.symbols:
            holders[symbol].append(card)
    return list(map(ways, holders)), ways(deck.cards)

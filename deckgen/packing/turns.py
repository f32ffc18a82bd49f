"""A deck's cards become a range of angles for every symbol on each, shared with no other card."""

from __future__ import annotations

import math
import random
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from deckgen.packing.geometry import Array

APART = 1 / 3  # of each sector stays unused, between one showing's angles and the next's


class Turns(NamedTuple):
    """In radians, for each symbol on a card, or on each of several cards."""

    first: Array
    last: Array


def deal_turns(cards: Sequence[Sequence[int]], max_angle: float, seed: int) -> list[Turns]:
    """The art plays no part in this, so new art for one symbol leaves other cards alone."""
    showings = defaultdict(list)
    for card, symbols in enumerate(cards):
        for column, symbol in enumerate(symbols):
            showings[symbol].append((card, column))
    dice = random.Random(f"turns {seed}")
    turns = [Turns(*np.zeros((2, len(card)))) for card in cards]
    for own in showings.values():
        if max_angle >= 180:
            start, sector = dice.random() * math.tau, math.tau / len(own)
        else:
            start = -math.radians(max_angle) * 0.999  # so that rounding cannot pass the limit
            sector = -2 * start / (len(own) - APART)
        for step, (card, column) in enumerate(sorted(own, key=lambda _: dice.random())):
            turns[card].first[column] = start + step * sector
            turns[card].last[column] = start + (step + 1 - APART) * sector
    return turns

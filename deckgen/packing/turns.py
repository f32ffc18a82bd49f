"""Gives each symbol a range of angles on each of its cards, a different one on each."""

import math
import random
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from deckgen.packing.geometry import Array
from deckgen.packing.model import FREE

APART = 1 / 3  # of each sector stays unused, between one showing's angles and the next's


class Turns(NamedTuple):
    """In radians, for each symbol on a card, or on each of several cards."""

    first: Array
    last: Array


def deal_turns(
    cards: Sequence[Sequence[int]], limits: Sequence[Sequence[float]], max_angle: float, seed: int
) -> list[Turns]:
    """`limits` are the showings' own largest angles, card by card.

    Showings with a tighter one than `max_angle` are dealt again, with their own dice, so that new
    art for one symbol leaves other cards alone.
    """
    showings, limited = defaultdict(list), defaultdict(list)
    for card, symbols in enumerate(cards):
        for column, (symbol, limit) in enumerate(zip(symbols, limits[card], strict=True)):
            showings[symbol].append((card, column))
            if limit < max_angle:
                limited[symbol, limit].append((card, column))
    turns = [Turns(*np.zeros((2, len(card)))) for card in cards]
    dice = random.Random(f"turns {seed}")
    for own in showings.values():
        _deal_sectors(turns, own, max_angle, dice)
    for (symbol, limit), own in limited.items():
        _deal_sectors(turns, own, limit, random.Random(f"turns {seed} {symbol}"))
    return turns


def _deal_sectors(
    turns: list[Turns], showings: list[tuple[int, int]], max_angle: float, dice: random.Random
) -> None:
    if max_angle >= FREE:
        start, sector = dice.random() * math.tau, math.tau / len(showings)
    else:
        start = -math.radians(max_angle) * 0.999  # so that rounding cannot pass the limit
        sector = -2 * start / (len(showings) - APART)
    for step, (card, column) in enumerate(sorted(showings, key=lambda _: dice.random())):
        turns[card].first[column] = start + step * sector
        turns[card].last[column] = start + (step + 1 - APART) * sector

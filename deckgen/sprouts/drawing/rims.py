"""Finds the rim of each closed region of a picture, and the area that it should have."""

from itertools import repeat
from typing import NamedTuple

import numpy as np

from deckgen.sprouts.drawing.network import TOUCHING, Network
from deckgen.sprouts.drawing.plane import Indices, Numbers, signed_area

_DEAD_AREA = 550.0
_LIVE_AREA = 1000.0  # where the rim alone still allows a move


class Rims(NamedTuple):
    """Each point on the rim of a closed region, with its neighbours; each rim's wanted area."""

    rim: Indices
    before: Indices
    point: Indices
    after: Indices
    wanted: Numbers


def rims_of(network: Network) -> Rims:
    lives = network.diagram.lives
    rows: list[tuple[int, ...]] = []
    wanted: list[float] = []
    for walk in network.walks():
        run = [point for way in walk for point in way[:-1]]
        if signed_area(network.points[run]) < -TOUCHING:
            corners = {way[0] for way in walk}
            if network.tips:
                ends = len(corners.intersection(network.free_arms))
            else:
                ends = sum(lives[spot] for spot in corners)
            rows += zip(repeat(len(wanted)), [run[-1], *run], run, [*run[1:], run[0]])
            wanted.append(_LIVE_AREA if ends >= 2 else _DEAD_AREA)
    rim, before, point, after = np.array(rows, dtype=np.intp).reshape(-1, 4).T
    return Rims(rim, before, point, after, np.array(wanted))

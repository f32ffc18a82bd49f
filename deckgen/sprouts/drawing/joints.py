"""Lists the pairs of segments that meet in a picture, and the best angle for each."""

import math
from typing import NamedTuple

import numpy as np

from deckgen.sprouts.drawing.network import Network
from deckgen.sprouts.drawing.plane import Indices, Numbers

_STRAIGHT = math.pi
_PLAIN_LINES_APART = math.radians(65)


class Joints(NamedTuple):
    """The angle runs clockwise from `first` to `second` about `centre`.

    `most_error` is 0 where any wider angle will do, and otherwise infinite.
    """

    first: Indices
    centre: Indices
    second: Indices
    angle: Numbers
    stiffness: Numbers
    most_error: Numbers


_Joint = tuple[int, int, int, float, float, float]


def joints_of(network: Network) -> Joints:
    rows: list[_Joint] = [
        (first, centre, second, _STRAIGHT, 1, math.inf)
        for strand in network.strands
        for first, centre, second in zip(strand, strand[1:], strand[2:], strict=False)
    ]
    # The two points on either side of a spot that a curve should sweep through.
    through: dict[int, set[int]] = {}
    plain: set[tuple[int, int]] = set()
    for curve, run in zip(network.diagram.curves, network.curves, strict=True):
        if curve.start == curve.end:
            through[curve.start] = {run[1], run[-2]}
        if curve.spot is None:
            plain |= {(run[0], run[1]), (run[-1], run[-2])}
        else:
            middle = run.index(curve.spot)
            through[curve.spot] = {run[middle - 1], run[middle + 1]}
    for spot, ways in network.fans.items():
        beside = [way[1] for way in ways]
        if len(beside) < 2:
            continue
        for first, second in zip(beside, beside[1:] + beside[:1], strict=True):
            wish = 2 * _STRAIGHT / len(beside), 0.4, math.inf
            if len(beside) == 4:
                wish = _STRAIGHT / 2, 8.0, math.inf
            elif {first, second} == through.get(spot):
                wish = _STRAIGHT, 1.5 if len(beside) == 3 else 0.6, math.inf
            elif spot in through:
                wish = _STRAIGHT / 2, 0.4, math.inf
            elif {(spot, first), (spot, second)} <= plain:
                wish = _PLAIN_LINES_APART, 4.0, 0
            rows.append((first, spot, second, *wish))
    table = np.array(rows).reshape(-1, 6).T
    return Joints(*(table[:3].astype(np.intp)), *table[3:])

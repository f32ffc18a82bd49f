"""Moves and scales a picture so that it fills its board."""

import math
from dataclasses import replace

import numpy as np

from deckgen.sprouts.drawing import Diagram
from deckgen.sprouts.drawing.energy import MARGIN, halos
from deckgen.sprouts.drawing.network import Network
from deckgen.sprouts.drawing.plane import Points, as_complex
from deckgen.sprouts.drawing.relaxing import Pins, relax

_MOST_SQUEEZE = 1.6  # in all
_CURVES_A_ROUND = 4  # the more there are, the longer they take to settle
_TURNS = np.exp(1j * np.radians(np.arange(0, 360, 5)))
# The blank edge of the finished board, as a share of its shorter side: room for a letter, or for
# a pencil to go round the outside.
_EDGE = 0.085


def fill_board(drawn: Diagram, start: Diagram) -> Diagram:
    """Turn the picture to suit the shape of `start`'s board, then close the board in on it."""
    aspect = start.width / start.height
    rounds = min(max(len(drawn.curves) // _CURVES_A_ROUND, 1), 3)
    drawn = _turned(relax(drawn, Pins(), rounds), start)
    squeezes = 2 + rounds
    for _ in range(squeezes):
        drawn = _cropped(drawn, aspect, 0.62 * MARGIN, _MOST_SQUEEZE ** (1 / squeezes))
        drawn = relax(drawn, Pins(), 1)
    drawn = relax(drawn, Pins(), rounds)
    size = _size(_extent(Network(drawn)))
    shorter = max(size.real / aspect, size.imag) * min(aspect, 1)
    return _cropped(drawn, aspect, shorter * _EDGE / (1 - 2 * _EDGE), 1)


def _extent(network: Network) -> Points:
    """Points that mark out the room that the picture takes."""
    reach = 0.6 * (1 + 1j) * halos(network)
    return np.concatenate([network.points - reach, network.points + reach])


def _size(points: Points) -> complex:
    return complex(np.ptp(points.real), np.ptp(points.imag))


def _turned(drawn: Diagram, start: Diagram) -> Diagram:
    """Of the turns that fit well, the one that leaves the starting spots most as they were."""
    network = Network(drawn)
    turned = _TURNS[:, None] * network.points
    widths, heights = np.ptp(turned.real, axis=1), np.ptp(turned.imag, axis=1)
    span = np.maximum(widths / start.width, heights / start.height)
    # A long thin picture fits best along the diagonal, but leaves two corners bare.
    span *= (widths * heights) ** 0.25
    before, now = as_complex(start.spots), network.points[: len(start.spots)]
    drift = np.angle(np.vdot(before - before.mean(), now - now.mean()) * _TURNS)
    return network.redrawn(turned[(span * (1 + 0.01 * np.abs(drift))).argmin()])


def _cropped(drawn: Diagram, aspect: float, edge: float, most_squeeze: float) -> Diagram:
    """Centred on the least board of this shape that leaves `edge`, after a squeeze towards it."""
    network = Network(drawn)
    size = _size(_extent(network)) + 2 * complex(edge, edge)
    squeeze = min(max(math.sqrt(size.real / size.imag / aspect), 1 / most_squeeze), most_squeeze)
    network.points.real /= squeeze
    network.points.imag *= squeeze
    extent = _extent(network)
    size, corner = _size(extent), complex(extent.real.min(), extent.imag.min())
    height = max((size.real + 2 * edge) / aspect, size.imag + 2 * edge)
    shift = (complex(height * aspect, height) - size) / 2 - corner
    return replace(network.redrawn(network.points + shift), width=height * aspect, height=height)

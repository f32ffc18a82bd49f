"""Puts each spot's letter or count of lives in the clearest place beside it."""

import numpy as np

from deckgen.scene import Box, Node
from deckgen.sprouts.drawing.diagram import Diagram
from deckgen.sprouts.drawing.plane import Numbers, Points, as_complex, edge_distances, respaced
from deckgen.text import Style, label, text_width

_CAP_HEIGHT = 0.72  # of the em
_DIRECTIONS = np.exp(1j * np.linspace(0, 2 * np.pi, 32, endpoint=False))
_UP_AND_LEFT = np.exp(-0.7j * np.pi)
_INK_SPACING = 0.4
_AMPLE = 1.6  # mm of white round a caption


def captions(
    diagram: Diagram, box: Box, names: list[str], lives: bool, size: float, spot_radius: float
) -> list[Node]:
    """`diagram` is in page coordinates. With both, the lives are the letter's subscript."""
    if not names and not lives:
        return []
    bold = Style(size, bold=True)
    spots, ink = as_complex(diagram.spots), _ink(diagram, spot_radius)
    nodes: list[Node] = []
    for spot, left in enumerate(diagram.lives):
        name = names[spot] if spot < len(names) else ""
        count = str(left) if lives and left else ""
        if not name + count:
            continue
        light = Style(0.8 * size if name else size)
        name_width = text_width(name, bold)
        half = complex(name_width + text_width(count, light), _CAP_HEIGHT * bold.em) / 2
        centre = _clearest(spots, spot, half, spot_radius, ink, box)
        x, y = centre.real - half.real, centre.imag + half.imag
        if name:
            nodes.append(label(name, x, y, bold))
        if count:
            nodes.append(label(count, x + name_width, y + (0.15 * bold.em if name else 0), light))
        corners = centre + np.array([half, half.conjugate(), -half, -half.conjugate(), half])
        ink = np.concatenate([ink, respaced(corners, _INK_SPACING)])
    return nodes


def _ink(diagram: Diagram, spot_radius: float) -> Points:
    lines = [piece for curve in diagram.curves for piece in curve.pieces]
    lines += [(diagram.spots[spot], tip) for spot, tips in enumerate(diagram.arms) for tip in tips]
    dots = as_complex(diagram.spots)[:, None] + spot_radius * _DIRECTIONS[::2]
    return np.concatenate([dots.ravel(), *(respaced(as_complex(p), _INK_SPACING) for p in lines)])


def _clearest(
    spots: Points, spot: int, half: complex, radius: float, ink: Points, box: Box
) -> complex:
    """The centre for a caption whose bottom right corner is `half` from its centre."""
    steps = np.arange(8)[:, None] * 0.45
    own_reach = np.abs(_DIRECTIONS.real) * half.real + np.abs(_DIRECTIONS.imag) * half.imag
    centres = (spots[spot] + _DIRECTIONS * (radius + 0.5 + own_reach + steps)).ravel()
    near = ink[np.abs(ink - spots[spot]) < radius + 2 * abs(half) + 4 + _AMPLE]
    x, y = np.abs(near.real - centres.real[:, None]), np.abs(near.imag - centres.imag[:, None])
    white = _least_gaps(x - half.real, y - half.imag)
    inside = edge_distances(centres - complex(box.x, box.y), box.width, box.height) - abs(half)
    away = np.abs(centres[:, None] - spots)
    mistakable = np.maximum(1.3 * away[:, spot] - np.delete(away, spot, 1).min(1, initial=1e9), 0)
    around = np.minimum(np.sqrt(x * x + y * y), 6).mean(axis=1)
    habit = ((centres - spots[spot]) / away[:, spot] / _UP_AND_LEFT).real
    score = 3 * np.minimum(white, 0.7) + 0.5 * np.minimum(white, _AMPLE) + around + 0.05 * habit
    score += 3 * np.minimum(inside, 0) - mistakable - 1.1 * steps.repeat(len(_DIRECTIONS))
    return complex(centres[score.argmax()])


def _least_gaps(x: Numbers, y: Numbers) -> Numbers:
    """For each row of ink, this far beyond a caption's sides, the least gap; negative inside it."""
    outside = np.sqrt((np.maximum(x, 0) ** 2 + np.maximum(y, 0) ** 2).min(axis=1))
    return np.asarray(outside + np.minimum(np.maximum(x, y).min(axis=1), 0))

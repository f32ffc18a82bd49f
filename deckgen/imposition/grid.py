"""Fits as many cards as possible, in rows, into the room on a sheet."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

from deckgen.packing import CardShape
from deckgen.scene import Node, Point, placed

_COS_30 = math.sqrt(3) / 2
_HAIR = 1e-6


class Slot(NamedTuple):
    """A card's centre, and how far the card is turned clockwise, in degrees."""

    x: float
    y: float
    angle: float = 0

    def holding(self, drawing: Node) -> Node:
        return placed(drawing, self.x, self.y, angle=self.angle)

    def behind(self, paper: tuple[float, float], duplex: str, offset: Point = (0, 0)) -> Slot:
        """The slot on the sheet's back page, turned so that the back's top lies behind the front's.

        A sheet that turns over an upright edge, like a book's page, swaps left and right. One that
        turns over a level edge, like a calendar's, swaps top and bottom. `manual` is the long edge.
        """
        width, height = paper
        long_edge_is_upright = height >= width
        if long_edge_is_upright == (duplex != "short-edge"):
            x, y, angle = width - self.x, self.y, -self.angle
        else:
            x, y, angle = self.x, height - self.y, 180 - self.angle
        return Slot(x + offset[0], y + offset[1], angle)


class Grid(NamedTuple):
    """Slots in reading order, from the top left corner of the block that they fill."""

    slots: tuple[Slot, ...] = ()
    width: float = 0
    height: float = 0


def extent(card: CardShape, grow: float = 0) -> tuple[float, float]:
    """The width and height of a card whose every edge is moved outwards by `grow`."""
    sideways = grow / _COS_30 if card.kind == "hexagon" else grow
    return card.width + 2 * sideways, card.height + 2 * grow


def best_grid(card: CardShape, room: tuple[float, float], spacing: float, reach: float) -> Grid:
    """`reach` is how far a card's ink goes beyond its cut. Straight, upright rows win a tie."""
    straight, staggered = [], []
    for angle in (0, 90) if card.kind in ("rectangle", "hexagon") else (0,):
        order = -1 if angle else 1
        width, height = extent(card, reach)[::order]
        free_x, free_y = room[0] - width, room[1] - height
        if min(free_x, free_y) < -_HAIR:
            continue
        across, down = extent(card, spacing / 2)[::order]
        rows = [(x, y) for y in steps(free_y, down) for x in steps(free_x, across)]
        straight.append(_grid(rows, width, height, angle))
        # Hexagons interlock only in lines that run from flat side to flat side.
        if card.kind == "circle" or (card.kind == "hexagon" and angle):
            for rows in _staggered(card, free_x, free_y, spacing):
                staggered.append(_grid(rows, width, height, angle))
        if card.kind == "circle" or (card.kind == "hexagon" and not angle):
            for columns in _staggered(card, free_y, free_x, spacing):
                staggered.append(_grid([(x, y) for y, x in columns], width, height, angle))
    return max([*straight, *staggered], key=lambda grid: len(grid.slots), default=Grid())


def _grid(corners: list[Point], width: float, height: float, angle: float) -> Grid:
    corners.sort(key=lambda point: (round(point[1], 3), point[0]))
    slots = tuple(Slot(x + width / 2, y + height / 2, angle) for x, y in corners)
    return Grid(slots, max(x for x, _ in corners) + width, max(y for _, y in corners) + height)


def _staggered(
    card: CardShape, along: float, across: float, spacing: float
) -> Iterator[list[Point]]:
    """Centres in lines of which every second one is shifted, so that the lines close up."""
    pitch = card.height + spacing
    spare = max(0.0, along - steps(along, pitch)[-1])
    # Close lines shifted by half a card or by what is spare, then lines spread to fill the room.
    shifts = [pitch / 2, min(spare, pitch / 2)]
    spread = (along / gaps for gaps in range(1, int(2 * along / pitch) + 1))
    for shift in shifts + [shift for shift in spread if shift <= pitch]:
        step = max(pitch, 2 * shift)
        yield [
            (start + x, y)
            for line, y in enumerate(steps(across, _line_pitch(card, pitch, shift)))
            for start in [shift * (line % 2)]
            for x in steps(along - start, step)
        ]


def _line_pitch(card: CardShape, pitch: float, shift: float) -> float:
    if card.kind == "hexagon":
        return (pitch - shift / 2) / _COS_30
    # Lines two apart lie in step, so they must be a whole pitch apart.
    return max(math.sqrt(pitch**2 - shift**2), pitch / 2)


def steps(length: float, step: float) -> list[float]:
    """From 0 up to `length`."""
    return [count * step for count in range(math.floor((length + _HAIR) / step) + 1)]

"""Finds the place on a sheet's back page that lies behind a place on its front."""

from deckgen.imposition.grid import Slot
from deckgen.scene import Point


def behind(front: Slot, paper: tuple[float, float], duplex: str, offset: Point = (0, 0)) -> Slot:
    """Turned so that the back's top lies behind the front's top.

    A sheet that turns over an upright edge, like a book's page, swaps left and right. One that
    turns over a level edge, like a calendar's, swaps top and bottom. `manual` is the long edge.
    """
    width, height = paper
    long_edge_is_upright = height >= width
    if long_edge_is_upright == (duplex != "short-edge"):
        x, y, angle = width - front.x, front.y, -front.angle
    else:
        x, y, angle = front.x, height - front.y, 180 - front.angle
    return Slot(x + offset[0], y + offset[1], angle)

"""Draws the cube with some corners and edges marked, and a deck as a grid of dots."""

import itertools
from collections.abc import Collection, Sequence

from deckgen.design.cube import CORNERS, EDGES, SKEW_PAIRS, Edge
from deckgen.pages.frame import INK
from deckgen.pages.strips import Strip
from deckgen.pages.widgets import badge, centred, tick_grid
from deckgen.scene import Box, Node, Shape, Stroke, grey, group, line
from deckgen.text import Style
from deckgen.worksheets.twin_cube.facts import BLOCKS, LETTERS, Block

_NEAR = Stroke(grey(0.4), 0.3)
_HIDDEN = Stroke(grey(0.4), 0.3, dash=(0.7, 0.9))
_FAR_CORNER = CORNERS.index((0, 0, 1))
# Skewed so that no corner lies on a diagonal of a face.
_DEPTH = (0.3, 0.17)


def cube(box: Box, corners: Collection[int] = (), edges: Collection[Edge] = ()) -> Node:
    """With `corners` in black and `edges` drawn thick."""
    radius = min(2.6, max(1.9, box.height / 14))
    side = min(box.width, box.height) - 2 * radius
    left, bottom = box.centre[0] - side / 2, box.centre[1] + side / 2
    points = [
        (
            left + side * (x * (1 - _DEPTH[0]) + z * _DEPTH[0]),
            bottom - side * (y * (1 - _DEPTH[1]) + z * _DEPTH[1]),
        )
        for x, y, z in CORNERS
    ]
    strokes = [(edge, _HIDDEN if _FAR_CORNER in edge else _NEAR) for edge in EDGES]
    strokes += [(edge, Stroke(INK, 1.1 if edge in EDGES else 0.6)) for edge in edges]
    nodes: list[Node] = [Shape(line(*points[a], *points[b]), stroke=pen) for (a, b), pen in strokes]
    for corner, point in enumerate(points):
        nodes.append(badge(LETTERS[corner], *point, solid=corner in corners, radius=radius))
    return group(nodes)


def symbol_cube(box: Box, symbol: int) -> Node:
    """The symbol's skew pair, or its tetrahedron."""
    block = BLOCKS[symbol]
    skew = symbol < len(SKEW_PAIRS)
    return cube(box, block, SKEW_PAIRS[symbol] if skew else list(itertools.combinations(block, 2)))


def grid(
    blocks: Sequence[Block], width: float, row_height: float, shown: int | None = None
) -> Strip:
    """A row for each card and a column for each symbol, with dots in the first `shown` columns."""
    cards = range(1 + max(map(max, blocks)))
    box = Box(7, 5, width - 7, len(cards) * row_height)
    dots = [[n for n, block in enumerate(blocks[:shown]) if card in block] for card in cards]
    nodes = tick_grid(box, len(blocks), dots)
    for number, column in enumerate(box.cells(len(blocks), 1), start=1):
        nodes.append(centred(str(number), column.centre[0], 2.3, Style(8.5, colour=INK)))
    for card, row in enumerate(box.cells(1, len(cards))):
        nodes.append(centred(LETTERS[card], 3, row.centre[1]))
    return Strip(nodes, box.bottom, space=4)

"""Draws the line, ring or marks that guide scissors, a punch or a trimmer round a card."""

import math

from deckgen.cards.deck import card_outline
from deckgen.packing import CardShape
from deckgen.scene import WHITE, Colour, Node, Path, Shape, Stroke, grey, group, line

CUT_LINE = Stroke(grey(0.68), 0.15)
# How far each aid's ink goes beyond the cut. Half of a fine line is too little to count.
REACH = {"line": 0.0, "ring": 0.9, "marks": 0.9, "none": 0.0}

_RING_WIDTH = 0.5
_MARK_WIDTH = 0.2
_MARK_LENGTH = 7.0
_DASHES_ON_A_CIRCLE = 16


def cutting_aid(kind: str, card: CardShape, ground: Colour = WHITE) -> Node:
    """Around the origin. `ground` is the colour just outside the cut."""
    ink = grey(0.3) if ground.luminance > 0.25 else WHITE
    if kind == "line":
        return Shape(card_outline(card), stroke=CUT_LINE)
    if kind == "ring":
        ring = card_outline(card, REACH["ring"] - _RING_WIDTH / 2)
        return Shape(ring, stroke=Stroke(ink, _RING_WIDTH))
    if kind == "marks" and card.kind == "circle":
        dash = math.pi * (card.width + _MARK_WIDTH) / _DASHES_ON_A_CIRCLE / 2
        pen = Stroke(ink, _MARK_WIDTH, (dash, dash), cap="butt")
        return Shape(card_outline(card, _MARK_WIDTH / 2), stroke=pen)
    return _corner_marks(card, ink) if kind == "marks" else group([])


def _corner_marks(card: CardShape, ink: Colour) -> Node:
    """They run beside each edge, so a strip still has its marks when its sides are cut off."""
    sharp = CardShape(card.kind, card.width, card.height)
    corners = card_outline(sharp, _MARK_WIDTH / 2).flattened()[0][:-1]
    beyond = REACH["marks"] - _MARK_WIDTH
    marks = Path()
    for index, (x, y) in enumerate(corners):
        for next_x, next_y in (corners[index - 1], corners[(index + 1) % len(corners)]):
            edge = math.hypot(next_x - x, next_y - y)
            dx, dy = (next_x - x) / edge, (next_y - y) / edge
            length = min(_MARK_LENGTH, edge / 3)
            marks += line(x - dx * beyond, y - dy * beyond, x + dx * length, y + dy * length)
    return Shape(marks, stroke=Stroke(ink, _MARK_WIDTH, cap="butt"))

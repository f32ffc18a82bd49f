"""Puts a caption on its picture, as a label across the foot."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from deckgen.artwork.drawing.inks import caption_ink
from deckgen.artwork.drawing.lettering import CAPITAL_HEIGHT, break_lines, set_block
from deckgen.artwork.drawing.masks import Art, Mask, enclosing, painted_mask, pill_mask, to_standard
from deckgen.artwork.symbol import ART_SIZE
from deckgen.scene import WHITE, Box, Colour, Group, Node, Shape, Transform, rectangle
from deckgen.spec.pictures import EdgeChoice
from deckgen.text import Font

_SLATE = Colour(38, 54, 84)
# In the standard box, where the picture is 100 across.
_LARGEST_EM, _LARGEST_EM_OF_LINES = 18.0, 11.5
_WIDEST, _NARROWEST_ROOM = 94.0, 60.0
_OVERLAP = 5.0
_LOWEST_TOP = 0.985  # of the picture's height: a label must still touch it
_KEPT = 0.87  # of the size at which the picture would print alone
# In ems.
_ONE_LINE_UP_TO = 6.5
_ASCENT, _DESCENT, _PAD_ABOVE, _PAD_BESIDE = 0.72, 0.16, 0.17, 0.42


def label_colour(edge: EdgeChoice, background: Colour) -> Colour:
    if isinstance(edge, Colour):
        return edge
    return WHITE if caption_ink(background) == WHITE else _SLATE


def labelled(art: Art, caption: str, fonts: Sequence[Font], colour: Colour, chin: float = 0) -> Art:
    """The label has this colour, and is no wider than a photo.

    It stays under the `chin`, which is a share of the picture's height.
    """
    lines = break_lines(caption, fonts, _ONE_LINE_UP_TO)
    outline, boxes = set_block(lines, fonts)
    # With or without tall letters and tails, names get labels of one height.
    text = enclosing([*boxes, Box(0, -_ASCENT, 0, _ASCENT + _DESCENT)])
    width, height = text.width + 2 * _PAD_BESIDE, text.height + 2 * _PAD_ABOVE
    room = min(_WIDEST, max(art.box.width, _NARROWEST_ROOM)) if art.rim else _WIDEST
    em = min(_LARGEST_EM if len(lines) == 1 else _LARGEST_EM_OF_LINES, room / width)
    radius = min(0.61, height / 2) * em
    label = _lowest(art, width * em, height * em, radius)
    under_chin = art.box.y + min(chin, _LOWEST_TOP) * art.box.height
    label = label._replace(y=max(label.y, under_chin))
    x, y = label.centre
    on_label = Transform.placing(x - text.centre[0] * em, y - text.centre[1] * em, em)
    letters = outline.transformed(on_label)
    parts = Shape(rectangle(label, radius), colour), letters.painted(caption_ink(colour))
    captioned, scale = _joined(art, parts, [(label, pill_mask(label, radius))])
    return replace(captioned, letter_height=CAPITAL_HEIGHT * em * scale)


def _lowest(art: Art, width: float, height: float, radius: float) -> Box:
    """It touches the picture, and hides as little as it can without making it print much smaller.

    Symbols are sized by the circle round them.
    """
    rows, columns = np.nonzero(art.mask)
    step = ART_SIZE / max(art.mask.shape)
    ink = art.box.x + (columns + 0.5) * step + 1j * (art.box.y + (rows + 0.5) * step)
    is_end = np.diff(rows, prepend=-1, append=-1) != 0
    ink = ink[is_end[:-1] | is_end[1:]]
    over = rows[np.abs(art.box.x + columns * step) < width / 2]
    foot = art.box.y + (over.max() if len(over) else rows.max()) * step
    ends = (width / 2 - radius) * np.array([-1, 1]) + 1j * (height - radius)
    corners = (ends[:, None] + radius * np.exp(1j * np.linspace(0, math.pi, 9))).ravel()
    most = _reach(ink) / _KEPT
    tops = np.arange(foot - _OVERLAP, -height / 2, -1).tolist() or [foot - _OVERLAP]
    fits = (top for top in tops if _reach(np.append(ink, corners + 1j * top)) <= most)
    return Box(-width / 2, next(fits, tops[-1]), width, height)


def _reach(points: NDArray[np.complex128]) -> float:
    """The radius of the smallest circle round them, by Lawson's reweighting."""
    weights = np.full(len(points), 1 / len(points))
    for _ in range(60):
        squares = np.abs(points - weights @ points) ** 2
        spread = weights @ squares
        weights *= squares / spread
    return math.sqrt(spread)


def _joined(
    art: Art, parts: Sequence[Node], inked: Sequence[tuple[Box, Mask | None]]
) -> tuple[Art, float]:
    """The picture with its caption's parts, and by how much it shrank to fit the standard box."""
    whole = enclosing([art.box, *(box for box, _ in inked)])
    standard, mask = to_standard(whole), painted_mask(whole, [(art.box, art.mask), *inked])
    drawing, pixels = Group((art.drawing, *parts), standard), art.pixels
    scale = standard.a
    return replace(art, drawing=drawing, mask=mask, pixels=pixels and round(pixels / scale)), scale


def written_under(art: Art, caption: str, fonts: Sequence[Font], colour: Colour) -> Art:
    """A caption with no label behind it. Cards that were printed so need it unchanged."""
    outline, boxes = set_block(break_lines(caption, fonts, _ONE_LINE_UP_TO), fonts)
    text = enclosing(boxes)
    em = min(0.24, 1.2 / text.width) * ART_SIZE
    top = art.box.bottom + 0.18 * em
    below = Transform.placing(-text.centre[0] * em, top - text.y * em, em)
    block = Box(-text.width * em / 2, top, text.width * em, text.height * em)
    neck = min(art.box.width, block.width) / 2
    between = Box(-neck / 2, 0, neck, top)
    letters = outline.transformed(below).painted(colour)
    return _joined(art, [letters], [(block, None), (between, None)])[0]

"""Fits art into the standard box, and makes the mask of its ink for the packer."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from deckgen.artwork.pictures.frames import Frame, FramedOn
from deckgen.artwork.symbol import ART_SIZE
from deckgen.scene import Box, Colour, Group, Node, Path, Shape, Transform, polygon

MASK_SIZE = 320
Mask = NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Art:
    """As a `Look`. `thumbnail` and `digest` are for comparing the user's pictures.

    `ink` is the colour of art that has only one. `rim` is the outline of a photo, `frame` the part
    of its file that it shows, and `framed_on` what that was centred on if deckgen chose it. Two
    copies of a photo may get different frames, so `unframed` is a thumbnail of its middle.
    `chins` are those of the people in the frame, as shares of its height.
    `uncaptioned` is the same art without its caption, if it has one.
    """

    drawing: Node
    mask: Mask = field(repr=False)
    pixels: int | None = None
    thumbnail: Image.Image | None = None
    digest: str | None = None
    warnings: tuple[str, ...] = ()
    ink: Colour | None = None
    letter_height: float | None = None
    record: dict[str, Any] = field(default_factory=dict)
    uncaptioned: Art | None = None
    rim: Path | None = None
    frame: Frame | None = None
    unframed: Image.Image | None = None
    framed_on: FramedOn | None = None
    chins: Sequence[float] = ()

    @property
    def box(self) -> Box:
        return standard_box(*self.mask.shape[::-1])


def standard_box(width: float, height: float) -> Box:
    """A box of these proportions around the origin, with a longer side of ART_SIZE."""
    scale = ART_SIZE / max(width, height)
    return Box.around(0, 0, width * scale, height * scale)


def to_standard(box: Box) -> Transform:
    scale = ART_SIZE / max(box.width, box.height)
    return Transform.placing(-box.centre[0] * scale, -box.centre[1] * scale, scale)


def enclosing(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*((b.x, b.y, b.right, b.bottom) for b in boxes), strict=True)
    return Box(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


def mask_size(width: float, height: float) -> tuple[int, int]:
    scale = MASK_SIZE / max(width, height)
    return max(1, math.ceil(width * scale - 1e-6)), max(1, math.ceil(height * scale - 1e-6))


def ink_mask(opacity: Image.Image) -> Mask:
    """True wherever a pixel of `opacity`, which is trimmed to its ink, is not zero."""
    width, height = opacity.size
    columns, rows = mask_size(width, height)
    step = max(width, height) / MASK_SIZE
    pad = math.ceil(step) + 1
    ink = opacity.point([0] + [255] * 255).crop((-pad, -pad, width + pad, height + pad))
    left, top = pad + (width - columns * step) / 2, pad + (height - rows * step) / 2
    # Viewers blur a small picture as they enlarge it, so its mask spreads in the same way.
    resample = Image.Resampling.BOX if step >= 1 else Image.Resampling.BILINEAR
    region = (left, top, left + columns * step, top + rows * step)
    return np.asarray(ink.resize((columns, rows), resample, region)) > 0


def painted_mask(whole: Box, parts: Iterable[tuple[Box, Mask | None]]) -> Mask:
    """The mask of `whole`, with each part's own mask in its box; None fills the box."""
    columns, rows = mask_size(whole.width, whole.height)
    scale = MASK_SIZE / max(whole.width, whole.height)
    x, y = whole.centre[0] - columns / 2 / scale, whole.centre[1] - rows / 2 / scale
    mask = np.zeros((rows, columns), bool)
    for box, ink in parts:
        left, top = (max(0, math.floor(v * scale)) for v in (box.x - x, box.y - y))
        right, bottom = (math.ceil(v * scale) for v in (box.right - x, box.bottom - y))
        area = mask[top:bottom, left:right]
        if ink is None:
            area[:] = True
        else:
            levels = Image.fromarray(ink.astype(np.uint8) * 255)
            area |= np.asarray(levels.resize(area.shape[::-1], Image.Resampling.BILINEAR)) > 0
    return mask


def figure_art(
    nodes: Iterable[Node], boxes: Sequence[Box], ink: Colour | None, is_round: bool = False
) -> Art:
    """All the ink lies in `boxes`, or in the discs that fill them."""
    whole = enclosing(boxes)
    steps = np.linspace(-1, 1, MASK_SIZE)
    disc = np.hypot(*np.meshgrid(steps, steps)) <= 1.005 if is_round else None
    mask = painted_mask(whole, [(box, disc) for box in boxes])
    return Art(Group(tuple(nodes), to_standard(whole)), mask, ink=ink)


def outlined_art(
    shapes: Sequence[Shape], edge: float, ink: Colour | None = None, over: Sequence[Node] = ()
) -> Art:
    """For closed shapes whose strokes are `edge` wide, and what lies `over` them."""
    box = enclosing(each.path.bounds() for each in shapes).inset(-edge / 2)
    scale = 2 * MASK_SIZE / max(box.width, box.height)
    image = Image.new("L", (round(box.width * scale), round(box.height * scale)))
    pen, to_pixels = ImageDraw.Draw(image), Transform.placing(-box.x * scale, -box.y * scale, scale)
    for each in shapes:
        (points,) = each.path.transformed(to_pixels).flattened()
        pen.polygon(points, 255)
        pen.line([*points, points[1]], 255, math.ceil(edge * scale) + 2, "curve")
    return Art(Group((*shapes, *over), to_standard(box)), ink_mask(image), ink=ink)


def pill_mask(box: Box, radius: float) -> Mask:
    """The mask of a box with round corners."""
    columns, rows = mask_size(box.width, box.height)
    corner = radius * MASK_SIZE / max(box.width, box.height)
    x, y = ((np.abs(np.arange(n) + 0.5 - n / 2) - n / 2 + corner).clip(0) for n in (columns, rows))
    mask: Mask = np.hypot(x, y[:, None]) <= corner + 0.8
    return mask


def traced(mask: Mask) -> Path:
    """The smoothed outline of a mask, in the standard box."""
    padded = np.pad(mask, 1)
    onward: dict[complex, list[complex]] = {}
    for turn in (1, 1j, -1, -1j):  # each side of a cell that faces no ink, clockwise
        facing = np.roll(padded, (round(turn.real), -round(turn.imag)), (0, 1))
        for row, column in np.argwhere(padded & ~facing).tolist():
            start = complex(column - 0.5, row - 0.5) - turn * (0.5 + 0.5j)
            onward.setdefault(start, []).append(start + turn)
    outline, middle = Path(), complex(*mask.shape[::-1]) / 2
    for start in onward:
        loop = [start]
        while onward[loop[-1]]:
            loop.append(onward[loop[-1]].pop())
        if len(loop) > 12:
            corners = np.array(loop[1:])
            smooth = np.mean([np.roll(corners, shift) for shift in range(-3, 4)], axis=0)[::3]
            points = (smooth - middle) * ART_SIZE / max(mask.shape)
            outline += polygon((point.real, point.imag) for point in points.tolist())
    return outline

"""Works out which part of a picture prints: round a point, round heads, or round its subject."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter, ImageOps

from deckgen.artwork.pictures.heads import Head
from deckgen.scene import Box

FrameShape = Literal["circle", "square", "rounded", "outline", "whole"]
# A `guess` is a face whose company may not all have been found.
FramedOn = Literal["face", "guess", "subject"]

GROUP = 3  # heads
# Lengths round a head are in sides of its face.
_HEAD_RADIUS, _HEAD_RISE = 0.85, 0.18  # a circle that holds the hair and the chin
_CHIN = 0.66
_ROOM = 0.5  # which leaves a place for a caption under the chin
_LEAST_ROOM = 0.12
_SHOULDERS = 0.16
_STRAY_HAIR = 0.06
_WIDEST = 1.7  # proportions of a group's frame, if the photo allows
_PANORAMA = 1.8  # longer than a phone's 16:9
_MISSED = 1.6  # beside a group, for a neighbour whose face was not found
_OFF_CENTRE = 0.1  # of the photo's width
_SKIN_TINT, _SKIN_SHADE = 9, 1.7  # how far skin strays in hue, of 255, and as a ratio in lightness
_KEPT_BY_CIRCLE = 0.96  # of what stands out
_SAMPLE = 48


class Frame(NamedTuple):
    """Its sides are shares of the upright picture. An `outline` is cut out of what it holds."""

    shape: FrameShape
    left: float = 0
    top: float = 0
    right: float = 1
    bottom: float = 1

    @classmethod
    def at(cls, shape: FrameShape, box: Box, size: tuple[int, int]) -> Frame:
        """Rounded as it is recorded, so that a reprint gets the very same pixels."""
        sides = np.array([box.x, box.y, box.right, box.bottom]) / (size * 2)
        return cls(shape, *sides.clip(0, 1).round(5).tolist())

    @property
    def sides(self) -> tuple[float, float, float, float]:
        return self.left, self.top, self.right, self.bottom

    @property
    def focus(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def zoom(self) -> float:
        return 1 / max(self.right - self.left, self.bottom - self.top)

    def chins(self, heads: Sequence[Head], size: tuple[int, int]) -> list[float]:
        """How far down the frame each chin is, as a share, for those `heads` that it shows."""
        left, top, right, bottom = (np.array(self.sides) * (size * 2)).tolist()
        shown = [head for head in heads if left < head.x < right and top < head.y < bottom]
        return [round((head.y + _CHIN * head.size - top) / (bottom - top), 3) for head in shown]

    def repeats(self, other: Frame) -> bool:
        """Whether two frames of one picture show much the same."""
        one, two = np.reshape(self.sides, (2, 2)), np.reshape(other.sides, (2, 2))
        shared = (np.minimum(one[1], two[1]) - np.maximum(one[0], two[0])).clip(0).prod()
        smaller, larger = sorted((high - low).prod() for low, high in (one, two))
        return bool(shared > 0.85 * smaller and smaller > larger / 4)


def around(point: Sequence[float], width: float, height: float, bounds: Box) -> Box:
    """A box of this size, as near to centred on `point` as it can be inside `bounds`."""
    width, height = min(width, bounds.width), min(height, bounds.height)
    x = min(max(point[0] - width / 2, bounds.x), bounds.right - width)
    y = min(max(point[1] - height / 2, bounds.y), bounds.bottom - height)
    return Box(x, y, width, height)


def portrait(
    heads: Sequence[Head], bounds: Box, least: float = 0, is_round: bool = True, room: float = _ROOM
) -> tuple[Box, bool]:
    """A square for these heads, or for the circle in it, and whether they all fit.

    It is `least` wide if it can be, since a tighter frame would have too few pixels.
    """
    points = head_outlines(heads, bounds)
    face = float(np.mean([head.size for head in heads]))
    middle = (points.min(axis=0) + points.max(axis=0)) / 2

    def reach(centre: Sequence[float] | NDArray[np.float64]) -> float:
        return float(np.linalg.norm(points - centre, 2 if is_round else np.inf, axis=1).max())

    wanted = max(2 * (reach(middle) + room * face), least)
    aim = middle[0], middle[1] + _SHOULDERS * face
    tried = []
    # Near the photo's side, a smaller frame can stay centred where a larger one is pushed off.
    for scale in (1, 0.94, 0.88, 0.82, 1.15, 1.3, 1.6, 2):
        side = min(wanted * scale, bounds.width, bounds.height)
        for box in (around(aim, side, side, bounds), around(middle.tolist(), side, side, bounds)):
            tried.append((max(0, reach(box.centre) - side / 2), box))
    cut, box = min(tried, key=lambda each: round(each[0] / face / _STRAY_HAIR))
    return box, cut <= (3.5 if len(heads) == 1 else 1) * _STRAY_HAIR * face


def portrait_among(head: Head, everyone: Sequence[Head], bounds: Box) -> Box:
    """Tighter where a neighbour's face would show, since that is another symbol."""
    gaps = (math.dist(head[:2], other[:2]) - other.size / 2 for other in everyone if other != head)
    room = min(gaps, default=math.inf) / head.size - _HEAD_RADIUS
    return portrait([head], bounds, room=min(max(room, _LEAST_ROOM), _ROOM))[0]


def group_box(heads: Sequence[Head], bounds: Box) -> Box:
    """For a group, or for heads that no circle inside the photo can hold."""
    points = head_outlines(heads, bounds)
    face = float(np.mean([head.size for head in heads]))
    room = np.array([_MISSED, 2 * _ROOM]) if len(heads) >= GROUP else _ROOM
    width, height = (np.ptp(points, axis=0) + 2 * face * room).tolist()
    x, y = ((points.min(axis=0) + points.max(axis=0)) / 2).tolist()
    taller = max(0, width / _WIDEST - height)  # most of which goes to their shoulders
    return around((x, y + 0.3 * taller), max(width, height / _WIDEST), height + taller, bounds)


def head_outlines(heads: Sequence[Head], bounds: Box) -> NDArray[np.float64]:
    """Points round each head, as far as the photo shows it."""
    turns = np.linspace(0, 2 * np.pi, 16, endpoint=False)
    ring = np.column_stack([0.8 * np.cos(turns), np.sin(turns)]) * _HEAD_RADIUS - (0, _HEAD_RISE)
    points = np.concatenate([ring * head.size + (head.x, head.y) for head in heads])
    inside: NDArray[np.float64] = points.clip((bounds.x, bounds.y), (bounds.right, bounds.bottom))
    return inside


def may_have_company(image: Image.Image, heads: Sequence[Head], bounds: Box) -> bool:
    """Whether someone whose face was not found seems to be there too.

    People take photos with their subjects in the middle. So if the faces are off to one side, a
    face's worth of their skin's colour on the other side is likely to be a person.
    """
    main = max(heads, key=lambda head: head.size)
    left, right = min(head.x for head in heads), max(head.x for head in heads)
    aside = ((left + right) / 2 - bounds.centre[0]) / bounds.width
    if abs(aside) < _OFF_CENTRE:
        return False
    cell = main.size / 6
    size = math.ceil(image.width / cell), math.ceil(image.height / cell)
    colours = np.asarray(image.resize(size, Image.Resampling.BOX).convert("YCbCr"), float) + 1
    row, column = int(main.y / cell), int(main.x / cell)
    face = colours[max(0, row - 1) : row + 2, max(0, column - 1) : column + 2]
    skin = np.median(face, axis=(0, 1))
    is_skin = np.linalg.norm(colours[..., 1:] - skin[1:], axis=2) < _SKIN_TINT
    is_skin &= np.abs(np.log(colours[..., 0] / skin[0])) < math.log(_SKIN_SHADE)
    x = np.arange(size[0]) * cell
    is_across = x < left - main.size if aside > 0 else x > right + main.size
    return bool(is_skin[: row + 12, is_across].sum() >= 20)


def whole_box(point: Sequence[float], bounds: Box, heads: Sequence[Head]) -> Box:
    """All of a photo, but for the ends of a panorama in which no `heads` were found."""
    longest = math.inf if heads else _PANORAMA
    return around(point, longest * bounds.height, longest * bounds.width, bounds)


def subject(image: Image.Image, bounds: Box) -> tuple[tuple[float, float], bool]:
    """The middle of what is both detailed and unlike the border, raised in a tall picture, and
    whether the largest circle there holds it.
    """
    region = (bounds.x, bounds.y, bounds.right, bounds.bottom)
    fine = image.resize((2 * _SAMPLE,) * 2, Image.Resampling.BOX, region).convert("RGB")
    edges = ImageOps.crop(fine.convert("L").filter(ImageFilter.FIND_EDGES), 1)
    detail = np.asarray(edges.resize((_SAMPLE,) * 2).filter(ImageFilter.GaussianBlur(2.2)), float)
    colours = np.array(fine.reduce(2).convert("YCbCr"), np.float32)
    colours[..., 1:] *= 2  # hue counts for more than lightness
    border = np.concatenate([colours[0, ::2], colours[::2, 0], colours[::2, -1]])
    unlike = np.linalg.norm(colours[:, :, None] - border, axis=3)
    shares = (np.arange(_SAMPLE) + 0.5) / _SAMPLE
    central = np.sin(np.pi * shares) ** 0.5
    standing_out = (np.quantile(unlike, 0.15, axis=2) * np.sqrt(detail)) ** 2
    weight = standing_out * np.outer(central, central)
    weight += 1  # so that a plain picture gives its middle
    x, y = (np.average(shares, weights=weight.sum(axis=axis)) for axis in (0, 1))
    if bounds.height > bounds.width:  # a head is at the top of whatever has one
        top = shares[np.searchsorted(weight.sum(axis=1).cumsum(), 0.04 * weight.sum())]
        y = min(y, top + 0.36 * bounds.width / bounds.height)
    side = min(bounds.width, bounds.height)
    point = bounds.x + x * bounds.width, bounds.y + y * bounds.height
    middle = around(point, side, side, bounds).centre
    across = bounds.x + shares * bounds.width - middle[0]
    down = bounds.y + shares * bounds.height - middle[1]
    held = np.average(np.hypot(across, down[:, None]) < side / 2, weights=standing_out + 1)
    return point, bool(held > _KEPT_BY_CIRCLE)

"""Finds the people in a photo.

A quick scan takes anything like a face, upright or tilted. Three detectors then vote on each find,
enlarged and at five angles, which parts faces from the rest far better than any one scan does.
"""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageOps

from deckgen.artwork.pictures.detector import Hits, detect

_JUDGES = ("frontalface_alt2", "frontalface_default", "frontalface_alt")
_ANGLES = (0, -15, 15, -30, 30)
_SURE, _LIKELY, _HOPELESS = 60, 26, 4  # votes
_ENOUGH = 90
_LARGE = 0.18  # of the picture's side
_LIT = 160  # of 255
_WINDOW = 20  # pixels: the smallest face that a detector sees
_STEP = 1.2  # between the sizes that a scan tries
_OCTAVE = 2 * _WINDOW - 1  # for larger faces, OpenCV tries four times as many places
_COMPANION = 31  # pixels: a face is scanned at this size for others beside it
_PROFILE = 26  # pixels: and at this size for profiles
_PATCH, _FACE_IN_PATCH = 76, 48
_SMALLEST_COMPANION = 0.45  # of the main face: anyone smaller is passing by
_MOST_FINDS = 30
MAX_PEOPLE = 400


class Head(NamedTuple):
    """The square round a face, from brow to lip, by its middle and its side in pixels."""

    x: float
    y: float
    size: float
    votes: int = 0

    @property
    def is_sure(self) -> bool:
        return self.votes >= _SURE


def main_heads(image: Image.Image) -> list[Head]:
    """Those whom a photo is of. A doubtful face counts beside a sure one, so as not to cut it.

    With no sure one, it is the best of the doubtful, if there is any.
    """
    grey = image.convert("L")
    heads: list[Head] = []
    for hits in _ever_closer(grey):
        heads = _judged(grey, hits, _MOST_FINDS, heads)
        # Knees, and the gaps between legs, pass for small faces low in a picture.
        heads = [h for h in heads if h.votes >= _ENOUGH or h.y - 2 * h.size < 0.45 * grey.height]
        if sure := [head for head in heads if head.is_sure]:
            main = max(sure, key=lambda head: head.size)
            heads = _judged(grey, [_beside(grey, main)], _MOST_FINDS, heads)
            if len(_company(heads, main.size)) > 1:  # a group may reach further still
                scale = min(_COMPANION / main.size, 600 / _side(grey))
                heads = _judged(grey, [_scan(grey, scale, 0, _OCTAVE)], _MOST_FINDS, heads)
            return _company(heads, main.size)
    return heads[:1]


def profiles_beside(image: Image.Image, heads: Sequence[Head]) -> list[Head]:
    """Faces seen from the side, at about the height and size of the largest of `heads`."""
    main = max(heads, key=lambda head: head.size)
    scale, top = _PROFILE / main.size, max(0, main.y - 2 * main.size)
    box = (0, top, image.width, min(image.height, main.y + 1.5 * main.size))
    size = math.ceil(image.width * scale), math.ceil((box[3] - top) * scale)
    band = image.convert("L").resize(size, Image.Resampling.BILINEAR, box, reducing_gap=2)
    # The detector knows only faces that look one way.
    hits, mirrored = (
        detect("profileface", way, 0, 1.1, _WINDOW, _OCTAVE)
        for way in (band, ImageOps.mirror(band))
    )
    hits = np.concatenate([hits, mirrored * (-1, 1, 1) + (band.width, 0, 0)]) / scale + (0, top, 0)
    finds = [find._replace(votes=0) for find in _clusters(hits) if find.votes > 1]
    return [find for find in finds if not any(overlap(find, head) for head in heads)]


def every_head(image: Image.Image) -> list[Head]:
    """Everyone in a group photo, down to faces of about a seventieth of its width."""
    grey = image.convert("L")
    side = min(1400, 2 * _side(grey))
    scale = side / _side(grey)
    hits = [_scan(grey, scale), _scan(grey, scale / 3, -25), _scan(grey, scale / 3, 25)]
    heads = _judged(grey, hits, MAX_PEOPLE)
    if not (sizes := [head.size for head in heads if head.is_sure]):
        return []
    usual = float(np.median(sizes))  # now that their size is known, a closer look for the rest
    hits = [_scan(grey, _COMPANION / usual, angle, _OCTAVE, 1.07) for angle in (0, -15, 15)]
    return _company(_judged(grey, hits, MAX_PEOPLE, heads), usual)


def _company(heads: Sequence[Head], usual: float) -> list[Head]:
    """Those of about the `usual` size. A doubtful face on somebody's body is a tie or a hand."""
    near = [head for head in heads if _SMALLEST_COMPANION < head.size / usual < 2.5]
    surest = [h for h in near if h.votes >= _ENOUGH] or [h for h in near if h.is_sure]
    lowest = max((head.y for head in surest), default=0)

    def is_likely(head: Head) -> bool:
        above = [abs(head.x - h.x) / usual for h in surest if h.y < head.y - usual]
        apart, below = min(above, default=math.inf), (head.y - lowest) / usual
        if head.is_sure:
            return below < (4 if apart > 1.2 else 0.6)
        return (
            0.65 < head.size / usual < 1.5 and apart > 0.5 and below < (2 if apart > 1.2 else 0.6)
        )

    return [head for head in near if head in surest or is_likely(head)]


def in_rows(heads: Sequence[Head]) -> list[list[Head]]:
    """From the top, each from the left. People side by side are one row, whatever their heights."""
    heads = sorted(heads, key=lambda head: head.y)
    cuts = {
        cut
        for (first, upper), (last, lower) in itertools.combinations(enumerate(heads), 2)
        if abs(upper.x - lower.x) < 1.5 * (size := (upper.size + lower.size) / 2)
        and lower.y - upper.y > size
        for cut in range(first + 1, last + 1)
    }
    if not cuts:
        return [sorted(heads)]
    cut = max(sorted(cuts), key=lambda at: heads[at].y - heads[at - 1].y)
    return in_rows(heads[:cut]) + in_rows(heads[cut:])


def _ever_closer(grey: Image.Image) -> Iterator[list[Hits]]:
    """Scans for large faces, then smaller, then where a distant figure's head would be."""
    scale = 180 / _side(grey)
    yield [_scan(grey, scale, angle) for angle in (0, -28, 28)]
    yield [_scan(grey, 2 * scale, largest=_OCTAVE)]
    left, top = grey.width // 5, grey.height // 25
    yield [_scan_part(grey, (left, top, grey.width - left, grey.height * 0.6 + 1), 3.3 * scale)]


def _beside(grey: Image.Image, head: Head) -> Hits:
    """A closer look for companions, who stand at about the same height and distance."""
    across, down = 8 * head.size, 3 * head.size
    box = (head.x - across, head.y - down, head.x + across, head.y + down)
    return _scan_part(grey, box, _COMPANION / head.size, 1.1)


def _side(grey: Image.Image) -> float:
    return math.sqrt(grey.width * grey.height)


def _scan_part(grey: Image.Image, box: Sequence[float], scale: float, step: float = _STEP) -> Hits:
    left, top, right, bottom = np.clip(box, 0, grey.size * 2).astype(int).tolist()
    hits = _scan(grey.crop((left, top, right, bottom)), scale, 0, _OCTAVE, step)
    hits[:, :2] += left, top
    return hits


def _scan(
    grey: Image.Image, scale: float, angle: float = 0, largest: int = 0, step: float = _STEP
) -> Hits:
    size = max(1, round(grey.width * scale)), max(1, round(grey.height * scale))
    small = grey.resize(size, Image.Resampling.BILINEAR, reducing_gap=2)
    return detect(_JUDGES[0], small, angle, step, _WINDOW, largest) / scale


def _judged(
    grey: Image.Image, hits: Sequence[Hits], most: int, known: Sequence[Head] = ()
) -> list[Head]:
    """The likely faces among the hits and those `known`, the surest first."""
    heads = list(known)
    for find in itertools.islice(_clusters(np.concatenate(hits)), most):
        if not any(overlap(find, head) for head in heads if head.is_sure):
            head = _voted(grey, find)
            if _LIKELY / 2 <= head.votes < _SURE:  # it may be off centre, or in shade
                head = max(head, _voted(grey, head, lighten=True), key=lambda each: each.votes)
            heads.append(head)
    kept: list[Head] = []
    for head in sorted(heads, key=lambda each: -each.votes):
        if head.votes >= _LIKELY and not any(overlap(head, other) for other in kept):
            kept.append(head)
    return kept


def overlap(one: Head, other: Head) -> bool:
    return math.dist(one[:2], other[:2]) < 0.6 * max(one.size, other.size)


def _clusters(hits: Hits) -> Iterator[Head]:
    """Hits of about one place and size as one find, the most often hit first."""
    x, y, size = hits.T.astype(np.float32)
    near = np.hypot(x - x[:, None], y - y[:, None]) < 0.35 * size
    near &= np.abs(np.log(size / size[:, None])) < 0.45
    left = np.ones(len(hits), bool)
    for index in np.argsort(-near.sum(axis=0), kind="stable"):
        if left[index]:
            members = hits[near[:, index] & left]
            yield Head(*members.mean(axis=0).tolist())._replace(votes=len(members))
            left &= ~near[:, index]


def _voted(grey: Image.Image, find: Head, lighten: bool = False) -> Head:
    scale = find.size / _FACE_IN_PATCH
    reach = _PATCH / 2 * scale
    box = (find.x - reach, find.y - reach, find.x + reach, find.y + reach)
    patch = grey.transform(
        (2 * _PATCH,) * 2, Image.Transform.EXTENT, box, Image.Resampling.BILINEAR
    )
    patch = patch.reduce(2)
    if lighten:  # a dark face before a bright wall has too little of the contrast
        level = np.asarray(patch)[_PATCH // 3 : -_PATCH // 3, _PATCH // 3 : -_PATCH // 3].mean()
        power = min(1, math.log(_LIT / 256) / math.log((level + 0.5) / 256))
        patch = patch.point([round(255 * (each / 255) ** max(power, 0.45)) for each in range(256)])
    hits = np.empty((0, 3))
    for judge in _JUDGES:
        for angle in _ANGLES:
            if len(hits) < _ENOUGH:
                hits = np.concatenate([hits, detect(judge, patch, angle, 1.1, 40, 62)])
        if len(hits) < _HOPELESS:
            return find._replace(votes=0)
    x, y, size = (np.median(hits, axis=0) * scale).tolist()
    # Few things in a picture are large enough to be mistaken for a large face.
    weight = 1.25 if size > _LARGE * _side(grey) else 1
    return Head(box[0] + x, box[1] + y, size, round(weight * len(hits)))

"""Finds the people in a photo.

A quick scan takes anything like a face, upright or tilted. Three detectors then vote on each find,
enlarged and at five angles, which parts faces from the rest far better than any one scan does.
"""

import itertools
import math
import threading
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

Hits = NDArray[np.float64]  # a row for each: x, y, size
_Part = tuple[float, float, float, float]  # left, top, right and bottom

_ALL = (0, 0, math.inf, math.inf)
_SMOOTH = Image.Resampling.BILINEAR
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

_IMPORTING = threading.Lock()  # OpenCV swaps its module as it loads, past Python's own lock
_detectors = threading.local()  # a detector cannot serve two threads at once


class Head(NamedTuple):
    """The square round a face, from brow to lip, by its middle and its side in pixels."""

    x: float
    y: float
    size: float
    votes: int = 0

    @property
    def is_sure(self) -> bool:
        return self.votes >= _SURE

    def is_among(self, heads: Iterable["Head"]) -> bool:
        """Whether one of them is this same face."""
        return any(math.dist(self[:2], h[:2]) < 0.6 * max(self.size, h.size) for h in heads)


def main_heads(image: Image.Image) -> list[Head]:
    """Those whom a photo is of. A doubtful face counts beside a sure one, so as not to cut it.

    With no sure one, it is the best of the doubtful, if there is any.
    """
    search = _Search(image, _MOST_FINDS)
    heads: list[Head] = []
    for hits in search.ever_closer():
        heads = search.judged(hits, heads)
        # Knees, and the gaps between legs, pass for small faces low in a picture.
        heads = [h for h in heads if h.votes >= _ENOUGH or h.y - 2 * h.size < 0.45 * image.height]
        if sure := [head for head in heads if head.is_sure]:
            x, y, size, _ = max(sure, key=lambda head: head.size)
            # Companions stand at about the same height and distance.
            beside = (x - 8 * size, y - 3 * size, x + 8 * size, y + 3 * size)
            heads = search.judged([search.scan(_COMPANION / size, 0, _OCTAVE, 1.1, beside)], heads)
            if len(_company(heads, size)) > 1:  # a group may reach further still
                scale = min(_COMPANION / size, 600 / search.side)
                heads = search.judged([search.scan(scale, 0, _OCTAVE)], heads)
            return _company(heads, size)
    return heads[:1]


def profiles_beside(image: Image.Image, heads: Sequence[Head]) -> list[Head]:
    """Faces seen from the side, at about the height and size of the largest of `heads`."""
    main = max(heads, key=lambda head: head.size)
    scale, top = _PROFILE / main.size, max(0, main.y - 2 * main.size)
    box = (0, top, image.width, min(image.height, main.y + 1.5 * main.size))
    size = math.ceil(image.width * scale), math.ceil((box[3] - top) * scale)
    band = image.convert("L").resize(size, _SMOOTH, box, reducing_gap=2)
    # The detector knows only faces that look one way.
    hits = _detect("profileface", band, 0, 1.1, _WINDOW, _OCTAVE)
    mirrored = _detect("profileface", ImageOps.mirror(band), 0, 1.1, _WINDOW, _OCTAVE)
    hits = np.concatenate([hits, mirrored * (-1, 1, 1) + (band.width, 0, 0)]) / scale + (0, top, 0)
    finds = [find._replace(votes=0) for find in _clusters(hits) if find.votes > 1]
    return [find for find in finds if not find.is_among(heads)]


def every_head(image: Image.Image) -> list[Head]:
    """Everyone in a group photo, down to faces of about a seventieth of its width."""
    search = _Search(image, MAX_PEOPLE)
    scale = min(1400, 2 * search.side) / search.side
    hits = [search.scan(scale), search.scan(scale / 3, -25), search.scan(scale / 3, 25)]
    heads = search.judged(hits)
    if not (sizes := [head.size for head in heads if head.is_sure]):
        return []
    usual = float(np.median(sizes))  # now that their size is known, a closer look for the rest
    hits = [search.scan(_COMPANION / usual, angle, _OCTAVE, 1.07) for angle in (0, -15, 15)]
    return _company(search.judged(hits, heads), usual)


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
        is_usual = 0.65 < head.size / usual < 1.5
        return is_usual and apart > 0.5 and below < (2 if apart > 1.2 else 0.6)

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


class _Search:
    """Looks through one photo, and judges no more than the `most` likely finds of any scan."""

    def __init__(self, image: Image.Image, most: int) -> None:
        self.grey, self.most = image.convert("L"), most
        self.side = math.sqrt(image.width * image.height)

    def ever_closer(self) -> Iterator[list[Hits]]:
        """Scans for large faces, then smaller, then where a distant figure's head would be."""
        scale, (width, height) = 180 / self.side, self.grey.size
        yield [self.scan(scale, angle) for angle in (0, -28, 28)]
        yield [self.scan(2 * scale, largest=_OCTAVE)]
        upper_middle = (width // 5, height // 25, width - width // 5, height * 0.6 + 1)
        yield [self.scan(3.3 * scale, largest=_OCTAVE, box=upper_middle)]

    def scan(
        self, scale: float, angle: int = 0, largest: int = 0, step: float = _STEP, box: _Part = _ALL
    ) -> Hits:
        left, top, right, bottom = np.clip(box, 0, self.grey.size * 2).astype(int).tolist()
        part = self.grey.crop((left, top, right, bottom))
        size = max(1, round(part.width * scale)), max(1, round(part.height * scale))
        small = part.resize(size, _SMOOTH, reducing_gap=2)
        return _detect(_JUDGES[0], small, angle, step, _WINDOW, largest) / scale + (left, top, 0)

    def judged(self, hits: Sequence[Hits], known: Sequence[Head] = ()) -> list[Head]:
        """The likely faces among the hits and those `known`, the surest first."""
        heads = list(known)
        for find in itertools.islice(_clusters(np.concatenate(hits)), self.most):
            if not find.is_among(head for head in heads if head.is_sure):
                head = self._voted(find)
                if _LIKELY / 2 <= head.votes < _SURE:  # it may be off centre, or in shade
                    head = max(head, self._voted(head, lighten=True), key=lambda h: h.votes)
                heads.append(head)
        kept: list[Head] = []
        for head in sorted(heads, key=lambda each: -each.votes):
            if head.votes >= _LIKELY and not head.is_among(kept):
                kept.append(head)
        return kept

    def _voted(self, find: Head, lighten: bool = False) -> Head:
        scale = find.size / _FACE_IN_PATCH
        reach = _PATCH / 2 * scale
        box = (find.x - reach, find.y - reach, find.x + reach, find.y + reach)
        patch = self.grey.transform((2 * _PATCH,) * 2, Image.Transform.EXTENT, box, _SMOOTH)
        patch = patch.reduce(2)
        if lighten:  # a dark face before a bright wall has too little of the contrast
            middle = slice(_PATCH // 3, -_PATCH // 3)
            level = np.asarray(patch)[middle, middle].mean()
            power = min(1, max(0.45, math.log(_LIT / 256) / math.log((level + 0.5) / 256)))
            patch = patch.point([round(255 * (each / 255) ** power) for each in range(256)])
        hits = np.empty((0, 3))
        for judge in _JUDGES:
            for angle in _ANGLES:
                if len(hits) < _ENOUGH:
                    hits = np.concatenate([hits, _detect(judge, patch, angle, 1.1, 40, 62)])
            if len(hits) < _HOPELESS:
                return find._replace(votes=0)
        x, y, size = (np.median(hits, axis=0) * scale).tolist()
        # Few things in a picture are large enough to be mistaken for a large face.
        weight = 1.25 if size > _LARGE * self.side else 1
        return Head(box[0] + x, box[1] + y, size, round(weight * len(hits)))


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


def _detect(
    judge: str, grey: Image.Image, angle: float, step: float, smallest: int, largest: int
) -> Hits:
    """Every window that passes, with the picture turned by `angle`, back in its own pixels."""
    turned = np.asarray(grey.rotate(angle, _SMOOTH))
    found = _detector(judge).detectMultiScale(
        turned, step, 0, minSize=(smallest, smallest), maxSize=(largest, largest)
    )
    left, top, size, _ = np.array(sorted(map(tuple, found)), float).reshape(-1, 4).T
    middle = complex(*grey.size) / 2
    at = (left + size / 2 + 1j * (top + size / 2) - middle) * np.exp(1j * math.radians(angle))
    return np.column_stack([(at + middle).real, (at + middle).imag, size])


def _detector(judge: str) -> Any:
    if not hasattr(_detectors, judge):
        with _IMPORTING:
            import cv2  # slow to load, and only photos need it

        cv2.setNumThreads(1)  # photos are already shared out among the cores
        # Read here, as OpenCV cannot open a path with accents on Windows.
        model = (files("cv2.data") / f"haarcascade_{judge}.xml").read_text("utf-8")
        storage = cv2.FileStorage(model, cv2.FILE_STORAGE_READ | cv2.FILE_STORAGE_MEMORY)
        detector = cv2.CascadeClassifier()
        detector.read(storage.getFirstTopLevelNode())
        setattr(_detectors, judge, detector)
    return getattr(_detectors, judge)

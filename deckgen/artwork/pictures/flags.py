"""Tells a flag, whose white is part of it, from clip art that lies on a white page."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

_SAMPLE = 96
_WIDEST = 2.6  # Qatar's
_PROPORTIONS = (3 / 2, 5 / 3, 2)
_WHITE = 235
_NIGHT = 40  # a photo this dark can have few colours too
_BAND = 0.06  # of a side: less ink than this only touches it
_EMBLEM = 0.83  # of the height, at most


def is_flat(image: Image.Image) -> bool:
    """Whether it is made of a few even colours, as no photo is."""
    sample = _sample(image)
    even = np.abs(np.diff(sample, axis=1)).max(axis=2) <= 2
    counts = np.sort(np.bincount((sample // 8 @ (4096, 64, 1)).ravel()))
    # The commonest colour does not count, since a photo can have a plain backdrop.
    return bool(even.mean() >= 0.7 and counts[-4:-1].sum() >= 0.5 * counts[:-1].sum())


def fills_its_rectangle(image: Image.Image) -> bool:
    """Flat colours that run from side to side, or an emblem in the middle of a flag's shape."""
    proportions = image.width / image.height
    if not 0.99 <= proportions <= _WIDEST:
        return False
    if image.mode == "RGBA" and np.mean(np.asarray(image.getchannel("A")) > 128) < 0.98:
        return False
    if not is_flat(image):
        return False
    ink = _sample(image).min(axis=2) < _WHITE
    if not ink.any() or _sample(image).max(axis=2).mean() < _NIGHT:
        return False
    if _runs_through(ink) or _runs_through(ink.T):
        return True
    rows, columns = (np.flatnonzero(ink.any(axis=axis)) / (_SAMPLE - 1) for axis in (1, 0))
    return bool(
        any(abs(proportions - usual) < 0.01 for usual in _PROPORTIONS)
        and abs(columns[0] + columns[-1] - 1) < 0.08
        and abs(rows[0] + rows[-1] - 1) < 0.08
        and rows[-1] - rows[0] < _EMBLEM
    )


def _runs_through(ink: NDArray[np.bool_]) -> bool:
    """Art that was cropped tight narrows as it reaches the sides, and a stripe does not."""
    widths = ink.mean(axis=1)
    return all(widths[end] >= max(_BAND, 0.85 * widths[inner]) for end, inner in ((0, 4), (-1, -5)))


def _sample(image: Image.Image) -> NDArray[np.int_]:
    small = image.resize((_SAMPLE, _SAMPLE), Image.Resampling.NEAREST)
    return np.asarray(small.convert("RGB"), int)

"""Whitens the tinted, shaded or chequered paper behind a drawing."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

_Levels = NDArray[np.float32]

_SAMPLE = 96
_SCANNER_EDGE = 0.015  # of each side: a scanner's lid shows as a dark line here
_DARKEST_PAPER = 165
_MOST_YELLOW, _MOST_BLUE, _MOST_GREEN_OR_PINK = 50, 14, 14  # more is a wall or the sky
_EVEN = 8  # how far paper strays from its smooth shading
_LEAST_PAPER, _LEAST_BORDER, _LEAST_SIDE = 0.4, 0.93, 0.8
_BOLD, _LEAST_BOLD = 40, 0.002
_WHITE_FROM = 0.97  # of the paper's brightness, which takes its grain away


def whitened(image: Image.Image) -> Image.Image | None:
    """None unless pale, plain paper lies all round something bold."""
    x, y = (round(side * _SCANNER_EDGE) for side in image.size)
    image = image.crop((x, y, image.width - x, image.height - y))
    sample = np.asarray(image.resize((_SAMPLE, _SAMPLE), Image.Resampling.BOX), np.float32)
    if np.median(_border(sample.min(axis=2))) < _DARKEST_PAPER:
        return None
    paper = _shading(sample)
    red, green, blue = paper.mean(axis=(0, 1))
    off = np.abs(sample - paper).max(axis=2)
    even = off <= _EVEN
    if not (
        -_MOST_BLUE <= red - blue <= _MOST_YELLOW
        and abs(green - (red + blue) / 2) <= _MOST_GREEN_OR_PINK
        and even.mean() >= _LEAST_PAPER
        and _border(even).mean() >= _LEAST_BORDER
        and _border(even).mean(axis=1).min() >= _LEAST_SIDE
        and (off > _BOLD).mean() >= _LEAST_BOLD
    ):
        return None
    bands = []
    for band, levels in zip(image.split(), paper.transpose(2, 0, 1), strict=True):
        gain = Image.fromarray(255 / _WHITE_FROM / levels.clip(_DARKEST_PAPER / 2))
        lit = np.asarray(gain.resize(image.size, Image.Resampling.BILINEAR)) * np.asarray(band)
        bands.append(Image.fromarray(lit.clip(0, 255).astype(np.uint8)))
    return Image.merge("RGB", bands)


def without_chequers(image: Image.Image) -> Image.Image | None:
    """For art saved with the grey and white squares by which a site shows transparency."""
    strips = (0, 2, image.width, 3), (2, 0, 3, image.height)
    edges = [np.asarray(image.crop(strip)).reshape(-1, 3).min(axis=1) for strip in strips]
    grey, white = np.percentile(np.concatenate(edges), (25, 75))
    if not (grey >= 190 and white >= 245 and white - grey >= 10):
        return None
    for edge in edges:
        runs = np.diff(np.flatnonzero(np.diff(edge > (grey + white) / 2)))
        if len(runs) < 8 or np.median(runs) < 3 or np.mean(abs(runs - np.median(runs)) <= 1) < 0.8:
            return None
    pixels = np.array(image)
    darkest = pixels.min(axis=2)
    pixels[(darkest >= grey - 3 * _EVEN) & (pixels.max(axis=2) - darkest <= 3 * _EVEN)] = 255
    return Image.fromarray(pixels)


def _border(values: NDArray[np.float32 | np.bool_]) -> NDArray[np.float32 | np.bool_]:
    return np.stack([values[0], values[-1], values[:, 0], values[:, -1]])


def _shading(sample: _Levels) -> _Levels:
    """A smooth surface, fitted to the border and then to whatever lies close to it."""
    y, x = np.mgrid[-1 : 1 : _SAMPLE * 1j, -1 : 1 : _SAMPLE * 1j].reshape(2, -1)
    terms = np.column_stack([np.ones_like(x), x, y, x * y, x * x, y * y])
    levels = sample.reshape(-1, 3)
    chosen = np.maximum(abs(x), abs(y)) > 0.9
    for tolerance in (3 * _EVEN, 2 * _EVEN, _EVEN, _EVEN):
        fitted = terms @ np.linalg.lstsq(terms[chosen], levels[chosen], rcond=None)[0]
        chosen = np.abs(levels - fitted).max(axis=1) <= tolerance
    surface: _Levels = fitted.round(1).astype(np.float32).reshape(sample.shape)
    return surface

"""Compares small pictures with each other, at every angle at which they may lie.

Each is sampled on rings round its middle, so that to turn it is to shift its rings, and one
Fourier transform tries every shift at once.
"""

import functools
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from deckgen.pixels import linear
from deckgen.scene import Colour

Floats = NDArray[np.floating[Any]]

SIDE = 32
SPOKES = 180
_RADII = (np.arange(12) + 0.5) / 13.3  # short of the edge, or the blur would favour the corners
_AREAS = (_RADII / _RADII.sum() / SPOKES).astype(np.float32)[:, None, None]
_WAVES = 36  # round a ring; the blur leaves no finer ones
_BLUR = 0.06  # of the radius
_OUTLINE_WEIGHT = 25  # an outline tells pictures apart even where they have the card's colour
_EASING = 0.045
_TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
_TO_LAB = np.array([[0, 116, 0], [500, -500, 0], [0, 200, -200]], np.float32)


def rings(squares: Floats) -> Floats:
    """From picture, row, column and channel to picture, ring, spoke (clockwise) and channel."""
    count, _, _, channels = squares.shape
    flat = squares.transpose(1, 2, 0, 3).reshape(SIDE * SIDE, -1).astype(np.float32)
    return (_sampler() @ flat).reshape(len(_RADII), SPOKES, count, channels).transpose(2, 0, 1, 3)


@functools.cache
def _sampler() -> Floats:
    places = (np.arange(SIDE) + 0.5) * 2 / SIDE - 1
    points = (_RADII[:, None] * np.exp(2j * np.pi * np.arange(SPOKES) / SPOKES)).reshape(-1, 1)
    bells = np.exp(-(((places - np.array([points.imag, points.real])) / _BLUR) ** 2) / 2)
    down, across = np.where(bells < 1e-4, 0, bells).astype(np.float32)  # tiny numbers are slow
    weights = (down[:, :, None] * across[:, None]).reshape(len(points), -1)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)


def centred(picture: Image.Image) -> Floats:
    """Premultiplied RGBA from 0 to 1, placed and sized in a way that no turn changes."""
    weights = np.asarray(picture.getchannel("A"), float) + 1e-9
    y, x = np.indices(weights.shape) + 0.5
    left, top = (np.average(along, weights=weights) for along in (x, y))
    # Nearly the furthest ink, but steadier than any one pixel is.
    reach = 1.5 * np.average(((x - left) ** 2 + (y - top) ** 2) ** 4, weights=weights) ** (1 / 8)
    pad, reach = 2 * max(picture.size), max(reach, 1)
    padded = picture.convert("RGBa").crop((-pad, -pad, picture.width + pad, picture.height + pad))
    box = (pad + left - reach, pad + top - reach, pad + left + reach, pad + top + reach)
    return np.asarray(padded.resize((SIDE, SIDE), Image.Resampling.HAMMING, box), np.float32) / 255


def against(squares: Floats, ground: Colour) -> Floats:
    """The rings of `centred` pictures: how far they stand out in CIELAB, and their outline."""
    sampled, card = rings(squares), np.array(ground, np.float32) / 255
    opacity = sampled[..., 3:]
    colours = _lab(sampled[..., :3] + (1 - opacity) * card) - _lab(card)
    return np.concatenate([colours, opacity * _OUTLINE_WEIGHT], axis=-1)


def _lab(levels: Floats) -> Floats:
    xyz = linear(levels) @ (_TO_XYZ.T / _TO_XYZ.sum(axis=1)).astype(np.float32)
    lab: Floats = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 4 / 29) @ _TO_LAB.T
    # CIELAB overstates the steps between vivid colours, such as two flags' reds.
    chroma = np.hypot(lab[..., 1:2], lab[..., 2:]) * _EASING + 1e-6
    lab[..., 1:] *= np.log1p(chroma) / chroma
    return lab


def overlaps(
    ones: Floats, others: Floats, angles: Sequence[float]
) -> tuple[Floats, NDArray[np.intp]]:
    """Each pair's greatest product, and by how many spokes the second turns clockwise for it.

    `angles` is how far each picture may turn either way, in degrees.
    """
    first, second = _waves(ones), _waves(others).conj()
    steps = np.arange(SPOKES)
    needed = np.minimum(steps, SPOKES - steps) * 360 / SPOKES
    best = np.zeros((len(ones), len(others)), np.float32)
    turns = np.zeros(best.shape, np.intp)
    for index, angle in enumerate(angles):
        found = np.fft.irfft((second @ first[:, index, :, None])[..., 0].T, SPOKES)
        found[needed > angle + np.array(angles)[:, None]] = -np.inf
        best[index], turns[index] = found.max(axis=1), found.argmax(axis=1)
    return best, turns


def products(ones: Floats, others: Floats) -> Floats:
    """Each pair's product as they lie."""
    return np.asarray(np.tensordot(ones * _AREAS, others, ((1, 2, 3), (1, 2, 3))))


def energy(sampled: Floats) -> Floats:
    """Each picture's product with itself."""
    return np.asarray((sampled**2 * _AREAS).sum(axis=(1, 2, 3)))


def _waves(sampled: Floats) -> NDArray[np.complex64]:
    """By wave, by picture, and by ring and channel."""
    waves = np.fft.rfft(sampled * np.sqrt(_AREAS), axis=2)[:, :, :_WAVES].transpose(2, 0, 1, 3)
    return np.ascontiguousarray(waves, np.complex64).reshape(_WAVES, len(sampled), -1)


def differences(sampled: Floats, angles: Sequence[float]) -> tuple[Floats, NDArray[np.intp]]:
    """Each pair's least difference, as a share of how far the two stand out; and its turn."""
    best, turns = overlaps(sampled, sampled, angles)
    both = energy(sampled) + energy(sampled)[:, None] + 1e-6
    return np.sqrt((2 - 4 * best / both).clip(0)), turns

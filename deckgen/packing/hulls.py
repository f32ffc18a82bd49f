"""Tabulates how far an outline reaches in each direction, which gives its convex hull."""

import math

import numpy as np

from deckgen.packing.geometry import Array

DIRECTIONS = 512  # a power of two, so that an angle wraps with a bit mask
MEASURED = 128
TIPS = 16
BLUR = 0.08  # radians; two straight sides that meet would otherwise chatter
BAY_GIVE = 0.25  # a hull shrinks as the outline's share of it, to this power


class Hull:
    """Each table holds the reach as its real part, and how fast that rises with the angle.

    `outer` is what the card's edge meets. Neighbours meet `inner`, which is a little smaller
    because they will settle into the outline's bays. `tips` are points all round, x then y.
    """

    def __init__(self, polygon: Array, area: float) -> None:
        ways = np.exp(1j * math.tau * (np.arange(MEASURED) / MEASURED + 0.5 / DIRECTIONS))
        along = polygon[:, :1] * ways.real + polygon[:, 1:] * ways.imag
        waves = np.arange(MEASURED // 2 + 1)
        spectrum = np.fft.rfft(along.max(axis=0)) * np.exp(-((waves * BLUR) ** 2) / 2)
        reach, rise = np.fft.irfft([spectrum, spectrum * 1j * waves], DIRECTIONS)
        self.outer = ((reach + 1j * rise) * DIRECTIONS / MEASURED).astype(np.complex64)
        hull_area = math.pi * float((self.outer**2).real.mean())
        self.inner = self.outer * min(area / hull_area, 1) ** BAY_GIVE
        self.tips = polygon[along.argmax(axis=0)[np.arange(TIPS) * MEASURED // TIPS]].T.astype(
            np.float32
        )

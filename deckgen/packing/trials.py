"""A batch of trial layouts: one row a trial, one column a symbol.

No row ever affects another, so a card comes out the same in any batch.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, fields

import numpy as np

from deckgen.packing.geometry import Array


@dataclass
class Trials:
    outline: Array  # index into the atlas
    x: Array
    y: Array
    angle: Array
    first_angle: Array  # the bounds of `angle`
    last_angle: Array
    scale: Array  # log of the radius that the row's sizes are measured from; a single column
    size: Array  # log of each radius, over the scale
    least: Array  # the bounds of `size`
    most: Array
    weight: Array  # how hard each symbol tries to grow
    swell: Array  # under 1 while a symbol that has just been moved makes room for itself

    def take(self, rows: Array) -> Trials:
        return Trials(*(getattr(self, field.name)[rows] for field in fields(self)))

    def put(self, rows: Array, others: Trials) -> None:
        for field in fields(self):
            getattr(self, field.name)[rows] = getattr(others, field.name)

    def repeat(self, copies: int) -> Trials:
        return self.take(np.arange(len(self.x)).repeat(copies))

    @property
    def strays(self) -> Array:
        """Which symbols have been let off their sectors."""
        freed: Array = self.last_angle - self.first_angle > math.tau
        return freed

    def radii(self, floor: float) -> Array:
        radii: Array = np.maximum(np.exp(self.scale + self.size), floor) * self.swell
        return radii

"""Holds a batch of trial layouts: one row a trial, one column a symbol.

No row ever affects another, so a card comes out the same in any batch.
"""

from __future__ import annotations

from dataclasses import dataclass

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
        return Trials(*(values.take(rows, axis=0) for values in vars(self).values()))

    def repeat(self, copies: int) -> Trials:
        return self.take(np.arange(len(self.x)).repeat(copies))

    def joined(self, *others: Trials) -> Trials:
        parts = zip(*(vars(trials).values() for trials in (self, *others)), strict=True)
        return Trials(*map(np.concatenate, parts))

    def store_by_symbol(self) -> None:
        """Rows are short, so numpy is much quicker down the columns. No value changes."""
        for name, values in vars(self).items():
            setattr(self, name, np.asfortranarray(values))

    def radii(self, floor: float) -> Array:
        radii: Array = np.maximum(np.exp(self.scale + self.size), floor) * self.swell
        return radii

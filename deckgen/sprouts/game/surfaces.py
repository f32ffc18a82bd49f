"""Lists the shapes of a region, and what a cut from a boundary to itself leaves of each."""

from __future__ import annotations

from typing import NamedTuple

from deckgen.errors import DeckgenError, Problem, did_you_mean


class Shape(NamedTuple):
    """A sphere with handles or with cross-caps. Beside a cross-cap, a handle is two more."""

    handles: int = 0
    crosscaps: int = 0

    @property
    def genus(self) -> int:
        """The Euler genus: 2 minus the Euler characteristic."""
        return 2 * self.handles + self.crosscaps

    @property
    def orientable(self) -> bool:
        return not self.crosscaps

    def splits(self) -> list[tuple[Shape, Shape]]:
        """The ordered pairs of shapes whose connected sum is this one."""
        return [
            (right, left)
            for genus in range(self.genus + 1)
            for right in _shapes(genus)
            for left in _shapes(self.genus - genus)
            if (right.orientable and left.orientable) == self.orientable
        ]

    def after_handle_cut(self) -> list[Shape]:
        """What can remain when a two-sided curve leaves the region in one piece."""
        return [s for s in _shapes(self.genus - 2) if s.orientable or not self.orientable]

    def after_crosscap_cut(self) -> list[Shape]:
        """What can remain when a one-sided curve is cut."""
        return [] if self.orientable else _shapes(self.genus - 1)


FLAT = Shape()

SURFACES = {
    "plane": FLAT,
    "torus": Shape(handles=1),
    "klein": Shape(crosscaps=2),
    "projective": Shape(crosscaps=1),
}


def shape_of(surface: str) -> Shape:
    if surface not in SURFACES:
        cure = f"{did_you_mean(surface, SURFACES)}Choose one of {', '.join(SURFACES)}."
        raise DeckgenError(Problem(f"there is no surface called `{surface}`", cure))
    return SURFACES[surface]


def _shapes(genus: int) -> list[Shape]:
    if genus <= 0:
        return [FLAT] if genus == 0 else []
    return [Shape(crosscaps=genus)] + ([] if genus % 2 else [Shape(handles=genus // 2)])

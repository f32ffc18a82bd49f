"""Describes a region: its shape, and its boundaries in normal form."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from deckgen.errors import DeckgenError, Problem, did_you_mean

Boundary = tuple[int, ...]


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


class Corner(NamedTuple):
    """The entry `region.boundaries[boundary][place]`: a corner of a spot, or a free arm."""

    boundary: int
    place: int


@dataclass(frozen=True, order=True, init=False)
class Region:
    """Each walk is turned to its least rotation, and the walks are sorted."""

    boundaries: tuple[Boundary, ...]
    shape: Shape

    def __init__(self, boundaries: Iterable[Sequence[int]], shape: Shape = FLAT) -> None:
        walks = map(least_rotation if shape.orientable else either_way, boundaries)
        object.__setattr__(self, "boundaries", tuple(sorted(walks)))
        object.__setattr__(self, "shape", shape)

    @property
    def spots(self) -> tuple[int, ...]:
        """The spots on this region's edge, dead or alive, each once."""
        return tuple(sorted({spot for walk in self.boundaries for spot in walk}))

    def corners(self, spot: int) -> list[Corner]:
        return [
            Corner(boundary, place)
            for boundary, walk in enumerate(self.boundaries)
            for place, other in enumerate(walk)
            if other == spot
        ]

    def mirrored(self) -> Region:
        return Region((walk[::-1] for walk in self.boundaries), self.shape)


def least_rotation(walk: Sequence[int]) -> Boundary:
    cycle = tuple(walk)
    return min((cycle[i:] + cycle[:i] for i in range(len(cycle))), default=())


def either_way(walk: Sequence[int]) -> Boundary:
    """The same for a walk and its reverse."""
    return min(least_rotation(walk), least_rotation(walk[::-1]))


def is_handed(walk: Sequence[int]) -> bool:
    """Whether the walk differs from its reverse."""
    return least_rotation(walk) != least_rotation(walk[::-1])

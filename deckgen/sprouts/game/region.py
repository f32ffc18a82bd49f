"""Describes a region and its boundaries, in normal form."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from deckgen.sprouts.game.surfaces import FLAT, Shape

Boundary = tuple[int, ...]


@dataclass(frozen=True, order=True, init=False)
class Region:
    """Each walk is turned to its least rotation, and the walks are sorted."""

    boundaries: tuple[Boundary, ...]
    shape: Shape

    def __init__(self, boundaries: Iterable[Sequence[int]], shape: Shape = FLAT) -> None:
        walks = [least_rotation(walk) for walk in boundaries]
        if not shape.orientable:
            walks = [min(walk, least_rotation(walk[::-1])) for walk in walks]
        object.__setattr__(self, "boundaries", tuple(sorted(walks)))
        object.__setattr__(self, "shape", shape)

    @property
    def spots(self) -> tuple[int, ...]:
        """The spots on this region's edge, dead or alive, each once."""
        return tuple(sorted({spot for walk in self.boundaries for spot in walk}))

    def mirrored(self) -> Region:
        return Region((walk[::-1] for walk in self.boundaries), self.shape)


def least_rotation(walk: Sequence[int]) -> Boundary:
    cycle = tuple(walk)
    return min((cycle[i:] + cycle[:i] for i in range(len(cycle))), default=())

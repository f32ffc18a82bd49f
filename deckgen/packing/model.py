"""Declares what a layout is asked for, and what it gives back."""

from collections.abc import Mapping
from dataclasses import dataclass, field

FREE = 180  # as a largest angle


@dataclass(frozen=True)
class LayoutOptions:
    """Lengths are in mm, and a symbol's size is the diameter of its smallest enclosing circle.

    `margin_key` is the spec key that the margin comes from, for an error to name.
    """

    gap: float = 1.5
    margin: float = 3
    effort: str = "normal"
    max_angle: float = FREE
    size_ratio: float = 2.0
    min_size: float | None = None
    seed: int = 1
    margin_key: str = "card.margin"


@dataclass(frozen=True)
class Placement:
    """The centre of a symbol's box goes to (x, y) mm from the card's centre, y down.

    `size` is the box's longer side and `diameter` the ink's enclosing circle, both in mm;
    `angle` is in degrees, clockwise.
    """

    x: float
    y: float
    size: float
    angle: float
    diameter: float


@dataclass(frozen=True)
class OwnLayout:
    """One card's own seed, and the places of its pinned symbols by their position on it."""

    seed: int | None = None
    pins: Mapping[int, Placement] = field(default_factory=dict)


@dataclass(frozen=True)
class Layout:
    """Each card's placements, in the order of its symbols."""

    cards: tuple[tuple[Placement, ...], ...]
    warnings: tuple[str, ...] = ()

"""Traces round a symbol's ink the one polygon that other symbols must keep away from.

The polygon holds all the ink and follows its wide, shallow bays, but bridges holes, deep hollows
and the spaces between letters. It is star-shaped about its pivot, so a symbol that shrinks about
the pivot never comes nearer to anything: the guarantees rest on that.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from deckgen.errors import DeckgenError, Problem
from deckgen.packing import geometry
from deckgen.packing.geometry import Array, Floats, edges_of, lengths
from deckgen.packing.model import FREE, Placement
from deckgen.packing.tables import Field, Hull, field_of

RAYS = 160
CORNERS = 192
FINEST_MASK = 128  # pixels; coarser masks are enlarged, so that every ray meets some ink

# These are in radii of the enclosing circle.
PROBE_RADIUS = 0.22  # a bay that this disc cannot enter is bridged
LEAST_HALF_WIDTH = 0.07  # thinner outlines could cross each other without being pushed apart

BAY_DEPTH = 0.2  # of the width of the bay's mouth
CORE = 0.25  # of the convex hull, always kept

# Space beside and above writing, so that two words never read as one. In radii, times the root of
# the letters' height: in proportion to it, it would dwarf a digit or be too little for a phrase.
WORD_SPACE = (0.24, 0.12)
PHRASE_SPACE = (0.3, 0.24)  # far more than between its own words and lines

# These would pass for strokes of a neighbour: 一 over 二 is 三.
BARS = frozenset("一二三ニー-–—−_=≡")
BAR_SPACE = 0.85  # of a letter's height: more than the space within 二
WIDEST_SPACE = 1.5


class Writing(NamedTuple):
    """`letter_height` is that of its capitals, over the longer side of its box."""

    text: str
    letter_height: float

    def space(self, letter_height: float) -> tuple[float, float]:
        """What it keeps clear at each end, and above and below. Lengths here are in radii."""
        shares = PHRASE_SPACE if " " in self.text else WORD_SPACE
        beside, above = (share * math.sqrt(letter_height) for share in shares)
        if set(self.text) <= BARS:
            above = min(BAR_SPACE * letter_height, WIDEST_SPACE)
        return beside, above


@dataclass(frozen=True, eq=False)
class Outline:
    """Lengths are in radii of the ink's smallest enclosing circle, from the pivot, y down.

    It turns no further than `max_angle` degrees either way, whatever the layout allows.
    """

    polygon: Array
    box_centre: tuple[float, float]
    box_side: float
    area: float
    ink_area: float
    max_angle: float = FREE
    letter_height: float = math.inf

    @classmethod
    def from_mask(
        cls, mask: Array, *, writing: Writing | None = None, max_angle: float = FREE
    ) -> Outline:
        """`mask` covers the symbol's box, top row first, and is true wherever there is ink."""
        mask = np.asarray(mask, bool)
        if not mask.any():
            raise DeckgenError(Problem("a symbol is blank", "Use one with something to see."))
        if (zoom := -(-FINEST_MASK // max(mask.shape))) > 1:
            mask = mask.repeat(zoom, axis=0).repeat(zoom, axis=1)
        ink = edge_points(mask)
        hull = geometry.convex_hull(_row_ends(ink))
        pivot, radius = geometry.centroid_of(hull), geometry.enclosing_radius(hull)
        ink, hull = (ink - pivot) / radius, _thicken((hull - pivot) / radius)
        letter_height = writing.letter_height * max(mask.shape) / radius if writing else math.inf
        polygon = _space_out(hull, *writing.space(letter_height)) if writing else _wrap(ink, hull)
        x, y = (np.array(mask.shape[::-1]) / 2 - pivot) / radius
        return cls(
            polygon=_subdivide(polygon),
            box_centre=(float(x), float(y)),
            box_side=max(mask.shape) / radius,
            area=geometry.area_of(polygon),
            ink_area=int(np.count_nonzero(mask)) / radius**2,
            max_angle=max_angle,
            letter_height=letter_height,
        )

    def placed(self, x: float, y: float, diameter: float, angle: float) -> Placement:
        return Placement(x, y, self.box_side * diameter / 2, angle, diameter)

    def polygon_at(self, place: Placement) -> Floats:
        """In mm from the card's centre."""
        return geometry.placed((self.polygon - self.box_centre) * place.diameter / 2, place)

    @cached_property
    def field(self) -> Field:
        return field_of(self.polygon)

    @cached_property
    def hull(self) -> Hull:
        return Hull(self.polygon, self.area)

    def __getstate__(self) -> dict[str, object]:
        """The field goes to a worker too, or it would be worked out again for every batch."""
        return {**vars(self), "field": self.field}


def edge_points(mask: Array) -> Floats:
    """The pixel corners where ink meets paper, row by row."""
    padded = np.pad(mask, 1).view(np.uint8)
    inked = padded[:-1, :-1] + padded[:-1, 1:] + padded[1:, :-1] + padded[1:, 1:]
    rows, columns = np.divmod(np.flatnonzero((inked & 3) > 0), inked.shape[1])
    return np.column_stack([columns, rows]).astype(float)


def _row_ends(points: Floats) -> Floats:
    """Of points given row by row, those that may be corners of their hull."""
    starts = np.flatnonzero(np.diff(points[:, 1], prepend=-1))
    sides = (points[starts], points[np.roll(starts, -1) - 1][::-1])
    ring = np.concatenate(sides)
    ends = ring[geometry.cross(edges_of(ring), np.roll(edges_of(ring), 1, axis=0)) > 0]
    return np.concatenate([ends, *(side[[0, -1]] for side in sides)])


def _thicken(hull: Floats) -> Floats:
    """Give a needle a waist."""
    edges = edges_of(hull)
    if (geometry.cross(hull, edges) / lengths(edges)).min() >= LEAST_HALF_WIDTH:
        return hull
    turns = np.arange(12) * np.pi / 6
    waist = LEAST_HALF_WIDTH * np.column_stack([np.cos(turns), np.sin(turns)])
    return geometry.convex_hull(np.concatenate([hull, waist]))


def _space_out(hull: Floats, beside: float, above: float) -> Floats:
    turns = np.arange(16) * np.pi / 8
    space = np.column_stack([beside * np.cos(turns), above * np.sin(turns)])
    spaced = geometry.convex_hull((hull[:, None] + space).reshape(-1, 2))
    return _hold(hull, _spread_along(spaced)[0], np.ones(RAYS))


def _wrap(ink: Floats, hull: Floats) -> Floats:
    """Draw points of the hull in towards the pivot, as far as the ink and the rules allow."""
    rim, deepest = _spread_along(hull)
    span = lengths(rim)
    facing = geometry.edges_facing(rim, ink)
    reach = geometry.reach_in(rim, ink, facing)
    by_reach = np.lexsort((reach, facing))
    outermost = ink[by_reach[np.diff(facing[by_reach], append=RAYS) > 0]]
    floor = np.maximum(np.maximum(span - deepest, CORE * span), LEAST_HALF_WIDTH)
    share = np.minimum(_probe(rim / span[:, None], outermost, floor) / span, 1)
    return _hold(ink, rim, share)


def _hold(ink: Floats, rim: Floats, share: Floats) -> Floats:
    """The polygon at a `share` of the way to the rim, pushed out wherever ink pokes through."""
    facing = geometry.edges_facing(rim, ink)
    for limit in (1, 1, 1, np.inf):  # only the last push may pass the rim
        excess = np.ones(RAYS)
        np.maximum.at(excess, facing, geometry.reach_in(rim * share[:, None], ink, facing))
        share = np.minimum(share * np.maximum(excess, np.roll(excess, 1)), limit)
    return rim * share[:, None]


def _spread_along(hull: Floats) -> tuple[Floats, Floats]:
    """Evenly spaced points, the hull's sharp corners among them, and the deepest bay at each."""
    edges = edges_of(hull)
    sides = lengths(edges)
    starts = np.cumsum(sides) - sides
    spacing = sides.sum() / RAYS
    stations = np.arange(RAYS) * spacing
    directions = edges / sides[:, None]
    for corner in np.argsort(lengths(directions - np.roll(directions, 1, axis=0)), kind="stable"):
        stations[min(round(starts[corner] / spacing), RAYS - 1)] = starts[corner]
    side = np.searchsorted(starts, stations, side="right") - 1
    along = stations - starts[side]
    deepest = 2 * BAY_DEPTH * np.sqrt(np.abs(along * (sides[side] - along)))
    return hull[side] + directions[side] * along[:, None], deepest


def _probe(rays: Floats, ink: Floats, floor: Floats) -> Floats:
    """Drop a disc down every ray; how much of each ray do the discs leave uncovered?"""

    def crossings(centres: Floats) -> tuple[Floats, Floats, Array]:
        along = rays[:, :1] * centres[:, 0] + rays[:, 1:] * centres[:, 1]
        room = PROBE_RADIUS**2 - lengths(centres) ** 2 + along**2
        return along, np.sqrt(np.abs(room)), (room > 0) & (along > 0)

    along, half_chord, hit = crossings(ink)
    rest = np.maximum(((along + half_chord) * hit).max(axis=1), floor + PROBE_RADIUS)
    along, half_chord, hit = crossings(rays * rest[:, None])
    uncovered: Floats = np.maximum(np.where(hit, along - half_chord, np.inf).min(axis=1), floor)
    return uncovered


def _subdivide(polygon: Floats) -> Floats:
    """Spend the spare corners on the longest edges."""
    edges = edges_of(polygon)
    sides = lengths(edges)
    pieces = np.ones(len(polygon), int)
    for _ in range(CORNERS - len(polygon)):
        pieces[(sides / pieces).argmax()] += 1
    edge = np.repeat(np.arange(len(polygon)), pieces)
    along = (np.arange(CORNERS) - (np.cumsum(pieces) - pieces)[edge]) / pieces[edge]
    return np.asarray(polygon[edge] + edges[edge] * along[:, None])

"""Works out the flat pieces of a tuck box from its measures: panels, cuts and folds.

From left to right lie a glue tab, the back, a side, the front and the other side. The lid hangs
on the back and tucks in behind the front; the base hangs on the front and tucks in at the back.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Literal

from deckgen.scene import Box, Path, Point, polygon

Part = Literal["back", "front"]
Line = list[Point]

GLUE_TAB = 10.0
_PLAY = 2.0
_SHALLOWEST = 8.0
_TUCK = 15.0
_DUST_FLAP = 14.0
_EASE = 0.7  # a flap is this much narrower at each end than the opening that it enters
_NOTCH = 8.0


@dataclass(frozen=True)
class Measures:
    """From fold to fold."""

    width: float
    height: float
    depth: float

    @classmethod
    def holding(cls, width: float, height: float, stack: float) -> Measures:
        """A stack never lies quite flat, so it gets a twentieth more."""
        return cls(width + _PLAY, height + _PLAY, max(_SHALLOWEST, stack * 1.05 + _PLAY))

    @property
    def tuck(self) -> float:
        return min(_TUCK, self.height / 3, self.width / 3)

    @property
    def notch(self) -> float:
        """The radius of the thumb notch, which the lid's tuck must still cover."""
        return min(_NOTCH, self.tuck * 0.55)


@dataclass(frozen=True)
class Net:
    """One piece to cut out. `faces` are the panels that show on the closed box, by name."""

    outline: Path
    folds: list[Line]
    faces: list[tuple[str, Box]]
    glue: Box


def box_net(box: Measures, *parts: Part) -> Net:
    """With both parts, the whole box. Pieces of one part are each glued under the other's side."""
    width, height, depth = box.width, box.height, box.depth
    tab = min(GLUE_TAB, depth - 1)
    top: Line = [(-tab, 3)]
    bottom: Line = [(-tab, height - 3)]
    folds: list[Line] = []
    faces: list[tuple[str, Box]] = []
    for index, part in enumerate(parts):
        left = index * (width + depth)
        side, right = left + width, left + width + depth
        closure, *hinges = (_shifted(line, left) for line in _closure(box))
        flap, flap_fold = _shifted(_dust_flap(box), side), [(side, 0.0), (right, 0.0)]
        if part == "back":
            top += closure + flap
            bottom += _lower([(left, 0), *flap], height)
            faces.append(("lid", Box(left, -depth, width, depth)))
        else:
            notch = _arc((width / 2, 0), box.notch, 180, 0)
            top += _shifted([(0, 0), *notch], left) + flap
            bottom += _lower(closure + flap, height)
            hinges = [_lower(hinge, height) for hinge in hinges]
            faces.append(("base", Box(left, height, width, depth)))
        uprights = [[(x, 0.0), (x, height)] for x in (left, side)]
        folds += [*uprights, *hinges, flap_fold, _lower(flap_fold, height)]
        faces += [(part, Box(left, 0, width, height)), ("side", Box(side, 0, depth, height))]
    return Net(polygon([*top, *reversed(bottom)]), folds, faces, Box(-tab, 0, tab, height))


def _closure(box: Measures) -> tuple[Line, Line, Line]:
    """The edge of a lid and its tuck, and their folds, above a panel that starts at the origin."""
    width, depth, tuck = box.width, box.depth, box.tuck
    radius = tuck * 0.7
    corner = _arc((_EASE + radius, -depth - tuck + radius), radius, 180, 270)
    half = [(0.0, 0.0), (0.0, -depth), (_EASE, -depth), *corner]
    edge = half + [(width - x, y) for x, y in reversed(half)]
    return edge, [(0, 0), (width, 0)], [(_EASE, -depth), (width - _EASE, -depth)]


def _dust_flap(box: Measures) -> Line:
    length, slope = min(_DUST_FLAP, box.width / 3), min(3.0, box.depth / 4)
    half = [(0.0, 0.0), (_EASE, -1.5), (slope, -length)]
    return half + [(box.depth - x, y) for x, y in reversed(half)]


def _arc(centre: Point, radius: float, start: float, end: float) -> Line:
    angles = (math.radians(start + (end - start) * step / 24) for step in range(25))
    return [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]


def _shifted(points: Line, right: float) -> Line:
    return [(x + right, y) for x, y in points]


def _lower(points: Line, height: float) -> Line:
    """The same edge at the foot of the box."""
    return [(x, height - y) for x, y in points]

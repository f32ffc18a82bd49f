"""Sets a formula's tree as one outline, in the letters of the deck's words."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace

from deckgen.artwork.formulas.parser import Bracket, Part, Root, Row, Scripted, Stacked
from deckgen.scene import Box, Path, Transform, polygon, rectangle
from deckgen.text import Font, shape

# Lengths are in ems.
_AXIS = 0.33
DIGIT_HEIGHT = 0.68
_RULE = 0.11
_CLEARANCE = 0.12
_SIGN_SPACE = 0.14
_WORD_SPACE = 0.22
_SCRIPT = 0.66
_FRACTION_IN_A_ROW = 0.76
_SPACED = frozenset("+−±×÷·=≠<>≤≥→")


@dataclass(frozen=True)
class Setting:
    """It starts at the origin, on the baseline. `smallest` is the size of its smallest letters."""

    outline: Path
    width: float
    smallest: float = 1

    @property
    def top(self) -> float:
        if not self.outline.segments:
            return 0
        return min(self.outline.bounds().y, -DIGIT_HEIGHT * self.smallest)

    @property
    def bottom(self) -> float:
        return max(self.outline.bounds().bottom, 0) if self.outline.segments else 0

    def scaled(self, scale: float) -> Setting:
        outline = self.outline.transformed(Transform.placing(0, 0, scale))
        return Setting(outline, self.width * scale, self.smallest * scale)

    def adding(self, other: Setting, x: float, y: float = 0) -> Setting:
        outline = self.outline + other.outline.transformed(Transform.placing(x, y))
        smallest = min(self.smallest, other.smallest) if other.outline.segments else self.smallest
        return Setting(outline, max(self.width, x + other.width), smallest)


_NOTHING = Setting(Path(), 0)


def typeset(row: Row, fonts: Sequence[Font]) -> Setting:
    whole = _NOTHING
    neighbours = itertools.pairwise(("", *row))
    parts = [(part, before == " ") for before, part in neighbours if part != " "]
    spaced = [
        part in _SPACED and 0 < index < len(parts) - 1 and parts[index - 1][0] not in _SPACED
        for index, (part, _) in enumerate(parts)
    ]
    for index, (part, after_space) in enumerate(parts):
        setting, gap = _part(part, fonts), _WORD_SPACE * after_space
        if isinstance(part, Stacked) and len(parts) > 1:
            shrunk = setting.scaled(_FRACTION_IN_A_ROW)
            setting = _NOTHING.adding(shrunk, 0.04, _AXIS * (_FRACTION_IN_A_ROW - 1))
            setting = replace(setting, width=setting.width + 0.04)
            before = parts[index - 1][0]
            if isinstance(before, str) and before.isdigit():
                gap = 0  # a mixed number
        if index and (spaced[index] or spaced[index - 1]):
            gap = _SIGN_SPACE
        whole = whole.adding(setting, whole.width + gap)
    return whole


def _part(part: Part, fonts: Sequence[Font]) -> Setting:
    match part:
        case Stacked():
            return _fraction(typeset(part.above, fonts), typeset(part.below, fonts))
        case Scripted():
            scripts = (typeset(row, fonts).scaled(_SCRIPT) for row in (part.raised, part.lowered))
            return _scripted(_part(part.base, fonts), *scripts)
        case Root():
            return _root(typeset(part.degree, fonts).scaled(0.55), typeset(part.inside, fonts))
        case Bracket():
            inside = typeset(part.inside, fonts)
            if part.opening == "{":
                return inside
            left = _stretched(_part(part.opening, fonts), inside)
            right = _stretched(_part(part.closing, fonts), inside)
            return left.adding(inside, left.width).adding(right, left.width + inside.width)
    shaped = shape(part, fonts)
    return Setting(shaped.outline, shaped.width)


def _fraction(above: Setting, below: Setting) -> Setting:
    width = max(above.width, below.width) + 0.16
    rule = Setting(rectangle(Box(0, -_AXIS - _RULE / 2, width, _RULE), 0.03), width)
    clear = _RULE / 2 + _CLEARANCE
    whole = rule.adding(above, (width - above.width) / 2, -_AXIS - clear - above.bottom)
    return whole.adding(below, (width - below.width) / 2, -_AXIS + clear - below.top)


def _scripted(base: Setting, raised: Setting, lowered: Setting) -> Setting:
    up = min(base.top + 0.28, -0.4) - max(raised.bottom - 0.1, 0)
    down = max(0.2, up + raised.bottom + 0.1 - lowered.top) if raised.width else 0.2
    return base.adding(raised, base.width + 0.02, up).adding(lowered, base.width + 0.01, down)


def _root(degree: Setting, inside: Setting) -> Setting:
    under, foot = inside.top - _CLEARANCE, inside.bottom + 0.04
    over, hook, end = under - _RULE * 0.9, foot - 0.46, 0.64 + inside.width + 0.05
    outer = [(0, hook), (0.21, hook), (0.31, foot - 0.19), (0.51, over), (end, over)]
    inner = [(end, under), (0.59, under), (0.37, foot), (0.25, foot), (0.12, hook + 0.1)]
    sign = Setting(polygon([*outer, *inner, (0, hook + 0.1)]), end).adding(inside, 0.64)
    return _NOTHING.adding(degree, 0, hook - 0.08).adding(sign, max(0, degree.width - 0.32))


def _stretched(bracket: Setting, inside: Setting) -> Setting:
    ink = bracket.outline.bounds()
    top, bottom = min(ink.y, inside.top - 0.04), max(ink.bottom, inside.bottom + 0.04)
    stretch = (bottom - top) / ink.height
    outline = bracket.outline.transformed(Transform(d=stretch, f=top - ink.y * stretch))
    return replace(bracket, outline=outline)

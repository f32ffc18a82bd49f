"""Draws the strip beside the cards: a ruler to check the scale, the sheet's name and credit."""

from dataclasses import dataclass, replace

from deckgen.scene import Node, Path, Shape, Stroke, grey, group, line
from deckgen.text import Font, Language, Style, label, paragraph

HEIGHT = 5.6
FULL_LENGTH = 135.0  # any shorter, and the ruler is 50 mm
SHORTEST = 80.0

_STYLE = Style(6.5, colour=grey(0.3))
_PEN = Stroke(grey(0.2), 0.15, cap="butt")
_RULER_FOOT = 2.4


@dataclass(frozen=True)
class Caption:
    language: Language
    title: str
    credits: tuple[str, ...] = ()
    font: Font | None = None
    by_lab: bool = False  # whose customer has no say in the scale


def footer(caption: Caption, length: float, sheet: int, sheets: int) -> Node:
    """From the origin, `length` to the right and HEIGHT down."""
    say = caption.language.say
    ruler = 100 if length >= FULL_LENGTH else 50
    advice = say("Print at 100%: the ruler is {length} mm.", length=ruler)
    if caption.by_lab:
        advice = say("The ruler should be {length} mm.", length=ruler)
    count = say("Sheet {number} of {total}", number=sheet, total=sheets)
    note = " · ".join([caption.title, count, *caption.credits])
    bold, plain = replace(_STYLE, bold=True), replace(_STYLE, size=6, fallback=caption.font)
    room = length - ruler - 3
    beside = label(advice, ruler + 2.5, _RULER_FOOT, bold, width=room, users_text=True)
    below = label(note, 0, HEIGHT - 0.6, plain, width=length, users_text=True)
    return group([Shape(_ruler(ruler), stroke=_PEN), beside, below])


def folding_advice(language: Language, length: float) -> Node:
    """In the place of a footer."""
    words = language.say(
        "Fold along the dashed line, print outwards. Glue the halves together, "
        "then cut from the front."
    )
    style = replace(_STYLE, bold=True)
    return paragraph(words, 0, 0, length, style, "centre", height=HEIGHT, users_text=True).drawing


def _ruler(length: int) -> Path:
    path = line(0, _RULER_FOOT, length, _RULER_FOOT)
    for x in range(length + 1):
        tick = _RULER_FOOT if x % 10 == 0 else 1.5 if x % 5 == 0 else 0.8
        path += line(x, _RULER_FOOT, x, _RULER_FOOT - tick)
    return path

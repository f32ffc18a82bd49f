"""Gives the leaflet its headings, and colours that keep their contrast on a grey printer."""

from collections.abc import Sequence

from deckgen.pages.frame import INK
from deckgen.pages.strips import Strip, stacked
from deckgen.scene import Colour, Shape, Stroke, line
from deckgen.text import Style, label, text_width

DEEP = Colour.from_hex("#1f4e79")
BRIGHT = Colour.from_hex("#ffc83d")
PALE = Colour.from_hex("#eaf2f9")
RING = Colour.from_hex("#c81e3c")

SECTION = Style(15, bold=True, colour=DEEP)
TEXT = Style(9.5, colour=INK, leading=1.3)


def section(title: str, strips: Sequence[Strip], width: float) -> list[Strip]:
    """The strips under a heading, which stays with the first."""
    rule = line(text_width(title, SECTION) + 4, 3.2, width - 0.4, 3.2)
    nodes = [label(title, 0, 5, SECTION, width=width), Shape(rule, stroke=Stroke(BRIGHT, 0.8))]
    return [stacked(Strip(nodes, 6, space=5), strips[0]), *strips[1:]]

"""Makes strips: pieces of content with a page's full width and the height that they need."""

from collections.abc import Sequence
from dataclasses import dataclass

from deckgen.pages.frame import BODY
from deckgen.scene import Node, group, placed
from deckgen.text import Style, paragraph


@dataclass(frozen=True)
class Strip:
    """A drawing from the origin down. `space` is left above it, except at the top of a page."""

    nodes: Sequence[Node]
    height: float
    space: float = 0

    def at(self, x: float, y: float) -> Node:
        return placed(group(self.nodes), x, y)


def prose(text: str, width: float, style: Style = BODY, space: float = 0) -> Strip:
    block = paragraph(text, 0, 0, width, style, users_text=True)
    return Strip([block.drawing], block.height, space)


def stacked(*strips: Strip) -> Strip:
    """One strip of several, which no page break will part."""
    nodes, y = [], -strips[0].space
    for strip in strips:
        nodes.append(strip.at(0, y + strip.space))
        y += strip.space + strip.height
    return Strip(nodes, y, strips[0].space)

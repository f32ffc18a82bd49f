"""Makes strips, which are content as wide as the page, and spreads them over pages."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from deckgen.pages.frame import BODY, Frame
from deckgen.scene import Node, Page, group, placed
from deckgen.text import Style, TextOverflow, paragraph

_ROUNDING = 1e-6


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


@dataclass(frozen=True)
class Rows:
    """The `heading` stays with the first of the `strips`, and is repeated on each further page."""

    frame: Frame
    heading: Strip
    strips: Sequence[Strip]


class Paginator:
    """Each method returns the number of the page on which what it adds begins."""

    def __init__(self) -> None:
        self.pages: list[Page] = []
        # How far down the last page is filled, unless that page was added whole.
        self._filled: float | None = None

    def add(self, strip: Strip, frame: Frame) -> int:
        top = self._top_for(strip, frame)
        if top is None:
            if strip.height > frame.body.height + _ROUNDING:
                raise TextOverflow(f"a part {strip.height:.0f} mm tall does not fit on a page")
            top = frame.body.y
            self.pages.append(frame.page([]))
        nodes = (*self.pages[-1].children, strip.at(frame.body.x, top))
        self.pages[-1], self._filled = replace(self.pages[-1], children=nodes), top + strip.height
        return len(self.pages)

    def add_rows(self, rows: Rows) -> int:
        first = self.add(stacked(rows.heading, rows.strips[0]), rows.frame)
        for strip in rows.strips[1:]:
            has_room = self._top_for(strip, rows.frame) is not None
            self.add(strip if has_room else stacked(rows.heading, strip), rows.frame)
        return first

    def add_pages(self, pages: Sequence[Page]) -> int | None:
        if not pages:
            return None
        first, self._filled = len(self.pages) + 1, None
        self.pages += pages
        return first

    def _top_for(self, strip: Strip, frame: Frame) -> float | None:
        """Where it would go on the last page, if there is room."""
        if self._filled is None:
            return None
        top = self._filled + strip.space
        return top if top + strip.height <= frame.body.bottom + _ROUNDING else None


def flow(strips: Iterable[Strip], frame: Frame) -> list[Page]:
    paginator = Paginator()
    for strip in strips:
        paginator.add(strip, frame)
    return paginator.pages

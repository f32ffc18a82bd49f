"""Puts drawn cards on sheets, each with the page of backs that belongs behind it."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from deckgen.imposition.footer import HEIGHT, Caption, folding_advice, footer
from deckgen.imposition.grid import Slot
from deckgen.imposition.layout import SheetLayout, sheet_layouts
from deckgen.packing import CardShape
from deckgen.scene import Node, Page, Shape, Stroke, Transform, grey, line, placed
from deckgen.spec.printing import PrintSection

_FOLD_LINE = Stroke(grey(0.35), 0.2, (2.5, 1.5), cap="butt")


@dataclass(frozen=True)
class Piece:
    """One card to cut out, drawn around the origin. `index` is its place in the deck, if any."""

    index: int | None
    front: Node
    back: Node | None = None


@dataclass(frozen=True)
class Sheet:
    front: Page
    back: Page | None
    places: tuple[tuple[int, Slot], ...]
    has_ruler: bool


def impose(
    pieces: Sequence[Piece], aid: Node, card: CardShape, section: PrintSection, caption: Caption
) -> list[Sheet]:
    layouts = sheet_layouts(card, section, len(pieces))
    waiting = iter(pieces)
    sheets = []
    for number, layout in enumerate(layouts, start=1):
        laid = list(zip(itertools.islice(waiting, len(layout.slots)), layout.slots, strict=False))
        fronts = [slot.holding(piece.front) for piece, slot in laid]
        # The aids come last, so that no neighbour's bleed covers one.
        fronts += [slot.holding(aid) for _, slot in laid]
        if layout.footer:
            strip = footer(caption, layout.footer_length, number, len(layouts))
            fronts.append(layout.footer.holding(strip))
        behind = ((_back_slot(slot, layout, section), piece.back) for piece, slot in laid)
        backs = tuple(slot.holding(back) for slot, back in behind if back)
        if layout.fold:
            fronts, backs = [*backs, *fronts, *_fold_marks(layout, section, caption)], ()
        front = Page(*section.paper, tuple(fronts))
        back = Page(*section.paper, backs) if backs else None
        places = tuple((piece.index, slot) for piece, slot in laid if piece.index is not None)
        sheets.append(Sheet(front, back, places, has_ruler=layout.footer is not None))
    return sheets


def _back_slot(front: Slot, layout: SheetLayout, section: PrintSection) -> Slot:
    """Folding a sheet in half mirrors it just as turning it over does."""
    if layout.fold:
        return front.behind(section.paper, layout.fold)
    if section.labels:
        return front
    return front.behind(section.paper, section.duplex, section.back_offset)


def _fold_marks(layout: SheetLayout, section: PrintSection, caption: Caption) -> Iterator[Node]:
    width, height = section.paper
    is_upright = (height >= width) == (layout.fold == "long-edge")
    ends = (width / 2, 0, width / 2, height) if is_upright else (0, height / 2, width, height / 2)
    yield Shape(line(*ends), stroke=_FOLD_LINE)
    if strip := layout.footer:
        length = layout.footer_length
        middle = Transform.placing(strip.x, strip.y, 1, strip.angle).apply(length / 2, HEIGHT / 2)
        advice = placed(folding_advice(caption.language, length), -length / 2, -HEIGHT / 2)
        yield _back_slot(Slot(*middle, strip.angle), layout, section).holding(advice)

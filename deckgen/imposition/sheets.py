"""Puts drawn cards on sheets, each with the page of backs that belongs behind it."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from deckgen.imposition.duplex import behind
from deckgen.imposition.footer import Caption, footer
from deckgen.imposition.grid import Slot
from deckgen.imposition.layout import sheet_layouts
from deckgen.packing import CardShape
from deckgen.scene import Node, Page, placed
from deckgen.spec.printing import PrintSection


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
        fronts = [at_slot(piece.front, slot) for piece, slot in laid]
        # The aids come last, so that no neighbour's bleed covers one.
        fronts += [at_slot(aid, slot) for _, slot in laid]
        if layout.footer:
            strip = footer(caption, layout.footer_length, number, len(layouts))
            fronts.append(at_slot(strip, layout.footer))
        backs = tuple(
            at_slot(piece.back, behind(slot, section.paper, section.duplex, section.back_offset))
            for piece, slot in laid
            if piece.back
        )
        sheets.append(
            Sheet(
                Page(*section.paper, tuple(fronts)),
                Page(*section.paper, backs) if backs else None,
                tuple((piece.index, slot) for piece, slot in laid if piece.index is not None),
                layout.footer is not None,
            )
        )
    return sheets


def at_slot(node: Node, slot: Slot) -> Node:
    return placed(node, slot.x, slot.y, angle=slot.angle)

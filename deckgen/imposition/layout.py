"""Shares out each sheet of paper between the cards and the footer."""

import math
from dataclasses import dataclass, replace

from deckgen.imposition import footer
from deckgen.imposition.aids import REACH
from deckgen.imposition.grid import Grid, Slot, best_grid
from deckgen.imposition.labels import label_footer, label_slots
from deckgen.packing import CardShape
from deckgen.scene import Box
from deckgen.spec.printing import PrintSection

_FOOTER_GAP = 1.2
_ROOMY_FOOTER_GAP = 5.0
_ROOMY_FOOTER = 170.0


@dataclass(frozen=True)
class SheetLayout:
    """`footer` is the top left corner of that strip and its direction, if the sheet has one.

    A sheet to fold has its slots on one side of the middle, and `fold` is the edge that the fold
    runs along.
    """

    slots: tuple[Slot, ...]
    footer: Slot | None = None
    footer_length: float = 0
    fold: str | None = None


def reach(section: PrintSection) -> float:
    """How far the ink of a front goes beyond its cut."""
    return max(section.bleed, REACH[section.cut])


def spacing(section: PrintSection) -> float:
    return max(section.spacing, 2 * reach(section))


def sheet_layouts(card: CardShape, section: PrintSection, count: int) -> list[SheetLayout]:
    """One for each sheet that `count` cards need, or none if a card does not fit.

    Where footers would cost paper, only the first sheet has one.
    """
    if section.labels:
        layout = SheetLayout(label_slots(card, section), *label_footer(card, section))
        return [layout] * math.ceil(count / len(layout.slots))
    area = Box(0, 0, *section.paper).inset(section.margin)
    if not section.is_folded:
        return _layouts(card, section, count, area)
    (x, y), clear = area.centre, spacing(section) / 2 - reach(section)
    right = Box(x + clear, area.y, area.width / 2 - clear, area.height)
    lower = Box(area.x, y + clear, area.width, area.height / 2 - clear)
    halves = (right, lower) if area.height >= area.width else (lower, right)
    ways = (
        [replace(layout, fold=edge) for layout in _layouts(card, section, count, half)]
        for edge, half in zip(("long-edge", "short-edge"), halves, strict=True)
    )
    return min(filter(None, ways), key=len, default=[])


def _layouts(card: CardShape, section: PrintSection, count: int, area: Box) -> list[SheetLayout]:
    grid = _grid(card, section, area.width, area.height)
    bare = SheetLayout(_centred(grid, area))
    if not bare.slots:
        return []
    footed = _with_footer(card, section, area)
    rest = math.ceil(max(0, count - len(footed.slots)) / len(bare.slots))
    if len(footed.slots) * (1 + rest) >= count:
        return [footed] * math.ceil(count / len(footed.slots))
    return [footed] * bool(footed.slots) + [bare] * rest


def _with_footer(card: CardShape, section: PrintSection, area: Box) -> SheetLayout:
    """Below the cards, unless more cards fit with it up the right-hand side."""
    strip = footer.HEIGHT + _FOOTER_GAP
    choices = [SheetLayout(())]
    if area.width >= footer.SHORTEST:
        grid = _grid(card, section, area.width, area.height - strip)
        gap = _gap(area.height - grid.height)
        slots = _centred(grid, area._replace(height=area.height - footer.HEIGHT - gap))
        length = min(area.width, max(grid.width, _ROOMY_FOOTER))
        y = area.centre[1] + (grid.height + gap - footer.HEIGHT) / 2
        choices.append(SheetLayout(slots, Slot(area.centre[0] - length / 2, y), length))
    if area.height >= footer.SHORTEST:
        grid = _grid(card, section, area.width - strip, area.height)
        gap = _gap(area.width - grid.width)
        slots = _centred(grid, area._replace(width=area.width - footer.HEIGHT - gap))
        length = min(area.height, max(grid.height, _ROOMY_FOOTER))
        x = area.centre[0] + (grid.width + gap - footer.HEIGHT) / 2
        choices.append(SheetLayout(slots, Slot(x, area.centre[1] + length / 2, -90), length))
    return max(choices, key=lambda c: (len(c.slots), c.footer_length >= footer.FULL_LENGTH))


def _gap(spare: float) -> float:
    return min(_ROOMY_FOOTER_GAP, max(_FOOTER_GAP, (spare - footer.HEIGHT) / 8))


def _grid(card: CardShape, section: PrintSection, width: float, height: float) -> Grid:
    return best_grid(card, (width, height), spacing(section), reach(section))


def _centred(grid: Grid, area: Box) -> tuple[Slot, ...]:
    left, top = area.centre[0] - grid.width / 2, area.centre[1] - grid.height / 2
    return tuple(Slot(left + x, top + y, angle) for x, y, angle in grid.slots)

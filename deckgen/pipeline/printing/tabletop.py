"""Sheets of card faces, and a back, for a custom deck in Tabletop Simulator."""

from __future__ import annotations

import math
from collections.abc import Sequence

from deckgen.cards.deck import Card, card_art
from deckgen.packing import CardShape
from deckgen.pipeline.planned import numbered
from deckgen.pipeline.printing.job import Job, Printing
from deckgen.pipeline.printing.singles import centred_page
from deckgen.scene import Box, Node, Page, Shape, placed, rectangle

_FOLDER = "tabletop-simulator"
_MOST_PIXELS = 4096
_MOST_COLUMNS, _MOST_ROWS = 10, 7
_MOST_CELL_PIXELS = 1024
_ONE_PIXEL_A_UNIT = 25.4  # as a dpi: pages here are measured in pixels


def tabletop_files(job: Job) -> Printing:
    cards, shape = job.deck.cards, job.deck.shape
    count = math.ceil(len(cards) / (_MOST_COLUMNS * _MOST_ROWS - 1))
    each = math.ceil(len(cards) / count)
    columns, rows, scale = _grid(shape, each + 1)
    cell = math.floor(shape.width * scale), math.floor(shape.height * scale)
    back = placed(job.full_back(shape.width, shape.height), 0, 0, scale)
    printing = Printing()
    steps = [
        "Choose Objects > Components > Custom > Deck, and the type with the shape of the cards.",
        "Give back.png as the back, and leave Unique Backs off. Make one deck for each face:",
    ]
    for index in range(count):
        hand, stem = cards[index * each : (index + 1) * each], numbered("faces", index + 1, count)
        area = Box(0, 0, columns * cell[0], rows * cell[1])
        sheet = _sheet(job, hand, area, area.cells(columns, rows), scale, back)
        printing.files.append(job.png(_FOLDER, stem, sheet, _ONE_PIXEL_A_UNIT))
        steps.append(f"{stem}.png: width {columns}, height {rows}, number {len(hand)}")
    printing.files.append(job.png(_FOLDER, "back", centred_page(*cell, back), _ONE_PIXEL_A_UNIT))
    printing.files.append(job.read_me(_FOLDER, steps))
    return printing


def _grid(shape: CardShape, slots: int) -> tuple[int, int, float]:
    """The columns and rows that give the sharpest cards, and their pixels to a millimetre."""

    def scale(columns: int, rows: int) -> float:
        across, down = (min(_MOST_CELL_PIXELS, _MOST_PIXELS // n) for n in (columns, rows))
        return min(across / shape.width, down / shape.height) + 1e-9

    grids = [
        (columns, rows, scale(columns, rows))
        for columns in range(2, _MOST_COLUMNS + 1)
        for rows in range(2, _MOST_ROWS + 1)
        if columns * rows >= slots
    ]
    return max(grids, key=lambda grid: (grid[2], -grid[0] * grid[1]))


def _sheet(
    job: Job, cards: Sequence[Card], area: Box, cells: Sequence[Box], scale: float, back: Node
) -> Page:
    """The last cell is what the other players see of a card in a hand."""
    faces = (
        placed(card_art(job.deck, card), *cell.centre, scale)
        for card, cell in zip(cards, cells, strict=False)
    )
    ground = Shape(rectangle(area), job.deck.background)
    return Page(area.width, area.height, (ground, *faces, placed(back, *cells[-1].centre)))

"""Exports sheets of card fronts, and a back, for a custom deck in Tabletop Simulator."""

import math
from collections.abc import Sequence

from deckgen.outputs.file import numbered
from deckgen.outputs.loose_cards import LooseCard, by_pack, filling, loose_cards
from deckgen.outputs.output import Made, Rendered
from deckgen.outputs.printed_deck import PrintedDeck
from deckgen.packing import CardShape
from deckgen.scene import Box, Node, Page, Shape, placed, rectangle

_FOLDER = "tabletop-simulator"
_MOST_PIXELS = 4096
_MOST_COLUMNS, _MOST_ROWS = 10, 7
_MOST_CELL_PIXELS = 1024
_ONE_PIXEL_A_UNIT = 25.4  # as a dpi: pages here are measured in pixels


def files(rendered: Rendered) -> Made:
    printed = rendered.printed
    shape = printed.deck.shape
    steps = [
        "Choose Objects > Components > Custom > Deck, and the type with the shape of the cards.",
        "When it asks where to keep each picture, choose Cloud, which uploads it to Steam Cloud.",
        "Other players cannot see a picture that is imported as Local. A public link works too.",
        "Leave Unique Backs off. Make one deck for each face:",
    ]
    for pack, cards in by_pack(loose_cards(printed)).items():
        count = math.ceil(len(cards) / (_MOST_COLUMNS * _MOST_ROWS - 1))
        each = math.ceil(len(cards) / count)
        columns, rows, scale = _grid(shape, each + 1)
        cell = math.floor(shape.width * scale), math.floor(shape.height * scale)
        area = Box(0, 0, columns * cell[0], rows * cell[1])
        back = placed(filling(pack.back, shape, shape.width, shape.height), 0, 0, scale)
        for index in range(count):
            hand = cards[index * each : (index + 1) * each]
            stem = numbered(f"faces{pack.suffix}", index + 1, count)
            sheet = _sheet(printed, hand, area, area.cells(columns, rows), scale, back)
            yield printed.png(_FOLDER, stem, sheet, _ONE_PIXEL_A_UNIT)
            grid = f"width {columns}, height {rows}, number {len(hand)}"
            steps.append(f"{stem}.png: {grid}; its back is back{pack.suffix}.png")
        alone = Page.around(back, *cell)
        yield printed.png(_FOLDER, f"back{pack.suffix}", alone, _ONE_PIXEL_A_UNIT)
    yield printed.read_me(_FOLDER, steps)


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
    printed: PrintedDeck,
    cards: Sequence[LooseCard],
    area: Box,
    cells: Sequence[Box],
    scale: float,
    back: Node,
) -> Page:
    """The last cell is what the other players see of a card in a hand."""
    size = cells[0].width / scale, cells[0].height / scale
    faces = (
        placed(filling(card.front, printed.deck.shape, *size), *cell.centre, scale)
        for card, cell in zip(cards, cells, strict=False)
    )
    ground = Shape(rectangle(area), printed.deck.background)
    return Page(area.width, area.height, (ground, *faces, placed(back, *cells[-1].centre)))

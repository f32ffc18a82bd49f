"""Exports sheets of card fronts, and a back, for a custom deck in Tabletop Simulator."""

import math

from deckgen.outputs.file import numbered
from deckgen.outputs.loose_cards import by_pack, filling, loose_cards
from deckgen.outputs.printout import FilesAndMessages, Printout
from deckgen.packing import CardShape
from deckgen.pages.fitting import batched
from deckgen.scene import Box, Page, Shape, placed, rectangle

_FOLDER = "tabletop-simulator"
_MOST_PIXELS = 4096
_MOST_COLUMNS, _MOST_ROWS = 10, 7
_MOST_CELL_PIXELS = 1024
_ONE_PIXEL_A_UNIT = 25.4  # as a dpi: pages here are measured in pixels


def files(printout: Printout) -> FilesAndMessages:
    shape = printout.shape
    steps = [
        "Choose Objects > Components > Custom > Deck, and the type with the shape of the cards.",
        "When it asks where to keep each picture, choose Cloud, which uploads it to Steam Cloud.",
        "Other players cannot see a picture that is imported as Local. A public link works too.",
        "Leave Unique Backs off. Make one deck for each face:",
    ]
    for pack, cards in by_pack(loose_cards(printout)).items():
        count = math.ceil(len(cards) / (_MOST_COLUMNS * _MOST_ROWS - 1))
        each = math.ceil(len(cards) / count)
        columns, rows, scale = _grid(shape, each + 1)
        width, height = math.floor(shape.width * scale), math.floor(shape.height * scale)
        area = Box(0, 0, columns * width, rows * height)
        cells, ground = area.cells(columns, rows), Shape(rectangle(area), printout.deck.background)
        back = placed(filling(pack.back, shape, shape.width, shape.height), 0, 0, scale)
        # The last cell is what the other players see of a card in a hand.
        hidden = placed(back, *cells[-1].centre)
        for number, hand in enumerate(batched(cards, each), start=1):
            fronts = (filling(card.front, shape, width / scale, height / scale) for card in hand)
            faces = (placed(f, *cell.centre, scale) for f, cell in zip(fronts, cells, strict=False))
            stem = numbered(f"faces{pack.suffix}", number, count)
            sheet = Page(area.width, area.height, (ground, *faces, hidden))
            yield printout.png(_FOLDER, stem, sheet, _ONE_PIXEL_A_UNIT)
            grid = f"width {columns}, height {rows}, number {len(hand)}"
            steps.append(f"{stem}.png: {grid}; its back is back{pack.suffix}.png")
        alone = Page.around(back, width, height)
        yield printout.png(_FOLDER, f"back{pack.suffix}", alone, _ONE_PIXEL_A_UNIT)
    yield printout.read_me(_FOLDER, steps)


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

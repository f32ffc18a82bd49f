"""Makes a bingo board for each player, and the caller's list and slips."""

import math
import random
from collections.abc import Sequence
from dataclasses import replace

from deckgen.artwork.symbol import Look
from deckgen.cards.deck import Deck
from deckgen.errors import DeckgenError, Problem
from deckgen.messages import joined, worded
from deckgen.pages.frame import (
    BORDER,
    HEADING,
    INK,
    RULE,
    SMALL,
    STRONG,
    Frame,
    PageContext,
    answer_frame,
    bare_frame,
    blank,
    class_frame,
    version_tag,
)
from deckgen.pages.widgets import CUT, centred
from deckgen.scene import Box, Node, Page, Shape, Stroke, line, rectangle
from deckgen.spec.deck_sheets import BingoSheet
from deckgen.text import label, paragraph
from deckgen.worksheets.bingo.boards import deal_boards
from deckgen.worksheets.pairs import ChosenPairs, Painter, Pair, are_wide, choose_pairs
from deckgen.worksheets.worksheet import PAGE_SECONDS, Activity, Cost, Worksheet

_MOST = 75
_GRIDS = (4, 3, 2)
_GUTTER = 10.0
_EDGE = Stroke(INK, 0.7)


def cost(sheet: BingoSheet) -> Cost:
    return Cost(PAGE_SECONDS * (sheet.players / 2 + 6) * sheet.versions)


def make(sheet: BingoSheet, deck: Deck, context: PageContext) -> Worksheet:
    say, chance = context.language.say, random.Random(context.seed)
    stock = choose_pairs(sheet, deck, context, _MOST)
    grid = _grid(sheet, len(stock.pairs))
    dealt = deal_boards(len(stock.pairs), grid, sheet.players, chance)
    boards = [[stock.pairs[place] for place in board] for board in dealt]
    in_play = [pair for pair in stock.pairs if any(pair in board for board in boards)]
    calls = chance.sample(in_play, len(in_play))
    title = sheet.title or say("Bingo")
    how = say(
        "Call these in order, or draw the slips from a bag. Say or show what is on the left; the "
        "boards have what is on the right. Tick each call, so that you can check a winner."
    )
    slips = class_frame(context, title, say("The caller’s slips: cut them out and mix them."))
    ask = say("Ask the winner to name everything that they crossed out. Does the class agree?")
    record = {
        "grid": grid,
        "boards": [{"symbols": [pair.symbol for pair in board]} for board in boards],
        "calls": [pair.symbol for pair in calls],
    }
    return Worksheet(
        _board_pages(stock, boards, grid, title, context),
        (
            *_call_list(stock, calls, answer_frame(context, title, how)),
            *_slips(stock, calls, slips),
        ),
        record,
        stock.credits,
        activities=(Activity(title, 15, ask),),
        messages=stock.messages,
    )


def _grid(sheet: BingoSheet, symbols: int) -> int:
    """Unless it is given, the largest that leaves a fifth of the symbols off each board."""
    possible = [n for n in (5, *_GRIDS) if math.comb(symbols, n * n) >= sheet.players]
    roomy = [n for n in possible if n in _GRIDS and n * n <= 0.8 * symbols]
    if sheet.grid in possible or (possible and not sheet.grid):
        return sheet.grid or (roomy or possible[-1:])[0]
    grid = sheet.grid or _GRIDS[-1]
    needed = next(n for n in range(100) if math.comb(n, grid * grid) >= sheet.players)
    what = (
        f"different boards of {grid} × {grid} for {sheet.players} players need {needed} symbols, "
        f"and there are {symbols}"
    )
    cures = [worded("set {grid} to {}", possible[0])] if possible else []
    if most := math.comb(symbols, grid * grid):
        cures.append(worded("set {players} to {} or fewer", most))
    cure = joined(", or ", ["Use a deck or a list with more symbols", *cures]) + "."
    raise DeckgenError(Problem(what, cure, key="grid" if sheet.grid else "players"))


def _board_pages(
    stock: ChosenPairs,
    boards: Sequence[Sequence[Pair]],
    grid: int,
    title: str,
    context: PageContext,
) -> tuple[Page, ...]:
    """Two to a page, or four where that leaves the squares large enough."""
    frame = bare_frame(context)
    across = 2 if grid <= (2 if are_wide(stock.firsts) else 3) else 1
    places, (x, y) = frame.body.cells(across, 2, _GUTTER), frame.body.centre
    cuts = [line(frame.body.x, y, frame.body.right, y), line(x, frame.body.y, x, frame.body.bottom)]
    pages = []
    for start in range(0, len(boards), len(places)):
        nodes: list[Node] = [Shape(cut, stroke=CUT) for cut in cuts[:across]]
        for number, (board, box) in enumerate(zip(boards[start:], places, strict=False), start + 1):
            heading, room = _heading(title, number, grid, box, context)
            nodes += heading + _squares(stock, [pair.first for pair in board], grid, room)
        pages.append(frame.page(nodes))
    return tuple(pages)


def _heading(
    title: str, number: int, grid: int, box: Box, context: PageContext
) -> tuple[list[Node], Box]:
    """With the room that it leaves."""
    say, half = context.language.say, box.width / 2
    tag = " · ".join([*version_tag(context), say("Board {n}", n=number)])
    if grid > 3:
        rule = say(
            "Cross out what is called. A full row, column or diagonal wins. Then play on for a "
            "full board."
        )
    else:
        # So short a line would be filled at once, and by several players.
        rule = say("Cross out what is called. A full board wins.")
    style = context.users(HEADING.scaled(1.4))
    task = paragraph(rule, box.x, box.y + 14.5, box.width, SMALL)
    nodes = [
        label(title, box.x, box.y + 5, style, width=half - 3, users_text=True),
        label(tag, box.right, box.y + 5, STRONG, "right", width=half, users_text=True),
        *blank(say("Name"), box.x, box.y + 12.5, min(box.width, 110)),
        task.drawing,
    ]
    top = 16 + task.height
    return nodes, Box(box.x, box.y + top, box.width, box.height - top)


def _squares(stock: ChosenPairs, looks: Sequence[Look], grid: int, box: Box) -> list[Node]:
    cells = box.cells(grid, grid)
    paint = Painter(stock.firsts, cells[0], stock.paper, 8)
    return [
        *(paint(look, cell) for look, cell in zip(looks, cells, strict=True)),
        *(Shape(rectangle(cell), stroke=BORDER) for cell in cells),
        Shape(rectangle(box), stroke=_EDGE),
    ]


def _call_list(stock: ChosenPairs, calls: Sequence[Pair], frame: Frame) -> list[Page]:
    rows = min(16, max(10, math.ceil(len(calls) / 2)))
    cells = [cell for column in frame.body.cells(2, 1, 8) for cell in column.cells(1, rows)]
    halves = [Box(c.x + 14, c.y, c.width - 14, c.height).cells(2, 1) for c in cells]
    paint, pages = Painter(stock.firsts + stock.seconds, halves[0][0], stock.paper, 4), []
    for start in range(0, len(calls), len(cells)):
        nodes: list[Node] = []
        for row, (pair, cell) in enumerate(zip(calls[start:], cells, strict=False)):
            y, (left, right) = cell.centre[1], halves[row]
            nodes += [
                Shape(rectangle(Box(cell.x, y - 2, 4, 4), 0.6), stroke=BORDER),
                centred(str(start + row + 1), cell.x + 9.5, y, replace(SMALL, bold=True)),
                paint(pair.second, left),
                paint(pair.first, right),
                Shape(line(cell.x, cell.bottom, cell.right, cell.bottom), stroke=RULE),
            ]
        pages.append(frame.page(nodes))
    return pages


def _slips(stock: ChosenPairs, calls: Sequence[Pair], frame: Frame) -> list[Page]:
    """Each has its number in the caller's list."""
    cells = frame.body.cells(*((4, 8) if len(calls) > 21 else (3, 7)))
    paint, pages = Painter(stock.seconds, cells[0].inset(2), stock.paper, 7), []
    for start in range(0, len(calls), len(cells)):
        nodes: list[Node] = []
        for number, (pair, cell) in enumerate(zip(calls[start:], cells, strict=False), start + 1):
            nodes += [Shape(rectangle(cell), stroke=CUT), paint(pair.second, cell.inset(2))]
            nodes.append(label(str(number), cell.x + 1.2, cell.y + 3.2, SMALL.scaled(0.8)))
        pages.append(frame.page(nodes))
    return pages

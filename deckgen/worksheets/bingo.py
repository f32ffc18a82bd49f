"""Makes a bingo board for each player, and the caller's list and slips."""

import itertools
import math
import random
from collections import Counter
from collections.abc import Iterator, Sequence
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
    TINT,
    Frame,
    PageContext,
    answer_frame,
    bare_frame,
    blank,
    plain_frame,
)
from deckgen.pages.widgets import CUT, centred, outline
from deckgen.scene import Box, Node, Page, Shape, Stroke, line, rectangle
from deckgen.spec.deck_sheets import BingoSheet
from deckgen.text import label, paragraph
from deckgen.worksheets.painter import Painter, are_wide
from deckgen.worksheets.pairs import ChosenPairs, Pair
from deckgen.worksheets.worksheet import PAGE_SECONDS, Worksheet

_MOST = 75
_GUTTER = 10.0
_EDGE = Stroke(INK, 0.7)
_ORDERS_TRIED = 12
_TRADES_A_BOARD = 150


def cost(sheet: BingoSheet) -> float:
    return PAGE_SECONDS * (sheet.players / (sheet.per_page or 2) + 6) * sheet.versions


def make(sheet: BingoSheet, deck: Deck, context: PageContext) -> Worksheet:
    say, least = context.language.say, _needed(sheet, _grids(sheet)[-1])
    # With one side, the caller says the word and the players must read it.
    chosen = ChosenPairs(sheet, deck, context, _MOST, least, one_side_will_do=True)
    grid = _grid(sheet, len(chosen.pairs))
    dealt = deal_boards(len(chosen.pairs), grid, sheet.players, chosen.chance, sheet.free)
    boards = [[chosen.pairs[place] for place in board] for board in dealt]
    in_play = [pair for pair in chosen.pairs if any(pair in board for board in boards)]
    calls = chosen.chance.sample(in_play, len(in_play))
    title = sheet.title or say("Bingo")
    how = say(
        "Call these in order, or draw the slips from a bag. Say or show what is on the left; the "
        "boards have what is on the right. Tick each call, so that you can check a winner."
    )
    slips = plain_frame(context, title, say("The caller’s slips: cut them out and mix them."))
    record = {
        "grid": grid,
        "free": sheet.free,
        "boards": [{"symbols": [pair.symbol for pair in board]} for board in boards],
        "calls": [pair.symbol for pair in calls],
    }
    listed = _call_list(chosen, calls, answer_frame(context, title, chosen.instruction(how)))
    pages = _board_pages(sheet, chosen, boards, grid, title)
    return chosen.worksheet(title, 15, pages, listed + _slips(chosen, calls, slips), **record)


def _grids(sheet: BingoSheet) -> Sequence[int]:
    """Those to choose from, the largest first."""
    return (sheet.grid,) if sheet.grid else (5, 3) if sheet.free else (4, 3, 2)


def _needed(sheet: BingoSheet, grid: int) -> int:
    """The symbols that give every player a different board."""
    squares = grid**2 - sheet.free
    if sheet.free and grid == 5:  # a line wins, so the same symbols in another order will do
        return squares
    return next(n for n in range(100) if math.comb(n, squares) >= sheet.players)


def _grid(sheet: BingoSheet, symbols: int) -> int:
    """Unless it is given, the largest that has a free centre or leaves a fifth off each board."""
    if fitting := [n for n in _grids(sheet) if _needed(sheet, n) <= symbols]:
        return next((n for n in fitting if sheet.free or n * n <= 0.8 * symbols), fitting[-1])
    grid = _grids(sheet)[-1]
    possible = [n for n in ((3,) if sheet.free else (4, 3, 2)) if _needed(sheet, n) <= symbols]
    what = (
        f"different boards of {grid} × {grid} for {sheet.players} players need "
        f"{_needed(sheet, grid)} symbols, and there are {symbols}"
    )
    cures = [worded("set {grid} to {}", possible[0])] if possible else []
    if most := math.comb(symbols, grid**2 - sheet.free):
        cures.append(worded("set {players} to {} or fewer", most))
    cure = joined(", or ", ["Use a deck or a list with more symbols", *cures]) + "."
    raise DeckgenError(Problem(what, cure, key="grid" if sheet.grid else "players"))


def _board_pages(
    sheet: BingoSheet,
    chosen: ChosenPairs,
    boards: Sequence[Sequence[Pair]],
    grid: int,
    title: str,
) -> list[Page]:
    """Unless told, two to a page, or four where that leaves the squares large enough."""
    context, rule = chosen.context, _rule(chosen, grid, len(boards[0]))
    frame, say = bare_frame(context), context.language.say
    is_small = grid <= (2 if are_wide(chosen.firsts) or chosen.are_for_beginners else 3)
    per_page = sheet.per_page or (4 if is_small else 2)
    places = frame.body.cells(math.ceil(per_page / 2), min(per_page, 2), _GUTTER)
    x, y = frame.body.centre
    cuts = [line(frame.body.x, y, frame.body.right, y), line(x, frame.body.y, x, frame.body.bottom)]
    frame = replace(frame, heading=tuple(Shape(cut, stroke=CUT) for cut in cuts[: per_page // 2]))
    large, small = context.users(HEADING.scaled(1.4)), context.users(SMALL)

    def draw(number: int, board: Sequence[Pair], box: Box) -> Iterator[Node]:
        tag, half = " · ".join([*context.version_tags, say("Board {n}", n=number)]), box.width / 2
        yield label(title, box.x, box.y + 5, large, width=half - 3, users_text=True)
        yield label(tag, box.right, box.y + 5, STRONG, "right", width=half, users_text=True)
        yield from blank(say("Name"), box.x, box.y + 12.5, min(box.width, 110))
        task = paragraph(rule, box.x, box.y + 14.5, box.width, small, users_text=True)
        yield task.drawing
        top = 16 + task.height
        room = Box(box.x, box.y + top, box.width, min(box.height - top, 1.25 * box.width))
        yield from _squares(chosen, [pair.first for pair in board], grid, room)

    return frame.in_cells(boards, places, draw)


def _rule(chosen: ChosenPairs, grid: int, on_a_board: int) -> str:
    say = chosen.context.language.say
    marking = say("Cross out what goes with each call.")
    if not chosen.why:
        marking = say("Cross out what is called.")
    if grid <= 3:  # So short a line would be filled at once, and by several players.
        return chosen.instruction(marking, say("A full board wins."))
    # Boards that have every symbol would all be filled by the same call.
    then = say("Then play on for a full board.") if on_a_board < len(chosen.pairs) else ""
    return chosen.instruction(marking, say("A full row, column or diagonal wins."), then)


def _squares(chosen: ChosenPairs, looks: Sequence[Look], grid: int, box: Box) -> Iterator[Node]:
    cells = box.cells(grid, grid)
    paint = Painter(chosen.firsts, cells[0], chosen.paper, chosen.letter_height(8))
    filled = list(cells)
    if len(looks) < len(cells):
        centre, word = filled.pop(len(cells) // 2), chosen.context.language.say("Free")
        style = HEADING.scaled(min(centre.width, centre.height) / 20)
        yield from (Shape(rectangle(centre), TINT), centred(word, *centre.centre, style))
    yield from map(paint, looks, filled)
    yield from (outline(cell, BORDER) for cell in cells)
    yield outline(box, _EDGE)


def _call_list(chosen: ChosenPairs, calls: Sequence[Pair], frame: Frame) -> list[Page]:
    rows = min(16, max(10, math.ceil(len(calls) / 2)))
    cells = [cell for column in frame.body.cells(2, 1, 8) for cell in column.cells(1, rows)]
    half = Box(0, 0, (cells[0].width - 14) / 2, cells[0].height)
    paint = Painter(chosen.firsts + chosen.seconds, half, chosen.paper, 4)

    def draw(number: int, pair: Pair, cell: Box) -> Iterator[Node]:
        left, right = Box(cell.x + 14, cell.y, cell.width - 14, cell.height).cells(2, 1)
        yield outline(Box(cell.x, cell.centre[1] - 2, 4, 4), BORDER, 0.6)
        yield centred(str(number), cell.x + 9.5, cell.centre[1], replace(SMALL, bold=True))
        yield from (paint(pair.second, left), paint(pair.first, right))
        yield Shape(line(cell.x, cell.bottom, cell.right, cell.bottom), stroke=RULE)

    return frame.in_cells(calls, cells, draw)


def _slips(chosen: ChosenPairs, calls: Sequence[Pair], frame: Frame) -> list[Page]:
    """Each has its number in the caller's list."""
    cells = frame.body.cells(*((4, 8) if len(calls) > 21 else (3, 7)))
    paint = Painter(chosen.seconds, cells[0].inset(2), chosen.paper, 7, is_cut_out=True)

    def draw(number: int, pair: Pair, cell: Box) -> Iterator[Node]:
        yield from (outline(cell, CUT), paint(pair.second, cell.inset(2)))
        yield label(str(number), cell.x + 1.2, cell.y + 3.2, SMALL.scaled(0.8))

    return frame.in_cells(calls, cells, draw)


def deal_boards(
    symbols: int, grid: int, players: int, chance: random.Random, free: bool = False
) -> list[list[int]]:
    """Each in reading order, less a `free` centre.

    Every symbol is on as many boards as any other, and two have the same ones only if they must.
    """
    boards: list[frozenset[int]] = []
    squares = grid**2 - free
    while len(boards) < min(players, math.comb(symbols, squares)):
        if (board := frozenset(chance.sample(range(symbols), squares))) not in boards:
            boards.append(board)
    _even_out(boards, symbols, chance)
    _move_apart(boards, chance)
    arranged = []
    taken: set[frozenset[int]] = set()
    for board in itertools.islice(itertools.cycle(boards), players):
        orders = [chance.sample(sorted(board), len(board)) for _ in range(_ORDERS_TRIED)]
        arranged.append(min(orders, key=lambda order: len(_lines(order, grid) & taken)))
        taken |= _lines(arranged[-1], grid)
    return arranged


def _even_out(boards: list[frozenset[int]], symbols: int, chance: random.Random) -> None:
    """More boards have just the commonest symbol than just the rarest, so some swap is new."""
    while True:
        uses = Counter(itertools.chain(*boards))
        rare, *_, common = sorted(chance.sample(range(symbols), symbols), key=uses.__getitem__)
        if uses[common] - uses[rare] <= 1:
            return
        swaps = [
            (index, swapped)
            for index, board in enumerate(boards)
            if common in board and rare not in board
            if (swapped := board ^ {common, rare}) not in boards
        ]
        index, swapped = chance.choice(swaps)
        boards[index] = swapped


def _move_apart(boards: list[frozenset[int]], chance: random.Random) -> None:
    """Boards that are much alike split their chances of winning, so they trade symbols."""
    bits = [sum(1 << symbol for symbol in board) for board in boards]

    def likeness(*new: int, rest: list[int]) -> int:
        return sum(1 << 2 * (board & other).bit_count() for board in new for other in rest)

    for _ in range(_TRADES_A_BOARD * (len(boards) - 1)):
        a, b = chance.sample(range(len(boards)), 2)
        traded = {chance.choice(sorted(boards[x] - boards[y])) for x, y in ((a, b), (b, a))}
        change = sum(1 << symbol for symbol in traded)
        new = bits[a] ^ change, bits[b] ^ change
        rest = [board for index, board in enumerate(bits) if index not in (a, b)]
        is_better = likeness(*new, rest=rest) <= likeness(bits[a], bits[b], rest=rest)
        if is_better and not any(board in rest for board in new):
            bits[a], bits[b] = new
            boards[a], boards[b] = boards[a] ^ traded, boards[b] ^ traded


def _lines(board: list[int], grid: int) -> set[frozenset[int]]:
    """Two players with the same line would always finish it together."""
    if len(board) < grid**2:
        board = [*board[: grid**2 // 2], -1, *board[grid**2 // 2 :]]
    rows = (board[start : start + grid] for start in range(0, len(board), grid))
    columns = (board[start::grid] for start in range(grid))
    diagonals = board[:: grid + 1], board[grid - 1 : -1 : grid - 1]
    return set(map(frozenset, (*rows, *columns, *diagonals)))

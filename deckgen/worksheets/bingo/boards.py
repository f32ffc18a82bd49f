"""Deals bingo boards: no two with the same symbols, and every symbol on as many as any other."""

import itertools
import math
import random
from collections import Counter

_CANDIDATES = 12
_TRADES_A_BOARD = 150


def deal_boards(
    symbols: int, grid: int, players: int, chance: random.Random, free: bool = False
) -> list[list[int]]:
    """Each in reading order, less a `free` centre. Two have the same symbols only if they must."""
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
        orders = [chance.sample(sorted(board), len(board)) for _ in range(_CANDIDATES)]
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

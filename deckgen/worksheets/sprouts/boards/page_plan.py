"""Plans the boards on each page of a `sprouts` worksheet, and estimates their cost."""

import math
from collections import Counter
from collections.abc import Sequence

from deckgen.scene import Box
from deckgen.spec.sprouts_sheets import BOARDS_A_PAGE, SproutsSheet
from deckgen.worksheets.sprouts.given_moves import SECONDS_TO_SOLVE, seconds_to_draw
from deckgen.worksheets.worksheet import PAGE_SECONDS

_COLUMNS = {1: 1, 2: 1, 4: 2, 6: 2}
_GAP = 6.0
# Seconds.
_DRAWN_ANSWER = 0.4
_DRAWN_REPLIES = 3.0
# By the number of spots. Beyond these, a search takes all the steps that it is allowed.
_JOINED_SEARCH = {1: 0.0, 2: 0.0, 3: 0.0, 4: 0.1, 5: 0.3, 6: 1.5, 7: 5.0}
_WHOLE_SEARCH = 8.0
_LARGEST_QUICK_START = 7
# The same pairs can be drawn as different games, but seldom as many.
_GAMES_OF_GIVEN_PAIRS = 4


def usual_per_page(spots: int) -> int:
    return {1: 6, 2: 4, 3: 2, 4: 2}.get(spots, 1)


def plan_pages(sheet: SproutsSheet) -> list[list[int]]:
    """For each page, the number of spots on each of its boards."""
    counts = sheet.spots
    pages = sheet.pages or math.ceil(len(counts) / (sheet.per_page or 1))
    if sheet.moves:
        return [[counts[0]] * (sheet.per_page or 1)] * pages
    if sheet.per_page is None and pages >= len(counts):
        return [[spots] * usual_per_page(spots) for spots in _shared_out(counts, pages)]
    per_page = sheet.per_page or min(
        boards
        for boards in BOARDS_A_PAGE
        if boards >= usual_per_page(max(counts)) and boards * pages >= len(counts)
    )
    boards = _shared_out(counts, pages * per_page)
    return [boards[first : first + per_page] for first in range(0, len(boards), per_page)]


def seconds_for(sheet: SproutsSheet) -> float:
    plan = plan_pages(sheet)
    seconds = PAGE_SECONDS * len(plan) * sheet.versions
    for spots, boards in Counter(spots for page in plan for spots in page).items():
        answers = boards if sheet.joined == "random" else 1
        # Each cross brings four arms for the answer's curve to find its way round.
        drawing = _DRAWN_ANSWER * (1 + spots / 4 if sheet.variant == "brussels" else 1)
        seconds += drawing * answers * sheet.versions
        if sheet.moves:
            drawing = seconds_to_draw(sheet.moves) * boards + _DRAWN_REPLIES
            seconds += SECONDS_TO_SOLVE + drawing * sheet.versions
        elif sheet.joined:
            games = total = boards * sheet.versions
            if sheet.joined != "random":
                games = min(total, _GAMES_OF_GIVEN_PAIRS)
            seconds += 0.025 * spots * total + _JOINED_SEARCH.get(spots, _WHOLE_SEARCH) * games
        elif spots > _LARGEST_QUICK_START and sheet.variant == "sprouts":
            seconds += _WHOLE_SEARCH
    return seconds


def board_cells(area: Box, boards: int) -> list[Box]:
    return area.cells(_COLUMNS[boards], boards // _COLUMNS[boards], _GAP)


def _shared_out(counts: Sequence[int], places: int) -> list[int]:
    return [counts[place * len(counts) // places] for place in range(places)]

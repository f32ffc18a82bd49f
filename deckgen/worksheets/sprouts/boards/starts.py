"""Plans which starts are on each page of a `sprouts` worksheet, and draws them."""

import math
from collections.abc import Sequence
from itertools import combinations
from random import Random

from deckgen.messages import worded
from deckgen.pages.fitting import batched
from deckgen.scene import Box
from deckgen.spec.sprouts_sheets import BOARDS_A_PAGE, Pairs, SproutsSheet
from deckgen.sprouts.drawing import Diagram, DrawingError
from deckgen.sprouts.drawing.starts import blank_board, draw_start
from deckgen.sprouts.game.joined import joined_start
from deckgen.worksheets.sprouts.pictures import no_picture
from deckgen.worksheets.sprouts.repeats import Printed

_PAIRS_TRIED = 40


def start_picture(
    sheet: SproutsSheet, spots: int, box: Box, random: Random, printed: Printed
) -> Diagram:
    seed = random.getrandbits(30)
    if not sheet.joined:
        return blank_board(spots, box.width, box.height, seed, sheet.variant)
    pairs = sheet.joined
    if pairs == "random":
        pairs = _fresh_pairs(spots, sheet.surface, random, printed)
    try:
        return draw_start(spots, pairs, box.width, box.height, seed)
    except DrawingError:
        cure = worded("Take a line away, or change {seed}.")
        raise no_picture(f"these {len(pairs)} lines", cure, key="joined") from None


def _fresh_pairs(spots: int, surface: str, random: Random, printed: Printed) -> Pairs:
    """Few spots have few games. When all have been printed, one comes in a new picture."""
    for _ in range(_PAIRS_TRIED):
        pairs = random_pairs(spots, random)
        if not printed.has_figure(joined_start(spots, pairs, surface)):
            break
    return pairs


def random_pairs(spots: int, random: Random) -> Pairs:
    """Always two lines for every three spots, and no ring, so that versions are equally hard."""
    chain_of, ends = list(range(spots)), [0] * spots
    pairs: list[tuple[int, int]] = []
    for _ in range(2 * spots // 3):
        a, b = random.choice(
            [
                (a, b)
                for a, b in combinations(range(spots), 2)
                if chain_of[a] != chain_of[b] and max(ends[a], ends[b]) < 2
            ]
        )
        chain_of = [chain_of[a] if chain == chain_of[b] else chain for chain in chain_of]
        ends[a] += 1
        ends[b] += 1
        pairs.append((a, b))
    return tuple(sorted(pairs))


def _usual_per_page(spots: int) -> int:
    return {1: 6, 2: 4, 3: 2, 4: 2}.get(spots, 1)


def plan_pages(sheet: SproutsSheet) -> Sequence[Sequence[int]]:
    """For each page, the number of spots on each of its boards."""
    counts = sheet.spots
    pages = sheet.pages or math.ceil(len(counts) / (sheet.per_page or 1))
    if sheet.moves:
        return [[counts[0]] * (sheet.per_page or 1)] * pages
    if sheet.per_page is None and pages >= len(counts):
        return [[spots] * _usual_per_page(spots) for spots in _shared_out(counts, pages)]
    per_page = sheet.per_page or min(
        boards
        for boards in BOARDS_A_PAGE
        if boards >= _usual_per_page(max(counts)) and boards * pages >= len(counts)
    )
    return batched(_shared_out(counts, pages * per_page), per_page)


def _shared_out(counts: Sequence[int], places: int) -> list[int]:
    return [counts[place * len(counts) // places] for place in range(places)]

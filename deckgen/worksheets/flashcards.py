"""Makes cards with one face on each side, whose backs line up as the deck's do."""

import math
import random
from collections.abc import Sequence

from deckgen.artwork.symbol import Look
from deckgen.cards.deck import Deck
from deckgen.imposition.grid import Slot
from deckgen.pages.frame import Frame, PageContext, class_frame
from deckgen.pages.widgets import CUT
from deckgen.scene import Box, Node, Page, Shape, group, rectangle
from deckgen.spec.deck_sheets import MOST_SYMBOLS, FlashcardsSheet
from deckgen.worksheets.painter import Painter, are_wide
from deckgen.worksheets.pairs import Needs, choose_pairs, pairs_cost
from deckgen.worksheets.worksheet import Cost, Worksheet

# Cards on a sheet: words get the fewer, unless that costs paper.
_FEWER, _MORE = 10, 12
# Room for a back that has drifted, beyond the painter's own margin.
_DRIFT = 2.0


def cost(sheet: FlashcardsSheet) -> Cost:
    return pairs_cost(sheet, sheet.per_page or _FEWER, MOST_SYMBOLS)


def make(sheet: FlashcardsSheet, deck: Deck, context: PageContext) -> Worksheet:
    say = context.language.say
    chosen = choose_pairs(sheet, deck, context, Needs(MOST_SYMBOLS))
    title = sheet.title or say("Flashcards")
    front = class_frame(context, title, chosen.instruction(_how_to_print(context)))
    back = class_frame(context, title)
    is_wide = are_wide(chosen.firsts)
    sheets = {count: math.ceil(len(chosen.pairs) / count) for count in (_FEWER, _MORE)}
    per_page = sheet.per_page or (_FEWER if is_wide and sheets[_FEWER] == sheets[_MORE] else _MORE)
    cells = _cells(front, per_page, 1.7 if is_wide else 1)
    fronts = [Slot(*cell.centre) for cell in cells]
    backs = [_behind(slot, context) for slot in fronts]
    card = Box(-cells[0].width / 2, -cells[0].height / 2, cells[0].width, cells[0].height)
    inside = card.inset(_DRIFT)
    paint = Painter(
        chosen.firsts + chosen.seconds,
        inside,
        chosen.paper,
        chosen.letter_height(card.height / 4),
        is_cut_out=True,
    )

    def side(frame: Frame, looks: Sequence[Look], slots: Sequence[Slot]) -> Page:
        cut: Node = Shape(rectangle(card), stroke=CUT)
        laid = zip(looks, slots, strict=False)
        return frame.page(slot.holding(group([cut, paint(look, inside)])) for look, slot in laid)

    # A sheet that is not cut up yet should not be learnt by its order.
    pairs = random.Random(context.seed).sample(chosen.pairs, len(chosen.pairs))
    pages = []
    for start in range(0, len(pairs), per_page):
        pages.append(side(front, [pair.first for pair in pairs[start:]], fronts))
        pages.append(side(back, [pair.second for pair in pairs[start:]], backs))
    return chosen.worksheet(title, 10, pages, (), {"flashcards": [pair.record for pair in pairs]})


def _how_to_print(context: PageContext) -> str:
    say = context.language.say
    if context.printing.duplex == "short-edge":
        how = say("Print on both sides, flipping on the short edge, and cut along the lines.")
    else:
        how = say("Print on both sides, flipping on the long edge, and cut along the lines.")
    game = say("Printed on one side, they are a game: lay them face down and turn up pairs.")
    return f"{how} {game}"


def _cells(frame: Frame, count: int, ratio: float) -> list[Box]:
    """Those nearest to `ratio` times as wide as high.

    They keep as far from the foot as from the top, since a back may be upside down.
    """
    area = frame.body._replace(height=frame.size[1] - 2 * frame.body.y)
    grids = (area.cells(across, math.ceil(count / across)) for across in range(1, count + 1))
    return max(grids, key=lambda cells: min(cells[0].width / ratio, cells[0].height))[:count]


def _behind(slot: Slot, context: PageContext) -> Slot:
    """The page is centred on the paper, so they mirror alike; only the offset must be scaled."""
    printing, scale = context.printing, context.onto_paper.a
    right, down = printing.back_offset
    return slot.behind(context.page_size, printing.duplex, (right / scale, down / scale))

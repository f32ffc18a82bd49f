"""Makes cards with one face on each side, whose backs line up as the deck's do."""

import math
from collections.abc import Iterator

from deckgen.artwork.symbol import Look
from deckgen.cards.deck import Deck
from deckgen.imposition.grid import Slot
from deckgen.pages.frame import Frame, PageContext, plain_frame
from deckgen.pages.widgets import CUT, outline
from deckgen.scene import Box, Node, group
from deckgen.spec.deck_sheets import MOST_SYMBOLS, FlashcardsSheet
from deckgen.worksheets.painter import Painter, are_wide
from deckgen.worksheets.pairs import ChosenPairs, pairs_cost
from deckgen.worksheets.worksheet import Worksheet

# Cards on a sheet: words get the fewer, unless that costs paper.
_FEWER, _MORE = 10, 12
# Room for a back that has drifted, beyond the painter's own margin.
_DRIFT = 2.0


def cost(sheet: FlashcardsSheet) -> float:
    return pairs_cost(sheet, sheet.per_page or _FEWER, MOST_SYMBOLS)


def make(sheet: FlashcardsSheet, deck: Deck, context: PageContext) -> Worksheet:
    say, chosen = context.language.say, ChosenPairs(sheet, deck, context, MOST_SYMBOLS)
    title = sheet.title or say("Flashcards")
    front = plain_frame(context, title, chosen.instruction(_how_to_print(context)))
    back = plain_frame(context, title)
    is_wide = are_wide(chosen.firsts)
    sheets = {count: math.ceil(len(chosen.pairs) / count) for count in (_FEWER, _MORE)}
    per_page = sheet.per_page or (_FEWER if is_wide and sheets[_FEWER] == sheets[_MORE] else _MORE)
    cells = _cells(front, per_page, 1.7 if is_wide else 1)
    fronts = [Slot(*cell.centre) for cell in cells]
    backs = [_behind(slot, context) for slot in fronts]
    card = Box.around(0, 0, cells[0].width, cells[0].height)
    inside = card.inset(_DRIFT)
    looks, letters = chosen.firsts + chosen.seconds, chosen.letter_height(card.height / 4)
    paint = Painter(looks, inside, chosen.paper, letters, is_cut_out=True)

    def draw(number: int, look: Look, slot: Slot) -> Iterator[Node]:
        yield slot.holding(group([outline(card, CUT), paint(look, inside)]))

    # A sheet that is not cut up yet should not be learnt by its order.
    pairs = chosen.chance.sample(chosen.pairs, len(chosen.pairs))
    firsts = front.in_cells([pair.first for pair in pairs], fronts, draw)
    seconds = back.in_cells([pair.second for pair in pairs], backs, draw)
    pages = [page for both in zip(firsts, seconds, strict=True) for page in both]
    return chosen.worksheet(title, 10, pages, [], flashcards=[pair.record for pair in pairs])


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

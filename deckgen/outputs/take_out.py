"""Prints the page that shows which cards to take out of the printed deck, for the changed ones."""

from dataclasses import replace
from functools import partial

from deckgen.cards.deal import outline_of
from deckgen.cards.deck import Card, Deck
from deckgen.cards.revision import Revision
from deckgen.outputs.printout import FilesAndMessages, Printout
from deckgen.pages.card_figures import card_figure, card_scale, paper_for, printable
from deckgen.pages.frame import BODY, INK, PageContext, finish, plain_frame
from deckgen.scene import WHITE, Box, Node, Shape, Stroke, circle
from deckgen.text import label

_COLUMNS, _ROWS = 3, 4
_CAPTION_HEIGHT = 7.0
_RING = Stroke(INK, 0.3, dash=(1, 1))


def files(printout: Printout) -> FilesAndMessages:
    deck, context, say = printout.deck, printout.handout_context, printout.context.language.say
    if not printout.revision or len(deck.cards) == len(deck.design.cards):
        return  # the whole deck is new
    how = say(
        "Take these cards out of each deck, and put the new ones in. "
        "A dashed ring stands for a symbol that has changed."
    )
    frame = plain_frame(context, say("Cards to take out"), how)
    draw = partial(_old_card, deck, printout.revision, context)
    pages = frame.in_cells(deck.cards, frame.body.cells(_COLUMNS, _ROWS, gap=3), draw)
    pages = [printout.inked(page) for page in finish(pages, context, deck.credits)]
    about = "the old cards that the new ones replace"
    yield printout.handout("take-out", pages, deck.credits, about)


def _old_card(
    deck: Deck, revision: Revision, context: PageContext, _: int, card: Card, cell: Box
) -> list[Node]:
    """A record holds no art, so what has changed is named where it lay."""
    box = cell._replace(height=cell.height - _CAPTION_HEIGHT)
    scale, marks, rings = card_scale(deck, box), [], list[Node]()
    for mark in card.marks:
        pin, _, is_changed, emoji = revision.cards[card.index][mark.symbol]
        if not is_changed:
            place = outline_of(mark.look).placed(pin.x, pin.y, pin.size, pin.angle)
            marks.append(replace(mark, placement=place))
            continue
        x, y = box.centre[0] + pin.x * scale, box.centre[1] + pin.y * scale
        across = 0.72 * pin.size * scale  # the whole circle would lie over its neighbours
        name, style = printable(pin.symbol, context), context.users(BODY)
        baseline = y + (0.3 * across if emoji else 1)
        rings += [
            Shape(circle(x, y, across / 2), WHITE, _RING),
            label(name, x, baseline, style, "centre", width=0.8 * across, users_text=True),
        ]
        if emoji:
            large = style.scaled(0.42 * across / style.em)
            rings.append(label(emoji, x, y, large, "centre", users_text=True))
    figure = card_figure(deck, replace(card, marks=tuple(marks)), box, paper_for(deck))
    number = context.language.say("Card {number}", number=card.index + 1)
    return [figure, *rings, label(number, box.centre[0], cell.bottom - 2, BODY, "centre")]

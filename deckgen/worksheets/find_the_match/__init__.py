"""Sets out rows of a deck's cards, on which pupils ring or name the match."""

import functools
import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from deckgen.artwork.symbol import ART_SIZE
from deckgen.cards.deck import Card, Deck
from deckgen.errors import DeckgenError, Problem, under_key
from deckgen.messages import listed
from deckgen.pages.card_figures import (
    are_for_beginners,
    aspect,
    card_figure,
    card_scale,
    faces_shown,
    match_of,
    paper_for,
    printable,
)
from deckgen.pages.fitting import centred_cells
from deckgen.pages.frame import HEADING, PageContext, answer_frame, pupil_frame
from deckgen.pages.match_words import match_sentence, match_text
from deckgen.pages.widgets import WRITING, badge, panel
from deckgen.scene import Box, Node, Shape, Stamp, line, placed
from deckgen.spec.deck_sheets import FindTheMatchSheet
from deckgen.text import Language, label, paragraph
from deckgen.worksheets.find_the_match.questions import can_ask, choose_groups
from deckgen.worksheets.lesson_plan import class_question, teaches_a_list
from deckgen.worksheets.pairs import left_off
from deckgen.worksheets.upright import upright, with_upright_layout
from deckgen.worksheets.worksheet import PAGE_SECONDS, Activity, Worksheet

# In millimetres on the page, for all but the smallest tenth of the deck's symbols.
_SMALLEST_SYMBOL = 7.0
_LOWEST_WORD = 2.6
_LOWEST_CAPITAL, _CAPITAL_FOR_BEGINNERS = 1.7, 3.5
# A card's width grows with the root of its symbols, as far as three still fit a row.
_CARD_UNIT, _NARROWEST_CARD, _THREE_A_ROW = 15.0, 38.0, 52.0
_GAP = 3.0
_PADDING = 2.0
_LINE_BELOW = 10.0
_LINE_BESIDE = 48.0


class _Place(NamedTuple):
    """Where one question goes: its whole cell, each card, and the room for its answer."""

    cell: Box
    cards: Sequence[Box]
    answer: Box
    is_beside: bool  # the answer, which is otherwise below the cards


def cost(sheet: FindTheMatchSheet) -> float:
    """Each page has a page of answers."""
    return PAGE_SECONDS * 2 * sheet.pages * sheet.versions


def make(sheet: FindTheMatchSheet, deck: Deck, context: PageContext) -> Worksheet:
    # How many questions fit a page depends on the layout, which the spec's seed must not change
    # for an entry that has its own.
    deck = upright(deck) if sheet.seed is None else with_upright_layout(deck)
    title = sheet.title or context.language.say("Find the match")
    instruction = _instruction(sheet.task, deck, context.language)
    frame, key = pupil_frame(context, title, instruction), answer_frame(context, title, instruction)
    places = _places(deck, frame.body, context)
    figure = _figures(deck, places[0].cards[0])
    with under_key("sides"):
        sides = [deck.sides.find(name) for name in sheet.sides or ()]
    groups = choose_groups(deck, sheet.pages * len(places), context.seed, sides)
    if not groups or len(set(sides) & set(deck.sides.shown)) < len(sides):
        cure = listed([f"`{deck.sides.name(side)}`" for side in deck.sides.shown])
        what = "no cards match by these two sides"
        raise DeckgenError(Problem(what, f"The cards show {cure}.", key="sides"))
    questions = [[deck.cards[place] for place in group] for group in groups]

    def draw(number: int, cards: list[Card], place: _Place, solved: bool = False) -> Iterator[Node]:
        ringed = tuple(match_of(cards)) if solved else ()
        yield panel(place.cell.inset(-_PADDING))
        for card, box in zip(cards, place.cards, strict=True):
            yield placed(figure(card, ringed), *box.centre)
        y = place.cell.centre[1] if place.is_beside else place.answer.bottom - 3.2
        yield badge(str(number), place.cell.x + 3.2, y)
        if solved:
            yield _named(deck, cards, place, context)
        elif sheet.task != "ring":
            yield from _lines(place, min(deck.design.shared, 3))

    pages = frame.in_cells(questions, places, draw)
    answers = key.in_cells(questions, places, functools.partial(draw, solved=True))
    ask = context.language.say("How did you search? Which match took longest to find, and why?")
    if teaches_a_list(deck):
        ask = class_question(deck, sorted({match_of(cards)[0] for cards in questions}), context)
    left_out = [symbol.name for symbol in deck.symbols if not can_ask(deck, symbol, sides)]
    names = [deck.sides.name(side) for side in sides or deck.sides.shown]
    asked = [{"cards": [c.index for c in cards], "answer": match_of(cards)} for cards in questions]
    record = {"sides": names, "left_out": left_out, "questions": asked}
    activity = Activity(title, 10 * len(pages), ask, pages)
    return Worksheet([activity], answers, record, deck.credits, left_off(sheet.type, left_out))


def _instruction(task: str, deck: Deck, language: Language) -> str:
    flip, shared = deck.design.flip, deck.design.shared
    if why := match_sentence(deck.sides.match, language):
        rule = language.count(
            "Any {flip} cards from different piles have exactly {n} match.",
            "Any {flip} cards from different piles have exactly {n} matches.",
            shared,
            flip=flip,
        )
        ring = language.say("Ring what goes together.")
        write = language.say("Write down what goes together.")
    else:
        rule = language.count(
            "In each question, the {flip} cards have exactly {n} symbol in common.",
            "In each question, the {flip} cards have exactly {n} symbols in common.",
            shared,
            flip=flip,
        )
        if any(len(symbol.faces) > 1 for symbol in deck.symbols):
            rule += " " + language.say("A symbol may look different on each card.")
        ring = language.count("Ring it on each card.", "Ring them on each card.", shared)
        write = language.count("Write its name.", "Write their names.", shared)
    tasks = {"ring": ring, "write": write, "both": f"{ring} {write}"}
    return " ".join(filter(None, [why, rule, tasks[task]]))


def _places(deck: Deck, body: Box, context: PageContext) -> list[_Place]:
    """The most questions a page at which the cards can be read; else the largest cards."""
    flip, needed = deck.design.flip, _legible_scale(deck, context)
    plans = [
        [_place(cell, flip, across, beside) for cell in body.cells(columns, rows, _GAP)]
        for columns in (1, 2)
        for rows in range(1, 6)
        for across in range(flip, 0, -1)
        for beside in (True, False)
        if not (beside and (columns > 1 or across < flip)) and (across == flip or rows == 1)
    ]

    def merit(places: list[_Place]) -> tuple[int, float]:
        scale = card_scale(deck, places[0].cards[0])
        return len(places) if scale >= needed else 0, round(scale, 6)

    return max(plans, key=merit)


def _legible_scale(deck: Deck, context: PageContext) -> float:
    """Never more than the size of the real cards."""
    looks = [look for symbol in deck.symbols for look in symbol.faces]
    capital = _CAPITAL_FOR_BEGINNERS if are_for_beginners(looks, context) else _LOWEST_CAPITAL
    needs = sorted(
        max(
            _SMALLEST_SYMBOL / at.diameter,
            _LOWEST_WORD * aspect(mark.look) / at.size if mark.look.is_word else 0,
            capital * ART_SIZE / (at.size * (mark.look.letter_height or math.inf)),
        )
        for card in deck.cards
        for mark in card.marks
        for at in [mark.placement]
    )
    width = min(max(_CARD_UNIT * math.sqrt(deck.design.per_card), _NARROWEST_CARD), _THREE_A_ROW)
    longer_side = max(deck.shape.width, deck.shape.height)
    return min(1, max(needs[len(needs) * 9 // 10], width / longer_side))


def _place(border: Box, flip: int, across: int, beside: bool) -> _Place:
    cell = border.inset(_PADDING)
    if beside:
        area = Box(cell.x + 8, cell.y, cell.width - _LINE_BESIDE - 12, cell.height)
        answer = Box(cell.right - _LINE_BESIDE, cell.centre[1] - 16, _LINE_BESIDE, 26)
    else:
        area = cell._replace(height=cell.height - _LINE_BELOW)
        answer = Box(cell.x + 9, area.bottom - 0.5, cell.width - 11, _LINE_BELOW)
    return _Place(cell, centred_cells(flip, across, area, _PADDING), answer, beside)


@functools.lru_cache(maxsize=1)
def _figures(deck: Deck, box: Box) -> Callable[[Card, tuple[int, ...]], Node]:
    """Draws cards round the origin, each once for all the pages and versions that show it."""
    centred = Box.around(0, 0, box.width, box.height)

    @functools.cache
    def figure(card: Card, ringed: tuple[int, ...]) -> Node:
        return Stamp(card_figure(deck, card, centred, paper_for(deck), ringed, veiled=bool(ringed)))

    return figure


def _lines(place: _Place, count: int) -> list[Node]:
    boxes = place.answer.cells(1, count) if place.is_beside else place.answer.cells(count, 1, 6)
    return [Shape(line(box.x, box.bottom, box.right, box.bottom), stroke=WRITING) for box in boxes]


def _named(deck: Deck, cards: Sequence[Card], place: _Place, context: PageContext) -> Node:
    names, box = [], place.answer
    for symbol in match_of(cards):
        shown = sorted(faces_shown(cards, symbol), key=lambda look: look.face)
        if deck.sides.match.is_same:  # a picture goes by its symbol's name
            shown = [look for look in shown if look.is_word]
        own = [deck.symbols[symbol].name] * (deck.sides.match.is_same and len(shown) < 2)
        texts = [printable(name, context) for name in dict.fromkeys(own + [k.name for k in shown])]
        names.append(match_text(deck.sides.match, faces_shown(cards, symbol), texts))
    text, style = context.language.listed(names), context.users(HEADING)
    if not place.is_beside:
        return label(text, box.x, box.bottom - 1.7, style, width=box.width, users_text=True)
    return paragraph(text, box.x, box.y + 13, box.width, style, height=20, users_text=True).drawing

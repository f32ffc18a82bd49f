"""Makes the Twin puzzle with its warm-up, its hints and its answers, beside any deck."""

import itertools

from deckgen.cards.deck import Deck
from deckgen.pages.card_figures import paper_for
from deckgen.pages.frame import SMALL, Frame, PageContext, answer_frame, plain_frame, pupil_frame
from deckgen.pages.strips import flow, prose
from deckgen.pages.widgets import panel
from deckgen.scene import Box, Page
from deckgen.spec.deck_sheets import TwinCubeSheet
from deckgen.text import label
from deckgen.worksheets.steps import Steps
from deckgen.worksheets.twin_cube import answers, facts
from deckgen.worksheets.twin_cube.cubes import cube, grid
from deckgen.worksheets.twin_cube.guidance import hint_strips, slips, warm_up_strips
from deckgen.worksheets.upright import upright
from deckgen.worksheets.worksheet import PAGE_SECONDS, Activity, Worksheet, own_record


def cost(sheet: TwinCubeSheet) -> float:
    return PAGE_SECONDS * (9 if sheet.hints else 6) * sheet.versions


def make(sheet: TwinCubeSheet, deck: Deck, context: PageContext) -> Worksheet:
    language, say = context.language, context.language.say
    title = sheet.title or say("The Twin puzzle")
    legend = say(
        "In each grid, a row is a card and a column is a symbol. A dot puts it on the card."
    )
    warm_up = say("{title}: warm-up", title=title)
    opening, key = pupil_frame(context, warm_up, legend), answer_frame(context, title)
    width = key.body.width
    first_pages = flow(warm_up_strips(Steps(language, width, solved=False)), opening)
    pages = [_puzzle_page(title, context)]
    if sheet.hints:
        advice = say(
            "For the teacher: cut these hints apart, and hand them out one at a time. The page of "
            "cubes goes with hint 3."
        )
        pages.append(slips(language, plain_frame(context, title, advice)))
        task = say("Use one cube for each symbol: shade the four corners that have it.")
        pages.append(_blank_cubes(pupil_frame(context, title, task)))
    count = len(facts.BLOCKS)
    symbols = deck.symbols[:count] if len(deck.symbols) >= count else ()
    is_cube = [sorted(card.symbols) for card in deck.cards] == facts.CARDS
    cards = answers.card_strips(upright(deck), language, width) if is_cube else []
    parts = (
        warm_up_strips(Steps(language, width, solved=True)),
        hint_strips(Steps(language, width, solved=True)) if sheet.hints else [],
        answers.symbol_strips(symbols, paper_for(deck), language, width),
        answers.proof_strips(language, width),
        [*cards, *answers.other_solutions(language, width)],
    )
    solved = [page for strips in parts for page in flow(strips, key)]
    names = [symbol.name for symbol in symbols] or [str(s + 1) for s in range(count)]
    questions = [(three, facts.symbols_on(three)) for three in itertools.combinations(range(8), 3)]
    record = own_record(names, facts.CARDS, questions)
    ask = say("How many symbols must each card have? What else do you know that has 8 of a kind?")
    why = say("Could 7 cards keep the same rule? What does counting tell you?")
    activities = Activity(warm_up, 20, why, first_pages), Activity(title, 45, ask, pages)
    return Worksheet(activities, solved, record, deck.credits if symbols else ())


def _puzzle_page(title: str, context: PageContext) -> Page:
    say = context.language.say
    task = say(
        "Design a deck of 8 cards, A to H, with 28 symbols. Each symbol must be on 4 cards, and "
        "any three cards must have exactly two symbols in common. Using each column of the "
        "warm-up twice would do. Find another way. How many solutions can you find?"
    )
    source = say(
        "The puzzle is no. 250 in Gáspár Merse Előd’s column Ész Ventura, and is about "
        "János Ruff’s game Møbee Twin."
    )
    frame = pupil_frame(context, title, task)
    body = frame.body
    table, credit = grid(facts.BLOCKS, body.width, 9, shown=0), prose(source, body.width, SMALL)
    top = body.y + table.height + 6
    notes = Box(body.x, top, body.width, body.bottom - credit.height - 2 - top)
    room = panel(notes, 2.5), label(say("Room to think"), notes.x + 3, top + 5.5, SMALL, width=80)
    foot = credit.at(body.x, body.bottom - credit.height)
    return frame.page([table.at(body.x, body.y), *room, foot])


def _blank_cubes(frame: Frame) -> Page:
    cells = frame.body.cells(5, 6, 4)[: len(facts.BLOCKS)]
    numbers = [label(str(n), cell.x, cell.y + 3, SMALL) for n, cell in enumerate(cells, start=1)]
    return frame.page([*map(cube, cells), *numbers])

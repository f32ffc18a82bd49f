"""Sets out small decks with gaps, which pupils fill in from the rule."""

import random
from collections.abc import Sequence

from deckgen.cards.deck import Deck
from deckgen.pages.fitting import centred_cells
from deckgen.pages.frame import HEADING, SMALL, Frame, PageContext, answer_frame, pupil_frame
from deckgen.pages.paginator import flow
from deckgen.pages.strips import Strip, prose
from deckgen.scene import Box, Node, Page
from deckgen.spec.deck_sheets import MissingSymbolSheet
from deckgen.text import label
from deckgen.worksheets.missing_symbol.gaps import Puzzle, make_puzzle
from deckgen.worksheets.small_cards import SymbolKit, bank, choose_kit, small_card
from deckgen.worksheets.worksheet import PAGE_SECONDS, Activity, Cost, Worksheet, own_record

# Symbols a card, and the gaps in each puzzle.
_LEVELS = {"easy": (3, (2, 3)), "medium": (3, (4, 6)), "hard": (4, (12,))}
_SPACE = 4.0


def cost(sheet: MissingSymbolSheet) -> Cost:
    return Cost(PAGE_SECONDS * 2 * sheet.versions)


def make(sheet: MissingSymbolSheet, deck: Deck, context: PageContext) -> Worksheet:
    say, chance = context.language.say, random.Random(context.seed)
    per_card, gap_counts = _LEVELS[sheet.level]
    puzzles = [make_puzzle(per_card, gaps, chance) for gaps in gap_counts]
    kit = choose_kit(deck, len(puzzles[0].cards), chance)
    title = sheet.title or say("Missing symbols")
    instruction = say(
        "In each puzzle, any two cards must have exactly one symbol in common. Fill each gap "
        "with one of the symbols below: draw it or write its letter. Tip: compare a card that "
        "has a gap with a full card that it does not match yet."
    )
    method = say(
        "There is no other solution. Under each puzzle is one way through it. “3 (5): B” means: "
        "card 3 does not match card 5 yet, and of that card’s symbols only B gives it no second "
        "match with another card."
    )
    pages = _pages(puzzles, kit, pupil_frame(context, title, instruction), context, False)
    answers = _pages(puzzles, kit, answer_frame(context, title, method), context, True)
    cards = [(puzzle, card) for puzzle in puzzles for card in range(len(puzzle.cards))]
    record = own_record(
        kit.names,
        (puzzle.cards[card] for puzzle, card in cards),
        (([at], puzzle.gaps(card)) for at, (puzzle, card) in enumerate(cards) if puzzle.gaps(card)),
    )
    for index, entry in enumerate(record["cards"]):
        entry["puzzle"] = index // len(kit.names) + 1
    ask = say("Which gap did you fill first? How do you know that nothing else fits there?")
    activities = (Activity(title, 20 if sheet.level == "hard" else 10, ask),)
    return Worksheet(tuple(pages), tuple(answers), record, deck.credits, activities=activities)


def _pages(
    puzzles: Sequence[Puzzle], kit: SymbolKit, frame: Frame, context: PageContext, solved: bool
) -> list[Page]:
    width = frame.body.width
    strips = [bank(kit, len(kit.names), width)]
    height = (frame.body.height - strips[0].height) / len(puzzles) - _SPACE
    for number, puzzle in enumerate(puzzles, start=1):
        nodes: list[Node] = []
        area = Box(0, 0, width, height)
        if len(puzzles) > 1:
            heading = context.language.say("Puzzle {number}", number=number)
            nodes.append(label(heading, 0, 3.5, HEADING, width=width))
            area = Box(0, 5.5, width, height - 5.5)
        if solved:
            steps = (
                f"{s.card + 1}\xa0({s.other + 1}):\xa0{kit.letters[s.symbol]}"
                for s in puzzle.deductions
            )
            route = prose(" → ".join(steps), width, SMALL)
            nodes.append(route.at(0, height - route.height))
            area = area._replace(height=area.height - route.height - 1)
        for card, box in enumerate(centred_cells(len(puzzle.cards), 4, area)):
            nodes.append(
                small_card(kit, card + 1, puzzle.cards[card], puzzle.gaps(card), box, solved)
            )
        strips.append(Strip(nodes, height, _SPACE))
    return flow(strips, frame)

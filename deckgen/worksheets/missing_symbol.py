"""Sets out small decks with gaps, which pupils fill in from the rule."""

import itertools
import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckgen.cards.deck import Deck
from deckgen.design import find_design
from deckgen.pages.fitting import centred_cells
from deckgen.pages.frame import HEADING, SMALL, Frame, PageContext, answer_frame, pupil_frame
from deckgen.pages.strips import Strip, flow, prose
from deckgen.scene import Box, Node, Page
from deckgen.spec.deck_sheets import MissingSymbolSheet
from deckgen.text import label
from deckgen.worksheets.small_cards import SymbolKit
from deckgen.worksheets.worksheet import Activity, Worksheet, own_record

Hands = Sequence[frozenset[int]]

# Symbols a card, and the gaps in each puzzle.
_LEVELS = {"easy": (3, (2, 3)), "medium": (3, (4, 6)), "hard": (4, (12,))}
_SPACE = 4.0
_ATTEMPTS = 200


class Deduction(NamedTuple):
    """`card` shares nothing yet with the full card `other`, and of that card's symbols only
    `symbol` would not give it a second match with some card."""

    card: int
    other: int
    symbol: int


class Puzzle(NamedTuple):
    cards: tuple[tuple[int, ...], ...]
    shown: tuple[frozenset[int], ...]
    deductions: tuple[Deduction, ...]

    def gaps(self, card: int) -> set[int]:
        return set(self.cards[card]) - self.shown[card]


def make(sheet: MissingSymbolSheet, deck: Deck, context: PageContext) -> Worksheet:
    say, chance = context.language.say, random.Random(context.seed)
    per_card, gap_counts = _LEVELS[sheet.level]
    puzzles = [make_puzzle(per_card, gaps, chance) for gaps in gap_counts]
    kit = SymbolKit(deck, len(puzzles[0].cards), chance)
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
    cards = [card for puzzle in puzzles for card in puzzle.cards]
    gaps = [puzzle.gaps(card) for puzzle in puzzles for card in range(len(puzzle.cards))]
    record = own_record(kit.names, cards, (([at], gap) for at, gap in enumerate(gaps) if gap))
    for index, entry in enumerate(record["cards"]):
        entry["puzzle"] = index // len(kit.names) + 1
    ask = say("Which gap did you fill first? How do you know that nothing else fits there?")
    activity = Activity(title, 20 if sheet.level == "hard" else 10, ask, pages)
    return Worksheet([activity], answers, record, deck.credits)


def _pages(
    puzzles: Sequence[Puzzle], kit: SymbolKit, frame: Frame, context: PageContext, solved: bool
) -> list[Page]:
    width = frame.body.width
    strips = [kit.bank(len(kit.names), width)]
    height = (frame.body.height - strips[0].height) / len(puzzles) - _SPACE
    for number, puzzle in enumerate(puzzles, start=1):
        nodes: list[Node] = []
        area = Box(0, 0, width, height)
        if len(puzzles) > 1:
            heading = context.language.say("Puzzle {number}", number=number)
            nodes.append(label(heading, 0, 3.5, HEADING, width=width))
            area = Box(0, 5.5, width, height - 5.5)
        if solved:
            steps = (f"{a + 1}\xa0({b + 1}):\xa0{kit.letters[s]}" for a, b, s in puzzle.deductions)
            route = prose(" → ".join(steps), width, SMALL)
            nodes.append(route.at(0, height - route.height))
            area = area._replace(height=area.height - route.height - 1)
        for card, box in enumerate(centred_cells(len(puzzle.cards), 4, area)):
            nodes.append(kit.card(card + 1, puzzle.cards[card], puzzle.gaps(card), box, solved))
        strips.append(Strip(nodes, height, _SPACE))
    return flow(strips, frame)


def make_puzzle(per_card: int, gaps: int, chance: random.Random) -> Puzzle:
    """Each gap can be deduced, so there is only one solution."""
    plane = find_design("dobble", per_card=per_card).cards
    for _ in range(_ATTEMPTS):
        names = chance.sample(range(len(plane)), len(plane))
        cards = [[names[symbol] for symbol in card] for card in chance.sample(plane, len(plane))]
        if shown := _blank_out(cards, gaps, chance):
            mixed = tuple(tuple(chance.sample(card, per_card)) for card in cards)
            return Puzzle(mixed, tuple(shown), tuple(deduce(shown, per_card) or ()))
    raise ValueError(f"no puzzle of {len(plane)} cards has {gaps} gaps")


def deduce(shown: Hands, per_card: int) -> list[Deduction] | None:
    """The gaps in an order that needs no guess, or None if there is none."""
    hands, steps = list(shown), []
    while any(len(hand) < per_card for hand in hands):
        found = next(_deductions(hands, per_card), None)
        if found is None:
            return None
        hands[found.card] |= {found.symbol}
        steps.append(found)
    return steps


def _deductions(hands: Hands, per_card: int) -> Iterator[Deduction]:
    for card, other in itertools.permutations(range(len(hands)), 2):
        if len(hands[other]) == per_card and not hands[card] & hands[other]:
            ruled_out = {symbol for hand in hands if hand & hands[card] for symbol in hand}
            if len(left := hands[other] - ruled_out) == 1:
                yield Deduction(card, other, *left)


def _blank_out(cards: Sequence[Sequence[int]], gaps: int, chance: random.Random) -> Hands | None:
    """Spreads the gaps over the cards: none gets a second until each was offered a first."""
    shown, per_card = [frozenset(card) for card in cards], len(cards[0])
    for card in chance.sample(range(len(cards)), len(cards)) * 2:
        for symbol in chance.sample(sorted(shown[card]), len(shown[card])):
            trial = [hand - {symbol} if at == card else hand for at, hand in enumerate(shown)]
            if deduce(trial, per_card) is not None:
                shown, gaps = trial, gaps - 1
                break
        if not gaps:
            return shown
    return None

"""Every type of worksheet. To add one, write its options and its module, and list it here."""

from collections.abc import Sequence
from functools import partial

from deckgen.errors import DeckgenError, Problem, Problems, under_key
from deckgen.messages import either, worded
from deckgen.spec.sheets import SheetSection
from deckgen.spec.sprouts_sheets import SproutsSheet
from deckgen.worksheets.worksheet import PAGE_SECONDS, Mode, WorksheetType

_sprouts = partial(WorksheetType, heading="Sprouts, a game for two with pencil and paper")
_of_deck = partial(WorksheetType, needs_deck=True)
_paired = partial(_of_deck, takes_spares=True)
_BOARD_MODES = Mode("moves", ("joined", "variant", "surface")), Mode("variant", ("joined",))
_OWN_PUZZLE = Mode("moves", ("level", "pages"), ("spots",), single={"questions": "who-wins"})

# In the order in which the page offers them.
WORKSHEET_TYPES = {
    "sprouts": _sprouts("Sprouts boards", "sprouts.boards", modes=_BOARD_MODES),
    "sprouts-rules": _sprouts("The rules of Sprouts", "sprouts.rules"),
    "sprouts-example": _sprouts("An example game", "sprouts.example"),
    "sprouts-puzzles": _sprouts("Sprouts puzzles", "sprouts.puzzles", modes=(_OWN_PUZZLE,)),
    "sprouts-investigation": _sprouts("An investigation", "sprouts.investigation", seconds=2),
    "find-the-match": _of_deck("Find the match", "find_the_match", stand_in="plane-13"),
    "missing-symbol": _of_deck("The missing symbol", "missing_symbol"),
    "build-a-deck": _of_deck("Build a deck", "build_a_deck", seconds=8 * PAGE_SECONDS),
    "twin-cube": _of_deck("The Twin cube", "twin_cube", stand_in="twin"),
    "bingo": _paired("Bingo", "bingo", stand_in="plane-31"),
    "join-up": _paired("Join the pairs", "join_up"),
    "flashcards": _paired("Flashcards", "flashcards", two_sided=True),
    "dominoes": _paired("Dominoes", "dominoes"),
    "write-in": _paired("Write it", "write_in", is_written=True),
    "crossword": _paired("Crossword", "crossword", is_written=True),
    "lesson-plan": WorksheetType(
        "A plan for the teacher",
        "lesson_plan",
        seconds=PAGE_SECONDS,
        heading="For you",
        varies=False,
    ),
}
MOST_SECONDS = 300
_WRITING_SHARE = 0.2


def needs_deck(sheets: Sequence[SheetSection]) -> bool:
    return any(WORKSHEET_TYPES[sheet.type].needs_deck for sheet in sheets)


def takes_spares(sheets: Sequence[SheetSection]) -> bool:
    return any(WORKSHEET_TYPES[sheet.type].takes_spares for sheet in sheets)


def stand_in_design(sheets: Sequence[SheetSection]) -> str | None:
    """The deck of bundled art to show if the spec asks for none. Earlier types choose first."""
    asked = {sheet.type for sheet in sheets}
    wishes = (kind.stand_in for name, kind in WORKSHEET_TYPES.items() if name in asked)
    return next(filter(None, wishes), "plane-13") if needs_deck(sheets) else None


def check_worksheets(sheets: Sequence[SheetSection]) -> None:
    problems = Problems()
    for index, sheet in enumerate(sheets):
        for check in (WORKSHEET_TYPES[sheet.type].check, check_cost):
            with problems.collect(), under_key(f"worksheets.{index}"):
                check(sheet)
    problems.raise_if_any()
    check_cost(*sheets)


def check_cost(*sheets: SheetSection) -> None:
    """The limit is on all the worksheets of a spec together."""
    costs = [WORKSHEET_TYPES[sheet.type].cost(sheet) for sheet in sheets]
    # An entry with fewer versions than the others is written again in each of their files.
    files = max((sheet.versions for sheet in sheets), default=1)
    repeats = (1 + _WRITING_SHARE * (files / sheet.versions - 1) for sheet in sheets)
    seconds = sum(cost * factor for cost, factor in zip(costs, repeats, strict=True))
    if seconds > MOST_SECONDS:
        what = (
            f"these worksheets would take about {max(6, round(seconds / 60)):,} minutes to draw "
            f"and solve, and the limit is {MOST_SECONDS // 60}"
        )
        cure = worded("Ask for fewer {pages} or {versions}, or share them between several ")
        cure += either("specs.", page="decks.")
        if any(isinstance(sheet, SproutsSheet) and sheet.joined == "random" for sheet in sheets):
            cure += worded(" With {joined: random}, boards of up to 6 {spots} are much quicker.")
        raise DeckgenError(Problem(what, cure))

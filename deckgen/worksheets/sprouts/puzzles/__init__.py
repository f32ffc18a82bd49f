"""Sets puzzles four to a page, with answer pages laid out the same way."""

from typing import Any

from deckgen.pages.fitting import batched
from deckgen.pages.frame import (
    Frame,
    PageContext,
    answer_frame,
    pupil_frame,
)
from deckgen.pages.strips import flow
from deckgen.pages.widgets import heading_strip
from deckgen.scene import Box, Node
from deckgen.spec.sprouts_sheets import Level, SproutsPuzzlesSheet
from deckgen.text import Language, message
from deckgen.worksheets.sprouts.game_words import game_name, how_to_win
from deckgen.worksheets.sprouts.given_moves import given_cost
from deckgen.worksheets.sprouts.pictures import picture_record
from deckgen.worksheets.sprouts.puzzles.cells import answered, asked, picture_box
from deckgen.worksheets.sprouts.puzzles.drawn_puzzles import PUZZLES_A_PAGE, score_of, set_puzzles
from deckgen.worksheets.sprouts.replies import reply_strips
from deckgen.worksheets.worksheet import Activity, Worksheet

_TITLES = {
    "easy": message("{game} puzzles: easy"),
    "medium": message("{game} puzzles: medium"),
    "hard": message("{game} puzzles: hard"),
    None: message("{game}: a puzzle"),
}
_LEVELS = {"easy": message("Easy."), "medium": message("Medium."), "hard": message("Hard.")}
_FOR_THE_CLASS = {
    "easy": message("How can you be sure that a move wins? Did you try every reply?"),
    "medium": message("Which spots are sure to survive? How does that help you to count?"),
    "hard": message("Can you split a position into parts, and think about each part alone?"),
    None: message("Who thinks that they can win from here? Play it out against the class."),
}
_GAP = 7.0
_MINUTES_A_PAGE = 10


def check(sheet: SproutsPuzzlesSheet) -> None:
    if sheet.moves:
        score_of(sheet)


def cost(sheet: SproutsPuzzlesSheet) -> float:
    if sheet.moves:
        return given_cost(sheet.moves, sheet.versions, pictures=1, answer_seconds=2)
    return 3.0 * sheet.pages * len(sheet.level) * sheet.versions


def make(sheet: SproutsPuzzlesSheet, context: PageContext) -> Worksheet:
    language, say = context.language, context.language.say
    levels = _level_of_each_page(sheet)
    box = picture_box(_cells(_frames(sheet, levels[0], 1, context)[0], levels[0])[0])
    pages = batched(set_puzzles(sheet, box, context), PUZZLES_A_PAGE)
    activities, answers, replies = [], [], []
    records: list[dict[str, Any]] = []
    for page, (level, puzzles) in enumerate(zip(levels, pages, strict=True), start=1):
        frame, key = _frames(sheet, level, page, context)
        questions, solutions, width = list[Node](), list[Node](), key.body.width
        cells = _cells(frame, level), _cells(key, level)
        for puzzle, cell, key_cell in zip(puzzles, *cells, strict=True):
            number, in_pdf = len(records) + 1, context.first_page + page - 1
            questions += asked(puzzle, number, cell, language)
            solutions += answered(puzzle, number, key_cell, language)
            if puzzle.study.replies:
                which = say("Puzzle {number} (page {n})", number=number, n=in_pdf)
                above = heading_strip(which, width)
                replies += reply_strips(
                    above, puzzle.picture, puzzle.study.replies, width, language
                )
            about = {"number": number, "level": level, "question": puzzle.question}
            picture = picture_record(puzzle.picture, picture_box(cell), page, context)
            records.append({**about, **picture, "answer": puzzle.record()})
        answers.append(key.page(solutions))
        title, ask = _title(sheet, level, language), say(_FOR_THE_CLASS[level])
        activities.append(Activity(title, _MINUTES_A_PAGE, ask, [frame.page(questions)]))
    answers += flow(replies, answer_frame(context, say("Winning replies")))
    return Worksheet(activities, answers, {"misere": sheet.misere, "puzzles": records})


def _level_of_each_page(sheet: SproutsPuzzlesSheet) -> list[Level | None]:
    """A teacher's own position has no level, and a page to itself."""
    return [None] if sheet.moves else [level for level in sheet.level for _ in range(sheet.pages)]


def _title(sheet: SproutsPuzzlesSheet, level: Level | None, language: Language) -> str:
    game = game_name(language, "sprouts", sheet.misere)
    return sheet.title or language.say(_TITLES[level], game=game)


def _frames(
    sheet: SproutsPuzzlesSheet, level: Level | None, page: int, context: PageContext
) -> tuple[Frame, Frame]:
    language, say = context.language, context.language.say
    title = _title(sheet, level, language)
    opening = [say(_LEVELS[level])] if sheet.title and level else []
    opening.append(how_to_win(language, sheet.misere))
    task = say(
        "It is your turn in each game, and your opponent never makes a mistake. A spot has three "
        "lives, and each line end takes one. Dead spots are crossed out, except where you are "
        "asked to count the lives."
    )
    reading = say(
        "Where the route matters, the answer names the other live spots in the region on each side "
        "of the new line. Every move that is not listed loses."
    )
    return (
        pupil_frame(context, title, " ".join([*opening, task])),
        answer_frame(context, title, " ".join([*opening, reading] if level else opening), page),
    )


def _cells(frame: Frame, level: Level | None) -> list[Box]:
    return frame.body.cells(2, 2, _GAP) if level else [frame.body]

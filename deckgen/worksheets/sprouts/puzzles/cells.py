"""Draws one puzzle's part of the pupil's page, and of the teacher's."""

from collections.abc import Iterator
from dataclasses import replace

from deckgen.pages.frame import (
    BORDER,
    INK,
    SMALL,
    STRONG,
    blank,
)
from deckgen.pages.widgets import NUMBER_ROOM, number_badge, outline, panel, paragraphs
from deckgen.scene import Box, Node
from deckgen.sprouts.drawing.rendering import Pen, render
from deckgen.text import Language, Style, label, message
from deckgen.worksheets.sprouts.board_edges import border
from deckgen.worksheets.sprouts.game_words import notation_key, winners_in_words
from deckgen.worksheets.sprouts.puzzles.drawn_puzzles import Puzzle
from deckgen.worksheets.sprouts.puzzles.routes import route_words

_QUESTIONS = {
    "lives": message("How many lives are left?"),
    "who-wins": message("Who wins from here?"),
    "winning-move": message("Find a winning move, and draw it."),
}
_WORDS = Style(9, colour=INK, leading=1.25)
_PEN = Pen(spot=1.3, text=9.5)
_KEY_PEN = Pen(line=0.35, heavy=1.0, spot=1.1, text=8.5)
# Round the picture, so that a line can always pass outside it.
_MARGIN = 3.5
_QUESTION_ROOM = 7.5
_REPLY_ROOM = 9.0
_WORDS_ROOM = 36.0


def picture_box(cell: Box) -> Box:
    return _board(cell, _REPLY_ROOM).inset(_MARGIN)


def _board(cell: Box, room_below: float) -> Box:
    height = cell.height - _QUESTION_ROOM - room_below
    return Box(cell.x, cell.y + _QUESTION_ROOM, cell.width, height)


def _question(puzzle: Puzzle, number: int, cell: Box, language: Language) -> Iterator[Node]:
    words, y = language.say(_QUESTIONS[puzzle.question]), cell.y + 4.3
    yield from number_badge(number, cell.x, y)
    yield label(words, cell.x + NUMBER_ROOM, y, STRONG, width=cell.width - NUMBER_ROOM)


def asked(puzzle: Puzzle, number: int, cell: Box, language: Language) -> Iterator[Node]:
    say, y, counting = language.say, cell.bottom - 1.5, puzzle.question == "lives"
    yield from _question(puzzle, number, cell, language)
    yield from border(_board(cell, _REPLY_ROOM))
    yield render(puzzle.picture, picture_box(cell), letters=True, mark_dead=not counting, pen=_PEN)
    if puzzle.question == "who-wins":
        choices = say("I win"), say("My opponent wins")
        for choice, half in zip(choices, cell.cells(2, 1), strict=True):
            yield outline(Box(half.x, y - 3.2, 4, 4), BORDER, 0.7)
            yield label(choice, half.x + 6, y, SMALL, width=half.width - 7)
    else:
        caption = say("Lives left") if counting else say("Spots joined")
        yield from blank(caption, cell.x, y, cell.width)


def answered(puzzle: Puzzle, number: int, cell: Box, language: Language) -> Iterator[Node]:
    box, counting = _board(cell, _WORDS_ROOM), puzzle.question == "lives"
    shown, is_won = puzzle.solved or puzzle.picture, puzzle.solved is not None
    # Numbers for names would run into the numbers of lives.
    letters = 0 if counting and shown.numbered else len(puzzle.picture.spots)
    yield from (*_question(puzzle, number, cell, language), panel(box))
    yield render(shown, box.inset(1), letters=letters, lives=counting, heavy=is_won, pen=_KEY_PEN)
    verdict, *reasons = _explanation(puzzle, language)
    words = [(verdict, replace(_WORDS, bold=True)), *((reason, _WORDS) for reason in reasons)]
    yield from paragraphs(words, Box(cell.x, box.bottom + 1.5, cell.width, _WORDS_ROOM), 0.6)


def _explanation(puzzle: Puzzle, language: Language) -> list[str]:
    say, picture = language.say, puzzle.picture
    if puzzle.question == "lives":
        lives = sum(picture.lives)
        ways = [
            language.count("{n} life is left.", "{n} lives are left.", lives),
            " + ".join(str(left) for left in picture.lives if left) + f" = {lives}",
        ]
        if picture.moves < len(picture.curves):  # a start's plain lines take two lives each
            return ways
        start = f"3 × {len(picture.spots) - picture.moves} − {picture.moves} = {lives}"
        return [*ways, say("Or take the moves made from the lives at the start:"), start]
    if not puzzle.routes:
        return [
            say("The opponent wins: every move loses."),
            say("The reply to each move is under “Winning replies”, after these puzzles."),
        ]
    verdict = say("The pupil wins, with the heavy line:")
    if puzzle.question == "winning-move":
        verdict = say("The heavy line wins:")
    if puzzle.study.winners:
        moves, listed = puzzle.study.winners.items, winners_in_words(language, puzzle.study.winners)
        return [f"{verdict} {moves[0].written}", listed, notation_key(language, moves)]
    drawn, *others = (route_words(language, route) for route in puzzle.routes)
    rest = say("These win too:") if others else say("No other move wins.")
    return [verdict, drawn, rest, *(f"• {other}" for other in others)]

"""Sets out the starting boards' answers for the teacher, with one row for boards alike."""

from dataclasses import dataclass, field, replace

from deckgen.pages.fitting import scale_to_fit
from deckgen.pages.frame import (
    BODY,
    BORDER,
    HEADING,
    SMALL,
    STRONG,
    Frame,
    PageContext,
    answer_frame,
)
from deckgen.pages.strips import Strip, prose, stacked
from deckgen.scene import Box, Shape, line
from deckgen.sprouts.drawing import Pen, render
from deckgen.text import Language, Style, label, text_width
from deckgen.worksheets.lesson_plan import runs
from deckgen.worksheets.sprouts.board_edges import border
from deckgen.worksheets.sprouts.boards.verdict_words import (
    first_move,
    game_lengths,
    how_known,
    who_wins,
)
from deckgen.worksheets.sprouts.boards.verdicts import Verdict
from deckgen.worksheets.sprouts.game_words import how_to_win, spot_count
from deckgen.worksheets.sprouts.given_moves import winners_in_words
from deckgen.worksheets.sprouts.replies import notation_key, reply_strips
from deckgen.worksheets.sprouts.surface_replies import cuts_in_words, cuts_key

_PICTURE_WIDTH = 60.0
_WORDS_LEFT = _PICTURE_WIDTH + 7
_TITLE = HEADING.scaled(1.15)
_PEN = Pen(line=0.3, picked=0.8, spot=0.95, text=7.5)


@dataclass(frozen=True)
class Boards:
    """The boards that show one labelled position. The verdict's picture is the first of them.

    `pages` are numbered as in the pupils' PDF.
    """

    verdict: Verdict
    numbers: list[int] = field(default_factory=list)
    pages: set[int] = field(default_factory=set)


def shared_frame(context: PageContext) -> Frame:
    """Several versions can share the page, so each names itself in its own heading."""
    return answer_frame(replace(context, version=""), context.language.say("Starting boards"))


def answer_heading(title: str, misere: bool, width: float, context: PageContext) -> Strip:
    language, baseline = context.language, _TITLE.cap_height + 0.5
    if context.version:
        title += " · " + language.say("Version {letter}", letter=context.version)
    aim = how_to_win(language, misere)
    room = width - text_width(aim, SMALL) - 4
    nodes = [
        label(title, 0, baseline, context.users(_TITLE), width=room, users_text=True),
        label(aim, width, baseline, SMALL, "right"),
        Shape(line(0, baseline + 2.2, width, baseline + 2.2), stroke=BORDER),
    ]
    return Strip(nodes, baseline + 0.7, space=6)


def answer_rows(boards: Boards, width: float, language: Language) -> list[Strip]:
    row, verdict = _row(boards, width, language), boards.verdict
    if verdict.cuts and not verdict.is_settled:
        exchanges = (
            stacked(prose(move, width, BODY, 2), prose(reply, width, STRONG))
            for move, reply in cuts_in_words(language, verdict.cuts)
        )
        key = prose(cuts_key(language, verdict.position.spots), width, SMALL, 3)
        return [stacked(row, key, next(exchanges)), *exchanges]
    if not verdict.replies or verdict.is_settled:
        return [row]
    first, *rest = reply_strips(verdict.start, verdict.replies, width, language)
    return [stacked(row, first), *rest]


def _row(boards: Boards, width: float, language: Language) -> Strip:
    verdict, start = boards.verdict, boards.verdict.start
    tallest = min(62, 24 + 4 * len(start.spots))
    scale = scale_to_fit(start.width, start.height, Box(0, 0, _PICTURE_WIDTH, tallest))
    size = start.width * scale, start.height * scale
    box = Box(1 + (_PICTURE_WIDTH - size[0]) / 2, 0, *size)
    shown = verdict.played or start
    # A curve that only passes near a glued edge must not seem to touch it.
    crosses = any(curve.comes_back for curve in shown.curves)
    picture = render(
        shown,
        box if crosses else box.inset(1),
        letters=len(start.spots) if start.curves or verdict.cuts else 0,
        numbered=verdict.numbered,
        picked=-1 if verdict.played else None,
        pen=_PEN,
    )
    words = _words(boards, width - _WORDS_LEFT, language)
    edge = border(box, verdict.position.surface, numbered=False)
    return Strip([*edge, picture, words.at(_WORDS_LEFT, -1)], max(box.height, words.height - 1), 5)


def _words(boards: Boards, width: float, language: Language) -> Strip:
    verdict = boards.verdict
    heading = language.count(
        "Board {numbers}: {spots}",
        "Boards {numbers}: {spots}",
        len(boards.numbers),
        numbers=runs(boards.numbers),
        spots=spot_count(language, len(verdict.start.spots), verdict.start.variant),
    )
    pages = language.count(
        "page {numbers}", "pages {numbers}", len(boards.pages), numbers=runs(sorted(boards.pages))
    )
    paragraphs = [
        (f"{heading} ({pages})", STRONG.scaled(1.1)),
        (language.say("After {moves}", moves=verdict.score) if verdict.score else "", BODY),
        (who_wins(language, verdict), STRONG),
        (first_move(language, verdict), BODY),
        *_winners(verdict, language),
        (game_lengths(language, verdict.lengths), BODY),
        (how_known(language, verdict), SMALL),
    ]
    return stacked(*(prose(words, width, style, 0.6) for words, style in paragraphs if words))


def _winners(verdict: Verdict, language: Language) -> list[tuple[str, Style]]:
    if not (verdict.winners and verdict.winners.items):
        return []
    key = notation_key(language, verdict.winners.items)
    return [(winners_in_words(language, verdict.winners), BODY), (key, SMALL)]

"""Sets out the starting boards' answers for the teacher, with one row for boards alike."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from deckgen.pages.fitting import scale_to_fit
from deckgen.pages.frame import BODY, BORDER, HEADING, SMALL, STRONG, PageContext, answer_frame
from deckgen.pages.strips import Rows, Strip, prose, stacked
from deckgen.scene import Box, Shape, line
from deckgen.sprouts.drawing.rendering import Pen, render
from deckgen.sprouts.game import spot_name
from deckgen.sprouts.solver import Answer, Lengths
from deckgen.sprouts.solver.starts import Opening
from deckgen.text import Language, Style, label, message, text_width
from deckgen.worksheets.lesson_plan import runs
from deckgen.worksheets.sprouts.board_edges import border
from deckgen.worksheets.sprouts.boards.verdicts import Verdict
from deckgen.worksheets.sprouts.game_words import (
    how_to_win,
    notation_key,
    spot_count,
    winners_in_words,
)
from deckgen.worksheets.sprouts.replies import cut_strips, reply_strips

_PICTURE_WIDTH = 60.0
_WORDS_LEFT = _PICTURE_WIDTH + 7
_TITLE = HEADING.scaled(1.15)
_PEN = Pen(line=0.3, heavy=0.8, spot=0.95, text=7.5)
_OPENINGS = {
    ("sprouts", "join"): message("A winning first move: join any two spots."),
    ("sprouts", "handle"): message(
        "A winning first move: a loop from any spot that leaves by the top edge, comes back by the "
        "bottom edge, and crosses the border nowhere else."
    ),
    ("sprouts", "crosscap"): message(
        "A winning first move: a loop from any spot that leaves by the right edge, comes back by "
        "the left edge, and crosses the border nowhere else."
    ),
    ("sprouts", "band"): message(
        "A winning first move: a loop from any spot that runs twice across the board from left to "
        "right. Other spots between its two strands: {n}."
    ),
    ("brussels", "join"): message("A winning first move: join any two crosses."),
    ("brussels", "handle"): message(
        "A winning first move: join two arms of one cross by a line that leaves by the top edge, "
        "comes back by the bottom edge, and crosses the border nowhere else."
    ),
    ("brussels", "crosscap"): message(
        "A winning first move: join two arms of one cross by a line that leaves by the right edge, "
        "comes back by the left edge, and crosses the border nowhere else."
    ),
    ("brussels", "band"): message(
        "A winning first move: join two arms of one cross by a line that runs twice across the "
        "board from left to right. Between its two strands, other crosses: {n}; free arms of the "
        "same cross: {arms}."
    ),
    ("brussels", "loop"): message(
        "A winning first move: join two arms of one cross by a loop that stays clear of the "
        "border. Inside it, other crosses: {n}; free arms of the same cross: {arms}."
    ),
}


@dataclass(frozen=True)
class Boards:
    """The boards that show one labelled position. The verdict's picture is the first of them.

    `pages` are numbered as in the pupils' PDF.
    """

    verdict: Verdict
    numbers: list[int] = field(default_factory=list)
    pages: set[int] = field(default_factory=set)


def answer_rows(alike: Iterable[Boards], title: str, misere: bool, context: PageContext) -> Rows:
    """Several versions can share the page, so each names itself in its own heading."""
    language, baseline = context.language, _TITLE.cap_height + 0.5
    frame = answer_frame(replace(context, version=""), language.say("Starting boards"))
    title, width = " · ".join([title, *context.version_tags]), frame.body.width
    aim = how_to_win(language, misere)
    room = width - text_width(aim, SMALL) - 4
    nodes = [
        label(title, 0, baseline, context.users(_TITLE), width=room, users_text=True),
        label(aim, width, baseline, SMALL, "right"),
        Shape(line(0, baseline + 2.2, width, baseline + 2.2), stroke=BORDER),
    ]
    strips = [strip for boards in alike for strip in _with_replies(boards, width, language)]
    return Rows(frame, Strip(nodes, baseline + 0.7, space=6), strips)


def _with_replies(boards: Boards, width: float, language: Language) -> list[Strip]:
    row, verdict = _row(boards, width, language), boards.verdict
    if verdict.cuts and not verdict.is_settled:
        return cut_strips(row, verdict.position.spots, verdict.cuts, width, language)
    if verdict.replies and not verdict.is_settled:
        return reply_strips(row, verdict.start, verdict.replies, width, language)
    return [row]


def _row(boards: Boards, width: float, language: Language) -> Strip:
    verdict, start = boards.verdict, boards.verdict.start
    tallest = min(62, 24 + 4 * len(start.spots))
    scale = scale_to_fit(start.width, start.height, Box(0, 0, _PICTURE_WIDTH, tallest))
    size = start.width * scale, start.height * scale
    box = Box(1 + (_PICTURE_WIDTH - size[0]) / 2, 0, *size)
    shown = verdict.played or start
    # A curve that only passes near a glued edge must not seem to touch it.
    inside = box if any(curve.comes_back for curve in shown.curves) else box.inset(1)
    letters = len(start.spots) if start.curves or verdict.cuts else 0
    picture = render(shown, inside, letters=letters, heavy=bool(verdict.played), pen=_PEN)
    room = width - _WORDS_LEFT
    words = stacked(*(prose(text, room, style, 0.6) for text, style in _words(boards, language)))
    edge = border(box, verdict.position.surface, numbered=False)
    return Strip([*edge, picture, words.at(_WORDS_LEFT, -1)], max(box.height, words.height - 1), 5)


def _words(boards: Boards, language: Language) -> Iterator[tuple[str, Style]]:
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
    yield f"{heading} ({pages})", STRONG.scaled(1.1)
    if verdict.score:
        yield language.say("After {moves}", moves=verdict.score), BODY
    yield _who_wins(language, verdict), STRONG
    if verdict.answer.winner:
        yield _first_move(language, verdict), BODY
    if verdict.winners and verdict.winners.items:
        yield winners_in_words(language, verdict.winners), BODY
        yield notation_key(language, verdict.winners.items), SMALL
    yield _game_lengths(language, verdict.lengths), BODY
    yield _how_known(language, verdict.answer), SMALL


def _who_wins(language: Language, verdict: Verdict) -> str:
    if verdict.answer.winner and verdict.score and verdict.score.moves:
        if verdict.answer.winner == "first":
            return language.say("With best play, whoever moves next wins.")
        return language.say("With best play, whoever moves next loses.")
    if verdict.answer.winner == "first":
        return language.say("With best play, the first player wins.")
    if verdict.answer.winner == "second":
        return language.say("With best play, the second player wins.")
    return language.say("We do not know who wins with best play.")


def _how_known(language: Language, answer: Answer) -> str:
    if answer.method == "published":
        source = language.listed((answer.source or "").split(" and "))
        return language.say("A published result ({source}), not computed here.", source=source)
    if answer.method == "unknown":
        return language.say("This start is beyond the reach of our solver.")
    if answer.own_result:
        return language.say("Our own computation: we have not compared it with published results.")
    return language.say("Computed from the position shown.")


def _game_lengths(language: Language, lengths: Lengths) -> str:
    shortest, longest = (
        language.say("beyond our solver")
        if moves is None
        else language.count("{n} move", "{n} moves", moves)
        for moves in lengths
    )
    return language.say(
        "Shortest game: {shortest}. Longest game: {longest}.", shortest=shortest, longest=longest
    )


def _first_move(language: Language, verdict: Verdict) -> str:
    answer, say = verdict.answer, language.say
    if verdict.lengths.longest == 0:
        return say("There is no move to make: the game is over before it starts.")
    if verdict.is_settled:
        return say("The moves chosen make no difference: every game has the same length.")
    if answer.winner == "second":
        return say("There is no winning first move.")
    if answer.opening:
        return _opening(language, answer.opening, verdict)
    if verdict.winning_ends is None:
        return say("Finding a winning first move is beyond the reach of our solver.")
    first, second = (
        spot_name(spot, verdict.start.numbered) for spot in sorted(verdict.winning_ends)
    )
    if verdict.played and first == second:
        return say("A winning first move: the heavy loop at {spot}.", spot=first)
    if verdict.played:
        return say("A winning first move: the heavy line from {a} to {b}.", a=first, b=second)
    return say(
        "A winning first move runs from {a} to {b}. It is not drawn here, and its route matters.",
        a=first,
        b=second,
    )


def _opening(language: Language, opening: Opening, verdict: Verdict) -> str:
    say, others = language.say, verdict.position.spots - 1
    if (kind := (verdict.position.variant, opening.kind)) in _OPENINGS:
        return say(_OPENINGS[kind], n=opening.enclosed, arms=opening.arms)
    if not opening.enclosed:
        return say("A winning first move: a small loop from any spot, with nothing inside it.")
    if verdict.position.surface == "plane":
        return say(
            "A winning first move: a loop from any spot, with {n} of the other spots on one side "
            "and {rest} on the other.",
            n=opening.enclosed,
            rest=others - opening.enclosed,
        )
    return language.count(
        "A winning first move: a loop from any spot round {n} other spot, clear of the border.",
        "A winning first move: a loop from any spot round {n} other spots, clear of the border.",
        opening.enclosed,
    )

"""Makes the `sprouts` worksheet: pages of starting positions to play on."""

from random import Random
from typing import Any

from deckgen.errors import under_key
from deckgen.messages import worded
from deckgen.pages.frame import BODY, SMALL, STRONG, Frame, PageContext, blank, pupil_frame
from deckgen.pages.paginator import Rows
from deckgen.pages.widgets import NUMBER_ROOM, number_badge
from deckgen.scene import Box, Node
from deckgen.spec.sprouts_sheets import SproutsSheet
from deckgen.sprouts.drawing import Diagram, Pen, read_position, render
from deckgen.sprouts.game import Position, Score, joined_start
from deckgen.text import Language, paragraph
from deckgen.worksheets.sprouts.board_edges import TICK_ROOM, border, crossing_picture
from deckgen.worksheets.sprouts.boards.answers import (
    Boards,
    answer_heading,
    answer_rows,
    shared_frame,
)
from deckgen.worksheets.sprouts.boards.page_plan import board_cells, plan_pages, seconds_for
from deckgen.worksheets.sprouts.boards.starts import start_picture
from deckgen.worksheets.sprouts.boards.verdicts import judge
from deckgen.worksheets.sprouts.game_words import (
    SURFACE_TITLES,
    game_name,
    how_to_win,
    rules_in_brief,
)
from deckgen.worksheets.sprouts.given_moves import given_picture, given_score
from deckgen.worksheets.sprouts.picture_record import picture_record
from deckgen.worksheets.sprouts.repeats import Printed
from deckgen.worksheets.worksheet import Activity, Cost, Worksheet

_RESULT_ROOM = 9.0
# Round a game in progress, so that a line can always pass outside it.
_WAY_ROUND = 8.0
_SMALL_PICTURE = (50.0, 36.0)
_PEN = Pen(line=0.5, spot=1.5, text=11)


def check(sheet: SproutsSheet) -> None:
    _score(sheet)
    if sheet.joined and sheet.joined != "random":
        with under_key("joined"):
            joined_start(min(sheet.spots), sheet.joined, sheet.surface)


def cost(sheet: SproutsSheet) -> Cost:
    advice = worded("With {joined: random}, boards of up to 6 {spots} are much quicker.")
    return Cost(seconds_for(sheet), advice if sheet.joined == "random" else "")


def make(sheet: SproutsSheet, context: PageContext) -> Worksheet:
    score, printed = _score(sheet), Printed.before(sheet, context)
    title = sheet.title or _title(sheet, score, context.language)
    frame = _with_rules(pupil_frame(context, title), sheet, context.language)
    plan = plan_pages(sheet)
    random, total = Random(context.seed), sum(map(len, plan))
    lettered = bool(sheet.joined or score) if sheet.letters is None else sheet.letters
    alike: dict[Position, Boards] = {}
    pages = []
    records: list[dict[str, Any]] = []
    for page, counts in enumerate(plan, start=1):
        nodes: list[Node] = []
        for spots, cell in zip(counts, board_cells(frame.body, len(counts)), strict=True):
            number, box = len(records) + 1, _board_box(cell, sheet.surface)
            if score:
                box = box.inset(_WAY_ROUND)
                start = given_picture(score, box, random.getrandbits(30), context.version)
            else:
                start = start_picture(sheet, spots, box, random, printed)
            boards = _boards_like(start, sheet, score, alike)
            if start.curves:
                printed.add(boards.verdict.position)
            nodes += border(_board_box(cell, sheet.surface), sheet.surface)
            numbered = boards.verdict.numbered
            nodes.append(render(start, box, letters=lettered, numbered=numbered, pen=_PEN))
            nodes += _result_line(number, cell, context.language)
            boards.numbers.append(number)
            boards.pages.add(context.first_page + page - 1)
            record = picture_record(start, box, page, context)
            records.append({"number": number, **record, "answer": boards.verdict.record()})
            context.on_progress(number, total)
        pages.append(frame.page(nodes))
    game = {"variant": sheet.variant, "misere": sheet.misere, "surface": sheet.surface}
    width = frame.body.width
    rows = Rows(
        shared_frame(context),
        answer_heading(title, sheet.misere, width, context),
        [row for boards in alike.values() for row in answer_rows(boards, width, context.language)],
    )
    play = Activity(title, min(5 + 5 * len(pages), 40), _question(sheet, context.language))
    record = {**game, "boards": records}
    return Worksheet(tuple(pages), record=record, answer_rows=rows, activities=(play,))


def _score(sheet: SproutsSheet) -> Score | None:
    return given_score(sheet.moves, sheet.spots[0], sheet.misere) if sheet.moves else None


def _question(sheet: SproutsSheet, language: Language) -> str:
    say = language.say
    if sheet.variant == "brussels":
        return say("Compare your numbers of moves. Did your choices make any difference?")
    if sheet.surface != "plane":
        return say("Which moves can you make here that you could not make on plain paper?")
    if sheet.misere:
        return say("Is a good move in the usual game always a bad one here?")
    if sheet.joined or sheet.moves:
        return say("Would you rather move first or second here? Which line matters most?")
    return say("Who had the shortest game, and who the longest? Could a game go on for ever?")


def _boards_like(
    start: Diagram, sheet: SproutsSheet, score: Score | None, alike: dict[Position, Boards]
) -> Boards:
    position = read_position(start, sheet.surface)
    if position not in alike:
        alike[position] = Boards(judge(start, sheet.surface, sheet.misere, score))
    return alike[position]


def _title(sheet: SproutsSheet, score: Score | None, language: Language) -> str:
    game = game_name(language, sheet.variant, sheet.misere)
    if sheet.surface != "plane":
        return language.say(SURFACE_TITLES[sheet.surface], game=game)
    if score and score.moves:
        return language.say("{game}: finish the game", game=game)
    return language.say("{game}: pre-connected start", game=game) if sheet.joined or score else game


def _with_rules(frame: Frame, sheet: SproutsSheet, language: Language) -> Frame:
    body, glued = frame.body, sheet.surface != "plane"
    rules = [rules_in_brief(language, sheet.variant)]
    if sheet.joined:
        rules.append(language.say("This is a pre-connected start: the printed line ends count."))
    if sheet.moves:
        rules.append(language.say("Play on from here: the printed line ends count."))
    if glued:
        rules.append(
            language.say(
                "The edges are glued as the arrows show: a line that leaves the board comes back "
                "at the same number on the opposite edge, as in the small picture."
            )
        )
    picture = Box(body.right - _SMALL_PICTURE[0], body.y - 4, *_SMALL_PICTURE)
    width = picture.x - body.x - 4 if glued else body.width
    text = paragraph(" ".join(rules), body.x, picture.y, width, BODY)
    top = picture.y + text.height
    aim = paragraph(how_to_win(language, sheet.misere), body.x, top, width, STRONG)
    nodes, top = [text.drawing, aim.drawing], top + aim.height + 4
    if glued:
        nodes += crossing_picture(picture.inset(TICK_ROOM), sheet.surface, sheet.variant)
        top = max(top, picture.bottom + 3)
    rest = Box(body.x, top, body.width, body.bottom - top)
    return Frame(frame.size, (*frame.heading, *nodes), rest)


def _board_box(cell: Box, surface: str) -> Box:
    box = cell._replace(height=cell.height - _RESULT_ROOM)
    return box if surface == "plane" else box.inset(TICK_ROOM)


def _result_line(number: int, cell: Box, language: Language) -> list[Node]:
    x, y = cell.x + NUMBER_ROOM, cell.bottom - 2
    width = cell.right - x
    return [
        *number_badge(number, cell.x, y),
        *blank(language.say("Winner"), x, y, width * 0.6, SMALL),
        *blank(language.say("Moves"), x + width * 0.64, y, width * 0.36, SMALL),
    ]

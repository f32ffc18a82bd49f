"""Makes the `sprouts` worksheet: pages of starting positions to play on."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any

from deckgen.errors import under_key
from deckgen.pages.frame import BODY, STRONG, Frame, PageContext, blank, pupil_frame
from deckgen.pages.widgets import NUMBER_ROOM, number_badge
from deckgen.scene import Box, Node
from deckgen.spec.sprouts_sheets import SproutsSheet
from deckgen.sprouts.drawing.reading import read_position
from deckgen.sprouts.drawing.rendering import Pen, render
from deckgen.sprouts.game import Position
from deckgen.sprouts.game.joined import joined_start
from deckgen.sprouts.game.score import Score
from deckgen.text import Language, message, paragraph
from deckgen.worksheets.sprouts.board_edges import TICK_ROOM, border, crossing_picture
from deckgen.worksheets.sprouts.boards.answers import Boards, answer_rows
from deckgen.worksheets.sprouts.boards.starts import plan_pages, start_picture
from deckgen.worksheets.sprouts.boards.verdicts import judge
from deckgen.worksheets.sprouts.game_words import game_name, how_to_win, rules_in_brief
from deckgen.worksheets.sprouts.given_moves import given_cost, given_picture, given_score
from deckgen.worksheets.sprouts.pictures import picture_record
from deckgen.worksheets.sprouts.repeats import Printed
from deckgen.worksheets.worksheet import PAGE_SECONDS, Activity, Worksheet

_GAP = 6.0
_RESULT_ROOM = 9.0
# Round a game in progress, so that a line can always pass outside it.
_WAY_ROUND = 8.0
_SMALL_PICTURE = (50.0, 36.0)
_PEN = Pen(line=0.5, spot=1.5, text=11)
_SURFACE_TITLES = {
    "torus": message("{game} on a torus"),
    "klein": message("{game} on a Klein bottle"),
    "projective": message("{game} on the projective plane"),
}

# Seconds.
_DRAWN_ANSWER = 0.4
_DRAWN_REPLIES = 3.0
# By the number of spots. Beyond these, a search takes all the steps that it is allowed.
_JOINED_SEARCH = {1: 0.0, 2: 0.0, 3: 0.0, 4: 0.1, 5: 0.3, 6: 1.5, 7: 5.0}
_WHOLE_SEARCH = 8.0
_LARGEST_QUICK_START = 7
# The same pairs can be drawn as different games, but seldom as many.
_GAMES_OF_GIVEN_PAIRS = 4


def check(sheet: SproutsSheet) -> None:
    _score(sheet)
    if sheet.joined and sheet.joined != "random":
        with under_key("joined"):
            joined_start(min(sheet.spots), sheet.joined, sheet.surface)


def cost(sheet: SproutsSheet) -> float:
    plan = plan_pages(sheet)
    seconds = PAGE_SECONDS * len(plan) * sheet.versions
    for spots, boards in Counter(spots for page in plan for spots in page).items():
        answers = boards if sheet.joined == "random" else 1
        # Each cross brings four arms for the answer's curve to find its way round.
        drawing = _DRAWN_ANSWER * (1 + spots / 4 if sheet.variant == "brussels" else 1)
        seconds += drawing * answers * sheet.versions
        if sheet.moves:
            seconds += given_cost(sheet.moves, sheet.versions, boards, _DRAWN_REPLIES)
        elif sheet.joined:
            games = total = boards * sheet.versions
            if sheet.joined != "random":
                games = min(total, _GAMES_OF_GIVEN_PAIRS)
            seconds += 0.025 * spots * total + _JOINED_SEARCH.get(spots, _WHOLE_SEARCH) * games
        elif spots > _LARGEST_QUICK_START and sheet.variant == "sprouts":
            seconds += _WHOLE_SEARCH
    return seconds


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
        columns = 2 if len(counts) > 2 else 1
        cells = frame.body.cells(columns, len(counts) // columns, _GAP)
        for spots, cell in zip(counts, cells, strict=True):
            number, box = len(records) + 1, cell._replace(height=cell.height - _RESULT_ROOM)
            if sheet.surface != "plane":
                box = box.inset(TICK_ROOM)
            nodes += border(box, sheet.surface)
            if score:
                box = box.inset(_WAY_ROUND)
                start = given_picture(score, box, random.getrandbits(30), context.version)
            else:
                start = start_picture(sheet, spots, box, random, printed)
            position = read_position(start, sheet.surface)
            if position not in alike:
                alike[position] = Boards(judge(start, sheet.surface, sheet.misere, score))
            if start.curves:
                printed.add(position)
            boards = alike[position]
            nodes.append(render(start, box, letters=lettered, pen=_PEN))
            nodes += _result_line(number, cell, context.language)
            boards.numbers.append(number)
            boards.pages.add(context.first_page + page - 1)
            record = picture_record(start, box, page, context)
            records.append({"number": number, **record, "answer": boards.verdict.record()})
            context.on_progress(number, total)
        pages.append(frame.page(nodes))
    game = {"variant": sheet.variant, "misere": sheet.misere, "surface": sheet.surface}
    rows = answer_rows(alike.values(), title, sheet.misere, context)
    play = Activity(title, min(5 + 5 * len(pages), 40), _question(sheet, context.language), pages)
    return Worksheet([play], record={**game, "boards": records}, answer_rows=rows)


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


def _title(sheet: SproutsSheet, score: Score | None, language: Language) -> str:
    game = game_name(language, sheet.variant, sheet.misere)
    if sheet.surface != "plane":
        return language.say(_SURFACE_TITLES[sheet.surface], game=game)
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


def _result_line(number: int, cell: Box, language: Language) -> Iterator[Node]:
    x, y = cell.x + NUMBER_ROOM, cell.bottom - 2
    width = cell.right - x
    yield from number_badge(number, cell.x, y)
    yield from blank(language.say("Winner"), x, y, width * 0.6)
    yield from blank(language.say("Moves"), x + width * 0.64, y, width * 0.36)

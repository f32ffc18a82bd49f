"""Makes the `sprouts-example` worksheet: one well-played game, shown move by move."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random

from deckgen.pages.frame import INK, SOFT_INK, PageContext, pupil_frame
from deckgen.pages.widgets import panel, paragraphs, tinted_note
from deckgen.scene import Box, Node
from deckgen.spec.sprouts_sheets import SproutsExampleSheet
from deckgen.sprouts.drawing import Diagram, DrawingError
from deckgen.sprouts.drawing.games import draw_game
from deckgen.sprouts.drawing.reading import read_position
from deckgen.sprouts.drawing.rendering import Pen, render
from deckgen.sprouts.game import Position, spot_name
from deckgen.text import Language, Style
from deckgen.worksheets.sprouts.game_words import game_name, how_to_win, spot_count
from deckgen.worksheets.sprouts.pictures import no_picture, picture_record
from deckgen.worksheets.sprouts.played_games import well_played_game
from deckgen.worksheets.worksheet import Activity, Worksheet

_USUAL_SPOTS = {"sprouts": 3, "brussels": 2}
_SECONDS_BY_SPOTS = {4: 1.5, 5: 3.0, 6: 6.0}
_GAMES_TRIED = 5
_GAP = 4.0
_MARGIN = 1.2
_CAPTION_ROOM = 13.5
_NOTE_ROOM = 19.0
_CAPTION = Style(9, colour=INK, leading=1.22)
_PEN = Pen(line=0.35, heavy=0.95, spot=1.1, text=8)


def cost(sheet: SproutsExampleSheet) -> float:
    seconds = 2.0 if sheet.variant == "brussels" else _SECONDS_BY_SPOTS.get(sheet.spots or 0, 1.0)
    return seconds * sheet.versions


def make(sheet: SproutsExampleSheet, context: PageContext) -> Worksheet:
    language, random = context.language, Random(context.seed)
    start = Position.start(sheet.spots or _USUAL_SPOTS[sheet.variant], variant=sheet.variant)
    name = game_name(language, sheet.variant, sheet.misere)
    title = sheet.title or language.say("{game}, move by move", game=name)
    frame = pupil_frame(context, title, _instruction(sheet, language))
    area = frame.body._replace(height=frame.body.height - _NOTE_ROOM - 2)
    game, cells = _drawn_game(start, sheet.misere, area, random, context)

    def draw(number: int, step: int, cell: Box) -> Iterator[Node]:
        yield from _step(game.after(step), cell, language)
        if step == game.moves:
            box = Box(area.x, cell.bottom + 2, area.width, _NOTE_ROOM)
            yield from tinted_note(_ending(game, sheet.misere, language), box)

    pages = frame.in_cells(range(game.moves + 1), cells, draw)
    picture = picture_record(game, _board(cells[game.moves % len(cells)]), len(pages), context)
    winner = "first" if _first_won(game, sheet.misere) else "second"
    board = {**picture, "answer": {"winner": winner, "moves": game.moves}}
    record = {"variant": sheet.variant, "misere": sheet.misere, "boards": [board]}
    ask = language.say("Cover the next picture. What would you play here, and why?")
    return Worksheet([Activity(title, 10, ask, pages)], record=record)


def _drawn_game(
    start: Position, misere: bool, area: Box, random: Random, context: PageContext
) -> tuple[Diagram, list[Box]]:
    for _ in range(_GAMES_TRIED):
        moves = well_played_game(start, misere, random)
        # Three columns only where that puts the whole game on one page.
        cells = area.cells(3 if 6 <= len(moves) <= 8 else 2, 3, _GAP)
        _, _, width, height = _board(cells[0])
        with suppress(DrawingError):
            seed, report = random.getrandbits(30), context.on_progress
            game = draw_game(start.spots, moves, width, height, seed, report, variant=start.variant)
            if read_position(game).is_over:
                return game, cells
    raise no_picture("a game")


def _instruction(sheet: SproutsExampleSheet, language: Language) -> str:
    if sheet.variant == "brussels":
        key = language.say("The heavy line is the new move. Its bar makes two new free arms.")
    else:
        key = language.say(
            "The heavy line is the new move. The small number beside a letter is that spot’s "
            "lives: how many more line ends it takes. A dead spot is crossed out."
        )
    return f"{key} {how_to_win(language, sheet.misere)}"


def _board(cell: Box) -> Box:
    return cell._replace(height=cell.height - _CAPTION_ROOM).inset(_MARGIN)


def _step(shown: Diagram, cell: Box, language: Language) -> list[Node]:
    box, say, brussels = _board(cell), language.say, shown.variant == "brussels"
    if not shown.moves:
        heading, move = say("The start"), spot_count(language, len(shown.spots), shown.variant)
    elif shown.moves % 2:
        heading, move = say("Move {n}: first player", n=shown.moves), _move(shown, language)
    else:
        heading, move = say("Move {n}: second player", n=shown.moves), _move(shown, language)
    lives = sum(shown.lives)
    left = say("Free arms: {n}", n=lives) if brussels else say("Lives left: {n}", n=lives)
    words = [
        (heading, replace(_CAPTION, bold=True)),
        (move, _CAPTION),
        (left, replace(_CAPTION, colour=SOFT_INK)),
    ]
    picture = render(shown, box, letters=True, lives=not brussels, heavy=shown.moves > 0, pen=_PEN)
    below = Box(cell.x + 1, box.bottom + _MARGIN + 1, cell.width - 1, _CAPTION_ROOM - 1)
    return [panel(box.inset(-_MARGIN)), picture, *paragraphs(words, below, 0)]


def _move(shown: Diagram, language: Language) -> str:
    curve = shown.curves[-1]
    a, b = sorted(map(spot_name, (curve.start, curve.end)))
    new = spot_name(len(shown.spots) - 1)
    if a == b:
        return language.say("A loop at {spot} makes {new}", spot=a, new=new)
    return language.say("Joining {a} to {b} makes {new}", a=a, b=b, new=new)


def _first_won(game: Diagram, misere: bool) -> bool:
    return (game.moves % 2 == 1) != misere


def _ending(game: Diagram, misere: bool, language: Language) -> str:
    say, spots = language.say, len(game.spots) - game.moves
    if _first_won(game, misere):
        result = say("No move is left after move {n}, so the first player wins.", n=game.moves)
    else:
        result = say("No move is left after move {n}, so the second player wins.", n=game.moves)
    if game.variant == "brussels":
        reason = say(
            "Every move used two arms and made two more. Now each free arm is alone in its region."
        )
    else:
        reason = say(
            "Every move cost one life: {start} at the start, {end} at the end. No survivor has "
            "another within reach.",
            start=3 * spots,
            end=sum(game.lives),
        )
    return f"{result} {reason}"

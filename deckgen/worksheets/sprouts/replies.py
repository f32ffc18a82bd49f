"""Sets out a lost position's replies for the teacher: in words, or in notation and pictures."""

import functools

from deckgen.pages.fitting import batched
from deckgen.pages.frame import BODY, SMALL, STRONG
from deckgen.pages.strips import Strip, prose, stacked
from deckgen.pages.widgets import panel
from deckgen.scene import Box, Node
from deckgen.sprouts.drawing import Diagram
from deckgen.sprouts.drawing.games import Game, draw_games
from deckgen.sprouts.drawing.rendering import Pen, render
from deckgen.sprouts.solver.choices import Cuts, Exchange, Listed
from deckgen.text import Language, label
from deckgen.worksheets.sprouts.game_words import cuts_in_words, cuts_key, notation_key

_MOST_DRAWN = 12
_COLUMNS = 4
_GAP = 3.0
_PICTURE_HEIGHT = 38.0
_LINE = 4.8
_PEN = Pen(line=0.25, heavy=0.8, spot=0.85, text=7)


def cut_strips(
    above: Strip, spots: int, cuts: Cuts, width: float, language: Language
) -> list[Strip]:
    """For a start on a surface. No page break parts `above` from the first reply."""
    first, *rest = (
        stacked(prose(move, width, BODY, 2), prose(reply, width, STRONG))
        for move, reply in cuts_in_words(language, cuts)
    )
    return [stacked(above, prose(cuts_key(language, spots), width, SMALL, 3), first), *rest]


def reply_strips(
    above: Strip, picture: Diagram, replies: Listed[Exchange], width: float, language: Language
) -> list[Strip]:
    """For the plane, with pictures if they are few. No page break parts `above` from the first."""
    say, exchanges = language.say, replies.items
    drawn = len(exchanges) <= _MOST_DRAWN
    moves = [move for each in exchanges for move in (each.move, each.reply) if move]
    words = [say("Under each different move, in bold, is a reply that wins.")]
    if drawn:
        words.append(say("The move is dashed, and the reply is heavy."))
    if replies.one_of_each_game:
        words.append(say("Moves that leave the same game are shown once."))
    cells = Box(0, 0, width, _PICTURE_HEIGHT * drawn).cells(_COLUMNS, 1, _GAP)
    start = picture if picture.curves else len(picture.spots)
    pictures = _played(start, tuple(exchanges)) if drawn else [None] * len(exchanges)
    rows = []
    for row in batched(list(zip(exchanges, pictures, strict=True)), _COLUMNS):
        nodes: list[Node] = []
        for (exchange, shown), cell in zip(row, cells, strict=False):
            nodes += _picture(shown, len(picture.spots), exchange, cell) if shown else []
            nodes += _caption(exchange, cell, language)
        rows.append(Strip(nodes, cells[0].height + 2 * _LINE, 3))
    key = prose(" ".join([*words, notation_key(language, moves)]), width, SMALL, 3)
    return [stacked(above, stacked(key, rows[0])), *rows[1:]]


def _caption(exchange: Exchange, cell: Box, language: Language) -> list[Node]:
    if exchange.reply:
        reply = str(exchange.reply.written)
    elif exchange.ends_game:
        reply = language.say("none needed: game over")
    else:
        reply = language.say("beyond our solver")
    x, y, room = cell.x + 1, cell.bottom + _LINE - 0.6, cell.width - 1
    return [
        label(str(exchange.move.written), x, y, BODY, width=room),
        label(reply, x, y + _LINE, STRONG, width=room),
    ]


def _picture(shown: Diagram, spots: int, exchange: Exchange, cell: Box) -> list[Node]:
    box, has_reply = cell.inset(1), exchange.reply is not None
    picture = render(shown, box, letters=spots + 1, heavy=has_reply, dashed=True, pen=_PEN)
    return [panel(cell), picture]


@functools.lru_cache(maxsize=32)
def _played(start: Diagram | int, exchanges: tuple[Exchange, ...]) -> list[Diagram | None]:
    """What is printed shifts to make room, as the pictures are small."""
    games = []
    for exchange in exchanges:
        steps = list(filter(None, (exchange.move, exchange.reply)))
        sides = [step.shuts_right for step in steps] if isinstance(start, int) else []
        games.append(Game(start, [step.move for step in steps], 80, 72, shuts_right=sides))
    return list(draw_games(games))

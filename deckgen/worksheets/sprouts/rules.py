"""Makes the `sprouts-rules` worksheet: how to play, then strategy and the variants."""

from collections.abc import Callable, Sequence

from deckgen.pages.frame import BODY, HEADING, INK, STRONG, PageContext, pupil_frame
from deckgen.pages.widgets import panel, tinted_note
from deckgen.scene import (
    WHITE,
    Box,
    Node,
    Page,
    Point,
    Shape,
    Stroke,
    circle,
    grey,
    line,
    placed,
    polygon,
    polyline,
)
from deckgen.spec.sprouts_sheets import SproutsRulesSheet
from deckgen.sprouts.drawing import Diagram, Pen, in_box, render
from deckgen.text import Style, label, paragraph
from deckgen.worksheets.sprouts import fixed_diagrams
from deckgen.worksheets.sprouts.board_edges import TICK_ROOM, crossing_picture
from deckgen.worksheets.worksheet import PAGE_SECONDS, Activity, Cost, Worksheet

Picture = Callable[[Box], list[Node]]

_CAPTION = Style(9.5, colour=INK, leading=1.28)
_SHADE = grey(0.8)
_GAP = 4.0
_HEADING_ROOM = 7.0
_PICTURE_HEIGHT = 37.0
_PEN = Pen(picked=0.9, spot=1.4, text=10)
_TICK = polyline([(-1.4, 0.1), (-0.4, 1.2), (1.4, -1.1)])
_CROSS = line(-1.1, -1.1, 1.1, 1.1) + line(-1.1, 1.1, 1.1, -1.1)


def cost(sheet: SproutsRulesSheet) -> Cost:
    return Cost(PAGE_SECONDS * 2 * sheet.versions)


def make(sheet: SproutsRulesSheet, context: PageContext) -> Worksheet:
    say = context.language.say
    parts = {
        "how-to-play": (
            _how_to_play,
            say("How to play Sprouts"),
            say("After one game on the board: why is there no move left?"),
        ),
        "thinking-ahead": (
            _going_further,
            say("Thinking ahead"),
            say("You want the game to last one move fewer. What could you do?"),
        ),
    }
    wanted = [part for name, part in parts.items() if sheet.part in (name, "both")]
    pages, activities = [], []
    for index, (draw, usual, ask) in enumerate(wanted):
        title = sheet.title if sheet.title and not index else usual
        pages.append(draw(title, context))
        activities.append(Activity(title, 5, ask, slice(index, index + 1)))
    return Worksheet(tuple(pages), activities=tuple(activities))


def _how_to_play(title: str, context: PageContext) -> Page:
    say = context.language.say
    frame = pupil_frame(
        context,
        title,
        say("A game for two players and one pencil. The heavy line is the latest move."),
    )
    body, game = frame.body, fixed_diagrams.SHORT_GAME
    steps = [
        (_plain(game.after(0)), say("Start with a few spots. Then take turns.")),
        (
            _last_move(game.after(1)),
            say("On your turn, draw a line and put a new spot on it."),
        ),
        (
            _last_move(game.after(3)),
            say("Later on, a spot with three line ends is dead. Cross it out."),
        ),
        (_last_move(game), say("When no move is left, whoever made the last move wins.")),
    ]
    allowed = [
        (fixed_diagrams.LINE, say("Join two different spots.")),
        (fixed_diagrams.LOOP, say("Join a spot to itself. A loop uses two line ends.")),
        (fixed_diagrams.LOOP_ROUND_A_SPOT, say("Go round other spots and shut them in.")),
        (
            fixed_diagrams.BETWEEN_NEW_SPOTS,
            say("Use new spots. Each has room for one more line end."),
        ),
    ]
    faults = [
        (fixed_diagrams.CROSSED_LINES, say("A line may not cross another line.")),
        (fixed_diagrams.CROSSED_ITSELF, say("A line may not cross itself.")),
        (fixed_diagrams.THROUGH_A_SPOT, say("A line may not pass through a spot on its way.")),
        (fixed_diagrams.FOURTH_END, say("A spot may not have a fourth line end.")),
    ]
    foot = Box(body.x, body.bottom - 17, body.width, 17)
    rows = Box(body.x, body.y + 2, body.width, foot.y - body.y - 4).cells(1, 3, 2)
    history = say(
        "John Conway and Michael Paterson invented Sprouts at Cambridge in 1967. That July, "
        "Martin Gardner’s column in Scientific American made it known around the world."
    )
    return frame.page(
        [
            *_strip(rows[0], say("The game"), steps),
            *_strip(rows[1], say("Allowed"), [(_allowed(d), words) for d, words in allowed]),
            *_strip(rows[2], say("Not allowed"), [(_fault(*f), words) for f, words in faults]),
            *tinted_note(history, foot),
        ]
    )


def _going_further(title: str, context: PageContext) -> Page:
    say = context.language.say
    frame = pupil_frame(context, title)
    ideas = [
        (
            _with_lives(fixed_diagrams.LOOP_ROUND_A_SPOT),
            say("Count the lives"),
            say(
                "A spot has three lives, and each line end takes one. A move takes two lives and "
                "its new spot brings one back, so the total falls by one every turn. That is why "
                "every game ends. Here three spots began with 9 lives, and 8 are left."
            ),
        ),
        (
            _shaded_loop,
            say("Watch the regions"),
            say(
                "Lines cut the paper into regions, and every move stays inside one of them. Here "
                "B is shut in and C is shut out, so no line can ever join them. A spot with one "
                "life and no partner in reach will survive to the end."
            ),
        ),
        (
            _with_lives(fixed_diagrams.SHORT_GAME),
            say("Fight over odd and even"),
            say(
                "The first player wins if the game lasts an odd number of moves, the second if it "
                "is even. That number is the lives at the start minus the survivors: here "
                "6 − 2 = 4. It is not fixed in advance. One survivor more or fewer changes the "
                "winner, so shut one away, or use one up, when it suits you."
            ),
        ),
    ]
    variants = [
        (
            _last_move(fixed_diagrams.SHORT_GAME),
            say("Misère Sprouts"),
            say("The moves are the same, but whoever makes the last move loses."),
        ),
        (
            _last_move(fixed_diagrams.CROSSES),
            say("Brussels Sprouts"),
            say("Start with crosses. Join two free arms, then draw a bar to make two new arms."),
        ),
        (
            _plain(fixed_diagrams.PRE_CONNECTED),
            say("Pre-connected start"),
            say("Some spots are joined before play begins. Those line ends count."),
        ),
        (
            lambda box: crossing_picture(box.inset(TICK_ROOM + 0.5), "torus"),
            say("Other surfaces"),
            say(
                "On a torus, a Klein bottle or a projective plane, a line may leave by one edge "
                "and come back by the opposite one."
            ),
        ),
    ]
    body = frame.body
    lower = Box(body.x, body.bottom - 82, body.width, 82)
    rows = Box(body.x, body.y, body.width, lower.y - body.y - 9).cells(1, 3, _GAP + 1)
    nodes = [node for row, idea in zip(rows, ideas, strict=True) for node in _idea(row, *idea)]
    captioned = [(picture, words) for picture, _, words in variants]
    names = [name for _, name, _ in variants]
    return frame.page([*nodes, *_strip(lower, say("Other ways to play"), captioned, names)])


def _strip(
    row: Box, heading: str, items: Sequence[tuple[Picture, str]], names: Sequence[str] = ()
) -> list[Node]:
    nodes = [label(heading, row.x, row.y + HEADING.cap_height, HEADING, width=row.width)]
    area = Box(row.x, row.y + _HEADING_ROOM, row.width, row.height - _HEADING_ROOM)
    for index, cell in enumerate(area.cells(len(items), 1, _GAP)):
        picture, words = items[index]
        box = cell._replace(height=_PICTURE_HEIGHT)
        nodes += [panel(box), *picture(box)]
        top = box.bottom + 1.5
        if names:
            name = paragraph(names[index], cell.x, top, cell.width, STRONG)
            nodes.append(name.drawing)
            top += name.height
        room = cell.bottom - top
        nodes.append(paragraph(words, cell.x, top, cell.width, _CAPTION, height=room).drawing)
    return nodes


def _idea(row: Box, picture: Picture, heading: str, words: str) -> list[Node]:
    box = row._replace(width=58)
    x, top = box.right + 6, row.y + 9
    width = row.right - x
    return [
        panel(box),
        *picture(box.inset(2)),
        label(heading, x, row.y + 6.5, HEADING, width=width),
        paragraph(words, x, top, width, BODY, height=row.bottom - top).drawing,
    ]


def _plain(diagram: Diagram) -> Picture:
    return lambda box: [render(diagram, box.inset(1), pen=_PEN)]


def _last_move(diagram: Diagram) -> Picture:
    return lambda box: [render(diagram, box.inset(1), picked=-1, pen=_PEN)]


def _with_lives(diagram: Diagram) -> Picture:
    return lambda box: [render(diagram, box, lives=True, pen=_PEN)]


def _shaded_loop(box: Box) -> list[Node]:
    diagram = fixed_diagrams.LOOP_ROUND_A_SPOT
    inside = polygon(in_box(diagram, box).curves[0].points)
    return [Shape(inside, grey(0.88)), render(diagram, box, letters=3, pen=_PEN)]


def _allowed(diagram: Diagram) -> Picture:
    return lambda box: [*_last_move(diagram)(box), *_badge(box, allowed=True)]


def _fault(diagram: Diagram, place: Point) -> Picture:
    def picture(box: Box) -> list[Node]:
        marker = in_box(Diagram(diagram.width, diagram.height, (place,)), box.inset(1))
        halo = Shape(circle(*marker.spots[0], 4), _SHADE)
        return [halo, *_last_move(diagram)(box), *_badge(box, allowed=False)]

    return picture


def _badge(box: Box, allowed: bool) -> list[Node]:
    x, y = box.x + 4.3, box.y + 4.3
    sign = Shape(_TICK if allowed else _CROSS, stroke=Stroke(INK if allowed else WHITE, 0.55))
    disc = Shape(circle(x, y, 2.7), WHITE if allowed else INK, Stroke(INK, 0.35))
    return [disc, placed(sign, x, y)]

"""Makes the `sprouts-rules` worksheet: how to play, then strategy and the variants."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from deckgen.pages.frame import BODY, HEADING, INK, STRONG, PageContext, pupil_frame
from deckgen.pages.widgets import panel, tinted_note
from deckgen.scene import (
    WHITE,
    Box,
    Colour,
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
from deckgen.sprouts.drawing import Diagram
from deckgen.sprouts.drawing.rendering import Pen, in_box, render
from deckgen.text import Style, label, paragraph
from deckgen.worksheets.sprouts import fixed_diagrams
from deckgen.worksheets.sprouts.board_edges import TICK_ROOM, crossing_picture
from deckgen.worksheets.worksheet import Activity, Worksheet

Figure = TypeVar("Figure")

_CAPTION = Style(9.5, colour=INK, leading=1.28)
_SHADE = grey(0.8)
_GAP = 4.0
_HEADING_ROOM = 7.0
_PICTURE_HEIGHT = 37.0
_PEN = Pen(heavy=0.9, spot=1.4, text=10)
_TICK = Shape(polyline([(-1.4, 0.1), (-0.4, 1.2), (1.4, -1.1)]), stroke=Stroke(INK, 0.55))
_CROSS = Shape(line(-1.1, -1.1, 1.1, 1.1) + line(-1.1, 1.1, 1.1, -1.1), stroke=Stroke(WHITE, 0.55))


def make(sheet: SproutsRulesSheet, context: PageContext) -> Worksheet:
    say = context.language.say
    activities = []
    if sheet.part != "thinking-ahead":
        title = sheet.title or say("How to play Sprouts")
        ask = say("After one game on the board: why is there no move left?")
        activities.append(Activity(title, 5, ask, [_how_to_play(title, context)]))
    if sheet.part != "how-to-play":
        title = sheet.title if sheet.title and not activities else say("Thinking ahead")
        ask = say("You want the game to last one move fewer. What could you do?")
        activities.append(Activity(title, 5, ask, [_thinking_ahead(title, context)]))
    return Worksheet(activities)


def _how_to_play(title: str, context: PageContext) -> Page:
    say = context.language.say
    key = say("A game for two players and one pencil. The heavy line is the latest move.")
    frame = pupil_frame(context, title, key)
    body, game = frame.body, fixed_diagrams.SHORT_GAME
    steps = [
        (game.after(0), say("Start with a few spots. Then take turns.")),
        (game.after(1), say("On your turn, draw a line and put a new spot on it.")),
        (game.after(3), say("Later on, a spot with three line ends is dead. Cross it out.")),
        (game, say("When no move is left, whoever made the last move wins.")),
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
            *_strip(rows[0], say("The game"), steps, _figure),
            *_strip(rows[1], say("Allowed"), allowed, _allowed),
            *_strip(rows[2], say("Not allowed"), faults, _fault),
            *tinted_note(history, foot),
        ]
    )


def _thinking_ahead(title: str, context: PageContext) -> Page:
    say = context.language.say
    frame = pupil_frame(context, title)
    loop, game = fixed_diagrams.LOOP_ROUND_A_SPOT, fixed_diagrams.SHORT_GAME
    lives = say(
        "A spot has three lives, and each line end takes one. A move takes two lives and its new "
        "spot brings one back, so the total falls by one every turn. That is why every game ends. "
        "Here three spots began with 9 lives, and 8 are left."
    )
    regions = say(
        "Lines cut the paper into regions, and every move stays inside one of them. Here B is shut "
        "in and C is shut out, so no line can ever join them. A spot with one life and no partner "
        "in reach will survive to the end."
    )
    parity = say(
        "The first player wins if the game lasts an odd number of moves, the second if it is even. "
        "That number is the lives at the start minus the survivors: here 6 − 2 = 4. It is not "
        "fixed in advance. One survivor more or fewer changes the winner, so shut one away, or use "
        "one up, when it suits you."
    )
    misere = say("The moves are the same, but whoever makes the last move loses.")
    brussels = say("Start with crosses. Join two free arms, then draw a bar to make two new arms.")
    joined = say("Some spots are joined before play begins. Those line ends count.")
    glued = say(
        "On a torus, a Klein bottle or a projective plane, a line may leave by one edge and come "
        "back by the opposite one."
    )
    variants = [
        (game, say("Misère Sprouts"), misere),
        (fixed_diagrams.CROSSES, say("Brussels Sprouts"), brussels),
        (fixed_diagrams.PRE_CONNECTED, say("Pre-connected start"), joined),
        (None, say("Other surfaces"), glued),
    ]
    body = frame.body
    lower = Box(body.x, body.bottom - 82, body.width, 82)
    rows = Box(body.x, body.y, body.width, lower.y - body.y - 9).cells(1, 3, _GAP + 1)
    return frame.page(
        [
            *_idea(rows[0], say("Count the lives"), lives, loop),
            *_idea(rows[1], say("Watch the regions"), regions, loop, shaded=True),
            *_idea(rows[2], say("Fight over odd and even"), parity, game),
            *_strip(lower, say("Other ways to play"), variants, _figure),
        ]
    )


def _strip(
    row: Box,
    heading: str,
    items: Sequence[tuple[Figure, *tuple[str, ...]]],
    draw: Callable[[Figure, Box], list[Node]],
) -> Iterator[Node]:
    """Each item is a figure, its name if it has one, and its caption."""
    yield label(heading, row.x, row.y + HEADING.cap_height, HEADING, width=row.width)
    area = Box(row.x, row.y + _HEADING_ROOM, row.width, row.height - _HEADING_ROOM)
    for (figure, *words), cell in zip(items, area.cells(len(items), 1, _GAP), strict=True):
        box = cell._replace(height=_PICTURE_HEIGHT)
        yield from (panel(box), *draw(figure, box))
        top = box.bottom + 1.5
        if len(words) > 1:
            name = paragraph(words[0], cell.x, top, cell.width, STRONG)
            yield name.drawing
            top += name.height
        room = cell.bottom - top
        yield paragraph(words[-1], cell.x, top, cell.width, _CAPTION, height=room).drawing


def _idea(
    row: Box, heading: str, words: str, diagram: Diagram, shaded: bool = False
) -> Iterator[Node]:
    """Beside the words are the diagram's lives, or its letters with its first loop `shaded`."""
    box = row._replace(width=58)
    inside, x, top = box.inset(2), box.right + 6, row.y + 9
    yield panel(box)
    if shaded:
        yield Shape(polygon(in_box(diagram, inside).curves[0].points), grey(0.88))
    yield render(diagram, inside, letters=3 if shaded else 0, lives=not shaded, pen=_PEN)
    yield label(heading, x, row.y + 6.5, HEADING, width=row.right - x)
    yield paragraph(words, x, top, row.right - x, BODY, height=row.bottom - top).drawing


def _figure(diagram: Diagram | None, box: Box) -> list[Node]:
    """With its last move heavy. None stands for a move on the torus."""
    if diagram is None:
        return crossing_picture(box.inset(TICK_ROOM + 0.5), "torus")
    return [render(diagram, box.inset(1), heavy=diagram.moves > 0, pen=_PEN)]


def _allowed(diagram: Diagram, box: Box) -> list[Node]:
    return [*_figure(diagram, box), *_badge(box, _TICK, WHITE)]


def _fault(fault: tuple[Diagram, Point], box: Box) -> list[Node]:
    diagram, place = fault
    marker = in_box(Diagram(diagram.width, diagram.height, (place,)), box.inset(1))
    halo = Shape(circle(*marker.spots[0], 4), _SHADE)
    return [halo, *_figure(diagram, box), *_badge(box, _CROSS, INK)]


def _badge(box: Box, sign: Node, fill: Colour) -> list[Node]:
    x, y = box.x + 4.3, box.y + 4.3
    return [Shape(circle(x, y, 2.7), fill, Stroke(INK, 0.35)), placed(sign, x, y)]

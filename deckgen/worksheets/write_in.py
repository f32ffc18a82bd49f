"""Shows one side of each symbol beside a line, on which pupils write another."""

import math
import re
from collections.abc import Iterator, Sequence

from deckgen.artwork.symbol import Look
from deckgen.cards.deck import Deck
from deckgen.pages.card_figures import alphabetical, icon
from deckgen.pages.frame import INK, TINT, PageContext, answer_frame, blank, pupil_frame
from deckgen.pages.widgets import CUT, WRITING, badge, panel
from deckgen.scene import WHITE, Box, Node, Shape, grey, line, placed, rectangle
from deckgen.spec.deck_sheets import WriteInSheet
from deckgen.text import Style, bundled_font, label, message, shape
from deckgen.text.direction import is_right_to_left
from deckgen.text.fonts import school_font
from deckgen.worksheets.painter import Painter
from deckgen.worksheets.pairs import ChosenPairs, Pair, pairs_cost
from deckgen.worksheets.worksheet import Worksheet

_ROWS, _ROWS_FOR_BEGINNERS, _TALLEST_ROW = 12, 8, 34.0
_MOST_ROWS = 15
_SHORT_ANSWER = 10  # letters: two such fit side by side
_TRACED = grey(0.75)
_ASKING = message("On each line, write what goes with the box.")
_TASKS = {
    "none": [_ASKING],
    "bank": [_ASKING, message("Choose from the list at the top.")],
    "first-letter": [_ASKING, message("The start is given.")],
    "trace": [message("Go over the grey letters. Then write them again by yourself.")],
}


def cost(sheet: WriteInSheet) -> float:
    return pairs_cost(sheet, sheet.per_page or _ROWS_FOR_BEGINNERS)


def make(sheet: WriteInSheet, deck: Deck, context: PageContext) -> Worksheet:
    say, is_traced = context.language.say, sheet.help == "trace"
    can_copy = is_traced and deck.sides.all[0].is_word
    chosen = ChosenPairs(sheet, deck, context, one_side_will_do=can_copy)
    title = sheet.title or say("Write it")
    frame = pupil_frame(context, title, chosen.instruction(*map(say, _TASKS[sheet.help])))
    rows = _ROWS_FOR_BEGINNERS if is_traced or chosen.are_for_beginners else _ROWS
    longest = max(len(look.lettering) for look in chosen.seconds)
    are_short = longest <= (2 if rows < _ROWS else _SHORT_ANSWER) and not is_traced
    most = sheet.per_page or rows * (2 if are_short else 1)
    pages, answers, questions = [], [], list[dict[str, object]]()
    for page, pairs in enumerate(chosen.in_pages(most), start=1):
        key, body = answer_frame(context, title, page=page), frame.body
        nodes: list[Node] = []
        if sheet.help == "bank":
            nodes, body = _bank(chosen, [pair.second for pair in pairs], body)
        if sheet.versions > 1:
            body = body._replace(height=body.height - 10)
            nodes += blank(say("Score"), body.right - 52, body.bottom + 8, 40)
            nodes.append(label(f"/ {len(pairs)}", body.right, body.bottom + 8, Style(), "right"))
        across = 2 if len(pairs) > (rows if are_short else _MOST_ROWS) else 1
        first = len(questions) + 1
        asked = _questions(chosen, pairs, first, _cells(body, len(pairs), across), sheet.help)
        solved = _questions(chosen, pairs, first, _cells(key.body, len(pairs), across), None)
        pages.append(frame.page([*nodes, *asked]))
        answers.append(key.page(solved))
        questions += [pair.record | {"page": page} for pair in pairs]
    minutes = 5 * math.ceil(len(questions) / 8)
    return chosen.worksheet(title, minutes, pages, answers, questions=questions)


def _cells(body: Box, count: int, across: int) -> list[Box]:
    rows = math.ceil(count / across)
    area = body._replace(height=min(body.height, rows * _TALLEST_ROW))
    return [cell for column in area.cells(across, 1, 8) for cell in column.cells(1, rows, 2)]


def _bank(chosen: ChosenPairs, answers: Sequence[Look], body: Box) -> tuple[list[Node], Box]:
    """The answers in alphabetical order, and the room that they leave."""
    size = chosen.letter_height(13) if all(look.has_name for look in answers) else 26  # fractions
    longest = max(len(look.lettering) for look in answers)
    rows = math.ceil(len(answers) / max(2, 950 // (size * (longest + 2))))
    box = body._replace(height=rows * size * 0.55 + 4)
    cells = box.inset(2).cells(math.ceil(len(answers) / rows), rows)
    nodes: list[Node] = [Shape(rectangle(box, 3), TINT)]
    for look, cell in zip(sorted(answers, key=lambda k: alphabetical(k.name)), cells, strict=False):
        nodes.append(_written(look, cell.inset(0.8), size, chosen.context))
    return nodes, Box(body.x, box.bottom + 4, body.width, body.height - box.height - 4)


def _questions(
    chosen: ChosenPairs, pairs: Sequence[Pair], first: int, cells: Sequence[Box], aid: str | None
) -> Iterator[Node]:
    """With no `aid`, the answers are on the lines."""
    context = chosen.context
    # A beginner would take a question's number for a part of it.
    indent, share = (0, 0.5) if chosen.are_for_beginners else (8, 0.36)
    clues = [Box(c.x + indent, c.y, min(52, c.width * share), c.height) for c in cells]
    paint = Painter(chosen.firsts, clues[0], chosen.paper, chosen.letter_height(4.5))
    for number, (pair, cell, clue) in enumerate(zip(pairs, cells, clues, strict=False), first):
        if indent:
            yield badge(str(number), cell.x + 3.2, cell.centre[1])
        yield from (panel(clue, 2), paint(pair.first, clue))
        room = Box(clue.right + 4, cell.y, cell.right - clue.right - 4, cell.height * 0.76)
        if aid == "first-letter" and pair.second.has_name:
            yield from _started(pair.second.lettering, room, context)
            continue
        yield _line(room)
        if aid == "trace":
            yield from _to_trace(pair.second, room, context)
        elif aid is None:
            above = Box(room.x, room.bottom - 9, room.width, 8)
            yield _written(pair.second, above, 15, context)


def _line(room: Box) -> Node:
    return Shape(line(room.x, room.bottom, room.right, room.bottom), stroke=WRITING)


def _written(look: Look, box: Box, size: float, context: PageContext) -> Node:
    if not look.has_name:  # a formula
        return icon(look, box)
    style = context.users(Style(size, colour=look.ink or INK))
    x, y = box.centre[0], box.centre[1] + style.cap_height / 2
    return label(look.lettering, x, y, style, "centre", width=box.width, users_text=True)


def _started(text: str, room: Box, context: PageContext) -> Iterator[Node]:
    """A line for each word, as long as the word is, with its first letter unless that is all."""
    words, is_reversed = text.split(), is_right_to_left(text)
    unit = min(9, room.width / sum(len(word) + 1 for word in words))
    style, x = context.users(Style(min(18, 7 + 2 * unit), colour=INK)), room.x
    for word in reversed(words) if is_reversed else words:
        own = room._replace(x=x, width=unit * (len(word) + 0.5))
        yield _line(own)
        # Signs are given, as the `-` of `-en` is.
        start = re.match(r"\W*(\w(?=.*\w))?", word)
        at, baseline = own.right - 1 if is_reversed else x + 1, own.bottom - 0.6
        if start and start[0]:
            yield label(start[0], at, baseline, style, "right" if is_reversed else "left")
        x += unit * (len(word) + 1)


def _to_trace(look: Look, room: Box, context: PageContext) -> Iterator[Node]:
    """Pale letters on the line, under a guide at the height of the small ones."""
    if not look.has_name:
        half = room._replace(width=room.width / 2).inset(0.5)
        yield from (icon(look, half), Shape(rectangle(half), WHITE, fill_opacity=0.75))
        return
    own = [context.font] if context.font and not context.font.is_school else []
    fonts = [*own, school_font(), bundled_font()]
    letters = shape(look.lettering, fonts)
    # Half the line is left to write on, unless the letters would then be too small to trace.
    em = min(room.height * 0.95, max(8, room.width / 2 / letters.width), room.width / letters.width)
    guide = room.bottom + em * shape("x", fonts).outline.bounds().y
    yield Shape(line(room.x, guide, room.right, guide), stroke=CUT)
    yield placed(letters.painted(_TRACED), room.x, room.bottom, em)

"""Makes crosswords whose answers are one side of the symbols, and whose clues are another."""

import random
import re
from collections.abc import Mapping, Sequence

from deckgen.artwork.grammar import bare_word
from deckgen.artwork.symbol import Look
from deckgen.cards.deck import Deck
from deckgen.pages.frame import BORDER, INK, SMALL, PageContext, answer_frame, pupil_frame
from deckgen.pages.strips import Strip, stacked
from deckgen.pages.widgets import badge, heading_strip, panel
from deckgen.scene import WHITE, Box, Node, Page, Shape, rectangle
from deckgen.spec.deck_sheets import CrosswordSheet
from deckgen.text import Style, label
from deckgen.text.direction import is_right_to_left
from deckgen.worksheets.crossword.grid import Entry, Square, interlock, letters_of
from deckgen.worksheets.painter import Painter
from deckgen.worksheets.pairs import ChosenPairs, Needs, Pair, choose_pairs, pairs_cost
from deckgen.worksheets.worksheet import Cost, Worksheet

_LONGEST = 18  # letters
_LARGEST_SQUARE = 14.0
_CLUE_HEIGHT, _CLUES_A_ROW = 17.0, 4
_GRID_SECONDS = 0.3


def cost(sheet: CrosswordSheet) -> Cost:
    return pairs_cost(sheet, sheet.per_page, work=_GRID_SECONDS)


def make(sheet: CrosswordSheet, deck: Deck, context: PageContext) -> Worksheet:
    say, chance = context.language.say, random.Random(context.seed)
    needs = Needs(can_answer=lambda look: bool(_spelling(look)))
    chosen = choose_pairs(sheet, deck, context, needs)
    title = sheet.title or say("Crossword")
    task = [say("Write what goes with each clue, one character in each square.")]
    if any(_spelling(look) != [_capitals(look.lettering)] for look in chosen.seconds):
        task.append(say("Leave out spaces, an article at the start, and notes on grammar."))
    frame = pupil_frame(context, title, chosen.instruction(*task))
    pages, answers, puzzles = list[Page](), list[Page](), []
    for page, pairs in enumerate(chosen.in_pages(sheet.per_page, chance), start=1):
        entries = interlock(["".join(_spelling(pair.second)) for pair in pairs], chance)
        entries.sort(key=lambda entry: (entry.row, entry.column))
        starts = dict.fromkeys(entry.square(0) for entry in entries)
        numbers = {square: number for number, square in enumerate(starts, start=1)}
        clues = _clues(chosen, pairs, entries, numbers, frame.body.width, context)
        key = answer_frame(context, title, page=page)
        for made, own, solved in ((pages, frame, False), (answers, key, True)):
            room = own.body._replace(height=frame.body.height - clues.height - 4)
            squares, bottom = _squares(letters_of(entries), numbers, room, solved, context)
            made.append(own.page([*squares, clues.at(room.x, bottom + 4)]))
        puzzles.append([_record(e, pairs[e.place], numbers[e.square(0)]) for e in entries])
    record = {"puzzles": [{"entries": entries} for entries in puzzles]}
    return chosen.worksheet(title, 15 * len(pages), pages, answers, record)


def _capitals(text: str) -> str:
    """ß stays one letter."""
    return "".join(letter if len(letter.upper()) > 1 else letter.upper() for letter in text)


def _spelling(look: Look) -> list[str]:
    """The words that go in the squares; none for a letter, a formula or a long sentence."""
    text = _capitals(bare_word(look.lettering, look.sides[0].language))
    words = re.split(r"[\s-]+", re.sub("['’]", "", text))
    letters = "".join(words)
    is_plain = look.has_name and (letters.isalpha() or text.isdecimal())
    return words if is_plain and 2 <= len(letters) <= _LONGEST else []


def _record(entry: Entry, pair: Pair, number: int) -> dict[str, object]:
    direction = "across" if entry.is_across else "down"
    where = {"number": number, "direction": direction, "row": entry.row, "column": entry.column}
    return {"symbol": pair.symbol, "answer": entry.word} | where


def _squares(
    letters: Mapping[Square, str],
    numbers: Mapping[Square, int],
    room: Box,
    solved: bool,
    context: PageContext,
) -> tuple[list[Node], float]:
    """The grid, and where its foot is."""
    columns, rows = (max(axis) + 1 for axis in zip(*letters, strict=True))
    side = min(_LARGEST_SQUARE, room.width / columns, room.height / rows)
    way = -1 if is_right_to_left("".join(letters.values())) else 1
    style = context.users(Style(side * 1.6, True, INK))
    nodes: list[Node] = []
    for (column, row), letter in letters.items():
        x = room.centre[0] + way * (column + 0.5 - columns / 2) * side
        box = Box(x - side / 2, room.y + row * side, side, side)
        nodes.append(Shape(rectangle(box), WHITE, BORDER))
        if number := numbers.get((column, row)):
            nodes.append(label(str(number), box.x + 0.6, box.y + 2.3, Style(6.5, colour=INK)))
        if solved:
            nodes.append(label(letter, x, box.y + side * 0.76, style, "centre"))
    return nodes, room.y + rows * side


def _clues(
    chosen: ChosenPairs,
    pairs: Sequence[Pair],
    entries: Sequence[Entry],
    numbers: Mapping[Square, int],
    width: float,
    context: PageContext,
) -> Strip:
    """Each has its number, and the lengths of its answer's words."""
    say, strips = context.language.say, []
    cells = Box(0, 0, width, _CLUE_HEIGHT).cells(_CLUES_A_ROW, 1, 2)
    rooms = [Box(cell.x + 8, 0, cell.width - 8, cell.height) for cell in cells]
    paint = Painter(chosen.firsts, rooms[0], chosen.paper, 3.6)
    for heading, is_across in ((say("Across"), True), (say("Down"), False)):
        own = [entry for entry in entries if entry.is_across == is_across]
        strips += [heading_strip(heading, width)] if own else []
        for start in range(0, len(own), len(cells)):
            nodes: list[Node] = []
            for entry, cell, room in zip(own[start:], cells, rooms, strict=False):
                pair = pairs[entry.place]
                lengths = ",".join(str(len(word)) for word in _spelling(pair.second))
                nodes += [
                    panel(cell, 2),
                    paint(pair.first, room),
                    badge(str(numbers[entry.square(0)]), cell.x + 4.5, 4.5, radius=2.8),
                    label(f"({lengths})", cell.x + 1.5, cell.bottom - 1.8, SMALL.scaled(0.85)),
                ]
            strips.append(Strip(nodes, _CLUE_HEIGHT, space=1.5))
    return stacked(*strips)

"""Makes crosswords whose answers are one side of the symbols, and whose clues are another."""

import itertools
import random
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckgen.artwork.grammar import bare_word
from deckgen.artwork.symbol import Look
from deckgen.cards.deck import Deck
from deckgen.pages.fitting import batched
from deckgen.pages.frame import BORDER, INK, SMALL, PageContext, answer_frame, pupil_frame
from deckgen.pages.strips import Strip, stacked
from deckgen.pages.widgets import badge, heading_strip, panel
from deckgen.scene import WHITE, Box, Node, Page, Shape, rectangle
from deckgen.spec.deck_sheets import CrosswordSheet
from deckgen.text import Style, label
from deckgen.text.direction import is_right_to_left
from deckgen.worksheets.painter import Painter
from deckgen.worksheets.pairs import ChosenPairs, Pair, pairs_cost
from deckgen.worksheets.worksheet import Worksheet

Square = tuple[int, int]  # its column and row

_LONGEST = 18  # letters
_LARGEST_SQUARE = 14.0
_CLUE_HEIGHT, _CLUES_A_ROW = 17.0, 4
_GRID_SECONDS = 0.3
_ATTEMPTS = 30
_SHAPE = 1.35  # the width of the room on the page, over its height


class Entry(NamedTuple):
    """A word in the grid. `place` is its index among the words that were given."""

    word: str
    place: int
    column: int
    row: int
    is_across: bool
    number: int = 0

    def square(self, along: int, aside: int = 0) -> Square:
        right, down = (along, aside) if self.is_across else (aside, along)
        return self.column + right, self.row + down


def cost(sheet: CrosswordSheet) -> float:
    return pairs_cost(sheet, sheet.per_page, work=_GRID_SECONDS)


def make(sheet: CrosswordSheet, deck: Deck, context: PageContext) -> Worksheet:
    say = context.language.say
    chosen = ChosenPairs(sheet, deck, context, can_answer=lambda look: bool(_spelling(look)))
    title = sheet.title or say("Crossword")
    task = [say("Write what goes with each clue, one character in each square.")]
    if any(_spelling(look) != [_capitals(look.lettering)] for look in chosen.seconds):
        task.append(say("Leave out spaces, an article at the start, and notes on grammar."))
    frame = pupil_frame(context, title, chosen.instruction(*task))
    pages, answers, puzzles = list[Page](), list[Page](), []
    for page, pairs in enumerate(chosen.in_pages(sheet.per_page), start=1):
        entries = interlock(["".join(_spelling(pair.second)) for pair in pairs], chosen.chance)
        clues = _clues(chosen, pairs, entries, frame.body.width)
        key = answer_frame(context, title, page=page)
        for made, own, solved in ((pages, frame, False), (answers, key, True)):
            room = own.body._replace(height=frame.body.height - clues.height - 4)
            squares, bottom = _squares(entries, room, solved, context)
            made.append(own.page([*squares, clues.at(room.x, bottom + 4)]))
        puzzles.append({"entries": [_record(entry, pairs[entry.place]) for entry in entries]})
    return chosen.worksheet(title, 15 * len(pages), pages, answers, puzzles=puzzles)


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


def _record(entry: Entry, pair: Pair) -> dict[str, object]:
    direction = "across" if entry.is_across else "down"
    where = {"direction": direction, "row": entry.row, "column": entry.column}
    return {"symbol": pair.symbol, "answer": entry.word, "number": entry.number, **where}


def _squares(
    entries: Sequence[Entry], room: Box, solved: bool, context: PageContext
) -> tuple[list[Node], float]:
    """The grid, and where its foot is."""
    letters, numbers = letters_of(entries), {entry.square(0): entry.number for entry in entries}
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
    chosen: ChosenPairs, pairs: Sequence[Pair], entries: Sequence[Entry], width: float
) -> Strip:
    """Each has its number, and the lengths of its answer's words."""
    say, strips = chosen.context.language.say, []
    cells = Box(0, 0, width, _CLUE_HEIGHT).cells(_CLUES_A_ROW, 1, 2)
    rooms = [Box(cell.x + 8, 0, cell.width - 8, cell.height) for cell in cells]
    paint = Painter(chosen.firsts, rooms[0], chosen.paper, 3.6)
    for heading, is_across in ((say("Across"), True), (say("Down"), False)):
        own = [entry for entry in entries if entry.is_across == is_across]
        strips += [heading_strip(heading, width)] if own else []
        for row in batched(own, len(cells)):
            nodes: list[Node] = []
            for entry, cell, room in zip(row, cells, rooms, strict=False):
                pair = pairs[entry.place]
                lengths = ",".join(str(len(word)) for word in _spelling(pair.second))
                nodes += [
                    panel(cell, 2),
                    paint(pair.first, room),
                    badge(str(entry.number), cell.x + 4.5, 4.5, radius=2.8),
                    label(f"({lengths})", cell.x + 1.5, cell.bottom - 1.8, SMALL.scaled(0.85)),
                ]
            strips.append(Strip(nodes, _CLUE_HEIGHT, space=1.5))
    return stacked(*strips)


def letters_of(entries: Sequence[Entry]) -> dict[Square, str]:
    return {e.square(along): letter for e in entries for along, letter in enumerate(e.word)}


def interlock(words: Sequence[str], chance: random.Random) -> list[Entry]:
    """A compact grid from (0, 0), in which letters touch only where they spell a word.

    A word that can cross no other stands apart. The entries are numbered in reading order.
    """
    attempts = (_attempt(words, chance) for _ in range(_ATTEMPTS))
    _, best = min(attempts, key=lambda attempt: attempt[0])
    left, top = min(e.column for e in best), min(e.row for e in best)
    best.sort(key=lambda entry: (entry.row, entry.column))
    starts = list(dict.fromkeys(entry.square(0) for entry in best))
    return [
        e._replace(column=e.column - left, row=e.row - top, number=starts.index(e.square(0)) + 1)
        for e in best
    ]


def _attempt(words: Sequence[str], chance: random.Random) -> tuple[float, list[Entry]]:
    """Places long words first, each where it crosses most and widens the grid least."""
    waiting = sorted(range(len(words)), key=lambda n: -len(words[n]) * chance.uniform(0.5, 1))
    first = waiting.pop(0)
    entries, apart = [Entry(words[first], first, 0, 0, True)], 0
    while waiting:
        letters = letters_of(entries)
        crossing = (list(_crossing(words[n], n, letters)) for n in waiting)
        options = next(filter(None, crossing), None)
        if not options:
            options, apart = list(_apart(words[waiting[0]], waiting[0], letters)), apart + 1
        entries.append(
            min(options, key=lambda e: _sprawl(letters | letters_of([e])) + chance.random())
        )
        waiting.remove(entries[-1].place)
    return _sprawl(letters_of(entries)) + 6 * apart, entries


def _sprawl(letters: dict[Square, str]) -> float:
    """Grows with the grid's extent, and falls with each square that two words share."""
    columns, rows = zip(*letters, strict=True)
    width, height = int(max(columns) - min(columns)), int(max(rows) - min(rows))
    return max(width / _SHAPE, height) + len(letters)


def _crossing(word: str, place: int, letters: dict[Square, str]) -> Iterator[Entry]:
    for (column, row), letter in letters.items():
        for along in (n for n, own in enumerate(word) if own == letter):
            across = Entry(word, place, column - along, row, True)
            down = Entry(word, place, column, row - along, False)
            yield from (entry for entry in (across, down) if _fits(entry, letters))


def _apart(word: str, place: int, letters: dict[Square, str]) -> Iterator[Entry]:
    columns, rows = (range(min(axis), max(axis) + 3) for axis in zip(*letters, strict=True))
    every = (Entry(word, place, *at) for at in itertools.product(columns, rows, (True, False)))
    return (entry for entry in every if _fits(entry, letters))


def _fits(entry: Entry, letters: dict[Square, str]) -> bool:
    if entry.square(-1) in letters or entry.square(len(entry.word)) in letters:
        return False
    for along, letter in enumerate(entry.word):
        if (there := letters.get(entry.square(along))) is None:
            if entry.square(along, -1) in letters or entry.square(along, 1) in letters:
                return False
        elif there != letter or entry.square(along + 1) in letters:  # or it lies along another
            return False
    return True

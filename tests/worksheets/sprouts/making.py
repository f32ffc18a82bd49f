"""Makes Sprouts worksheets, and reads them back without the solver."""

import functools
import gettext
import re

import yaml
from pydantic import TypeAdapter

from deckgen.pages.frame import PageContext
from deckgen.pages.strips import Paginator
from deckgen.scene import Box, Shape, Text, rectangle
from deckgen.spec.settings import SHEET_TYPES
from deckgen.sprouts.drawing import Curve, Diagram
from deckgen.text import Language, bundled_font, load_language
from deckgen.worksheets import WORKSHEET_TYPES, check_worksheets
from tests.sample_decks import LETTER, leaves, texts


class _Wordy(gettext.NullTranslations):
    """A language that needs 35% more room than English."""

    def gettext(self, text):
        extra = round(0.35 * len(re.sub(r"\{\w+\}", "", text)))
        return text + (" nose tea" * extra)[:extra]

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)


WORDY = Language("en", _Wordy())


def sheet_of(entry):
    given = yaml.load(f"{{{entry}}}", yaml.BaseLoader)
    return TypeAdapter(SHEET_TYPES[given["type"]]).validate_python(given)


def make(entry, paper=LETTER, language=None, **context):
    sheet = sheet_of(entry)
    check_worksheets([sheet])
    context = PageContext(paper, language or load_language("en"), **context)
    return WORKSHEET_TYPES[sheet.type].make(sheet, None, context)


made = functools.cache(make)


def answers_of(*sheets):
    book = Paginator()
    for sheet in sheets:
        sheet.add_answers(book)
    return book.pages


def words(*pages):
    return " ".join(texts(*pages))


def inked_bounds(page):
    for node, transform in leaves(page.children):
        path = getattr(node, "path", None)
        if isinstance(node, Text):
            font = bundled_font(node.typeface is bundled_font(True).typeface)
            width = font.plain_width(node.string) * node.size
            path = rectangle(Box(node.x, node.y - 0.7 * node.size, width, 0.9 * node.size))
        if path and path.segments:
            yield path.transformed(transform).bounds()


def dots(page):
    """The centres of the round filled marks, such as spots."""
    for node, transform in leaves(page.children):
        if isinstance(node, Shape) and node.fill and len(node.path.segments) == 6:
            yield node.path.transformed(transform).bounds().centre


def diagram_of(record):
    """The picture that a record describes, from its points alone."""
    spots = [tuple(spot) for spot in record["spots"]]
    curves = []
    for given in record["curves"]:
        points = tuple(map(tuple, given))
        middle = [spots.index(point) for point in points[1:-1] if point in spots]
        curves.append(Curve(spots.index(points[0]), spots.index(points[-1]), points, *middle))
    arms = tuple(tuple(map(tuple, tips)) for tips in record.get("arms", ()))
    return Diagram(300, 300, tuple(spots), tuple(curves), arms)


@functools.cache
def mover_wins(position, misere):
    """By playing the games out."""
    moves = position.moves()
    if not moves:
        return misere
    return any(not mover_wins(position.play(move), misere) for move in moves)

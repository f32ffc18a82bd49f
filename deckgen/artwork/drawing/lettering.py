"""Sets a word or phrase in bold outlines."""

import functools
import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass

from deckgen.artwork.drawing.masks import Art, Mask, enclosing, painted_mask, to_standard
from deckgen.artwork.grammar import is_article
from deckgen.errors import DeckgenError, Problem
from deckgen.messages import worded
from deckgen.scene import Box, Colour, Path, Transform, rectangle
from deckgen.text import Font, Shaped, shape
from deckgen.text.prose import BREAK_IN_WORD

# Lengths are in ems.
CAPITAL_HEIGHT = 0.69
_LEADING = 1.08
_LINE_GAP = 0.08
ONE_LINE_UP_TO = 4.6
_TWO_LINES_UP_TO = 17.0
_ARTICLE, _NOUN_WITH_ARTICLE = 3, 12  # in letters
_WHOLE_WORD_UP_TO = 7.0
_WITH_ARTICLE_UP_TO = 9.5


@dataclass(frozen=True)
class Lettering:
    """Letters in the standard box. A line's whole box counts as ink, so nothing nests in it."""

    letters: Shaped
    mask: Mask
    letter_height: float

    def painted(self, ink: Colour) -> Art:
        return Art(self.letters.painted(ink), self.mask, ink=ink, letter_height=self.letter_height)


def turns_into_another(text: str) -> bool:
    """Whether, turned round, it reads as something else: 6 and 9, 18 and 81, b and q, N and Z."""
    return bool(re.fullmatch(r"(?=.*[69])[01689 +×÷=:.−-]+|18|81|[bdnpquMNWZ<>]", text))


@functools.lru_cache(maxsize=400)  # the page draws the same words again after every change
def lettering(
    text: str, fonts: tuple[Font, ...], underlined: bool = False, lines: tuple[str, ...] = ()
) -> Lettering:
    letters, boxes = set_block(lines or word_lines(text, fonts), fonts)
    if underlined:
        ink = boxes.pop()
        bar = Box(ink.x, max(ink.bottom, 0) + 0.05, ink.width, 0.07)
        letters += Shaped(rectangle(bar, 0.03), 0)
        boxes.append(enclosing([ink, bar]))
    whole = enclosing(boxes)
    mask = painted_mask(whole, [(box, None) for box in boxes])
    standard = to_standard(whole)
    return Lettering(letters.transformed(standard), mask, CAPITAL_HEIGHT * standard.a)


def word_lines(text: str, fonts: Sequence[Font], join_articles: bool = True) -> list[str]:
    if "\n" not in text and 0 < text.find(" ") <= _ARTICLE and len(text) <= _NOUN_WITH_ARTICLE:
        return [text]  # a short word on a line of its own gains little room, and reads badly
    return break_lines(text, fonts, ONE_LINE_UP_TO, join_articles)


def break_lines(
    text: str, fonts: Sequence[Font], one_line_up_to: float, join_articles: bool = False
) -> list[str]:
    """Breaks a long phrase where its lines come out most even. A sum stays on one line."""
    if "\n" in text:
        return text.split("\n")
    width = shape(text, fonts).width
    pieces = []
    for word in re.split(r"(?<= )|(?<=\w{3}-)(?=\w{3})", text):
        is_long = shape(word, fonts).width > _WHOLE_WORD_UP_TO
        pieces += BREAK_IN_WORD.split(word) if is_long else [word]
    if join_articles:
        pieces = _articles_joined(pieces, fonts)
    if width <= one_line_up_to or len(pieces) == 1 or not re.search(r"[^\W\d]{2}", text):
        return [text]
    widths = [shape(piece, fonts).width for piece in pieces]
    breaks = 1 if width <= _TWO_LINES_UP_TO or len(pieces) == 2 else 2
    choices = (
        list(itertools.pairwise((0, *cuts, len(pieces))))
        for cuts in itertools.combinations(range(1, len(pieces)), breaks)
    )
    best = min(choices, key=lambda spans: max(sum(widths[start:end]) for start, end in spans))
    return ["".join(pieces[start:end]).strip() for start, end in best]


def _articles_joined(pieces: Sequence[str], fonts: Sequence[Font]) -> list[str]:
    """Where there is room, a noun keeps its article and an ending such as the `-e` of a plural."""
    joined = [pieces[0]]
    for before, piece in itertools.pairwise(pieces):
        belongs = is_article(before.strip()) or re.fullmatch(r"[-¨]+\w{0,3}", piece)
        if belongs and shape(joined[-1] + piece, fonts).width <= _WITH_ARTICLE_UP_TO:
            joined[-1] += piece
        else:
            joined.append(piece)
    return joined


def set_block(lines: Sequence[str], fonts: Sequence[Font]) -> tuple[Shaped, list[Box]]:
    """Centred lines, and their boxes, each of which reaches up to the one above."""
    letters, baseline = Shaped(Path(), 0), 0.0
    boxes: list[Box] = []
    for line in lines:
        glyphs = shape(line, fonts)
        if not (ink := glyphs.bounds()):
            cure = worded("Remove it, or set {font} to one that draws it.")
            raise DeckgenError(Problem(f"{line!r} prints as a blank", cure))
        if boxes:
            baseline = max(baseline + _LEADING, boxes[-1].bottom + _LINE_GAP - ink.y)
        top = boxes[-1].bottom if boxes else ink.y
        letters += glyphs.transformed(Transform.placing(-ink.centre[0], baseline))
        boxes.append(Box(-ink.width / 2, top, ink.width, baseline + ink.bottom - top))
    return letters, boxes

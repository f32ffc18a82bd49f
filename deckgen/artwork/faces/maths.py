"""Sets a typed formula with stacked fractions, powers, roots and subscripts."""

import re
from collections.abc import Hashable, Iterator

from deckgen.artwork.drawing.lettering import lettering, turns_into_another
from deckgen.artwork.drawing.masks import Art, painted_mask, to_standard
from deckgen.artwork.faces.face import ArtOptions
from deckgen.artwork.faces.figure import Figure
from deckgen.artwork.formulas.parser import Row, Unreadable, parse
from deckgen.artwork.formulas.typesetting import DIGIT_HEIGHT, typeset
from deckgen.artwork.symbol import UPRIGHT
from deckgen.scene import Box, Colour, Shape, rectangle
from deckgen.text.emoji import emoji_spans

# Upside down, 6/8 is 8/9.
_TURNS_INTO_ANOTHER = re.compile(r"(?=.*[69])(?!6/9|9/6)[689]+/[689]+")


class Maths(Figure[Row]):
    kind = "maths"
    is_word = True
    takes = "a formula such as `3/4`, `1 1/2`, `(a+b)/2`, `x^2`, `sqrt(16)` or `H_2O`"

    @classmethod
    def value_of(cls, word: str, language: str) -> Row | None:
        try:
            row = parse(word)
        except Unreadable:
            return None
        return row if _as_one_line(row) or not emoji_spans(word) else None

    def identities(self) -> Iterator[Hashable]:
        yield _as_one_line(self.value) or self.name
        yield from super().identities()

    def is_called(self, name: str) -> bool:
        return False  # its name is what was typed for it, such as H_2O

    def draw(self, ink: Colour, options: ArtOptions) -> Art:
        may_turn = min(options.rotation, self.max_angle) > UPRIGHT
        if text := _as_one_line(self.value):
            underlined = may_turn and turns_into_another(text)
            return lettering(text, options.fonts, underlined).painted(ink)
        setting = typeset(self.value, options.fonts)
        outline, box = setting.outline, setting.outline.bounds()
        if may_turn and _TURNS_INTO_ANOTHER.fullmatch(self.name):
            outline += rectangle(Box(box.x + 0.12, box.bottom + 0.06, box.width - 0.24, 0.06), 0.03)
            box = outline.bounds()
        standard, mask = to_standard(box), painted_mask(box, [(box, None)])
        height = DIGIT_HEIGHT * setting.smallest * standard.a
        return Art(Shape(outline.transformed(standard), ink), mask, ink=ink, letter_height=height)


def _as_one_line(row: Row) -> str:
    """Empty unless nothing is stacked, raised or bracketed. Such a line is set as any word is."""
    tokens = [part for part in row if isinstance(part, str)]
    return "".join(tokens) if len(tokens) == len(row) else ""

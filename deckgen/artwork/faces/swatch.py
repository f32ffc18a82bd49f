"""Draws a colour's name as a splash of that colour."""

import math

from deckgen.artwork.drawing.inks import caption_ink
from deckgen.artwork.drawing.masks import Art, outlined_art
from deckgen.artwork.faces.face import ArtOptions, Face
from deckgen.artwork.faces.figure import Figure
from deckgen.artwork.reading.dictionary import find_value
from deckgen.messages import either, worded
from deckgen.scene import Colour, Path, Point, Shape, Stroke, smooth
from deckgen.spec.fields import Invalid, parse_colour

_EDGE = 0.05


class Swatch(Figure[Colour]):
    kind = "swatch"
    may_be_number = False
    takes = worded(
        "a colour's name in {words.language}, a web colour such as `teal`, "
        "a code such as {}, or any word that has a colour",
        either('`"#ffa500"`', page="`#ffa500`"),
    )

    @classmethod
    def read(cls, word: str, colour: Colour | None, language: str) -> Face:
        return cls(word, colour) if colour else super().read(word, colour, language)

    @classmethod
    def value_of(cls, word: str, language: str) -> Colour | None:
        try:
            return parse_colour(find_value("colours", word, language) or word)
        except Invalid:
            return None

    @property
    def meant_colour(self) -> Colour:
        return self.value

    def draw(self, ink: Colour, options: ArtOptions) -> Art:
        """Its edge shows white on a white card, and black on a black one."""
        edge = Stroke(self.value.mixed(caption_ink(options.background), 0.45), _EDGE)
        return outlined_art([Shape(_splash(), self.value, edge)], _EDGE)


def _splash() -> Path:
    def point(turn: float) -> Point:
        reach = 1 + 0.13 * math.sin(7 * turn + 0.7 * math.sin(2 * turn)) + 0.05 * math.sin(3 * turn)
        return reach * math.cos(turn), reach * math.sin(turn)

    return smooth([point(math.tau * step / 84) for step in range(85)]) + Path((("Z", ()),))

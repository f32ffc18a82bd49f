"""Draws the pictures that have no file: a colour's swatch, a number's numeral and a named shape."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from deckgen.artwork.drawing.masks import Art, outlined_art
from deckgen.artwork.faces.face import ArtOptions, ReadingContext
from deckgen.artwork.faces.figure import Figure, centred_text, whole_number
from deckgen.artwork.faces.shape import NamedShape
from deckgen.artwork.faces.swatch import Swatch
from deckgen.scene import WHITE, Box, Colour, Shape, Stroke, line, rectangle

INK = Colour.from_hex("1560d0")


@dataclass(frozen=True)
class Numeral(Figure[int]):
    @classmethod
    def value_of(cls, word: str, context: ReadingContext) -> int | None:
        return whole_number(word, 0, 1000)

    def identities(self) -> Iterator[Hashable]:
        yield self.name

    def art(self, ink: Colour, options: ArtOptions) -> Art:
        """On a tile, to show on any card; underlined, since a 6 upside down is a 9."""
        half = 0.29 * len(self.name)
        tile = Box(-half, -0.34, 2 * half, 0.84).inset(-0.17)
        marks = [
            centred_text(self.name, (0, 0), 1, WHITE, options),
            Shape(line(0.08 - half, 0.49, half - 0.08, 0.49), stroke=Stroke(WHITE, 0.06)),
        ]
        return outlined_art([Shape(rectangle(tile, 0.2), ink)], 0, over=marks)


def word_figure(code: str) -> Swatch | Numeral | NamedShape | None:
    """The figure for one of the dictionary's codes, such as `numeral 12`."""
    match code.split(" ", 1):
        case ["colour", digits]:
            return Swatch(code, Colour.from_hex(digits))
        case ["numeral", digits]:
            return Numeral(digits, int(digits))
        case ["shape", name]:
            return NamedShape(code, name)
    return None

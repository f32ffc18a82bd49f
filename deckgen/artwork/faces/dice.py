"""Draws a number as the pips of one die or two."""

from dataclasses import dataclass

from deckgen.artwork.drawing.masks import Art
from deckgen.artwork.faces.face import ArtOptions, ReadingContext
from deckgen.artwork.faces.figure import Figure, figure_art, whole_number
from deckgen.scene import Box, Colour, Shape, circle, rectangle

# For 1 to 6, the places of the pips among nine, in reading order.
_PIPS = ("4", "26", "246", "0268", "02468", "023568")
_STEP = 1.04  # two dice all but touch, so that they read as one symbol


@dataclass(frozen=True)
class Dice(Figure[int]):
    kind = "dice"
    takes = "a whole number from 1 to 12"

    @classmethod
    def value_of(cls, word: str, context: ReadingContext) -> int | None:
        return whole_number(word, 1, 12)

    def art(self, ink: Colour, options: ArtOptions) -> Art:
        throws = [self.value] if self.value <= 6 else [(self.value + 1) // 2, self.value // 2]
        nodes = []
        for index, throw in enumerate(throws):
            die = Box(index * _STEP, 0, 1, 1)
            places = die.inset(0.11).cells(3, 3)
            pips = (circle(*places[int(place)].centre, 0.1) for place in _PIPS[throw - 1])
            nodes += [
                Shape(rectangle(die, 0.17), ink),
                *(Shape(p, options.background) for p in pips),
            ]
        return figure_art(nodes, [Box(0, 0, 1 + _STEP * (len(throws) - 1), 1)], ink)

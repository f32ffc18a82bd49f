"""Reads the fraction that a pie or a bar shows, as so many parts out of so many."""

import re
import unicodedata
from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import NamedTuple

from deckgen.artwork.drawing.inks import caption_ink, readable_on
from deckgen.artwork.drawing.masks import Art
from deckgen.artwork.faces.face import ArtOptions, ReadingContext
from deckgen.artwork.faces.figure import Figure
from deckgen.artwork.formulas.arithmetic import numbers
from deckgen.scene import WHITE, Colour

MOST_PARTS = 20
MOST_WHOLES = 4


class Parts(NamedTuple):
    shaded: int
    in_a_whole: int

    @property
    def wholes(self) -> list[int]:
        """How many parts are shaded in each whole that is drawn."""
        starts = range(0, self.shaded or 1, self.in_a_whole)
        return [min(self.in_a_whole, self.shaded - start) for start in starts]


@dataclass(frozen=True)
class Share(Figure[Parts]):
    takes = (
        f"a fraction, decimal or percentage from 0 to {MOST_WHOLES} with up to {MOST_PARTS} parts "
        "to a whole, such as `3/4`, `1 1/2`, `0.4` or `25%`"
    )

    @classmethod
    def value_of(cls, word: str, context: ReadingContext) -> Parts | None:
        """2/4 keeps its quarters. Anything but a fraction is shown in its lowest terms."""
        typed = re.fullmatch(r"[\d ]+[/⁄] ?(\d+)", unicodedata.normalize("NFKC", word))
        for number in numbers(word):
            parts = int(typed[1]) if typed else number.denominator
            if 0 <= number <= MOST_WHOLES and parts <= MOST_PARTS:
                return Parts(int(number * parts), parts)
        return None

    def art(self, ink: Colour, options: ArtOptions) -> Art:
        """The empty parts are white on any card: if they were dark, 3/4 would read as 1/4."""
        if caption_ink(options.background) != WHITE:
            return self.on_white(ink)
        return replace(self.on_white(readable_on(WHITE, ink)), ink=None)

    @abstractmethod
    def on_white(self, ink: Colour) -> Art: ...


def shade(ink: Colour) -> Colour:
    """Pale enough that lines in `ink` still part the shaded pieces, even on a photocopy."""
    return ink.mixed(WHITE, 0.52)

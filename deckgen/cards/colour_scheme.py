"""Colours and marks the backs and the box of each copy, pile or deck of a set."""

import string
from collections.abc import Sequence
from dataclasses import dataclass

from deckgen.scene import BLACK, WHITE, Colour, Node, Shape, Stroke, circle, grey, group, placed
from deckgen.text import bundled_font, shape


def _colours(codes: str) -> tuple[Colour, ...]:
    return tuple(map(Colour.from_hex, codes.split()))


_GROUNDS = _colours(
    "#2353b5 #d42f3c #178a4c #f5b81c #7138a8 #ee7420 "
    "#0f97a8 #e0529c #7a4a2b #2b303b #8dbb2d #79b8ec"
)
_ACCENTS = _colours("#ffd23f #ffffff #ff7b6b #5fe0c5 #ffa8d2 #8fd3ff")


@dataclass(frozen=True)
class ColourScheme:
    """`letter` is the mark that tells it from the others; empty if there are none."""

    colour: Colour
    letter: str = ""
    low_ink: bool = False
    is_chosen: bool = False  # by the user

    @property
    def ground(self) -> Colour:
        return WHITE if self.low_ink else self.colour

    @property
    def rays(self) -> Colour:
        if self.low_ink or self.colour.luminance > 0.75:
            return self.ground.mixed(BLACK, 0.05)
        return self.colour.mixed(WHITE, 0.1 + 0.25 * self.colour.luminance)

    @property
    def deep(self) -> Colour:
        """The colour, dark enough to read on white."""
        shades = (self.colour.mixed(BLACK, tenths / 10) for tenths in range(2, 11))
        return next(shade for shade in shades if shade.contrast(WHITE) >= 6)

    @property
    def lettering(self) -> Colour:
        """For words that stand on the ground."""
        return WHITE if self.ground.contrast(WHITE) >= 3.4 else self.deep.mixed(BLACK, 0.4)

    @property
    def accents(self) -> tuple[Colour, ...]:
        if self.low_ink:
            return grey(0.8), grey(0.68), grey(0.86)
        candidates = _ACCENTS if self.lettering == WHITE else (WHITE, self.deep, *_GROUNDS[:3])
        return tuple(colour for colour in candidates if colour.contrast(self.ground) >= 1.5)


def back_colours(chosen: Sequence[Colour]) -> list[Colour]:
    """The `chosen` colours come first."""
    return [*chosen, *(colour for colour in _GROUNDS if colour not in chosen)]


def copy_letters(copies: int) -> list[str]:
    letters = [letter + suffix for suffix in ("", "2") for letter in string.ascii_uppercase]
    return letters[:copies] if copies > 1 else [""]


def badge(scheme: ColourScheme, radius: float) -> Node:
    """The mark on a disc around the origin."""
    letter = shape(scheme.letter, [bundled_font(bold=True)]).outline
    box = letter.bounds()
    x, y = box.centre
    scale = radius * min(1.05 / box.height, 1.35 / box.width)
    rim = Stroke(scheme.deep if scheme.lettering != WHITE else WHITE, radius / 10)
    return group(
        [
            Shape(circle(0, 0, radius - rim.width / 2), scheme.ground, rim),
            placed(Shape(letter, scheme.lettering), -scale * x, -scale * y, scale),
        ]
    )

"""Chooses colours for words that can be read on the card and give no clue to a match."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from deckgen.artwork.grammar import gender_of
from deckgen.artwork.reading.dictionary import DICTIONARY_LANGUAGES, find_value
from deckgen.scene import BLACK, WHITE, Colour, grey

if TYPE_CHECKING:
    from deckgen.artwork.faces import ArtOptions, Face

_READABLE = 4.5  # the WCAG contrast for body text
_MIXED_COLOURS = 4
_FEMININE = 1
# Red, blue, green, purple, orange, teal, pink, navy, brown and black, or their like on a dark card.
_ON_LIGHT = "d01c1f 1560d0 1b7f2a 7b2cbf c25100 007c85 cc1480 1c2a78 7a4418 222222"
_ON_DARK = "ff7b72 6cb6ff 6fdc6f cf9fff ffa940 4fe0d8 ff8fd0 ffe94d e0c09a ffffff"


def palette(background: Colour) -> list[Colour]:
    codes = _ON_DARK if _is_dark(background) else _ON_LIGHT
    return [readable_on(background, Colour.from_hex(code)) for code in codes.split()]


def readable_on(background: Colour, colour: Colour) -> Colour:
    """`colour`, darkened or lightened no further than it must be."""
    limit = WHITE if _is_dark(background) else BLACK
    shades = (colour.mixed(limit, step / 20) for step in range(21))
    return next(shade for shade in shades if shade.contrast(background) >= _READABLE)


def caption_ink(background: Colour) -> Colour:
    return WHITE if _is_dark(background) else grey(0.1)


def meant_ink(face: "Face", options: "ArtOptions") -> Colour | None:
    """A face's one ink, unless it takes the deck's in turn: the user's choice, or its gender's.

    A colour's name is black, since in its own colour it would give itself away.
    """
    plain = caption_ink(options.background)
    if face.colour or face.file or face.meant_colour:  # one drawing of these is enough
        return face.colour or plain
    gender = None
    if options.words.colouring == "gender":
        gender = gender_of(face.name, face.sides[0].language) if face.is_word else None
        if gender is None:
            return plain
    # As nouns, colours are never feminine: `la naranja` is the fruit.
    if face.is_word and gender != _FEMININE and _names_a_colour(face.name):
        return plain
    red, blue, green, *_ = palette(options.background)
    chosen = options.words.colours
    return None if gender is None else (*chosen, *(blue, red, green)[len(chosen) :])[gender]


def _names_a_colour(text: str) -> bool:
    words = re.findall(r"[^\W\d]{3,}", text)
    return any(find_value("colours", word, *DICTIONARY_LANGUAGES) for word in words)


def word_inks(colours: Sequence[Colour], symbol: int, face: int, mixed: bool) -> list[Colour]:
    """A later face's colour lies a step from the first's, and the step varies between symbols."""
    count = len(colours)
    start = symbol
    if face and count > 2:
        start += 1 + (symbol // count * 2 + symbol % count * 3 + face - 1) % (count - 1)
    elif face:
        start += symbol // count + face  # with two colours, always differing would be a clue too
    shown = min(count, _MIXED_COLOURS) if mixed else 1
    return [colours[(start + turn * count // shown) % count] for turn in range(shown)]


def _is_dark(background: Colour) -> bool:
    return WHITE.contrast(background) > BLACK.contrast(background)

"""Shapes one line of text, in any script, into its outline and its emoji."""

from __future__ import annotations

import itertools
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import uharfbuzz as hb

from deckgen.errors import DeckgenError, Problem
from deckgen.messages import worded
from deckgen.scene import Box, Colour, Group, Node, Path, Shape, Transform, group, rectangle
from deckgen.text.direction import levels, visual_order
from deckgen.text.emoji import emoji_drawing, emoji_spans
from deckgen.text.fonts import Font, sign_fonts

# In ems. An emoji is centred on the capitals.
_EMOJI_SIZE, _EMOJI_TOP, _EMOJI_SPACE = 0.96, -0.83, 0.05


@dataclass(frozen=True)
class Shaped:
    """A line at size 1 that starts at the origin, with its baseline on y = 0."""

    outline: Path
    width: float
    emoji: tuple[Group, ...] = ()

    def __add__(self, other: Shaped) -> Shaped:
        """The two, one over the other."""
        width = max(self.width, other.width)
        return Shaped(self.outline + other.outline, width, self.emoji + other.emoji)

    def transformed(self, by: Transform) -> Shaped:
        emoji = tuple(Group(each.children, each.transform.then(by)) for each in self.emoji)
        return Shaped(self.outline.transformed(by), self.width * by.a, emoji)

    def bounds(self) -> Box | None:
        """None if it prints nothing."""
        squares = (rectangle(Box(0, 0, 1, 1)).transformed(each.transform) for each in self.emoji)
        ink = sum(squares, self.outline)
        return ink.bounds() if ink.segments else None

    def painted(self, colour: Colour) -> Node:
        letters = Shape(self.outline, colour)
        return group([letters, *self.emoji]) if self.emoji else letters


def missing_characters(string: str, fonts: Sequence[Font]) -> list[str]:
    """The characters that are no emoji, and that neither `fonts` nor the sign fonts can draw."""
    string = unicodedata.normalize("NFC", string)
    for start, emoji in reversed(emoji_spans(string).items()):
        string = string[:start] + string[start + len(emoji) :]
    return [c for c in dict.fromkeys(string) if not _is_unseen(c) and not _font_for(c, fonts)]


def shape(string: str, fonts: Sequence[Font]) -> Shaped:
    """Each character comes from the first of `fonts` that has it."""
    if missing := missing_characters(string, fonts):
        named = ", ".join(map(_describe, missing))
        cure = worded("Set {font} to a .ttf or .otf file that has it, or leave the character out.")
        raise DeckgenError(Problem(f"the font has no glyph for {named} in `{string}`", cure))
    string = "".join(" " if c.isspace() else c for c in unicodedata.normalize("NFC", string))
    outline, emoji, x = Path(), [], 0.0
    for text, font, level in visual_order(list(_runs(string, fonts))):
        if font is None:
            square = Transform.placing(x + _EMOJI_SPACE, _EMOJI_TOP, _EMOJI_SIZE)
            emoji.append(Group((emoji_drawing(text),), square))
            x += _EMOJI_SIZE + 2 * _EMOJI_SPACE
            continue
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.direction = "rtl" if level % 2 else "ltr"
        buffer.language = font.language  # else the machine's locale would choose the letter forms
        buffer.guess_segment_properties()
        hb.shape(font.shaper, buffer, {"liga": not font.is_school})  # beginners need f and i apart
        for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            left, top = x + place.x_offset * font.unit, -place.y_offset * font.unit
            if glyph.codepoint:
                outline += font.glyph(glyph.codepoint, left, top)
            x += place.x_advance * font.unit
    return Shaped(outline, x, tuple(emoji))


def _runs(string: str, fonts: Sequence[Font]) -> Iterator[tuple[int, tuple[str, Font | None, int]]]:
    """Stretches of one font, direction and script, which is what HarfBuzz shapes at a time.

    Each emoji is a stretch with no font.
    """
    font, script = fonts[0], ""
    starts = {i + n: i for i, emoji in emoji_spans(string).items() for n in range(len(emoji))}
    tagged: list[tuple[str, tuple[Font | None, int, object]]] = []
    depths = levels(string)
    for index, char in enumerate(string):
        if index in starts:
            tagged.append((char, (None, depths[starts[index]], starts[index])))
            continue
        follows_base = unicodedata.category(char).startswith("M") and font.has(char)
        if not _is_unseen(char) and not follows_base:
            font = _font_for(char, fonts) or font
        if char.isalpha():
            script = unicodedata.name(char, "?").split()[0]
        tagged.append((char, (font, depths[index], script)))
    for (chosen, level, _), run in itertools.groupby(tagged, key=lambda pair: pair[1]):
        yield level, ("".join(char for char, _ in run), chosen, level)


def _font_for(char: str, fonts: Sequence[Font]) -> Font | None:
    spares = (spare for font in fonts for spare in font.spares)
    return next((f for f in itertools.chain(fonts, spares, sign_fonts()) if f.has(char)), None)


def _is_unseen(char: str) -> bool:
    return char.isspace() or unicodedata.category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f"


def _describe(char: str) -> str:
    code = f"U+{ord(char):04X}"
    return f"`{char}` ({code})" if char.isprintable() else code

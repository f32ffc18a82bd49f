"""One line of text, in any script, to its outline."""

from __future__ import annotations

import itertools
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import uharfbuzz as hb

from deckgen.errors import DeckgenError, Problem
from deckgen.scene import Path
from deckgen.text.direction import levels, visual_order
from deckgen.text.fonts import Font, sign_fonts


@dataclass(frozen=True)
class Shaped:
    """A line at size 1 that starts at the origin, with its baseline on y = 0."""

    outline: Path
    width: float


def missing_characters(string: str, fonts: Sequence[Font]) -> list[str]:
    """The characters that neither `fonts` nor the bundled sign fonts can draw."""
    characters = dict.fromkeys(unicodedata.normalize("NFC", string))
    return [char for char in characters if not _is_unseen(char) and not _font_for(char, fonts)]


def shape(string: str, fonts: Sequence[Font]) -> Shaped:
    """Each character comes from the first of `fonts` that has it."""
    if missing := missing_characters(string, fonts):
        named = ", ".join(map(_describe, missing))
        raise DeckgenError(
            Problem(
                f"the font has no glyph for {named} in `{string}`",
                "Set `font` to a .ttf or .otf file that has it, or leave the character out.",
            )
        )
    string = "".join(" " if c.isspace() else c for c in unicodedata.normalize("NFC", string))
    outline, x = Path(), 0.0
    for text, font, level in visual_order(list(_runs(string, fonts))):
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.direction = "rtl" if level % 2 else "ltr"
        buffer.language = "und"  # else the machine's locale would choose the letter forms
        buffer.guess_segment_properties()
        hb.shape(font.shaper, buffer)
        for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            left, top = x + place.x_offset * font.unit, -place.y_offset * font.unit
            if glyph.codepoint:
                outline += font.glyph(glyph.codepoint, left, top)
            x += place.x_advance * font.unit
    return Shaped(outline, x)


def _runs(string: str, fonts: Sequence[Font]) -> Iterator[tuple[int, tuple[str, Font, int]]]:
    """Stretches of one font, direction and script, which is what HarfBuzz shapes at a time."""
    font, script = fonts[0], ""
    tagged = []
    for char, level in zip(string, levels(string), strict=True):
        follows_base = unicodedata.category(char).startswith("M") and font.has(char)
        if not _is_unseen(char) and not follows_base:
            font = _font_for(char, fonts) or font
        if char.isalpha():
            script = unicodedata.name(char, "?").split()[0]
        tagged.append((char, (font, level, script)))
    for (font, level, _), run in itertools.groupby(tagged, key=lambda pair: pair[1]):
        yield level, ("".join(char for char, _ in run), font, level)


def _font_for(char: str, fonts: Sequence[Font]) -> Font | None:
    return next((font for font in itertools.chain(fonts, sign_fonts()) if font.has(char)), None)


def _is_unseen(char: str) -> bool:
    return char.isspace() or unicodedata.category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f"


def _describe(char: str) -> str:
    code = f"U+{ord(char):04X}"
    return f"`{char}` ({code})" if char.isprintable() else code

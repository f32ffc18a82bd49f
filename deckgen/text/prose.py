"""Sets labels and paragraphs for pages, as searchable text wherever the script allows."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass, replace
from typing import Literal

from deckgen.scene import BLACK, Colour, Node, Text, group, placed
from deckgen.text.emoji import emoji_spans
from deckgen.text.fonts import Font, bundled_font, school_font
from deckgen.text.shaping import shape

Align = Literal["left", "centre", "right"]
POINT = 25.4 / 72
_SMALLEST_SCALE = 0.8
_SHARE_TO_THE_LEFT = {"left": 0, "centre": 0.5, "right": 1}
# Latin, Greek, Cyrillic, punctuation and signs: one glyph a character, left to right.
_NEEDS_NO_SHAPING = re.compile(
    "[ -~\xa0-\xac\xae-\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1fff\u2010-\u2027\u2030-\u205e"
    "\u2070-\u20bf\u2100-\u27bf]*"
)
# After the slash of `walk/stroll` but not of `km/h` or `1/2`; and before a Chinese character or
# after a comma, in the scripts that have no spaces.
BREAK_IN_WORD = re.compile(
    r"(?<=[^\W\d]{2}/)(?=[^\W\d]{2})|(?<=[\u3041-\u9fff]{2})(?=[\u4e00-\u9fff].)|(?<=[、。，])(?=\w)"
)


class TextOverflow(Exception):
    """The project's own text does not fit its box: a fault of the page or of a translation."""


@dataclass(frozen=True)
class Style:
    """`size` is in points. `fallback` is the user's font, for what the bundled one lacks.

    The school font is the exception: pupils are to see its letters, so it comes first.
    """

    size: float = 10.5
    bold: bool = False
    colour: Colour = BLACK
    leading: float = 1.35
    fallback: Font | None = None

    @property
    def em(self) -> float:
        return self.size * POINT

    @property
    def line_height(self) -> float:
        return self.em * self.leading

    @property
    def cap_height(self) -> float:
        return self.em * 0.69

    @property
    def fonts(self) -> tuple[Font, ...]:
        own = [self.fallback] if self.fallback else []
        school = [school_font(self.bold) for font in own if font.is_school]
        return *school, bundled_font(self.bold), *own

    def scaled(self, factor: float) -> Style:
        return replace(self, size=self.size * factor)


@dataclass(frozen=True)
class Block:
    drawing: Node
    height: float


def text_width(string: str, style: Style) -> float:
    string = _tidy(string)
    if _is_plain(string, style):
        return style.fonts[0].plain_width(string) * style.em
    return shape(string, style.fonts).width * style.em


def label(
    string: str,
    x: float,
    y: float,
    style: Style,
    align: Align = "left",
    *,
    width: float | None = None,
    users_text: bool = False,
) -> Node:
    """One line on the baseline `y`. It shrinks by up to a fifth to fit `width`.

    Beyond that it overflows, unless it holds `users_text`, which shrinks as far as it must.
    """
    string = _tidy(string)
    length = text_width(string, style)
    if width is not None and length > width:
        if width / length < _SMALLEST_SCALE and not users_text:
            raise TextOverflow(f"{string!r} takes {length:.0f} mm and has {width:.0f} mm")
        style, length = style.scaled(width / length), width
    x -= length * _SHARE_TO_THE_LEFT[align]
    if _is_plain(string, style):
        return Text(string, x, y, style.em, style.fonts[0].typeface, style.colour)
    return placed(shape(string, style.fonts).painted(style.colour), x, y, style.em)


def wrap(string: str, width: float, style: Style) -> list[str]:
    """Breaks at line ends and spaces, but not at no-break spaces, and within a word if it must."""
    lines = []
    for given in string.split("\n"):
        line = ""
        for word in given.split(" "):
            parts = BREAK_IN_WORD.split(word)
            if len(parts) > 1 and text_width(word, style) <= width:
                parts = [word]
            for index, part in enumerate(parts):
                longer = f"{line} {part}" if line and not index else line + part
                if line and text_width(longer, style) > width:
                    lines.append(line)
                    longer = part
                line = longer
        lines.append(line)
    return lines


def paragraph(
    string: str,
    x: float,
    top: float,
    width: float,
    style: Style,
    align: Align = "left",
    *,
    height: float | None = None,
    users_text: bool = False,
) -> Block:
    """Wrapped lines in the box from (x, top). It shrinks to fit `height` as `label` does."""
    fitted = style
    lines = wrap(string, width, style)
    while height is not None and len(lines) * fitted.line_height > height + 1e-6:
        fitted = fitted.scaled(0.97)
        if fitted.size < style.size * _SMALLEST_SCALE and not users_text:
            raise TextOverflow(f"{string!r} does not fit {width:.0f} × {height:.0f} mm")
        lines = wrap(string, width, fitted)
    anchor = x + width * _SHARE_TO_THE_LEFT[align]
    first = top + (fitted.line_height + fitted.cap_height) / 2
    baselines = (first + row * fitted.line_height for row in range(len(lines)))
    drawing = group(
        label(line, anchor, y, fitted, align, width=width, users_text=users_text)
        for line, y in zip(lines, baselines, strict=True)
    )
    return Block(drawing, len(lines) * fitted.line_height)


def _tidy(string: str) -> str:
    return re.sub(r"\s", " ", unicodedata.normalize("NFC", string))


def _is_plain(string: str, style: Style) -> bool:
    font = style.fonts[0]
    is_simple = _NEEDS_NO_SHAPING.fullmatch(string) and all(map(font.has, set(string)))
    return bool(is_simple) and font.embeds and not emoji_spans(string)

"""Reads glyph outlines and advances from font files, at a size of 1."""

from __future__ import annotations

import copy
import functools
import importlib.resources
import pathlib
from collections.abc import Iterator, Sequence
from typing import Any

import pymupdf_fonts
import uharfbuzz as hb

from deckgen.errors import DeckgenError, Problem
from deckgen.scene import Path, Point, Segment, Transform, Typeface

FONT_CREDIT = "FiraGO, Noto (SIL Open Font License)"
_SCHOOL = "school/Lexend"  # no file can have this name
MAX_FONT_BYTES = 100_000_000
_SIGN_FONTS = ("math", "symbol2", "symbol1")


class Font:
    """`index` picks one from a collection, and `weight` from a variable font.

    `language` chooses among its letter forms. `spares` draw what no other font at hand has.
    """

    def __init__(
        self,
        name: str,
        data: bytes,
        *,
        index: int = 0,
        weight: int | None = None,
        language: str = "und",
    ) -> None:
        face = hb.Face(data, index)
        self.shaper = hb.Font(face)
        if weight:
            self.shaper.set_variations({"wght": weight})
        self.unit: float = 1 / face.upem
        self.typeface = Typeface(name, data, self._plain_outline)
        self.language = language
        self.embeds = weight is None  # a PDF would show a variable font at its default weight
        self.spares: tuple[Font, ...] = ()
        self._outlines: dict[int, Path] = {}
        self._glyph_of = functools.cache(lambda char: self.shaper.get_nominal_glyph(ord(char)))
        self._advance_of = functools.cache(self.shaper.get_glyph_h_advance)

    @property
    def is_school(self) -> bool:
        return self.typeface.name == _SCHOOL

    def backed_by(self, spares: Sequence[Font]) -> Font:
        font = copy.copy(self)
        font.spares = tuple(spares)
        return font

    def has(self, char: str) -> bool:
        return bool(self._glyph_of(char))

    def plain_width(self, string: str) -> float:
        """The width with one glyph for each character and no kerning, as a PDF sets it."""
        return float(sum(map(self._advance_of, map(self._glyph_of, string))) * self.unit)

    def glyph(self, number: int, x: float, y: float) -> Path:
        if number not in self._outlines:
            pen = _Pen()
            self.shaper.draw_glyph_with_pen(number, pen)
            self._outlines[number] = Path(tuple(pen.segments))
        return self._outlines[number].transformed(Transform(self.unit, 0, 0, -self.unit, x, y))

    def _plain_outline(self, string: str) -> Path:
        outline, x = Path(), 0.0
        for char in string:
            outline += self.glyph(self._glyph_of(char), x, 0)
            x += self.plain_width(char)
        return outline


class _Pen:
    """The pen protocol of fontTools, which HarfBuzz draws with."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []

    def moveTo(self, point: Point) -> None:
        self.segments.append(("M", (point,)))

    def lineTo(self, point: Point) -> None:
        self.segments.append(("L", (point,)))

    def curveTo(self, *points: Point) -> None:
        self.segments.append(("C", points))

    def qCurveTo(self, control: Point, end: Point) -> None:
        ends = (self.segments[-1][1][-1], end)
        handles = [((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in ends]
        self.curveTo(*handles, end)

    def closePath(self) -> None:
        self.segments.append(("Z", ()))


@functools.cache
def _packaged(code: str) -> Font:
    return Font(code, bytes(pymupdf_fonts.fontbuffers[code]()))


def bundled_font(bold: bool = False) -> Font:
    return _packaged("figbo" if bold else "figo")


@functools.cache
def school_font(bold: bool = False) -> Font:
    """Lexend, whose a and g have one storey, as children learn to write them."""
    file = importlib.resources.files("fontpkg_lexend") / "files" / "Lexend[wght].ttf"
    return Font(_SCHOOL, file.read_bytes(), weight=600 if bold else None)


def font_credit(font: Font | None) -> str:
    """For the fonts that come with deckgen."""
    return f"Lexend, {FONT_CREDIT}" if font and font.is_school else FONT_CREDIT


def has_outlines(face: Any) -> bool:
    return bool({"glyf", "CFF ", "CFF2"} & set(face.table_tags))


def sign_fonts() -> Iterator[Font]:
    """Fonts for the mathematical and other signs that FiraGO lacks, loaded only when reached."""
    return map(_packaged, _SIGN_FONTS)


def load_font(path: pathlib.Path) -> Font:
    cure = "Give the path of a TrueType or OpenType file (.ttf, .otf or .ttc), or `school`."
    try:
        if path.stat().st_size > MAX_FONT_BYTES:
            what = f"the font `{path.name}` is over the limit of {MAX_FONT_BYTES // 10**6} MB"
            raise DeckgenError(Problem(what, "Use a smaller font file.", key="font"))
        data = path.read_bytes()
    except OSError as error:
        what = f"the font `{path.name}` cannot be read: {error.strerror}"
        raise DeckgenError(Problem(what, cure, key="font")) from error
    if not has_outlines(hb.Face(data)):
        raise DeckgenError(Problem(f"`{path.name}` is not a font with outlines", cure, key="font"))
    return Font(path.stem, data)

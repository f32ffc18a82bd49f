"""Font files to glyph outlines and advances, at a size of 1."""

from __future__ import annotations

import functools
import pathlib
from collections.abc import Iterator

import pymupdf_fonts
import uharfbuzz as hb

from deckgen.errors import DeckgenError, Problem
from deckgen.scene import Path, Point, Segment, Transform, Typeface

FONT_CREDIT = "FiraGO, Noto (SIL Open Font License)"
MAX_FONT_BYTES = 100_000_000
_SIGN_FONTS = ("math", "symbol2", "symbol1")


class Font:
    def __init__(self, name: str, data: bytes) -> None:
        face = hb.Face(data)
        self.shaper = hb.Font(face)
        self.unit: float = 1 / face.upem
        self.typeface = Typeface(name, data, self._plain_outline)
        self._outlines: dict[int, Path] = {}

    def has(self, char: str) -> bool:
        return bool(self.shaper.get_nominal_glyph(ord(char)))

    def plain_width(self, string: str) -> float:
        """The width with one glyph for each character and no kerning, as a PDF sets it."""
        glyphs = map(self.shaper.get_nominal_glyph, map(ord, string))
        return float(sum(map(self.shaper.get_glyph_h_advance, glyphs)) * self.unit)

    def glyph(self, number: int, x: float, y: float) -> Path:
        if number not in self._outlines:
            pen = _Pen()
            self.shaper.draw_glyph_with_pen(number, pen)
            self._outlines[number] = Path(tuple(pen.segments))
        return self._outlines[number].transformed(Transform(self.unit, 0, 0, -self.unit, x, y))

    def _plain_outline(self, string: str) -> Path:
        outline, x = Path(), 0.0
        for char in string:
            outline += self.glyph(self.shaper.get_nominal_glyph(ord(char)), x, 0)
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


def sign_fonts() -> Iterator[Font]:
    """Fonts for the mathematical and other signs that FiraGO lacks, loaded only when reached."""
    return map(_packaged, _SIGN_FONTS)


def load_font(path: pathlib.Path) -> Font:
    cure = "Give the path of a TrueType or OpenType file (.ttf, .otf or .ttc)."
    try:
        if path.stat().st_size > MAX_FONT_BYTES:
            what = f"the font `{path.name}` is over the limit of {MAX_FONT_BYTES // 10**6} MB"
            raise DeckgenError(Problem(what, "Use a smaller font file.", key="font"))
        data = path.read_bytes()
    except OSError as error:
        what = f"the font `{path.name}` cannot be read: {error.strerror}"
        raise DeckgenError(Problem(what, cure, key="font")) from error
    if not {"glyf", "CFF ", "CFF2"} & set(hb.Face(data).table_tags):
        raise DeckgenError(Problem(f"`{path.name}` is not a font with outlines", cure, key="font"))
    return Font(path.stem, data)

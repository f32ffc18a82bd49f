"""Draws a musical note: a pitch on a stave, a note's value, or both."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from deckgen.artwork.drawing.masks import Art, enclosing, figure_art
from deckgen.artwork.faces.face import ArtOptions
from deckgen.artwork.faces.figure import Figure
from deckgen.artwork.reading.dictionary import find_value
from deckgen.scene import Colour, Path, Shape, Stroke, Transform, circle, line, smooth

_PITCH = re.compile(
    r"(?:(?P<clef>treble|bass) )?(?P<letter>[A-H])(?P<sign>[#♯b♭]?)(?P<octave>\d?)"
    r"(?: (?P<value>.+))?",
    re.IGNORECASE,
)
_LETTERS = "CDEFGAB"
_MIDDLE_C = 4 * 7
_MIDDLE_LINES = {"treble": _MIDDLE_C + 6, "bass": _MIDDLE_C - 6}
_FURTHEST = 9  # steps from the middle line: two ledger lines, and the space beyond

# Lengths are in the spaces of a stave, with y down from its middle line. Curves go through x + yj.
_TREBLE = (
    *(1.35 + 1.55j, 1.05 + 1.05j, 1.25 + 0.5j, 1.8 + 0.35j, 2.3 + 0.8j, 2.25 + 1.55j, 1.5 + 2j),
    *(0.7 + 1.7j, 0.35 + 0.85j, 0.75 - 0.15j, 1.7 - 1.3j, 2.05 - 2.4j, 1.7 - 3.15j, 1.25 - 2.3j),
    *(1.5 + 0.2j, 1.8 + 2.5j, 1.65 + 3.1j, 1.15 + 3.25j, 0.8 + 2.9j),
)
_BASS = (0.6 - 1j, 0.7 - 1.65j, 1.4 - 1.95j, 2.1 - 1.3j, 1.85 + 0.1j, 0.45 + 1.3j)
_CLEFS = {
    "treble": (_TREBLE, [(0.9, 2.8, 0.33)]),
    "bass": (_BASS, [(0.75, -1, 0.38), (2.7, -1.5, 0.2), (2.7, -0.5, 0.2)]),
}
_SIGNS: dict[str, Sequence[Sequence[complex]]] = {
    "": [],
    "#": [(-0.2 - 1.1j, -0.2 + 1.2j), (0.2 - 1.2j, 0.2 + 1.1j)]
    + [(-0.5 + y, 0.5 + y - 0.3j) for y in (-0.25j, 0.55j)],
    "b": [(-0.3 - 1.7j, -0.3 + 0.6j), (-0.3 - 0.2j, 0.15 - 0.45j, 0.35 - 0.05j, -0.3 + 0.6j)],
}
_FLAG = (0j, 0.3 + 0.6j, 0.9 + 1.3j, 0.8 + 2.1j)
_STEM, _PEN = 3.4, 0.2


class Written(NamedTuple):
    """`step` counts lines and spaces up from the middle line. A whole note has `parts` of these."""

    clef: str | None
    step: int
    sign: str
    parts: int
    is_dotted: bool


class Note(Figure[Written]):
    kind = "note"
    max_angle = 0
    may_be_number = False
    takes = (
        "a pitch from `B1` to `D6`, such as `G4`, `F#4` or `bass C4`; a value, such as `minim`, "
        "`quarter note` or `dotted crotchet`; or both, as in `G4 quaver`"
    )

    @classmethod
    def value_of(cls, word: str, language: str) -> Written | None:
        def value(name: str) -> tuple[int, bool] | None:
            found = find_value("notes", name, language, "en")
            return (int(found.rstrip(".")), found.endswith(".")) if found else None

        if alone := value(word):
            return Written(None, -1, "", *alone)
        pitch = _PITCH.fullmatch(word)
        if not pitch or not (length := value(pitch["value"] or "semibreve")):
            return None
        letter = pitch["letter"].upper()
        sign = pitch["sign"].lower().translate(str.maketrans("♯♭", "#b"))
        if letter == "B" and not sign and language in ("de", "hu"):
            sign = "b"  # where B natural is called H
        height = int(pitch["octave"] or 4) * 7 + _LETTERS.index(letter.replace("H", "B"))
        clef = (pitch["clef"] or ("bass" if height < _MIDDLE_C else "treble")).lower()
        step = height - _MIDDLE_LINES[clef]
        return Written(clef, step, sign, *length) if abs(step) <= _FURTHEST else None

    def draw(self, ink: Colour, options: ArtOptions) -> Art:
        clef, step, sign, _, _ = self.value
        x, y = 4.6 + bool(sign), -step / 2
        curves, solid = _note(self.value)
        curves += [[point - 1.5 for point in curve] for curve in _SIGNS[sign]]
        curves = [[point + complex(x, y) for point in curve] for curve in curves]
        solid = solid.transformed(Transform.placing(x, y))
        shapes = []
        if clef:
            curve, dots = _CLEFS[clef]
            curves.append(curve)
            solid = sum((circle(*dot) for dot in dots), solid)
            lines = [line(0, n, x + 2, n) for n in range(-2, 3)]
            ledgers = (n * (-1 if step > 0 else 1) for n in range(3, abs(step) // 2 + 1))
            lines += [line(x - 1.15, n, x + 1.15, n) for n in ledgers]
            shapes.append(Shape(sum(lines, Path()), stroke=Stroke(ink, 0.11)))
        drawn = sum((smooth([(at.real, at.imag) for at in curve]) for curve in curves), Path())
        shapes += [Shape(drawn, stroke=Stroke(ink, _PEN))] * bool(curves)
        shapes.append(Shape(solid, ink, even_odd=True))
        return figure_art(shapes, [enclosing(s.path.bounds() for s in shapes).inset(-_PEN)], ink)


def _note(note: Written) -> tuple[list[Sequence[complex]], Path]:
    """Its stem and flags, and its head and dot, with the head's middle at the origin."""
    is_whole = note.parts == 1
    head = _ellipse(0.8, 0.52, 0) if is_whole else _ellipse(0.68, 0.48, -20)
    if note.parts <= 2:
        head += _ellipse(0.42, 0.3, 55) if is_whole else _ellipse(0.52, 0.22, -30)
    if note.is_dotted:
        head += circle(1.3, -0.5 * (note.step % 2 == 0), 0.21)
    down = 1 if note.step >= 0 else -1
    foot = -down * (0.56 - 0.15j)
    tip = foot + down * _STEM * 1j
    flags = [
        [tip + complex(at.real, -down * (at.imag + 0.8 * n)) for at in _FLAG]
        for n in range(note.parts // 8)
    ]
    return [] if is_whole else [(foot, tip), *flags], head


def _ellipse(across: float, down: float, angle: float) -> Path:
    stretch = Transform(across, 0, 0, down, 0, 0)
    return circle(0, 0, 1).transformed(stretch.then(Transform.placing(0, 0, angle=angle)))

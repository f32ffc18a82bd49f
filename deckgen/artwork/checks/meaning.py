"""Checks that the faces of a symbol are equal in value, and that no two symbols are."""

import itertools
import math
from collections.abc import Iterator, Sequence

from deckgen.artwork.checks.matches import likely_match, match_warnings
from deckgen.artwork.faces.face import Face
from deckgen.artwork.formulas.amounts import Reading, amounts, are_unequal
from deckgen.artwork.formulas.times import Time
from deckgen.artwork.reading.sources import SymbolSource
from deckgen.messages import Message, warning
from deckgen.spec.sides import SAME, MatchSection

_MOST_WARNINGS = 8
_LEAST_COLOUR_DISTANCE = 24  # in RGB levels; white and ivory are 15 apart
_ARE_EQUAL = "are equal, so some cards match twice: remove one, or make them faces of one symbol"
_Read = dict[Face, list[Reading]]


def meaning_warnings(
    sources: Sequence[SymbolSource], language: str, match: MatchSection = SAME
) -> Iterator[Message]:
    """`language` settles whether `1,500` is a decimal, where the symbol's other faces do not."""
    marks = ".," if language in ("en", "ja", "ko", "zh") else ",."
    unequal, repeated, untrue = [], [], []
    seen: dict[tuple[int, Reading], tuple[SymbolSource, Face]] = {}
    for source in sources:
        key = f"symbols.{source.place.entry}"
        read = {face: found for face in source.faces if (found := face.readings(marks))}
        common = [r for r in next(iter(read.values()), []) if all(r in rs for rs in read.values())]
        if match.is_same and are_unequal(read.values()):
            values = dict.fromkeys(_stated(face, found[0]) for face, found in read.items())
            text = (
                f"the faces of one symbol differ in value, at {source.place}: {', '.join(values)}"
            )
            unequal.append(warning(text, key))
        untrue += [warning(text, key) for text in _false_equations(source, marks)]
        equals = []
        for face, reading in _meant(read, common):
            earlier, one = seen.setdefault((match.apart(face.cell), reading), (source, face))
            if earlier is not source:
                equals.append(f"`{one.name}` ({earlier.place}) and `{face.name}` ({source.place})")
        repeated += [warning(f"{both} {_ARE_EQUAL}", key) for both in equals[:1]]
    if unequal and (offer := likely_match(sources, marks)):
        text = "each symbol's faces differ in value, and the rules do not say why they match"
        unequal = [warning(text, "symbols", offer)]
    for texts, what in (
        (list(match_warnings(sources, match, marks)), "do not match as they should"),
        (unequal, "have faces that differ in value"),
        (repeated, "equal another"),
        (untrue, "have sides that differ"),
        (list(_alike_swatches(sources)), "are nearly another's colour"),
    ):
        yield from texts[:_MOST_WARNINGS]
        if (more := len(texts) - _MOST_WARNINGS) > 0:
            yield warning(f"more symbols {what}: {more:,}", "symbols")


def _alike_swatches(sources: Sequence[SymbolSource]) -> Iterator[Message]:
    swatches = [(s, f.name, f.meant_colour) for s in sources for f in s.faces if f.meant_colour]
    for (earlier, one, first), (source, other, second) in itertools.combinations(swatches, 2):
        if earlier is not source and math.dist(first, second) < _LEAST_COLOUR_DISTANCE:
            text = f"`{one}` and `{other}` are nearly the same colour"
            key = f"symbols.{source.place.entry}"
            yield warning(f"{text}, and players may match them: replace one", key)


def _false_equations(source: SymbolSource, marks: str) -> Iterator[str]:
    for text in dict.fromkeys(face.lettering for face in source.faces if "=" in face.lettering):
        sides = [amounts(side, marks) for side in text.split("=")]
        if all(sides) and are_unequal(sides):
            yield f"the sides of `{text}` differ in value, at {source.place}"


def _meant(read: _Read, common: Sequence[Reading]) -> Iterator[tuple[Face, Reading]]:
    """What a player may take each face for. `12:30` is a time, unless it stands beside 0.4."""
    for face, readings in read.items():
        first = (common or readings)[0]
        if isinstance(first, Time):
            yield from ((face, r) for r in readings if isinstance(r, Time))
        else:  # cents are those of euros and of dollars
            yield from ((face, r) for r in common or readings if r[:1] == first[:1])


def _stated(face: Face, value: Reading) -> str:
    is_short = isinstance(value, Time) or abs(math.prod(value.number.as_integer_ratio())) < 10**12
    return f"`{face.name}`" + (f" is {value}" if is_short and str(value) != face.name else "")

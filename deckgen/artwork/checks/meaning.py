"""Checks that a symbol's faces match in the way that `match` says, and that no two symbols do."""

import itertools
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from deckgen.artwork.faces.face import Face
from deckgen.artwork.formulas.amounts import Amount, Reading, amounts, are_unequal
from deckgen.artwork.formulas.times import Time
from deckgen.artwork.reading.sources import SymbolSource
from deckgen.errors import DeckgenError, Problem
from deckgen.messages import Message, Offer, warning
from deckgen.spec.sides import SAME, MatchSection

_OPERATIONS = {"sum": "+", "product": "×"}
_LONGEST_SOUND = 3  # letters, as in `sch`
_MOST_WARNINGS = 8
_LEAST_COLOUR_DISTANCE = 24  # in RGB levels; white and ivory are 15 apart
_ARE_EQUAL = "are equal, so some cards match twice: remove one, or make them faces of one symbol"
_Read = dict[Face, list[Reading]]


def meaning_warnings(
    sources: Sequence[SymbolSource], language: str, match: MatchSection = SAME
) -> Iterator[Message]:
    """`language` settles whether `1,500` is a decimal, where the symbol's other faces do not."""
    marks = ".," if language in ("en", "ja", "ko", "zh") else ",."
    unequal, repeated, untrue = [], [], list[Message]()
    seen: dict[tuple[int, Reading], tuple[SymbolSource, Face]] = {}
    for source in sources:
        read = {face: found for face in source.faces if (found := face.readings(marks))}
        common = [r for r in next(iter(read.values()), []) if all(r in rs for rs in read.values())]
        if match.is_same and are_unequal(read.values()):
            values = dict.fromkeys(_stated(face, found[0]) for face, found in read.items())
            text = "the faces of one symbol differ in value"
            unequal.append(_about(source, f"{text}, at {source.place}: {', '.join(values)}"))
        untrue += _false_equations(source, marks)
        equals = []
        for face, reading in _meant(read, common):
            earlier, one = seen.setdefault((match.apart(face.cell), reading), (source, face))
            if earlier is not source:
                equals.append(f"`{one.name}` ({earlier.place}) and `{face.name}` ({source.place})")
        repeated += [_about(source, f"{both} {_ARE_EQUAL}") for both in equals[:1]]
    if unequal and (offer := _likely_match(sources, marks)):
        text = "each symbol's faces differ in value, and the rules do not say why they match"
        unequal = [warning(text, "symbols", offer)]
    for texts, what in (
        (list(_mismatches(sources, match, marks)), "do not match as they should"),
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
            yield _about(source, f"{text}, and players may match them: replace one")


def _false_equations(source: SymbolSource, marks: str) -> Iterator[Message]:
    for text in dict.fromkeys(face.lettering for face in source.faces if "=" in face.lettering):
        sides = [amounts(side, marks) for side in text.split("=")]
        if all(sides) and are_unequal(sides):
            yield _placed(source, f"the sides of `{text}` differ in value")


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


def _mismatches(
    sources: Sequence[SymbolSource], match: MatchSection, marks: str
) -> Iterator[Message]:
    """`marks` are the decimal marks, likeliest first."""
    for operation, sign in _OPERATIONS.items():
        if not (total := getattr(match, operation)):
            continue
        if not (wanted := amounts(total, marks)):
            cure = "Write a number or an amount, such as `20`, `1/2` or `£1`."
            what = f"`{total}` is not a number"
            raise DeckgenError(Problem(what, cure, key=f"match.{operation}"))
        for source in sources:
            made = _results(source, operation, marks)
            if made and not set(made) & set(wanted):
                asked = f" {sign} ".join(face.name for face in source.on_cards)
                yield _placed(source, f"`{asked}` makes {made[0]}, not {total}")
    if match.kind == "first-letter":
        yield from _wrong_letters(sources)


def _likely_match(sources: Sequence[SymbolSource], marks: str) -> Offer | None:
    """For symbols whose faces differ in value: the sum or product that most of them make."""
    for operation in _OPERATIONS:
        made = Counter(r for source in sources for r in _results(source, operation, marks)[:1])
        for total, count in made.most_common(1):
            if count > max(2, len(sources) * 2 // 3):
                about = f"they match as their {operation} is {total}"
                return Offer("match", f"{{{operation}: {total}}}", about)
    return None


def _results(source: SymbolSource, operation: str, marks: str) -> list[Amount]:
    """What its faces make, in each way that they can be read. Nothing, if one is no number."""
    read = [[r for r in face.readings(marks) if isinstance(r, Amount)] for face in source.on_cards]
    results = []
    for parts in itertools.product(*read) if read[1:] else ():
        values, units = [part.number for part in parts], {part.unit for part in parts} - {""}
        if len(units) < 2:
            value = sum(values) if operation == "sum" else math.prod(values)
            results.append(Amount(Fraction(value), *units))
    return results


def _wrong_letters(sources: Sequence[SymbolSource]) -> Iterator[Message]:
    """Only words are checked, since a picture has many names."""
    letters = {}
    for source in sources:
        letter = min((face.name for face in source.on_cards), key=len)
        if len(letter := letter.strip("/")) <= _LONGEST_SOUND:
            letters[letter] = source
    for letter, source in letters.items():
        words = {f.name for f in source.on_cards if f.lettering or f.is_looked_up}
        for word in sorted(words - {letter, f"/{letter}/"}):
            start = _plain(word)
            if not re.search(rf"\b{re.escape(_plain(letter))}", start):  # past any article
                yield _placed(source, f"`{word}` does not start with `{letter}`")
            elif start.startswith(_plain(letter)):
                for other in letters:
                    if _plain(other) != _plain(letter) and start.startswith(_plain(other)):
                        yield _placed(source, f"`{word}` matches `{other}` as well as `{letter}`")


def _plain(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.casefold()))


def _placed(source: SymbolSource, text: str) -> Message:
    return _about(source, f"{text}, at {source.place}")


def _about(source: SymbolSource, text: str) -> Message:
    return warning(text, f"symbols.{source.place.entry}")

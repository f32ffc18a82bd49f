"""Checks that the sides of each symbol match in the way that the spec's `match` says."""

import itertools
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from deckgen.artwork.formulas.amounts import Amount, amounts
from deckgen.artwork.reading.sources import SymbolSource
from deckgen.errors import DeckgenError, Problem
from deckgen.messages import Message, Offer, warning
from deckgen.spec.sides import MatchSection

_OPERATIONS = {"sum": "+", "product": "×"}
_LONGEST_SOUND = 3  # letters, as in `sch`


def match_warnings(
    sources: Sequence[SymbolSource], match: MatchSection, marks: str
) -> Iterator[Message]:
    """`marks` are the decimal marks, likeliest first."""
    for operation, sign in _OPERATIONS.items():
        if not (total := getattr(match, operation)):
            continue
        if not (wanted := amounts(total, marks)):
            cure = "Write a number or an amount, such as `20`, `1/2` or `£1`."
            raise DeckgenError(
                Problem(f"`{total}` is not a number", cure, key=f"match.{operation}")
            )
        for source in sources:
            made = _results(source, operation, marks)
            if made and not set(made) & set(wanted):
                asked = f" {sign} ".join(face.name for face in source.on_cards)
                yield _at(source, f"`{asked}` makes {made[0]}, not {total}")
    if match.kind == "first-letter":
        yield from _wrong_letters(sources)


def likely_match(sources: Sequence[SymbolSource], marks: str) -> Offer | None:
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
                yield _at(source, f"`{word}` does not start with `{letter}`")
            elif start.startswith(_plain(letter)):
                for other in letters:
                    if _plain(other) != _plain(letter) and start.startswith(_plain(other)):
                        yield _at(source, f"`{word}` matches `{other}` as well as `{letter}`")


def _plain(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.casefold()))


def _at(source: SymbolSource, text: str) -> Message:
    return warning(f"{text}, at {source.place}", f"symbols.{source.place.entry}")

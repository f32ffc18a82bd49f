"""Gathered sources to a list in which no word, picture or name comes twice."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from deckgen.artwork.sources import Face, PictureFile, SymbolSource, Word, some_of
from deckgen.errors import Problem, Problems

_Use = tuple[SymbolSource, Face]


def without_repeats(
    sources: Sequence[SymbolSource], problems: Problems
) -> tuple[list[SymbolSource], list[str], list[str]]:
    """Sources, notes and warnings. A set gives way; the user's own repeats go to `problems`."""
    own = [source for source in sources if source.set_name is None]
    with problems.collect("symbols"):
        problems.found += _repeats(own)
    faces = [face for source in own for face in source.faces]
    taken = {face.bundled for face in faces if not isinstance(face, Word)}
    # Players call a match by name, so the word `owl` would match a set's picture of one.
    called = {face.name.casefold() for face in faces}
    kept, left_out = [], []
    for source in sources:
        if source.set_name and isinstance(face := source.faces[0], PictureFile):
            if face.bundled in taken or face.name.casefold() in called:
                left_out.append(source.name)
                continue
            taken.add(face.bundled)
            called.add(face.name.casefold())
        kept.append(source)
    notes = [f"Listed twice, and used once: {some_of(left_out)}."] if left_out else []
    named, warnings = _uniquely_named(kept)
    return named, notes, [*warnings, *_alike_but_for_case(own)]


def repeat_problem(first: _Use, second: _Use) -> Problem:
    (earlier, one), (later, other) = first, second
    if isinstance(one, PictureFile) and isinstance(other, PictureFile) and one.path != other.path:
        if one.caption and one.caption == other.caption:
            what = f"`{one.shown}` and `{other.shown}` have the same caption, `{one.caption}`"
        else:
            what = f"`{one.shown}` and `{other.shown}` are the same picture"
    else:
        shown = other.name if isinstance(other, Word) else other.shown
        what = f"`{shown}` comes twice: at {earlier.place} and at {later.place}"
    cure = "Remove or change one of them, or some cards would seem to match twice."
    return later.place.problem(what, cure)


def _repeats(sources: Sequence[SymbolSource]) -> Iterator[Problem]:
    uses = [(source, face) for source in sources for face in source.faces]
    sizes = Counter(face.size() for _, face in uses if isinstance(face, PictureFile))
    seen: dict[Hashable, _Use] = {}
    for source, face in uses:
        firsts = [seen.setdefault(sight, (source, face)) for sight in _sights(face, sizes)]
        if first := next((first for first in firsts if first[0] is not source), None):
            yield repeat_problem(first, (source, face))


def _sights(face: Face, sizes: Counter[int]) -> Iterator[Hashable]:
    """What a player would recognise the face by. Only files of equal size need reading."""
    if isinstance(face, Word):
        yield face.name.replace("\n", " ")
        return
    if face.caption:
        yield face.name
    if face.bundled:
        yield ("bundled", face.bundled)
    elif face.size() and sizes[face.size()] > 1:
        yield (face.digest, face.focus)


def _uniquely_named(sources: Sequence[SymbolSource]) -> tuple[list[SymbolSource], list[str]]:
    """Two cameras both make an IMG_0001, so a repeated name gets a number. Words keep theirs."""
    reserved = {source.name for source in sources}
    used = {source.name for source in sources if isinstance(source.faces[0], Word)}
    named, renamed = [], []
    for source in sources:
        name, number = source.name, 1
        if not isinstance(source.faces[0], Word):
            while name in used or (number > 1 and name in reserved):
                number += 1
                name = f"{source.name} ({number})"
        used.add(name)
        renamed += [name] * (number > 1)
        named.append(replace(source, name=name))
    warning = (
        f"different symbols have the same name, so these are numbered: {some_of(renamed)}. "
        "If they show the same thing, remove one, or make them `faces` of one symbol"
    )
    return named, [warning] if renamed else []


def _alike_but_for_case(sources: Sequence[SymbolSource]) -> list[str]:
    seen: dict[str, _Use] = {}
    pairs = []
    for source in sources:
        for face in source.faces:
            if isinstance(face, Word) and len(face.name) > 1:
                owner, first = seen.setdefault(face.name.lower(), (source, face))
                pairs += [f"{first.name}` and `{face.name}"] * (owner is not source)
    warning = f"these differ only in capitals, and players may match them: {some_of(pairs)}"
    return [warning] if pairs else []

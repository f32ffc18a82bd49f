"""Finds the words, pictures and names that come twice among the symbols."""

import os
from collections.abc import Container, Hashable, Iterator, Sequence
from dataclasses import replace

from deckgen.artwork.faces import Face
from deckgen.artwork.faces.text import WordWithoutPicture
from deckgen.artwork.pictures.emoji import without_selectors
from deckgen.artwork.reading.dictionary import first_picture
from deckgen.artwork.reading.sources import Fault, SymbolSource
from deckgen.errors import Problem
from deckgen.messages import Message, note, some_of, warning
from deckgen.spec.sides import MatchSection

_Use = tuple[SymbolSource, Face]


def in_place_of_folders(
    sources: Sequence[SymbolSource], folders: Container[int]
) -> tuple[list[SymbolSource], list[Message]]:
    """An entry for a picture takes the place that a folder gives it. `folders` are entries."""

    def files(source: SymbolSource) -> list[str]:
        return [os.path.realpath(face.file.path) for face in source.faces if face.file]

    in_folders = {files(s)[0] for s in sources if s.place.entry in folders}
    entries: dict[str, list[SymbolSource]] = {}
    for source in sources if in_folders else ():
        if source.place.entry not in folders and not source.set_name:
            for file in in_folders.intersection(files(source)):
                entries.setdefault(file, []).append(source)
    moved = {id(source) for same in entries.values() for source in same}
    placed: dict[int, SymbolSource] = {}
    for source in sources:
        if source.place.entry in folders:
            placed |= {id(each): each for each in entries.get(files(source)[0], [source])}
        elif id(source) not in moved:
            placed[id(source)] = source
    names = some_of(sorted(map(os.path.basename, entries)))
    text = f"Their own entries stand in for these pictures of a folder: {names}."
    return list(placed.values()), [note(text, "symbols")] if entries else []


def without_repeats(
    sources: Sequence[SymbolSource], match: MatchSection
) -> tuple[list[SymbolSource], list[Message]]:
    """A set gives way; the user's own repeat is a fault of the later symbol."""
    sources = list(_marked(sources, match))
    own = [source for source in sources if source.set_name is None]
    faces = [face for source in own for face in source.faces]
    taken = {face.fingerprint for face in faces if face.file and face.file.bundled}
    # A set gives up just the emoji that it always has, or its later symbols would change cards.
    sought = (face for face in faces if isinstance(face, WordWithoutPicture))
    firsts = filter(None, (first_picture(face.name, face.language) for face in sought))
    taken |= {f"art {without_selectors(emoji)}" for emoji in firsts}
    # Players call a match by name, so the word `owl` would match a set's picture of one.
    called = {(getattr(face, "stem", "") or face.name).casefold() for face in faces}
    kept, left_out = [], []
    for source in sources:
        if source.set_name:
            (face,) = source.faces
            if face.fingerprint in taken or face.name.casefold() in called:
                left_out.append(source.name)
                continue
            taken.add(face.fingerprint)
            called.add(face.name.casefold())
        kept.append(source)
    text = f"Not taken from a ready-made set, as the deck has one already: {some_of(left_out)}."
    notes = [note(text)] if left_out else []
    named, warnings = _uniquely_named(kept)
    return named, notes + warnings


def repeat_problem(first: _Use, second: _Use) -> Problem:
    (earlier, one), (later, other) = first, second
    if one.file and other.file and one.file.path != other.file.path:
        if one.lettering and one.lettering == other.lettering:
            what = f"`{one.shown}` and `{other.shown}` have the same caption, `{one.lettering}`"
        else:
            what = f"`{one.shown}` and `{other.shown}` are the same picture"
    elif one.name != other.name and not (one.file or other.file):
        what = f"`{one.name}` ({earlier.place}) and `{other.name}` ({later.place}) are drawn alike"
    elif earlier.place.file and earlier.place.entry == later.place.entry:
        what = f"`{other.shown}` comes twice: it is on line {earlier.place.line} too"
    else:
        what = f"`{other.shown}` comes twice: at {earlier.place} and at {later.place}"
    cure = "Remove or change one of them, or some cards would seem to match twice."
    return later.place.placed(Problem(what, cure))


def _marked(sources: Sequence[SymbolSource], match: MatchSection) -> Iterator[SymbolSource]:
    seen: dict[Hashable, _Use] = {}
    for source in sources:
        faults = list(source.faults)
        faces = () if source.set_name else source.faces
        own = [(face, [(match.apart(face.cell), i) for i in face.identities()]) for face in faces]
        for face, identities in own:
            if first := next(filter(None, map(seen.get, identities)), None):
                column = source.columns[face.cell] if source.columns else 0
                faults.append(Fault(repeat_problem(first, (source, face)), "repeat", column))
        if not (faults and source.place.line):  # A row that is passed over frees its other words.
            seen |= {i: (source, face) for face, ids in own[::-1] for i in ids if i not in seen}
        yield replace(source, faults=tuple(dict.fromkeys(faults)))


def _uniquely_named(sources: Sequence[SymbolSource]) -> tuple[list[SymbolSource], list[Message]]:
    """Two cameras both make an IMG_0001, so a repeated name gets a number. Words keep theirs.

    Parts of one photo, such as its unnamed people, are numbered with no warning.
    """
    reserved = {source.name for source in sources}
    used = {source.name for source in sources if source.faces[0].is_word}
    named, renamed = [], []
    first_files: dict[str, object] = {}
    for source in sources:
        name, number = source.name, 1
        if not source.faces[0].is_word:
            while name in used or (number > 1 and name in reserved):
                number += 1
                name = f"{source.name} ({number})"
        used.add(name)
        file = source.faces[0].file
        is_part = file and first_files.get(source.name) == file.path
        renamed += [name] * (number > 1 and not is_part)
        first_files.setdefault(source.name, file and file.path)
        named.append(replace(source, name=name))
    text = (
        f"different symbols have the same name, so these are numbered: {some_of(renamed)}. "
        "If they show the same thing, remove one, or make them faces of one symbol"
    )
    return named, [warning(text, "symbols")] if renamed else []


def straight(text: str) -> str:
    """A keyboard types `l'eau`, and a word processor `l’eau`."""
    return text.replace("’", "'")


def alike_but_for_case(sources: Sequence[SymbolSource]) -> list[Message]:
    seen: dict[str, _Use] = {}
    pairs = []
    for source in sources:
        for face in source.faces:
            if face.is_word and len(face.name) > 1:
                owner, first = seen.setdefault(straight(face.name.lower()), (source, face))
                if owner is not source and first.name != face.name:
                    pairs.append(f"{first.name}` and `{face.name}")
    text = "these differ only in capitals or apostrophes, and players may match them"
    return [warning(f"{text}: {some_of(pairs)}", "symbols")] if pairs else []

"""Reads the words, emoji and files of a spec or a list into the faces of a symbol."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

from deckgen.artwork.faces import FACE_KINDS, Face, ReadingContext
from deckgen.artwork.faces.image import ImageFace
from deckgen.artwork.pictures.emoji import emoji_and_caption, emoji_picture
from deckgen.artwork.pictures.file import PICTURE_SUFFIXES
from deckgen.artwork.reading.dictionary import first_picture
from deckgen.artwork.reading.senses import Written, chosen_sense
from deckgen.artwork.reading.sets import bundled_picture
from deckgen.artwork.reading.sources import SymbolSource
from deckgen.artwork.sides import Side
from deckgen.files import FileScope, neighbours
from deckgen.spec.symbols import FaceEntry

_OTHER_ART = (".pdf", ".eps", ".ai", ".psd", ".dng", ".jxl", ".svgz", ".emf", ".wmf", ".ico")


def entry_context(context: ReadingContext, entry: str | FaceEntry) -> ReadingContext:
    """An entry's own `draw` stands for `words.draw`, for all the words that it holds."""
    if isinstance(entry, str) or entry.draw is None:
        return context
    return replace(context, words=context.words.model_copy(update={"draw": entry.draw}))


def read_cell(
    given: str | FaceEntry, number: int, context: ReadingContext, drawn: int = 0
) -> list[Face]:
    """The faces from one of a symbol's cells. `words.draw` applies to the one that is `drawn`."""
    entry = _spelled_out(given.strip(), context.scope) if isinstance(given, str) else given
    if entry.image is not None:
        return [_placed(_image(entry, context), entry, "picture", number)]
    kinds = entry.draw or (context.words.draw if number == drawn else ("text",))
    return [_placed(FACE_KINDS[kind].read(entry, context), entry, kind, number) for kind in kinds]


def _placed(face: Face, entry: FaceEntry, kind: str, cell: int) -> Face:
    side = Side("word" if FACE_KINDS[kind].is_word else kind, kind=kind, cell=cell)
    return replace(_limited(face, entry), cell=cell, sides=(side,))


def with_own_picture(faces: Sequence[Face], drawn: int, word: object) -> list[Face]:
    """A picture beside a word takes the place of the dictionary's, unless that word asks for it."""
    own = next((face for face in faces if face.image), None)
    found = next((face for face in faces if face.is_looked_up and face.cell == drawn), None)
    if not own or not found or (isinstance(word, FaceEntry) and word.draw):
        return list(faces)
    moved = replace(own, sides=(replace(own.sides[0], cell=drawn),))
    return [moved if face is found else face for face in faces if face is not own]


def without_doubles(faces: Sequence[Face]) -> tuple[Face, ...]:
    """Equal faces become one. So do a word's text and the text that stands for its picture."""
    sought = {(face.cell, face.name, face.kind): face for face in faces if face.is_looked_up}
    sides: dict[Face, list[Side]] = {}
    for face in faces:
        sides.setdefault(sought.get((face.cell, face.name, face.kind), face), []).extend(face.sides)
    return tuple(
        replace(face, sides=tuple([side for side in own if side.is_word] or own))
        for face, own in sides.items()
    )


def with_rotations(
    sources: Iterable[SymbolSource], entries: Sequence[str | FaceEntry]
) -> list[SymbolSource]:
    """Gives each entry's `rotation` to all its symbols."""
    return [
        replace(source, faces=tuple(_limited(f, entries[source.place.entry]) for f in source.faces))
        for source in sources
    ]


def describe_cells(faces: Iterable[Face], folder: Path) -> list[dict[str, Any]]:
    """For the page: one for each word or picture as written. A word lists its kinds in `draw`."""
    cells: dict[int, dict[str, Any]] = {}
    for face in faces:
        cell = cells.setdefault(face.cell, {})
        cell |= face.describe(folder)
        if "word" in cell:
            cell.setdefault("draw", []).append(face.kind)
    return list(cells.values())


def _limited(face: Face, entry: str | FaceEntry) -> Face:
    if isinstance(entry, str) or entry.rotation is None:
        return face
    return replace(face, max_angle=min(face.max_angle, entry.rotation))


def _image(entry: FaceEntry, context: ReadingContext) -> Face:
    """Besides the user's own files, it may name one of a library or one of deckgen's drawings."""
    written = (entry.image or "").strip()
    for library in context.libraries:
        if member := library.member_at(written):
            file = library.picture(member, context.scope)
            face = ImageFace.at(file.path, file.shown, context, entry)
            return replace(face, file=replace(face.file, credit=file.credit, in_library=True))
    if not emoji_picture(written) and (ours := bundled_picture(written)):
        name = re.sub(r"^\w+[/ ]|\.svg$", "", written).replace("-", " ")
        if not context.scope.find(written):
            return ImageFace.bundled(name, ours, context, entry)
    return _by_word(written, entry, context) or ImageFace.read(entry, context)


def _by_word(word: str, entry: FaceEntry, context: ReadingContext) -> Face | None:
    """`{image: dog}` is the dictionary's picture, unless a file such as dog.png may be meant."""
    if not re.fullmatch(r"[^./\\:]+", word) or emoji_picture(word):
        return None
    path = context.scope.resolve(word)
    if any(Path(name).stem.lower() == path.name.lower() for name in neighbours(path)):
        return None
    languages = (context.word_language, "en")
    for look_up, code in product((first_picture, _todays_picture), languages):
        if (art := look_up(word, code)) and (file := bundled_picture(art)):
            # Only English names are translated: the Spanish `pan` is no frying pan.
            make = ImageFace.bundled if code == "en" else ImageFace.named
            return make(word, file, context, entry)
    return None


def _todays_picture(word: str, language: str) -> str | None:
    sense = chosen_sense([Written(word, language)])
    return sense.picture if sense else None


def is_picture_path(text: str) -> bool:
    return os.path.splitext(text)[1].lower() in (*PICTURE_SUFFIXES, *_OTHER_ART)


def is_picture(text: str) -> bool:
    return bool(is_picture_path(text) or emoji_and_caption(text) or emoji_picture(text))


def _spelled_out(text: str, scope: FileScope) -> FaceEntry:
    if is_picture_path(text) or _leads_into_folder(text, scope):
        return FaceEntry(image=text)
    if parts := emoji_and_caption(text):
        return FaceEntry(image=parts[0], caption=parts[1])
    return FaceEntry(image=text) if emoji_picture(text) else FaceEntry(word=text)


def _leads_into_folder(text: str, scope: FileScope) -> bool:
    """`photos/anna` is a path if there are photos; `and/or` and `1/2` are words."""
    start = re.match(r"(\.\.?|~|[^\W\d][^/\\]+)[/\\]\w", text)
    folder = start and scope.find(start[1])
    return bool(folder and folder.is_dir())

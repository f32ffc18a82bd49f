"""Reads the words, emoji and files of a spec or a list into the faces of a symbol."""

import os
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

from deckgen.artwork.faces import FACE_KINDS, Face
from deckgen.artwork.faces.image import ImageFace, spaced
from deckgen.artwork.faces.text import tidy_words
from deckgen.artwork.pictures.emoji import emoji_and_caption, emoji_picture
from deckgen.artwork.pictures.file import PICTURE_SUFFIXES, PictureFile
from deckgen.artwork.pictures.names import is_automatic_name
from deckgen.artwork.reading.dictionary import first_picture, is_upright_drawing
from deckgen.artwork.reading.senses import Written, chosen_sense
from deckgen.artwork.reading.sets import bundled_picture, emoji_name
from deckgen.artwork.reading.sources import ReadingContext
from deckgen.errors import DeckgenError, Problem
from deckgen.files import FileScope, neighbours
from deckgen.messages import entry_key
from deckgen.spec.pictures import GROUP_PHOTO, PictureOptions
from deckgen.spec.symbols import FaceEntry

_OTHER_ART = (".pdf", ".eps", ".ai", ".psd", ".dng", ".jxl", ".svgz", ".emf", ".wmf", ".ico")
_FROM_A_CAMERA = re.compile(r"(?:[A-Z]{3,4}|img)_\d[\d_]*")  # kept as it is, to find the file by


def read_cell(given: str | FaceEntry, context: ReadingContext, is_drawn: bool = True) -> list[Face]:
    """The faces from one of a symbol's cells. `words.draw` applies only if it `is_drawn`."""
    entry = _spelled_out(given.strip(), context.scope) if isinstance(given, str) else given
    if entry.image is not None:
        return [with_rotation(PictureReader(context, entry).read(), entry)]
    word = tidy_words(entry.word or "")
    kinds = entry.draw or (context.words.draw if is_drawn else ("text",))
    faces = (FACE_KINDS[kind].read(word, entry.colour, context.word_language) for kind in kinds)
    return [with_rotation(face, entry) for face in faces]


def describe_cells(faces: Iterable[Face], folder: Path) -> list[dict[str, Any]]:
    """For the page: one for each word or picture as written. A word lists its kinds in `draw`."""
    cells: dict[int, dict[str, Any]] = {}
    for face in faces:
        cell = cells.setdefault(face.cell, {})
        cell |= face.describe(folder)
        if "word" in cell:
            cell.setdefault("draw", []).append(face.kind)
    return list(cells.values())


def with_rotation(face: Face, entry: str | FaceEntry) -> Face:
    if isinstance(entry, str) or entry.rotation is None:
        return face
    return replace(face, max_angle=min(face.max_angle, entry.rotation))


class PictureReader:
    """Makes faces of the pictures that an entry names. Its own options come before the deck's."""

    def __init__(self, context: ReadingContext, entry: PictureOptions | None = None) -> None:
        self.context, self.entry = context, entry or PictureOptions()
        self.written = (self.entry.image or "").strip()

    def read(self) -> ImageFace:
        """Besides the user's own files, it may name a library's or one of deckgen's drawings."""
        written, scope = self.written, self.context.scope
        for library in self.context.libraries:
            if member := library.member_at(written):
                file = library.picture(member, scope)
                face = self.at(file.path, file.shown)
                return replace(face, file=replace(face.file, credit=file.credit, in_library=True))
        if emoji_picture(written):
            return self.file_or_emoji()
        if (ours := bundled_picture(written)) and not scope.find(written):
            return self.bundled(re.sub(r"^\w+[/ ]|\.svg$", "", written).replace("-", " "), ours)
        return self._by_word(written) or self.file_or_emoji()

    def file_or_emoji(self) -> ImageFace:
        if self.entry.people:
            what = GROUP_PHOTO + " makes several symbols, so it cannot be one of a symbol's "
            raise DeckgenError(Problem(what + entry_key("faces"), "Make it an entry of its own."))
        if emoji := emoji_picture(self.written):
            return self.bundled(emoji_name(self.written), emoji)
        as_text = f"To print it as text, write `{{word: {self.written}}}`."
        return self.at(self.context.scope.existing(self.written, "picture", as_text), self.written)

    def at(self, path: Path, shown: str) -> ImageFace:
        if not path.is_file() and path.exists():
            what = f"`{shown}` is not a picture file"
            raise DeckgenError(Problem(what, "Name one picture here, not a folder."))
        entry, deck = self.entry, self.context.pictures
        focus, zoom = entry.focus or deck.focus, entry.zoom or deck.zoom
        point, scale = None if focus == "auto" else focus, None if zoom == "auto" else zoom
        file = PictureFile(path, _legible(shown), entry.crop or deck.crop, point, zoom=scale)
        file.size()  # refuses a file that is over the limit
        stem = _legible(unicodedata.normalize("NFC", path.stem)).strip() or "picture"
        return self._named(spaced(stem), file, stem)

    def bundled(self, english: str, file: PictureFile) -> ImageFace:
        face = self._named(self.context.language.symbol_name(english), file)
        return replace(face, max_angle=0) if is_upright_drawing(file.shown) else face

    def _named(self, name: str, file: PictureFile, stem: str = "") -> ImageFace:
        file = replace(file, edge=self.entry.edge or self.context.pictures.edge)
        given, wanted = self.entry.caption, self.context.pictures.captions
        is_named = given is None and (not file.bundled if wanted == "own" else wanted)
        if is_named and is_automatic_name(stem):
            return ImageFace(name, file=file, stem=stem, camera_name=tidy_words(name))
        caption = name if is_named else given
        if not caption or not caption.strip():
            return ImageFace(stem if _FROM_A_CAMERA.fullmatch(stem) else name, file=file, stem=stem)
        caption = tidy_words(caption)
        return ImageFace(caption.replace("\n", " "), file=file, caption=caption)

    def _by_word(self, word: str) -> ImageFace | None:
        """`{image: dog}` is the dictionary's picture, unless a file like dog.png may be meant."""
        if not re.fullmatch(r"[^./\\:]+", word):
            return None
        path = self.context.scope.resolve(word)
        if any(Path(name).stem.lower() == path.name.lower() for name in neighbours(path)):
            return None
        languages = (self.context.word_language, "en")
        for look_up, code in product((first_picture, _todays_picture), languages):
            if (art := look_up(word, code)) and (file := bundled_picture(art)):
                # Only English names are translated: the Spanish `pan` is no frying pan.
                return self.bundled(word, file) if code == "en" else self._named(word, file)
        return None


def _todays_picture(word: str, language: str) -> str | None:
    sense = chosen_sense([Written(word, language)])
    return sense.picture if sense else None


def _legible(name: str) -> str:
    """A file's name may hold control characters, and bytes that are no text at all."""
    return "".join(char for char in name if unicodedata.category(char) not in ("Cc", "Cs"))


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

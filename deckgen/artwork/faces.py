"""One piece of text from a spec or a list to the word, emoji or picture that it means."""

from __future__ import annotations

import os
import re
import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path

from deckgen.artwork.emoji_art import emoji_and_caption, emoji_picture
from deckgen.artwork.sets import emoji_name
from deckgen.artwork.sources import PICTURE_SUFFIXES, Face, PictureFile, Word
from deckgen.errors import DeckgenError, Problem, did_you_mean
from deckgen.files import FileScope
from deckgen.spec.symbols import FaceEntry, PicturesSection
from deckgen.text import Language

MAX_WORD_LENGTH = 80
_OTHER_ART = (".pdf", ".eps", ".ai", ".psd", ".dng", ".jxl", ".svgz", ".emf", ".wmf", ".ico")
_INVISIBLE = re.compile("[\xad\u200b\u2060\ufeff]")


@dataclass(frozen=True)
class FaceReader:
    scope: FileScope
    defaults: PicturesSection
    language: Language

    def face(self, entry: str | FaceEntry) -> Face:
        if isinstance(entry, str):
            text = entry.strip()
            if looks_like_picture(text) or self._leads_into_folder(text):
                return self.picture(self.existing(text, "picture"), text)
            if parts := emoji_and_caption(text):
                return self.face(FaceEntry(image=parts[0], caption=parts[1]))
            return self._emoji(text) or Word(tidy_words(text))
        if entry.image is None:
            return Word(tidy_words(entry.word or ""), entry.colour)
        written = entry.image.strip()
        return self._emoji(written, entry) or self.picture(
            self.existing(written, "picture"), written, entry
        )

    def picture(self, path: Path, shown: str, entry: FaceEntry | None = None) -> PictureFile:
        if not path.is_file() and path.exists():
            what = f"`{shown}` is not a picture file"
            raise DeckgenError(Problem(what, "Name one picture here, not a folder."))
        stem = "".join(c for c in unicodedata.normalize("NFC", path.stem) if _is_legible(c))
        picture = PictureFile(
            stem.strip() or "picture",
            path,
            "".join(filter(_is_legible, shown)),
            crop=(entry and entry.crop) or self.defaults.crop,
            focus=(entry and entry.focus) or self.defaults.focus,
        )
        picture.size()
        return self._captioned(picture, entry, picture.name.replace("_", " "))

    def bundled(self, picture: PictureFile, entry: FaceEntry | None = None) -> PictureFile:
        name = self.language.symbol_name(picture.name)
        return self._captioned(replace(picture, name=name), entry, name)

    def existing(self, written: str, kind: str) -> Path:
        path = self.scope.resolve(written)
        if written and os.path.exists(path):
            return path
        if "://" in written:
            cure = "deckgen does not download. Save the file beside the spec, and name it here."
        else:
            cure = f"{suggestion(path)}Paths start from the folder of the file that names them."
            cure += f"\nTo print it as text, write `{{word: {written}}}`." * (kind == "picture")
        raise DeckgenError(Problem(f"there is no {kind} `{written}`", cure))

    def _leads_into_folder(self, text: str) -> bool:
        """`photos/anna` is a path if there are photos; `and/or` and `1/2` are words."""
        start = re.match(r"(\.\.?|~|[^\W\d][^/\\]+)[/\\]\w", text)
        folder = start and self.scope.find(start[1])
        return bool(folder and folder.is_dir())

    def _emoji(self, text: str, entry: FaceEntry | None = None) -> PictureFile | None:
        picture = emoji_picture(text, text)
        return picture and self.bundled(replace(picture, name=emoji_name(text)), entry)

    def _captioned(self, picture: PictureFile, entry: FaceEntry | None, usual: str) -> PictureFile:
        given = entry.caption if entry else None
        caption = usual if given is None and self.defaults.captions else given
        if not caption or not caption.strip():
            return picture
        caption = tidy_words(caption)
        return replace(picture, name=caption.replace("\n", " "), caption=caption)


def looks_like_picture(text: str) -> bool:
    return os.path.splitext(text)[1].lower() in (*PICTURE_SUFFIXES, *_OTHER_ART)


def neighbours(path: Path) -> list[str]:
    try:
        return sorted(os.listdir(path.parent))
    except (OSError, ValueError):
        return []


def suggestion(path: Path) -> str:
    nearby = neighbours(path)
    same = [name for name in nearby if Path(name).stem.lower() == path.stem.lower()]
    return f"Did you mean `{same[0]}`? " if same else did_you_mean(path.name, nearby)


def tidy_words(text: str) -> str:
    """Text as it will print, so that two spellings of one sight count as the same word."""
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    text = "\n".join(" ".join(line.split()) for line in text.splitlines() if line.strip())
    if all(unicodedata.category(char) in ("Cf", "Mn") for char in text):
        raise DeckgenError(Problem("this entry is blank", "Write a word in it, or remove it."))
    if len(text) > MAX_WORD_LENGTH:
        what = f"`{text[:30]}...` is over the limit of {MAX_WORD_LENGTH} characters a symbol"
        raise DeckgenError(Problem(what, "Shorten it, or put each word on a line of its own."))
    return text


def _is_legible(char: str) -> bool:
    """A file's name may hold control characters, and bytes that are no text at all."""
    return unicodedata.category(char) not in ("Cc", "Cs")

"""Reads a user's library of named pictures, which is a folder or a zip, with its credit."""

import functools
import itertools
import re
import tempfile
import threading
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from zipfile import ZipInfo

from deckgen.artwork.grammar import word_key
from deckgen.artwork.pictures.file import MAX_FILE_BYTES, PICTURE_SUFFIXES, PictureFile
from deckgen.artwork.reading.dictionary import DICTIONARY_LANGUAGES, names_in
from deckgen.artwork.symbol import Credit
from deckgen.errors import DeckgenError, Problem
from deckgen.files import FileScope
from deckgen.inputs.text import decode, read_bytes
from deckgen.inputs.zips import is_hidden, opened_zip, safe_members

MAX_LIBRARY_FILES = 20_000
MAX_LIBRARY_BYTES = 2_000_000_000
_LICENCE = re.compile(r"(credits?|attribution|licen[cs]e|copying)(\.txt|\.md)?", re.IGNORECASE)
_LONGEST_CREDIT = 120
_VARIANT = re.compile(r" \(?\d{1,2}[a-d]?\)?(?= ,|$)")  # `under_1`, `doctor_1a`, `dog (2)`
# With this many of its names in the dictionary, a library's language is beyond doubt.
_PLAINLY_ONE_LANGUAGE = 20
_unpacking = threading.Lock()


@dataclass(frozen=True, eq=False)
class Library:
    """`shown` is its path as the user wrote it. `members` are its files' paths within it."""

    path: Path
    shown: str
    members: Mapping[PurePosixPath, ZipInfo | None]

    @functools.cached_property
    def picture_files(self) -> list[PurePosixPath]:
        """Plain names come before their numbered variants."""
        pictures = (path for path in self.members if path.suffix.lower() in PICTURE_SUFFIXES)
        return sorted(pictures, key=lambda path: (len(path.stem), str(path)))

    @functools.cached_property
    def names(self) -> dict[str, PurePosixPath]:
        """Each name's picture. Single letters are left out, since `I` and `a` are words too."""
        names: dict[str, PurePosixPath] = {}
        for path in self.picture_files:
            names.setdefault(word_key(path.stem), path)
            names.setdefault(picture_name(path), path)
        return {name: path for name, path in names.items() if len(name) > 1 or not name.isascii()}

    @functools.cached_property
    def _known(self) -> Counter[str]:
        """How many of its names the dictionary has, in each language."""
        named = {(c, name.casefold()) for c in DICTIONARY_LANGUAGES for name, _ in names_in(c)}
        return Counter(code for code, name in named if name in self.names)

    @property
    def language(self) -> str:
        return max(DICTIONARY_LANGUAGES, key=self._known.__getitem__)

    def speaks(self, language: str) -> bool:
        """A German `Hose` must not get an English library's hose."""
        return language == self.language or self._known[self.language] < _PLAINLY_ONE_LANGUAGE

    @functools.cached_property
    def licence(self) -> PurePosixPath | None:
        """The topmost file that gives its terms. A credit written for print beats a licence."""
        found = [path for path in self.members if _LICENCE.fullmatch(path.name)]
        return min(found, key=lambda p: (len(p.parts), p.stem[:2].lower() != "cr", p), default=None)

    @functools.cached_property
    def credit(self) -> Credit | None:
        file = self.licence and self.unpacked([])[self.licence]
        text = file and decode(read_bytes(file), str(file)).text
        return Credit("Pictures", line) if text and (line := _credit_line(text)) else None

    def picture(self, member: PurePosixPath, scope: FileScope) -> PictureFile:
        scope.seen.add(self.path / member)
        shown = PurePosixPath(self.shown, member).as_posix()
        return PictureFile(
            self.unpacked([member])[member], shown, credit=self.credit, in_library=True
        )

    def member_at(self, written: str) -> PurePosixPath | None:
        """The picture that a path such as `clip-art.zip/dog.png` names, if it is one of these."""
        path = PurePosixPath(written.replace("\\", "/"))
        member = path.relative_to(self.shown) if path.is_relative_to(self.shown) else None
        return member if member in self.members else None

    def unpacked(self, members: Sequence[PurePosixPath]) -> dict[PurePosixPath, Path]:
        """Where those files are while deckgen runs, and the licence, which must go with them."""
        wanted = [*members, self.licence] if self.licence else members
        infos = {member: info for member in wanted if (info := self.members[member])}
        if not infos:
            return {member: self.path / member for member in wanted}
        with _unpacking:
            home = Path(_scratch().name)
            paths = {m: home / f"{i.CRC}-{i.file_size}" / m.name for m, i in infos.items()}
            if missing := [member for member, path in paths.items() if not path.exists()]:
                with opened_zip(self.path, self.shown) as archive:
                    for member in missing:
                        paths[member].parent.mkdir(exist_ok=True)
                        paths[member].write_bytes(archive.read(infos[member]))
        return paths


def open_library(written: str, scope: FileScope, shown: str = "") -> Library:
    path = scope.existing(written, "folder or zip of pictures")
    written = shown or written.replace("\\", "/")
    if path.is_dir():
        files = itertools.islice(path.rglob("*"), MAX_LIBRARY_FILES + 1)
        members = [PurePosixPath(file.relative_to(path).as_posix()) for file in files]
        _check_size(written, len(members))
        library = Library(path, written, {m: None for m in members if not is_hidden(m)})
    else:
        about = path.stat()
        library = _zip_library(path, written, about.st_size, about.st_mtime_ns)
    if not (library.picture_files or library.licence):
        cure = "A library is a folder or a zip of pictures that are named for what they show."
        raise DeckgenError(Problem(f"`{written}` has no pictures", cure))
    return library


def picture_name(path: PurePosixPath) -> str:
    """`read_2_,_to.svg` is `to read`."""
    name, _, before = _VARIANT.sub("", word_key(path.stem)).partition(" , ")
    return f"{before} {name}".strip()


@functools.lru_cache(maxsize=8)
def _zip_library(path: Path, shown: str, size: int, changed: int) -> Library:
    _check_size(shown, total=size)
    with opened_zip(path, shown) as archive:
        _check_size(shown, len(archive.infolist()))
        members = safe_members(archive, shown)
    sizes = [member.file_size for member in members.values()]
    _check_size(shown, total=sum(sizes), largest=max(sizes, default=0))
    return Library(path, shown, members)


def _check_size(shown: str, files: int = 0, total: int = 0, largest: int = 0) -> None:
    if files > MAX_LIBRARY_FILES or total > MAX_LIBRARY_BYTES or largest > MAX_FILE_BYTES:
        what = (
            f"`{shown}` is over a library's limit of {MAX_LIBRARY_FILES:,} files, "
            f"{MAX_LIBRARY_BYTES // 10**9} GB in all and {MAX_FILE_BYTES // 10**6} MB a file"
        )
        raise DeckgenError(Problem(what, "Make a library of just the pictures that you need."))


def _credit_line(text: str) -> str:
    """A short text whole. Of a longer one, the title, the copyright and any CC licence."""
    lines = [" ".join(line.strip("#*> ").split()) for line in text.splitlines()]
    lines = [line for line in lines if any(map(str.isalnum, line))]
    if len(" ".join(lines)) > _LONGEST_CREDIT:
        owners = [line for line in lines if re.match(r"(copyright|©|\(c\)).*\d{4}", line, re.I)]
        codes = re.findall(r"creativecommons\.org/licenses/([a-z-]+)/(\d\.\d)", text)
        terms = [f"CC {kind.upper()} {version}" for kind, version in codes]
        lines = list(dict.fromkeys([lines[0][:_LONGEST_CREDIT], *owners[:1], *terms[:1]]))
    return re.sub(r"(?i)copyright( ©| \(c\))?", "©", ", ".join(line.rstrip(".,") for line in lines))


@functools.cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="deckgen-", ignore_cleanup_errors=True)

"""Describes a symbol before it is drawn, where the user wrote it, and what it is read against."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from deckgen.artwork.faces import Face
from deckgen.artwork.reading.library import Library
from deckgen.errors import Problem
from deckgen.files import FileScope
from deckgen.spec.lists import ListsSection
from deckgen.spec.pictures import PicturesSection
from deckgen.spec.sides import SAME, MatchSection
from deckgen.spec.words import WordsSection
from deckgen.text import Language

LIST_SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx", ".ods", ".docx")


@dataclass(frozen=True)
class ReadingContext:
    """What an entry is read against. `by_sides` is as the spec's `goes_by_sides`.

    `libraries` are those of `words.pictures`. `printed_pictures` are those that are already
    on paper, by their symbols' names.
    """

    scope: FileScope
    language: Language
    pictures: PicturesSection = field(default_factory=PicturesSection)
    words: WordsSection = field(default_factory=WordsSection)
    lists: ListsSection = field(default_factory=ListsSection)
    by_sides: bool = False
    match: MatchSection = SAME
    column_language: str = ""
    libraries: Sequence[Library] = ()
    printed_pictures: Mapping[str, Sequence[str]] = field(default_factory=dict)

    @property
    def word_language(self) -> str:
        return self.column_language or "".join(self.words.language[:1]) or self.language.code


@dataclass(frozen=True)
class Place:
    """An entry of the spec, or a line of the word list that the entry names."""

    entry: int
    file: str | None = None
    line: int | None = None
    code_page: str = ""  # of a list that is not Unicode
    is_read_as_before: bool = False  # by the rules of an earlier release

    def placed(self, problem: Problem) -> Problem:
        return replace(problem, file=self.file, line=self.line, key=f"symbols.{self.entry}")

    def __str__(self) -> str:
        return f"line {self.line} of {self.file}" if self.file else f"entry {self.entry + 1}"


@dataclass(frozen=True)
class Fault:
    """What stops a symbol from being printed. It is no error unless the deck uses that symbol."""

    problem: Problem
    kind: str
    column: int = 0


@dataclass(frozen=True)
class SymbolSource:
    """`set_name` is the bundled set that it came from, if any.

    From a word list, `columns` has the column of each face's `cell`. `blanks` are the cells that
    lack a word. `shown` has the face that the cards show for each of their sides, and those faces
    come first. If it is empty, they show all.
    """

    name: str
    faces: tuple[Face, ...]
    place: Place
    set_name: str | None = None
    columns: tuple[int, ...] = ()
    faults: tuple[Fault, ...] = ()
    blanks: tuple[int, ...] = ()
    shown: tuple[int, ...] = ()

    @property
    def on_cards(self) -> tuple[Face, ...]:
        return tuple(self.faces[number] for number in self.shown) or self.faces

    def fingerprint(self) -> str:
        """A digest of the words, emoji and files, the same in every language and release."""
        parts = [face.fingerprint for face in self.faces]
        return hashlib.sha256("\0".join(parts).encode("utf-8", "replace")).hexdigest()[:12]

"""Describes a symbol before it is drawn: its name, its faces, and where the user wrote it."""

import hashlib
from dataclasses import dataclass, replace

from deckgen.artwork.faces import Face
from deckgen.errors import Problem

LIST_SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx", ".ods", ".docx")


@dataclass(frozen=True)
class Place:
    """An entry of the spec, or a line of the word list that the entry names."""

    entry: int
    file: str | None = None
    line: int | None = None
    code_page: str = ""  # of a list that is not Unicode
    is_read_as_before: bool = False  # by the rules of an earlier release

    def problem(self, what: str, cure: str) -> Problem:
        return self.placed(Problem(what, cure))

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

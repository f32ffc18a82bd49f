"""Reads the entries under `symbols` into an ordered list of sources. It decodes no picture."""

import os
import re
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from deckgen.artwork.checks.faults import passed_over_warnings, problems_of, spare_fault_notes
from deckgen.artwork.faces import ReadingContext
from deckgen.artwork.faces.image import ImageFace
from deckgen.artwork.pictures.decoder import require_heic_support
from deckgen.artwork.pictures.folders import read_folder
from deckgen.artwork.reading.face_reader import (
    entry_context,
    is_picture,
    is_picture_path,
    with_rotations,
)
from deckgen.artwork.reading.people import people_in
from deckgen.artwork.reading.repeats import alike_but_for_case, in_place_of_folders, without_repeats
from deckgen.artwork.reading.rows import Cell, read_row
from deckgen.artwork.reading.sets import bundled_set, set_names
from deckgen.artwork.reading.sources import LIST_SUFFIXES, Fault, Place, SymbolSource
from deckgen.artwork.reading.word_lists import ListEntry
from deckgen.artwork.reading.word_pictures import with_libraries, with_pictures
from deckgen.errors import DeckgenError, Problem, Problems, did_you_mean
from deckgen.files import bundled_name, neighbours
from deckgen.inputs import WordList
from deckgen.inputs.formats import OTHER_FORMATS
from deckgen.inputs.table import MAX_SYMBOLS
from deckgen.inputs.word_list import SMALLEST_DECK
from deckgen.messages import HasMessages, Message, either, note, some_of, warning, worded
from deckgen.spec.symbols import FaceEntry, SymbolEntry

# A slash at the end marks a folder, except round a sound, as in /sh/.
_FOLDER = re.compile(r"(?!/[^/]{1,4}/$).*\w[/\\]")


@dataclass(frozen=True)
class Gathered(HasMessages):
    """`problems` are those of whole entries. A single symbol's are among its `faults`.

    `written` has every symbol. `sources` passes over those of a list or folder that have faults.
    """

    written: tuple[SymbolSource, ...]
    messages: tuple[Message, ...]
    problems: tuple[Problem, ...]
    lists: Mapping[int, ListEntry]
    folders: Container[int] = ()

    @property
    def sources(self) -> tuple[SymbolSource, ...]:
        return tuple(source for source in self.written if not self._is_passed_over(source))

    def in_order(self, sources: Sequence[SymbolSource]) -> Self:
        """With its `sources` in that order."""
        return replace(self, written=(*sources, *filter(self._is_passed_over, self.written)))

    def check(self, used: int | None = None) -> list[Message]:
        """Raises for the faults of the first `used` symbols, and tells of the rest.

        If there are too few, those that were passed over are at fault too.
        """
        sources, problems = self.sources, Problems()
        fewest = max(used or len(self.written), min(SMALLEST_DECK, len(self.written) / 2))
        needed = sources[:used] if len(sources) >= fewest else self.written
        with problems.collect("symbols"):
            require_heic_support([f.file for source in needed for f in source.faces if f.file])
        if found := (*self.problems, *problems.found, *problems_of(needed, self.lists)):
            raise DeckgenError(*sorted(found, key=lambda p: (len(p.key or ""), p.key or "")))
        passed_over = passed_over_warnings(filter(self._is_passed_over, self.written), self.lists)
        return [*passed_over, *alike_but_for_case(needed), *spare_fault_notes(sources)]

    def _is_passed_over(self, source: SymbolSource) -> bool:
        entry = source.place.entry
        return bool(source.faults) and (entry in self.lists or entry in self.folders)


def gather_symbols(entries: Sequence[str | SymbolEntry], context: ReadingContext) -> Gathered:
    """For a caller that will use every symbol."""
    gathered = gather(entries, context)
    return replace(gathered, messages=(*gathered.messages, *gathered.check()))


def gather(entries: Sequence[str | SymbolEntry], context: ReadingContext) -> Gathered:
    """One word is no deck, so text that stands alone names a set, a folder or a word list."""
    context = with_libraries(context)
    gatherer = _Gatherer(context, entries)
    problems = gatherer.problems
    for index, entry in enumerate(entries):
        gatherer.context = entry_context(context, entry)
        with problems.collect(f"symbols.{index}"):
            if isinstance(entry, SymbolEntry):
                gatherer.add_entry(entry, Place(index))
            elif len(entries) == 1:
                gatherer.add_collection(entry.strip(), Place(index))
            else:
                gatherer.add_text(entry.strip(), Place(index))
        if len(gatherer.sources) > MAX_SYMBOLS:
            raise _too_many(Place(index))
    sources = with_rotations(gatherer.sources, entries)
    sources, replaced = in_place_of_folders(sources, gatherer.folders)
    sources, repeated = without_repeats(sources, context.match)
    sources = with_pictures(sources, context)
    messages = (*gatherer.messages, *replaced, *repeated)
    return Gathered(
        tuple(sources), messages, tuple(problems.found), gatherer.lists, gatherer.folders
    )


class _Gatherer:
    def __init__(self, context: ReadingContext, entries: Sequence[str | SymbolEntry]) -> None:
        self.context, self.entries = context, entries
        self.sources: list[SymbolSource] = []
        self.messages: list[Message] = []
        self.problems = Problems()
        self.folders: set[int] = set()
        self.lists: dict[int, ListEntry] = {}

    def add_entry(self, entry: SymbolEntry, place: Place) -> None:
        if entry.set is not None:
            self._add_set(entry.set, place)
        elif entry.list is not None:
            self._add_list(entry.list, place)
        elif entry.people:
            pictures, said = people_in(entry, self.context, f"symbols.{place.entry}")
            self.messages += said
            self.sources += [SymbolSource(picture.name, (picture,), place) for picture in pictures]
        elif entry.image and (path := self.context.scope.find(entry.image)) and path.is_dir():
            if entry.caption:
                cure = worded("Set {pictures.captions: true} to print each file's name.")
                raise DeckgenError(Problem("a whole folder cannot have one caption", cure))
            self._add_folder(path, entry.image, place, entry)
        else:
            self._add_faces(entry.faces or [entry], place)

    def add_collection(self, written: str, place: Place) -> None:
        is_set = bundled_name(written) in set_names()
        path = self.context.scope.find(written)
        if path and is_set:
            self._note(
                f"Using your own `{written}`, not the bundled set",
                f"for that, write `symbols: {{set: {bundled_name(written)}}}`",
            )
        if path and path.is_dir():
            self._add_folder(path, written, place)
        elif is_picture_path(written):
            self._add_faces([written], place)
        elif path:
            self._add_list(written, place)
        elif is_set:
            self._add_set(written, place)
        else:
            missing = self.context.scope.resolve(written)
            hint = did_you_mean(missing.name, [*set_names(), *neighbours(missing)])
            cure = f"{hint}The sets are {', '.join(set_names())}."
            cure += either(" Words go in a list: `[cat, dog]`.")
            raise DeckgenError(Problem(f"there is no set, folder or word list `{written}`", cure))

    def add_text(self, text: str, place: Place) -> None:
        path = self.context.scope.find(text) if any(map(str.isalnum, text)) else None
        if _is_list(text) or (path and path.suffix.lower() in OTHER_FORMATS):
            self._add_list(text, place)
        elif _FOLDER.fullmatch(text):
            self._add_folder(self.context.scope.existing(text, "folder"), text, place)
        elif path and path.is_dir() and read_folder(path, text).pictures:
            self._note(f"`{text}` is a folder", f"for the word, write `{{word: {text}}}`")
            self._add_folder(path, text, place)
        else:
            self._add_faces([text], place)

    def _add_faces(self, entries: Iterable[str | FaceEntry], place: Place) -> None:
        self.sources.append(read_row(dict(enumerate(entries)), place, self.context))

    def _add_set(self, written: str, place: Place) -> None:
        found = bundled_set(written)
        for name, file in found.pictures().items():
            picture = ImageFace.bundled(name, file, self.context)
            self.sources.append(SymbolSource(picture.name, (picture,), place, found.name))

    def _add_folder(
        self, folder: Path, written: str, place: Place, entry: FaceEntry | None = None
    ) -> None:
        contents = read_folder(folder, written)
        if not contents.pictures:
            holds = f"It holds {some_of(contents.skipped)}. " if contents.skipped else ""
            cure = f"{holds}Name the folder that has the JPEG, PNG, SVG or other pictures in it."
            raise DeckgenError(Problem(f"the folder `{written}` has no pictures", cure))
        if len(contents.pictures) > MAX_SYMBOLS:
            raise _too_many(place)
        if contents.skipped:
            skipped = some_of(contents.skipped, most=60)
            self.messages.append(warning(f"not pictures, so skipped in `{written}`: {skipped}"))
        self.folders.add(place.entry)
        for path in contents.pictures:
            with self.problems.collect(f"symbols.{place.entry}"):
                shown = (Path(written) / path.name).as_posix()
                if path.is_symlink():
                    self.context.scope.resolve(shown)  # refuses a link that leaves the scope
                self.context.scope.seen.add(path)
                picture = ImageFace.at(path, shown, self.context, entry)
                self.sources.append(SymbolSource(picture.name, (picture,), place))

    def _add_list(self, written: str, place: Place) -> None:
        path = self.context.scope.existing(written, "word list")
        is_alone = sum(map(_is_list, self.entries)) < 2
        listed = ListEntry(place.entry, self.entries[place.entry], is_alone)
        words = listed.read(path, self.context)
        if len(words.symbols) > MAX_SYMBOLS:
            raise _too_many(place)
        self.lists[place.entry] = listed
        self.messages += listed.messages()
        context = replace(self.context, scope=self.context.scope.beside(path))
        blanks, headings = _blanks(words), words.table.headings if words.by_rows else ()
        for line, cells in words.symbols:
            row = Place(place.entry, str(path), line, words.table.code_page, bool(listed.as_before))
            source = read_row(blanks | cells, row, context, headings)
            broken = [(i, p) for i in cells if (p := words.table.faults.get((line, cells[i])))]
            faults = [Fault(row.placed(p), "cell", i) for i, p in broken]
            self.sources.append(replace(source, faults=(*faults, *source.faults)))

    def _note(self, text: str, in_a_spec: str = "") -> None:
        self.messages.append(note(text + either(in_a_spec and f"; {in_a_spec}."), "symbols"))


def _blanks(words: WordList) -> dict[int, Cell]:
    """A row with no cells. `draw` is for its first column, even where a row leaves that blank."""
    blanks: dict[int, Cell] = {}
    for column in words.columns if words.by_rows else ():
        pictures = [is_picture(cells[column]) for _, cells in words.symbols if column in cells]
        blanks[column] = None if 2 * sum(pictures) > len(pictures) else ""
    return blanks


def _is_list(entry: str | SymbolEntry) -> bool:
    if isinstance(entry, str):
        return os.path.splitext(entry.strip())[1].lower() in LIST_SUFFIXES
    return entry.list is not None


def _too_many(place: Place) -> DeckgenError:
    what = f"there are more symbols than the limit of {MAX_SYMBOLS:,}"
    return DeckgenError(place.problem(what, "Keep only those that you want in the deck."))

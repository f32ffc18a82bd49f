"""Reads the entries under `symbols` into an ordered list of sources. It decodes no picture."""

import re
from collections.abc import Sequence, Sized
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from deckgen.artwork.checks.faults import passed_over_warnings, problems_of, spare_fault_notes
from deckgen.artwork.faces import Face
from deckgen.artwork.pictures.decoder import require_heic_support
from deckgen.artwork.pictures.folders import read_folder
from deckgen.artwork.reading.face_reader import PictureReader, is_picture_path, with_rotation
from deckgen.artwork.reading.people import people_in
from deckgen.artwork.reading.repeats import alike_but_for_case, in_place_of_folders, without_repeats
from deckgen.artwork.reading.rows import Cell, blank_row, read_row
from deckgen.artwork.reading.sets import bundled_picture, bundled_set, set_names
from deckgen.artwork.reading.sources import Fault, Place, ReadingContext, SymbolSource
from deckgen.artwork.reading.word_lists import ListEntry, is_list
from deckgen.artwork.reading.word_pictures import with_libraries, with_pictures
from deckgen.errors import DeckgenError, Problem, Problems, did_you_mean
from deckgen.files import bundled_name, neighbours
from deckgen.inputs.formats import OTHER_FORMATS
from deckgen.inputs.table import MAX_SYMBOLS
from deckgen.inputs.word_list import SMALLEST_DECK
from deckgen.messages import HasMessages, Message, either, note, some_of, warning, worded
from deckgen.spec.symbols import FaceEntry, SymbolEntry

# A slash at the end marks a folder, except round a sound, as in /sh/.
_FOLDER = re.compile(r"(?!/[^/]{1,4}/$).*\w[/\\]")


@dataclass
class Gathered(HasMessages):
    """`problems` are those of whole entries. A single symbol's are among its `faults`.

    `written` has every symbol. `sources` passes over those of a list or folder that have faults.
    """

    written: list[SymbolSource] = field(default_factory=list)
    messages: list[Message] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    lists: dict[int, ListEntry] = field(default_factory=dict)
    folders: set[int] = field(default_factory=set)

    @property
    def sources(self) -> tuple[SymbolSource, ...]:
        return tuple(source for source in self.written if not self._is_passed_over(source))

    def in_order(self, sources: Sequence[SymbolSource]) -> Self:
        """With its `sources` in that order."""
        return replace(self, written=[*sources, *filter(self._is_passed_over, self.written)])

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
    return replace(gathered, messages=gathered.messages + gathered.check())


def gather(entries: Sequence[str | SymbolEntry], context: ReadingContext) -> Gathered:
    """One word is no deck, so text that stands alone names a set, a folder or a word list."""
    context = with_libraries(context)
    problems = Problems()
    gathered = Gathered(problems=problems.found)
    for index in range(len(entries)):
        with problems.collect(f"symbols.{index}"):
            _EntryReader(entries, Place(index), context, gathered, problems).read()
        _check_count(gathered.written, Place(index))
    sources, replaced = in_place_of_folders(gathered.written, gathered.folders)
    sources, repeated = without_repeats(sources, context.match)
    gathered.messages += replaced + repeated
    return replace(gathered, written=with_pictures(sources, context))


@dataclass
class _EntryReader:
    """Adds the symbols of the entry at `place` to those `gathered`."""

    entries: Sequence[str | SymbolEntry]
    place: Place
    context: ReadingContext
    gathered: Gathered
    problems: Problems

    def read(self) -> None:
        entry = self.entries[self.place.entry]
        if isinstance(entry, SymbolEntry):
            self._add_entry(entry)
        elif len(self.entries) == 1:
            self._add_collection(entry.strip())
        else:
            self._add_text(entry.strip())

    def _add_entry(self, entry: SymbolEntry) -> None:
        if entry.draw:  # it stands for `words.draw`, for all the words that the entry holds
            words = self.context.words.model_copy(update={"draw": entry.draw})
            self.context = replace(self.context, words=words)
        if entry.set is not None:
            self._add_set(entry.set)
        elif entry.list is not None:
            self._add_list(entry.list)
        elif entry.people:
            pictures, said = people_in(entry, self.context)
            self.gathered.messages.append(note(said, f"symbols.{self.place.entry}"))
            for picture in pictures:
                self._add_picture(picture)
        elif entry.image and (path := self.context.scope.find(entry.image)) and path.is_dir():
            if entry.caption:
                cure = worded("Set {pictures.captions: true} to print each file's name.")
                raise DeckgenError(Problem("a whole folder cannot have one caption", cure))
            self._add_folder(path, entry.image, entry)
        else:
            self._add_row(*entry.faces or [entry])

    def _add_collection(self, written: str) -> None:
        is_set = bundled_name(written) in set_names()
        path = self.context.scope.find(written)
        if path and is_set:
            instead = f"for that, write `symbols: {{set: {bundled_name(written)}}}`"
            self._note(f"Using your own `{written}`, not the bundled set", instead)
        if path and path.is_dir():
            self._add_folder(path, written)
        elif is_picture_path(written):
            self._add_row(written)
        elif path:
            self._add_list(written)
        elif is_set:
            self._add_set(written)
        else:
            missing = self.context.scope.resolve(written)
            hint = did_you_mean(missing.name, [*set_names(), *neighbours(missing)])
            cure = f"{hint}The sets are {', '.join(set_names())}."
            cure += either(" Words go in a list: `[cat, dog]`.")
            raise DeckgenError(Problem(f"there is no set, folder or word list `{written}`", cure))

    def _add_text(self, text: str) -> None:
        path = self.context.scope.find(text) if any(map(str.isalnum, text)) else None
        if is_list(text) or (path and path.suffix.lower() in OTHER_FORMATS):
            self._add_list(text)
        elif _FOLDER.fullmatch(text):
            self._add_folder(self.context.scope.existing(text, "folder"), text)
        elif path and path.is_dir() and read_folder(path, text).pictures:
            self._note(f"`{text}` is a folder", f"for the word, write `{{word: {text}}}`")
            self._add_folder(path, text)
        else:
            self._add_row(text)

    def _add_set(self, written: str) -> None:
        found, reader = bundled_set(written), PictureReader(self.context)
        for name, art in found.symbols.items():
            file = bundled_picture(art)
            assert file
            self._add_picture(reader.bundled(name, file), found.name)

    def _add_folder(self, folder: Path, written: str, entry: FaceEntry | None = None) -> None:
        pictures, skipped = read_folder(folder, written)
        if not pictures:
            holds = f"It holds {some_of(skipped)}. " if skipped else ""
            cure = f"{holds}Name the folder that has the JPEG, PNG, SVG or other pictures in it."
            raise DeckgenError(Problem(f"the folder `{written}` has no pictures", cure))
        _check_count(pictures, self.place)
        if skipped:
            text = f"not pictures, so skipped in `{written}`: {some_of(skipped, most=60)}"
            self.gathered.messages.append(warning(text))
        self.gathered.folders.add(self.place.entry)
        for path in pictures:
            with self.problems.collect(f"symbols.{self.place.entry}"):
                shown = (Path(written) / path.name).as_posix()
                if path.is_symlink():
                    self.context.scope.resolve(shown)  # refuses a link that leaves the scope
                self.context.scope.seen.add(path)
                self._add_picture(PictureReader(self.context, entry).at(path, shown))

    def _add_list(self, written: str) -> None:
        path, index = self.context.scope.existing(written, "word list"), self.place.entry
        listed = ListEntry(self.entries, index, path, self.context)
        words = listed.words
        _check_count(words.symbols, self.place)
        self.gathered.lists[index] = listed
        self.gathered.messages += listed.messages()
        context = replace(self.context, scope=self.context.scope.beside(path))
        blanks, headings = blank_row(words), words.table.headings if words.by_rows else ()
        for line, cells in words.symbols:
            row = Place(index, str(path), line, words.table.code_page, bool(listed.as_before))
            source = read_row(blanks | cells, row, context, headings)
            broken = [(i, p) for i in cells if (p := words.table.faults.get((line, cells[i])))]
            faults = [Fault(row.placed(p), "cell", i) for i, p in broken]
            self._add(replace(source, faults=(*faults, *source.faults)))

    def _add_row(self, *cells: Cell) -> None:
        self._add(read_row(dict(enumerate(cells)), self.place, self.context))

    def _add_picture(self, picture: Face, set_name: str | None = None) -> None:
        self._add(SymbolSource(picture.name, (picture,), self.place, set_name))

    def _add(self, source: SymbolSource) -> None:
        faces = tuple(with_rotation(face, self.entries[self.place.entry]) for face in source.faces)
        self.gathered.written.append(replace(source, faces=faces))

    def _note(self, text: str, in_a_spec: str) -> None:
        self.gathered.messages.append(note(text + either(f"; {in_a_spec}."), "symbols"))


def _check_count(symbols: Sized, place: Place) -> None:
    if len(symbols) > MAX_SYMBOLS:
        what = f"there are more symbols than the limit of {MAX_SYMBOLS:,}"
        cure = "Keep only those that you want in the deck."
        raise DeckgenError(Problem(what, cure, key=f"symbols.{place.entry}"))

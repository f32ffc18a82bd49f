"""Reads one row of words and pictures into a symbol, and says which side each face is on."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from deckgen.artwork.faces import FACE_KINDS, Face
from deckgen.artwork.faces.text import Word
from deckgen.artwork.reading.face_reader import is_picture, is_picture_path, read_cell
from deckgen.artwork.reading.sources import Fault, Place, ReadingContext, SymbolSource
from deckgen.artwork.sides import PICTURE, WORD, Side
from deckgen.errors import DeckgenError
from deckgen.inputs.table import brief
from deckgen.inputs.word_list import WordList
from deckgen.spec.symbols import FaceEntry
from deckgen.text.language import language_named

# A blank holds its column's place: it is "" in a column of words, and None in one of pictures.
Cell = str | FaceEntry | None


def read_row(
    cells: Mapping[int, Cell], place: Place, context: ReadingContext, headings: Sequence[str] = ()
) -> SymbolSource:
    """A symbol that cannot be read still holds its place, in case the deck has no need of it.

    `cells` and a list's `headings` go by column.
    """
    faces: list[Face] = []
    faults, words, blanks = [], 0, []
    written = [_as_written(cell) for cell in cells.values()]
    is_phonics = context.match.kind == "first-letter"
    drawn = int(is_phonics and _starts_with_letter(*written))  # of `s, sun`, the sun is drawn
    for number, (column, cell) in enumerate(cells.items()):
        listed = _at(headings, column)
        heading = _at(context.words.headings, words) or listed
        language = _language(words, heading, context)
        try:
            if cell or len(cells) == 1:
                own = replace(context, column_language=language)
                read = read_cell(cell or "", own, is_drawn=number == drawn)
                is_word = not read[0].file
                # The picture of `s, sun, 🌞` shows the word, and is no third thing to match.
                half = drawn if is_phonics and number > 1 and not is_word else number
                if is_phonics and is_word and number == 1 - drawn:  # a beginner's letter stands up
                    read = [replace(face, max_angle=0) for face in read]
                for face in read:
                    side = _side(face, half, heading if is_word else listed, language)
                    faces.append(replace(face, cell=number, sides=(side,)))
                words += is_word
            elif cell == "":
                words += 1
                if number or any(FACE_KINDS[kind].is_word for kind in context.words.draw):
                    blanks.append(number)
        except DeckgenError as error:
            kind = "picture" if is_picture_path(written[number]) else "word"
            faults += [Fault(place.placed(p), kind, column) for p in error.problems]
    faces = faces or [Word(brief("".join(written)))]
    name = faces[0].name.replace("\n", " ")
    faces = _ranked(_with_own_picture(faces, drawn, list(cells.values())[drawn]), blanks)
    return SymbolSource(name, tuple(faces), place, None, tuple(cells), tuple(faults), tuple(blanks))


def blank_row(words: WordList) -> dict[int, Cell]:
    """A row with no cells. `draw` is for its first column, even where a row leaves that blank."""
    blanks: dict[int, Cell] = {}
    for column in words.columns if words.by_rows else ():
        pictures = [is_picture(cells[column]) for _, cells in words.symbols if column in cells]
        blanks[column] = None if 2 * sum(pictures) > len(pictures) else ""
    return blanks


def _starts_with_letter(first: str, second: str = "", *_: str) -> bool:
    return not is_picture(first) and (is_picture(second) or len(first) < len(second))


def _language(column: int, heading: str, context: ReadingContext) -> str:
    """Of a column of words, counted from 0; empty if nothing says."""
    if given := _at(context.words.language, column):
        return given
    return language_named(heading) if column or context.by_sides else ""


def _side(face: Face, cell: int, heading: str, language: str) -> Side:
    """A column's heading and language are those of its words, not of what is drawn from them."""
    if face.file or face.is_looked_up:
        return replace(PICTURE, cell=cell, heading=heading if face.file else "")
    if face.is_word:
        return replace(WORD, kind=face.kind, cell=cell, heading=heading, language=language)
    return Side(face.kind, kind=face.kind, cell=cell)


def _with_own_picture(faces: Sequence[Face], drawn: int, word: object) -> list[Face]:
    """A picture beside a word takes the place of the dictionary's, unless that word asks for it."""
    own = next((face for face in faces if face.file), None)
    found = next((face for face in faces if face.is_looked_up and face.cell == drawn), None)
    if not own or not found or (isinstance(word, FaceEntry) and word.draw):
        return list(faces)
    moved = replace(own, sides=(replace(own.sides[0], cell=drawn),))
    return [moved if face is found else face for face in faces if face is not own]


def _ranked(faces: Sequence[Face], blanks: Sequence[int]) -> list[Face]:
    """Numbers the row's words, its pictures and its pies, each from 0."""
    counts: Counter[str] = Counter()
    ranked = []
    for face in faces:
        side = face.sides[0]
        skipped = sum(blank < face.cell for blank in blanks) if side.is_word else 0
        ranked.append(replace(face, sides=(replace(side, rank=counts[side.family] + skipped),)))
        counts[side.family] += 1
    return ranked


def _at(texts: Sequence[str], index: int) -> str:
    return texts[index] if index < len(texts) else ""


def _as_written(cell: Cell) -> str:
    return (cell.image or cell.word if isinstance(cell, FaceEntry) else cell) or ""

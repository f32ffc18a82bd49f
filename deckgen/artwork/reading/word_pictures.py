"""Gives the words of `draw: picture` their pictures, and each picture to just one symbol."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from deckgen.artwork.faces import Face
from deckgen.artwork.faces.image import WordPicture
from deckgen.artwork.faces.text import WordWithoutPicture
from deckgen.artwork.reading.dictionary import check_language, first_picture
from deckgen.artwork.reading.library import open_library
from deckgen.artwork.reading.picture_search import Found, row_pictures
from deckgen.artwork.reading.senses import Written, likeliest_language, with_translations
from deckgen.artwork.reading.sets import bundled_picture
from deckgen.artwork.reading.sources import ReadingContext, SymbolSource
from deckgen.artwork.sides import Side
from deckgen.errors import Problems

_ON_PAPER = (-2, 0)  # a rank that beats any other


def with_libraries(context: ReadingContext) -> ReadingContext:
    problems, libraries = Problems(), []
    for written in context.words.pictures:
        with problems.collect("words.pictures"):
            libraries.append(open_library(written, context.scope))
    problems.raise_if_any()
    return replace(context, libraries=tuple(libraries))


def with_pictures(sources: Sequence[SymbolSource], context: ReadingContext) -> list[SymbolSource]:
    """A picture goes to a symbol that names it outright, else to the word that it shows best."""
    claims = list(_claims(sources, context))
    for library in context.libraries:  # opens a zip once
        library.unpacked([PurePosixPath(f.picture) for f, _, _ in claims if f.library is library])
    faces = ((n, face) for n, source in enumerate(sources) for face in source.faces if claims)
    owners = {identity: number for number, face in faces for identity in face.identities()}
    settled: dict[int, dict[Face, Face]] = defaultdict(dict)
    for found, number, word in sorted(claims, key=lambda claim: claim[0].rank):
        file = found.file(context.scope)
        assert file
        file = replace(file, edge=context.pictures.edge)
        angle = 0 if found.is_upright else word.max_angle
        face = WordPicture(word.name, file=file, max_angle=angle)
        shows = set(face.identities()) - set(word.identities())
        owner = next((owners[each] for each in shows if each in owners), None)
        if owner is None:
            owners |= dict.fromkeys(shows, number)
            settled[number][word] = face
        elif owner != number:
            settled[number][word] = replace(word, rival=sources[owner].name)
    return [_settled(source, settled[number]) for number, source in enumerate(sources)]


def _claims(
    sources: Sequence[SymbolSource], context: ReadingContext
) -> Iterator[tuple[Found, int, Face]]:
    """Each picture that is found, with its symbol's number and its word."""
    sought = [(number, word) for number, source in enumerate(sources) for word in _sought(source)]
    languages, rows = _column_languages(sources), []
    for number, word in sought:
        beside = (f for f in sources[number].faces if f.is_word and f.cell != word.cell)
        others = (Written(f.name, f.sides[0].language or languages.get(f.cell, "")) for f in beside)
        rows.append(with_translations(Written(word.name, word.language), others))
    if rows and not context.libraries and all(len(row) == 1 for row in rows):
        check_language(rows[0][0].language)
    for (number, word), found in zip(sought, row_pictures(rows, context.libraries), strict=True):
        if sources[number].name in context.printed_pictures:
            found = _as_recorded(word, found, sources[number], context)
        if found:
            yield found, number, word


def _sought(source: SymbolSource) -> list[WordWithoutPicture]:
    return [face for face in source.faces if isinstance(face, WordWithoutPicture)]


def _settled(source: SymbolSource, instead: Mapping[Face, Face]) -> SymbolSource:
    """Equal faces become one. So do a word's text and the text that stands for its picture."""
    faces = [replace(instead.get(f, f), cell=f.cell, sides=f.sides) for f in source.faces]
    sought = {(face.cell, face.name, face.kind): face for face in faces if face.is_looked_up}
    sides: dict[Face, list[Side]] = {}
    for face in faces:
        sides.setdefault(sought.get((face.cell, face.name, face.kind), face), []).extend(face.sides)
    single = (
        replace(face, sides=tuple([side for side in own if side.is_word] or own))
        for face, own in sides.items()
    )
    return replace(source, faces=tuple(single))


def _column_languages(sources: Sequence[SymbolSource]) -> dict[int, str]:
    """For the columns that name no language: the one that knows a third of their words."""
    columns = defaultdict(list)
    for face in (face for source in sources if _sought(source) for face in source.faces):
        if face.is_word and not (face.is_looked_up or face.sides[0].language):
            columns[face.cell].append(face.name)
    likeliest = {cell: likeliest_language(words) for cell, words in columns.items()}
    return {c: code for c, (code, known) in likeliest.items() if 3 * known >= len(columns[c])}


def _as_recorded(
    word: WordWithoutPicture, found: Found | None, source: SymbolSource, context: ReadingContext
) -> Found | None:
    """The picture that this word was printed with, whatever it would find today."""
    named = [face.record["text"] for face in source.faces if face.file]
    printed = [each for each in context.printed_pictures[source.name] if each not in named]
    if len(_sought(source)) > 1:
        own = (found and found.shown, first_picture(word.name, word.language))
        printed = [picture for picture in printed if picture in own]
    if not printed:
        return None
    if found and found.shown == printed[0]:
        return found._replace(rank=_ON_PAPER)
    for library in context.libraries:
        if member := library.member_at(printed[0]):
            return Found(str(member), library, _ON_PAPER)
    return Found(printed[0], None, _ON_PAPER) if bundled_picture(printed[0]) else found

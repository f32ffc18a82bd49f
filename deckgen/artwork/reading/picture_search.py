"""Finds the picture for each row of a list, and searches the pictures by name for the user."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from deckgen.artwork.pictures.emoji import without_selectors
from deckgen.artwork.pictures.file import PictureFile
from deckgen.artwork.reading.dictionary import (
    DICTIONARY_LANGUAGES,
    PICTURE_LANGUAGES,
    PICTURE_TABLES,
    Sense,
    names_in,
    unaccented,
    unicode_senses,
    word_key,
)
from deckgen.artwork.reading.library import Library, picture_name
from deckgen.artwork.reading.senses import Written, chosen_sense, senses_of, spellings
from deckgen.artwork.reading.sets import bundled_picture
from deckgen.files import FileScope


class Found(NamedTuple):
    """`picture` is deckgen's, or a file of `library`. Among rivals, the lowest `rank` wins it."""

    picture: str
    library: Library | None = None
    rank: tuple[int, int] = (-1, 0)
    is_upright: bool = False

    def file(self, scope: FileScope) -> PictureFile | None:
        if self.library:
            return self.library.picture(PurePosixPath(self.picture), scope)
        return bundled_picture(self.picture)

    @property
    def shown(self) -> str:
        """As NAME.json records it."""
        return (
            PurePosixPath(self.library.shown, self.picture).as_posix()
            if self.library
            else self.picture
        )


class Hit(NamedTuple):
    """`is_exact` means that `draw: picture` gives this picture to the word that was sought."""

    found: Found
    word: str
    language: str
    is_exact: bool = False


def row_pictures(
    rows: Sequence[Sequence[Written]], libraries: Sequence[Library] = ()
) -> list[Found | None]:
    """A row is a word and then its translations. Two rows may find the same picture."""
    pictures = []
    for number, row in enumerate(rows):
        beside = [*rows[max(number - 1, 0) : number], *rows[number + 1 : number + 2]]
        sense = chosen_sense(row, [other[0] for other in beside])
        pictures.append(next(_candidates(row, sense, libraries), None))
    return pictures


def _candidates(
    row: Sequence[Written], sense: Sense | None, libraries: Sequence[Library]
) -> Iterator[Found]:
    is_upright = bool(sense and sense.is_upright)
    for library in libraries:
        for text, language in filter(lambda word: library.speaks(word.language), row):
            for name in filter(library.names.__contains__, spellings(text, language)):
                if _may_mean(name, language, sense):
                    yield Found(str(library.names[name]), library, is_upright=is_upright)
        if sense and not sense.is_vague:
            # A picture's later names may be for other things that it shows, as `sea` is for a wave.
            names = sense.names.get(library.language, [])[: 1 if sense.picture else None]
            keys = [word_key(name) + plural for name in names for plural in ("", "s")]
            for name in filter(library.names.__contains__, keys):
                if _may_mean(name, library.language, sense):
                    yield Found(str(library.names[name]), library, _rank(row, sense), is_upright)
    if sense and sense.picture:
        yield Found(sense.picture, None, _rank(row, sense), is_upright)


def _may_mean(name: str, language: str, sense: Sense | None) -> bool:
    """A library's picture is taken to show the likeliest sense of its name."""
    senses = senses_of(name, language)
    if senses is None or (sense and senses and senses[0].meaning == sense.meaning):
        return True
    return len({each.meaning for each in senses}) == 1 and not senses[0].is_vague


def _rank(row: Sequence[Written], sense: Sense) -> tuple[int, int]:
    """A table lists the rows of one picture, and the names in a row, the most fitting first."""
    places = (
        place
        for text, language in row
        for place, name in enumerate(sense.names.get(language, ()))
        if word_key(name) in spellings(text, language)
    )
    return sense.number, min(places, default=99)


def search_pictures(
    text: str, language: str | None = None, libraries: Sequence[Library] = ()
) -> list[Hit]:
    """Pictures with a name that holds `text`, accents aside: exact ones first, and each once."""
    if not (sought := unaccented(text)):
        return []
    hits = []
    for code in [language] if language else PICTURE_LANGUAGES:
        row = [Written(text, code)]
        sense = chosen_sense(row)
        own = [library for library in libraries if sense or library.language == code]
        for place, found in enumerate(_candidates(row, sense, own)):
            hits.append(Hit(found, text.strip(), code, is_exact=not place))
        named = names_in(code, PICTURE_TABLES) if code in DICTIONARY_LANGUAGES else []
        named += [(sense.names[code][0], sense) for sense in unicode_senses(code)]
        # A part of a word counts only at its start, except in scripts that have no spaces.
        holds = re.compile(r"\b" * (code not in ("ja", "zh")) + re.escape(sought)).search
        hits += [
            Hit(Found(s.picture), n, code) for n, s in named if s.picture and holds(unaccented(n))
        ]
    holds = re.compile(r"\b" + re.escape(sought)).search
    for library in libraries:
        files = ((picture_name(path), path) for path in library.picture_files)
        hits += [
            Hit(Found(str(p), library), n, library.language)
            for n, p in files
            if holds(unaccented(n))
        ]
    best: dict[str, Hit] = {}
    for hit in sorted(hits, key=lambda hit: (not hit.is_exact, len(hit.word))):
        best.setdefault(without_selectors(hit.found.shown), hit)
    return list(best.values())

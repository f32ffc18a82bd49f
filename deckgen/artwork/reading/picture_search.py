"""Finds the picture for each row of a list, and searches the pictures by name for the user."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from deckgen.artwork.grammar import spellings, unaccented, word_key
from deckgen.artwork.pictures.emoji import without_selectors
from deckgen.artwork.pictures.file import PictureFile
from deckgen.artwork.reading.dictionary import PICTURE_LANGUAGES, Sense, every_name
from deckgen.artwork.reading.library import Library, picture_name
from deckgen.artwork.reading.senses import Written, chosen_sense, senses_of
from deckgen.artwork.reading.sets import bundled_picture
from deckgen.files import FileScope

_BY_ITS_OWN_NAME = (-1, 0)  # a rank before any of the dictionary's


class Found(NamedTuple):
    """`picture` is deckgen's, or a file of `library`. Among rivals, the lowest `rank` wins it."""

    picture: str
    library: Library | None = None
    rank: tuple[int, int] = _BY_ITS_OWN_NAME
    is_upright: bool = False

    def file(self, scope: FileScope) -> PictureFile | None:
        if self.library:
            return self.library.picture(PurePosixPath(self.picture), scope)
        return bundled_picture(self.picture)

    @property
    def shown(self) -> str:
        """As NAME.json records it."""
        library, picture = self.library, self.picture
        return str(PurePosixPath(library.shown, picture)) if library else picture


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
    # Only what the dictionary knows to need no up may turn: a library's `before` may be an arrow.
    may_turn = sense and sense.table == "dictionary" and sense.picture and not sense.is_upright
    for library in libraries:
        spoken = (word for word in row if library.speaks(word.language))
        own = [Written(name, word.language) for word in spoken for name in spellings(*word)]
        # A name with one sense is the safer: a library's `plane` may be a carpenter's.
        names = sorted(own + _names(sense, library), key=lambda name: _sense_count(name) > 1)
        # The picture's first row comes last, so that `raining` and `rain` stay rivals for one.
        for name in names + _names(sense and sense.first_row, library):
            if name.text in library.names and _may_mean(name, sense):
                rank = _rank(row, sense) if sense and name not in own else _BY_ITS_OWN_NAME
                yield Found(str(library.names[name.text]), library, rank, not may_turn)
    if sense and sense.picture:
        yield Found(sense.picture, None, _rank(row, sense), sense.is_upright)


def _names(sense: Sense | None, library: Library) -> list[Written]:
    """Of a row with a picture, just the first: `sea` follows `wave`, and is another thing."""
    if not sense or sense.is_vague:
        return []
    names = sense.names.get(library.language, [])[: 1 if sense.picture else None]
    return [Written(word_key(n) + plural, library.language) for n in names for plural in ("", "s")]


def _may_mean(name: Written, sense: Sense | None) -> bool:
    """A library's picture is taken to show the likeliest sense of its name."""
    if not (senses := senses_of(*name)):
        return True
    if sense:
        return senses[0].meaning == sense.meaning
    return _sense_count(name) == 1 and not senses[0].is_vague


def _sense_count(name: Written) -> int:
    return len({sense.meaning for sense in senses_of(*name) or ()})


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
    hits, named = [], []
    for code in [language] if language else PICTURE_LANGUAGES:
        row = [Written(text, code)]
        sense = chosen_sense(row)
        own = [library for library in libraries if sense or library.language == code]
        for place, found in enumerate(_candidates(row, sense, own)):
            hits.append(Hit(found, text.strip(), code, is_exact=not place))
        senses = every_name(code)
        named += [Hit(Found(sense.picture), name, code) for name, sense in senses if sense.picture]
    for library in libraries:
        for path in library.picture_files:
            named.append(Hit(Found(str(path), library), picture_name(path), library.language))
    # A part of a word counts only at its start, except in scripts that have no spaces.
    holds = re.compile(r"(\b|(?=[\u3040-\u9fff]))" + re.escape(sought)).search
    hits += [hit for hit in named if holds(unaccented(hit.word))]
    best: dict[str, Hit] = {}
    for hit in sorted(hits, key=lambda hit: (not hit.is_exact, len(hit.word))):
        best.setdefault(without_selectors(hit.found.shown), hit)
    return list(best.values())

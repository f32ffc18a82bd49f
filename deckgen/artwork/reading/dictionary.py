"""Finds a word's picture or colour, in the tables in symbols/ or among Unicode's names."""

import functools
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from deckgen.artwork.pictures.emoji import emoji_picture, without_selectors
from deckgen.errors import DeckgenError, Problem
from deckgen.files import bundled
from deckgen.messages import worded

DICTIONARY_LANGUAGES = ("en", "fr", "de", "es", "hu", "ro")
_UNICODE_NAMES_ONLY = ("ar", "fa", "id", "it", "ja", "ko", "pt", "ru", "tr", "zh")
PICTURE_LANGUAGES = (*DICTIONARY_LANGUAGES, *_UNICODE_NAMES_ONLY)

_ARTICLES = {
    "en": "(an?|the|some) ",
    "fr": "(de )?l' ?|(une?|les?|la|des|du|de la) ",
    "de": "(der|die|das|den|eine?|einen) ",
    "es": "(el|las?|los|una?|unos|unas) ",
    "hu": "(az?|egy) ",
    "ro": "(un|o|niște) ",
    "it": "(l|un)' ?|(il|lo|la|i|gli|le|un[oa]?) ",
    "pt": "([oa]s?|uma?) ",
}
# Regular plurals, and the article that Romanian joins to its noun: the first ending that fits.
_ENDINGS = {
    "en": [(r"(?<=[^aeiou])y$", "ies"), (r"(?<=[sxh])$", "es"), ("$", "s")],
    "fr": [(r"(?<=[aeo]u)$", "x"), (r"(?<!ver)$", "s")],
    "de": [("e$", "en")],
    "es": [(r"(?<=[aeo])$", "s"), ("$", "es")],
    "ro": [
        (r"^(\w+)ă\b", r"\1a"),
        (r"^(\w+i)e\b", r"\1a"),
        (r"^(\w+e)\b", r"\1le,\1a"),
        (r"^(\w+a)\b", r"\1ua"),
        (r"^(\w+i)\b", r"\1ul,\1i,\1le"),
        (r"^(\w+?)u?\b", r"\1ul"),
    ],
}
# As in `chien (m)`, `Hund, der` and `der Hund, -e`. Any other remark may change the sense.
_GRAMMAR = re.compile(
    r" ?\(((n\.?)?[mf]|n|s|x|noun|[mf]? ?pl|l[ae']|les|une?|el|der|die|das|[-¨]+\w{0,3})\.?\)$"
    r"|, ?(der|die|das|[-¨]+\w{0,3})$|[.!]$"
)
# Signs of the zodiac and lettered buttons have the names of things that they do not show.
_SIGNS = re.compile("[\u2648-\u2653\u26ce\U0001f170-\U0001f1e5\U0001f200-\U0001f2ff]")
_SPELLINGS = str.maketrans({"’": "'", "ş": "ș", "ţ": "ț", "œ": "oe", "-": " ", "_": " "})


class Found(NamedTuple):
    """`is_exact` means that `draw: picture` gives this picture to the word that was sought."""

    emoji: str
    word: str
    language: str
    is_exact: bool


def find_picture(word: str, language: str) -> str | None:
    """The emoji that a learner would call by this word."""
    if language not in PICTURE_LANGUAGES:
        cure = worded("Set {words.language} to one of: {}.", ", ".join(PICTURE_LANGUAGES))
        raise DeckgenError(Problem(f"deckgen knows no pictures' names in `{language}`", cure))
    return _look_up(word, language, "dictionary")


def find_colour(word: str, language: str) -> str | None:
    """The colour's six hexadecimal digits."""
    return _look_up(word, language, "colours") if language in DICTIONARY_LANGUAGES else None


def search_pictures(text: str, language: str | None = None) -> list[Found]:
    """Pictures with a name that holds `text`, accents aside: exact ones first, and each once."""
    sought, found = _unaccented(text), []
    for code in [language] if language else PICTURE_LANGUAGES:
        if emoji := find_picture(text, code):
            found.append(Found(emoji, text.strip(), code, True))
        names = [*_names("dictionary", code), *_unicode_names(code)] if sought else []
        # A part of a word counts only at its start, except in scripts that have no spaces.
        start = r"\b" * (code not in ("ja", "zh"))
        holds = re.compile(start + re.escape(sought)).search
        found += [Found(art, name, code, False) for name, art in names if holds(_unaccented(name))]
    best: dict[str, Found] = {}
    for each in sorted(found, key=lambda each: (not each.is_exact, len(each.word))):
        best.setdefault(without_selectors(each.emoji), each)
    return list(best.values())


def _look_up(word: str, language: str, table: str) -> str | None:
    index = _index(table, language)
    whole = _key(_GRAMMAR.sub("", " ".join(word.lower().replace("’", "'").split())))
    bare = re.sub(f"^({_ARTICLES.get(language, '')})", "", whole)
    return index.get(whole) or index.get(bare)


@functools.cache
def _index(table: str, language: str) -> dict[str, str]:
    listed = _names(table, language) or _unicode_names(language)
    names = {_key(name): art for name, art in reversed(listed)}
    return {form: art for name, art in names.items() for form in _forms(name, language)} | names


def _forms(name: str, language: str) -> Iterator[str]:
    for ending, forms in _ENDINGS.get(language, ()):
        if re.search(ending, name):
            yield from (re.sub(ending, form, name, count=1) for form in forms.split(","))
            return


@functools.cache
def _names(table: str, language: str) -> list[tuple[str, str]]:
    lines = (bundled("symbols") / f"{table}.tsv").read_text(encoding="utf-8").splitlines()
    header, *rows = (line.split("\t") for line in lines if not line.startswith("#"))
    cells = ((dict(zip(header, row, strict=False)).get(language, ""), row[0]) for row in rows)
    return [(name, art) for cell, art in cells for name in cell.split(",") if name]


@functools.cache
def _unicode_names(language: str) -> list[tuple[str, str]]:
    import emoji  # slow to load

    if language not in emoji.LANGUAGES:
        return []
    emoji.config.load_language(language)
    return [
        (data[language].strip(":").replace("_", " "), art)
        for art, data in emoji.EMOJI_DATA.items()
        if data["status"] == emoji.STATUS["fully_qualified"]
        and language in data
        and "skin_tone" not in data["en"]
        and not _SIGNS.match(art)
        and emoji_picture(art)
    ]


def _key(word: str) -> str:
    """Accents stay, since they tell `papá` from `papa`."""
    return " ".join(unicodedata.normalize("NFC", word).casefold().translate(_SPELLINGS).split())


def _unaccented(word: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", _key(word)))

"""Looks a word up in the tables in symbols/, or among Unicode's names for the emoji."""

import functools
import re
from collections.abc import Hashable, Mapping
from dataclasses import dataclass

from deckgen.artwork.grammar import without_article, word_key
from deckgen.artwork.pictures.emoji import emoji_picture
from deckgen.errors import DeckgenError, Problem
from deckgen.files import bundled
from deckgen.messages import worded

DICTIONARY_LANGUAGES = ("en", "fr", "de", "es", "hu", "ro")
_UNICODE_NAMES_ONLY = ("ar", "fa", "id", "it", "ja", "ko", "pt", "ru", "tr", "zh")
PICTURE_LANGUAGES = (*DICTIONARY_LANGUAGES, *_UNICODE_NAMES_ONLY)
# `draw: picture` searches these tables in order. Each has the start of its pictures' codes.
_CODES = {"dictionary": "", "colours": "colour ", "numbers": "numeral ", "geometry": "shape "}
PICTURE_TABLES = tuple(_CODES)

_BEFORE_VERBS = {"en": "to ", "ro": "a "}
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
# As in `chien (m)`, `Hund, der` and `der Hund, -e`. `first_picture` needs it unchanged.
_MARK = re.compile(
    r" ?\(((n\.?)?[mf]|n|s|x|noun|[mf]? ?pl|l[ae']|les|une?|el|der|die|das|[-¨]+\w{0,3})\.?\)$"
    r"|, ?(der|die|das|[-¨]+\w{0,3})$|[.!]$"
)
# Signs of the zodiac and lettered buttons have the names of things that they do not show.
_SIGNS = re.compile("[\u2648-\u2653\u26ce\U0001f170-\U0001f1e5\U0001f200-\U0001f2ff]")
# In a table's first column: no picture; none unless a translation agrees; further senses.
_NONE, _UNSURE, _FURTHER = "-", "?", "+"


@dataclass(frozen=True, eq=False)
class Sense:
    """A row of a table. `names` has each language's words for it, the most fitting first."""

    table: str
    number: int
    mark: str
    names: Mapping[str, list[str]]

    @property
    def picture(self) -> str:
        """An emoji, a drawing's path or a code such as `numeral 12`; empty if there is none."""
        if self.mark in (_NONE, _UNSURE, _FURTHER):
            return ""
        return _CODES.get(self.table, "") + self.mark.removesuffix(" upright")

    @property
    def is_upright(self) -> bool:
        return self.mark.endswith(" upright")

    @property
    def is_vague(self) -> bool:
        """Whether it says only that its words have senses which the dictionary lacks."""
        return self.mark in (_UNSURE, _FURTHER)

    @property
    def is_verb(self) -> bool:
        return any(name.startswith("to ") for name in self.names.get("en", ())[:1])

    @property
    def meaning(self) -> Hashable:
        """Rows that share a picture count as one sense."""
        return self.picture or self

    @property
    def first_row(self) -> "Sense | None":
        """The first in the main table that has its meaning."""
        return next((row for row in read_table("dictionary") if row.meaning == self.meaning), None)


def check_language(language: str) -> None:
    if language not in PICTURE_LANGUAGES:
        cure = worded("Set {words.language} to one of: {}.", ", ".join(PICTURE_LANGUAGES))
        raise DeckgenError(
            Problem(f"deckgen knows no pictures' names in `{language}`", cure, key="words.language")
        )


def find_value(table: str, word: str, *languages: str) -> str | None:
    """What a table has for a word, whatever its article, its plural or a mark such as `(m)`."""
    whole = word_key(_MARK.sub("", " ".join(word.lower().replace("’", "'").split())))
    for language in languages:
        if language in (PICTURE_LANGUAGES if "dictionary" in table else DICTIONARY_LANGUAGES):
            index = word_index(language, (table,))
            if senses := index.get(whole) or index.get(without_article(whole, language)):
                return senses[0].mark
    return None


def first_picture(word: str, language: str) -> str | None:
    """The emoji that this word has always had. Stored specs depend on it, so it never changes."""
    return find_value("first-dictionary", word, language)


def is_upright_drawing(art: str) -> bool:
    """Whether one of deckgen's own drawings means something else when it is turned."""
    rows = read_table("dictionary") if art.endswith(".svg") else ()
    return any(sense.mark == f"{art} upright" for sense in rows)


@functools.cache
def word_index(language: str, tables: tuple[str, ...] = PICTURE_TABLES) -> dict[str, list[Sense]]:
    """Each word's senses, the likeliest first. A plural counts unless it is a word of its own."""
    named = [(word_key(name), sense) for name, sense in names_in(language, tables)]
    if tables == PICTURE_TABLES and (lead := _BEFORE_VERBS.get(language)):
        verbs = [(key.removeprefix(lead), sense) for key, sense in named if key.startswith(lead)]
        named += verbs + [(_gerund(key), sense) for key, sense in verbs if language == "en"]
    listed: dict[str, list[Sense]] = {}
    for key, sense in named:
        listed.setdefault(key, []).append(sense)
    derived: dict[str, list[Sense]] = {}
    for key, senses in reversed(listed.items()):
        senses.sort(key=lambda sense: sense.mark == _FURTHER)
        # `his` is no plural of `hi`, nor `unos` of `uno`.
        if tables != PICTURE_TABLES or (len(key) > 2 and senses[0].table != "numbers"):
            derived |= dict.fromkeys(_forms(key, language), senses)
    return derived | listed


def _gerund(verb: str) -> str:
    """`riding a bike` and `hitting`."""
    first, space, rest = verb.partition(" ")
    stem = re.sub(r"^([^aeiou]+[aeiou]([^aeiouwxy]))$", r"\1\2", first)
    return re.sub("(?<=[^e])e$", "", stem) + "ing" + space + rest


def _forms(name: str, language: str) -> list[str]:
    for ending, forms in _ENDINGS.get(language, ()):
        if re.search(ending, name):
            return [re.sub(ending, form, name, count=1) for form in forms.split(",")]
    return []


def names_in(language: str, tables: tuple[str, ...] = PICTURE_TABLES) -> list[tuple[str, Sense]]:
    senses = [sense for table in tables for sense in read_table(table)]
    if language not in DICTIONARY_LANGUAGES:
        senses = _unicode_senses(language)
    return [(name, sense) for sense in senses for name in sense.names[language]]


def every_name(language: str) -> list[tuple[str, Sense]]:
    """The tables' names, and then Unicode's."""
    own = names_in(language) if language in DICTIONARY_LANGUAGES else []
    return own + [(sense.names[language][0], sense) for sense in _unicode_senses(language)]


@functools.cache
def read_table(table: str) -> list[Sense]:
    lines = (bundled("symbols") / f"{table}.tsv").read_text(encoding="utf-8").splitlines()
    (_, *codes), *rows = (line.split("\t") for line in lines if not line.startswith("#"))
    senses = []
    for number, (mark, *cells) in enumerate(rows):
        names = (cell.split(",") if cell else [] for cell in cells)
        senses.append(Sense(table, number, mark, dict(zip(codes, names, strict=True))))
    return senses


@functools.cache
def _unicode_senses(language: str) -> list[Sense]:
    import emoji  # slow to load

    if language not in emoji.LANGUAGES:
        return []
    emoji.config.load_language(language)
    return [
        Sense("dictionary", 0, art, {language: [data[language].strip(":").replace("_", " ")]})
        for art, data in emoji.EMOJI_DATA.items()
        if data["status"] == emoji.STATUS["fully_qualified"]
        and language in data
        and "skin_tone" not in data["en"]
        and not _SIGNS.match(art)
        and emoji_picture(art)
    ]

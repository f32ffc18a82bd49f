"""Translates the source's English strings for the print, through gettext catalogues."""

import functools
import gettext
import io
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from deckgen.errors import DeckgenError, Problem

CATALOGUES = Path(__file__).parent / "languages"
SYMBOL_CONTEXT = "symbol"


@dataclass(frozen=True)
class Language:
    """Strings are collected from the source: pass literal, whole sentences with `{fields}`."""

    code: str
    catalogue: gettext.NullTranslations

    def say(self, text: str, /, **fields: object) -> str:
        return self.catalogue.gettext(text).format(**fields)

    def count(self, one: str, many: str, n: int, /, **fields: object) -> str:
        """The plural form that suits `n`, which also fills `{n}`."""
        return self.catalogue.ngettext(one, many, n).format(n=n, **fields)

    def listed(self, items: Sequence[str]) -> str:
        """`a, b and c`."""
        if len(items) < 2:
            return "".join(items)
        return self.say("{others} and {last}", others=", ".join(items[:-1]), last=items[-1])

    def name_of(self, code: str) -> str:
        """What this language calls another, as a heading; empty for an unknown `code`."""
        return _language_names(self.code).get(code, "").capitalize()

    def symbol_name(self, name: str) -> str:
        """A bundled symbol's name; the English one where the catalogue has none."""
        return self.catalogue.pgettext(SYMBOL_CONTEXT, name)


@functools.lru_cache(maxsize=64)
def language_named(name: str) -> str:
    """The code of `German`, `Deutsch` or `de`; empty if `name` is no language's."""
    sought = name.strip().casefold()
    if not sought or sought in available_languages():
        return sought
    names = (item for own in available_languages() for item in _language_names(own).items())
    return next((code for code, each in names if each.casefold() == sought), "")


@functools.cache
def _language_names(language: str) -> dict[str, str]:
    from babel import Locale  # slow to load

    return {code: name for code, name in Locale(language).languages.items() if len(code) == 2}


def message(text: str) -> str:
    """Marks a constant for translation. `Language.say` translates it where it is used."""
    return text


def available_languages() -> list[str]:
    return ["en", *sorted(file.stem for file in CATALOGUES.glob("*.po"))]


@functools.cache
def load_language(code: str) -> Language:
    if code == "en":
        return Language(code, gettext.NullTranslations())
    if code not in available_languages():
        cure = f"Use one of: {', '.join(available_languages())}."
        raise DeckgenError(Problem(f"deckgen cannot print in `{code}`", cure, key="language"))
    from babel.messages import mofile, pofile  # slow to load, and English does not need it

    compiled = io.BytesIO()
    with (CATALOGUES / f"{code}.po").open("rb") as file:
        mofile.write_mo(compiled, pofile.read_po(file))
    compiled.seek(0)
    return Language(code, gettext.GNUTranslations(compiled))

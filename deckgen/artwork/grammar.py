"""Reads what a vocabulary list writes around a word: its article, and notes such as `(m)`."""

import re

from deckgen.artwork.reading.senses import headword

# Masculine, feminine and neuter, and then the articles that do not tell.
_ARTICLES = {
    "de": ("der", "die|eine", "das", "ein"),
    "fr": ("le|un|du", "la|une|de la", "", "les|des"),
    "es": ("el|los|un|unos", "la|las|una|unas", "", ""),
    "en": ("", "", "", "the|an?|to"),
    "it": ("il|lo|i|gli|un|uno", "la|le|una", "", ""),
    "pt": ("o|os|um|uns", "a|as|uma|umas", "", ""),
    "ro": ("un", "o", "", "niște"),
    "hu": ("", "", "", "az?|egy"),
}
# Where a column's language is not given. These do not contradict each other.
_LIKELY = ("de", "fr", "es", "en")
_MARKED = re.compile(r"\(n?\.?([mfn])\.?( ?pl\.?)?\)$")
_PLURAL = re.compile(r"\(pl\w*\.?\)$", re.IGNORECASE)


def _articles(language: str, gender: int | None = None) -> str:
    """A pattern for one gender's articles, or for all."""
    rows = [_ARTICLES.get(code, ("",) * 4) for code in ([language] if language else _LIKELY)]
    words = [word for row in rows for word in (row if gender is None else [row[gender]]) if word]
    return f"(?i:{'|'.join(words) or '(?!)'})"


def is_article(word: str) -> bool:
    return bool(re.fullmatch(_articles(""), word))


def gender_of(text: str, language: str) -> int | None:
    """0, 1 or 2 for a masculine, feminine or neuter noun: `der Hund`, `Hund, der`, `l'eau (f)`."""
    if marked := _MARKED.search(text):
        # In an English list, `(n)` marks a noun.
        return None if marked[1] == "n" and language not in ("de", "ro") else "mfn".index(marked[1])
    if _PLURAL.search(text) and text.lower().startswith("die "):  # any German plural takes `die`
        return None
    for gender in range(3):
        article = _articles(language, gender)
        if re.search(rf"^{article}\s\S|(, |\(){article}\)?$", text):
            return gender
    return None


def bare_word(text: str, language: str) -> str:
    """`Hund` from `der Hund, -e`, `swim` from `to swim`, and `cansado` from `cansado/a`."""
    if not any(map(str.isalpha, text)):
        return text
    article = rf"^({_articles(language)}\s|(?i:l['’]))(?=\w)"
    return re.sub(rf"{article}|\s*\(.*?\)|,", "", headword(text))


def as_spoken(text: str) -> str:
    """`der Stuhl` from `der Stuhl, ¨-e`. Notes follow a word, so `1/2` and `f(x)` stay whole."""
    return headword(text) if re.match(r"[^\d,(]*[^\W\d]{2}(, | \()", text) else text

"""Reads what a vocabulary list writes around a word: its article, and notes such as `(m)`."""

import re
import unicodedata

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
# What a word loses to be looked up. Stored specs depend on it, so it stays apart from the above.
_BEFORE_NAMES = {
    "en": "(an?|the|some) ",
    "fr": "(de )?l' ?|(une?|les?|la|des|du|de la) ",
    "de": "(der|die|das|den|eine?|einen) ",
    "es": "(el|las?|los|una?|unos|unas) ",
    "hu": "(az?|egy) ",
    "ro": "(un|o|niște) ",
    "it": "(l|un)' ?|(il|lo|la|i|gli|le|un[oa]?) ",
    "pt": "([oa]s?|uma?) ",
}
# Where a column's language is not given. These do not contradict each other.
_LIKELY = ("de", "fr", "es", "en")
_MARKED = re.compile(r"\(n?\.?([mfn])\.?( ?pl\.?)?\)$")
_PLURAL = re.compile(r"\(pl\w*\.?\)$", re.IGNORECASE)
_PUNCTUATION = re.compile(r"[|·¿¡?!…]|\.+$|\.\.\.|[*:_]in$")
# An ending, an article or a note of grammar, as in `cansado/a`, `Buch, -ü, er` and `chien (m)`.
_GRAMMAR = re.compile(
    r"[-–—=¨\"~].{0,6}|.*[→>].*|\d|\w|es|en|er|in|innen|nen|[aeo]s|[nlstv]e|[rs]a|ie|ue|ii"
    r"|der|die|das|el|l[ae']|les|l[ao]s|une?|(n\.? ?)?[mfn]?\.? ?(pl|sg|sing)?\.?|[mfn]/[mfn]"
    r"|(adj|adv|prep|masc\w*|fem\w*|irreg\w*)\.?|plural|singular|sich|\+.*|u[ks]|adjective",
    re.IGNORECASE,
)
_SPELLINGS = str.maketrans({"’": "'", "ş": "ș", "ţ": "ț", "œ": "oe", "-": " ", "_": " "})


def word_key(word: str) -> str:
    """Accents stay, since they tell `papá` from `papa`."""
    return " ".join(unicodedata.normalize("NFC", word).casefold().translate(_SPELLINGS).split())


def unaccented(word: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word_key(word)))


def headword(text: str) -> str:
    """Without the endings, other forms and notes of grammar that a textbook adds."""
    text = _PUNCTUATION.sub("", text).replace("[", "(").replace("]", ")").strip()
    stem = unaccented(re.split(r" ?[(,;/]", text)[0].rpartition(" ")[2])[:3]

    def is_form(part: str) -> bool:
        is_variant = len(stem) == 3 and unaccented(part.rpartition(" ")[2]).startswith(stem)
        return bool(_GRAMMAR.fullmatch(part) and part != "v") or is_variant

    def kept(addition: re.Match[str]) -> str:
        return "" if is_form(addition[1].strip()) else addition[0]

    return re.sub(r" ?[,;/]([^,;/()]*)", kept, re.sub(r"(?<=.) ?\((.*?)\)", kept, text)).strip()


def spellings(text: str, language: str) -> list[str]:
    """The names that a picture of it may have: `der Hund, -e` is `der hund` or `hund`."""
    key = word_key(headword(text))
    return [key, without_article(key, language)]


def without_article(key: str, language: str) -> str:
    return re.sub(f"^({_BEFORE_NAMES.get(language, '')})", "", key)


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

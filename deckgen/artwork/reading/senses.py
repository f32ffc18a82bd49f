"""Works out what a word means, from the way that a textbook writes it and from its translations."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from deckgen.artwork.grammar import headword, spellings, unaccented, without_article, word_key
from deckgen.artwork.reading.dictionary import DICTIONARY_LANGUAGES, Sense, names_in, word_index

# What may stand beside a word without changing its picture: `my`, `to be`, `to play the`.
_FRAMES = {
    "en": "^(my|your|his|her|our|to be|i am|i'm|it is|it's|(to )?play(ing)?( the)?) ",
    "fr": "^(mon|ma|mes|ton|ta|tes|être|je suis|c'est|jouer (au|aux|du|de la|à la)) ",
    "de": "^([md]eine?|ich bin|es ist|sich) |(?<=\\w{4}) (spielen|sein)$",
    "es": "^(mis?|tus?|estar|ser|estoy|soy|está|jugar al?|tocar (el|la)) ",
    "ro": "^(a fi|sunt|este|e|a juca) ",
}
_SUBJECT = re.compile("^(i|you|s?he|we|they) ")
_REMARKS = {
    "colours": re.compile("colou?r|couleur|farbe|szín|culoare"),
    "verb": re.compile(r"v\.?|verbe?|verbo|ige"),
    "thing": re.compile(r"noun|nom|animal|fruit|fruta|food|tier"),
}


class Written(NamedTuple):
    """A word or phrase as the user wrote it, and its language."""

    text: str
    language: str


def with_translations(word: Written, others: Iterable[Written]) -> list[Written]:
    """Another word in the same language is no translation: it may be an opposite or a rhyme."""
    usable = set(DICTIONARY_LANGUAGES) - {word.language}
    return [word, *(other for other in others if other.text and other.language in usable)]


def chosen_sense(row: Sequence[Written], neighbours: Iterable[Written] = ()) -> Sense | None:
    """The sense that a word and its translations share.

    Of several, it is the one of the same sort as a neighbour: after `red`, `orange` is a colour.
    """
    readings = [senses_of(*word) if word.language in DICTIONARY_LANGUAGES else None for word in row]
    senses = _agreed(readings)
    if senses is None:  # Unicode's names are the last resort
        senses = [] if any(readings) else senses_of(*row[0]) or []
    nearby = [found for word in neighbours if (found := senses_of(*word))]
    sorts = {found[0].table for found in nearby} - {"dictionary"}
    return next(iter(sorted(senses, key=lambda sense: sense.table not in sorts)), None)


def senses_of(text: str, language: str) -> list[Sense] | None:
    """The likeliest first. None for a word that the dictionary lacks."""
    plain = headword(" ".join(text.split()))
    opened = re.sub("[()]", "", plain)
    # `(to) swim` and `look (at)` are read with the words in their brackets.
    is_phrase = plain.startswith("(") or word_key(opened) in word_index(language)
    if senses := _listed(opened if is_phrase else plain, language):
        return senses
    if remarked := re.fullmatch(r"([^(]+?) ?\((.*?)\)(.*)", plain):
        return _with_remark(remarked[1] + remarked[3], remarked[2], language)
    first, *others = re.split(" ?[,;/] ?", plain)
    return _agreed([senses_of(part, language) for part in (first, *others)]) if others else None


def _listed(text: str, language: str) -> list[Sense] | None:
    index, key = word_index(language), word_key(text)
    # After an article, a verb's row counts only for the nouns that follow the verb in it.
    senses = index.get(key) or [
        sense
        for sense in index.get(without_article(key, language), ())
        if not sense.is_verb or any(name in text for name in sense.names[language][1:])
    ]
    if senses:  # In German, `essen` is to eat and `Essen` is food.
        cased = [s for s in senses if language == "de" and text.endswith(tuple(s.names["de"]))]
        return cased or senses
    bare = _SUBJECT.sub("to ", re.sub(_FRAMES.get(language, ""), "", key, count=1))
    return None if bare == key else _listed(bare, language)


def _with_remark(word: str, remark: str, language: str) -> list[Sense] | None:
    """A remark that is not understood may change the sense, as in `bat (cricket)`."""
    senses = senses_of(word, language)
    if senses is None:
        return None
    for meant, says in _REMARKS.items():
        if says.fullmatch(remark.lower()):
            return [sense for sense in senses if _sort(sense) == meant]
    if all(sense.is_verb for sense in senses):  # `lesen (liest)`
        return senses
    same = senses_of(remark, language)
    return _agreed([senses, same]) if same else []


def _sort(sense: Sense) -> str:
    return "verb" if sense.is_verb else "thing" if sense.table == "dictionary" else sense.table


def _agreed(readings: Sequence[list[Sense] | None]) -> list[Sense] | None:
    """The senses that all have. Beside an unknown word, only a word of one sense keeps it."""
    if len(readings) == 1:
        return readings[0]
    known = [r for r in readings if r is not None and not (r and all(s.is_vague for s in r))]
    if not known:
        return None
    meanings = [{sense.meaning for sense in senses} for senses in known]
    if len(known) == 1 and len(meanings[0]) > 1:
        return []
    return [s for s in known[0] if not s.is_vague and all(s.meaning in m for m in meanings)]


def likeliest_language(words: Sequence[str], likely: str = "") -> tuple[str, int]:
    """The language that knows most of these words, and how many. `likely` wins a tie."""
    keys = [word_key(headword(word)) for word in words]

    def known(language: str) -> int:
        index = word_index(language)
        return sum(key in index or without_article(key, language) in index for key in keys)

    counts = ((code, known(code)) for code in DICTIONARY_LANGUAGES)
    return max(counts, key=lambda pair: (pair[1], pair[0] == likely))


def with_accents(words: Iterable[str], language: str) -> list[str]:
    """The dictionary's spellings of the words that it lacks only for their accents."""
    names = {unaccented(name): name for name, sense in names_in(language) if sense.picture}
    unknown = (word for word in words if senses_of(word, language) is None)
    found = ([names[key] for key in spellings(word, language) if key in names] for word in unknown)
    return [each[0] for each in found if each]

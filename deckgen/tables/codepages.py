"""Bytes that are not Unicode become text, in the code page under which they spell a language.

General detectors need running prose, and misjudge a short list of words. Here each code page is
scored by how many of the letters it yields fall outside the best-fitting alphabet written in it.
"""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass

from deckgen.errors import DeckgenError, Problem

_SAMPLE_BYTES = 40_000
_SIGNS = "‘’‚“”„«»–—…•·×÷°€£¥¢§©®™±\u00a0"
_VOWELS = "aeiouyàâäéèêëîïôöùûüáíóúýãõåæøœěůąęőűăıāēīūėįų"


@dataclass(frozen=True)
class _CodePage:
    codec: str
    name: str
    alphabets: tuple[str, ...]  # Each language's letters beyond ASCII.
    common: str = ""  # For another script than Latin: its most used letters.


_WESTERN = (
    "àâæçéèêëîïôœùûüÿ",
    "äöüßé",
    "áéíñóúü¿¡ºª",
    "áàâãçéêíóôõúºª",
    "àèéìòù",
    "åæøéóô",
    "åäöé",
    "áðéíóúýþæöø",
    "àçéèíïòóúü",
    "éèëïöü",
    "äöõüšž",
)
_CYRILLIC = "абвгдежзийклмнопрстуфхцчшщ"
# In order of preference, where the bytes fit several equally well.
_PAGES = (
    _CodePage("cp1252", "Windows-1252 (Western European)", _WESTERN),
    _CodePage(
        "cp1250",
        "Windows-1250 (Central European)",
        ("áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "ąćęłńóśźż", "áéíóöőúüű", "čćđšž", "ăâîşţ"),
    ),
    _CodePage("cp1254", "Windows-1254 (Turkish)", ("çğıİöşüâ",)),
    _CodePage("cp1257", "Windows-1257 (Baltic)", ("ąčęėįšųūž", "āčēģīķļņšūž")),
    _CodePage(
        "cp1251",
        "Windows-1251 (Cyrillic)",
        (_CYRILLIC + "ёъыьэюя", _CYRILLIC + "ґєіїьюя", _CYRILLIC + "ђјљњћџѓќѕ"),
        "оаеинтрслкву",
    ),
    _CodePage(
        "cp1253", "Windows-1253 (Greek)", ("αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ",), "αοιετνρκάίόλς"
    ),
    _CodePage("cp1255", "Windows-1255 (Hebrew)", ("אבגדהוזחטיכךלמםנןסעפףצץקרשת",), "יוהלרתבמאשנ"),
    _CodePage(
        "cp1256",
        "Windows-1256 (Arabic)",
        ("ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىيپچژگک",),
        "اليمونرةبتد",
    ),
    _CodePage("mac_roman", "Mac Roman", _WESTERN),
    _CodePage("cp850", "DOS code page 850", _WESTERN),
)
# Spellings that the alphabet allows but the language does not.
_ODD = re.compile(
    rf"""
      ς\w | \w\wσ\b | [άέήίόύώ]\w*[άέήίόύώ]    # Greek: one final sigma, one stress
    | [ךםןףץ]\w | \w[כמנצ]\b                    # Hebrew's final letters
    | \b[ыьъ] | [аеиоуыэюя][ыьъ] | [бвгджзклмнпрстфхцчшщ]й
    | \bè[{_VOWELS}] | [^\W{_VOWELS}]è[aeiou] | è[aeiou] | æ\b(?<=[aeiou]æ) | [aeiou]ø[aeiou]
    | ø[eií]\b | [^\W{_VOWELS}]ì[^\W{_VOWELS}] | \w[¿¡] | [ðþ]{{2}} | \bð | [^\W]þ\b
    | ñ(?![{_VOWELS}]) | õ(?!e)(?<![tlkprsv]õ) | č[^\W{_VOWELS}klnrtmv]
    """,
    re.VERBOSE,
)
_DOUBLE_BYTE = ("cp932", "gb18030", "cp949", "cp950")


def decode_legacy(data: bytes, file: str) -> tuple[str, str]:
    sample = data[:_SAMPLE_BYTES] if not data[:_SAMPLE_BYTES].isascii() else data
    scored = []
    for page in _PAGES:
        try:
            text = data.decode(page.codec)
        except UnicodeDecodeError:
            continue
        scored.append((_oddness(sample.decode(page.codec), page), text, page.name))
    oddness, text, name = min(scored, key=lambda reading: reading[0])
    if oddness > 0.4 and (eastern := _east_asian(data)):
        return eastern
    if oddness > 0.9:
        what = "the file is in an old encoding that cannot be told from its contents"
        raise DeckgenError(Problem(what, "Save it again as UTF-8 (`CSV UTF-8`).", file=file))
    return text, name


def _oddness(text: str, page: _CodePage) -> float:
    """Faults for each character beyond ASCII: 0 for flawless words, about 1 for noise."""
    words = [word for word in re.findall(r"[^\x00-@\[-`{-\x7f]+", text) if not word.isascii()]
    spaced = " ".join(dict.fromkeys(words))
    lowered = spaced.replace("İ", "i").lower()
    beyond = Counter(char for char in lowered if not char.isascii())
    letters = {char: count for char, count in beyond.items() if char not in _SIGNS}
    faults = min(
        sum(count for char, count in letters.items() if char not in alphabet)
        for alphabet in page.alphabets
    )
    faults += len(_ODD.findall(lowered))
    faults += len(re.findall(rf"[^\W\d][{_SIGNS.replace('’', '')[:-1]}][^\W\d]", lowered))
    faults += sum(a.islower() and b.isupper() for a, b in zip(spaced, spaced[1:], strict=False))
    total = max(1, beyond.total())
    if not page.common:
        return (faults + sum(map(len, re.findall(r"[^\x00-\x7f]{4,}", lowered)))) / total
    mixed = re.findall(r"[a-z][^\x00-\x7f]|[^\x00-\x7f][a-z]", lowered)
    rare = sum(count for char, count in letters.items() if char not in page.common)
    return (faults + 2 * len(mixed) + rare / 2) / total


def _east_asian(data: bytes) -> tuple[str, str] | None:
    from charset_normalizer import from_bytes  # Slow to import, and seldom needed.

    match = from_bytes(data, cp_isolation=list(_DOUBLE_BYTE)).best()
    return (str(match), match.encoding.upper()) if match else None

"""Finds an installed font for Chinese, Japanese or Korean, which are too big to bundle."""

import functools
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import uharfbuzz as hb

from deckgen.text.fonts import Font, has_outlines

_KANA = "\u3041-\u30fa\u31f0-\u31ff\uff66-\uff9f"
_HANGUL = "\u1100-\u11ff\u3131-\u318e\uac00-\ud7ff"
EAST_ASIAN = re.compile(
    f"[{_HANGUL}\u2e80-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\U00020000-\U0003ffff]"
)
_BOLD = 700
_NOT_PLAIN = re.compile("serif|mincho|ming|song|sun|kai|batang|myungjo|mono|unifont", re.I)


class Script(NamedTuple):
    """`code_page` is the bit by which a font's OS/2 table says that it is made for this.

    Families that set the bits of all these scripts tell their fonts apart by a `suffix`.
    """

    name: str
    tag: str
    encoding: str
    code_page: int
    suffix: str


_SIMPLIFIED = Script("Chinese", "zh-Hans", "gb2312", 18, "SC")
_TRADITIONAL = Script("traditional Chinese", "zh-Hant", "big5", 20, "TC")
_JAPANESE = Script("Japanese", "ja", "shift_jis", 17, "JP")
_KOREAN = Script("Korean", "ko", "euc_kr", 19, "KR")


def script_of(text: str, language: str | None = None) -> Script:
    """The languages share characters, but draw them differently.

    Unless `language` says which it is, kana or hangul do, or else whose character set fits best.
    """
    if language == "ja" or (language not in ("zh", "ko") and re.search(f"[{_KANA}]", text)):
        return _JAPANESE
    if language == "ko" or (language != "zh" and re.search(f"[{_HANGUL}]", text)):
        return _KOREAN
    choices = [_SIMPLIFIED, _TRADITIONAL, *([] if language == "zh" else [_JAPANESE])]
    return max(choices, key=lambda script: len(text.encode(script.encoding, "ignore")))


def installed_fonts(characters: str, script: Script) -> list[Font]:
    """The few that draw as many of `characters` as can be: the script's own, plain and bold."""
    lacking, chosen = set(map(ord, characters)), []
    faces = [(place, face, hb.Font(face)) for place, face in _faces()]
    faces.sort(key=lambda each: _unsuitability(each[1], script))
    while lacking and faces:
        drawn = [set(filter(shaper.get_nominal_glyph, lacking)) for _, _, shaper in faces]
        best = max(drawn, key=len)
        if not best:
            break
        chosen.append(_loaded(*faces[drawn.index(best)][0], script.tag))
        lacking -= best
    return chosen


def font_files() -> list[str]:
    import find_system_fonts_filename as finder

    try:
        return sorted(finder.get_system_fonts_filename())
    except (finder.FindSystemFontsFilenameException, OSError):  # as on a server with no fontconfig
        return []


def _faces() -> Iterator[tuple[tuple[str, int], Any]]:
    for file in font_files():
        try:
            blob = hb.Blob.from_file_path(file)
        except hb.HarfBuzzError:
            continue
        for index in range(hb.Face(blob).count):
            face = hb.Face(blob, index)
            # The last resort of macOS has a box for every character.
            if has_outlines(face) and "LastResort" not in _family(face):
                yield (file, index), face


def _unsuitability(face: Any, script: Script) -> tuple[bool, bool, bool, int]:
    table = face.reference_table("OS/2").data
    weight, code_pages = int.from_bytes(table[4:6]), int.from_bytes(table[78:82])
    is_foreign = not code_pages >> script.code_page & 1
    family = _family(face)
    is_fancy = bool(_NOT_PLAIN.search(family))
    return is_foreign, script.suffix not in family.split(), is_fancy, abs(weight - _BOLD)


def _family(face: Any) -> str:
    return str(face.get_name(hb.OTNameIdPredefined.FONT_FAMILY) or "")


@functools.cache
def _loaded(file: str, index: int, language: str) -> Font:
    blob = hb.Blob.from_file_path(file)
    name = _family(hb.Face(blob, index))
    return Font(name, blob.data, index=index, weight=_BOLD, language=language)

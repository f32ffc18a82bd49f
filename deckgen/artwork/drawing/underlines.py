"""Finds the words that would be misread upside down, and underlines them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from deckgen.artwork.reading.sources import SymbolSource

# Characters that a reader takes for one another are first made the same: 0 and Cyrillic о are o.
_ALIKE = str.maketrans("0OоОοΟ1I|ІΙSXхХ×ZНΗМΜΝрρаеу−–¡", "oooooolllllsxxxxzHHMMNppaey--i")
# Chinese characters are left out: a bar under one would be read as a stroke of it.
_THE_SAME_TURNED = "olsxzHN8-+=÷:/%иИжЖфФθΘΦ"
_TURNED_PAIRS = "bq dp nu mw MW 69 ae hy 7L VΛ vʌ cɔ <> ≤≥ () [] !i ?¿"
_TURNED = {char: char for char in _THE_SAME_TURNED} | {
    pair[side]: pair[1 - side] for pair in _TURNED_PAIRS.split() for side in (0, 1)
}


def with_underlines(sources: Sequence[SymbolSource]) -> list[SymbolSource]:
    faces = (face for source in sources for face in source.faces)
    misread = turn_into_others(face.name for face in faces if face.is_word)

    return [
        replace(s, faces=tuple(f.underlined() if f.name in misread else f for f in s.faces))
        for s in sources
    ]


def turn_into_others(words: Iterable[str]) -> set[str]:
    """Those that read as another of the `words` after half a turn. `pod` only reads as itself."""
    shapes = {word: re.sub(r"\s", "", word).translate(_ALIKE) for word in words}
    present = set(shapes.values())
    turned = {
        word: "".join(_TURNED[char] for char in reversed(shape))
        for word, shape in shapes.items()
        if set(shape) <= _TURNED.keys()
    }
    return {word for word, shape in turned.items() if shape in present and shape != shapes[word]}

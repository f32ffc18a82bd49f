"""Finds the words that would be misread upside down, and underlines them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from deckgen.artwork.drawing.lettering import turns_into_another
from deckgen.artwork.faces import Face
from deckgen.artwork.faces.text import Word
from deckgen.artwork.reading.sources import SymbolSource
from deckgen.artwork.symbol import UPRIGHT

# Characters that a reader takes for one another are first made the same: 0 and Cyrillic о are o.
_ALIKE = str.maketrans("0OоОοΟ1I|ІΙSXхХ×ZНΗМΜΝрρаеу−–¡", "oooooolllllsxxxxzHHMMNppaey--i")
# Chinese characters are left out: a bar under one would be read as a stroke of it.
_THE_SAME_TURNED = "olsxzHN8-+=÷:/%иИжЖфФθΘΦ"
_TURNED_PAIRS = "bq dp nu mw MW 69 ae hy 7L VΛ vʌ cɔ <> ≤≥ () [] !i ?¿"
_TURNED = {char: char for char in _THE_SAME_TURNED} | {
    pair[side]: pair[1 - side] for pair in _TURNED_PAIRS.split() for side in (0, 1)
}


def with_underlines(sources: Sequence[SymbolSource], rotation: float) -> list[SymbolSource]:
    misread = turn_into_others(f.name for source in sources for f in source.faces if f.is_word)

    def marked(face: Face) -> Face:
        if not isinstance(face, Word) or face.has_underline is not None:
            return face
        is_doubtful = face.name in misread or turns_into_another(face.name)
        may_turn = min(rotation, face.max_angle) > UPRIGHT
        return replace(face, has_underline=True) if is_doubtful and may_turn else face

    return [replace(source, faces=tuple(map(marked, source.faces))) for source in sources]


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

"""Warns of words that print too small to read across a table."""

import math
from collections.abc import Iterable

from deckgen.artwork.symbol import ART_SIZE, Look
from deckgen.messages import Message, some_of, warning

# In millimetres. A word must be read to be matched, while a caption only helps its picture.
_LEAST_WORD, _LEAST_CAPTION = 2.5, 1.2


def small_letter_warnings(printed: Iterable[tuple[Look, float]]) -> list[Message]:
    """`printed` has a look and its size in millimetres for each time that it is on a card."""
    small: dict[float, dict[str, float]] = {}
    for look, size in printed:
        height = (look.letter_height or math.inf) * size / ART_SIZE
        least = _LEAST_WORD if look.is_word else _LEAST_CAPTION
        if height < least:
            heights = small.setdefault(least, {})
            heights[look.name] = min(height, heights.get(look.name, least))
    return [_warning(least, heights) for least, heights in small.items()]


def _warning(least: float, heights: dict[str, float]) -> Message:
    smallest = math.floor(min(heights.values()) * 10) / 10
    text = (
        f"letters print under {least} mm high, down to {smallest} mm, in "
        f"{some_of(sorted(heights, key=heights.__getitem__))}: "
        "shorten these, or use bigger cards or fewer symbols on each"
    )
    return warning(text, "symbols")

"""Warns of words that print too small to read across a table."""

import math
from collections.abc import Callable, Iterable

from deckgen.artwork.symbol import ART_SIZE, Look
from deckgen.messages import Message, advised, some_of, warning, worded

# In millimetres. A word must be read to be matched, while a caption only helps its picture.
_LEAST_WORD, _LEAST_CAPTION = 2.5, 1.2
_MOST_GROWTH = 1.5  # beyond this, a card would be too big to hold
_SPARE = 1.08  # the larger card is laid out afresh


def small_letter_warnings(
    printed: Iterable[tuple[Look, float]], grown: Callable[[float], str]
) -> list[Message]:
    """`printed` has a look and its size in millimetres for each time that it is on a card.

    `grown` gives the size of a card that is so many times as wide.
    """
    small: dict[float, dict[str, float]] = {}
    for look, size in printed:
        height = (look.letter_height or math.inf) * size / ART_SIZE
        least = _LEAST_WORD if look.is_word else _LEAST_CAPTION
        if height < least:
            heights = small.setdefault(least, {})
            heights[look.name] = min(height, heights.get(look.name, least))
    return [_warning(least, heights, grown) for least, heights in small.items()]


def _warning(least: float, heights: dict[str, float], grown: Callable[[float], str]) -> Message:
    smallest = math.floor(min(heights.values()) * 10) / 10
    text = (
        f"letters print under {least} mm high, down to {smallest} mm, in "
        f"{some_of(sorted(heights, key=heights.__getitem__))}: "
        "shorten these, or use fewer symbols on a card"
    )
    if (growth := least / min(heights.values())) <= _MOST_GROWTH:
        size = advised("card.size", grown(growth * _SPARE))
        text += worded(", or a {card.size} of about {}", size)
    return warning(text, "symbols")

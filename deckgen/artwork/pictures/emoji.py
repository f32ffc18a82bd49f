"""Finds an emoji's drawing in the Twemoji package."""

import re

from deckgen.artwork.pictures.file import PictureFile
from deckgen.artwork.symbol import Credit
from deckgen.text.emoji import AS_EMOJI, JOINER, LONGEST_SEQUENCE, emoji_file, emoji_spans

EMOJI_CREDIT = Credit("Emoji", "Twemoji © Twitter, Inc. and other contributors, CC BY 4.0")
_USUALLY_TEXT = frozenset("©®™‼⁉ℹ↔↕")
_BETWEEN = re.compile(r"^\s*[-–—=:]\s+|\s+[-–—=]\s*$|:\s*$|^\s+|\s+$")


def emoji_picture(text: str) -> PictureFile | None:
    """None unless `text` is exactly one emoji that has a drawing."""
    file = None if text in _USUALLY_TEXT else emoji_file(text)
    bare = without_selectors(text)
    return PictureFile(file, text, bundled=bare, credit=EMOJI_CREDIT) if file else None


def emoji_credit(*texts: str | None) -> Credit | None:
    """What is owed for printing `texts`."""
    return EMOJI_CREDIT if any(emoji_spans(text) for text in texts if text) else None


def emoji_and_caption(text: str) -> tuple[str, str] | None:
    """The parts of `🐶 dog` or `dog 🐶`. None for anything but one emoji beside some words."""
    if text.isascii():
        return None
    for length in range(min(LONGEST_SEQUENCE, len(text) - 1), 0, -1):
        for emoji, words in ((text[:length], text[length:]), (text[-length:], text[:-length])):
            if emoji_picture(emoji):
                is_caption = any(map(str.isalnum, words)) and not any(
                    char == JOINER or emoji_picture(char) for char in words
                )
                return (emoji, _BETWEEN.sub("", words.strip(AS_EMOJI))) if is_caption else None
    return None


def without_selectors(emoji: str) -> str:
    """Keyboards differ in whether they add U+FE0F, and so do the package's file names."""
    return emoji.replace(AS_EMOJI, "")

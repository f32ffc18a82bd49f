"""Tells the user which words have no picture, and which took one from a library."""

from collections.abc import Iterator, Sequence

from deckgen.artwork.faces import Face
from deckgen.artwork.reading.senses import likeliest_language, senses_of, with_accents
from deckgen.artwork.reading.sources import SymbolSource
from deckgen.inputs.table import MAX_SYMBOLS
from deckgen.messages import Message, Offer, either, note, some_of, warning
from deckgen.text import load_language

_SEARCH = either(
    "Look for one with `deckgen symbols --find WORD`, and write it beside the word: "
    "`{faces: [WORD, 🐶]}`.",
    page="Click a word to choose its picture.",
)
_MOST_NAMED = 60


def picture_messages(
    sources: Sequence[SymbolSource], language: str, *later: str
) -> Iterator[Message]:
    """`language` is that of the words that were looked up, and `later` those of other columns."""
    faces = [face for source in sources for face in source.faces]
    yield from _taken_from_libraries(faces)
    sought = [face for face in faces if face.is_looked_up]
    for face in sought:
        if face.rival:
            yield warning(
                f"`{face.name}` stays as text, since `{face.rival}` has its picture. "
                "Players may still match the two: replace one",
                "symbols",
            )
    if missed := [face.name for face in sought if face.is_word and not face.rival]:
        text = (
            f"No picture for {len(missed)} of {len(sought)} words in "
            f"{load_language('en').name_of(language)}: {some_of(missed, _MOST_NAMED)}. "
        )
        if accented := with_accents(missed, language):
            text += f"Some lack only an accent: write {some_of(accented, _MOST_NAMED)}. "
        offers = _better_language([face.name for face in sought], language, later)
        if offers:
            yield warning(f"the words seem to be in another language. {text}", "symbols", *offers)
        else:
            yield note(text + _SEARCH, "symbols")


def _taken_from_libraries(faces: Sequence[Face]) -> Iterator[Message]:
    files = [(face, face.file) for face in faces if face.file and face.file.in_library]
    if taken := [f"{face.name}: {file.path.name}" for face, file in files if face.is_looked_up]:
        text = f"From your own pictures, so look them over: {some_of(taken, MAX_SYMBOLS)}."
        if not all(file.credit for _, file in files):
            text += " To print a credit for a library, put it in a CREDIT.txt among its pictures."
        yield note(text, "words.pictures")


def _better_language(words: Sequence[str], language: str, later: Sequence[str]) -> list[Offer]:
    best, known = likeliest_language(words)
    value = f"[{', '.join([best, *later])}]" if later else best
    offer = Offer("words.language", value, f"knows {known} of the words")
    return [offer] if known > sum(bool(senses_of(word, language)) for word in words) + 1 else []

"""Keeps each picture to one symbol, and tells which words were left without one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from deckgen.artwork.faces import Face
from deckgen.artwork.faces.picture import WordWithoutPicture
from deckgen.artwork.reading.dictionary import DICTIONARY_LANGUAGES, find_picture
from deckgen.artwork.reading.face_reader import without_doubles
from deckgen.artwork.reading.sources import SymbolSource
from deckgen.messages import Message, Offer, either, note, some_of, warning
from deckgen.text import load_language

_SEARCH = either(
    "Look for one with `deckgen symbols --find WORD`, and write it beside the word: "
    "`{faces: [WORD, 🐶]}`.",
    page="Click a word to choose its picture.",
)
_MOST_NAMED = 60


def one_word_a_picture(sources: Sequence[SymbolSource]) -> list[SymbolSource]:
    """A picture goes to the symbol that asked for that very emoji, else to the first word."""
    owners = {
        face.fingerprint: source
        for source in sources
        for face in source.faces
        if face.file and face.file.bundled and not (source.set_name or face.is_looked_up)
    }

    def settled(face: Face, source: SymbolSource) -> Face:
        if not (face.is_looked_up and face.file):
            return face
        owner = owners.setdefault(face.fingerprint, source)
        if owner is source:
            return face
        kept = {key: getattr(face, key) for key in ("colour", "max_angle", "cell", "sides")}
        return WordWithoutPicture(face.name, rival=owner.name, **kept)

    return [
        replace(s, faces=without_doubles([settled(face, s) for face in s.faces])) for s in sources
    ]


def picture_messages(
    sources: Sequence[SymbolSource], language: str, *later: str
) -> Iterator[Message]:
    """`language` is that of the words that were looked up, and `later` those of other columns."""
    faces = [face for source in sources for face in source.faces]
    unpictured = [face for face in faces if face.is_looked_up and not face.file]
    for face in unpictured:
        if face.rival:
            yield warning(
                f"`{face.name}` stays as text, since `{face.rival}` has its picture. "
                "Players may still match the two: replace one",
                "symbols",
            )
    if missed := [face.name for face in unpictured if not face.rival]:
        sought = [face.name for face in faces if face.is_looked_up]
        text = (
            f"No picture for {len(missed)} of {len(sought)} words in "
            f"{load_language('en').name_of(language)}: {some_of(missed, _MOST_NAMED)}. "
        )
        offers = _better_language(sought, len(sought) - len(missed), later)
        yield note(text + _SEARCH, "symbols", *offers)


def _better_language(words: Sequence[str], found: int, later: Sequence[str]) -> list[Offer]:
    counts = {
        code: sum(bool(find_picture(w, code)) for w in words) for code in DICTIONARY_LANGUAGES
    }
    best = max(counts, key=counts.__getitem__)
    value = f"[{', '.join([best, *later])}]" if later else best
    offer = Offer("words.language", value, f"finds pictures for {counts[best]}")
    return [offer] if counts[best] > found + 1 else []

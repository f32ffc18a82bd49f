"""Looks over the drawn faces, and tells of those that would not play well."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from deckgen.artwork.checks.quality import is_faint, look_alikes
from deckgen.artwork.drawing.masks import Art
from deckgen.artwork.faces import ArtOptions, Face
from deckgen.artwork.faces.image import ImageFace
from deckgen.artwork.grammar import gender_of
from deckgen.artwork.reading.repeats import repeat_problem
from deckgen.artwork.reading.sources import SymbolSource
from deckgen.errors import Problem
from deckgen.messages import Message, Offer, either, mention, note, some_of, warning, worded

_FRAMINGS = {
    "face": "Framed on a face: ",
    "guess": "Unsure who is in these, so check their frames: ",
    "subject": "No face found, so as much as possible is shown: ",
}
_LEAST_CONTRAST = 2.0


class Drawn(NamedTuple):
    source: SymbolSource
    face: Face
    art: Art


_Pair = tuple[Drawn, Drawn]


def same_pixels(drawn: Sequence[Drawn]) -> Iterator[Problem]:
    """Files that differ can still hold the same pixels."""
    seen: dict[str, Drawn] = {}
    for each in drawn:
        first = seen.setdefault(each.art.digest, each) if each.art.digest else each
        if first.source is not each.source:
            yield repeat_problem(first[:2], each[:2])


def drawn_messages(drawn: Sequence[Drawn], options: ArtOptions) -> tuple[Message, ...]:
    warnings = (warning(text, "symbols") for text in dict.fromkeys(_warnings(drawn, options)))
    return (*_framing(drawn), *_needing_an_up(drawn, options.rotation), *warnings)


def _framing(drawn: Sequence[Drawn]) -> Iterator[Message]:
    advice = either(" `focus` and `zoom` set a frame.", page=" Click one to frame it.")
    for on, text in _FRAMINGS.items():
        if faces := [each.face for each in drawn if each.art.framed_on == on]:
            named = some_of([f.name for f in faces], 60) if on == "face" else _photos(faces)
            yield note(text + named + "." + ("" if on == "face" else advice), "symbols")
    pictures = [each.face for each in drawn if isinstance(each.face, ImageFace)]
    if unnamed := [face for face in pictures if face.camera_name and not face.caption]:
        text = "No caption, as a camera or an app named them: " + _photos(unnamed)
        cure = either(" Rename the files, or give each a `caption`.", page=" Click one to name it.")
        yield note(text + "." + cure, "symbols")


def _photos(faces: Sequence[Face]) -> str:
    return some_of([mention(face.name, face.file.shown) for face in faces if face.file])


def _needing_an_up(drawn: Sequence[Drawn], max_angle: float) -> Iterator[Message]:
    """Only the other symbols tell a player which way up a card is, and so `left` from `right`."""
    names = [each.face.name for each in drawn if each.face.file and not each.face.max_angle]
    if names[1:] and max_angle > 90:
        text = f"These need an up, which a card lacks while the rest turn: {some_of(names)}."
        yield note(text, "symbols", Offer("layout.rotation", "30", "nothing is upside down"))


def _same_frames(drawn: Sequence[Drawn]) -> Iterator[_Pair]:
    """Two parts of one photo can show one thing and still differ in every pixel."""
    seen: dict[Path, list[Drawn]] = {}
    for each in drawn:
        if (file := each.face.file) and (frame := each.art.frame):
            others = seen.setdefault(file.path, [])
            yield from ((o, each) for o in others if o.art.frame and o.art.frame.repeats(frame))
            others.append(each)


def _alike(seen: Sequence[tuple[Drawn, Image.Image]], options: ArtOptions) -> list[_Pair]:
    own = [(each, small) for each, small in seen if each.source.set_name is None]
    angles = [min(options.rotation, each.face.max_angle) for each, _ in own]
    pairs = look_alikes([small for _, small in own], angles, options.background)
    return [(own[first][0], own[second][0]) for first, second in pairs]


def _warnings(drawn: Sequence[Drawn], options: ArtOptions) -> Iterator[str]:
    background = options.background
    for each in drawn:
        yield from each.art.warnings
    seen = [(each, each.art.thumbnail) for each in drawn if each.art.thumbnail]
    unframed = [(each, each.art.unframed) for each in drawn if each.art.unframed]
    for first, second in (*_alike(seen, options), *_alike(unframed, options), *_same_frames(drawn)):
        if first.source is not second.source:
            pair = first.face.mention + " and " + second.face.mention
            yield pair + " look nearly the same, and players may match them: replace one"
    faint = [each.face.name for each, small in seen if is_faint(small, background)]
    used = filter(None, (each.art.ink for each in drawn))
    faint += [ink.hex for ink in used if ink.contrast(background) < _LEAST_CONTRAST]
    if faint:
        named = some_of(list(dict.fromkeys(faint)))
        yield worded("hard to see on the card, so change them or {card.background}: {}", named)
    words = [each.face for each in drawn if each.face.is_word]
    genders = (gender_of(face.name, face.sides[0].language) for face in words)
    if options.words.colouring == "gender" and all(gender is None for gender in genders):
        yield "no word has an article that shows its gender, as `der Hund` does"

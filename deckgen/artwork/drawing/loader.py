"""Draws every face of every symbol, and warns of those that would not play well."""

import itertools
from collections import ChainMap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from deckgen.artwork.checks.faults import one_for_each_cure
from deckgen.artwork.checks.quality import is_faint, look_alikes
from deckgen.artwork.drawing import inks
from deckgen.artwork.drawing.masks import Art
from deckgen.artwork.drawing.photo_pool import read_photos
from deckgen.artwork.drawing.underlines import with_underlines
from deckgen.artwork.faces import ArtOptions, Face
from deckgen.artwork.faces.image import ImageFace
from deckgen.artwork.grammar import gender_of
from deckgen.artwork.pictures.emoji import emoji_credit
from deckgen.artwork.pictures.file import PictureFile
from deckgen.artwork.reading.repeats import repeat_problem
from deckgen.artwork.reading.sources import Place, SymbolSource
from deckgen.artwork.symbol import Look, Symbol
from deckgen.errors import DeckgenError, Problem, Problems
from deckgen.messages import (
    HasMessages,
    Message,
    Offer,
    either,
    mention,
    note,
    some_of,
    warning,
    worded,
)
from deckgen.scene import Colour, Stamp

_FRAMINGS = {
    "face": "Framed on a face: ",
    "guess": "Unsure who is in these, so check their frames: ",
    "subject": "No face found, so as much as possible is shown: ",
}
_LEAST_CONTRAST = 2.0


@dataclass(frozen=True)
class Loaded(HasMessages):
    symbols: tuple[Symbol, ...]
    messages: tuple[Message, ...] = ()


class _Drawn(NamedTuple):
    source: SymbolSource
    face: Face
    art: Art


_Pair = tuple[_Drawn, _Drawn]


def load_symbols(
    sources: Sequence[SymbolSource],
    options: ArtOptions,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> Loaded:
    colours = options.words.colours or inks.palette(options.background)
    if not options.words.colours and any(f.meant_colour for s in sources for f in s.faces):
        colours = [inks.caption_ink(options.background)]
    mixed = options.words.colouring == "mixed"
    problems = Problems()
    symbols, drawn, faults = [], [], []
    done, total = itertools.count(1), len(sources)

    def advance() -> None:
        on_progress(min(next(done), total), total)

    photos = read_photos((face for source in sources for face in source.faces), options, advance)
    options = replace(options, cache=ChainMap(options.cache, photos))  # the page's cache forgets
    for index, source in enumerate(with_underlines(sources, options.rotation)):
        looks: list[Look] = []
        for number, face in enumerate(source.faces):
            meant = inks.meant_ink(face, options)
            try:
                own = [meant] if meant else inks.word_inks(colours, index, number, mixed)
                arts = [face.draw(ink, options) for ink in own]
            except DeckgenError as error:
                found = [source.place.placed(p) for p in error.problems]
                if face.file and not face.file.bundled:  # each file is a cause of its own
                    problems.found += found
                else:
                    faults += [(source.name, problem) for problem in found]
            else:
                drawn += [_Drawn(source, face, art) for art in arts]
                plain = _plain(source, number, meant, options) if face.is_word else None
                looks += [replace(_look(source, number, art), plain=plain) for art in arts]
        symbols.append(Symbol(source.name, tuple(looks), source.shown))
        advance()
    problems.found += [*one_for_each_cure(faults), *_repeats(drawn)]
    problems.raise_if_any()
    texts = dict.fromkeys(_warnings(drawn, options))
    notes = (*_framing(drawn), *_needing_an_up(drawn, options.rotation))
    return Loaded(tuple(symbols), (*notes, *(warning(text, "symbols") for text in texts)))


def load_picture(file: PictureFile, largest_mm: float) -> Look:
    """One picture that is no symbol of a deck, read just as those are but given no edge."""
    face = ImageFace(file.shown, file=replace(file, edge="none"))
    source = SymbolSource(face.name, (face,), Place(0))
    return load_symbols([source], ArtOptions(largest_mm)).symbols[0].looks[0]


def _plain(source: SymbolSource, number: int, meant: Colour | None, options: ArtOptions) -> Look:
    ink = meant or inks.caption_ink(options.background)
    face = source.faces[number].as_recorded({})  # with nothing that only the cards need
    art = face.draw(ink, replace(options, rotation=0))
    return replace(_look(source, number, art), ink=art.ink)


def _look(source: SymbolSource, number: int, art: Art) -> Look:
    face = source.faces[number]
    name = face.name.replace("\n", " ")
    if not number and source.name.startswith(name):  # it may have been numbered
        name = source.name
    return Look(
        name,
        face.is_word,
        Stamp(art.drawing),
        art.mask,
        pixels=art.pixels,
        credit=(face.file and face.file.credit) or emoji_credit(face.lettering),
        face=number,
        max_angle=face.max_angle,
        letter_height=art.letter_height,
        record=face.record | art.record,
        uncaptioned=_look(source, number, art.uncaptioned) if art.uncaptioned else None,
        lettering=face.lettering,
        has_name=face.is_called(name),
        is_group=len(art.chins) > 1,
        framed_on=art.framed_on,
        sides=face.sides,
        readings=face.readings(".,"),
    )


def _repeats(drawn: Sequence[_Drawn]) -> Iterator[Problem]:
    """Files that differ can still hold the same pixels."""
    seen: dict[str, _Drawn] = {}
    for each in drawn:
        first = seen.setdefault(each.art.digest, each) if each.art.digest else each
        if first.source is not each.source:
            yield repeat_problem(first[:2], each[:2])


def _framing(drawn: Sequence[_Drawn]) -> Iterator[Message]:
    advice = either(" `focus` and `zoom` set a frame.", page=" Click one to frame it.")
    for on, text in _FRAMINGS.items():
        if faces := [each.face for each in drawn if each.art.framed_on == on]:
            named = some_of([f.name for f in faces], 60) if on == "face" else _photos(faces)
            yield note(text + named + "." + ("" if on == "face" else advice), "symbols")
    if faces := [d.face for d in drawn if (i := d.face.image) and i.camera_name and not i.caption]:
        advice = either(
            " Rename the files, or give each a `caption`.", page=" Click one to name it."
        )
        text = "No caption, as a camera or an app named them: " + _photos(faces)
        yield note(text + "." + advice, "symbols")


def _photos(faces: Sequence[Face]) -> str:
    return some_of([mention(face.name, face.file.shown) for face in faces if face.file])


def _needing_an_up(drawn: Sequence[_Drawn], max_angle: float) -> Iterator[Message]:
    """Only the other symbols tell a player which way up a card is, and so `left` from `right`."""
    names = [each.face.name for each in drawn if each.face.file and not each.face.max_angle]
    if names[1:] and max_angle > 90:
        text = f"These need an up, which a card lacks while the rest turn: {some_of(names)}."
        yield note(text, "symbols", Offer("layout.rotation", "30", "nothing is upside down"))


def _same_frames(drawn: Sequence[_Drawn]) -> Iterator[_Pair]:
    """Two parts of one photo can show one thing and still differ in every pixel."""
    seen: dict[Path, list[_Drawn]] = {}
    for each in drawn:
        if (file := each.face.file) and (frame := each.art.frame):
            others = seen.setdefault(file.path, [])
            yield from ((o, each) for o in others if o.art.frame and o.art.frame.repeats(frame))
            others.append(each)


def _alike(seen: Sequence[tuple[_Drawn, Image.Image]], options: ArtOptions) -> list[_Pair]:
    own = [(each, small) for each, small in seen if each.source.set_name is None]
    angles = [min(options.rotation, each.face.max_angle) for each, _ in own]
    pairs = look_alikes([small for _, small in own], angles, options.background)
    return [(own[first][0], own[second][0]) for first, second in pairs]


def _warnings(drawn: Sequence[_Drawn], options: ArtOptions) -> Iterator[str]:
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

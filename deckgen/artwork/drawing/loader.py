"""Draws every face of every symbol."""

import itertools
import warnings
from collections import ChainMap
from collections.abc import Callable, Hashable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from deckgen.artwork.checks.drawn import Drawn, drawn_messages, same_pixels
from deckgen.artwork.checks.faults import one_for_each_cure
from deckgen.artwork.drawing import inks
from deckgen.artwork.drawing.masks import Art
from deckgen.artwork.drawing.underlines import with_underlines
from deckgen.artwork.faces import ArtOptions, Face
from deckgen.artwork.faces.image import ImageFace
from deckgen.artwork.pictures.decoder import Original
from deckgen.artwork.pictures.emoji import emoji_credit
from deckgen.artwork.pictures.file import PictureFile
from deckgen.artwork.reading.sources import Place, SymbolSource
from deckgen.artwork.symbol import Look, Symbol
from deckgen.errors import DeckgenError, Problems
from deckgen.messages import HasMessages, Message
from deckgen.scene import Colour, Stamp
from deckgen.workers import cores


@dataclass(frozen=True)
class Loaded(HasMessages):
    symbols: tuple[Symbol, ...]
    messages: tuple[Message, ...] = ()


def load_symbols(
    sources: Sequence[SymbolSource],
    options: ArtOptions,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> Loaded:
    faces = [face for source in sources for face in source.faces]
    colours = options.words.colours or inks.palette(options.background)
    if not options.words.colours and any(face.meant_colour for face in faces):
        colours = [inks.caption_ink(options.background)]
    mixed = options.words.colouring == "mixed"
    problems = Problems()
    symbols, drawn, faults = [], [], []
    done, total = itertools.count(1), len(sources)

    def advance() -> None:
        on_progress(min(next(done), total), total)

    photos = _read_photos(faces, options, advance)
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
                drawn += [Drawn(source, face, art) for art in arts]
                plain = _plain(source, number, meant, options) if face.is_word else None
                looks += [replace(_look(source, number, art), plain=plain) for art in arts]
        symbols.append(Symbol(source.name, tuple(looks), source.shown))
        advance()
    problems.found += [*one_for_each_cure(faults), *same_pixels(drawn)]
    problems.raise_if_any()
    return Loaded(tuple(symbols), drawn_messages(drawn, options))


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


def _read_photos(
    faces: Iterable[Face], options: ArtOptions, on_file: Callable[[], None]
) -> dict[Hashable, Art]:
    """By their keys in the cache. One that fails is left out, to fail again where it is listed.

    Threads use every core, since Pillow and OpenCV let go of Python's lock.
    """
    by_file: dict[Path, list[ImageFace]] = {}
    for face in faces:
        if isinstance(face, ImageFace) and not face.file.bundled:
            by_file.setdefault(face.file.path, []).append(face)
    found: dict[Hashable, Art] = {}

    def read(pictures: Sequence[ImageFace]) -> None:
        with suppress(DeckgenError), Original(pictures[0].file) as original:
            for picture in () if pictures[0].file.is_svg() else pictures:
                key = picture.key(options)
                found[key] = options.cache.get(key) or picture.decoded(options, original)
                options.cache[key] = found[key]  # at once, in case the rest is cancelled

    # Each decoder hides Pillow's warnings, and threads would put the filters back out of turn.
    with warnings.catch_warnings(action="ignore"), ThreadPoolExecutor(cores()) as pool:
        try:
            for _ in pool.map(read, by_file.values()):
                on_file()
        finally:
            pool.shutdown(cancel_futures=True)
    return found

"""Sources to symbols: every face is drawn, coloured and captioned."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, MutableMapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from deckgen.artwork import inks
from deckgen.artwork.emoji_art import emoji_picture
from deckgen.artwork.masks import Art
from deckgen.artwork.quality import is_faint, look_alikes
from deckgen.artwork.rasters import photo_art
from deckgen.artwork.repeats import repeat_problem
from deckgen.artwork.sources import PictureFile, Place, SymbolSource, Word, some_of
from deckgen.artwork.symbol import Look, Symbol
from deckgen.artwork.words import captioned, lettering
from deckgen.errors import DeckgenError, Problem, Problems
from deckgen.scene import WHITE, Colour, Shape, Stamp
from deckgen.spec.symbols import WordsSection
from deckgen.text import Font, bundled_font, missing_characters

PHOTO_DPI = 300
DRAWING_DPI = 600
_MOST_PIXELS = 2400
_LEAST_CONTRAST = 2.0


@dataclass(frozen=True)
class ArtOptions:
    """`largest_mm` is about the biggest that any symbol will print."""

    largest_mm: float
    background: Colour = WHITE
    font: Font | None = None
    words: WordsSection = field(default_factory=WordsSection)


@dataclass(frozen=True)
class Loaded:
    symbols: tuple[Symbol, ...]
    warnings: tuple[str, ...] = ()


def load_symbols(
    sources: Sequence[SymbolSource],
    options: ArtOptions,
    *,
    cache: MutableMapping[Any, Any] | None = None,
    on_progress: Callable[[int, int], None] | None = None,
) -> Loaded:
    """Pictures found in `cache`, by content and options, are not decoded again."""
    loader = _Loader(options, {} if cache is None else cache)
    problems = Problems()
    symbols = []
    for index, source in enumerate(sources):
        looks: list[Look] = []
        for number, face in enumerate(source.faces):
            try:
                if isinstance(face, Word):
                    looks += loader.word_looks(face, index, number)
                else:
                    looks.append(loader.picture_look(face, source, number))
            except DeckgenError as error:
                problems.found += [source.place.problem(p.what, p.cure) for p in error.problems]
        symbols.append(Symbol(source.name, tuple(looks)))
        if on_progress:
            on_progress(index + 1, len(sources))
    loader.find_repeats(problems)
    problems.raise_if_any()
    return Loaded(tuple(symbols), tuple(dict.fromkeys(loader.warnings())))


def load_picture(picture: PictureFile, largest_mm: float) -> Look:
    """One picture that is no symbol of a deck, read just as those are."""
    source = SymbolSource(picture.name, (picture,), Place(0))
    return load_symbols([source], ArtOptions(largest_mm)).symbols[0].looks[0]


class _Loader:
    def __init__(self, options: ArtOptions, cache: MutableMapping[Any, Any]) -> None:
        self.options, self.cache = options, cache
        self.colours = options.words.colours or inks.palette(options.background)
        self.pictures: list[tuple[SymbolSource, PictureFile, Art]] = []
        self.inks_used: list[Colour] = []

    @property
    def fonts(self) -> list[Font]:
        return [*filter(None, [self.options.font]), bundled_font(bold=True)]

    def word_looks(self, word: Word, symbol: int, face: int) -> list[Look]:
        missing = missing_characters(word.name, self.fonts)
        if emoji := next((char for char in missing if emoji_picture(char, char)), None):
            what = f"the font has no glyph for `{emoji}` (U+{ord(emoji):04X}) in `{word.name}`"
            cure = "An entry can hold one emoji, alone or with a caption: `🐶 dog`."
            raise DeckgenError(Problem(what, cure))
        letters = lettering(word.name, self.fonts)
        mixed = self.options.words.colouring == "mixed"
        colours = (
            [word.colour] if word.colour else inks.word_inks(self.colours, symbol, face, mixed)
        )
        self.inks_used += colours
        name = word.name.replace("\n", " ")
        return [
            Look(name, "word", Stamp(Shape(letters.outline, colour)), letters.mask, face=face)
            for colour in colours
        ]

    def picture_look(self, picture: PictureFile, source: SymbolSource, face: int) -> Look:
        art = self._art(picture)
        self.pictures.append((source, picture, art))
        if picture.caption:
            ink = inks.caption_ink(self.options.background)
            art = captioned(art, picture.caption, self.fonts, ink)
        name = picture.name if face else source.name
        return Look(name, "picture", Stamp(art.drawing), art.mask, art.pixels, picture.credit, face)

    def _art(self, picture: PictureFile) -> Art:
        is_drawing = picture.is_svg()
        dpi = DRAWING_DPI if is_drawing else PHOTO_DPI
        pixels = min(_MOST_PIXELS, math.ceil(self.options.largest_mm / 25.4 * dpi))
        key = (
            picture.bundled or picture.digest,
            picture.shown,
            picture.crop,
            picture.focus,
            pixels,
        )
        art: Art | None = self.cache.get(key)
        if art is None and is_drawing:
            from deckgen.artwork.drawings import drawing_art  # its libraries are slow to load

            art = self.cache[key] = drawing_art(picture, pixels)
        elif art is None:
            art = self.cache[key] = photo_art(picture, pixels)
        return art

    def find_repeats(self, problems: Problems) -> None:
        """Files that differ can still hold the same pixels."""
        seen: dict[str | None, tuple[SymbolSource, PictureFile]] = {}
        for source, picture, art in self.pictures:
            first = seen.setdefault(art.digest, (source, picture))
            if first[0] is not source:
                problems.add(repeat_problem(first, (source, picture)))

    def warnings(self) -> Iterator[str]:
        background = self.options.background
        for _, _, art in self.pictures:
            yield from art.warnings
        seen = [
            (source, picture, art.thumbnail)
            for source, picture, art in self.pictures
            if art.thumbnail
        ]
        own = [entry for entry in seen if entry[0].set_name is None]
        for first, second in look_alikes([small for _, _, small in own]):
            if own[first][0] is not own[second][0]:
                pair = f"`{own[first][1].shown}` and `{own[second][1].shown}`"
                yield f"{pair} look nearly the same, and players may match them: replace one"
        faint = [picture.name for _, picture, small in seen if is_faint(small, background)]
        faint += [c.hex for c in self.inks_used if c.contrast(background) < _LEAST_CONTRAST]
        if faint:
            named = some_of(list(dict.fromkeys(faint)))
            yield f"hard to see on the card, so change them or `card.background`: {named}"

"""Draws one face alone, as it prints in a deck, for a tile or for the symbol's editor."""

from contextlib import suppress
from typing import Any, get_args

from PIL import Image

from deckgen.artwork.drawing import inks
from deckgen.artwork.drawing.loader import load_symbols
from deckgen.artwork.faces import FACE_KINDS, ArtOptions, Face
from deckgen.artwork.faces.image import ImageFace
from deckgen.artwork.faces.text import tidy_words
from deckgen.artwork.reading.face_reader import read_cell
from deckgen.artwork.reading.sources import Place, ReadingContext, SymbolSource
from deckgen.artwork.reading.word_pictures import with_libraries, with_pictures
from deckgen.artwork.symbol import Look
from deckgen.errors import DeckgenError, Problem, Problems
from deckgen.outputs.look_pixels import look_pixels
from deckgen.pipeline.deck_choice import symbols_context
from deckgen.pipeline.reporter import Reporter
from deckgen.pipeline.typography import title_and_font
from deckgen.scene import WHITE
from deckgen.spec.reader import Spec
from deckgen.spec.symbols import FaceEntry
from deckgen.spec.words import KindName
from deckgen.text import available_languages, load_language
from deckgen.web.messages import page_words
from deckgen.web.previews.thumbnails import TILE_PIXELS, millimetres, small_art, webp_address


def lenient_context(spec: Spec) -> ReadingContext:
    """An unknown language is reported beside its field, and must not blank the symbols."""
    code = spec.settings.language
    return symbols_context(spec, load_language(code if code in available_languages() else "en"))


class FacePainter:
    """`spec` gives the font, the colours and how pictures are treated.

    `number` is the symbol's place in the deck, which decides the colour of its words.
    """

    def __init__(self, spec: Spec, number: int = 0) -> None:
        self._spec, self._number = spec, number
        self.context = lenient_context(spec)
        with suppress(DeckgenError):  # a bad library is reported with the deck
            self.context = with_libraries(self.context)

    def read(self, entry: str | FaceEntry) -> Face:
        source = SymbolSource("", tuple(read_cell(entry, self.context)[:1]), Place(0))
        return with_pictures([source], self.context)[0].faces[0]

    def draw(self, face: Face, pixels: int = TILE_PIXELS) -> tuple[Look, Image.Image]:
        source = SymbolSource(face.name, (face,), Place(0))
        options = self._options(source, pixels)
        if isinstance(face, ImageFace):
            options.cache[face.key(options)] = small_art(face, pixels)
        look = load_symbols([source], options).symbols[0].looks[0]
        image = look_pixels(look, pixels)
        if options.background != WHITE:  # words for a dark card would not show on the page
            card = Image.new("RGBA", image.size, (*options.background, 255))
            image = Image.alpha_composite(card, image)
        return look, image

    def kinds(self, entry: FaceEntry) -> list[dict[str, Any]]:
        """A word in each way that it can be drawn, or else the reason why not."""
        found = []
        for kind in get_args(KindName):
            try:
                _, picture = self.draw(self._as(kind, entry))
                found.append({"kind": kind, "picture": webp_address(picture)})
            except DeckgenError as error:
                found.append({"kind": kind, "refusal": page_words(error.problems[0].what)})
        return found

    def _as(self, kind: str, entry: FaceEntry) -> Face:
        face_kind, word = FACE_KINDS[kind], tidy_words(entry.word or "")
        with suppress(DeckgenError):
            if (face := self.read(entry.model_copy(update={"draw": (kind,)}))).kind == kind:
                return face
        takes = getattr(face_kind, "takes", None)
        raise DeckgenError(Problem("It takes " + takes if takes else f"None is known for `{word}`"))

    def _options(self, source: SymbolSource, pixels: int) -> ArtOptions:
        settings = self._spec.settings
        font = title_and_font(self._spec, [source], Reporter(), Problems())[1]
        colours = settings.words.colours or inks.palette(settings.card.background)
        own = colours[self._number % len(colours)]
        words = settings.words.model_copy(update={"colours": [own]})
        return ArtOptions(millimetres(pixels), settings.card.background, font, words)

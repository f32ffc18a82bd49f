"""Short ways to gather, load and look at symbols."""

import numpy as np
import pytest
from PIL import Image, ImageDraw
from pydantic import TypeAdapter

from deckgen.artwork import ART_SIZE, ArtOptions, gather_symbols, load_symbols
from deckgen.artwork.faces import ReadingContext
from deckgen.errors import DeckgenError
from deckgen.files import FileScope
from deckgen.scene import Page, placed
from deckgen.spec.pictures import PicturesSection
from deckgen.spec.symbols import SymbolEntries
from deckgen.text import load_language
from deckgen.writers import rasterise

ENTRIES = TypeAdapter(SymbolEntries)


def gather(folder, entries, **pictures):
    section = PicturesSection.model_validate(pictures)
    entries = ENTRIES.validate_python(entries)
    return gather_symbols(entries, ReadingContext(FileScope(folder), load_language("en"), section))


def names(folder, entries):
    return [source.name for source in gather(folder, entries).sources]


def load(folder, entries, **options):
    return load_symbols(gather(folder, entries).sources, ArtOptions(40, **options))


def look_of(folder, entry, **options):
    entry = {"faces": [entry]}
    return load(folder, [entry], **options).symbols[0].looks[0]


def problems(folder, entries):
    with pytest.raises(DeckgenError) as caught:
        load(folder, entries)
    return caught.value.problems


def printed(look, side=320, margin=0):
    """The look's box as the PDF shows it, `side` pixels along its longer edge, in RGBA."""
    height, width = (n * side / max(look.mask.shape) + 2 * margin for n in look.mask.shape)
    page = Page(width, height, (placed(look.drawing, width / 2, height / 2, side / ART_SIZE),))
    return np.asarray(rasterise(page, 25.4, transparent=True)).astype(int)


def stray_ink(look):
    """How many solid pixels print more than a pixel outside the mask."""
    ink = printed(look, max(look.mask.shape), margin=10)[..., 3] > 100
    mask = np.pad(look.mask, 10)
    near = [np.roll(mask, (y, x), (0, 1)) for y in (-1, 0, 1) for x in (-1, 0, 1)]
    return int((ink & ~np.logical_or.reduce(near)).sum())


def photo(seed, size=(400, 300)):
    """Smooth random colours."""
    cells = np.random.default_rng(seed).integers(0, 220, (6, 8, 3), np.uint8)
    return Image.fromarray(cells).resize(size, Image.Resampling.BICUBIC)


def clip_art(background, colour=(200, 0, 56), size=400):
    """A triangle twice as wide as it is tall, with a white eye, in wide margins."""
    image = Image.new("RGBA", (800, 800), background)
    pen = ImageDraw.Draw(image)
    pen.polygon([(100, 500), (700, 500), (400, 200)], fill=colour)
    pen.ellipse((360, 360, 440, 440), fill="white")
    return image.resize((size, size), Image.Resampling.BOX)

"""Short ways to gather, load and look at symbols."""

import zipfile

import numpy as np
import pytest
from PIL import Image, ImageDraw
from pydantic import TypeAdapter

from deckgen.artwork.drawing.loader import load_symbols
from deckgen.artwork.faces import ArtOptions
from deckgen.artwork.reading.entries import gather_symbols
from deckgen.artwork.reading.sources import ReadingContext
from deckgen.artwork.symbol import ART_SIZE
from deckgen.errors import DeckgenError
from deckgen.files import FileScope
from deckgen.scene import Page, placed
from deckgen.spec.pictures import PicturesSection
from deckgen.spec.symbols import SymbolEntries
from deckgen.spec.words import WordsSection
from deckgen.text import load_language
from deckgen.writers import rasterise

ENTRIES = TypeAdapter(SymbolEntries)
LICENCE = """Blob Art
========

Copyright 2020 A School

You may share and adapt these pictures if you give credit. The terms are at
https://creativecommons.org/licenses/by/4.0/
"""


def gather(folder, entries, language="en", words=(), **pictures):
    sections = PicturesSection.model_validate(pictures), WordsSection.model_validate(dict(words))
    context = ReadingContext(FileScope(folder), load_language(language), *sections)
    return gather_symbols(ENTRIES.validate_python(entries), context)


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


def library_files(*names):
    """A different triangle for each name, by its path in a library."""
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99">'
    svg += '<path d="M5 5H90L{} 90z" fill="#{:03x}"/></svg>'
    return {f"set/{name}.svg": svg.format(2 * n, n * 709 % 3000) for n, name in enumerate(names)}


def zipped(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path

"""Makes the packing benchmark's decks of photos, captioned pictures and words."""

import random
from itertools import islice
from pathlib import Path

from photos import scenes

from deckgen import load_spec
from deckgen.pipeline.plan import plan
from deckgen.pipeline.render import render
from deckgen.pipeline.reporter import Reporter

DICTIONARY = Path(__file__).parent.parent / "symbols" / "first-dictionary.tsv"


def words(language, count):
    """A seeded draw of the bundled dictionary's words, short and long."""
    lines = DICTIONARY.read_text(encoding="utf-8").splitlines()
    header, *rows = (line.split("\t") for line in lines if not line.startswith("#"))
    pool = sorted({row[header.index(language)].split(",")[0] for row in rows} - {""})
    return random.Random(1).sample(pool, count)


def decks(folder):
    """Each kind's name, and its deck as a build deals it."""
    photos = folder / "photos"
    photos.mkdir()
    for name, scene in zip(words("en", 31), islice(scenes(), 31), strict=True):
        scene.save(photos / f"{name}.jpg")
    for language, count in (("en", 57), ("de", 31)):
        (folder / f"{language}.txt").write_text("\n".join(words(language, count)), "utf-8")
    (folder / "classic.yaml").write_text("symbols: [{set: classic}]", "utf-8")
    sources = {
        "31 photos": (photos, {"pictures.focus": "centre"}),
        "31 captioned photos": (photos, {"pictures.focus": "centre", "pictures.captions": True}),
        "57 captioned emoji": (folder / "classic.yaml", {"pictures.captions": True}),
        "57 English words": (folder / "en.txt", {}),
        "31 German words": (folder / "de.txt", {}),
    }
    for name, (source, overrides) in sources.items():
        spec = load_spec(source, overrides={**overrides, "layout.effort": "draft"})
        yield name, render(plan(spec, Reporter(), ["pdf"]), Reporter()).deck

"""Reads the bundled sets of art, from the files in symbols/."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass

import yaml

from deckgen.artwork.pictures.emoji import emoji_picture, without_selectors
from deckgen.artwork.pictures.file import PictureFile
from deckgen.artwork.reading.dictionary import PICTURE_TABLES, read_table
from deckgen.errors import DeckgenError, Problem, did_you_mean
from deckgen.files import bundled, bundled_name
from deckgen.text.emoji import AS_EMOJI, JOINER


@dataclass(frozen=True)
class BundledSet:
    """`symbols` maps each English name, best first, to an emoji or a drawing's path."""

    name: str
    title: str
    description: str
    symbols: Mapping[str, str]


@functools.cache
def set_names() -> tuple[str, ...]:
    names = (file.stem for file in bundled("symbols").glob("*.yaml"))
    return tuple(sorted(names, key=lambda name: (name != "classic", name)))


def bundled_sets() -> dict[str, BundledSet]:
    """By name, `classic` first."""
    return {name: _read(name) for name in set_names()}


def bundled_set(written: str) -> BundledSet:
    names = set_names()
    if bundled_name(written) not in names:
        cure = f"{did_you_mean(written, names)}The sets are {', '.join(names)}."
        raise DeckgenError(Problem(f"there is no bundled set `{written}`", cure))
    return _read(bundled_name(written))


def bundled_picture(art: str) -> PictureFile | None:
    """An emoji, a set's drawing such as `everyday/table.svg`, or a code such as `numeral 12`."""
    name, home = art.partition("/")[0], bundled("symbols")
    if art.endswith(".svg") and name in set_names() and art in _read(name).symbols.values():
        return PictureFile(home / art, art, bundled=art)
    for table in PICTURE_TABLES[1:] if " " in art else ():
        if any(sense.picture == art for sense in read_table(table)):
            return PictureFile(home / f"{table}.tsv", art, bundled=art)
    return emoji_picture(art)


def emoji_name(emoji: str) -> str:
    """Its name in the bundled sets, which is translated; else Unicode's."""
    if name := _emoji_names().get(without_selectors(emoji)):
        return name
    from emoji import demojize  # slow to load

    return demojize(emoji, delimiters=("", "")).replace("_", " ").strip(JOINER + AS_EMOJI)


@functools.cache
def _emoji_names() -> dict[str, str]:
    pairs = (pair for found in bundled_sets().values() for pair in found.symbols.items())
    return {without_selectors(art): name for name, art in pairs}


@functools.cache
def _read(name: str) -> BundledSet:
    text = (bundled("symbols") / f"{name}.yaml").read_text(encoding="utf-8")
    content = yaml.load(text, Loader=yaml.BaseLoader)
    return BundledSet(name, content["title"], content["description"], content["symbols"])

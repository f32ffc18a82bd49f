"""Decodes and frames a deck's photos on every core, ahead of their use.

Threads do, since Pillow and OpenCV let go of Python's lock.
"""

import warnings
from collections.abc import Callable, Hashable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

from deckgen.artwork.drawing.masks import Art
from deckgen.artwork.faces import ArtOptions, Face
from deckgen.artwork.faces.image import ImageFace
from deckgen.artwork.pictures.decoder import Original
from deckgen.errors import DeckgenError
from deckgen.workers import cores


def read_photos(
    faces: Iterable[Face], options: ArtOptions, on_file: Callable[[], None]
) -> dict[Hashable, Art]:
    """By their keys in the cache. One that fails is left out, to fail again where it is listed."""
    by_file: dict[Path, list[ImageFace]] = {}
    for face in faces:
        if (image := face.image) and not image.file.bundled:
            by_file.setdefault(image.file.path, []).append(image)
    found: dict[Hashable, Art] = {}
    # Each decoder hides Pillow's warnings, and threads would put the filters back out of turn.
    with warnings.catch_warnings(action="ignore"), ThreadPoolExecutor(cores()) as pool:
        try:
            for arts in pool.map(partial(_from_one_file, options), by_file.values()):
                found |= arts
                on_file()
        finally:
            pool.shutdown(cancel_futures=True)
    return found


def _from_one_file(options: ArtOptions, pictures: Sequence[ImageFace]) -> dict[Hashable, Art]:
    arts = {}
    with suppress(DeckgenError), Original(pictures[0].file) as original:
        for picture in () if pictures[0].file.is_svg() else pictures:
            key = picture.key(options)
            if (art := options.cache.get(key)) is None:  # at once, in case the rest is cancelled
                art = options.cache[key] = picture.decoded(options, original)
            arts[key] = art
    return arts

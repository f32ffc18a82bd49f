"""Makes small pictures of uploads for the page. No upload is ever sent back as it came."""

import base64
from collections.abc import Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from PIL import Image

from deckgen.artwork.drawing.masks import Art
from deckgen.artwork.faces import ArtOptions
from deckgen.artwork.faces.image import PHOTO_DPI, ImageFace
from deckgen.artwork.pictures.decoder import Decoded, Original, decode
from deckgen.artwork.pictures.file import PictureFile
from deckgen.artwork.pictures.framing import SURVEY
from deckgen.pixels import encoded
from deckgen.workers import cores

TILE_PIXELS = 160
_WHOLE_PIXELS = 1400
# Not the requests' own threads: each would load face detectors, and hold a photo in memory.
DECODERS = ThreadPoolExecutor(cores())
_Kept = TypeVar("_Kept")


class Recent(dict[Hashable, _Kept]):
    """A cache that keeps the `most` entries that were set last."""

    def __init__(self, most: int) -> None:
        self._most = most

    def __setitem__(self, key: Hashable, value: _Kept) -> None:
        if self.pop(key, None) is None and len(self) >= self._most:
            self.pop(next(iter(list(self))), None)  # another thread may be doing the same
        super().__setitem__(key, value)


ART_CACHE = Recent[Art](400)  # for cards: every crop and card size adds entries
_small = Recent[Art](600)  # by content, since an upload is checked before it has its place


def small_art(picture: ImageFace, pixels: int) -> Art:
    """The slow part of drawing a picture at this size: with no edge or caption."""
    file = picture.file
    key = (file.bundled or file.digest, file.crop, file.focus, file.zoom, pixels)
    if (art := _small.get(key)) is None:
        art = _small[key] = DECODERS.submit(_decoded, picture, pixels).result()
    return art


def check_picture(path: Path) -> None:
    """Raises what a build would if the file cannot be used.

    The one decoding also finds its faces, for the cards, and makes its tile.
    """
    small_art(ImageFace(path.name, file=PictureFile(path, path.name)), TILE_PIXELS)


def whole_picture(picture: PictureFile) -> Image.Image:
    """Upright and uncropped, to choose a frame on."""
    image = _page(picture) if picture.is_svg() else decode(picture, SURVEY).image
    image.thumbnail((_WHOLE_PIXELS, _WHOLE_PIXELS))
    return image


def millimetres(pixels: int) -> float:
    return pixels / PHOTO_DPI * 25.4


def webp(image: Image.Image) -> bytes:
    return encoded(image, "WEBP", quality=90, method=1)


def webp_address(image: Image.Image) -> str:
    return "data:image/webp;base64," + base64.b64encode(webp(image)).decode("ascii")


class _Surveyed(Original):
    """Takes small pictures from the pixels searched for faces, with no new decoding."""

    def pixels(self, shorter_side: int, part: Sequence[float] = (0, 0, 1, 1)) -> Decoded:
        return super().pixels(max(shorter_side, SURVEY), part)


def _decoded(picture: ImageFace, pixels: int) -> Art:
    with _Surveyed(picture.file) as original:
        art = picture.decoded(ArtOptions(millimetres(pixels)), original)
        original.leave_for_next()  # the cards
    return art


def _page(drawing: PictureFile) -> Image.Image:
    from deckgen.artwork.svg.pixels import render_svg  # its libraries are slow to load
    from deckgen.artwork.svg.tree import opened_svg

    with opened_svg(drawing) as svg:
        return render_svg(svg, svg.page, SURVEY)

"""Decodes a picture file into upright sRGB pixels that carry no metadata."""

import importlib.util
import io
import math
import sys
import threading
import warnings
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from typing import BinaryIO, NamedTuple

import numpy as np
from PIL import ExifTags, Image, ImageCms, ImageOps, JpegImagePlugin

from deckgen.artwork.pictures.file import HEIC_SUFFIXES, PictureFile
from deckgen.errors import DeckgenError, Problem
from deckgen.messages import either, some_of
from deckgen.pixels import recoloured

MAX_PHOTO_PIXELS = 250_000_000  # JPEG and HEIC: phones reach 200 megapixels
MAX_PIXELS = 80_000_000
_FORMATS = ("PNG", "GIF", "BMP", "WEBP", "AVIF", "TIFF")
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"mif1", b"msf1")
_WHOLE = (0.0, 0.0, 1.0, 1.0)
_LARGE = 5_000_000  # pixels
_FEW_LARGE_AT_ONCE = threading.Semaphore(3)  # or memory would grow with the number of cores
_DISPLAY_P3 = 12
_P3_TO_SRGB = ((1.2249, -0.2249, 0), (-0.0421, 1.0421, 0), (-0.0196, -0.0786, 1.0982))
_MOST_LEFT, _LARGEST_LEFT = 32, 1_000_000  # files, and the pixels of each

# By the file's digest: its size as stored, and its pixels.
_left: dict[str, tuple[tuple[int, int], Image.Image]] = {}


class Decoded(NamedTuple):
    """`image` is RGB, or RGBA if any of it is transparent, and `shrunk` times smaller."""

    image: Image.Image
    shrunk: float = 1
    lossy: bool = False


def decode(picture: PictureFile, shorter_side: int) -> Decoded:
    with Original(picture) as original:
        return original.pixels(shorter_side)


class Original(AbstractContextManager["Original"]):
    """A file's pixels, kept while several sizes or parts are taken from them."""

    def __init__(self, picture: PictureFile) -> None:
        self._picture = picture
        self._loaded: Image.Image | None = None
        self._loaded_size = (0, 0)
        self._full = 0
        self._held = ExitStack()

    def __exit__(self, *error: object) -> None:
        self._let_go()

    def pixels(self, shorter_side: int, part: Sequence[float] = _WHOLE) -> Decoded:
        """Shrinks by whole steps while the whole's shorter side keeps `shorter_side` pixels.

        `part` is left, top, right and bottom, as shares of the upright picture.
        """
        with _explained(self._picture):
            opened = self._load(shorter_side)
            orientation, image = _orientation(opened), _eight_bit(opened)
            factor = max(1, min(image.size) // shorter_side)
            shrunk = self._full / math.ceil(max(image.size) / factor)
            image = image.reduce(factor, _stored_box(part, orientation, image.size))
            image = _in_srgb(image, opened)
            if image.mode == "RGBA" and _is_opaque(image):
                image = image.convert("RGB")
            image.info = {}
            image.getexif()[ExifTags.Base.Orientation] = orientation
            ImageOps.exif_transpose(image, in_place=True)
            return Decoded(image, shrunk, opened.format in ("JPEG", "HEIF"))

    def leave_for_next(self) -> None:
        """Whoever opens this file next may then be spared decoding it."""
        if self._loaded and math.prod(self._loaded_size) <= _LARGEST_LEFT:
            _left[self._picture.digest] = self._loaded_size, self._loaded
            for oldest in list(_left)[:-_MOST_LEFT]:
                _left.pop(oldest, None)

    def _load(self, shorter_side: int) -> Image.Image:
        if _left and not self._loaded:
            self._loaded_size, self._loaded = _left.pop(self._picture.digest, ((0, 0), None))
        with self._picture.path.open("rb") as file:
            opened = _open(file, self._picture)
            self._full = max(opened.size)
            if opened.format == "JPEG":
                opened.draft(None, (shorter_side, shorter_side))
            if self._loaded is None or self._loaded_size != opened.size:
                self._let_go()
                if opened.width * opened.height > _LARGE:
                    self._held.enter_context(_FEW_LARGE_AT_ONCE)
                self._loaded_size = opened.size
                opened.load()
                _orientation(opened)  # read while the file is open
                self._loaded = opened
        return self._loaded

    def _let_go(self) -> None:
        self._loaded = None
        self._held.close()


@contextmanager
def _explained(picture: PictureFile) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except DeckgenError:
        raise
    except Image.DecompressionBombError:
        raise _too_large(picture, MAX_PIXELS) from None
    except PermissionError:
        what = f"`{picture.shown}` cannot be read"
        raise DeckgenError(Problem(what, "Check its permissions.")) from None
    except Exception as error:  # decoders raise every kind of error on a damaged file
        what = f"`{picture.shown}` is damaged, or is not a kind of picture that deckgen reads"
        cure = "Copy it again, save it anew as JPEG, PNG or SVG, or take it out."
        raise DeckgenError(Problem(what, cure)) from error


def require_heic_support(pictures: Sequence[PictureFile]) -> None:
    """One problem for all the HEIC photos, if the package that reads them is missing."""
    shown = [p.shown for p in pictures if p.path.suffix.lower() in HEIC_SUFFIXES]
    if shown and not importlib.util.find_spec("pillow_heif"):
        raise _needs_heic(shown)


def _needs_heic(shown: Sequence[str]) -> DeckgenError:
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    what = either("HEIC photos need the optional `heic` extra", "HEIC photos cannot be read here")
    cure = either(
        f"Save them as JPEG, or install it with:\n{python} -m pip install pillow-heif",
        page="Save them as JPEG: on an iPhone or a Mac, share or export them as “Most Compatible”.",
    )
    return DeckgenError(Problem(what + ": " + some_of(shown, most=3), cure))


def _too_large(picture: PictureFile, limit: int) -> DeckgenError:
    what = f"`{picture.shown}` is over the limit of {limit // 10**6} megapixels"
    return DeckgenError(Problem(what, "Save a smaller copy: 2,000 pixels across is plenty."))


def _open(file: BinaryIO, picture: PictureFile) -> Image.Image:
    """By content, not by name. JPEG and HEIC go round Image.open, whose limit phones pass."""
    start = file.read(40)
    file.seek(0)
    image: Image.Image
    limit = MAX_PHOTO_PIXELS
    if start.startswith(b"\xff\xd8\xff"):
        image = JpegImagePlugin.JpegImageFile(file)
    elif start[4:8] == b"ftyp" and start[8:12] in _HEIC_BRANDS and b"avif" not in start:
        try:
            from pillow_heif.as_plugin import HeifImageFile
        except ImportError:
            raise _needs_heic([picture.shown]) from None
        image = HeifImageFile(file)  # type: ignore[no-untyped-call]
    else:
        image, limit = Image.open(file, formats=_FORMATS), MAX_PIXELS
    if image.width * image.height > limit:
        raise _too_large(picture, limit)
    return image


def _stored_box(
    part: Sequence[float], orientation: int, size: tuple[int, int]
) -> tuple[int, int, int, int]:
    """Where a part of the upright picture lies before it is turned."""
    spans = (part[0], part[2]), (part[1], part[3])
    flips = orientation in (2, 3, 7, 8), orientation in (3, 4, 6, 7)
    spans = spans[::-1] if orientation > 4 else spans
    ends = []
    for (start, end), flip, length in zip(spans, flips, size, strict=True):
        extent = max(1, round((end - start) * length))
        first = min(round((1 - end if flip else start) * length), length - extent)
        ends.append((first, first + extent))
    (left, right), (top, bottom) = ends
    return left, top, right, bottom


def _is_opaque(image: Image.Image) -> bool:
    corner = image.crop((0, 0, 1, 1))  # settles it for most cut-outs
    return all(part.getchannel("A").getextrema() == (255, 255) for part in (corner, image))


def _orientation(image: Image.Image) -> int:
    try:
        orientation = image.getexif()[ExifTags.Base.Orientation]
        return int(orientation) if orientation in range(2, 9) else 1
    except Exception:  # no orientation, or broken metadata round sound pixels
        return 1


def _eight_bit(image: Image.Image) -> Image.Image:
    """To L, RGB, CMYK, LA or RGBA. Pillow would clip deeper greys to white."""
    if image.mode.startswith("I") or image.mode == "F":
        levels = np.nan_to_num(np.asarray(image, np.float32))
        peak = float(levels.max())
        usual = (65535,) if image.mode.startswith("I;16") else (1, 255, 65535)
        white = next((level for level in usual if peak <= level), peak)
        grey = Image.fromarray((levels.clip(0) * (255 / white) + 0.5).astype(np.uint8))
        if "transparency" in image.info:
            grey.putalpha(Image.fromarray(levels != image.info["transparency"]).convert("L"))
        return grey
    if image.has_transparency_data:
        mode = "LA" if image.mode in ("1", "L", "LA") else "RGBA"
    else:
        mode = {"1": "L", "L": "L", "CMYK": "CMYK"}.get(image.mode, "RGB")
    return image if image.mode == mode else image.convert(mode)


def _in_srgb(image: Image.Image, opened: Image.Image) -> Image.Image:
    """RGB or RGBA, from eight-bit pixels that were taken out of `opened`."""
    profile, has_alpha = opened.info.get("icc_profile"), image.mode in ("LA", "RGBA")
    if profile:
        try:
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            # Converting sRGB to itself would nudge flat colours.
            if not (source.profile.profile_description or "").startswith("sRGB"):
                colours = image.convert(image.mode.removesuffix("A"))
                srgb = ImageCms.createProfile("sRGB")
                converted = ImageCms.profileToProfile(colours, source, srgb, outputMode="RGB")
                assert converted is not None
                if has_alpha:
                    converted.putalpha(image.getchannel("A"))
                return converted
        except (OSError, ImageCms.PyCMSError):
            pass  # as in a browser, a profile that is broken or does not fit is passed over
    mode = "RGBA" if has_alpha else "RGB"
    image = image if image.mode == mode else image.convert(mode)
    # HEIC can name its colour space by number, in place of a profile.
    is_p3 = opened.info.get("nclx_profile", {}).get("color_primaries") == _DISPLAY_P3
    return recoloured(image, np.array(_P3_TO_SRGB, np.float32)) if is_p3 and not profile else image

"""Warns of pictures that are too alike, too faint or too coarse to play well."""

import functools
import itertools
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image, ImageFilter

from deckgen.artwork.checks import likeness
from deckgen.artwork.checks.likeness import Floats
from deckgen.artwork.symbol import FREE, Look
from deckgen.messages import Message, some_of, warning
from deckgen.scene import WHITE, Colour

LEAST_DPI = 150
_THUMBNAIL = 64
# Two pictures are alike if they differ by no more than these shares of how far they stand out.
_ALIKE_OVERALL, _ALIKE_ANYWHERE = 0.27, 0.21
_SAME_SCENE = 0.85  # a correlation
_LEAST_DETAIL = 2.0  # in levels of 255; a photo with less is too plain to correlate with anything
_SHIFT = 4  # of a thumbnail's pixels
_FLAT_COLOURS, _FLAT_SHARE = 8, 0.6
_FAINT = 40
_MOST_REMEMBERED = 200


def thumbnail(image: Image.Image) -> Image.Image:
    """A small RGBA square with `image` in its middle."""
    side = 4 * _THUMBNAIL
    width, height = (max(1, round(length * side / max(image.size))) for length in image.size)
    sample = image.resize((width, height), Image.Resampling.NEAREST)
    square = Image.new("RGBA", (side, side))
    square.paste(sample, ((side - width) // 2, (side - height) // 2))
    return square.reduce(4)


def look_alikes(
    thumbnails: Sequence[Image.Image], angles: Sequence[float] = (), ground: Colour = WHITE
) -> list[tuple[int, int]]:
    """For each picture that is nearly an earlier one: that one's index and its own.

    `angles` is how far each may turn, if not freely.
    """
    if len(thumbnails) < 2:
        return []
    angles = angles or [FREE] * len(thumbnails)
    studies = [_studied(small.tobytes(), small.size) for small in thumbnails]
    sampled = likeness.against(np.stack([centred for centred, _ in studies]), ground)
    overall, turns = likeness.differences(sampled, angles)
    boldest = np.linalg.norm(sampled, axis=-1).max(axis=(1, 2))
    same_scene = np.zeros(overall.shape, bool)
    details = {i: detail for i, (_, detail) in enumerate(studies) if detail is not None}
    if len(photos := list(details)) > 1:
        shared = _shared_detail(list(details.values()), [angles[i] for i in photos])
        same_scene[np.ix_(photos, photos)] = shared > _SAME_SCENE

    def is_alike(one: int, other: int) -> bool:
        """A face's mouth or a flag's emblem is small, but it is what players go by."""
        apart = sampled[one] - np.roll(sampled[other], turns[one, other], axis=1)
        limit = _ALIKE_ANYWHERE * max(boldest[one], boldest[other])
        return bool(same_scene[one, other] or np.linalg.norm(apart, axis=-1).max() <= limit)

    pairs = []
    for later, row in enumerate(np.tril(same_scene | (overall < _ALIKE_OVERALL), -1)):
        alike = (first for first in np.flatnonzero(row).tolist() if is_alike(later, first))
        pairs += [(first, later) for first in itertools.islice(alike, 1)]
    return pairs


def _is_photo(small: Image.Image) -> bool:
    """Two flags may share their light and shade, and differ only in their few colours."""
    counts = sorted(count for count, _ in small.getcolors(_THUMBNAIL**2) or [])
    is_flat = sum(counts[-_FLAT_COLOURS:]) > _FLAT_SHARE * _THUMBNAIL**2
    return not is_flat and bool(np.asarray(small)[..., 3].min() == 255)


@functools.lru_cache(_MOST_REMEMBERED)
def _studied(pixels: bytes, size: tuple[int, int]) -> tuple[Floats, Floats | None]:
    """The picture centred, and a photo's detail. The page asks again after every change."""
    small = Image.frombytes("RGBA", size, pixels)
    return likeness.centred(small), _detail(small) if _is_photo(small) else None


def _detail(photo: Image.Image) -> Floats:
    """The rings of its light and shade: as it lies, mirrored, and then at each small shift.

    Broad shading is taken off first, since any two landscapes share a bright top.
    """
    grey = photo.convert("L")
    detail = np.array(grey, np.float32) - np.array(grey.filter(ImageFilter.BoxBlur(_THUMBNAIL / 7)))
    windows = sliding_window_view(np.pad(detail, _SHIFT), (_THUMBNAIL, _THUMBNAIL))[::2, ::2]
    views = np.array([detail, detail[:, ::-1], *itertools.chain(*windows)])
    step = _THUMBNAIL // likeness.SIDE
    small = sum(views[:, y::step, x::step] for y, x in np.ndindex(step, step)) / step**2
    rings = likeness.rings(np.expand_dims(small, -1))
    strength = np.sqrt(likeness.energy(rings)).clip(_LEAST_DETAIL)
    return np.ascontiguousarray(rings / strength[:, None, None, None])


def _shared_detail(details: Sequence[Floats], angles: Sequence[float]) -> Floats:
    """How well each pair correlates, at the best turn, mirroring or small shift."""
    plain, mirrored = (np.array([each[view] for each in details]) for view in (0, 1))
    turned = [likeness.overlaps(plain, each, angles)[0] for each in (plain, mirrored)]
    shifted = np.array([likeness.products(each[2:], plain).max(axis=0) for each in details])
    most = np.maximum.reduce([shifted, *turned])
    return np.asarray(np.maximum(most, most.T))


def is_faint(picture: Image.Image, background: Colour) -> bool:
    """Whether even its boldest part is nearly the colour of the card."""
    pixels = np.asarray(picture, float)
    inked = pixels[pixels[..., 3] >= pixels[..., 3].max() / 4, :3]
    return bool(np.abs(inked - background).max() < _FAINT)


def resolution_warnings(printed: Mapping[Look, float]) -> list[Message]:
    """`printed` has each look's largest size on a card, in millimetres."""
    coarse = sorted(
        (look.pixels * 25.4 / size, look.name)
        for look, size in printed.items()
        if look.pixels and look.pixels * 25.4 / size < LEAST_DPI
    )
    if not coarse:
        return []
    named = some_of([f"{name} ({int(dpi)} dpi)" for dpi, name in coarse], most=60).replace("`", "")
    text = f"these print at under {LEAST_DPI} dpi and may blur, so use larger copies: {named}"
    return [warning(text, "symbols")]

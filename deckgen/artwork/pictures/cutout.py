"""Cuts clip art out of the white, tinted, shaded or chequered paper behind it."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from deckgen.artwork.pictures.file import PictureFile
from deckgen.artwork.pictures.flags import fills_its_rectangle

_PAPER = 12  # how far from white a pixel of plain background may be
_FAINT = 18
_RIPPLE = 0.18  # JPEG leaves ripples this much as dark as an outline, within a block of it
_JPEG_BLOCK = 8
_SPECK_DARKNESS = 48
_SPECK_PIXELS = 64
_RIM = 2
_ALL_ROUND = 2.8  # sides
_NEARLY_OPAQUE = 0.98
_DUST = 0.002  # of the ink: so little, standing alone, is not part of the drawing
_ALONE = 0.08  # of the longer side
_SAMPLE = 96
_SCANNER_EDGE = 0.015  # of each side: a scanner's lid shows as a dark line here
_DARKEST_PAPER = 165
_MOST_YELLOW, _MOST_BLUE, _MOST_GREEN_OR_PINK = 50, 14, 14  # more is a wall or the sky
_EVEN = 8  # how far paper strays from its smooth shading
_LEAST_PAPER, _LEAST_BORDER, _LEAST_SIDE = 0.4, 0.93, 0.8
_BOLD, _LEAST_BOLD = 40, 0.002
_WHITE_FROM = 0.97  # of the paper's brightness, which takes its grain away


def on_white(image: Image.Image) -> Image.Image | None:
    """Art with a plain, pale background all round it, made white. None for any other picture."""
    if image.mode == "RGBA":
        return _flattened(image)
    return _without_chequers(image) or (image if _is_on_white(image) else _whitened(image))


def _flattened(image: Image.Image) -> Image.Image | None:
    """A few clear pixels, such as a window's rounded corners, do not make white art a cut-out."""
    sample = image.resize((64, 64), Image.Resampling.NEAREST)
    solid = np.asarray(sample)[..., 3] > 128
    if solid.mean() < _NEARLY_OPAQUE:
        return None
    if _sides((_darkness(sample.convert("RGB")) <= _PAPER) & solid) < _ALL_ROUND:
        return None
    flat = Image.new("RGB", image.size, "white")
    flat.paste(image, mask=image)
    return flat


def _sides(white: NDArray[np.bool_]) -> float:
    return sum(float(side.mean()) for side in (white[0], white[-1], white[:, 0], white[:, -1]))


def is_clip_art(image: Image.Image, picture: PictureFile) -> bool:
    """Whether the white page behind an opaque drawing is to be left out."""
    is_flag = picture.crop == "auto" and not picture.frame and fills_its_rectangle(image)
    return picture.crop != "none" and not is_flag and _is_on_white(image)


def _is_on_white(image: Image.Image) -> bool:
    """A photo may have a white sky or white bars, but seldom white on every side."""
    white = _darkness(image) <= _PAPER
    corners = int(white[[0, 0, -1, -1], [0, -1, 0, -1]].sum())
    if corners >= 3 and _sides(white) >= _ALL_ROUND:
        return True
    # Art that was cropped tight touches the sides, but its few colours give it away.
    return corners >= 2 and _sides(white) >= 1.2 and _has_few_colours(image)


def cut_out(image: Image.Image, lossy: bool) -> Image.Image:
    """White that the edge can reach goes; white inside the art, such as an eye, stays."""
    from scipy import ndimage  # slow to load, and only this kind of picture needs it

    darkness = _darkness(image)
    is_pale = darkness <= _FAINT
    if lossy:
        is_pale |= darkness <= _RIPPLE * ndimage.maximum_filter(darkness, 2 * _JPEG_BLOCK - 1)
    pale, _ = ndimage.label(np.pad(is_pale, 1, constant_values=True))
    ink = (pale != pale[0, 0])[1:-1, 1:-1]
    pieces, count = ndimage.label(ink, np.ones((3, 3)))
    wanted = np.bincount(pieces[ink], minlength=count + 1) >= _SPECK_PIXELS
    wanted[pieces[darkness >= _SPECK_DARKNESS]] = True
    ink &= wanted[pieces]
    if lossy:
        ink &= ~_dust(ink)

    # The rim is a blend of the art and the white, which would show as a halo on a coloured card.
    rim = ink & ~ndimage.minimum_filter(ink, 2 * _RIM + 1, mode="nearest")
    share = darkness[rim] / ndimage.maximum_filter(darkness, 2 * _RIM + 1)[rim].clip(1)
    pixels = np.array(image.convert("RGBA"))
    pixels[~ink] = (255, 255, 255, 0)
    unblended = 255 - (255 - pixels[rim, :3]) / share.clip(0.01)[:, None]
    pixels[rim] = np.column_stack([unblended, share * 255]).clip(0, 255).round()
    return Image.fromarray(pixels)


def _dust(ink: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Specks on a scan, which would make the drawing print small in a wide, empty box."""
    from scipy import ndimage

    groups, count = ndimage.label(ndimage.maximum_filter(ink, 1 + int(_ALONE * max(ink.shape))))
    sizes = np.bincount(groups[ink], minlength=count + 1)
    dust: NDArray[np.bool_] = (sizes < _DUST * sizes.sum())[groups]
    return dust


def _darkness(image: Image.Image) -> NDArray[np.uint8]:
    red, green, blue = map(np.asarray, image.split())
    darkness: NDArray[np.uint8] = 255 - np.minimum(np.minimum(red, green), blue)
    return darkness


def _has_few_colours(image: Image.Image) -> bool:
    sample = np.asarray(image.resize((_SAMPLE, _SAMPLE), Image.Resampling.NEAREST)).reshape(-1, 3)
    sample = sample[sample.min(axis=1) < 255 - _PAPER] // 8
    counts = np.sort(np.bincount(sample.astype(int) @ (1024, 32, 1)))
    return bool(counts[-8:].sum() >= 0.8 * len(sample))


def _whitened(image: Image.Image) -> Image.Image | None:
    """None unless pale, plain paper lies all round something bold."""
    x, y = (round(side * _SCANNER_EDGE) for side in image.size)
    image = image.crop((x, y, image.width - x, image.height - y))
    sample = np.asarray(image.resize((_SAMPLE, _SAMPLE), Image.Resampling.BOX), np.float32)
    if np.median(_border(sample.min(axis=2))) < _DARKEST_PAPER:
        return None
    paper = _shading(sample)
    red, green, blue = paper.mean(axis=(0, 1))
    off = np.abs(sample - paper).max(axis=2)
    even = off <= _EVEN
    if not (
        -_MOST_BLUE <= red - blue <= _MOST_YELLOW
        and abs(green - (red + blue) / 2) <= _MOST_GREEN_OR_PINK
        and even.mean() >= _LEAST_PAPER
        and _border(even).mean() >= _LEAST_BORDER
        and _border(even).mean(axis=1).min() >= _LEAST_SIDE
        and (off > _BOLD).mean() >= _LEAST_BOLD
    ):
        return None
    bands = []
    for band, levels in zip(image.split(), paper.transpose(2, 0, 1), strict=True):
        gain = Image.fromarray(255 / _WHITE_FROM / levels.clip(_DARKEST_PAPER / 2))
        lit = np.asarray(gain.resize(image.size, Image.Resampling.BILINEAR)) * np.asarray(band)
        bands.append(Image.fromarray(lit.clip(0, 255).astype(np.uint8)))
    return Image.merge("RGB", bands)


def _without_chequers(image: Image.Image) -> Image.Image | None:
    """For art saved with the grey and white squares by which a site shows transparency."""
    strips = (0, 2, image.width, 3), (2, 0, 3, image.height)
    edges = [np.asarray(image.crop(strip)).reshape(-1, 3).min(axis=1) for strip in strips]
    grey, white = np.percentile(np.concatenate(edges), (25, 75))
    if not (grey >= 190 and white >= 245 and white - grey >= 10):
        return None
    for edge in edges:
        runs = np.diff(np.flatnonzero(np.diff(edge > (grey + white) / 2)))
        if len(runs) < 8 or np.median(runs) < 3 or np.mean(abs(runs - np.median(runs)) <= 1) < 0.8:
            return None
    pixels = np.array(image)
    darkest = pixels.min(axis=2)
    pixels[(darkest >= grey - 3 * _EVEN) & (pixels.max(axis=2) - darkest <= 3 * _EVEN)] = 255
    return Image.fromarray(pixels)


def _border(values: NDArray[np.float32 | np.bool_]) -> NDArray[np.float32 | np.bool_]:
    return np.stack([values[0], values[-1], values[:, 0], values[:, -1]])


def _shading(sample: NDArray[np.float32]) -> NDArray[np.float32]:
    """A smooth surface, fitted to the border and then to whatever lies close to it."""
    y, x = np.mgrid[-1 : 1 : _SAMPLE * 1j, -1 : 1 : _SAMPLE * 1j].reshape(2, -1)
    terms = np.column_stack([np.ones_like(x), x, y, x * y, x * x, y * y])
    levels = sample.reshape(-1, 3)
    chosen = np.maximum(abs(x), abs(y)) > 0.9
    for tolerance in (3 * _EVEN, 2 * _EVEN, _EVEN, _EVEN):
        fitted = terms @ np.linalg.lstsq(terms[chosen], levels[chosen], rcond=None)[0]
        chosen = np.abs(levels - fitted).max(axis=1) <= tolerance
    surface: NDArray[np.float32] = fitted.round(1).astype(np.float32).reshape(sample.shape)
    return surface

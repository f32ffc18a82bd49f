"""Turns pixels into a file's bytes and back, and mixes their colours as amounts of light."""

import io
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image


def encoded(image: Image.Image, kind: str, **options: Any) -> bytes:
    """`kind` and `options` are as for Pillow's `save`."""
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def opened(data: bytes) -> Image.Image:
    """A PNG or JPEG that deckgen made. A user's file needs the checks of `artwork`'s decoder."""
    return Image.open(io.BytesIO(data), formats=["PNG", "JPEG"])


def linear(levels: NDArray[np.floating[Any]]) -> NDArray[np.float32]:
    """sRGB from 0 to 1, to amounts of light."""
    light = np.where(levels > 0.04045, ((levels.clip(0) + 0.055) / 1.055) ** 2.4, levels / 12.92)
    return np.asarray(light, np.float32)


def recoloured(image: Image.Image, matrix: ArrayLike) -> Image.Image:
    """`matrix` acts on the amounts of red, green and blue light. Any opacity is kept."""
    pixels, amounts = np.array(image), linear(np.arange(256, dtype=np.float32) / 255)
    light = (amounts[pixels[..., :3]] @ np.transpose(matrix)).clip(0, 1)
    levels = np.where(light > 0.0031308, 1.055 * light ** (1 / 2.4) - 0.055, 12.92 * light)
    pixels[..., :3] = np.rint(255 * levels)
    return Image.fromarray(pixels)

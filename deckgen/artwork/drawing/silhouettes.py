"""Paints solid shapes as hard-edged pixels, for masks.

resvg hands back only PNG files, and spends several times longer packing one than this takes.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from deckgen.scene import Box, Path, Shape

_Points = NDArray[np.float64]
_ALONG = np.linspace(0, 1, 25)[:, None]
_BERNSTEIN = (1, 3, 3, 1) * _ALONG ** np.arange(4) * (1 - _ALONG) ** np.arange(3, -1, -1)
_STEP = 0.4  # pixels between the points that trace an edge


def can_paint(shapes: Sequence[Shape]) -> bool:
    return all(shape.fill and shape.fill_opacity == 1 and not shape.stroke for shape in shapes)


def paint_shapes(shapes: Sequence[Shape], region: Box, longer_side: int) -> Image.Image:
    """RGBA in which every pixel that a shape touches is solid."""
    scale = longer_side / max(region.width, region.height)
    width, height = (max(1, round(side * scale)) for side in (region.width, region.height))
    pixels = np.zeros((height, width), "<u4")
    stretch = width / region.width, height / region.height
    for shape in shapes:
        assert shape.fill
        starts, ends = _traced((_edges(shape.path) - (region.x, region.y)) * stretch)
        colour = int.from_bytes(bytes((*shape.fill, 255)), "little")
        _fill(pixels, starts, ends, shape.even_odd, colour)
        x, y = np.floor(starts).astype(int).T
        seen = (x >= 0) & (x < width) & (y >= 0) & (y < height)
        pixels[y[seen], x[seen]] = colour
    return Image.frombytes("RGBA", (width, height), pixels.tobytes())


def _edges(path: Path) -> _Points:
    """Each straight edge's two ends, with every subpath closed."""
    lines, curves = [], []
    first = here = (0.0, 0.0)
    for command, points in (*path.segments, ("Z", ())):
        if command == "C":
            curves.append((here, *points))
        else:
            lines.append((here, points[0] if command == "L" else first))
        first = points[0] if command == "M" else first
        here = points[-1] if points else first
    controls = np.reshape(curves, (-1, 1, 4, 2))
    along = (_BERNSTEIN[..., None] * controls).sum(axis=2)
    chords = np.stack([along[:, :-1], along[:, 1:]], axis=2).reshape(-1, 2, 2)
    edges = np.concatenate([np.reshape(lines, (-1, 2, 2)), chords])
    moving: _Points = edges[(edges[:, 0] != edges[:, 1]).any(axis=1)]
    return moving


def _traced(edges: _Points) -> tuple[_Points, _Points]:
    """The starts and ends of pieces so short that none crosses two rows."""
    counts = (np.abs(edges[:, 1] - edges[:, 0]).max(axis=1) / _STEP).astype(int) + 1
    start, end = edges.repeat(counts, axis=0).transpose(1, 0, 2)
    number = (np.arange(len(start)) - (counts.cumsum() - counts).repeat(counts))[:, None]
    before, after = ((number + n) / counts.repeat(counts)[:, None] for n in (0, 1))
    return start * (1 - before) + end * before, start * (1 - after) + end * after


def _fill(
    pixels: NDArray[np.uint32], starts: _Points, ends: _Points, even_odd: bool, colour: int
) -> None:
    """Counts the edges that cross each row's middle, left of each pixel."""
    height, width = pixels.shape
    before, after = (np.floor(p[:, 1] + 0.5).astype(int).clip(0, height) for p in (starts, ends))
    crosses = before != after
    if not crosses.any():
        return
    rows = np.minimum(before, after)[crosses]
    columns = np.floor(starts[crosses, 0] + 0.5).astype(int).clip(0, width)
    top, left = rows.min(), columns.min()
    winding = np.zeros((rows.max() + 1 - top, columns.max() + 1 - left), np.int8)
    np.add.at(winding, (rows - top, columns - left), (after - before)[crosses].astype(np.int8))
    winding = winding.cumsum(axis=1, dtype=np.int8)[:, :-1]
    inside = (winding & 1 if even_odd else winding) != 0
    np.copyto(pixels[top : rows.max() + 1, left : columns.max()], colour, where=inside)

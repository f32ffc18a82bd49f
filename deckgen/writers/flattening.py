"""Replaces whatever is see-through with solid pixels, since PDF/X-1a allows no transparency."""

import functools
import math
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace

from PIL import Image

from deckgen.pixels import encoded, opened
from deckgen.scene import (
    IDENTITY,
    Bitmap,
    Colour,
    Group,
    Node,
    Page,
    Path,
    Shape,
    Stamp,
    Transform,
    group,
    placed,
    rectangle,
)
from deckgen.writers.png import rasterise

_DPI = 600
_MOST_PIXELS = 4000  # along a side


def flattened(pages: Sequence[Page], ground: Colour, apart: Collection[Stamp]) -> list[Page]:
    """Stamps that lie `apart` have only `ground` under them, so each is flattened just once."""
    flattener = _Flattener(ground)
    scales: dict[Stamp, float] = {}
    for page in pages:
        for node, transform in _placings(group(page.children), IDENTITY):
            if isinstance(node, Stamp) and node in apart:
                scales[node] = max(scales.get(node, 0), math.hypot(transform.a, transform.b))
    solid = {stamp: Stamp(flattener.solid(stamp.drawing, n)) for stamp, n in scales.items()}

    def swapped(node: Node) -> Node:
        if isinstance(node, Group):
            return replace(node, children=tuple(map(swapped, node.children)))
        return solid.get(node, node) if isinstance(node, Stamp) else node

    return [replace(p, children=(flattener.solid(swapped(group(p.children)), 1),)) for p in pages]


class _Flattener:
    def __init__(self, ground: Colour) -> None:
        self.ground = ground
        self.has_soft_pixels: Callable[[bytes], bool] = functools.cache(_has_soft_pixels)
        self.stamps: dict[tuple[object, ...], Stamp] = {}

    def solid(self, drawing: Node, scale: float) -> Node:
        """One patch shows the see-through layers on all that is under them. The rest is vectors."""
        layers = list(self._layers(drawing))
        clear = [index for index, layer in enumerate(layers) if self._is_see_through(layer)]
        if not clear:
            return drawing
        under, over = tuple(layers[: clear[-1] + 1]), layers[clear[-1] + 1 :]
        if (under, scale) not in self.stamps:  # every card lies on the same frame
            patch = self._patch(group(layers[index] for index in clear), group(under), scale)
            vectors = (layer for index, layer in enumerate(under) if index not in clear)
            self.stamps[under, scale] = Stamp(group([*vectors, patch]))
        return group([self.stamps[under, scale], *over])

    def _patch(self, clear: Node, shown: Node, scale: float) -> Bitmap:
        reaches = (_reach(node).transformed(at) for node, at in _placings(clear, IDENTITY))
        box = sum(reaches, Path()).bounds().inset(-0.1 / scale)
        dpi = min(_DPI * scale, _MOST_PIXELS * 25.4 / max(box.width, box.height))

        def pixels(*nodes: Node) -> Image.Image:
            page = Page(box.width, box.height, (placed(group(nodes), -box.x, -box.y),))
            return rasterise(page, dpi, transparent=True)

        image = pixels(Shape(rectangle(box.inset(-1 / scale)), self.ground), shown)
        image.putalpha(pixels(clear).getchannel("A").point([0] + [255] * 255))
        return Bitmap(encoded(image, "PNG", compress_level=1), "png", box)

    def _layers(self, node: Node) -> Iterator[Node]:
        """Bottom first: each see-through shape or picture apart, and each solid group whole."""
        if isinstance(node, Stamp) and self._is_see_through(node):
            yield from self._layers(node.drawing)
        elif isinstance(node, Group) and self._is_see_through(node):
            for child in node.children:
                yield from (replace(node, children=(layer,)) for layer in self._layers(child))
        else:
            yield node

    def _is_see_through(self, node: Node) -> bool:
        match node:
            case Group():
                return any(map(self._is_see_through, node.children))
            case Stamp():
                return self._is_see_through(node.drawing)
            case Shape():
                is_pale = node.fill_opacity < 1 or (node.stroke and node.stroke.opacity < 1)
                return bool(is_pale and node.path.segments)
        return isinstance(node, Bitmap) and self.has_soft_pixels(node.data)


def _has_soft_pixels(data: bytes) -> bool:
    """Pixels that are either clear or solid need only a stencil, which PDF/X-1a allows."""
    with opened(data) as image:
        if not image.has_transparency_data:
            return False
        return any(image.convert("RGBA").getchannel("A").histogram()[1:255])


def _placings(node: Node, outer: Transform) -> Iterator[tuple[Node, Transform]]:
    if isinstance(node, Group):
        for child in node.children:
            yield from _placings(child, node.transform.then(outer))
    else:
        yield node, outer


def _reach(node: Node) -> Path:
    if isinstance(node, Bitmap):
        return rectangle(node.box)
    assert isinstance(node, Shape)
    box = node.path.bounds()
    return rectangle(box.inset(-node.stroke.width * node.stroke.miter_limit if node.stroke else 0))

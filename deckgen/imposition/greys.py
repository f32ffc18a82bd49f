"""Turns a drawing into light greys, which take less ink."""

import io
import weakref
from dataclasses import replace

from PIL import Image

from deckgen.scene import Bitmap, Colour, Group, Node, Page, Shape, Stamp, Text, grey

# How much black is lightened. Pale tones hardly move, or yellow would vanish on white paper.
_LIFT = 0.35
# The cards, the guide and the box show the same pictures.
_GREYED: weakref.WeakKeyDictionary[Bitmap, bytes] = weakref.WeakKeyDictionary()


class Greys:
    """Remembers what it has turned, so that a stamp is still stored once."""

    def __init__(self) -> None:
        self._stamps: dict[Stamp, Stamp] = {}

    def page(self, page: Page) -> Page:
        return replace(page, children=tuple(map(self, page.children)))

    def __call__(self, node: Node) -> Node:
        match node:
            case Group():
                return replace(node, children=tuple(map(self, node.children)))
            case Stamp():
                if node not in self._stamps:
                    self._stamps[node] = Stamp(self(node.drawing))
                return self._stamps[node]
            case Shape():
                stroke = node.stroke
                if stroke and isinstance(stroke.colour, Colour):
                    stroke = replace(stroke, colour=_grey(stroke.colour))
                return replace(node, fill=node.fill and _grey(node.fill), stroke=stroke)
            case Text():
                # Small print takes little ink, and is hard to read once it is lightened.
                return replace(node, colour=grey(_level(node.colour)))
            case Bitmap():
                data = _GREYED.get(node) or _GREYED.setdefault(node, _grey_pixels(node))
                return replace(node, data=data)


def _lifted(level: float) -> float:
    return level + _LIFT * (1 - level) ** 2


def _level(colour: Colour) -> float:
    """With the weights that Pillow uses, so that vectors and pictures agree."""
    return (0.299 * colour.red + 0.587 * colour.green + 0.114 * colour.blue) / 255


def _grey(colour: Colour) -> Colour:
    return grey(_lifted(_level(colour)))


def _grey_pixels(picture: Bitmap) -> bytes:
    with Image.open(io.BytesIO(picture.data), formats=["PNG", "JPEG"]) as image:
        clear, pixels = image.has_transparency_data, image.convert("RGBA")
    greyed = pixels.convert("L").point([round(255 * _lifted(level / 255)) for level in range(256)])
    if clear:
        greyed.putalpha(pixels.getchannel("A"))
    file = io.BytesIO()
    greyed.save(file, picture.format, quality=90)
    return file.getvalue()

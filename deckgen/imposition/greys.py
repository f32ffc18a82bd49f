"""Turns a drawing into light greys, which take less ink."""

import weakref
from dataclasses import replace

from deckgen.pixels import encoded, opened
from deckgen.scene import Bitmap, Colour, Group, Node, Shape, Stamp, Text, grey

# How much black is lightened. Pale tones hardly move, or yellow would vanish on white paper.
_LIFT = 0.35
# So that a stamp is still stored once, and a picture is turned once for every file that shows it.
_GREYED: weakref.WeakKeyDictionary[Stamp | Bitmap, Node] = weakref.WeakKeyDictionary()


def greyed(node: Node) -> Node:
    match node:
        case Group():
            return replace(node, children=tuple(map(greyed, node.children)))
        case Stamp():
            return _GREYED.get(node) or _GREYED.setdefault(node, Stamp(greyed(node.drawing)))
        case Bitmap():
            return _GREYED.get(node) or _GREYED.setdefault(node, _grey_picture(node))
        case Shape():
            stroke = node.stroke
            if stroke and isinstance(stroke.colour, Colour):
                stroke = replace(stroke, colour=light_grey(stroke.colour))
            return replace(node, fill=node.fill and light_grey(node.fill), stroke=stroke)
        case Text():
            # Small print takes little ink, and is hard to read once it is lightened.
            return replace(node, colour=grey(_level(node.colour)))


def _lifted(level: float) -> float:
    return level + _LIFT * (1 - level) ** 2


def _level(colour: Colour) -> float:
    """With the weights that Pillow uses, so that vectors and pictures agree."""
    return (0.299 * colour.red + 0.587 * colour.green + 0.114 * colour.blue) / 255


def light_grey(colour: Colour) -> Colour:
    return grey(_lifted(_level(colour)))


def _grey_picture(picture: Bitmap) -> Bitmap:
    with opened(picture.data) as image:
        clear, pixels = image.has_transparency_data, image.convert("RGBA")
    greys = pixels.convert("L").point([round(255 * _lifted(level / 255)) for level in range(256)])
    if clear:
        greys.putalpha(pixels.getchannel("A"))
    return replace(picture, data=encoded(greys, picture.format, quality=90))

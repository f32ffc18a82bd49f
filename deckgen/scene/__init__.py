"""Describes a drawing for every writer: immutable, in millimetres, x to the right and y down."""

from deckgen.scene.colour import BLACK, WHITE, Colour, SpotColour, grey
from deckgen.scene.geometry import IDENTITY, Box, Point, Transform
from deckgen.scene.nodes import (
    Bitmap,
    Document,
    Group,
    Node,
    Page,
    Shape,
    Stamp,
    Stroke,
    Text,
    Typeface,
    group,
    placed,
)
from deckgen.scene.paths import Path, Segment, circle, line, polygon, polyline, rectangle, smooth

__all__ = [
    "BLACK",
    "IDENTITY",
    "WHITE",
    "Bitmap",
    "Box",
    "Colour",
    "Document",
    "Group",
    "Node",
    "Page",
    "Path",
    "Point",
    "Segment",
    "Shape",
    "SpotColour",
    "Stamp",
    "Stroke",
    "Text",
    "Transform",
    "Typeface",
    "circle",
    "grey",
    "group",
    "line",
    "placed",
    "polygon",
    "polyline",
    "rectangle",
    "smooth",
]

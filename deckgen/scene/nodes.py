"""Declares what a page can hold."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from deckgen.scene.colour import Colour, SpotColour
from deckgen.scene.geometry import IDENTITY, Box, Transform
from deckgen.scene.paths import Path


@dataclass(frozen=True)
class Stroke:
    colour: Colour | SpotColour
    width: float
    dash: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "round"
    join: Literal["miter", "round", "bevel"] = "round"
    miter_limit: float = 4
    opacity: float = 1


@dataclass(frozen=True)
class Shape:
    path: Path
    fill: Colour | None = None
    stroke: Stroke | None = None
    even_odd: bool = False
    fill_opacity: float = 1


@dataclass(frozen=True)
class Bitmap:
    """Upright sRGB pixels stretched over `box`. Writers embed `data` with whatever it carries."""

    data: bytes = field(repr=False)
    format: Literal["png", "jpeg"]
    box: Box


@dataclass(frozen=True, eq=False)
class Typeface:
    """A TrueType font. `outline` draws a string at size 1 from the origin, without kerning."""

    name: str
    data: bytes = field(repr=False)
    outline: Callable[[str], Path] = field(repr=False)


@dataclass(frozen=True)
class Text:
    """One searchable line, starting at (x, y) on its baseline. `deckgen.text` makes these."""

    string: str
    x: float
    y: float
    size: float
    typeface: Typeface
    colour: Colour


@dataclass(frozen=True)
class Group:
    """`clip` is in the children's own coordinates."""

    children: tuple[Node, ...]
    transform: Transform = IDENTITY
    clip: Path | None = None


@dataclass(frozen=True, eq=False)
class Stamp:
    """A drawing that a file stores once, however often this very object appears in it."""

    drawing: Node


Node: TypeAlias = Shape | Bitmap | Text | Group | Stamp


@dataclass(frozen=True)
class Page:
    """The origin is the top left corner. `trim` and `bleed` are the boxes a print shop reads."""

    width: float
    height: float
    children: tuple[Node, ...]
    trim: Box | None = None
    bleed: Box | None = None


@dataclass(frozen=True)
class Document:
    title: str
    pages: tuple[Page, ...]
    language: str = "en"
    duplex: Literal["long-edge", "short-edge"] | None = None
    description: str = ""


def group(children: Iterable[Node], clip: Path | None = None) -> Group:
    return Group(tuple(children), clip=clip)


def placed(node: Node, x: float, y: float, scale: float = 1, angle: float = 0) -> Group:
    """`node` scaled, turned clockwise by `angle` degrees, and with its origin at (x, y)."""
    return Group((node,), Transform.placing(x, y, scale, angle))

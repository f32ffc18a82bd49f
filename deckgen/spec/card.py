"""Declares the `card` and `layout` sections."""

import math
import re
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from deckgen.messages import either, worded
from deckgen.scene import BLACK, WHITE
from deckgen.spec.fields import (
    AnyCase,
    ColourValue,
    Invalid,
    OneOrMore,
    Section,
    as_text,
    check_length,
    length_between,
    parse_size,
    read_by,
    short_for,
)

_POKER_CARD = (63.0, 88.0)
_USUAL_SIZE = 85.0
_RECORDED = {"face": "symbol", "x_mm": "x", "y_mm": "y", "size_mm": "size"}


def _card_size(given: object) -> tuple[float, ...]:
    return tuple(check_length(side, 25, 400) for side in parse_size(given))


def _largest_angle(given: object) -> float:
    text = as_text(given, "an angle").lower()
    named = {"free": 180.0, "upright": 0.0}
    degrees = re.fullmatch(r"(\d+(?:\.\d+)?)\s*(?:°|deg|degrees)?", text)
    if text in named:
        return named[text]
    if degrees and float(degrees[1]) <= 180:
        return float(degrees[1])
    cure = "Write `free`, `upright`, or the largest angle from 0 to 180, such as `30`."
    raise Invalid(f"`{text}` is not a rotation", cure)


def _card_number(given: object) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,8}", text := as_text(given, "a card's number")):
        cure = "Number the cards from 1" + either(": `7: {seed: 2}`") + "."
        raise Invalid(f"`{text}` is not a card's number", cure)
    return int(text)


_CardNumber = Annotated[int, BeforeValidator(_card_number)]
Rotation = Annotated[float, read_by(_largest_angle, str | float)]


class Border(Section):
    """A band of colour round the edge of every card. It runs on into any bleed."""

    colour: ColourValue = BLACK
    """A colour name, or a code in quotes."""
    width: Annotated[float, length_between(0.1, 50)] = 2.0
    """From the cut inwards. The symbols keep `layout.gap` from it."""


class Pin(Section):
    """One symbol's place on one card. An entry of a card's `layout` in NAME.json is one too."""

    symbol: str
    """Its name, or that of the face it shows there."""
    x: Annotated[float, length_between(-200, 200)]
    """Of its centre, to the right of the card's."""
    y: Annotated[float, length_between(-200, 200)]
    """Of its centre, below the card's."""
    size: Annotated[float, length_between(1, 600)]
    """The diameter of the smallest circle round it."""
    angle: Annotated[float, Field(ge=-360, le=360)] = 0.0
    """Degrees, clockwise."""

    @model_validator(mode="before")
    @classmethod
    def _as_recorded(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        renamed = {key: name for key, name in _RECORDED.items() if name not in given}
        return {renamed.get(key, key): value for key, value in given.items() if key != "side"}


class CardLayout(Section):
    """One card's own layout. No other card moves."""

    seed: int | None = None
    """Any whole number lays the card out afresh."""
    pin: Annotated[tuple[Pin, ...], OneOrMore] = ()
    """Symbols that stay where they are put, while the rest pack round them."""


class CardSection(Section):
    """What one card looks like."""

    shape: Annotated[Literal["circle", "square", "hexagon", "rectangle"], AnyCase] = "circle"
    """Squares and rectangles have rounded corners."""
    size: Annotated[tuple[float, ...] | None, read_by(_card_size, str | float)] = None
    """A circle's diameter, a square's side or a hexagon's width from corner to corner: 85mm
    unless given. A rectangle takes two lengths, and is 63x88mm unless given. 25 to 400 mm."""
    margin: Annotated[float, length_between(0, 50)] = 3.0
    """No symbol comes nearer than this to the cut."""
    background: ColourValue = WHITE
    """A colour name, or a code in quotes such as "#ffebc8"."""
    numbers: bool = False
    """Print a small number on each card, so that a lost one is easy to name."""
    border: Annotated[Border, short_for("colour", Border)] | None = None
    """A band round the edge, such as `{colour: navy, width: 2mm}`, or just its colour."""
    art: str | None = None
    """A frame or logo on every card, which the symbols keep clear of: an SVG or a picture whose
    page is the card, transparent where the symbols may go."""

    @model_validator(mode="after")
    def _size_suits_shape(self) -> Self:
        if self.size and self.shape == "rectangle" and len(self.size) == 1:
            raise Invalid("a rectangle needs a width and a height", "Write `63x88mm`.", "size")
        if self.size and self.shape != "rectangle" and len(set(self.size)) == 2:
            cure = worded("Give one length, or set {shape: rectangle}.")
            raise Invalid(f"a {self.shape} has one size, not two", cure, "size")
        return self

    @property
    def extent(self) -> tuple[float, float]:
        """Width and height in millimetres."""
        if self.shape == "rectangle":
            width, height = self.size or _POKER_CARD
            return width, height
        width = self.size[0] if self.size else _USUAL_SIZE
        return width, width * math.sqrt(3) / 2 if self.shape == "hexagon" else width


class LayoutSection(Section):
    """How the symbols are fitted on a card."""

    gap: Annotated[float, length_between(0, 50)] = 1.5
    """No two symbols come nearer than this."""
    effort: Annotated[Literal["draft", "normal", "best"], AnyCase] = "normal"
    """More effort gives bigger symbols and takes longer."""
    rotation: Rotation = Field(180.0, json_schema_extra={"default": "free"})
    """`free`, `upright`, or the largest angle in degrees."""
    size_ratio: Annotated[float, Field(ge=1, le=4)] | None = None
    """A card's largest symbol is at most this many times its smallest: 1 to 4, by default 2."""
    min_size: Annotated[float, length_between(1, 400)] | None = None
    """No symbol is smaller across than this."""
    cards: dict[_CardNumber, CardLayout] = Field(default_factory=dict)
    """Single cards by number: `7: {seed: 2}` lays one out afresh, and `pin` places symbols."""

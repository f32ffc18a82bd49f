"""The `card` and `layout` sections."""

from __future__ import annotations

import math
import re
from typing import Annotated, Literal, Self

from pydantic import Field, PlainValidator, model_validator

from deckgen.scene import WHITE
from deckgen.spec.fields import (
    AnyCase,
    ColourValue,
    Invalid,
    Section,
    as_text,
    check_length,
    length_between,
    parse_size,
)

_POKER_CARD = (63.0, 88.0)
_USUAL_SIZE = 85.0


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


class CardSection(Section):
    """What one card looks like."""

    shape: Annotated[Literal["circle", "square", "hexagon", "rectangle"], AnyCase] = "circle"
    """Squares and rectangles have rounded corners."""
    size: Annotated[
        tuple[float, ...] | None, PlainValidator(_card_size, json_schema_input_type=str | float)
    ] = None
    """A circle's diameter, a square's side or a hexagon's width from corner to corner: 85mm
    unless given. A rectangle takes two lengths, and is 63x88mm unless given. 25 to 400 mm."""
    margin: Annotated[float, length_between(0, 50)] = 3.0
    """No symbol comes nearer than this to the cut."""
    background: ColourValue = WHITE
    """A colour name, or a code in quotes such as "#ffebc8"."""
    numbers: bool = False
    """Print a small number on each card, so that a lost one is easy to name."""

    @model_validator(mode="after")
    def _size_suits_shape(self) -> Self:
        if self.size and self.shape == "rectangle" and len(self.size) == 1:
            raise Invalid("a rectangle needs a width and a height", "Write `63x88mm`.", "size")
        if self.size and self.shape != "rectangle" and len(set(self.size)) == 2:
            cure = "Give one length, or set `shape: rectangle`."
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
    rotation: Annotated[
        float, PlainValidator(_largest_angle, json_schema_input_type=str | float)
    ] = Field(180.0, json_schema_extra={"default": "free"})
    """`free`, `upright`, or the largest angle in degrees."""
    size_ratio: Annotated[float, Field(ge=1, le=4)] | None = None
    """A card's largest symbol is at most this many times its smallest: 1 to 4, by default 2."""
    min_size: Annotated[float, length_between(1, 400)] | None = None
    """No symbol is smaller across than this."""

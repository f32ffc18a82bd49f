"""Declares the `pictures` section, and what an `image` entry may say."""

import re
from typing import Annotated, Literal, Self

from pydantic import TypeAdapter, ValidationError, model_validator

from deckgen.messages import either, entry_key, worded
from deckgen.scene import Colour
from deckgen.spec.fields import (
    AnyCase,
    Invalid,
    OneOrMore,
    Section,
    as_entries,
    as_text,
    parse_colour,
    read_by,
)

GROUP_PHOTO = either("`people: each`", page="a group photo")
CENTRE = (0.5, 0.5)
MAX_ZOOM = 50
_SIDES = {"left": (0, 0.0), "right": (0, 1.0), "top": (1, 0.0), "bottom": (1, 1.0)}
_PERCENTAGES = re.compile(r"(\d+(?:\.\d+)?) ?%[ ,]*(\d+(?:\.\d+)?) ?%")

CropName = Literal["auto", "circle", "square", "rounded", "outline", "none"]
EdgeChoice = Literal["auto", "none"] | Colour


def _focus(given: object) -> tuple[float, float] | Literal["auto"]:
    text = " ".join(as_text(part, "a point") for part in as_entries(given))
    if text.lower() == "auto":
        return "auto"
    if (match := _PERCENTAGES.fullmatch(text)) and max(map(float, match.groups())) <= 100:
        return float(match[1]) / 100, float(match[2]) / 100
    words = re.split(r"[\s-]+", text.lower())
    sides = [_SIDES.get(word) for word in words if word not in ("centre", "center")]
    shares = dict(side for side in sides if side)
    if len(shares) == len(sides):
        return shares.get(0, 0.5), shares.get(1, 0.5)
    cure = "Write `top`, `bottom left` or the like, or how far across and down, as in `30% 40%`."
    raise Invalid(f"`{text}` is not a point in a picture", cure)


def _zoom(given: object) -> float | Literal["auto"]:
    text = as_text(given, "a number").lower()
    if text == "auto":
        return "auto"
    match = re.fullmatch(r"(\d+(?:[.,]\d+)?) ?[x×]?", text)
    if match and 1 <= (zoom := float(match[1].replace(",", "."))) <= MAX_ZOOM:
        return zoom
    cure = f"Write `auto`, or a number from 1 (the largest frame that fits) to {MAX_ZOOM}."
    raise Invalid(f"`{text}` is not a zoom", cure)


def _edge(given: object) -> EdgeChoice:
    text = as_text(given, "a colour").lower()
    if text in ("auto", "none"):
        return "auto" if text == "auto" else "none"
    try:
        return parse_colour(text)
    except Invalid as error:
        raise Invalid(error.what, error.cure + " Or write `auto` or `none`.") from None


def _captions(given: object) -> bool | Literal["own"]:
    if (text := as_text(given, "yes or no").lower()) == "own":
        return "own"
    try:
        return TypeAdapter(bool).validate_python(text)
    except ValidationError:
        cure = "Write `true`, `false` or `own`."
        raise Invalid(f"`{text}` is not a choice of captions", cure) from None


Crop = Annotated[CropName, AnyCase]
Focus = Annotated[tuple[float, float] | Literal["auto"], read_by(_focus, str | list[str])]
Zoom = Annotated[float | Literal["auto"], read_by(_zoom, float | str)]
Edge = Annotated[EdgeChoice, read_by(_edge, str)]


class PictureOptions(Section):
    image: str | None = None
    """A picture, a folder of pictures, or an emoji."""
    caption: str | None = None
    """Text on a label at the foot of this `image`."""
    crop: Crop | None = None
    """As `pictures.crop`, for this `image`."""
    focus: Focus | None = None
    """As `pictures.focus`, for this `image`."""
    zoom: Zoom | None = None
    """As `pictures.zoom`, for this `image`."""
    edge: Edge | None = None
    """As `pictures.edge`, for this `image`."""
    people: Annotated[Literal["each"], AnyCase] | None = None
    """`each` makes a symbol of every person in this `image`."""
    names: Annotated[tuple[str, ...], OneOrMore] | None = None
    """The names of those `people`, from left to right and from the top row down."""

    @model_validator(mode="after")
    def _suits_people(self) -> Self:
        if self.names is not None and not self.people:
            cure = worded("Add that, or use {}.", entry_key("caption"))
            raise Invalid(entry_key("names") + " goes with " + GROUP_PHOTO, cure, "names")
        for key in ("caption", "focus", "zoom"):
            if self.people and getattr(self, key) not in (None, "auto"):
                cure = "Remove it. Each person gets a frame, and a caption from "
                cure += entry_key("names") + "."
                raise Invalid(entry_key(key) + " cannot go with " + GROUP_PHOTO, cure, key)
        return self


class BackEntry(Section):
    """A picture for the backs, the box or the tin, and the part of it that prints."""

    image: str
    """The picture's path."""
    crop: Crop = "auto"
    """`auto` fills the card with a photo, unless that would lose a face. `rounded` mounts it
    whole on the pattern. `none`, `circle`, `square` and `outline` put it on the backs' colour."""
    focus: Focus = "auto"
    """As `pictures.focus`. With this or `zoom`, `auto` always fills the card."""
    zoom: Zoom = "auto"
    """As `pictures.zoom`."""

    @property
    def framing(self) -> dict[str, str]:
        """The options that are not automatic."""
        return {key: str(value) for key, value in self if key != "image" and value != "auto"}


class PicturesSection(Section):
    """How every picture is treated, unless its own entry says otherwise."""

    crop: Crop = "auto"
    """`auto` crops a portrait to a circle and shows other photos whole, with round corners. It cuts
    clip art out of its white background and keeps a flag whole.
    `outline` always cuts out. `none` keeps the whole picture, and `rounded` rounds its corners."""
    focus: Focus = "auto"
    """The point that a crop keeps nearest its middle: `top`, `bottom left`, or how far across
    and down, as in `30% 40%`. `auto` finds the faces, or else the subject."""
    zoom: Zoom = "auto"
    """1 is the largest frame that fits, and 3 is a third as wide. `auto` closes in on the faces,
    and is 1 where `focus` is given."""
    edge: Edge = "auto"
    """A colour gives photos a ring and cut-outs a sticker's edge. `auto` draws a fine line only
    round a photo or flag that would merge with the card; `none` draws nothing."""
    captions: Annotated[bool | Literal["own"], read_by(_captions, bool | Literal["own"])] = False
    """Print each picture's file name on it, unless a camera or an app made that name. `true` also
    names emoji and bundled symbols, and `own` does not."""

"""The `symbols` list, and the `pictures` and `words` sections."""

from __future__ import annotations

import re
from typing import Annotated, Literal, Self

from pydantic import Discriminator, Field, PlainValidator, Tag, model_validator

from deckgen.spec.fields import AnyCase, ColourValue, Invalid, OneOrMore, Section, as_text

MAX_FACES = 12
CENTRE = (0.5, 0.5)
_SIDES = {"left": (0, 0.0), "right": (0, 1.0), "top": (1, 0.0), "bottom": (1, 1.0)}
_PERCENTAGES = re.compile(r"(\d+(?:\.\d+)?) ?%[ ,]*(\d+(?:\.\d+)?) ?%")
# What each kind of entry may say besides.
_OPTIONS = {
    "word": {"colour"},
    "image": {"caption", "crop", "focus"},
    "faces": set(),
    "set": set(),
    "list": {"header", "columns"},
}


def _focus(given: object) -> tuple[float, float]:
    parts = given if isinstance(given, list | tuple) else [given]
    text = " ".join(as_text(part, "a point") for part in parts)
    if (match := _PERCENTAGES.fullmatch(text)) and max(map(float, match.groups())) <= 100:
        return float(match[1]) / 100, float(match[2]) / 100
    words = re.split(r"[\s-]+", text.lower())
    sides = [_SIDES.get(word) for word in words if word not in ("centre", "center")]
    shares = dict(side for side in sides if side)
    if len(shares) == len(sides):
        return shares.get(0, 0.5), shares.get(1, 0.5)
    cure = "Write `top`, `bottom left` or the like, or how far across and down, as in `30% 40%`."
    raise Invalid(f"`{text}` is not a point in a picture", cure)


def _form(given: object) -> str:
    return "options" if isinstance(given, dict | Section) else "text"


CropName = Literal["auto", "circle", "square", "outline", "none"]
Crop = Annotated[CropName, AnyCase]
Focus = Annotated[
    tuple[float, float], PlainValidator(_focus, json_schema_input_type=str | list[str])
]


class FaceEntry(Section):
    """One word or picture, with options."""

    word: str | None = None
    """Text to print as it is, even if it looks like a path or an emoji."""
    colour: ColourValue | None = None
    """The colour of this `word`."""
    image: str | None = None
    """A picture, a folder of pictures, or an emoji."""
    caption: str | None = None
    """Text under this `image`."""
    crop: Crop | None = None
    """As `pictures.crop`, for this `image`."""
    focus: Focus | None = None
    """As `pictures.focus`, for this `image`."""

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        given = [key for key, value in self if value is not None]
        possible = [key for key in _OPTIONS if key in type(self).model_fields]
        kinds = [key for key in given if key in possible]
        if not kinds:
            cure = f"Give it one of: {', '.join(possible)}."
            raise Invalid("this entry does not say what to print", cure)
        if len(kinds) > 1:
            cure = "Make them two entries, or use `caption` or `faces` to have both in one symbol."
            raise Invalid(f"`{kinds[0]}` and `{kinds[1]}` cannot share an entry", cure, kinds[1])
        for key in given:
            if key != kinds[0] and key not in _OPTIONS[kinds[0]]:
                home = next(kind for kind, options in _OPTIONS.items() if key in options)
                raise Invalid(f"`{key}` goes with `{home}`, not `{kinds[0]}`", "Remove it.", key)
        return self


_Text = Annotated[str, Tag("text")]
_Face = Annotated[_Text | Annotated[FaceEntry, Tag("options")], Discriminator(_form)]


class SymbolEntry(FaceEntry):
    """An entry with options. It has one of `word`, `image`, `faces`, `set` and `list`."""

    faces: Annotated[tuple[_Face, ...], Field(min_length=1, max_length=MAX_FACES)] | None = None
    """The words, pictures or emoji that one symbol shows on different cards."""
    set: str | None = None
    """A bundled set, from `deckgen symbols`."""
    list: str | None = None
    """A word list: a .txt, .csv or .xlsx file."""
    header: bool | None = None
    """Whether the first row of this `list` holds headings. Worked out unless given."""
    columns: Annotated[Literal["faces", "symbols"], AnyCase] | None = None
    """`faces` makes each row of this `list` one symbol; `symbols` makes each cell one."""


SymbolEntries = Annotated[
    tuple[Annotated[_Text | Annotated[SymbolEntry, Tag("options")], Discriminator(_form)], ...],
    OneOrMore,
]


class PicturesSection(Section):
    """How every picture is treated, unless its own entry says otherwise."""

    crop: Crop = "auto"
    """`auto` crops a photo to a circle and cuts clip art out of its white background.
    `outline` always cuts out; `none` keeps the whole picture."""
    focus: Focus = Field(CENTRE, json_schema_extra={"default": "centre"})
    """The point that a crop keeps nearest its middle: `top`, `bottom left`, or how far across
    and down, as in `30% 40%`."""
    captions: bool = False
    """Print each picture's file name under it, and each emoji's or bundled symbol's name."""


class WordsSection(Section):
    """How words look."""

    colours: Annotated[tuple[ColourValue, ...], OneOrMore] = ()
    """The colours that words take in turn. Unless given, ten that suit the card's background."""
    colouring: Annotated[Literal["fixed", "mixed"], AnyCase] = "fixed"
    """`fixed` gives a word one colour on every card; `mixed` changes it, so players must read."""

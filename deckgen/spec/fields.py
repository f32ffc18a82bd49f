"""Declares the kinds of value in a spec. Every value arrives as text, exactly as typed."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from PIL import ImageColor
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PlainValidator,
    WithJsonSchema,
    model_validator,
)

from deckgen.errors import did_you_mean
from deckgen.messages import either, worded
from deckgen.scene import Colour

A_MAPPING = either("keys and values", page="several options")
_MILLIMETRES = {"mm": 1.0, "cm": 10.0, "in": 25.4, "pt": 25.4 / 72}
_UNIT_SPELLINGS = {"": "mm", "inch": "in", "inches": "in", '"': "in"}
_LENGTH = re.compile(r"([-+]?(?:\d+(?:\.\d*|,\d{1,2})?|\.\d+))\s*([a-z\"]*)")


def numbers_and_ranges(given: object, noun: str, highest: int, cure: str) -> tuple[int, ...]:
    """Reads `[3, 7-9]` as 3, 7, 8 and 9."""
    numbers: set[int] = set()
    for entry in given if isinstance(given, list | tuple) else [given]:
        text = re.sub(r"\s*[-–]\s*", "-", as_text(entry, f"a {noun} number"))
        for part in re.split(r"[\s,]+", text):
            match = re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", part)
            first, last = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
            if not 1 <= first <= last <= highest:
                raise Invalid(f"`{part}` is not a {noun} number or a range of them", cure)
            numbers.update(range(first, last + 1))
    return tuple(sorted(numbers))


class Invalid(ValueError):
    """What a validator raises. `key` names the option at fault when a whole section is checked."""

    def __init__(self, what: str, cure: str, key: str | None = None) -> None:
        super().__init__(what)
        self.what, self.cure, self.key = what, cure, key


@dataclass(frozen=True)
class UnknownKey:
    """Stands in for an unknown key's value, to carry the known keys to the error."""

    known: tuple[str, ...]


class Section(BaseModel):
    """A mapping in the spec. The docstring under a field is its entry in the docs and schema."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        use_attribute_docstrings=True,
        allow_inf_nan=False,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _mark_unknown_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        known = tuple(field.alias or name for name, field in cls.model_fields.items())
        return {key: value if key in known else UnknownKey(known) for key, value in given.items()}


def as_text(given: object, wanted: str) -> str:
    if isinstance(given, list | dict):
        found = "a list" if isinstance(given, list) else A_MAPPING
        raise Invalid(
            worded("expected {} but found {}", wanted, found), "Write just " + wanted + " here."
        )
    return str(given).strip()


def typed_list(entries: str) -> str:
    """An example for a message. The page's fields take a list with no brackets."""
    return either(f"`[{entries}]`", page=f"`{entries}`")


def choice_word(given: object) -> object:
    """`Long Edge` and `long_edge` both mean `long-edge`."""
    return re.sub(r"[\s_]+", "-", given.strip().lower()) if isinstance(given, str) else given


def parse_length(given: object, bare_unit: str = "mm") -> float:
    text = as_text(given, "a length")
    match = _LENGTH.fullmatch(text.lower())
    unit = _UNIT_SPELLINGS.get(match[2] or bare_unit, match[2] or bare_unit) if match else None
    if match is None or unit not in _MILLIMETRES:
        cure = "Write a number with mm, cm, in or pt, such as `85mm` or `3.5in`."
        raise Invalid(f"`{text}` is not a length", cure)
    return float(match[1].replace(",", ".")) * _MILLIMETRES[unit]


def parse_size(given: object) -> tuple[float, ...]:
    """One length, or two as in `63x88mm`, where the last unit serves both."""
    text = as_text(given, "a size")
    sides = re.split(r"(?<!p)[x×*]", text.lower())
    if len(sides) > 2 or not all(side.strip() for side in sides):
        raise Invalid(f"`{text}` is not a size", "Write one length, or two as in `63x88mm`.")
    last = _LENGTH.fullmatch(sides[-1].strip())
    return tuple(parse_length(side, (last and last[2]) or "mm") for side in sides)


def check_length(length: float, least: float, most: float) -> float:
    if not least <= length <= most:
        raise Invalid(f"{length:g} mm is out of range", f"Use {least:g} mm to {most:g} mm.")
    return length


def length_between(least: float, most: float) -> PlainValidator:
    """For `Annotated[float, length_between(0, 10)]`: a length, held in millimetres."""
    return PlainValidator(
        lambda given: check_length(parse_length(given), least, most),
        json_schema_input_type=Annotated[
            float | str, WithJsonSchema({"type": ["string", "number"], "format": "length"})
        ],
    )


def length_pair(name: str, example: str, least: float, most: float) -> PlainValidator:
    """For `Annotated[tuple[float, float], ...]`: a length to the right, then one downwards."""

    def parse(given: object) -> tuple[float, ...]:
        parts = given if isinstance(given, list | tuple) else re.split(r",(?!\d)|;", str(given))
        if len(parts) != 2:
            cure = worded("Write how far right, then how far down, as in {}.", typed_list(example))
            raise Invalid(f"{name} is two lengths", cure)
        lengths = (as_text(part, "a length").replace("−", "-") for part in parts)
        return tuple(check_length(parse_length(length), least, most) for length in lengths)

    return PlainValidator(parse, json_schema_input_type=list[str | float] | str)


def parse_colour(given: object) -> Colour:
    text = as_text(given, "a colour")
    name = re.sub(r"[\s_-]", "", text.lower())
    try:
        channels = ImageColor.getrgb(f"#{name}" if re.fullmatch("[0-9a-f]{6}", name) else name)
    except ValueError:
        channels = None
    if channels is None or max(channels) > 255 or channels[3:] not in ((), (255,)):
        hint = did_you_mean(name, ImageColor.colormap)
        cure = f"{hint}Write a name such as `ivory`, or a code "
        cure += either('in quotes such as `"#ffebc8"`.', page="such as `#ffebc8`.")
        raise Invalid(f"`{text}` is not a solid colour", cure)
    return Colour(*channels[:3])


def _as_list(given: object) -> object:
    return given if isinstance(given, list | tuple) else [given]


class _OneOrMore(BeforeValidator):
    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> dict[str, Any]:
        many = handler(schema)
        return {"anyOf": [many, many["items"]]}


# For `Annotated[Literal[...], AnyCase]`.
AnyCase = BeforeValidator(choice_word)
# For `Annotated[tuple[X, ...], OneOrMore]`: a single value needs no brackets.
OneOrMore = _OneOrMore(_as_list)
ColourValue = Annotated[
    Colour, PlainValidator(parse_colour), WithJsonSchema({"type": "string", "format": "colour"})
]

"""Declares the kinds of value in a spec. Every value arrives as text, exactly as typed."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from PIL import ImageColor
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    PlainValidator,
    Tag,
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
        known = tuple(cls.model_fields)
        return {key: value if key in known else UnknownKey(known) for key, value in given.items()}


def read_by(parse: Callable[[object], object], written: Any) -> PlainValidator:
    """For `Annotated`. `written` tells editors what `parse` takes, as a type or a JSON Schema."""
    if isinstance(written, dict):
        written = Annotated[Any, WithJsonSchema(written)]
    return PlainValidator(parse, json_schema_input_type=written)


def short_for(key: str, written: Any) -> BeforeValidator:
    """For `Annotated`: a word alone stands for a section that has it as its `key`."""
    return BeforeValidator(lambda given: {key: given} if isinstance(given, str) else given, written)


def as_entries(given: object) -> Sequence[object]:
    return given if isinstance(given, list | tuple) else [given]


def shown(value: object) -> str:
    """What the user wrote, for a message."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else A_MAPPING
    text = str(value)
    return f"`{text}`" if len(text) <= 60 else f"`{text[:57]}...`"


def as_text(given: object, wanted: str) -> str:
    if isinstance(given, list | dict):
        what = worded("expected {} but found {}", wanted, shown(given))
        raise Invalid(what, "Write just " + wanted + " here.")
    return str(given).strip()


def typed_list(entries: str) -> str:
    """An example for a message. The page's fields take a list with no brackets."""
    return either(f"`[{entries}]`", page=f"`{entries}`")


def choice_word(given: object) -> object:
    """`Long Edge` and `long_edge` both mean `long-edge`."""
    return re.sub(r"[\s_]+", "-", given.strip().lower()) if isinstance(given, str) else given


def also_spelt(spellings: Mapping[str, str]) -> BeforeValidator:
    """As `AnyCase`, for choices that have other `spellings` too."""
    return BeforeValidator(lambda given: spellings.get(str(choice_word(given)), choice_word(given)))


def _language_code(given: object) -> str:
    """`en-GB` and `hu_HU` mean `en` and `hu`."""
    return re.split("[-_]", as_text(given, "a language code").lower())[0]


def numbers_and_ranges(given: object, noun: str, highest: int, cure: str) -> tuple[int, ...]:
    """Reads `[3, 7-9]` as 3, 7, 8 and 9."""
    numbers: set[int] = set()
    for entry in as_entries(given):
        text = re.sub(r"\s*[-–]\s*", "-", as_text(entry, f"a {noun} number"))
        for part in re.split(r"[\s,]+", text):
            match = re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", part)
            first, last = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
            if not 1 <= first <= last <= highest:
                raise Invalid(f"`{part}` is not a {noun} number or a range of them", cure)
            numbers.update(range(first, last + 1))
    return tuple(sorted(numbers))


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
    written = {"type": ["string", "number"], "format": "length"}
    return read_by(lambda given: check_length(parse_length(given), least, most), written)


def length_pair(name: str, example: str, least: float, most: float) -> PlainValidator:
    """For `Annotated[tuple[float, float], ...]`: a length to the right, then one downwards."""

    def parse(given: object) -> tuple[float, ...]:
        parts = given if isinstance(given, list | tuple) else re.split(r",(?!\d)|;", str(given))
        if len(parts) != 2:
            cure = worded("Write how far right, then how far down, as in {}.", typed_list(example))
            raise Invalid(f"{name} is two lengths", cure)
        lengths = (as_text(part, "a length").replace("−", "-") for part in parts)
        return tuple(check_length(parse_length(length), least, most) for length in lengths)

    return read_by(parse, list[str | float] | str)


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


def _written_form(given: object) -> str:
    return "options" if isinstance(given, dict | Section) else "text"


class _OneOrMore(BeforeValidator):
    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> dict[str, Any]:
        many = handler(schema)
        return {"anyOf": [many, many["items"]]}


# For `Annotated[Literal[...], AnyCase]`.
AnyCase = BeforeValidator(choice_word)
# For `Annotated[tuple[X, ...], OneOrMore]`: a single value needs no brackets.
OneOrMore = _OneOrMore(as_entries)
ColourValue = Annotated[Colour, read_by(parse_colour, {"type": "string", "format": "colour"})]
LanguageCode = Annotated[str, BeforeValidator(_language_code)]
_Choice = TypeVar("_Choice")
Choices = tuple[Annotated[_Choice, AnyCase], ...]
_Text = TypeVar("_Text")
_Options = TypeVar("_Options")
# Only the form in which the value is written is tried, so only its faults are reported.
TextOrOptions = Annotated[
    Annotated[_Text, Tag("text")] | Annotated[_Options, Tag("options")],
    Discriminator(_written_form),
]

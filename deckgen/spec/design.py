"""Declares the `design` section."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from deckgen.messages import option, worded
from deckgen.spec.fields import AnyCase, Invalid, Section

_Reading = Literal["rows", "columns", "matrix", "matrix-rows", "matrix-columns"]


class DesignSection(Section):
    """Which symbols go on which card. A name alone is short for `{name: ...}`."""

    name: str = "auto"
    """`dobble`, `mobee`, `twin`, `auto`, or a name from `deckgen designs`."""
    per_card: Annotated[int, Field(ge=2, le=1000)] | None = None
    """Symbols on a card."""
    cards: Annotated[int, Field(ge=2, le=100_000)] | None = None
    """Keep only this many cards."""
    flip: Annotated[int, Field(ge=2, le=100)] | None = None
    """Cards turned up together."""
    shared: Annotated[int, Field(ge=1, le=100)] | None = None
    """Symbols that those cards have in common."""
    all_symbols: bool = False
    """With `auto`, use every one of your symbols, even if that makes fewer cards."""
    piles: bool = False
    """Give each side its own pile of cards, with its own back, so that every match must be read."""
    file: str | None = None
    """Your own design, as `deckgen verify` reads it."""
    read_as: Annotated[_Reading, AnyCase] | None = None
    """Settles how `file` is read where more than one reading is possible."""

    @model_validator(mode="after")
    def _file_stands_alone(self) -> Self:
        for key in ("name", "per_card"):
            if self.file and key in self.model_fields_set:
                why = worded(" cannot be used with {file}, which already fixes the cards")
                raise Invalid(option(key) + why, worded("Remove {} or {file}.", option(key)), key)
        if self.read_as and not self.file:
            cure = worded("Add {file}, or remove it.")
            raise Invalid(worded("{read_as} needs a {file}"), cure, "read_as")
        return self

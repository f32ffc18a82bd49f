"""The `symbols` list, and the `pictures` and `words` sections."""

from __future__ import annotations

from typing import Annotated

from deckgen.spec.fields import OneOrMore, Section

SymbolEntries = Annotated[tuple[str, ...], OneOrMore]


class PicturesSection(Section):
    """How every picture is treated, unless its own entry says otherwise."""


class WordsSection(Section):
    """How words look."""

"""Declares what every entry under `worksheets` has in common."""

from typing import Annotated

from pydantic import Field

from deckgen.spec.fields import Section


class SheetSection(Section):
    type: str
    title: Annotated[str, Field(max_length=100)] | None = None
    """Replaces the usual heading."""
    versions: Annotated[int, Field(ge=1, le=26)] = 1
    """Lettered versions for neighbours, each with its answers."""
    seed: Annotated[int, Field(ge=0, lt=2**32)] | None = None
    """Other questions for this entry alone, which then stay whatever the spec's `seed`."""

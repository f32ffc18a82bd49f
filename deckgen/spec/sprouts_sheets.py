"""The Sprouts worksheet types."""

from __future__ import annotations

from typing import Literal

from deckgen.spec.sheets import SheetSection


class SproutsSheet(SheetSection):
    """Starting positions to play on."""

    type: Literal["sprouts"]


SPROUTS_SHEETS: tuple[type[SheetSection], ...] = (SproutsSheet,)

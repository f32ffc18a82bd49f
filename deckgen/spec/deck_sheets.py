"""The worksheet types that are made from a deck."""

from __future__ import annotations

from typing import Literal

from deckgen.spec.sheets import SheetSection


class FindTheMatchSheet(SheetSection):
    """Rows of cards on which pupils find the shared symbols."""

    type: Literal["find-the-match"]


DECK_SHEETS: tuple[type[SheetSection], ...] = (FindTheMatchSheet,)

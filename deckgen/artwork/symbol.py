"""Defines a drawn symbol for cards and pages: a name, and a look for each face and colour."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from deckgen.artwork.formulas.amounts import Reading
from deckgen.artwork.pictures.names import is_automatic_name
from deckgen.artwork.sides import WORD, Side
from deckgen.scene import Colour, Stamp

ART_SIZE = 100.0
FREE = 180.0  # as an angle
UPRIGHT = 44.9  # letters that turn no further cannot be misread, as N for Z or b for q


class Credit(NamedTuple):
    """The line that some art's licence asks for."""

    art: str
    owner: str

    def __str__(self) -> str:
        return f"{self.art}: {self.owner}"


@dataclass(frozen=True, eq=False)
class Look:
    """A drawing centred on the origin, in a box whose longer side is ART_SIZE.

    `mask` covers that box exactly, in square pixels, and is True wherever there is ink.
    `pixels` is how many of the user's own pixels lie along the longer side; None for vectors.
    `face` counts a symbol's faces from 0: looks of one face differ only in colour.
    `max_angle` is how far it may turn, whatever the layout allows.
    `letter_height` is that of its capitals in the box, if it has text. `record` is for NAME.json.
    `uncaptioned` is the same look without its caption, for a worksheet that asks for the name.
    `lettering` is the word or caption that it prints. Unless it `has_name`, `name` is only what
    was typed for a formula, or a camera's name for a photo.
    """

    name: str
    is_word: bool
    drawing: Stamp
    mask: NDArray[np.bool_] = field(repr=False)
    pixels: int | None = None
    credit: Credit | None = None
    face: int = 0
    max_angle: float = FREE
    letter_height: float | None = None
    record: dict[str, Any] = field(default_factory=dict)
    uncaptioned: Look | None = None
    lettering: str = ""
    has_name: bool = True
    is_group: bool = False  # a photo of several people, whose faces are small
    framed_on: str | None = None  # what deckgen centred a photo's frame on
    sides: tuple[Side, ...] = (WORD,)
    readings: Sequence[Reading] = ()
    # A word as worksheets have it: not underlined, and black unless its `ink` means something.
    plain: Look | None = None
    ink: Colour | None = None

    @property
    def is_read(self) -> bool:
        """Whether it is a word or has a caption, and so has a right way up on a page."""
        return self.is_word or self.uncaptioned is not None

    @property
    def is_counted(self) -> bool:
        """Whether it is made of counters, whose size is its `letter_height`."""
        return bool(self.letter_height) and not self.is_read


@dataclass(frozen=True, eq=False)
class Symbol:
    """`name` is unique in its deck. Several `looks` are faces, or one word in several colours.

    `shown` is as its source's: the faces that are not in it are for worksheets only.
    """

    name: str
    looks: tuple[Look, ...]
    shown: tuple[int, ...] = ()

    @property
    def all_faces(self) -> tuple[Look, ...]:
        """One look for each face, leaving out those that differ only in colour."""
        first: dict[int, Look] = {}
        for look in self.looks:
            first.setdefault(look.face, look)
        return tuple(first.values())

    @property
    def faces(self) -> tuple[Look, ...]:
        """Those of `all_faces` that are on the cards."""
        return self.all_faces[: len(set(self.shown)) or None]

    @property
    def card_looks(self) -> list[Look]:
        return [look for look in self.looks if not self.shown or look.face in self.shown]

    @property
    def pile_faces(self) -> tuple[Look, ...]:
        """Its face for each side that the cards show, so one may come twice."""
        return tuple(self.all_faces[number] for number in self.shown) or self.faces

    @property
    def is_camera_named(self) -> bool:
        """Whether it is a photo with a name such as IMG 2041, which is never printed."""
        return is_automatic_name(self.name) and not any(look.has_name for look in self.looks)

    @property
    def shows_its_name(self) -> bool:
        """Whether a list of the symbols would only repeat itself by naming it."""
        return any(look.is_word and look.name == self.name for look in self.faces)

    @property
    def emblem(self) -> Look:
        """The look that stands for it alone: its first picture, else its first word."""
        return min(self.faces, key=lambda look: look.is_word)

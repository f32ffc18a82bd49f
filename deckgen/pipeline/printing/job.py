"""What every kind of output draws on, and what each gives back."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, Literal

import numpy as np

from deckgen.artwork.symbol import Look
from deckgen.cards.backs import pattern_back, picture_back
from deckgen.cards.deck import Card, Deck, card_face
from deckgen.cards.livery import Livery, liveries
from deckgen.errors import DeckgenError, Problem
from deckgen.handouts.frame import Setting
from deckgen.imposition.greys import Greys
from deckgen.pipeline.planned import PlannedFile, planned_pdf
from deckgen.pipeline.printing.back_picture import ground_for
from deckgen.scene import Box, Document, Node, Page, Stamp, group, rectangle
from deckgen.spec.printing import PrintSection
from deckgen.writers import write_png, write_svg

_MOST_PIXELS = 60_000_000


@dataclass
class Printing:
    """`printed` maps a card's index to its page and centre, once for each copy."""

    files: list[PlannedFile] = field(default_factory=list)
    printed: dict[int, list[dict[str, Any]]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def add(self, other: Printing) -> None:
        self.files += other.files
        self.printed |= other.printed
        self.notes += other.notes
        self.warnings += other.warnings


@dataclass(frozen=True)
class Job:
    """`picture` is the user's back. Files made here are in the chosen ink, and hold the credit."""

    deck: Deck
    section: PrintSection
    setting: Setting
    name: str
    picture: Look | None = None
    _greys: Greys = field(default_factory=Greys)

    @property
    def has_backs(self) -> bool:
        return self.section.backs != "none"

    @property
    def credit(self) -> str:
        return " · ".join(self.deck.credits)

    @cached_property
    def liveries(self) -> list[Livery]:
        """One for each copy that is printed."""
        section = self.section
        every = liveries(section.copies, section.back_colour, low_ink=section.ink == "grey")
        return [each for each in every if not section.only_copy or each.letter in section.only_copy]

    def front(self, card: Card, bleed: float) -> Node:
        return card_face(self.deck, card, bleed)

    def back(self, overrun: float, livery: Livery | None = None) -> Node:
        """Without a livery, the back of a deck that is not one of several copies."""
        livery = livery or replace(self.liveries[0], letter="")
        shape, setting = self.deck.shape, self.setting
        if self.picture:
            chosen = livery.colour in self.section.back_colour
            ground = livery.ground if chosen else ground_for(self.picture, livery)
            return Stamp(picture_back(shape, overrun, livery, self.picture, ground))
        return Stamp(pattern_back(shape, overrun, livery, setting.title, setting.font))

    def full_back(self, width: float, height: float) -> Node:
        """A back that fills a rectangle around the origin, for cards that others will cut."""
        shape = self.deck.shape
        x, y = np.array(width / 2), np.array(height / 2)
        frame = rectangle(Box(-width / 2, -height / 2, width, height))
        return group([self.back(0.1 - float(shape.depth(x, y)))], clip=frame)

    def pdf(
        self,
        part: str,
        pages: Iterable[Page],
        about: str,
        duplex: Literal["long-edge", "short-edge"] | None = None,
    ) -> PlannedFile:
        title, language = self.setting.title, self.setting.language.code
        document = Document(title, tuple(map(self._inked, pages)), language, duplex, self.credit)
        return planned_pdf(f"{self.name}-{part}.pdf", document, about)

    def svg(self, folder: str, stem: str, page: Page) -> PlannedFile:
        content = partial(write_svg, self._inked(page), self.setting.title, self.credit)
        return PlannedFile(f"{self.name}-{folder}/{stem}.svg", content)

    def png(
        self, folder: str, stem: str, page: Page, dpi: float, *, transparent: bool = False
    ) -> PlannedFile:
        if (pixels := page.width * page.height * (dpi / 25.4) ** 2) > _MOST_PIXELS:
            what = f"at {dpi:g} dpi a picture would be over {_MOST_PIXELS // 10**6} megapixels"
            cure = f"Use {int(dpi * (_MOST_PIXELS / pixels) ** 0.5)} dpi or less."
            raise DeckgenError(Problem(what, cure, key="print.dpi"))
        content = partial(
            write_png, self._inked(page), dpi, transparent=transparent, description=self.credit
        )
        return PlannedFile(f"{self.name}-{folder}/{stem}.png", content)

    def read_me(self, folder: str, lines: Iterable[str]) -> PlannedFile:
        text = "\n".join([self.setting.title, "", *lines, "", *self.deck.credits]).rstrip() + "\n"
        return PlannedFile(f"{self.name}-{folder}/README.txt", partial(text.encode, "utf-8"))

    def _inked(self, page: Page) -> Page:
        return page if self.section.ink == "colour" else self._greys.page(page)

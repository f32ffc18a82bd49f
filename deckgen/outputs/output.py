"""Defines what every output declares, and what it is given to make its files from."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from deckgen.artwork import Symbol
from deckgen.cards.backs import BackPicture
from deckgen.files import FileScope
from deckgen.messages import Message, counted
from deckgen.outputs.back_picture import find_back, load_back
from deckgen.outputs.file import File, Group, pdf_file
from deckgen.outputs.printed_deck import PrintedDeck
from deckgen.packing import CardShape
from deckgen.pages.frame import PageContext
from deckgen.scene import Document, Page
from deckgen.spec.printing import PAPERS, PrintSection
from deckgen.worksheets.handouts import Handouts

Made = Iterable[File | Message]

# Scaled to smaller paper, a page cannot be read. Bigger paper is for the cards alone.
_SMALLEST_PAPER, _LARGEST_PAPER = (139.0, 200.0), (331.0, 488.0)


@dataclass(frozen=True)
class PrintJob:
    """What is asked of a game, or of one of its decks, as known before anything is drawn.

    `name` is the stem of its files' names. A game's `shape` holds the cards of all its decks.
    """

    name: str
    formats: frozenset[str]
    section: PrintSection
    context: PageContext
    shape: CardShape
    scope: FileScope

    @property
    def handout_context(self) -> PageContext:
        """On A4, if the paper does not suit a page of text."""
        sides = zip(_SMALLEST_PAPER, self.context.paper, _LARGEST_PAPER, strict=True)
        suits = all(least <= side <= most for least, side, most in sides)
        return self.context if suits else replace(self.context, paper=PAPERS["A4"])

    def check_picture(self, name: str) -> None:
        """That the file for `backs`, `box_art` or `tin_art` is there, if one is given."""
        if entry := self.section.pictures.get(name):
            find_back(entry, self.scope, f"print.{name}")

    def handout(self, part: str, pages: Sequence[Page], credits: Sequence[str], about: str) -> File:
        title, language = self.context.title, self.context.language.code
        document = Document(title, tuple(pages), language, description=" · ".join(credits))
        about = f"{counted(len(pages), 'page')}: {about}"
        return pdf_file(f"{self.name}-{part}.pdf", document, about)


@dataclass(frozen=True)
class Rendered:
    """A game with its `decks`, or one of those, laid out as scenes.

    A game's `deck` is its first, under the game's own title and options. With no decks, it is the
    one that the worksheets show, if they show any.
    """

    job: PrintJob
    deck: PrintedDeck | None
    handouts: Handouts
    spares: tuple[Symbol, ...] = ()  # on the worksheets, but on no card
    decks: tuple[Rendered, ...] = ()

    @property
    def printed_decks(self) -> list[PrintedDeck]:
        """Each is printed beside the game's title, which may need a credit."""
        title, decks = self.job.context.title, (each.printed for each in self.decks)
        return [replace(p, deck=replace(p.deck, titles=(*p.deck.titles, title))) for p in decks]

    @property
    def printed(self) -> PrintedDeck:
        assert self.deck
        return self.deck

    def picture_for(self, name: str, shape: CardShape) -> tuple[BackPicture | None, list[Message]]:
        """For `box_art` or `tin_art`: that picture, or else the backs', and any warnings."""
        section, loaded = self.job.section, self.printed.picture
        if entry := section.pictures.get(name) or (not loaded and section.back_picture):
            return load_back(entry, shape, self.job.scope, f"print.{name}")
        return loaded, []


@dataclass(frozen=True)
class Output:
    """`check` raises DeckgenError for what it can see to be wrong before a card is laid out.

    `per` says whether it is made for each deck, once for a game of decks, or for both, even with no
    deck. In the page, `preview` names the preview that shows it, and `group` its download.
    """

    wanted: Callable[[PrintJob], bool]
    files: Callable[[Rendered], Made]
    check: Callable[[PrintJob], object] = lambda job: None
    per: Literal["deck", "game", "both"] = "deck"
    in_reprints: bool = False
    needs_every_card: bool = False  # `only: changed` gives the other outputs just those cards
    preview: Literal["backs", "box", "extras", "shop"] | None = None
    group: Group = "cards"

"""What every output declares, and what it is given to decide and to work with."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Literal

from deckgen.artwork import Symbol
from deckgen.files import FileScope
from deckgen.messages import Message, counted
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
class Order:
    """What a build is asked for, as it is known before anything is drawn.

    A boxed set has no deck of its own, but `members`, each of which has its `number` in the set.
    """

    name: str
    formats: frozenset[str]
    section: PrintSection
    context: PageContext
    shape: CardShape
    scope: FileScope
    has_deck: bool
    _: KW_ONLY
    members: tuple[Order, ...] = ()
    number: int | None = None

    @property
    def decks(self) -> tuple[Order, ...]:
        return (self,) if self.has_deck else self.members

    @property
    def is_reprint(self) -> bool:
        return any(deck.section.only for deck in self.decks)

    @property
    def whole_deck(self) -> bool:
        return self.has_deck and not self.is_reprint

    @property
    def whole_game(self) -> bool:
        """A set, or a deck that is in none: what one guide covers and one box holds."""
        return bool(self.decks) and not self.number and not self.is_reprint

    @property
    def handout_context(self) -> PageContext:
        """On A4, if the paper does not suit a page of text."""
        sides = zip(_SMALLEST_PAPER, self.context.paper, _LARGEST_PAPER, strict=True)
        suits = all(least <= side <= most for least, side, most in sides)
        return self.context if suits else replace(self.context, paper=PAPERS["A4"])

    def exports(self, name: str) -> bool:
        """Files that are asked for by name come whatever the `formats`."""
        return self.whole_deck and name in self.section.export

    def handout(self, part: str, pages: Sequence[Page], credits: Sequence[str], about: str) -> File:
        title, language = self.context.title, self.context.language.code
        document = Document(title, tuple(pages), language, description=" · ".join(credits))
        about = f"{counted(len(pages), 'page')}: {about}"
        return pdf_file(f"{self.name}-{part}.pdf", document, about)


@dataclass(frozen=True)
class Rendered:
    """The deck and the handouts' pages, as scenes. A deck may be there only for the handouts."""

    order: Order
    deck: PrintedDeck | None
    handouts: Handouts
    members: tuple[Rendered, ...] = ()
    spares: tuple[Symbol, ...] = ()  # on the worksheets, but on no card

    @property
    def decks(self) -> list[PrintedDeck]:
        """Each is printed beside the set's title, which may need a credit."""
        title, decks = self.order.context.title, (m.printed for m in self.members or (self,))
        return [replace(p, deck=replace(p.deck, titles=(*p.deck.titles, title))) for p in decks]

    @property
    def printed(self) -> PrintedDeck:
        """For the outputs that are wanted only with a deck. A set shows its first, as its own."""
        if self.members:
            order, first = self.order, self.members[0].printed
            return PrintedDeck(first.deck, first.sources, order.section, order.context, order.name)
        assert self.deck
        return self.deck


@dataclass(frozen=True)
class Output:
    """`check` raises DeckgenError for what it can see to be wrong before a card is laid out.

    In the page, `preview` is the preview that shows it, and `group` the download that offers it.
    """

    wanted: Callable[[Order], bool]
    files: Callable[[Rendered], Made]
    check: Callable[[Order], object] = lambda order: None
    preview: Literal["backs", "box", "extras", "shop"] | None = None
    group: Group = "cards"

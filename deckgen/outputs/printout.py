"""Defines what an output is given: the job that is asked for, and then its cards and pages."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import partial
from typing import Self

from deckgen.artwork.symbol import Symbol
from deckgen.cards.backs import BackPicture, Inscription, pattern_back, picture_back
from deckgen.cards.colour_scheme import ColourScheme, back_colours, copy_letters
from deckgen.cards.deck import Card, Deck, card_face
from deckgen.cards.revision import Revision
from deckgen.errors import DeckgenError, Problem
from deckgen.files import FileScope
from deckgen.imposition.greys import greyed
from deckgen.messages import Message, counted
from deckgen.outputs.back_picture import find_back, load_back
from deckgen.outputs.file import File
from deckgen.packing import CardShape
from deckgen.pages.frame import PageContext
from deckgen.scene import Document, Duplex, Node, Page, Stamp
from deckgen.spec.printing import PAPERS, PrintSection
from deckgen.worksheets.handouts import Handouts
from deckgen.writers import write_jpeg, write_pdf, write_png, write_svg

FilesAndMessages = Iterable[File | Message]

PILE_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII")
_MOST_PIXELS = 60_000_000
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
    back_number: int | None = None  # its place in a boxed set, or in one that it was printed in
    revision: Revision | None = None  # how it stands to the deck on paper, if there is one
    colour_by_copy: bool = False  # a copy's piles share its colour, and only their marks differ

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

    def with_deck(self, deck: Deck | None, picture: BackPicture | None = None) -> Printout:
        job = {each.name: getattr(self, each.name) for each in fields(PrintJob)}
        return Printout(**job, dealt=deck, picture=picture)


@dataclass(frozen=True, kw_only=True)
class Printout(PrintJob):
    """A game with its `decks`, or one of those, laid out. Cards' files are in the chosen ink.

    A game's `deck` is its first, under the game's own title and options. With no decks, it is the
    one that the worksheets show, and none is `dealt` if they show none.
    """

    dealt: Deck | None
    picture: BackPicture | None  # for the backs
    handouts: Handouts = field(default_factory=Handouts)
    spares: tuple[Symbol, ...] = ()  # on the worksheets, but on no card
    decks: tuple[Printout, ...] = ()

    @property
    def deck(self) -> Deck:
        assert self.dealt
        return self.dealt

    @property
    def titled_decks(self) -> list[Printout]:
        """Each is printed beside the game's title, which may need a credit."""
        return [
            replace(each, dealt=replace(each.deck, titles=(*each.deck.titles, self.context.title)))
            for each in self.decks
        ]

    def picture_for(self, name: str, shape: CardShape) -> tuple[BackPicture | None, list[Message]]:
        """For `box_art` or `tin_art`: that picture, or else the backs', and any warnings."""
        section = self.section
        if entry := section.pictures.get(name) or (not self.picture and section.back_picture):
            return load_back(entry, shape, self.scope, f"print.{name}")
        return self.picture, []

    @property
    def is_grey(self) -> bool:
        return self.section.ink == "grey"

    @property
    def has_backs(self) -> bool:
        return self.section.backs != "none"

    @property
    def credit(self) -> str:
        return " · ".join(self.deck.credits)

    @property
    def copies(self) -> list[int]:
        """The indices of those that are printed."""
        wanted, letters = self.section.only_copy, copy_letters(self.section.copies)
        return [copy for copy, letter in enumerate(letters) if not wanted or letter in wanted]

    @property
    def piles(self) -> list[int | None]:
        """The numbers of those whose backs are printed. A deck with no piles has just None."""
        if not self.deck.piles:
            return [None]
        held = {card.pile for card in self.deck.cards}
        return [n for n in range(self.deck.piles) if n in held or self.section.only != "changed"]

    def to_print(self) -> Self:
        """With `only: changed`, just those cards."""
        if not self.revision or self.section.only != "changed":
            return self
        cards = tuple(card for card in self.deck.cards if card.index in self.revision.changed)
        return replace(self, dealt=replace(self.deck, cards=cards))

    def scheme(self, pile: int | None = None, copy: int | None = None) -> ColourScheme:
        """With no `copy`, that of a deck which is not one of several copies."""
        section, colours = self.section, back_colours(self.section.back_colour)
        place = (copy or 0) * max(1, self.deck.piles) + (pile or 0)
        if self.colour_by_copy and copy is not None:
            place = copy
        marks = [
            str(self.back_number or ""),
            "" if copy is None else copy_letters(section.copies)[copy],
            "" if pile is None else PILE_NUMERALS[pile],
        ]
        mark = "·".join(filter(None, marks))
        colour = colours[place % len(colours)]
        return ColourScheme(colour, mark, self.is_grey, colour in section.back_colour)

    @property
    def inscription(self) -> Inscription:
        return Inscription(self.context.title, self.section.back_text or "", self.context.font)

    def front(self, card: Card, bleed: float) -> Node:
        return card_face(self.deck, card, bleed)

    def back(
        self, overrun: float, pile: int | None = None, copy: int | None = None, title: str = ""
    ) -> Node:
        """An extra card's has a `title` of its own, so that nobody deals it."""
        shape, scheme, words = self.deck.shape, self.scheme(pile, copy), self.inscription
        if title:
            words = words._replace(title=title, text=words.title)
        elif self.picture and not self.section.has_back_title:
            words = words._replace(title="")
        if self.picture:
            return Stamp(picture_back(shape, overrun, scheme, self.picture, words))
        return Stamp(pattern_back(shape, overrun, scheme, words))

    def document(self, pages: Iterable[Page], duplex: Duplex = None) -> Document:
        title, language = self.context.title, self.context.language.code
        return Document(title, tuple(map(self.inked, pages)), language, duplex, self.credit)

    def pdf(self, part: str, pages: Iterable[Page], about: str, duplex: Duplex = None) -> File:
        content = partial(write_pdf, self.document(pages, duplex))
        return File(f"{self.name}-{part}.pdf", content, about)

    def handout(self, part: str, pages: Sequence[Page], credits: Sequence[str], about: str) -> File:
        title, language = self.context.title, self.context.language.code
        document = Document(title, tuple(pages), language, description=" · ".join(credits))
        about = f"{counted(len(pages), 'page')}: {about}"
        return File(f"{self.name}-{part}.pdf", partial(write_pdf, document), about)

    def svg(self, folder: str, stem: str, page: Page) -> File:
        content = partial(write_svg, self.inked(page), self.context.title, self.credit)
        return File(f"{self.name_for(folder)}/{stem}.svg", content)

    def png(
        self, folder: str, stem: str, page: Page, dpi: float, *, transparent: bool = False
    ) -> File:
        if (pixels := page.width * page.height * (dpi / 25.4) ** 2) > _MOST_PIXELS:
            what = f"at {dpi:g} dpi a picture would be over {_MOST_PIXELS // 10**6} megapixels"
            cure = f"Use {int(dpi * (_MOST_PIXELS / pixels) ** 0.5)} dpi or less."
            raise DeckgenError(Problem(what, cure, key="print.dpi"))
        content = partial(
            write_png, self.inked(page), dpi, transparent=transparent, description=self.credit
        )
        return File(f"{self.name_for(folder)}/{stem}.png", content)

    def jpeg(self, folder: str, stem: str, page: Page) -> File:
        content = partial(write_jpeg, self.inked(page), self.credit)
        return File(f"{self.name_for(folder)}/{stem}.jpg", content)

    def name_for(self, part: str) -> str:
        """What holds only some of the cards must not be taken for the whole deck."""
        return f"{self.name}-reprint-{part}" if self.section.only else f"{self.name}-{part}"

    def read_me(self, folder: str, lines: Iterable[str]) -> File:
        text = "\n".join([self.context.title, "", *lines, "", *self.deck.credits]).rstrip() + "\n"
        return File(f"{self.name_for(folder)}/README.txt", partial(text.encode, "utf-8"))

    def inked(self, page: Page) -> Page:
        return replace(page, children=tuple(map(greyed, page.children))) if self.is_grey else page

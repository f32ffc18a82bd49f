"""Joins a laid-out deck to its backs and its ink, for the outputs to make their files from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from deckgen.artwork import SymbolSource
from deckgen.cards.backs import BackPicture, Inscription, pattern_back, picture_back
from deckgen.cards.colour_scheme import ColourScheme, back_colours, copy_letters
from deckgen.cards.deck import Card, Deck, card_face
from deckgen.cards.revision import Revision
from deckgen.errors import DeckgenError, Problem
from deckgen.imposition.greys import greyed
from deckgen.outputs.file import File, pdf_file
from deckgen.pages.frame import PageContext
from deckgen.scene import Document, Duplex, Node, Page, Stamp
from deckgen.spec.printing import PrintSection
from deckgen.writers import write_jpeg, write_png, write_svg

_MOST_PIXELS = 60_000_000
PILE_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII")


@dataclass(frozen=True)
class PrintedDeck:
    """Files made here are in the chosen ink, and hold the credit.

    `picture` is the user's back, and `number` the deck's place in a boxed set.
    """

    deck: Deck
    sources: Sequence[SymbolSource]
    section: PrintSection
    context: PageContext
    name: str
    picture: BackPicture | None = None
    number: int | None = None
    revision: Revision | None = None
    colour_by_copy: bool = False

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
        return replace(self, deck=replace(self.deck, cards=cards))

    def scheme(self, pile: int | None = None, copy: int | None = None) -> ColourScheme:
        """With no `copy`, that of a deck which is not one of several copies."""
        section, colours = self.section, back_colours(self.section.back_colour)
        place = (copy or 0) * max(1, self.deck.piles) + (pile or 0)
        if self.colour_by_copy and copy is not None:
            place = copy
        marks = [
            str(self.number or ""),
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
        return pdf_file(f"{self.name}-{part}.pdf", self.document(pages, duplex), about)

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

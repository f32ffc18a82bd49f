"""Says what each choice of `print.ink` does to the cards, the worksheets and every page."""

from collections.abc import Iterable, Sequence

from deckgen.artwork import ArtOptions, SymbolSource
from deckgen.cards.deck import Deck
from deckgen.imposition.greys import Greys
from deckgen.messages import Message, Offer, some_of, warning
from deckgen.outputs.white_cards import in_greys, white_deck
from deckgen.scene import Page


class Ink:
    """Colour, which changes nothing."""

    is_grey = False

    def warnings(self, sources: Sequence[SymbolSource]) -> Iterable[Message]:
        return ()

    def cards(
        self, deck: Deck, sources: Sequence[SymbolSource], art: ArtOptions
    ) -> tuple[Deck, list[Message]]:
        return deck, []

    def for_pupils(self, deck: Deck) -> Deck:
        return deck

    def page(self, page: Page) -> Page:
        return page


class GreyInk(Ink):
    """Light greys, on white cards."""

    is_grey = True

    def __init__(self) -> None:
        self._greys = Greys()

    def warnings(self, sources: Sequence[SymbolSource]) -> Iterable[Message]:
        if named := [s.name for s in sources if any(face.meant_colour for face in s.faces)]:
            text = f"in grey, players cannot tell what colour these are: {some_of(named)}"
            yield warning(text, "print.ink", Offer("print.ink", "colour", "print in colour"))

    def cards(
        self, deck: Deck, sources: Sequence[SymbolSource], art: ArtOptions
    ) -> tuple[Deck, list[Message]]:
        return white_deck(deck, sources, art) if deck.cards else (deck, [])

    def for_pupils(self, deck: Deck) -> Deck:
        return in_greys(deck)

    def page(self, page: Page) -> Page:
        return self._greys.page(page)


INKS: dict[str, type[Ink]] = {"colour": Ink, "grey": GreyInk}

"""Moves a deck onto white cards, for a copier or for grey ink."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from deckgen.artwork.drawing.inks import readable_on
from deckgen.artwork.drawing.loader import load_symbols
from deckgen.artwork.faces import ArtOptions
from deckgen.artwork.reading.sources import SymbolSource
from deckgen.artwork.symbol import Look
from deckgen.cards.deck import Deck
from deckgen.imposition.greys import greyed, light_grey
from deckgen.messages import Message, Offer, some_of, warning
from deckgen.outputs.look_pixels import look_pixels
from deckgen.scene import WHITE, Shape, Stamp

# A picture shows on white if this share of its ink is darker than this level.
_SEEN_SHARE, _SEEN_LEVEL = 0.25, 225


def white_deck(
    deck: Deck, sources: Sequence[SymbolSource], options: ArtOptions
) -> tuple[Deck, list[Message]]:
    """Unchanged if one of the user's pictures is itself so pale that it needs its dark card.

    Words and captions are set again with `options`, in the colours that white calls for.
    """
    if deck.is_pale:
        return replace(deck, background=WHITE), []
    pictures = (
        look
        for symbol, source in zip(deck.symbols, sources, strict=True)
        for look in symbol.looks
        if (file := source.faces[look.face].file) and not file.bundled
    )
    if not all(map(_shows_on_white, pictures)):
        text = "the cards stay dark, as some of the pictures are too pale to show on white"
        return deck, [warning(text, "card.background")]
    lettered = [i for i, source in enumerate(sources) if any(f.lettering for f in source.faces)]
    largest = max(mark.placement.size for card in deck.cards for mark in card.marks)
    options = replace(options, largest_mm=largest, background=WHITE)
    again = load_symbols([sources[i] for i in lettered], options)
    dark = {
        before: _readable(after)
        for index, symbol in zip(lettered, again.symbols, strict=True)
        for before, after in zip(deck.symbols[index].looks, symbol.looks, strict=True)
    }
    return replace(_restyled(deck, lambda look: dark.get(look, look)), background=WHITE), []


def for_pupils(deck: Deck, is_grey: bool) -> Deck:
    """With plain words. In grey, only the cards are lightened, as a page's lines must stay dark."""
    deck = _restyled(deck, lambda look: look.plain or look)
    if not is_grey:
        return deck
    border, art = deck.border, deck.art
    if border:
        border = border.model_copy(update={"colour": light_grey(border.colour)})
    if art:
        art = replace(art, drawing=greyed(art.drawing), spill=greyed(art.spill))
    deck = replace(deck, border=border, art=art)

    def grey_look(look: Look) -> Look:
        uncaptioned = look.uncaptioned and grey_look(look.uncaptioned)
        return replace(look, drawing=Stamp(greyed(look.drawing.drawing)), uncaptioned=uncaptioned)

    return _restyled(deck, grey_look)


def grey_warnings(sources: Sequence[SymbolSource]) -> Iterator[Message]:
    if named := [s.name for s in sources if any(face.meant_colour for face in s.faces)]:
        text = f"in grey, players cannot tell what colour these are: {some_of(named)}"
        yield warning(text, "print.ink", Offer("print.ink", "colour", "print in colour"))


def _restyled(deck: Deck, change: Callable[[Look], Look]) -> Deck:
    looks = {look: change(look) for symbol in deck.symbols for look in symbol.looks}
    symbols = (replace(s, looks=tuple(looks[look] for look in s.looks)) for s in deck.symbols)
    cards = (
        replace(card, marks=tuple(replace(mark, look=looks[mark.look]) for mark in card.marks))
        for card in deck.cards
    )
    return replace(deck, symbols=tuple(symbols), cards=tuple(cards))


def _shows_on_white(look: Look) -> bool:
    pixels = np.asarray(look_pixels(look)).reshape(-1, 4)
    seen = pixels[:, :3].min(axis=1) < _SEEN_LEVEL
    return bool(np.average(seen, weights=pixels[:, 3] + 1e-6) >= _SEEN_SHARE)


def _readable(look: Look) -> Look:
    """Darkens a word whose colour the user chose for the dark card."""
    letters = look.drawing.drawing
    if not look.is_word or not isinstance(letters, Shape) or not letters.fill:
        return look
    ink, plain = readable_on(WHITE, letters.fill), look.plain and _readable(look.plain)
    return replace(look, drawing=Stamp(replace(letters, fill=ink)), ink=ink, plain=plain)

"""Prepares the deck for the worksheets: on white, and with the symbols that it had no room for."""

from collections.abc import Sequence
from dataclasses import replace

from deckgen.artwork import ArtOptions, Symbol, SymbolSource, load_symbols
from deckgen.cards.deck import Deck
from deckgen.errors import DeckgenError
from deckgen.messages import warning
from deckgen.outputs.printed_deck import PrintedDeck
from deckgen.outputs.white_cards import in_greys, in_plain_words, white_deck
from deckgen.pipeline.reporter import Reporter

_MOST_SYMBOLS = 200


def pupils_deck(
    printed: PrintedDeck, spares: Sequence[SymbolSource], art: ArtOptions, reporter: Reporter
) -> tuple[Deck, tuple[Symbol, ...]]:
    deck, warnings = white_deck(printed.deck, printed.sources, art)
    reporter.say(*warnings)
    room = max(0, _MOST_SYMBOLS - len(deck.symbols))
    extra = _loaded(spares[:room], replace(art, background=deck.background), reporter)
    of_spares = replace(deck, symbols=extra, cards=())
    deck, of_spares = in_plain_words(deck), in_plain_words(of_spares)
    if printed.is_grey:
        deck, of_spares = in_greys(deck), in_greys(of_spares)
    return deck, of_spares.symbols


def _loaded(
    spares: Sequence[SymbolSource], art: ArtOptions, reporter: Reporter
) -> tuple[Symbol, ...]:
    """A spare that cannot be drawn is no reason to refuse the deck."""
    sound = []
    for spare in spares:
        try:
            load_symbols([spare], art)
        except DeckgenError as error:
            reporter.say(warning("left off the worksheets: " + error.problems[0].what, "symbols"))
        else:
            sound.append(spare)
    return load_symbols(sound, art).symbols if sound else ()

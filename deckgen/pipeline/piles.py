"""Gives each face of a deck's symbols a pile of cards, and says where that falls short."""

from collections import Counter

from deckgen.design.piles import deal_piles
from deckgen.errors import DeckgenError, Problem
from deckgen.messages import Offer, counted, listed, note, some_of, warning, worded
from deckgen.pipeline.deck_choice import Choice
from deckgen.pipeline.reporter import Reporter

_KEY = "design.piles"


def choose_piles(choice: Choice, reporter: Reporter) -> tuple[int, ...]:
    """Each card's pile."""
    cards, sources = choice.design.cards, choice.sources
    count = max(len(source.faces) for source in sources)
    mixed = Offer(_KEY, "false", "one deck, with no piles")
    if count == 1:
        what = "there is a pile for each face, but every symbol has only one"
        cure = worded("Give each symbol a second face, as a second column or with {words.draw}.")
        raise DeckgenError(Problem(what, cure, key=_KEY).offering(mixed))
    if count > len(cards):
        what = f"{len(cards)} cards are too few for a pile for each of {count} faces"
        raise DeckgenError(Problem(what, "Use a bigger deck.", key=_KEY).offering(mixed))
    piles = deal_piles(cards, count)
    sizes = [str(size) for _, size in sorted(Counter(piles).items())]
    reporter.say(note(f"{counted(count, 'pile')}, of {listed(sizes)} cards", _KEY))
    if short := [source.name for source in sources if len(source.faces) < count]:
        text = f"these have fewer than {count} faces, so one face is in several piles"
        reporter.say(warning(f"{text}: {some_of(short)}", _KEY))
    found = {(symbol, pile) for card, pile in zip(cards, piles, strict=True) for symbol in card}
    held = Counter(symbol for symbol, _ in found)
    if absent := [source.name for symbol, source in enumerate(sources) if held[symbol] < count]:
        reporter.say(note(f"Not in every pile, as this deck is too small: {some_of(absent)}", _KEY))
    return piles

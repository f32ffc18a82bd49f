"""Words the game on a screen, in the deck's language. Its script fills in the `{fields}`."""

from typing import Any

from deckgen.cards.deck import Deck
from deckgen.outputs.guide.opening import rule_of
from deckgen.outputs.printed_deck import PILE_NUMERALS
from deckgen.pages.frame import PageContext
from deckgen.pages.match_words import match_sentence

ROUNDS = 15


def game_words(deck: Deck, context: PageContext) -> dict[str, Any]:
    language, say = context.language, context.language.say
    task = language.count("Find the match.", "Find the {n} matches.", deck.design.shared)
    hint = match_sentence(deck.sides.match, language)
    if not hint and any(len(symbol.faces) > 1 for symbol in deck.symbols):
        hint = say("A symbol may look different on each card.")
    return {
        "rule": f"{rule_of(deck, context)} {hint}".strip(),
        "task": f"{task} {hint}".strip(),
        "how": say("Tap the match, or press Tab and type the key that appears beside it."),
        "how_for_two": say("Two players each tap their own card. A wrong tap costs a short wait."),
        "own_pictures": say("This file holds someone’s own photos. Ask before you pass it on."),
        "one": say("One player"),
        "two": say("Two players"),
        "players": [say("Player {number}", number=number) for number in (1, 2)],
        "winners": [say("Player {number} wins!", number=number) for number in (1, 2)],
        "draw": say("A draw!"),
        "piles": [say("Pile {numeral}", numeral=each) for each in PILE_NUMERALS[: deck.piles]],
        "won": [language.count("{n} round won", "{n} rounds won", n) for n in range(ROUNDS + 1)],
        "yes": say("Yes!"),
        "more": say("Keep looking!"),
        "wrong": say("Not on every card"),
        "own_card": say("Tap your own card."),
        "reveal": say("Show me"),
        "next": say("Turn up new cards"),
        "end": say("End the game"),
        "slowest": say("Longest to find"),
        "columns": [say("Average seconds"), say("Found"), say("Not found")],
        "mistaken": say("Mistaken for each other"),
        "times": say("Times"),
        "copy": say("Copy the results"),
        "copied": say("Copied. Nothing has been sent."),
    }

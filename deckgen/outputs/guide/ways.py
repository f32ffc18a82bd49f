"""Chooses the games that a deck's rule allows and that it has enough cards for.

Every game looks at exactly `flip` cards at a time, so the deck's rule always gives it a match.
"""

from dataclasses import dataclass
from typing import Literal

from deckgen.cards.deck import Deck
from deckgen.text import Language

Layout = Literal["pile", "shedding", "duel", "chain", "hidden", "riddle"]

_MOST_PLAYERS = 8
_MOST_WAYS = 5  # as many as the first page holds
_LONG_GAME = 12  # matches; with fewer, one pass through the deck is over too soon


@dataclass(frozen=True)
class Way:
    """`players` is the fewest and the most; `layout` names the sketch of the table."""

    name: str
    players: tuple[int, int]
    rules: tuple[str, ...]
    layout: Layout


def ways_for(deck: Deck, language: Language) -> list[Way]:
    return ways_to_play(len(deck.design.cards), deck.design.flip, language, deck.piles)


def ways_to_play(cards: int, flip: int, language: Language, piles: int = 0) -> list[Way]:
    """A player's own hand would hold cards of every pile, so piles have no game with hands."""
    ways = [
        _magpie(cards, flip, language),
        *([] if piles else [_spring_clean(cards, flip, language)]),
        _caterpillar(cards, flip, language),
        _winner_stays_on(flip, language),
        _lights_out(flip, language),
        _riddler(flip, language),
    ]
    return [way for way in ways if way.players[0] <= way.players[1]][:_MOST_WAYS]


def _magpie(cards: int, flip: int, language: Language) -> Way:
    say, matches = language.say, cards - flip + 1
    deal = language.count("Shuffle, and turn up {n} card.", "Shuffle, and turn up {n} cards.", flip)
    if matches >= _LONG_GAME:
        rules = say(
            "Whoever calls the match first takes one of these cards and turns up a new one in its "
            "place. When there is none left to turn up, the player with the most cards wins."
        )
    else:
        rules = say(
            "Whoever calls the match first scores a point. Put the cards back, shuffle and turn "
            "up again. The first to 7 points wins."
        )
    return Way(say("Magpie"), (2, _MOST_PLAYERS), (deal, rules), "pile")


def _spring_clean(cards: int, flip: int, language: Language) -> Way:
    to_deal = cards - (flip - 1)
    rules = [
        language.count(
            "Lay {n} card face up in the middle.", "Lay {n} cards face up in the middle.", flip - 1
        ),
        language.say("Deal the rest into equal piles, one each, and put any spare cards away."),
        language.count(
            "All turn their piles face up. Call the match between your top card and the middle "
            "card, then cover that card with yours.",
            "All turn their piles face up. Call the match between your top card and all the "
            "middle cards, then cover one of them with yours.",
            flip - 1,
        ),
        language.say("The first with no cards left wins."),
    ]
    if to_deal < _LONG_GAME:
        rules[-1] = language.say("The first with no cards left wins the round. Play to 3 wins.")
    players = (2, min(_MOST_PLAYERS, to_deal // 2))
    return Way(language.say("Spring Clean"), players, tuple(rules), "shedding")


def _caterpillar(cards: int, flip: int, language: Language) -> Way:
    rules = [
        language.count(
            "Start a timer and lay {n} card in a row.",
            "Start a timer and lay {n} cards in a row.",
            flip,
        ),
        language.count(
            "Call the match, add a card at the end, and call the match of the last {n} card.",
            "Call the match, add a card at the end, and call the match of the last {n} cards.",
            flip,
        ),
    ]
    if cards - flip + 1 >= 2 * _LONG_GAME:
        rules.append(language.say("Alone or as a team, how long can it grow in one minute?"))
    else:
        rules.append(language.say("Alone or as a team, how fast can you use up the deck?"))
    return Way(language.say("Caterpillar"), (1, 4), tuple(rules), "chain")


def _winner_stays_on(flip: int, language: Language) -> Way:
    rules = (
        language.count(
            "Two players face each other while a third shuffles and turns up {n} card.",
            "Two players face each other while a third shuffles and turns up {n} cards.",
            flip,
        ),
        language.say(
            "The first to call the match stays on. The other becomes the dealer, and the next "
            "player steps up. Win 3 duels in a row to be champion."
        ),
    )
    return Way(language.say("Winner Stays On"), (3, _MOST_PLAYERS), rules, "duel")


def _lights_out(flip: int, language: Language) -> Way:
    rules = (
        language.say("Study one card together for ten seconds, then turn it face down."),
        language.count("Turn up {n} more card.", "Turn up {n} more cards.", flip - 1),
        language.say(
            "Call the match, hidden card included, from memory: one guess each. Look to check. "
            "A right call scores a point. Shuffle and play on to 5 points."
        ),
    )
    return Way(language.say("Lights Out"), (2, _MOST_PLAYERS), rules, "hidden")


def _riddler(flip: int, language: Language) -> Way:
    rules = (
        language.count(
            "Take {n} card in secret and find the match.",
            "Take {n} cards in secret and find the match.",
            flip,
        ),
        language.say(
            "Describe it or act it out, but never name it. Whoever guesses it scores a point, "
            "shuffles all the cards and sets the next riddle. The first to 5 points wins."
        ),
    )
    return Way(language.say("Riddle Me"), (3, _MOST_PLAYERS), rules, "riddle")

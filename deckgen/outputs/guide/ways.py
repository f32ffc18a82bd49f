"""Chooses the games that a deck's rule allows and that it has enough cards for.

Every game looks at exactly `flip` cards at a time, so the deck's rule always gives it a match.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from deckgen.cards.deck import Deck
from deckgen.text import Language

_MOST_PLAYERS = 8
_MOST_WAYS = 5  # as many as the first page holds
_PITCH = 1.08  # of cards in a row
_LONG_GAME = 12  # matches; with fewer, one pass through the deck is over too soon


class Thing(NamedTuple):
    """Something on the table, at a place that is measured in cards."""

    kind: Literal["up", "down", "pile", "hand", "player"]
    x: float
    y: float = 0


class Way(NamedTuple):
    """`players` is the fewest and the most. `table` is what its sketch shows."""

    name: str
    players: tuple[int, int]
    rules: Sequence[str]
    table: Sequence[Thing]


def ways_for(deck: Deck, language: Language) -> list[Way]:
    design, is_round = deck.design, deck.shape.kind == "circle"
    return ways_to_play(len(design.cards), design.flip, language, deck.piles, is_round)


def ways_to_play(
    cards: int, flip: int, language: Language, piles: int = 0, is_round: bool = True
) -> list[Way]:
    """A player's own hand would hold cards of every pile, so piles have no game with hands."""
    ways = [
        _magpie(cards, flip, language),
        *([] if piles else [_spring_clean(cards, flip, language)]),
        _caterpillar(cards, flip, language, step=0.9 if is_round else 1.05),
        _winner_stays_on(flip, language),
        _lights_out(flip, language),
        _riddler(flip, language),
    ]
    return [way for way in ways if way.players[0] <= way.players[1]][:_MOST_WAYS]


def _row(count: int, start: float = 0) -> list[Thing]:
    return [Thing("up", start + _PITCH * place) for place in range(count)]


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
    return Way(say("Magpie"), (2, _MOST_PLAYERS), (deal, rules), [Thing("pile", -1.3), *_row(flip)])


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
    hands = Thing("hand", -1.3, 0.3), Thing("hand", _PITCH * (flip - 1) + 0.22, -0.3)
    return Way(language.say("Spring Clean"), players, rules, [hands[0], *_row(flip - 1), hands[1]])


def _caterpillar(cards: int, flip: int, language: Language, step: float) -> Way:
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
    chain = [Thing("up", step * n, 0.5 * (n % 2)) for n in range(min(cards, max(5, flip + 1)))]
    return Way(language.say("Caterpillar"), (1, 4), rules, chain)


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
    table = [Thing("player", -1), *_row(flip), Thing("player", _PITCH * (flip - 1) + 1)]
    return Way(language.say("Winner Stays On"), (3, _MOST_PLAYERS), rules, table)


def _lights_out(flip: int, language: Language) -> Way:
    rules = (
        language.say("Study one card together for ten seconds, then turn it face down."),
        language.count("Turn up {n} more card.", "Turn up {n} more cards.", flip - 1),
        language.say(
            "Call the match, hidden card included, from memory: one guess each. Look to check. "
            "A right call scores a point. Shuffle and play on to 5 points."
        ),
    )
    table = [Thing("down", 0), *_row(flip - 1, _PITCH)]
    return Way(language.say("Lights Out"), (2, _MOST_PLAYERS), rules, table)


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
    held = [Thing("down", 0.9 + 0.3 * place) for place in range(flip)]
    table = [Thing("player", 0), *held, *(Thing("player", held[-1].x + x) for x in (1.2, 1.9))]
    return Way(language.say("Riddle Me"), (3, _MOST_PLAYERS), rules, table)

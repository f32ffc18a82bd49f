"""Holds the sentences that several Sprouts pages share."""

from collections.abc import Iterable

from deckgen.sprouts.game import spot_name
from deckgen.text import Language, message

SURFACE_TITLES = {
    "torus": message("{game} on a torus"),
    "klein": message("{game} on a Klein bottle"),
    "projective": message("{game} on the projective plane"),
}


def game_name(language: Language, variant: str, misere: bool) -> str:
    if variant == "brussels":
        return (
            language.say("Misère Brussels Sprouts") if misere else language.say("Brussels Sprouts")
        )
    return language.say("Misère Sprouts") if misere else language.say("Sprouts")


def rules_in_brief(language: Language, variant: str) -> str:
    if variant == "brussels":
        return language.say(
            "Take turns. Join any two free arms with a line, then draw a short bar across your "
            "line to make two new arms. Lines may not cross, and each arm is used only once."
        )
    return language.say(
        "Take turns. Draw a line from one spot to another, or back to the same spot, then put a "
        "new spot on your line. Lines may not cross or pass through a spot, and no spot may have "
        "more than three line ends."
    )


def how_to_win(language: Language, misere: bool) -> str:
    if misere:
        return language.say("Whoever makes the last move loses.")
    return language.say("Whoever makes the last move wins.")


def spot_count(language: Language, spots: int, variant: str) -> str:
    if variant == "brussels":
        return language.count("{n} cross", "{n} crosses", spots)
    return language.count("{n} spot", "{n} spots", spots)


def ends_in_words(language: Language, ends: tuple[int, int]) -> str:
    first, second = map(spot_name, ends)
    if first == second:
        return language.say("A loop at {spot}", spot=first)
    return language.say("{first} to {second}", first=first, second=second)


def letters(language: Language, spots: Iterable[int]) -> str:
    """`A, C and D`."""
    return language.listed([spot_name(spot) for spot in sorted(spots)])

"""Puts Sprouts games and moves into the words that several pages share."""

from collections.abc import Iterable

from deckgen.sprouts.game import spot_name
from deckgen.sprouts.game.meanings import Look, Meaning
from deckgen.sprouts.game.region import SURFACES
from deckgen.sprouts.solver.choices import Cuts, Listed
from deckgen.text import Language, message

_REGIONS = {
    SURFACES["plane"]: message("a flat region ({spots})"),
    SURFACES["torus"]: message("a region with a handle ({spots})"),
    SURFACES["projective"]: message("a region with one twist ({spots})"),
    SURFACES["klein"]: message("a region with two twists ({spots})"),
}
_MOST_LISTED = 30


def game_name(language: Language, variant: str, misere: bool) -> str:
    say = language.say
    if variant == "brussels":
        return say("Misère Brussels Sprouts") if misere else say("Brussels Sprouts")
    return say("Misère Sprouts") if misere else say("Sprouts")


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


def cuts_key(language: Language, spots: int) -> str:
    return language.say(
        "Each different first move has a reply that wins. The first move makes the spot {new}. "
        "A move is told by the regions that it leaves, with their other live spots in brackets. "
        "A flat region plays like plain paper. Any other still has a way round the board: a "
        "handle, or a twist as in a Möbius band.",
        new=spot_name(spots),
    )


def cuts_in_words(language: Language, cuts: Cuts) -> list[tuple[str, str]]:
    """Each first move on a surface, where players have no notation, and its reply."""

    def words(cut: Look | None) -> str:
        if cut is None:
            return language.say("beyond our solver")
        regions = [
            language.say(_REGIONS[shape], spots=letters(language, spots) if spots else "–")
            for shape, spots in cut.parts
        ]
        move = ends_in_words(language, cut.ends)
        return language.say(
            "{move}, leaving {regions}.", move=move, regions=language.listed(regions)
        )

    return [(words(move), words(reply)) for move, reply in cuts]


def winners_in_words(language: Language, winners: Listed[Meaning]) -> str:
    moves = [str(move.written) for move in winners.items[:_MOST_LISTED]]
    listed = "; ".join(moves + ["…"] * (len(winners.items) > _MOST_LISTED))
    words = [language.say("Winning moves: {moves}", moves=listed) + "."]
    if winners.one_of_each_game:
        words.append(language.say("Moves that leave the same game are shown once."))
    return " ".join(words)


def notation_key(language: Language, moves: Iterable[Meaning]) -> str:
    """How to read these moves: only the signs that they use are explained."""
    say, written = language.say, [move.written for move in moves]
    # Small letters name no spot, so the key cannot be taken for a claim about the position.
    a, b, c, d = "xywz"
    key = [say("How to read a move:")]
    key.append(say("{a}({d}){b} joins {a} to {b} and makes the new spot {d}.", a=a, b=b, d=d))
    if any(move.enclosed for move in written):
        key.append(say("[{c}] means that the line shuts {c} off from the other spots.", c=c))
    if any(move.near is not None for move in written):
        key.append(say("@{c} puts the line in the same region as {c}.", c=c))
    key.append(say("Unless told otherwise, a line takes the emptier region and shuts in nothing."))
    if any(move.start_mark or move.end_mark for move in written):
        key.append(
            say(
                "A line reaches a spot with that spot’s earlier neighbour on its left. With a ! "
                "beside the spot, it comes from the other side."
            )
        )
    return " ".join(key)

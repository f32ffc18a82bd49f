"""Words a starting board's answer for the teacher's page."""

from deckgen.sprouts.game import spot_name
from deckgen.sprouts.solver import Lengths, Opening
from deckgen.text import Language
from deckgen.worksheets.sprouts.boards.verdicts import Verdict


def who_wins(language: Language, verdict: Verdict) -> str:
    if verdict.answer.winner and verdict.score and verdict.score.moves:
        if verdict.answer.winner == "first":
            return language.say("With best play, whoever moves next wins.")
        return language.say("With best play, whoever moves next loses.")
    if verdict.answer.winner == "first":
        return language.say("With best play, the first player wins.")
    if verdict.answer.winner == "second":
        return language.say("With best play, the second player wins.")
    return language.say("We do not know who wins with best play.")


def how_known(language: Language, verdict: Verdict) -> str:
    answer = verdict.answer
    if answer.method == "published":
        source = language.listed((answer.source or "").split(" and "))
        return language.say("A published result ({source}), not computed here.", source=source)
    if answer.method == "unknown":
        return language.say("This start is beyond the reach of our solver.")
    if answer.own_result:
        return language.say("Our own computation: we have not compared it with published results.")
    return language.say("Computed from the position shown.")


def game_lengths(language: Language, lengths: Lengths) -> str:
    shortest, longest = (
        language.say("beyond our solver")
        if moves is None
        else language.count("{n} move", "{n} moves", moves)
        for moves in lengths
    )
    return language.say(
        "Shortest game: {shortest}. Longest game: {longest}.", shortest=shortest, longest=longest
    )


def first_move(language: Language, verdict: Verdict) -> str:
    answer, say = verdict.answer, language.say
    if answer.winner is None:
        return ""
    if verdict.lengths.longest == 0:
        return say("There is no move to make: the game is over before it starts.")
    if verdict.is_settled:
        return say("The moves chosen make no difference: every game has the same length.")
    if answer.winner == "second":
        return say("There is no winning first move.")
    if answer.opening and verdict.position.variant == "brussels":
        return _brussels_opening(language, answer.opening)
    if answer.opening:
        return _opening(language, answer.opening, verdict)
    if verdict.winning_ends is None:
        return say("Finding a winning first move is beyond the reach of our solver.")
    first, second = (spot_name(spot, verdict.numbered) for spot in sorted(verdict.winning_ends))
    if verdict.played and first == second:
        return say("A winning first move: the heavy loop at {spot}.", spot=first)
    if verdict.played:
        return say("A winning first move: the heavy line from {a} to {b}.", a=first, b=second)
    return say(
        "A winning first move runs from {a} to {b}. It is not drawn here, and its route matters.",
        a=first,
        b=second,
    )


def _opening(language: Language, opening: Opening, verdict: Verdict) -> str:
    say, others = language.say, verdict.position.spots - 1
    if opening.kind == "join":
        return say("A winning first move: join any two spots.")
    if opening.kind == "handle":
        return say(
            "A winning first move: a loop from any spot that leaves by the top edge, comes back "
            "by the bottom edge, and crosses the border nowhere else."
        )
    if opening.kind == "crosscap":
        return say(
            "A winning first move: a loop from any spot that leaves by the right edge, comes back "
            "by the left edge, and crosses the border nowhere else."
        )
    if opening.kind == "band":
        return say(
            "A winning first move: a loop from any spot that runs twice across the board from "
            "left to right. Other spots between its two strands: {n}.",
            n=opening.enclosed,
        )
    if not opening.enclosed:
        return say("A winning first move: a small loop from any spot, with nothing inside it.")
    if verdict.position.surface == "plane":
        return say(
            "A winning first move: a loop from any spot, with {n} of the other spots on one side "
            "and {rest} on the other.",
            n=opening.enclosed,
            rest=others - opening.enclosed,
        )
    return language.count(
        "A winning first move: a loop from any spot round {n} other spot, clear of the border.",
        "A winning first move: a loop from any spot round {n} other spots, clear of the border.",
        opening.enclosed,
    )


def _brussels_opening(language: Language, opening: Opening) -> str:
    say = language.say
    if opening.kind == "join":
        return say("A winning first move: join any two crosses.")
    if opening.kind == "handle":
        return say(
            "A winning first move: join two arms of one cross by a line that leaves by the top "
            "edge, comes back by the bottom edge, and crosses the border nowhere else."
        )
    if opening.kind == "crosscap":
        return say(
            "A winning first move: join two arms of one cross by a line that leaves by the right "
            "edge, comes back by the left edge, and crosses the border nowhere else."
        )
    if opening.kind == "band":
        return say(
            "A winning first move: join two arms of one cross by a line that runs twice across "
            "the board from left to right. Between its two strands, other crosses: {n}; free arms "
            "of the same cross: {arms}.",
            n=opening.enclosed,
            arms=opening.arms,
        )
    return say(
        "A winning first move: join two arms of one cross by a loop that stays clear of the "
        "border. Inside it, other crosses: {n}; free arms of the same cross: {arms}.",
        n=opening.enclosed,
        arms=opening.arms,
    )

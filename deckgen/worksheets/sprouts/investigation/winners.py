"""Asks the questions that lead to the mod 6 pattern, and to why it is only a conjecture."""

import functools
from collections.abc import Collection
from random import Random

from deckgen.sprouts.game import Position
from deckgen.sprouts.solver import Solver
from deckgen.sprouts.solver.starts import published
from deckgen.text import Language
from deckgen.worksheets.sprouts.investigation.questions import Question, Table

# The solver takes a moment for these. Larger starts are looked up, and the page says so.
_COMPUTED_TO = 6


def winner_questions(language: Language, random: Random) -> list[Question]:
    say = language.say
    larger = sorted(random.randrange(least, 45, 6) for least in range(13, 19))
    return [
        Question(
            say(
                "The last to move wins. Who wins a game that lasts an odd number of moves? Who "
                "wins from one spot, and why?"
            ),
            say(
                "The first player makes the odd moves, and so wins the odd games. From one spot "
                "the first move must be a loop; joining its two spots then ends the game, so the "
                "second player always wins."
            ),
        ),
        Question(
            say(
                "Play from two spots and from three, several times each, taking turns to start. "
                "Who can always win with best play? Fill the gaps with 1 for the first player or "
                "2 for the second. Computers found the rest."
            ),
            say(
                "Our solver computed 1 to 6 spots. From 7 to 12 these are published results "
                "(Applegate, Jacobson and Sleator, 1991; Lemoine and Viennot, 2011). Pupils’ own "
                "games will often go the other way, as one slip hands over the win."
            ),
            table=_winners(language, range(1, 13), asked=3),
        ),
        Question(
            say("Describe the pattern. It may help to divide the number of spots by 6."),
            say(
                "As far as it is known, it repeats every six: the first player wins when "
                "the remainder is 3, 4 or 5, and the second when it is 0, 1 or 2."
            ),
        ),
        Question(
            say("Use your pattern to predict these winners."),
            say("All of these agree with published results (Lemoine and Viennot, 2011)."),
            table=_winners(language, larger),
        ),
        Question(
            say(
                "By 2011, computers had checked the pattern for every start up to 44 spots. What "
                "does it predict for 1,000 spots? Can you be sure? What would make you sure?"
            ),
            say(
                "1,000 leaves remainder 4, so it predicts the first player. But this is a "
                "conjecture: no number of checked cases shows that the next will fit. It takes an "
                "argument that covers every n, like those for 2n and 3n − 1, and we know of "
                "none."
            ),
            lines=3,
        ),
    ]


def _winners(language: Language, counts: Collection[int], asked: int | None = None) -> Table:
    winners = [language.say("Winner"), *map(_winner, counts)]
    return Table([language.say("Spots"), *map(str, counts)], [winners], first_width=2, asked=asked)


@functools.cache
def _winner(spots: int) -> int:
    if spots <= _COMPUTED_TO:
        winner = Solver().solve(Position.start(spots)).winner
        return {"first": 1, "second": 2}[winner or "unknown"]
    result = published(spots, misere=False)
    assert result is not None
    return 1 if result.first_wins else 2

"""Asks the questions that lead to the bounds 2n and 3n − 1."""

from random import Random

from deckgen.pages.tables import Fill, Table
from deckgen.sprouts.game import Position
from deckgen.sprouts.solver import Solver
from deckgen.text import Language
from deckgen.worksheets.sprouts.fixed_diagrams import SHORT_GAME
from deckgen.worksheets.sprouts.investigation.questions import Question
from deckgen.worksheets.sprouts.played_games import random_game


def length_questions(language: Language, random: Random) -> list[Question]:
    say = language.say
    titles = [
        say("Spots at the start"),
        say("Lives at the start"),
        say("Moves"),
        say("Survivors"),
        say("Moves + survivors"),
    ]
    return [
        Question(
            say(
                "Play these games on spare paper. A spot has three lives, and each line end takes "
                "one. A survivor is a spot that is still alive at the end."
            ),
            say(
                "Games vary, so the moves and survivors are examples. The last column never varies."
            ),
            exhibits=[Table(titles, [_game_row(spots, random) for spots in (2, 2, 3, 4)])],
        ),
        Question(
            say(
                "What does one move do to the total of lives? Use this to explain the last column."
            ),
            say(
                "A move takes two lives and its new spot brings one, so the total falls by one. A "
                "survivor has exactly one life, since with two it could still make a loop. So "
                "moves + survivors = 3n, the lives of the n starting spots."
            ),
            lines=2,
        ),
        Question(
            say("Can a game end with no survivor? At most how many moves can n spots give?"),
            say(
                "No: the last move’s new spot is always alive. With at least one survivor, there "
                "are at most 3n − 1 moves."
            ),
            lines=2,
        ),
        Question(
            say(
                "In this finished game, each survivor has two dead spots as its guards: the two "
                "nearest along its lines. Name them. Why can two survivors never share a guard?\n"
                "A game from n spots ends after m moves. How many spots are there, and how many "
                "survive? Use the guards to find the fewest moves that a game can last."
            ),
            say(
                "C and D guard B; A and E guard F. (A survivor on a loop is guarded by the loop’s "
                "other spot and the next spot beyond it.) Two survivors with the same guard would "
                "border the same region, and could still be joined. There are n + m spots, and "
                "each of the 3n − m survivors accounts for three of its own: n + m ≥ 9n − 3m, "
                "which gives 4m ≥ 8n, and m ≥ 2n."
            ),
            lines=3,
            beside=SHORT_GAME,
        ),
        Question(say("Use your two rules to fill in the table."), exhibits=[_bounds(language)]),
    ]


def _game_row(spots: int, random: Random) -> list[object]:
    *_, end = random_game(Position.start(spots), random)
    moves, survivors = len(end.moves), sum(map(bool, end.position.lives))
    return [spots, *map(Fill, (3 * spots, moves, survivors, moves + survivors))]


def _bounds(language: Language) -> Table:
    counts, solver = (2, 3, 5, 10), Solver()
    shortest, longest = zip(*(solver.lengths(Position.start(n)) for n in counts), strict=True)
    return Table(
        [language.say("Spots"), *map(str, counts), "n"],
        [
            [language.say("Shortest"), *map(Fill, (*shortest, "2n"))],
            [language.say("Longest"), *map(Fill, (*longest, "3n − 1"))],
        ],
    )

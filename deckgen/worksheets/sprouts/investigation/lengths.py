"""Asks the questions that lead to the bounds 3n − 1 and 2n, and to games that reach them."""

from random import Random

from deckgen.sprouts.game import Position
from deckgen.sprouts.solver import Solver
from deckgen.text import Language
from deckgen.worksheets.sprouts.fixed_diagrams import GUARDED, longest_game, shortest_game
from deckgen.worksheets.sprouts.investigation.questions import Question, Table
from deckgen.worksheets.sprouts.played_games import random_game


def longest_questions(language: Language, random: Random) -> list[Question]:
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
            table=Table(titles, [_game_row(spots, random) for spots in (2, 2, 3, 4)]),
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
        ),
        Question(
            say("Can a game end with no survivor? At most how many moves can n spots give?"),
            say(
                "No: the last move’s new spot is always alive. With at least one survivor, there "
                "are at most 3n − 1 moves."
            ),
        ),
        Question(
            say(
                "Can a game really last that long? Try one spot, then two. Find a way that works "
                "for any number of spots."
            ),
            say(
                "Yes. From one spot, draw a loop, and join its two spots round the outside: "
                "2 moves. Each further spot adds 3. Join the survivor to it, then twice join it to "
                "the newest spot, so that the new survivor is on the outside. Here 3 spots give "
                "8 moves. The letters show the order."
            ),
            lines=3,
            game=longest_game(3),
        ),
    ]


def shortest_questions(language: Language, random: Random) -> list[Question]:
    say = language.say
    return [
        Question(
            say(
                "When a game is over, each survivor has two dead spots as its guards. They are the "
                "next spot along each of its two lines. If both lines lead to the same spot, in a "
                "loop, the guards are that spot and the next one beyond it. Name the survivors "
                "and their guards in this game."
            ),
            say("B and D guard E. F is on a loop, so A and C guard it."),
            lines=1,
            beside=GUARDED,
        ),
        Question(
            say("Why can two survivors never share a guard?"),
            say(
                "Three lines meet at a dead spot, and any two of them have a region between them. "
                "Two survivors with the same guard would both border that region, and could still "
                "be joined."
            ),
        ),
        Question(
            say(
                "A game from n spots ends after m moves. How many spots are there, and how many "
                "survive? Use the guards to show that m cannot be very small."
            ),
            say(
                "There are n + m spots, and 3n − m survive. Each survivor and its guards are three "
                "spots that no other survivor has: n + m ≥ 9n − 3m. So 4m ≥ 8n, and m ≥ 2n."
            ),
            lines=3,
        ),
        Question(
            say("Can a game really be that short? Find a way that works for any number of spots."),
            say(
                "Yes. At each spot, draw a loop, and join its two spots on the inside. That shuts "
                "the survivor in. Here 3 spots give 6 moves."
            ),
            game=shortest_game(3),
        ),
        Question(say("Use your two rules to fill in the table."), table=_bounds(language)),
    ]


def _game_row(spots: int, random: Random) -> list[object]:
    *_, end = random_game(Position.start(spots), random)
    moves, survivors = len(end.moves), sum(map(bool, end.position.lives))
    return [spots, 3 * spots, moves, survivors, moves + survivors]


def _bounds(language: Language) -> Table:
    say, counts = language.say, (2, 3, 5, 10)
    shortest, longest = zip(*(Solver().lengths(Position.start(n)) for n in counts), strict=True)
    rows = [[say("Shortest"), *shortest, "2n"], [say("Longest"), *longest, "3n − 1"]]
    return Table([say("Spots"), *map(str, counts), "n"], rows)

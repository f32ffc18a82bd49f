"""Asks the questions that lead to Euler's formula, and to Brussels Sprouts' 5n − 2."""

from contextlib import suppress
from random import Random

from deckgen.sprouts.drawing import Diagram, DrawingError
from deckgen.sprouts.drawing.games import draw_game
from deckgen.sprouts.drawing.reading import read_position
from deckgen.sprouts.game import Position
from deckgen.text import Language
from deckgen.worksheets.sprouts.fixed_diagrams import CROSSES
from deckgen.worksheets.sprouts.game_words import rules_in_brief
from deckgen.worksheets.sprouts.investigation.questions import PICTURE_HEIGHT, Question, Table
from deckgen.worksheets.sprouts.pictures import no_picture
from deckgen.worksheets.sprouts.played_games import random_game

# Starting spots, moves and separate pieces of the pictures to count.
_PICTURES = {"A": (2, 3, 1), "B": (3, 5, 1), "C": (3, 4, 2)}
_GAMES_TRIED = 200


def euler_questions(language: Language, random: Random) -> list[Question]:
    say = language.say
    pictures = {name: _picture(*kind, random) for name, kind in _PICTURES.items()}
    titles = [
        say("Picture"),
        say("Spots, V"),
        say("Edges, E"),
        say("Regions, F"),
        "V − E + F",
        say("Separate pieces"),
    ]
    rows = [[name, *_counts(picture)] for name, picture in pictures.items()]
    rows.append([say("Your own"), *["…"] * 5])
    return [
        Question(
            say(
                "An edge is a stretch of line from one spot to the next. The outside counts as a "
                "region. Count the parts of these pictures, and of one game of your own."
            ),
            pictures=pictures,
            table=Table(titles, rows),
        ),
        Question(
            say("What is V − E + F for a picture in one piece? What if there are more pieces?"),
            say(
                "It is 2 for one piece: this is Euler’s formula. In general it is one more than "
                "the number of pieces, where a lone spot counts as a piece."
            ),
        ),
        Question(
            say(
                "A move either links two separate pieces, or cuts a region in two. In each case, "
                "what happens to V, E, F and the number of pieces?"
            ),
            say(
                "Every move adds one spot and two edges, so V − E falls by one. A link leaves F "
                "alone and makes one piece fewer. A cut adds one to F and leaves the pieces alone."
            ),
        ),
        Question(
            say("Start from n lone spots, and explain why your rule holds all through every game."),
            say(
                "At the start V − E + F = n − 0 + 1, one more than the n pieces. A link lowers "
                "both V − E + F and the pieces by one, and a cut changes neither. So V − E + F "
                "stays one more than the number of pieces."
            ),
        ),
    ]


def brussels_questions(language: Language, random: Random) -> list[Question]:
    say = language.say
    titles = [
        say("Crosses at the start"),
        say("Moves"),
        say("Free arms at the end"),
        say("Regions at the end"),
    ]
    task = say("Play these games on spare paper, and try to change the number of moves.")
    table = Table(titles, [_brussels_row(crosses, random) for crosses in (1, 1, 2, 2, 3)])
    return [
        Question(f"{rules_in_brief(language, 'brussels')}\n{task}", table=table, beside=CROSSES),
        Question(
            say("What does a move do to the number of free arms? How many do n crosses end with?"),
            say("Nothing: it uses two arms and makes two. There are always 4n."),
            lines=1,
        ),
        Question(
            say("How many free arms are in each region when the game is over? Why?"),
            say(
                "Exactly one. A new bar puts an arm on both sides of its line, so every region has "
                "one; and two in one region could still be joined. So the game ends with 4n "
                "regions. It also ends in one piece, since two pieces would each have a free arm "
                "in the region between them."
            ),
        ),
        Question(
            say(
                "Count each cross and bar as a spot. After m moves from n crosses, V = n + m and "
                "E = 2m. Use your rule for V − E + F to find the length of the game."
            ),
            say("(n + m) − 2m + 4n = 2, so m = 5n − 2, however the players move."),
        ),
        Question(
            say("The last to move wins. With 7 crosses, would you go first or second? With 10?"),
            say(
                "First with 7 crosses, which give 33 moves; second with 10, which give 48. The "
                "first player wins just when n is odd, and skill plays no part."
            ),
            lines=1,
        ),
    ]


def _picture(spots: int, moves: int, pieces: int, random: Random) -> Diagram:
    for _ in range(_GAMES_TRIED):
        played = list(random_game(Position.start(spots), random))[moves - 1]
        if _pieces(played.position) == pieces:
            with suppress(DrawingError):
                return draw_game(spots, played.moves, 54, PICTURE_HEIGHT, random.getrandbits(30))
    raise no_picture("a game")


def _pieces(position: Position) -> int:
    """Every region but the outside has one rim; each other boundary goes round one piece."""
    return 1 + sum(len(region.boundaries) - 1 for region in position.regions)


def _counts(picture: Diagram) -> tuple[int, ...]:
    position = read_position(picture)
    spots, edges, regions = position.spots, 2 * picture.moves, len(position.regions)
    return spots, edges, regions, spots - edges + regions, _pieces(position)


def _brussels_row(crosses: int, random: Random) -> list[object]:
    *_, end = random_game(Position.start(crosses, variant="brussels"), random)
    return [crosses, len(end.moves), sum(end.position.lives), len(end.position.regions)]

"""Draws and solves the puzzles that a sheet wants: random ones, or the teacher's own."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, suppress
from itertools import chain
from random import Random
from typing import Any, NamedTuple

from deckgen.errors import DeckgenError, Problem
from deckgen.messages import either, worded
from deckgen.scene import Box
from deckgen.spec.sprouts_sheets import USUAL_SPOTS, Question, SproutsPuzzlesSheet
from deckgen.sprouts.drawing import Diagram, DrawingError
from deckgen.sprouts.drawing.games import Game, draw_games
from deckgen.sprouts.drawing.reading import clearance, pencil_room, read_position
from deckgen.sprouts.game.meanings import Meaning
from deckgen.sprouts.game.score import Score
from deckgen.sprouts.solver import Lengths, Solver
from deckgen.sprouts.solver.choices import Exchange, Listed, replies
from deckgen.worksheets.sprouts.given_moves import given_picture, given_score, studied
from deckgen.worksheets.sprouts.played_games import Played
from deckgen.worksheets.sprouts.puzzles.positions import Wish, candidates
from deckgen.worksheets.sprouts.puzzles.routes import Route, covers, route_of, winning_routes
from deckgen.worksheets.sprouts.repeats import Printed

PUZZLES_A_PAGE = 4

_PICTURES_TRIED = 4
_REPEATS_PASSED_OVER = 40
# In millimetres: between any two curves, and across any region that still has a move.
_GOOD_CLEARANCE = 5.0
_GOOD_ROOM = 11.0


class Puzzle(NamedTuple):
    """`solved` adds a winning move to `picture`, if there is one; its route is `routes[0]`.

    A teacher's own position also has its winning moves `written`, one for each route.
    """

    question: Question
    picture: Diagram
    solved: Diagram | None = None
    routes: tuple[Route, ...] = ()
    lengths: Lengths = Lengths(None, None)
    replies: Listed[Exchange] | None = None
    written: Listed[Meaning] | None = None
    numbered: bool = False

    def record(self) -> dict[str, Any]:
        if self.question == "lives":
            return {"lives": sum(self.picture.lives)}
        record: dict[str, Any] = {
            "winner": "first" if self.routes else "second",
            "method": "computed",
            "winning_moves": [route.record() for route in self.routes],
            **self.lengths._asdict(),
        }
        if self.replies:
            record["replies"] = [exchange.record() for exchange in self.replies.items]
        if self.written:
            for entry, move in zip(record["winning_moves"], self.written.items, strict=True):
                entry["move"] = str(move.written)
        return record


def wishes(sheet: SproutsPuzzlesSheet, random: Random) -> list[Wish]:
    """As many "who wins" are won as lost, to within one, and in no telling order."""
    slots = [
        (level, sheet.questions[slot % len(sheet.questions)])
        for level in sheet.level
        for slot in range(sheet.pages * PUZZLES_A_PAGE)
    ]
    asked = sum(question == "who-wins" for _, question in slots)
    # A page's worth at a time, as one level has too few lost games to take them all.
    pairs = (min(asked - done + 1, PUZZLES_A_PAGE) // 2 for done in range(0, asked, PUZZLES_A_PAGE))
    outcomes = iter([won for n in pairs for won in random.sample([True, False] * n, 2 * n)])
    return [
        Wish(level, question, next(outcomes) if question == "who-wins" else True, sheet.misere)
        for level, question in slots
    ]


class Setter:
    """Sets the puzzles of one worksheet, on boards of one size, and none that is `printed`."""

    def __init__(self, width: float, height: float, random: Random, printed: Printed) -> None:
        self._size = width, height
        self._random = random
        self._solver = Solver()
        self._printed = printed

    def puzzles(self, wanted: Sequence[Wish]) -> Generator[Puzzle, None, None]:
        """Every wish's first game is chosen before any is drawn, so that cores can share them."""
        firsts = []
        for wish in wanted:
            if (candidate := next(self._fresh(wish), None)) is None:
                raise _none_found(wish)
            self._printed.add(candidate.position)
            firsts.append((wish, candidate, self._game(candidate, wish)))
        with closing(draw_games([game for _, _, game in firsts])) as pictures:
            for first, drawn in zip(firsts, pictures, strict=True):
                yield self._roomiest(*first, drawn)

    def _roomiest(self, wish: Wish, first: Played, game: Game, drawn: Diagram | None) -> Puzzle:
        """If the first picture is cramped, a few other games are tried."""
        found: list[tuple[float, Puzzle]] = []
        for tried in chain([(first, game, drawn)], self._others(wish)):
            with suppress(DrawingError):
                puzzle = self._solved(wish, *tried)
                found.append((_roominess(puzzle), puzzle))
                if found[-1][0] >= 1 or len(found) == _PICTURES_TRIED:
                    break
        if not found:
            raise _none_found(wish)
        puzzle = max(found, key=lambda pair: pair[0])[1]
        self._printed.add(read_position(puzzle.picture))
        return puzzle

    def _others(self, wish: Wish) -> Iterator[tuple[Played, Game, Diagram | None]]:
        for candidate in self._fresh(wish):
            game = self._game(candidate, wish)
            [drawn] = draw_games([game])
            yield candidate, game, drawn

    def _fresh(self, wish: Wish) -> Iterator[Played]:
        """Easy games are few, so a long worksheet may in the end reach one by other lines."""
        repeats = 0
        for candidate in candidates(wish, self._solver, self._random):
            if self._printed.has_game(candidate.position) and repeats < _REPEATS_PASSED_OVER:
                repeats += 1
            elif not self._printed.has_figure(candidate.position):
                yield candidate

    def _game(self, candidate: Played, wish: Wish) -> Game:
        """The answer is drawn and then hidden, so that there is room for it."""
        moves = list(candidate.moves)
        if wish.question != "lives" and wish.mover_wins:
            winners = self._solver.winning_moves(candidate.position, wish.misere)
            moves.append(self._random.choice(winners or []))
        return Game(candidate.spots, moves, *self._size, self._random.getrandbits(30))

    def _solved(self, wish: Wish, candidate: Played, game: Game, drawn: Diagram | None) -> Puzzle:
        """Solved afresh from its own picture."""
        if drawn is None:
            raise DrawingError("the puzzle has no picture")
        picture = drawn.after(len(candidate.moves))
        if wish.question == "lives":
            return Puzzle(wish.question, picture)
        position, solver = read_position(picture), self._solver
        winners = solver.winning_moves(position, wish.misere)
        routes = None if winners is None else winning_routes(position, winners)
        if routes is None or position != candidate.position:
            raise DrawingError("the picture does not show the puzzle")
        shown = route_of(position, game.moves[-1]) if routes else None
        routes.sort(key=lambda route: not (shown and covers(route, shown)))
        lengths = solver.lengths(position)
        if routes:
            return Puzzle(wish.question, picture, drawn, tuple(routes), lengths)
        lost = replies(solver, position, wish.misere)
        return Puzzle(wish.question, picture, None, (), lengths, lost)


def _none_found(wish: Wish) -> DeckgenError:
    cure = worded("Ask for fewer puzzles of that level, or try another {seed}.")
    return DeckgenError(Problem(f"no new {wish.level} puzzle was found", cure))


def _roominess(puzzle: Puzzle) -> float:
    """1 or more is good."""
    gap = clearance(puzzle.solved or puzzle.picture) / _GOOD_CLEARANCE
    if puzzle.question == "lives":
        return gap
    return min(gap, pencil_room(puzzle.picture) / _GOOD_ROOM)


def score_of(sheet: SproutsPuzzlesSheet) -> Score:
    return given_score(sheet.moves, sheet.spots or USUAL_SPOTS, sheet.misere)


def given_puzzle(sheet: SproutsPuzzlesSheet, box: Box, seed: int, version: str) -> Puzzle:
    score, question = score_of(sheet), sheet.given_question
    if question == "lives":
        picture = given_picture(score, box, seed, version)
        return Puzzle(question, picture, numbered=score.numbered)
    found = studied(score.position, sheet.misere, score.numbered)
    if found.winners is None:
        what = "this position has too many moves left to find every one that wins"
        cure = worded(
            "Add more {moves}, or print it as a board{}.", either(" with `type: sprouts`")
        )
        raise DeckgenError(Problem(what, cure, key="moves"))
    winners = found.winners.items
    if question == "winning-move" and not winners:
        what = "there is no winning move to find: every move from this position loses"
        raise DeckgenError(Problem(what, worded("Write {questions: who-wins}."), key="questions"))
    # The answer is drawn and then hidden, so that there is room for it.
    drawn = given_picture(score, box, seed, version, winners[:1])
    return Puzzle(
        question,
        drawn.after(len(score.moves)),
        drawn if winners else None,
        tuple(route_of(score.position, winner.move) for winner in winners),
        found.lengths,
        found.replies,
        found.winners,
        score.numbered,
    )

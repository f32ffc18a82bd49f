"""Draws and solves the puzzles that a sheet wants: random ones, or the teacher's own."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import chain
from random import Random
from typing import NamedTuple

from deckgen.errors import DeckgenError, Problem
from deckgen.messages import either, worded
from deckgen.pages.frame import PageContext
from deckgen.scene import Box
from deckgen.spec.sprouts_sheets import USUAL_SPOTS, Question, SproutsPuzzlesSheet
from deckgen.sprouts.drawing import Diagram
from deckgen.sprouts.drawing.games import Game, draw_games, picture_of
from deckgen.sprouts.drawing.reading import clearance, pencil_room, read_position
from deckgen.sprouts.game.score import Score
from deckgen.sprouts.solver import Answer, Lengths, Solver
from deckgen.sprouts.solver.choices import Study, replies
from deckgen.sprouts.solver.search import OnProgress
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

    Only for a teacher's own position does the `study` list the winners, one for each route.
    """

    question: Question
    picture: Diagram
    solved: Diagram | None = None
    routes: tuple[Route, ...] = ()
    study: Study = Study(Answer(), Lengths(None, None))

    def record(self) -> dict[str, object]:
        if self.question == "lives":
            return {"lives": sum(self.picture.lives)}
        moves = [route.record() for route in self.routes]
        if self.study.winners:
            for entry, move in zip(moves, self.study.winners.items, strict=True):
                entry["move"] = str(move.written)
        verdict = {"winner": "first" if moves else "second", "method": "computed"}
        return {**verdict, "winning_moves": moves, **self.study.play_record()}


def set_puzzles(sheet: SproutsPuzzlesSheet, box: Box, context: PageContext) -> list[Puzzle]:
    """In the order of the sheet's levels, each drawn to fill `box`."""
    random, printed = Random(context.seed), Printed.before(sheet, context)
    if not sheet.moves:
        setter = Setter(box.width, box.height, random, printed)
        return setter.puzzles(wishes(sheet, random), context.on_progress)
    puzzle = _given_puzzle(sheet, box, random.getrandbits(30), context.version)
    printed.add(read_position(puzzle.picture))
    return [puzzle]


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

    def puzzles(self, wanted: Sequence[Wish], on_progress: OnProgress) -> list[Puzzle]:
        """Every wish's first game is chosen before any is drawn, so that cores can share them."""
        games, puzzles = [], []
        for wish in wanted:
            if (candidate := next(self._fresh(wish), None)) is None:
                raise _none_found(wish)
            self._printed.add(candidate.position)
            games.append(self._game(candidate, wish))
        with closing(draw_games(games)) as pictures:
            for wish, game, drawn in zip(wanted, games, pictures, strict=True):
                puzzles.append(self._roomiest(wish, (game, drawn)))
                on_progress(len(puzzles), len(wanted))
        return puzzles

    def _roomiest(self, wish: Wish, first: tuple[Game, Diagram | None]) -> Puzzle:
        """If the first picture is cramped, a few other games are tried."""
        others = (self._game(candidate, wish) for candidate in self._fresh(wish))
        found: dict[Puzzle, float] = {}
        for game, drawn in chain([first], ((game, picture_of(game)) for game in others)):
            if puzzle := drawn and self._solved(wish, game, drawn):
                found[puzzle] = _roominess(puzzle)
                if found[puzzle] >= 1 or len(found) == _PICTURES_TRIED:
                    break
        if not found:
            raise _none_found(wish)
        best = max(found, key=found.__getitem__)
        self._printed.add(read_position(best.picture))
        return best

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
        if wish.has_winning_move:
            winners = self._solver.winning_moves(candidate.position, wish.misere)
            moves.append(self._random.choice(winners or []))
        return Game(candidate.spots, moves, *self._size, self._random.getrandbits(30))

    def _solved(self, wish: Wish, game: Game, drawn: Diagram) -> Puzzle | None:
        """Solved afresh from its own picture. None if its winning moves cannot be listed."""
        if wish.question == "lives":
            return Puzzle(wish.question, drawn)
        picture = drawn.after(drawn.moves - wish.has_winning_move)
        position, solver = read_position(picture), self._solver
        winners = solver.winning_moves(position, wish.misere)
        if winners is None or (routes := winning_routes(position, winners)) is None:
            return None
        study = Study(Answer(), solver.lengths(position))
        if not routes:
            lost = replace(study, replies=replies(solver, position, wish.misere))
            return Puzzle(wish.question, picture, study=lost)
        shown = route_of(position, game.moves[-1])
        routes.sort(key=lambda route: not covers(route, shown))
        return Puzzle(wish.question, picture, drawn, tuple(routes), study)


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


def _given_puzzle(sheet: SproutsPuzzlesSheet, box: Box, seed: int, version: str) -> Puzzle:
    score, question = score_of(sheet), sheet.given_question
    if question == "lives":
        return Puzzle(question, given_picture(score, box, seed, version))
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
    routes = tuple(route_of(score.position, winner.move) for winner in winners)
    return Puzzle(
        question, drawn.after(len(score.moves)), drawn if winners else None, routes, found
    )

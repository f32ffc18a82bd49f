"""Makes a puzzle of a teacher's own position."""

import functools

from deckgen.errors import DeckgenError, Problem
from deckgen.messages import either, worded
from deckgen.scene import Box
from deckgen.spec.sprouts_sheets import USUAL_SPOTS, SproutsPuzzlesSheet
from deckgen.sprouts.game import Score
from deckgen.sprouts.solver import PATIENT, Lengths, Solver, Study, study
from deckgen.worksheets.sprouts.given_moves import given_picture, given_score
from deckgen.worksheets.sprouts.puzzles.drawn_puzzles import Puzzle
from deckgen.worksheets.sprouts.puzzles.routes import route_of


def score_of(sheet: SproutsPuzzlesSheet) -> Score:
    return given_score(sheet.moves, sheet.spots or USUAL_SPOTS, sheet.misere)


def given_puzzle(sheet: SproutsPuzzlesSheet, box: Box, seed: int, version: str) -> Puzzle:
    score, question = score_of(sheet), sheet.given_question
    if question == "lives":
        picture = given_picture(score, box, seed, version)
        return Puzzle(question, picture, None, (), Lengths(None, None), numbered=score.numbered)
    found = _studied(score, sheet.misere)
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


@functools.lru_cache(maxsize=16)
def _studied(score: Score, misere: bool) -> Study:
    return study(Solver(PATIENT), score.position, misere, score.numbered)

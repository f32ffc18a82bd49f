"""Solves a game of Sprouts, and words the result as `deckgen solve` prints it."""

import textwrap
from collections.abc import Callable

from deckgen.sprouts.game import Position
from deckgen.sprouts.game.meanings import write_move
from deckgen.sprouts.game.score import Score
from deckgen.sprouts.solver import THOROUGH, Answer, Lengths, Solver, Winner
from deckgen.sprouts.solver.choices import Exchange, Study, study, with_replies
from deckgen.sprouts.solver.notation import MOST_LIVES
from deckgen.sprouts.solver.starts import Opening
from deckgen.text import load_language
from deckgen.worksheets.sprouts.game_words import cuts_in_words, cuts_key

_OWN_RESULT = "deckgen's own computation, not compared with published results"
_UNKNOWN = "deckgen does not know who wins"
_PLAYERS: tuple[Winner, Winner] = ("first", "second")
_ONE_OF_EACH = "(moves that leave the same game are shown once)"


class Report:
    """Without a `score`, the position is the start."""

    def __init__(
        self,
        spots: int,
        misere: bool,
        surface: str,
        score: Score | None,
        on_progress: Callable[[int, int], None],
    ) -> None:
        self.spots, self.misere, self.surface, self.score = spots, misere, surface, score
        self.played = len(score.moves) if score else 0
        self.found = self._study(Solver(THOROUGH, on_progress))
        self.cuts = cuts_in_words(load_language("en"), self.found.cuts)

    def _study(self, solver: Solver) -> Study:
        if self.score:
            return study(solver, self.score.position, self.misere, self.score.numbered)
        lengths = Lengths(2 * self.spots, 3 * self.spots - 1)
        if self.spots > MOST_LIVES:
            return Study(Answer(), lengths)
        start = Position.start(self.spots, self.surface)
        found = Study(solver.solve(start, self.misere), lengths)
        return with_replies(found, solver, start, self.misere, numbered=True)

    @property
    def winner(self) -> Winner | None:
        """Counted from the start of the game, where the solver counts from the next move."""
        winner = self.found.answer.winner
        return winner and _PLAYERS[(_PLAYERS.index(winner) + self.played) % 2]

    @property
    def winning_moves(self) -> list[str] | None:
        """All of them, or the one that was found before the steps ran out."""
        winners, move = self.found.winners, self.found.answer.move
        if winners:
            return [str(winner.written) for winner in winners.items]
        if move and self.score:
            return [str(write_move(self.score.position, move, self.score.numbered).written)]
        return None

    def record(self) -> dict[str, object]:
        answer, replies, winners = self.found.answer, self.found.replies, self.found.winners
        opening = answer.opening
        extras: dict[str, object] = {
            "nimber": answer.nimber,
            "source": _OWN_RESULT if answer.own_result else answer.source,
            "first_move": opening and {"kind": opening.kind, "enclosed": opening.enclosed},
            "replies": replies and [exchange.record() for exchange in replies.items],
        }
        if self.cuts:
            extras["replies"] = [{"move": move, "reply": reply} for move, reply in self.cuts]
        if self.score:
            extras |= {
                "moves": str(self.score),
                "to_move": _PLAYERS[self.played % 2],
                "winning_moves": self.winning_moves,
                "all_winning_moves": bool(winners and not winners.one_of_each_game),
                **self.found.lengths._asdict(),
            }
        known = {key: value for key, value in extras.items() if value is not None}
        question = {"spots": self.spots, "misere": self.misere, "surface": self.surface}
        return {**question, "winner": self.winner, "method": answer.method, **known}

    def text(self, surface: str) -> str:
        play = "misère" if self.misere else "normal"
        game = f"{_count(self.spots, 'spot')} on {surface}, {play} play"
        if self.played:
            game += f", after {_count(self.played, 'move')}"
        verdict = f"the {self.winner} player wins" if self.winner else _UNKNOWN
        lines = [f"{game}: {verdict}."]
        for label, fact in self._facts().items():
            for row, text in enumerate(fact.splitlines()):
                lines.append(f"  {'' if row else label:<20}{text}")
        return "\n".join(lines)

    def _facts(self) -> dict[str, str]:
        answer, replies = self.found.answer, self.found.replies
        facts = {"Method": _method(answer)}
        if self.score and self.score.position.is_over:
            return facts | {"To move": "nobody: the game is over"}
        if self.score:
            facts["To move"] = f"the {_PLAYERS[self.played % 2]} player"
        if self.score and self.winning_moves is not None:
            facts["Winning moves"] = self._winners_in_words(self.winning_moves)
        if answer.opening:
            facts["Winning first move"] = _in_words(answer.opening)
        if answer.nimber is not None:
            facts["Nimber"] = str(answer.nimber)
        if None not in self.found.lengths:
            facts["Play goes on for" if self.played else "A game lasts"] = _span(self.found.lengths)
        if replies:
            width = max(len(str(exchange.move.written)) for exchange in replies.items)
            rows = [f"{each.move.written!s:<{width}}  ->  {_reply(each)}" for each in replies.items]
            facts["Winning replies"] = "\n".join(rows + [_ONE_OF_EACH] * replies.one_of_each_game)
        if self.cuts:
            key = textwrap.wrap(cuts_key(load_language("en"), self.spots), 76)
            rows = [f"{move}\n  ->  {reply}" for move, reply in self.cuts]
            facts["Winning replies"] = "\n".join(key + rows)
        return facts

    def _winners_in_words(self, moves: list[str]) -> str:
        listed = textwrap.fill("  ".join(moves), 76, break_on_hyphens=False) or "none"
        if self.found.winners is None:
            return f"{listed} (the search for others ran out of steps)"
        return f"{listed}\n{_ONE_OF_EACH}" if self.found.winners.one_of_each_game else listed


def _method(answer: Answer) -> str:
    return {
        "computed": f"computed ({_OWN_RESULT})" if answer.own_result else "computed",
        "published": f"a published result, not computed here ({answer.source})",
        "unknown": "past the reach of the search, and of the published results that deckgen has",
    }[answer.method]


def _span(lengths: Lengths) -> str:
    shortest, longest = lengths
    return _count(longest or 0, "move") if shortest == longest else f"{shortest} to {longest} moves"


def _reply(exchange: Exchange) -> str:
    if exchange.reply:
        return str(exchange.reply.written)
    return "none needed: game over" if exchange.ends_game else "past the reach of the search"


def _in_words(opening: Opening) -> str:
    others = _count(opening.enclosed, "other spot")
    return {
        "join": "join two spots",
        "loop": f"a loop from a spot back to itself, round {others}",
        "handle": "from a spot back to itself, once through edges whose arrows point the same way",
        "crosscap": "from a spot back to itself, once through edges whose arrows are opposed",
        "band": "from a spot back to itself, twice through the edges whose arrows are opposed, "
        f"with {others} between the two passes",
    }[opening.kind]


def _count(number: int, thing: str) -> str:
    return f"{number or 'no'} {thing}{'s' * (number != 1)}"

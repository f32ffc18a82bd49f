"""Plays a game's score (its moves as players write them), or says which move is illegal."""

import re
from dataclasses import dataclass, replace

from deckgen.errors import DeckgenError, Problem
from deckgen.sprouts.game import Position
from deckgen.sprouts.game.meanings import Meaning, meanings, write_move
from deckgen.sprouts.game.written import Written, written_moves

MOST_SPOTS = 99
# A published score opens with its start and players, `8+ (A - B)`, and ends with its winner.
_OPENING = re.compile(r"\s*([0-9]{1,3})([-+−–])(?:\s+|$)(?:\([^()]*\))?")
_RESULT = re.compile(r"(?<=[\w\]])\s+II?\s*$")


@dataclass(frozen=True)
class Score:
    """From `spots` lone spots, the plain `lines` and then the `moves` lead to `position`."""

    spots: int
    lines: tuple[Meaning, ...]
    moves: tuple[Meaning, ...]
    position: Position

    @property
    def numbered(self) -> bool:
        return any(step.written.numbered for step in (*self.lines, *self.moves))

    def __str__(self) -> str:
        return " ".join(str(step.written) for step in (*self.lines, *self.moves))


def read_score(text: str, spots: int, misere: bool = False) -> Score:
    """On the plane. Raises DeckgenError at the first move that is illegal or ambiguous."""
    if spots > MOST_SPOTS:
        what = f"moves cannot be played from {spots} spots"
        raise DeckgenError(Problem(what, f"Start from {MOST_SPOTS} or fewer."))
    position = Position.start(spots)
    steps: list[Meaning] = []
    for number, written in enumerate(written_moves(_moves_alone(text, spots, misere)), start=1):
        fault = _misnamed(position, written, spots) or _past_its_lives(position, written)
        found = [] if fault else meanings(position, written)
        if len(found) != 1:
            fault = fault or (_ambiguous(position, found) if found else _no_way(position, written))
            raise DeckgenError(replace(fault, what=f"move {number}, `{written}`: " + fault.what))
        steps += found
        position = position.play(found[0].move, new_spot=written.new is not None)
    lines = len(steps) - (position.spots - spots)
    return Score(spots, tuple(steps[:lines]), tuple(steps[lines:]), position)


def _moves_alone(text: str, spots: int, misere: bool) -> str:
    opening = _OPENING.match(text)
    if opening and (int(opening[1]), opening[2] != "+") != (spots, misere):
        play = "normal" if opening[2] == "+" else "misère"
        what = f"`{opening[1]}{opening[2]}` opens a game from {opening[1]} spots in {play} play"
        raise DeckgenError(Problem(what, "Ask for that game, or take those characters away."))
    return _RESULT.sub("", text[opening.end() if opening else 0 :])


def _misnamed(position: Position, written: Written, spots: int) -> Problem | None:
    name, last = written.name, position.spots - 1
    near = [] if written.near is None else [written.near]
    for spot in (written.start, written.end, *near, *sorted(written.enclosed)):
        if not 0 <= spot <= last:
            cure = f"The last spot so far is {name(last)}. Check the number of spots at the start."
            return Problem(f"there is no spot {name(spot)}", cure)
    if written.new is None and position.spots > spots:
        cure = f"Put it before the moves, or write `{replace(written, new=last + 1)}`."
        return Problem("a line with no new spot can only be part of the start", cure)
    if written.new not in (None, last + 1):
        what = f"new spots are named in turn, so this one is {name(last + 1)}"
        mended = replace(written, new=last + 1)
        return Problem(what, f"Write `{mended}`, or check the number of spots at the start.")
    for spot in written.enclosed & {written.start, written.end}:
        mended = replace(written, enclosed=written.enclosed - {written.start, written.end})
        return Problem(f"{name(spot)} is on the line, so it is not shut in", f"Write `{mended}`.")
    return None


def _past_its_lives(position: Position, written: Written) -> Problem | None:
    ends = [written.start, written.end]
    for spot in ends:
        total = 3 - position.lives[spot] + ends.count(spot)
        if total > 3:
            what = f"spot {written.name(spot)} would have {total} line ends, and it takes only 3"
            return Problem(what, _still_possible(position, written))
    return None


def _still_possible(position: Position, written: Written) -> str:
    if position.is_over:
        return "The game is over before this move. Take it away."
    live = ", ".join(written.name(spot) for spot, left in enumerate(position.lives) if left)
    return f"The spots still alive are {live}. A loop takes two line ends, and a new spot has two."


def _ambiguous(position: Position, found: list[Meaning]) -> Problem:
    what = "this could be drawn in ways that leave different positions"
    if len({meaning.move.region for meaning in found}) > 1:
        what = "this could be drawn in either of two regions"
    written = found[0].written
    ways = (write_move(position, m.move, written.numbered, written.new is not None) for m in found)
    cure = f"Write {' or '.join(sorted(f'`{way.written}`' for way in ways))}.\n"
    cure += "After `@` comes a spot in the same region, and in `[ ]` the spots on one side."
    return Problem(what, cure)


def _no_way(position: Position, written: Written) -> Problem:
    name, ends = written.name, {written.start, written.end}
    both = " and ".join(map(name, sorted(ends)))
    regions = [region for region in position.regions if ends <= set(region.spots)]
    if not regions:
        reach = {s for r in position.regions if written.start in r.spots for s in r.spots} - ends
        names = ", ".join(name(spot) for spot in sorted(reach) if position.lives[spot])
        cure = f"Spot {name(written.start)} can reach {names or 'no other live spot'}."
        return Problem(f"{both} share no region, so the line would cross another", cure)
    bare = Written(written.start, written.new, written.end, numbered=written.numbered)
    ways = meanings(position, bare)
    way = write_move(position, ways[0].move, bare.numbered, bare.new is not None).written
    named = written.enclosed | ({written.near} if written.near is not None else set())
    if not any(named <= set(region.spots) for region in regions):
        what = f"no one region has {', '.join(map(name, sorted(named)))} as well as {both}"
        return Problem(what, f"Name only spots that the new line can reach, or write `{way}`.")
    if written.enclosed and ways[0].move.kind == "join":
        what = f"nothing links {both} yet, so a line between them shuts nothing in"
        return Problem(what, f"Write `{way}`.")
    if written.start_mark or written.end_mark:
        what = "no such line arrives on the side that `!` asks for"
        return Problem(what, "Take away the `!`.")
    what = f"no such line has {', '.join(map(name, sorted(written.enclosed)))} on the same side"
    return Problem(what, "List the spots of one side only.")

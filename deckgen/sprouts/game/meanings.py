"""Lists the moves that a written move can mean, and writes a move briefly but clearly."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from deckgen.sprouts.game import Move, Position
from deckgen.sprouts.game.region import FLAT, Corner, Region, Shape
from deckgen.sprouts.game.written import Written


class Look(NamedTuple):
    """What a player sees of a move: its ends, and the shape and other live spots of each part."""

    ends: tuple[int, int]
    parts: tuple[tuple[Shape, tuple[int, ...]], ...]

    @property
    def region(self) -> set[int]:
        """The other live spots of all the parts."""
        return {spot for _, spots in self.parts for spot in spots}


@dataclass(frozen=True)
class Meaning:
    """`shuts_right`: the spots in square brackets are on the move's right; None for a join."""

    written: Written
    move: Move
    shuts_right: bool | None = None


def look_of(position: Position, move: Move) -> Look:
    first, second = sorted(position.ends(move))
    parts = ((part.shape, position.bystanders(move, part)) for part in position.parts(move))
    return Look((first, second), tuple(sorted(parts)))


def meanings(position: Position, written: Written) -> list[Meaning]:
    """One for each look that fits, so more than one is an ambiguity. The ends must have lives."""
    found = [(meaning, look_of(position, meaning.move)) for meaning in _fitting(position, written)]
    if written.near is None:
        # With no `@`, it is the region that has no spot of its own to be named by.
        regions = [look.region for _, look in found]
        found = [(m, look) for m, look in found if not any(r < look.region for r in regions)]
    # The spots listed are parted from all that they can be parted from.
    shut = [(meaning.move.region, _shut_in(position, meaning)) for meaning, _ in found]
    by_look: dict[Look, list[Meaning]] = {}
    for (meaning, look), (region, spots) in zip(found, shut, strict=True):
        if not any(other == region and fewer < spots for other, fewer in shut):
            by_look.setdefault(look, []).append(meaning)
    return [min(alike, key=lambda m: _marks_missing(position, m)) for alike in by_look.values()]


def write_move(position: Position, move: Move, numbered: bool, new_spot: bool = True) -> Meaning:
    """Its `move` is the one that the writing reads as: this one, or its mirror image."""
    look, wanted = look_of(position, move), _in_play(position.play(move))
    start, end = look.ends
    new = position.spots if new_spot else None
    nears = [None, *sorted(look.region)]
    sides = [spots for _, spots in look.parts if spots and move.kind == "split"]
    lists = [frozenset(side) for side in sorted(sides, key=lambda side: (len(side), side))]
    choices = [*product(nears, [frozenset[int]()]), *product(nears, lists)]
    for marks in product((False, True), repeat=2):
        for near, enclosed in choices:
            found = meanings(position, Written(start, new, end, near, enclosed, numbered, *marks))
            if len(found) == 1 and _in_play(position.play(found[0].move)) == wanted:
                return found[0]
    raise ValueError("only moves of Sprouts on the plane can be written")


def _fitting(position: Position, written: Written) -> Iterator[Meaning]:
    """Built from the spots listed: a region of many islands has too many moves to sift."""
    for number, region in enumerate(position.regions):
        if written.near is not None and written.near not in region.spots:
            continue
        starts = _corners(region, written.start, written.start_mark)
        for pair in product(starts, _corners(region, written.end, written.end_mark)):
            start, end = sorted(pair)
            if start.boundary != end.boundary:
                if not written.enclosed:
                    yield Meaning(written, Move(number, start, end, "join"))
                continue
            others = [b for b in range(len(region.boundaries)) if b != start.boundary]
            listed = {b for b in others if written.enclosed.intersection(region.boundaries[b])}
            for shuts_right in (True, False):
                right = tuple(b for b in others if (b in listed) == shuts_right)
                move = Move(number, start, end, "split", right, (FLAT, FLAT))
                if written.enclosed <= set(position.parts(move)[not shuts_right].spots):
                    yield Meaning(written, move, shuts_right)


def _corners(region: Region, spot: int, marked: bool) -> list[Corner]:
    return [corner for corner in region.corners(spot) if not marked or _needs_mark(region, corner)]


def _needs_mark(region: Region, corner: Corner) -> bool:
    """Whether a line that arrives here has the spot's later neighbour on its left."""
    walk = region.boundaries[corner.boundary]
    return walk[(corner.place + 1) % len(walk)] > walk[corner.place - 1]


def _marks_missing(position: Position, meaning: Meaning) -> tuple[bool, bool, bool]:
    """Least for the way that the writing's marks, or their absence, ask for."""
    move, written = meaning.move, meaning.written
    forwards = position.ends(move)[0] == written.start
    start, end = (move.start, move.end) if forwards else (move.end, move.start)
    region, on_the_right = position.regions[move.region], meaning.shuts_right == forwards
    return _needs_mark(region, start), _needs_mark(region, end), on_the_right == written.side_mark


def _shut_in(position: Position, meaning: Meaning) -> frozenset[int]:
    if meaning.shuts_right is None:
        return frozenset()
    right, left = position.parts(meaning.move)
    return frozenset(position.bystanders(meaning.move, right if meaning.shuts_right else left))


def _in_play(position: Position) -> list[Region]:
    """The regions without their dead spots. Mirroring a whole region changes no game."""
    regions = []
    for region in position.regions:
        walks = ([spot for spot in walk if position.lives[spot]] for walk in region.boundaries)
        live = Region(filter(None, walks))
        if sum(position.lives[spot] for spot in live.spots) > 1:
            regions.append(min(live, live.mirrored()))
    return sorted(regions)

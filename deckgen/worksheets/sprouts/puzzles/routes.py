"""Describes moves on the plane in words that a teacher can check against lettered spots."""

from collections.abc import Collection
from typing import NamedTuple

from deckgen.sprouts.game import Move, Position, spot_name
from deckgen.sprouts.game.meanings import look_of
from deckgen.text import Language
from deckgen.worksheets.sprouts.game_words import ends_in_words, letters


class Route(NamedTuple):
    """What can be seen of a move: its ends, and the other live spots on each side of it.

    There are no `sides` if the line leaves its region in one piece, or if they do not matter.
    """

    ends: tuple[int, int]
    sides: tuple[tuple[int, ...], ...] = ()

    def record(self) -> dict[str, object]:
        sides = [[spot_name(spot) for spot in side] for side in self.sides]
        return {"ends": [spot_name(spot) for spot in self.ends], "sides": sides}


def route_of(position: Position, move: Move) -> Route:
    first, second = sorted(position.ends(move))
    if move.kind != "split":
        return Route((first, second))
    sides = (spots for _, spots in look_of(position, move).parts)
    return Route((first, second), tuple(sorted(sides)))


def winning_routes(position: Position, winners: Collection[Move]) -> list[Route] | None:
    """The shortest list that covers the winning moves and no others; None if words cannot."""
    won: set[Route] = set()
    lost: set[Route] = set()
    for move in position.moves():
        (won if move in winners else lost).add(route_of(position, move))
    if won & lost:
        return None
    needs_care = {route.ends for route in lost}
    return sorted({route if route.ends in needs_care else Route(route.ends) for route in won})


def covers(route: Route, other: Route) -> bool:
    return route == other or route == Route(other.ends)


def route_words(language: Language, route: Route) -> str:
    say, move = language.say, ends_in_words(language, route.ends)
    if not route.sides:
        return say("{move}, by any route.", move=move)
    if not any(route.sides):
        return say("{move}, with no other live spot on either side.", move=move)
    first, second = (letters(language, side) for side in route.sides)
    if not first:
        return say(
            "{move}, with {spots} on one side and no other live spot on the other.",
            move=move,
            spots=second,
        )
    return say(
        "{move}, with {spots} on one side and {others} on the other.",
        move=move,
        spots=first,
        others=second,
    )

"""Describes moves on the plane in words that a teacher can check against lettered spots."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from deckgen.sprouts.game import Move, Position
from deckgen.sprouts.game.cuts import cut
from deckgen.text import Language
from deckgen.worksheets.sprouts.game_words import ends_in_words, letters


@dataclass(frozen=True, order=True)
class Route:
    """What can be seen of a move: its ends, and the other live spots on each side of it.

    There are no `sides` if the line leaves its region in one piece, or if they do not matter.
    """

    ends: tuple[int, int]
    sides: tuple[tuple[int, ...], ...] = ()


def route_of(position: Position, move: Move) -> Route:
    first, second = sorted(position.ends(move))
    if move.kind != "split":
        return Route((first, second))
    parts = cut(position.regions[move.region], move, position.lives, ())
    sides = (
        tuple(spot for spot in part.spots if position.lives[spot] and spot not in (first, second))
        for part in parts
    )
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
    move = ends_in_words(language, route.ends)
    return _with_sides(language, move, [letters(language, side) for side in route.sides])


def _with_sides(language: Language, move: str, sides: Sequence[str]) -> str:
    if not sides:
        return language.say("{move}, by any route.", move=move)
    if not any(sides):
        return language.say("{move}, with no other live spot on either side.", move=move)
    if not sides[0]:
        return language.say(
            "{move}, with {spots} on one side and no other live spot on the other.",
            move=move,
            spots=sides[1],
        )
    return language.say(
        "{move}, with {spots} on one side and {others} on the other.",
        move=move,
        spots=sides[0],
        others=sides[1],
    )

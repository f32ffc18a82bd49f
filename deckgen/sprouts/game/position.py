"""Describes a labelled position, the moves from it, and the position after each."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from deckgen.errors import DeckgenError, Problem
from deckgen.sprouts.game.cuts import curves, cut
from deckgen.sprouts.game.move import Corner, Move
from deckgen.sprouts.game.region import Region
from deckgen.sprouts.game.surfaces import shape_of

Variant = Literal["sprouts", "brussels"]
VARIANTS: tuple[Variant, ...] = ("sprouts", "brussels")


@dataclass(frozen=True, init=False)
class Position:
    """`lives[spot]` is how many more line ends the spot takes. Dead spots and regions are kept.

    Regions may be given in any order, and walks from any corner: they are put in a normal form, so
    `==` means the same labelled position. Two regions can be equal, as the two sides of a loop are.
    """

    lives: tuple[int, ...]
    regions: tuple[Region, ...]
    surface: str
    variant: Variant

    def __init__(
        self,
        lives: Iterable[int],
        regions: Iterable[Region],
        surface: str = "plane",
        variant: Variant = "sprouts",
    ) -> None:
        if not shape_of(surface).orientable:
            regions = (min(region, region.mirrored()) for region in regions)
        object.__setattr__(self, "lives", tuple(lives))
        object.__setattr__(self, "regions", tuple(sorted(regions)))
        object.__setattr__(self, "surface", surface)
        object.__setattr__(self, "variant", variant)

    @staticmethod
    def start(spots: int, surface: str = "plane", variant: Variant = "sprouts") -> Position:
        """Lone spots, or crosses, on a blank board."""
        if spots < 1:
            raise DeckgenError(
                Problem(f"a game cannot start with {spots} spots", "Start with at least one.")
            )
        lives, corners = (4, 4) if variant == "brussels" else (3, 1)
        board = Region([(spot,) * corners for spot in range(spots)], shape_of(surface))
        return Position([lives] * spots, [board], surface, variant)

    @property
    def spots(self) -> int:
        """How many spots there are, which is also the number that the next one takes."""
        return len(self.lives)

    @property
    def is_plain_start(self) -> bool:
        """Whether nothing is drawn yet but lone spots or crosses."""
        return len(self.regions) == 1 and all(map(self.is_lone, range(self.spots)))

    @property
    def is_over(self) -> bool:
        return next(self.each_move(), None) is None

    def moves(self) -> list[Move]:
        """Every legal move, in a fixed order. Several may lead to the same position.

        A region with b boundaries has 2^(b-1) splits for each pair of corners on one of them.
        """
        return list(self.each_move())

    def ends(self, move: Move) -> tuple[int, int]:
        """The spots at the move's start and end."""
        walks = self.regions[move.region].boundaries
        start, end = (walks[boundary][place] for boundary, place in (move.start, move.end))
        return start, end

    def play(self, move: Move, new_spot: bool = True) -> Position:
        """After `move`, one of `self.moves()`. A start's plain line has no `new_spot`."""
        arms = self.variant == "brussels"
        middle = (self.spots,) if new_spot else ()
        lives = [*self.lives, *[2 if arms else 1] * new_spot]
        for spot in self.ends(move):
            lives[spot] -= 1
        if min(lives) < 0:
            raise ValueError("the move ends at a spot that has no life left")
        regions = list(self.regions)
        regions += cut(regions.pop(move.region), move, self.lives, middle, arms)
        return Position(lives, regions, self.surface, self.variant)

    def each_move(self, lone_alike: bool = False) -> Iterator[Move]:
        """`moves()` one at a time; with `lone_alike`, not telling untouched spots apart."""
        for number, region in enumerate(self.regions):
            walks = list(enumerate(region.boundaries))
            alike = [b for b, walk in walks if lone_alike and self.is_lone(walk[0])]
            corners = [
                (Corner(boundary, place), spot)
                for boundary, walk in walks
                for place, spot in enumerate(walk)
                if self.lives[spot] and boundary not in alike[2:]
            ]
            for index, (start, spot) in enumerate(corners):
                for end, other in corners[index:]:
                    if self._can_link(spot, other, same_corner=start == end):
                        yield from curves(number, region, start, end, alike)

    def is_lone(self, spot: int) -> bool:
        """Whether no line ends at the spot."""
        return self.lives[spot] == (4 if self.variant == "brussels" else 3)

    def _can_link(self, spot: int, other: int, same_corner: bool) -> bool:
        if self.variant == "brussels":
            return not same_corner
        return spot != other or self.lives[spot] >= 2

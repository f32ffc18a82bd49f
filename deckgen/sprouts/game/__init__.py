"""Holds the rules of Sprouts and Brussels Sprouts: positions, and the moves between them.

Conventions, which a drawing must share to be read back into a `Position`:

- Spots (in Brussels, crosses) are numbered from 0. A move's new spot takes the next number.
- A region is a connected piece of blank paper. The one outside everything is not singled out.
- A boundary is the cyclic walk along one connected piece of a region's edge, **with the region on
  the walker's left as the page is seen**. So a region's rim is walked anticlockwise, and an island
  in it clockwise, to the eye. With y running down the page, a rim's shoelace sum is negative.
- In Sprouts a walk lists a spot each time it passes it, dead or alive. A lone spot is `(0,)`; two
  spots joined by a move are `(0, 2, 1, 2)`. Each entry is a corner, where a new curve may end.
- In Brussels a walk lists only free arms, each by the number of its cross. A lone cross is
  `(0, 0, 0, 0)`. A cross's lives are its free arms, and a new crossbar has two.
- On `klein` and `projective` left has no meaning, so the normal form forgets it: of each boundary
  in a region with cross-caps, and of any other region as a whole.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement, product
from string import ascii_uppercase
from typing import Literal

from deckgen.errors import DeckgenError, Problem
from deckgen.sprouts.game.region import FLAT, Boundary, Corner, Region, Shape, is_handed, shape_of

Variant = Literal["sprouts", "brussels"]


def spot_name(spot: int, numbered: bool = False) -> str:
    """A to Z, then AA, AB and so on; or 1, 2, 3."""
    if numbered:
        return str(spot + 1)
    rest, letter = divmod(spot, len(ascii_uppercase))
    return (spot_name(rest - 1) if rest else "") + ascii_uppercase[letter]


def spot_named(name: str) -> int:
    if name.isdigit():
        return int(name) - 1
    before = spot_named(name[:-1]) + 1 if name[1:] else 0
    return before * len(ascii_uppercase) + ascii_uppercase.index(name[-1].upper())


@dataclass(frozen=True)
class Move:
    """A curve from `start` to `end` (never before `start`) in `position.regions[region]`.

    `join`: the corners are on two boundaries, which become one.
    `split`: they are on one boundary and the region falls in two. Travelling from `start` to
        `end`, the part on the right as the page is seen has the stretch of walk that runs forward
        from `start` to `end`, and the other boundaries numbered in `right`. The part on the left
        has the rest. A loop (`start == end`) has all of its own boundary on its left.
    `handle`: the curve goes round a handle, so one boundary becomes two in the same region.
    `crosscap`: the curve goes through a cross-cap, and the boundary stays one.

    `shapes` are those of the regions that result: (right, left) for a split, otherwise one.
    `flipped` numbers the boundaries whose walk is reversed, which takes a cross-cap to do.
    """

    region: int
    start: Corner
    end: Corner
    kind: Literal["join", "split", "handle", "crosscap"]
    right: tuple[int, ...] = ()
    shapes: tuple[Shape, ...] = (FLAT,)
    flipped: tuple[int, ...] = ()


@dataclass(frozen=True)
class Position:
    """`lives[spot]` is how many more line ends the spot takes. Dead spots and regions are kept.

    Regions may be given in any order, and walks from any corner: they are put in a normal form, so
    `==` means the same labelled position. Two regions can be equal, as the two sides of a loop are.
    """

    lives: Sequence[int]
    regions: Sequence[Region]
    surface: str = "plane"
    variant: Variant = "sprouts"

    def __post_init__(self) -> None:
        regions = self.regions
        if not shape_of(self.surface).orientable:
            regions = [min(region, region.mirrored()) for region in regions]
        object.__setattr__(self, "lives", tuple(self.lives))
        object.__setattr__(self, "regions", tuple(sorted(regions)))

    @staticmethod
    def start(spots: int, surface: str = "plane", variant: Variant = "sprouts") -> Position:
        """Lone spots, or crosses, on a blank board."""
        if spots < 1:
            what = f"a game cannot start with {spots} spots"
            raise DeckgenError(Problem(what, "Start with at least one."))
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

    def parts(self, move: Move) -> list[Region]:
        """What the move leaves of its region, without the new spot: for a split, right and left."""
        return cut(self.regions[move.region], move, self.lives, (), self.variant == "brussels")

    def bystanders(self, move: Move, region: Region) -> tuple[int, ...]:
        """The region's live spots, other than the move's ends."""
        ends = self.ends(move)
        return tuple(spot for spot in region.spots if self.lives[spot] and spot not in ends)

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
            for (start, spot), (end, other) in combinations_with_replacement(corners, 2):
                if self._can_link(spot, other, same_corner=start == end):
                    yield from curves(number, region, start, end, alike)

    def is_lone(self, spot: int) -> bool:
        """Whether no line ends at the spot."""
        return self.lives[spot] == (4 if self.variant == "brussels" else 3)

    def _can_link(self, spot: int, other: int, same_corner: bool) -> bool:
        if self.variant == "brussels":
            return not same_corner
        return spot != other or self.lives[spot] >= 2


def curves(
    number: int, region: Region, start: Corner, end: Corner, alike: Sequence[int] = ()
) -> Iterator[Move]:
    """Every way to draw from `start` to `end` in the region that has this number.

    Of the boundaries numbered in `alike`, only how many go to each side is varied.
    """
    shape = region.shape
    if start.boundary != end.boundary:
        yield Move(number, start, end, "join", (), (shape,))
        if not shape.orientable and len(set(region.boundaries[end.boundary])) > 1:
            yield Move(number, start, end, "join", (), (shape,), (end.boundary,))
        return
    others = [b for b in range(len(region.boundaries)) if b != start.boundary]

    def flips(boundaries: Sequence[int], after: Shape) -> Iterator[tuple[int, ...]]:
        # A boundary may have been carried through a cross-cap that its region then loses.
        may_turn = after.orientable and not shape.orientable
        return _subsets([b for b in boundaries if may_turn and is_handed(region.boundaries[b])])

    for shapes in shape.splits():
        for right in _shares(others, alike):
            left = [b for b in others if b not in right]
            for on_right, on_left in product(flips(right, shapes[0]), flips(left, shapes[1])):
                yield Move(number, start, end, "split", right, shapes, on_right + on_left)
    for after in shape.after_handle_cut():
        for flipped in flips(others, after):
            yield Move(number, start, end, "handle", (), (after,), flipped)
    for after in shape.after_crosscap_cut():
        for flipped in flips(others, after):
            yield Move(number, start, end, "crosscap", (), (after,), flipped)


def cut(
    region: Region, move: Move, lives: Sequence[int], middle: Boundary, arms: bool = False
) -> list[Region]:
    """The regions left by a curve that carries the spots `middle`; `arms` for Brussels."""
    walks = list(region.boundaries)
    (first, i), (second, j) = move.start, move.end

    def whole(walk: Boundary, place: int) -> Boundary:
        """All the way round, from a corner back to it."""
        turned = walk[place:] + walk[:place]
        if arms:
            return turned[1:]
        return turned if lives[turned[0]] == 3 else turned + turned[:1]

    others = {
        b: walk[::-1] if b in move.flipped else walk
        for b, walk in enumerate(walks)
        if b not in (first, second)
    }
    if move.kind == "join":
        far = whole(walks[second], j)[:: -1 if move.flipped else 1]
        joined = whole(walks[first], i) + middle + far + middle
        return [Region([joined, *others.values()], region.shape)]

    walk = walks[first]
    ahead = walk[i : j + 1]
    behind = whole(walk, i) if i == j else walk[j:] + walk[: i + 1]
    if arms:
        ahead, behind = ahead[1:-1], behind[1:-1]
    if move.kind == "split":
        right = [walk for b, walk in others.items() if b in move.right]
        left = [walk for b, walk in others.items() if b not in move.right]
        return [
            Region([ahead + middle, *right], move.shapes[0]),
            Region([behind + middle, *left], move.shapes[1]),
        ]
    if move.kind == "crosscap":
        return [Region([ahead + middle + behind[::-1] + middle, *others.values()], move.shapes[0])]
    # The two sides of a Klein bottle's handle face opposite ways.
    behind = behind if region.shape.orientable else behind[::-1]
    return [Region([ahead + middle, behind + middle, *others.values()], move.shapes[0])]


def _shares(boundaries: Sequence[int], alike: Sequence[int]) -> Iterator[tuple[int, ...]]:
    counted = [b for b in boundaries if b in alike]
    for chosen in _subsets([b for b in boundaries if b not in alike]):
        for count in range(len(counted) + 1):
            yield tuple(sorted((*chosen, *counted[:count])))


def _subsets(items: Sequence[int]) -> Iterator[tuple[int, ...]]:
    for size in range(len(items) + 1):
        yield from combinations(items, size)

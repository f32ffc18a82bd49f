"""Makes a pre-connected start: pairs of spots joined by plain lines, with no new spot."""

from collections import Counter
from collections.abc import Iterator, Sequence

from deckgen.errors import DeckgenError, Problem, Problems
from deckgen.sprouts.game.cuts import cut
from deckgen.sprouts.game.move import Corner, Move
from deckgen.sprouts.game.names import spot_name
from deckgen.sprouts.game.position import Position
from deckgen.sprouts.game.region import Region
from deckgen.sprouts.game.surfaces import FLAT, shape_of

Pair = tuple[int, int]


def joined_start(spots: int, pairs: Sequence[Pair], surface: str = "plane") -> Position:
    """One way to draw the lines: inside the board, and with nothing enclosed that need not be.

    Each connected group lies beside the others and turns its longest boundary outwards. Another
    drawing of the same pairs can be another game, so solve the position that a picture shows.
    A pair may be repeated, and may name one spot twice. Problems name spots by letter.
    """
    lives = list(Position.start(spots, surface).lives)
    _check_ends(spots, pairs)
    outside = [(spot,) for spot in range(spots) if not any(spot in pair for pair in pairs)]
    inside: list[Region] = []
    outer_walks: list[tuple[int, ...]] = [*outside]
    for lines in _groups(pairs):
        faces = next(_drawings([Region([lines[0][:1]])], lives, lines), None)
        if faces is None:
            raise DeckgenError(_crossing(lines))
        faces.sort(key=lambda face: len(face.boundaries[0]))
        outer_walks += faces.pop().boundaries
        inside += faces
    for pair in pairs:
        for spot in pair:
            lives[spot] -= 1
    return Position(lives, [Region(outer_walks, shape_of(surface)), *inside], surface)


def _check_ends(spots: int, pairs: Sequence[Pair]) -> None:
    problems = Problems()
    known = "only A" if spots == 1 else f"A to {spot_name(spots - 1)}"
    for spot, ends in sorted(Counter(spot for pair in pairs for spot in pair).items()):
        name = spot_name(spot) if spot >= 0 else str(spot)
        if not 0 <= spot < spots:
            cure = f"This board has {known}. Use those letters, or ask for more spots."
            problems.add(Problem(f"there is no spot {name} to join", cure))
        elif ends > 3:
            what = f"spot {name} would have {ends} line ends, and a spot takes at most three"
            problems.add(Problem(what, f"Take away a line that ends at {name}."))
    problems.raise_if_any()


def _crossing(lines: Sequence[Pair]) -> Problem:
    names = ", ".join(sorted(f"{spot_name(min(p))}-{spot_name(max(p))}" for p in lines))
    return Problem(
        f"the lines {names} cannot be drawn inside the board without crossing",
        "Take away one of these lines.",
    )


def _groups(pairs: Sequence[Pair]) -> Iterator[list[Pair]]:
    """Each connected group's lines, each starting at a spot already reached.

    Rings are closed as early as possible, so that a wrong choice of side shows up soon.
    """
    waiting = list(pairs)
    while waiting:
        reached, lines = {waiting[0][0]}, []
        while touching := [pair for pair in waiting if reached.intersection(pair)]:
            a, b = pair = max(touching, key=reached.issuperset)
            waiting.remove(pair)
            lines.append((a, b) if a in reached else (b, a))
            reached.update(pair)
        yield lines


def _drawings(
    faces: list[Region], lives: Sequence[int], lines: Sequence[Pair]
) -> Iterator[list[Region]]:
    """Every way to add the lines to a connected drawing, whose faces have one boundary each."""
    if not lines:
        yield faces
        return
    a, b = lines[0]
    after = [left - (spot == a) - (spot == b) for spot, left in enumerate(lives)]
    for number, face in enumerate(faces):
        region = Region([*face.boundaries, (b,)]) if a != b and lives[b] == 3 else face
        for start in _corners(region, a):
            for end in _corners(region, b):
                first, last = sorted((start, end))
                if start.boundary == end.boundary:
                    line = Move(number, first, last, "split", shapes=(FLAT, FLAT))
                else:
                    line = Move(number, first, last, "join")
                drawn = faces[:number] + cut(region, line, lives, ()) + faces[number + 1 :]
                yield from _drawings(drawn, after, lines[1:])


def _corners(region: Region, spot: int) -> list[Corner]:
    return [
        Corner(boundary, place)
        for boundary, walk in enumerate(region.boundaries)
        for place, other in enumerate(walk)
        if other == spot
    ]

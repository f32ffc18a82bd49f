"""Makes a pre-connected start: pairs of spots joined by plain lines, with no new spot."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from deckgen.errors import DeckgenError, Problem, Problems
from deckgen.sprouts.game import Position, curves, cut, spot_name
from deckgen.sprouts.game.region import Boundary, Region, shape_of

Pair = tuple[int, int]


def joined_start(spots: int, pairs: Sequence[Pair], surface: str = "plane") -> Position:
    """One way to draw the lines: inside the board, and with nothing enclosed that need not be.

    Each connected group lies beside the others and turns its longest boundary outwards. Another
    drawing of the same pairs can be another game, so solve the position that a picture shows.
    A pair may be repeated, and may name one spot twice. Problems name spots by letter.
    """
    lives = Position.start(spots, surface).lives
    ends = Counter(spot for pair in pairs for spot in pair)
    _check_ends(spots, ends)
    outer_walks: list[Boundary] = [(spot,) for spot in range(spots) if not ends[spot]]
    inside: list[Region] = []
    for lines in _groups(pairs):
        faces = next(_drawings([Region([lines[0][:1]])], lives, lines), None)
        if faces is None:
            names = ", ".join(sorted(f"{spot_name(min(p))}-{spot_name(max(p))}" for p in lines))
            what = f"the lines {names} cannot be drawn inside the board without crossing"
            raise DeckgenError(Problem(what, "Take away one of these lines."))
        faces.sort(key=lambda face: len(face.boundaries[0]))
        outer_walks += faces.pop().boundaries
        inside += faces
    left = [lives[spot] - ends[spot] for spot in range(spots)]
    return Position(left, [Region(outer_walks, shape_of(surface)), *inside], surface)


def _check_ends(spots: int, ends_at: Counter[int]) -> None:
    problems = Problems()
    known = "only A" if spots == 1 else f"A to {spot_name(spots - 1)}"
    for spot, ends in sorted(ends_at.items()):
        name = spot_name(spot) if spot >= 0 else str(spot)
        if not 0 <= spot < spots:
            cure = f"This board has {known}. Use those letters, or ask for more spots."
            problems.add(Problem(f"there is no spot {name} to join", cure))
        elif ends > 3:
            what = f"spot {name} would have {ends} line ends, and a spot takes at most three"
            problems.add(Problem(what, f"Take away a line that ends at {name}."))
    problems.raise_if_any()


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
        for corners in product(region.corners(a), region.corners(b)):
            line = next(curves(number, region, min(corners), max(corners)))
            drawn = faces[:number] + cut(region, line, lives, ()) + faces[number + 1 :]
            yield from _drawings(drawn, after, lines[1:])

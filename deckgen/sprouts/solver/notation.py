"""Writes a position as short strings, one for each land, without what cannot matter.

A land is a group of regions that share live spots; no move touches two lands. It is written as its
regions joined by `/`. A region is a mark for its shape, then its boundaries joined by `.`. In a
boundary, dead spots are left out and the others are:

- `0`, `1`: a spot with that many line ends;
- `2`: a spot with one life and only one corner worth using;
- a local letter: a spot with one life that this boundary passes twice;
- a link letter: a spot with one life that is on two boundaries.

Equal strings are equal games. Equal games usually, but not always, get equal strings.
"""

from collections.abc import Iterable
from functools import lru_cache

from deckgen.sprouts.game import Position
from deckgen.sprouts.game.region import FLAT, SURFACES

Lands = tuple[str, ...]

MARKS = dict(zip(SURFACES.values(), "!#$%", strict=True))
SHAPES = {mark: shape for shape, mark in MARKS.items()}
FIRST_LOCAL, FIRST_LINK = "A", "\xc0"
#: Any more could run the local letters into the links.
MOST_LIVES = ord(FIRST_LINK) - ord(FIRST_LOCAL)
#: Link letters that no finished land uses, for naming spots during a move.
SPARE = "".join(chr(0x200 + i) for i in range(MOST_LIVES + 3))
#: The land in which exactly one move is left.
LAST_MOVE = MARKS[FLAT] + "22"

LOCALS = "".join(chr(ord(FIRST_LOCAL) + i) for i in range(MOST_LIVES))
_LINKS = "".join(chr(ord(FIRST_LINK) + i) for i in range(MOST_LIVES))
_BLIND = str.maketrans(dict.fromkeys(_LINKS + SPARE, FIRST_LINK))
_CACHE = 1 << 17


def lands_of(position: Position) -> Lands:
    """The position must have at most MOST_LIVES lives."""
    spare = iter(SPARE)
    signs = [next(spare) if left == 1 else ("", "", "1", "0")[left] for left in position.lives]
    return tidy(
        MARKS[region.shape]
        + ".".join("".join(signs[spot] for spot in walk) for walk in region.boundaries)
        for region in position.regions
    )


@lru_cache(_CACHE)
def lives(land: str) -> int:
    letters = sum(sign >= FIRST_LOCAL for sign in land)
    return 3 * land.count("0") + 2 * land.count("1") + land.count("2") + letters // 2


def tidy(regions: Iterable[str]) -> Lands:
    """Regions in any state become sorted lands."""
    groups = linked_groups(map(_region, regions))
    return tuple(sorted([_land("/".join(sorted(members))) for members in groups]))


def linked_groups(parts: Iterable[tuple[str, frozenset[str]]]) -> list[list[str]]:
    """Gathers the texts that share link letters. Each comes with its links, and may be empty."""
    groups: list[tuple[frozenset[str], list[str]]] = []
    for text, links in parts:
        if text:
            members, apart = [text], []
            for group in groups:
                if links.isdisjoint(group[0]):
                    apart.append(group)
                else:
                    links ^= group[0]
                    members += group[1]
            apart.append((links, members))
            groups = apart
    return [members for _, members in groups]


@lru_cache(_CACHE)
def _land(text: str) -> str:
    """Name the links in order of appearance; twice, as the names then settle ties in the order."""
    for sign in set(text):
        if sign >= FIRST_LINK and text.count(sign) == 1:
            text = text.replace(sign, "2")
    for _ in range(2):
        regions = [_region(region)[0] for region in text.split("/")]
        text = "/".join(sorted(regions, key=_order))
        links = "".join([sign for sign in dict.fromkeys(text) if sign >= FIRST_LINK])
        if _LINKS.startswith(links):
            break
        text = text.translate(str.maketrans(links, _LINKS[: len(links)]))
    return text


@lru_cache(_CACHE)
def _order(text: str) -> str:
    """A sort key in which the names of links count last."""
    return f"{text.translate(_BLIND)} {text}"


@lru_cache(_CACHE)
def _region(text: str) -> tuple[str, frozenset[str]]:
    """The region in its least form (empty if it is dead), and its links to other regions."""
    mark = text[0]
    walks = [_boundary(walk) for walk in text[1:].split(".") if walk]
    signs = "".join([forward for forward, _ in walks])
    links = frozenset([sign for sign in signs if sign >= FIRST_LINK and signs.count(sign) == 1])
    paired = sum([sign >= FIRST_LOCAL for sign in signs]) - len(links)
    left = len(signs) + 2 * signs.count("0") + signs.count("1") - paired // 2
    if left < 2:
        return "", links
    if left <= 3:
        # So few lives can all reach each other whatever is drawn, so order and shape are moot.
        kept = [sign for sign in signs if sign < FIRST_LOCAL or sign in links]
        return MARKS[FLAT] + "".join(sorted(kept + ["2"] * (paired // 2))), links
    if not SHAPES[mark].orientable:
        return mark + ".".join(sorted([min(ways, key=_order) for ways in walks], key=_order)), links
    # A region may be mirrored as a whole, never one boundary at a time.
    mirrors = [".".join(sorted(way, key=_order)) for way in zip(*walks, strict=True)]
    return mark + min(mirrors, key=_order), links


@lru_cache(_CACHE)
def _boundary(walk: str) -> tuple[str, str]:
    """The least form of the walk, and of its reverse."""
    twice = ""
    for sign in dict.fromkeys(walk):
        if sign >= FIRST_LOCAL and walk.count(sign) == 2:
            if sign + sign in walk:
                walk = walk.replace(sign + sign, "2")
            elif walk[0] == sign == walk[-1]:
                walk = walk[1:-1] + "2"
            else:
                twice += sign
    return _least_turn(walk, twice), _least_turn(walk[::-1], twice)


def _least_turn(walk: str, twice: str) -> str:
    plain = [sign for sign in walk if sign < FIRST_LOCAL]
    openers = min(plain) if plain else twice or walk
    turns = [walk[i:] + walk[:i] for i, sign in enumerate(walk) if sign in openers]
    if twice:
        names = LOCALS[: len(twice)]
        turns = [
            t.translate(str.maketrans("".join(sorted(twice, key=t.find)), names)) for t in turns
        ]
    return min(turns, key=_order)

"""Lists the decks that deckgen can construct, each with its name, its rule and its size."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import combinations
from math import comb

from deckgen.design import cube, wording
from deckgen.design.families import cyclic, geometries, witt
from deckgen.design.families.blocks import Blocks, residual
from deckgen.design.families.cyclic import powers, shifts

AUTO = "auto"
PLANE_ORDERS = (2, 3, 4, 5, 7, 8, 9, 11, 13, 16, 17, 19, 23)
_MOST_PER_SUBSETS_CARD = 30
_SUBSET_FAMILIES = dict(
    enumerate(("pairs", "threes", "fours", "fives", "sixes", "sevens", "eights"), start=2)
)


@dataclass(frozen=True)
class Entry:
    """A deck's figures are stated, so that choosing one builds none; the tests confirm them.

    A deck that was cut to fit is of the family `auto`. Its last `padding` symbols never match.
    """

    family: str
    flip: int
    shared: int
    cards: int
    symbols: int
    per_card: int
    blocks: Callable[[], Blocks] = field(compare=False, repr=False)
    padding: int = 0

    @property
    def name(self) -> str:
        return AUTO if self.family == AUTO else f"{self.family}-{self.cards}"

    @property
    def size(self) -> str:
        return wording.size(self.cards, self.symbols, self.per_card)

    def is_within(self, symbols: int | None) -> bool:
        """Whether that many symbols are enough for it. None is no limit."""
        return symbols is None or self.symbols <= symbols

    @cached_property
    def symbols_by_card(self) -> tuple[tuple[int, ...], ...]:
        cards: list[list[int]] = [[] for _ in range(self.cards)]
        for symbol, block in enumerate(self.blocks()):
            for card in block:
                cards[card].append(symbol)
        return tuple(map(tuple, cards))


def _plane(q: int) -> Entry:
    points = q * q + q + 1
    return Entry("plane", 2, 1, points, points, q + 1, partial(geometries.projective_plane, q))


def _affine(q: int) -> Entry:
    return Entry("affine", 2, 1, q * q, q * q + q, q + 1, partial(geometries.affine_plane, q))


def _mobius(q: int) -> Entry:
    build = partial(geometries.mobius_plane, q)
    return Entry("mobius", 3, 1, q * q + 1, q**3 + q, q * q + q, build)


def _biplane(per_card: int, build: Callable[[], Blocks]) -> Entry:
    points = comb(per_card, 2) + 1
    return Entry("biplane", 2, 2, points, points, per_card, build)


def _residual(whole: Entry) -> Entry:
    cards, symbols = whole.cards - whole.per_card, whole.symbols - 1
    return Entry("residual", 2, 2, cards, symbols, whole.per_card, lambda: residual(whole.blocks()))


def _subsets(v: int, k: int, t: int) -> Entry:
    """One symbol for every k of the v cards."""
    figures = comb(v - t, k - t), v, comb(v, k), comb(v - 1, k - 1)
    return Entry(_SUBSET_FAMILIES[k], t, *figures, lambda: list(combinations(range(v), k)))


_CUBE = Entry("cube", 3, 2, 8, 28, 14, cube.cube_blocks)
_BIPLANES = (
    _biplane(4, shifts(7, (0, 3, 5, 6))),
    _biplane(5, powers(2, 11)),
    _biplane(6, cyclic.grid_biplane),
    _biplane(9, powers(4, 37)),
    _biplane(11, witt.biplane_56),
)

# Family, flip, shared, cards, symbols, per card. Of two decks of one size, the first is chosen.
CATALOGUE: tuple[Entry, ...] = (
    *map(_plane, PLANE_ORDERS),
    *map(_affine, PLANE_ORDERS),
    Entry("steiner", 2, 1, 13, 26, 6, shifts(13, (0, 1, 4), (0, 2, 7))),
    Entry("steiner", 2, 1, 15, 35, 7, shifts(15, (0, 1, 4), (0, 2, 8), (0, 5, 10))),
    Entry("steiner", 2, 1, 19, 57, 9, shifts(19, (0, 1, 4), (0, 2, 9), (0, 5, 11))),
    Entry("steiner", 2, 1, 21, 70, 10, shifts(21, (0, 1, 3), (0, 4, 12), (0, 5, 11), (0, 7, 14))),
    Entry("steiner", 2, 1, 25, 50, 8, cyclic.steiner_25),
    Entry("steiner", 2, 1, 37, 111, 12, cyclic.steiner_37),
    Entry("steiner", 2, 1, 41, 82, 10, shifts(41, (0, 1, 4, 11, 29), (0, 2, 21, 26, 35))),
    Entry("steiner", 2, 1, 45, 99, 11, cyclic.steiner_45),
    Entry("unital", 2, 1, 28, 63, 9, partial(geometries.hermitian_unital, 3)),
    Entry("mixed", 2, 1, 19, 38, 7, shifts(19, (0, 1, 8), (0, 2, 5, 15))),
    Entry("mixed", 2, 1, 25, 40, 7, cyclic.mixed_25),
    *_BIPLANES,
    *map(_residual, _BIPLANES[1:]),
    Entry("triplane", 2, 3, 11, 11, 6, shifts(11, (0, 2, 6, 7, 8, 10))),
    Entry("triplane", 2, 3, 15, 15, 7, partial(geometries.binary_projective_hyperplanes, 3)),
    Entry("quadruples", 3, 1, 8, 14, 7, partial(geometries.binary_affine_hyperplanes, 3)),
    Entry("quadruples", 3, 1, 14, 91, 26, cyclic.quadruples_14),
    *map(_mobius, (3, 4, 5)),
    Entry("witt", 3, 1, 22, 77, 21, witt.witt_22),
    _CUBE,
    Entry("twofold", 3, 2, 8, 28, 14, cyclic.twofold_8),
    Entry("twofold", 3, 2, 10, 60, 24, cyclic.twofold_10),
    Entry("hadamard", 3, 2, 12, 22, 11, cyclic.hadamard_12),
    Entry("threefold", 3, 3, 8, 42, 21, shifts(7, (0, 1, 2, 3), (0, 1, 2, 7), times=2)),
    Entry("hadamard", 3, 3, 16, 30, 15, partial(geometries.binary_affine_hyperplanes, 4)),
    Entry("witt", 3, 3, 10, 36, 18, witt.witt_10),
    Entry("witt", 4, 1, 11, 66, 30, witt.witt_11),
    _subsets(5, 4, 3),
    _subsets(6, 4, 3),
    _subsets(6, 5, 4),
    _subsets(7, 5, 4),
    _subsets(7, 6, 5),
)

_ALL_SUBSETS = [
    _subsets(v, k, t)
    for k in _SUBSET_FAMILIES
    for v in range(k + 1, _MOST_PER_SUBSETS_CARD + 2)
    if comb(v - 1, k - 1) <= _MOST_PER_SUBSETS_CARD
    for t in range(k, 1, -1)
]
#: The catalogue, then the other all-subsets decks: few cards for their symbols, so not listed.
EVERY_DECK = tuple(dict.fromkeys([*CATALOGUE, *_ALL_SUBSETS]))


@dataclass(frozen=True)
class Game:
    """A game has a usual deck, and others of the same rule to choose by `per_card`."""

    default: Entry
    families: tuple[str, ...]

    @property
    def decks(self) -> list[Entry]:
        same_rule = with_rule(self.default.flip, self.default.shared, CATALOGUE)
        return [entry for entry in same_rule if entry.family in self.families]


GAMES = {
    "dobble": Game(_plane(7), ("plane",)),
    "mobee": Game(_mobius(3), ("mobius", "quadruples", "witt")),
    "twin": Game(_CUBE, ("cube", "twofold", "hadamard")),
}


def with_rule(flip: int, shared: int, among: tuple[Entry, ...] = EVERY_DECK) -> list[Entry]:
    return [entry for entry in among if (entry.flip, entry.shared) == (flip, shared)]


def matching_decks(
    flip: int | None, shared: int | None, symbols: int | None = None, per_card: int | None = None
) -> list[Entry]:
    """The whole decks that fit, by rule and then from the emptiest cards to the fullest."""

    def fits(entry: Entry) -> bool:
        asked = (flip, entry.flip), (shared, entry.shared), (per_card, entry.per_card)
        agrees = all(wanted in (None, actual) for wanted, actual in asked)
        return agrees and entry.is_within(symbols)

    found = list(filter(fits, CATALOGUE))
    if not found and (flip or shared):
        found = list(filter(fits, EVERY_DECK))
    return sorted(found, key=lambda e: (e.flip, e.shared, e.per_card, -e.cards, e.symbols))


def best(entries: Iterable[Entry], per_card: int | None = None) -> Entry | None:
    """Of all the entries, or of those with that card size."""
    return min((e for e in entries if per_card in (None, e.per_card)), key=rank, default=None)


def rank(entry: Entry) -> tuple[int, int, bool, int]:
    """The most cards come first, then the fewest symbols, a whole deck, and the least padding."""
    return -entry.cards, entry.symbols, entry.family == AUTO, entry.padding


def spec_value(entry: Entry) -> str:
    """What to write after `design:` for this deck, by its game's name where it has one."""
    for name, game in GAMES.items():
        if entry == game.default:
            return name
        if entry == best(game.decks, entry.per_card):
            return f"{{name: {name}, per_card: {entry.per_card}}}"
    return entry.name if entry in CATALOGUE else f"{{name: {entry.name}, flip: {entry.flip}}}"
